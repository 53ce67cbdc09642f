# Builds Graphviz for Windows, from the top of its source.
project('graphviz', 'c', version: '2.42.2', default_options: ['warning_level=0'])
add_project_arguments(
  '-w',
  '-fcommon',
  '-include' + meson.current_source_dir() / 'undeclared.h',
  '-D_POSIX_C_SOURCE=200809L',
  '-D_USE_MATH_DEFINES',
  '-D_GNU_SOURCE',
  '-DGVC_EXPORTS',
  language: 'c',
)

config = configuration_data({'DEFAULT_DPI': 96, 'DIGCOLA': 1, 'SFDP': 1, 'ORTHO': 1})
foreach feature : '''FCNTL_H MALLOC_H STRINGS_H SYS_STAT_H SYS_TIME_H SYS_TYPES_H UNISTD_H STDINT_H
    STDBOOL_H LIMITS_H FLOAT_H STRING_H STDLIB_H SETJMP_H CBRT GETENV SETMODE STRCASECMP STRNCASECMP
    VSNPRINTF SSIZE_T INTPTR_T GTS'''.split()
  config.set('HAVE_' + feature, 1)
endforeach
config.set_quoted('DEFAULT_FONTPATH', '')
config.set_quoted('GVPLUGIN_CONFIG_FILE', 'config6')
config.set_quoted('GVLIBDIR', '.')
config.set_quoted('PACKAGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

graph_folders = ['lib/cdt', 'lib/cgraph']
layout_folders = []
foreach name : '''common gvc pathplan xdot pack label ortho neatogen sfdpgen sparse fdpgen twopigen
    circogen patchwork osage rbtree dotgen'''.split()
  layout_folders += 'lib' / name
endforeach
includes = include_directories('.', 'lib', layout_folders, graph_folders)
plugins = ['plugin/dot_layout', 'plugin/neato_layout']

foreach name, folders : {'cgraph': graph_folders, 'gvc': layout_folders + plugins}
  static_library(
    name,
    run_command('list-sources', folders, check: true).stdout().split(),
    include_directories: includes,
    dependencies: [dependency('gts'), dependency('glib-2.0')],
    install: true,
  )
endforeach

install_headers(
  '''graphviz_version.h lib/cdt/cdt.h lib/cgraph/cgraph.h lib/gvc/gvc.h lib/gvc/gvcext.h
  lib/gvc/gvplugin.h lib/pathplan/pathgeom.h lib/common/types.h lib/common/geom.h lib/common/arith.h
  lib/common/color.h lib/common/textspan.h lib/common/usershape.h'''.split(),
  subdir: 'graphviz',
)
foreach name, flags : {'libcgraph': '-lcgraph', 'libgvc': '-lgvc -lcgraph -lgts -lglib-2.0'}
  import('pkgconfig').generate(
    name: name,
    description: name,
    libraries: ['-L${libdir}'] + flags.split(),
    subdirs: 'graphviz',
  )
endforeach
