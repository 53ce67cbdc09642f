# Each name is a script, tests/install/test-<name>.sh, with what it needs built.
install_tests = {
  'schema': [schema, cli],
  'man': man_pages,
  'completion': [],
  'files': [schema, man_pages, layout_child, sample_files, catalogs],
}
if gui
  install_tests += {'desktop': desktop_files, 'files': install_tests['files'] + desktop_files}
endif
install_env = script_env + {
  'MESON': find_program('meson').full_path(),
  'APP_ID': app_id,
  'PROGRAMS': ' '.join(programs.keys()),
  'BINDIR': prefix / get_option('bindir'),
  'SHAREDIR': prefix / get_option('datadir'),
  'MANDIR': prefix / get_option('mandir'),
}
foreach name, needs : install_tests
  test(
    'install-' + name,
    find_program('test-' + name + '.sh'),
    protocol: 'tap',
    suite: 'install',
    env: install_env,
    depends: [needs, cli, gui ? editor : []],
    timeout: 120,
  )
endforeach
