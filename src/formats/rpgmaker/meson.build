formats_sources += files(
  'rpgmaker-events.c',
  'rpgmaker-format.c',
  'rpgmaker-grid.c',
  'rpgmaker-tree.c',
  'rpgmaker-update.c',
)
