project(
  'waygate',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wvla',
  ),
  '-D_POSIX_C_SOURCE=200809L',
  '-DG_LOG_DOMAIN="waygate"',
  # Nothing newer than Debian 12 may be used, and nothing it has is deprecated.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

app_id = 'io.github.waygate.Waygate'
gui = get_option('gui')
is_windows = host_machine.system() == 'windows'
prefix = get_option('prefix')
# On Windows a program finds its libraries beside itself.
libexecdir = is_windows ? get_option('bindir') : get_option('libexecdir') / 'waygate'
datadir = get_option('datadir') / 'waygate'
config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', 'waygate')
config.set_quoted('WG_VERSION', meson.project_version())
config.set_quoted('WG_APP_ID', app_id)
config.set_quoted('WG_BINDIR', prefix / get_option('bindir'))
config.set_quoted('WG_LOCALEDIR', prefix / get_option('localedir'))
config.set_quoted('WG_LIBEXECDIR', prefix / libexecdir)
config.set_quoted('WG_DATADIR', prefix / datadir)
configure_file(output: 'config.h', configuration: config)
includes = include_directories('.', 'src')

fs = import('fs')
i18n = import('i18n')
# The editor looks for the sample beside itself first, so that it runs from the build folder.
subdir('data/samples')
if gui
  subdir('ui')
endif
subdir('src')
subdir('po')

# Each program's icon and version, where the system keeps them in the program.
program_resources = {}
if is_windows
  subdir('build-aux/cross')
endif

if gui
  editor = executable(
    'waygate',
    app_main,
    sample_files,
    catalogs,
    program_resources.get('waygate', []),
    dependencies: app,
    install: true,
    win_subsystem: 'windows',
  )
endif

cli = executable(
  'waygate-cli',
  cli_sources,
  program_resources.get('waygate-cli', []),
  catalogs,
  dependencies: project,
  install: true,
)
layout_child = executable(
  'waygate-layout',
  layout_child_sources,
  program_resources.get('waygate-layout', []),
  dependencies: [base, libgvc],
  install: true,
  install_dir: libexecdir,
  win_subsystem: 'windows',
)

# It runs programs that it builds, and all but the schema is for freedesktop systems.
if not is_windows
  subdir('data')
endif

if dependency('jansson', required: get_option('tests')).found()
  subdir('tests')
endif
