test_config = configuration_data()
# Wine shows this machine's files as a drive.
drive = is_windows and meson.is_cross_build() ? 'Z:' : ''
test_config.set_quoted('TEST_SOURCE_ROOT', drive + meson.project_source_root())
test_config.set_quoted('TEST_BUILD_ROOT', drive + meson.project_build_root())
configure_file(output: 'test-config.h', configuration: test_config)

test_env = {
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  # A sanitizer's usual exit status, 1, is one that tests expect of waygate-cli.
  'LSAN_OPTIONS': 'exitcode=23:print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'lsan.supp',
  ),
  'UBSAN_OPTIONS': 'exitcode=23:halt_on_error=1:print_stacktrace=1',
}
test_options = {'protocol': 'tap', 'args': ['--tap'], 'timeout': 300}

subdir('support')
subdir('checks')
subdir('fuzz')
subdir('export')
if not is_windows
  subdir('web')
subdir('reliability')
  if gui
    subdir('races')
    subdir('app')
  endif
  subdir('benchmarks')
endif

# Each name is a program, built from tests/<layer>/test-<name>.c.
core_tests = {
  'base': ['json', 'text', 'files', 'file-set'],
  'world': ['doors', 'edit', 'history', 'list', 'selection'],
  'routes': ['agreement', 'areas', 'tables', 'routes', 'questions', 'walk', 'closed-sides', 'walker', 'real-worlds'],
  'formats': [
    'world-file',
    'version-2',
    'area-files',
    'mapconfig',
    'marks',
    'source',
    'openkore',
    'grids',
    'clipboard',
    'damage',
    'in-place',
    'merge',
    'sync',
    'round-trip',
    'sheets',
    'typed-sheets',
    'slips',
    'json-tables',
    'workbook',
    'workbook-cells',
    'workbook-update',
    'mir',
    'loaders',
    'includes',
    'tiled',
    'tiled-objects',
    'tiled-files',
    'tiled-editor',
    'tiled-update',
    'tiled-edits',
    'ldtk',
    'lua',
    'rpgmaker',
    'porymap',
    'athena',
    'engines',
    'dot',
    'real-files',
    'format-table',
    'limits',
  ],
  # Its stand-ins for Graphviz are shell scripts.
  'graphviz': is_windows ? [] : ['layout'],
  'draw': ['align', 'archipelago', 'arrange', 'atlas', 'picture', 'drawn-route', 'graph'],
  'project': ['project', 'output'],
  'session': ['door-edits', 'own-fields', 'project-file', 'outputs', 'edit-report', 'jobs', 'routing', 'session', 'analysis', 'notes', 'lists'],
  'cli': ['commands', 'questions', 'checks', 'convert', 'branches', 'encodings', 'render', 'pages', 'web-page'],
}
# A second opinion on what is JSON.
jansson = dependency('jansson', include_type: 'system')
extra_dependencies = {'json': jansson, 'pages': jansson}
format_samples = declare_dependency(
  link_with: static_library('samples', 'formats/samples.c', 'formats/engine-samples.c', 'fuzz/bundle.c', 'formats/tiled-samples.c', dependencies: support),
)
foreach name : core_tests['formats'] + ['convert', 'branches']
  extra_dependencies += {name: format_samples}
endforeach
session_fixture = declare_dependency(
  link_with: static_library('fixture', 'session/fixture.c', dependencies: support),
)
foreach name : core_tests['session']
  extra_dependencies += {name: session_fixture}
endforeach
# For lsan.supp to know a leak of Cairo's own, which is built without frame pointers.
whole_stacks = {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=20'}
foreach layer_name, names : core_tests
  foreach name : names
    test(
      name,
      executable(
        layer_name + '-' + name,
        layer_name / 'test-' + name + '.c',
        dependencies: [support, extra_dependencies.get(name, [])],
      ),
      suite: ['core', layer_name],
      env: test_env + (name in ['atlas', 'picture', 'render', 'pages', 'output', 'outputs'] ? whole_stacks : {}),
      depends: [cli, layout_child],
      kwargs: test_options,
    )
  endforeach
endforeach

if is_windows
  subdir_done()
endif

script_env = test_env + {'SOURCE': meson.project_source_root(), 'BUILD': meson.project_build_root()}
subdir('install')
subdir('locale')
subdir('docs')
subdir('workbooks')
subdir('layers')
