formats_sources += files('groups.c', 'nearby.c', 'openkore.c')
