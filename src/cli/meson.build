cli_sources = files(
  'command.c',
  'convert.c',
  'info.c',
  'main.c',
  'route.c',
  'table.c',
)
