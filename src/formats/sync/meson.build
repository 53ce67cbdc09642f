formats_sources += files('match.c', 'merge-fields.c', 'merge.c', 'source.c', 'versions.c')
