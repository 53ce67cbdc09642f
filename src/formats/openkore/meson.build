formats_sources += files('openkore.c')
