formats_sources += files('lua-reader.c', 'lua-tokens.c', 'xml-tree.c', 'xml.c')
formats_uses += dependency('libxml-2.0', include_type: 'system')
