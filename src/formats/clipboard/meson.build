formats_sources += files('clip-marks.c', 'clip.c', 'rows.c')
