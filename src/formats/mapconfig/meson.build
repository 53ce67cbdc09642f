formats_sources += files('mapconfig-doubts.c', 'mapconfig-lua.c', 'mapconfig-rows.c', 'mapconfig-update.c', 'mapconfig.c')
