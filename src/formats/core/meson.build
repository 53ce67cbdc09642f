formats_sources += files(
  'areas.c',
  'capacity.c',
  'cells.c',
  'doubt.c',
  'encoding.c',
  'engine-rules.c',
  'format.c',
  'lines-read.c',
  'lines-write.c',
  'lines.c',
  'options.c',
  'renaming.c',
  'revision.c',
  'setting.c',
  'unpack.c',
  'unread.c',
)
formats_uses += dependency('libarchive', include_type: 'system')
