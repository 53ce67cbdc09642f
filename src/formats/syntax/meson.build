formats_sources += files('xml-tree.c', 'xml.c')
formats_uses += dependency('libxml-2.0', include_type: 'system')
