window_env = test_env + {
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_BACKEND': 'x11',
  'GSETTINGS_BACKEND': 'memory',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
  'GTK_IM_MODULE': 'gtk-im-context-simple',
}
driver_uses = [app, support, dependency('gtk4-x11', include_type: 'system')]
driver = static_library('driver', ['driver.c', 'input.c', 'sight.c'], dependencies: driver_uses)

foreach name : ['building', 'edits', 'files', 'inside', 'journey', 'sources', 'tables', 'views']
  test(
    name,
    find_program('with-display'),
    args: [
      executable('app-' + name, 'test-' + name + '.c', link_with: driver, dependencies: driver_uses),
      '--tap',
    ],
    protocol: 'tap',
    suite: 'window',
    env: window_env,
    depends: [editor, layout_child],
    timeout: 300,
    priority: 1,
  )
endforeach
