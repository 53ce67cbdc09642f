translations = i18n.gettext('waygate', preset: 'glib')
