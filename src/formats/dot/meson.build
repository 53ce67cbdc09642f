formats_sources += files('dot.c')
