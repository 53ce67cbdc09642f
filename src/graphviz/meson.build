# The child process is the only program that links Graphviz.
layout_child_sources = files('child.c')
libgvc = dependency('libgvc', include_type: 'system')
graphviz_uses = [world]
graphviz_library = static_library(
  'graphviz',
  [
    'box.c',
    'layout.c',
  ],
  dependencies: graphviz_uses,
  kwargs: layer,
)
graphviz = declare_dependency(link_with: graphviz_library, dependencies: graphviz_uses)
