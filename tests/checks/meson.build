sketch = static_library('sketch', 'sketch.c', dependencies: [support, checks])

foreach name : ['codes', 'rules', 'remedies', 'agreement', 'portals', 'impact', 'members', 'progression', 'command']
  test(
    'checks-' + name,
    executable(
      'checks-' + name,
      'test-' + name + '.c',
      link_with: sketch,
      dependencies: [support, checks],
    ),
    suite: ['core', 'checks'],
    env: test_env,
    depends: [cli],
    kwargs: test_options,
  )
endforeach
