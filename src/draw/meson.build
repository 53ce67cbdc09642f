draw_uses = [checks, graphviz, dependency('pangocairo', include_type: 'system')]
draw_library = static_library(
  'draw',
  [
    'arrange.c',
    'curve.c',
    'figure.c',
    'filter.c',
    'icons.c',
    'interior-paint.c',
    'interior.c',
    'legend.c',
    'marks.c',
    'paint-card.c',
    'paint-marks.c',
    'paint.c',
    'palette.c',
    'pen.c',
    'picture.c',
    'scene.c',
    'spread.c',
    'steps.c',
    'svg.c',
    'drawn-route.c',
  ],
  dependencies: draw_uses,
  kwargs: layer,
)
draw = declare_dependency(link_with: draw_library, dependencies: draw_uses)
