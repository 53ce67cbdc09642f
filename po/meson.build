# The programs depend on the catalogs, so that they are translated in the build folder too.
catalogs = i18n.gettext('waygate', preset: 'glib')[0]
