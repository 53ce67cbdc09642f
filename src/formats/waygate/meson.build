formats_sources += files('world-file.c', 'world-text.c')
