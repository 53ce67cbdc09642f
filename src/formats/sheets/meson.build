formats_sources += files(
  'book-read.c',
  'book-update.c',
  'book.c',
  'cell.c',
  'columns.c',
  'csv-reader.c',
  'csv.c',
  'header.c',
  'packed.c',
  'revision.c',
  'roles.c',
  'row.c',
  'sheet.c',
  'teleporters.c',
  'xlsx-reader.c',
  'xlsx.c',
)
formats_uses += dependency('xlsxwriter', include_type: 'system')
