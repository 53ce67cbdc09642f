formats_sources += files('grid-file.c')
formats_uses += dependency('libpng', include_type: 'system')
