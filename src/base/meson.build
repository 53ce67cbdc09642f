gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
base_uses = [gio, cc.find_library('m', required: false)]
base_library = static_library(
  'base',
  [
    'decimal.c',
    'error.c',
    'file-set.c',
    'file.c',
    'json-patch.c',
    'json-reader.c',
    'json.c',
    'lua.c',
    'path.c',
    'program.c',
    'progress.c',
    'spelling.c',
    is_windows ? 'system-windows.c' : 'system-unix.c',
    'text.c',
  ],
  dependencies: base_uses,
  kwargs: layer,
)
base = declare_dependency(link_with: base_library, dependencies: base_uses, include_directories: includes)
