resources = import('gnome').compile_resources(
  'resources',
  'waygate.gresource.xml',
  source_dir: ['.', '../data'],
  c_name: 'wg',
)
