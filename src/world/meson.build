world_uses = [base]
world_library = static_library(
  'world',
  [
    'area.c',
    'doors.c',
    'edit.c',
    'field-text.c',
    'grid.c',
    'history.c',
    'key-index.c',
    'list.c',
    'lookup.c',
    'page.c',
    'portal-cells.c',
    'record-json.c',
    'record.c',
    'regions.c',
    'schema.c',
    'selection.c',
    'settings.c',
    'stickies.c',
    'version.c',
    'world.c',
  ],
  dependencies: world_uses,
  kwargs: layer,
)
world = declare_dependency(link_with: world_library, dependencies: world_uses)
