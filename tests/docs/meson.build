test(
  'manual',
  find_program('test-manual.sh'),
  protocol: 'tap',
  suite: 'docs',
  env: script_env,
  depends: [cli, layout_child],
  timeout: 120,
)
