# Both skip themselves without Chromium, or the tools of build-aux/check-web.
node = find_program('node', required: false)
if node.found()
  web_env = test_env + {'SOURCE': meson.project_source_root(), 'BUILD': meson.project_build_root()}
  test(
    'browser',
    node,
    args: files('test-page.mjs'),
    protocol: 'tap',
    suite: 'web',
    env: web_env,
    depends: [cli, layout_child],
    timeout: 600,
  )
  benchmark(
    'web-page',
    node,
    args: files('bench-page.mjs'),
    env: web_env,
    depends: [cli, layout_child],
    timeout: 900,
    verbose: true,
  )
endif
