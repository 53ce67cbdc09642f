test(
  'layers',
  find_program('test-layers.sh'),
  protocol: 'tap',
  suite: 'layers',
  env: script_env,
  depends: [cli, layout_child, session_library, gui ? editor : []],
  timeout: 120,
)
