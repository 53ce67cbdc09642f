import('i18n').gettext('waygate', preset: 'glib')
