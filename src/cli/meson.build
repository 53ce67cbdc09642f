cli_sources = files(
  'check.c',
  'command.c',
  'convert.c',
  'diff.c',
  'export.c',
  'info.c',
  'main.c',
  'merge.c',
  'nearest.c',
  'render.c',
  'route.c',
  'table.c',
)
