formats_sources += files('mir.c')
