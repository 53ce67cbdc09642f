routes_uses = [world]
routes_library = static_library(
  'routes',
  [
    'distances.c',
    'floyd-warshall.c',
    'graph.c',
    'groups.c',
    'key.c',
    'model.c',
    'route.c',
    'search.c',
    'spread.c',
    'table.c',
    'walk.c',
    'walker.c',
    'why.c',
  ],
  dependencies: routes_uses,
  kwargs: layer,
)
routes = declare_dependency(link_with: routes_library, dependencies: routes_uses)
