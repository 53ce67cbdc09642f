formats_sources += files('tiled-grid.c', 'tiled.c')
