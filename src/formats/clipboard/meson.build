formats_sources += files('clip.c', 'rows.c')
