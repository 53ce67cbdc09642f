project_uses = [formats, web]
project_library = static_library(
  'project',
  [
    'check.c',
    'closed-group.c',
    'compare.c',
    'comparison.c',
    'locate.c',
  'merge.c',
    'output-picture.c',
    'output-table.c',
    'output.c',
    'picture.c',
    'project.c',
    'sync.c',
  ],
  dependencies: project_uses,
  kwargs: layer,
)
project = declare_dependency(link_with: project_library, dependencies: project_uses)
