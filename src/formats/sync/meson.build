formats_sources += files(
  'branch-ids.c',
  'branches.c',
  'identify.c',
  'match.c',
  'merge-fields.c',
  'merge-lists.c',
  'merge-records.c',
  'merge.c',
  'prepare.c',
  'source.c',
  'versions.c',
)
