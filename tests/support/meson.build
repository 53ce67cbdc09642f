support_uses = [session]
support_includes = include_directories('..')
support_library = static_library(
  'support',
  ['cli-runner.c', 'editing.c', 'fake-layout.c', 'random-world.c', 'reference.c', 'scratch.c'],
  is_windows ? 'system-windows.c' : 'system-unix.c',
  include_directories: support_includes,
  dependencies: support_uses,
)
support = declare_dependency(
  link_with: support_library,
  dependencies: support_uses,
  include_directories: support_includes,
)
