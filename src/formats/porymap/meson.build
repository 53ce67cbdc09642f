formats_sources += files(
  'porymap-connections.c',
  'porymap-format.c',
  'porymap-grid.c',
  'porymap-model.c',
  'porymap-positions.c',
  'porymap-rules.c',
  'porymap-text.c',
  'porymap-update.c',
  'porymap.c',
)
