# Compilers make the runtimes' test slow, so it is not among the core's, which CI runs twice.
export_tests = {
  'tables': {'sources': ['worlds.c'], 'suite': ['core', 'export']},
  'command': {'sources': [], 'suite': ['core', 'export']},
  'runtimes': {'sources': ['quiz.c', 'runtimes.c', 'worlds.c'], 'suite': ['export']},
  'large-lua': {'sources': ['quiz.c', 'runtimes.c', 'worlds.c'], 'suite': ['export']},
}
foreach name, settings : export_tests
  if is_windows and 'core' not in settings['suite']
    continue
  endif
  test(
    'export-' + name,
    executable(
      'export-' + name,
      ['test-' + name + '.c', settings['sources']],
      dependencies: [support, export],
    ),
    suite: settings['suite'],
    env: test_env,
    depends: [cli],
    kwargs: test_options,
  )
endforeach
