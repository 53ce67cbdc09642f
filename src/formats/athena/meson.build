formats_sources += files(
  'athena-body.c',
  'athena-format.c',
  'athena-grid.c',
  'athena-lists.c',
  'athena-rules.c',
  'athena-server.c',
  'athena-statements.c',
  'athena-update.c',
)
