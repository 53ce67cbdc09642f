formats_sources += files('mapconfig-rows.c', 'mapconfig-update.c', 'mapconfig.c')
