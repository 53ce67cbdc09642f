formats_sources += files('mir-lines.c', 'mir.c')
