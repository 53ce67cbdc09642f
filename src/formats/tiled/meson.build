formats_sources += files(
  'tiled-classes.c',
  'tiled-doubts.c',
  'tiled-file.c',
  'tiled-geometry.c',
  'tiled-grid.c',
  'tiled-ids.c',
  'tiled-listing.c',
  'tiled-map.c',
  'tiled-portals.c',
  'tiled-properties.c',
  'tiled.c',
)
