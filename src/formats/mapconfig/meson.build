formats_sources += files('mapconfig-doubts.c', 'mapconfig-rows.c', 'mapconfig-update.c', 'mapconfig.c')
