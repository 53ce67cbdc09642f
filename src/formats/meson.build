formats_uses = [world, dependency('libpng', include_type: 'system')]
formats_library = static_library(
  'formats',
  [
    'cells.c',
    'clip.c',
    'format.c',
    'grid-file.c',
    'mapconfig-rows.c',
    'mapconfig-update.c',
    'mapconfig.c',
    'openkore.c',
    'rows.c',
    'source.c',
    'world-file.c',
  ],
  dependencies: formats_uses,
  kwargs: layer,
)
formats = declare_dependency(link_with: formats_library, dependencies: formats_uses)
