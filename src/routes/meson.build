routes_uses = [world]
routes_library = static_library(
  'routes',
  [
    'block.c',
    'distances.c',
    'floyd-warshall.c',
    'graph.c',
    'groups.c',
    'hierarchy.c',
    'key.c',
    'lanes.c',
    'model.c',
    'route.c',
    'search.c',
    'spread.c',
    'table-whole.c',
    'table.c',
    'walk-ends.c',
  'walk.c',
    'walker.c',
    'why.c',
    'workers.c',
  ],
  dependencies: routes_uses,
  kwargs: layer,
)
routes = declare_dependency(link_with: routes_library, dependencies: routes_uses)
