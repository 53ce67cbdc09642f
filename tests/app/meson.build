window_env = test_env + {
  # GTK's file chooser leaks, and so does Mesa, which is unloaded and so cannot be suppressed by name.
  # A test of the heap's growth stands in.
  'ASAN_OPTIONS': 'detect_leaks=0',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_BACKEND': 'x11',
  'GSETTINGS_BACKEND': 'memory',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
  'GTK_IM_MODULE': 'gtk-im-context-simple',
}
with_display = find_program('with-display')
driver_uses = [app, support]
foreach name : ['gtk4-x11', 'x11']
  driver_uses += dependency(name, include_type: 'system')
endforeach
driver = static_library('driver', ['driver.c', 'input.c', 'sight.c'], dependencies: driver_uses)

window_tests = [
  'atlas-view',
  'building',
  'checks',
  'door-gestures',
  'edits',
  'files',
  'inside',
  'marking',
  'monkey',
  'outputs',
  'questions',
  'rapid-edits',
  'routes',
  'sources',
  'tables',
  'typing',
  'views',
]
jansson = dependency('jansson', include_type: 'system')
more_uses = {'monkey': declare_dependency(sources: 'witness.c', dependencies: jansson)}
foreach name : window_tests
  test(
    name,
    with_display,
    args: [
      executable(
        'app-' + name,
        'test-' + name + '.c',
        link_with: driver,
        dependencies: [driver_uses, race_finding, more_uses.get(name, [])],
      ),
      '--tap',
    ],
    protocol: 'tap',
    suite: 'window',
    env: window_env,
    depends: [editor, cli, layout_child],
    timeout: 450,
    priority: 1,
  )
endforeach
