formats_sources += files('ldtk-choices.c', 'ldtk-format.c', 'ldtk-grid.c', 'ldtk-levels.c', 'ldtk-links.c', 'ldtk-update.c', 'ldtk.c')
