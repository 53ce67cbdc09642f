readers = import('gnome').compile_resources(
  'readers',
  'readers.gresource.xml',
  c_name: 'wg_readers',
)

export_uses = [checks]
export_library = static_library(
  'export',
  ['export.c', 'language.c', 'pack.c', 'replay.c', 'tabulate.c', readers],
  dependencies: export_uses,
  kwargs: layer,
)
export = declare_dependency(link_with: export_library, dependencies: export_uses)
