formats_sources += files(
  'rpgmaker-events.c',
  'rpgmaker-grid.c',
  'rpgmaker-tree.c',
  'rpgmaker-update.c',
  'rpgmaker.c',
)
