formats_sources += files(
  'identify.c',
  'match.c',
  'merge-fields.c',
  'merge-records.c',
  'merge.c',
  'source.c',
  'versions.c',
)
