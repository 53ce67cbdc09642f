formats_sources += files('engine-json.c', 'engine.c')
