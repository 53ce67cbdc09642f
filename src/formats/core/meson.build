formats_sources += files('capacity.c', 'cells.c', 'format.c', 'lines.c', 'unpack.c', 'unread.c')
formats_uses += dependency('libarchive', include_type: 'system')
