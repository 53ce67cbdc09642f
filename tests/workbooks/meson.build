test(
  'spreadsheet-programs',
  find_program('test-programs.sh'),
  protocol: 'tap',
  suite: 'workbooks',
  env: script_env,
  depends: cli,
  timeout: 300,
)
