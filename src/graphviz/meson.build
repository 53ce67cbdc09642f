# Only the child process links the layout engines.
layout_child_sources = files('child.c')
libgvc = dependency('libgvc', include_type: 'system')
graphviz_uses = [
  base,
  dependency('libcgraph', include_type: 'system'),
  dependency('libxml-2.0', include_type: 'system'),
]
graphviz_library = static_library(
  'graphviz',
  [
    'box.c',
    'dot.c',
    'label.c',
    'layout.c',
  ],
  dependencies: graphviz_uses,
  kwargs: layer,
)
graphviz = declare_dependency(link_with: graphviz_library, dependencies: graphviz_uses)
