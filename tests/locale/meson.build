foreach name, needs : {'translations': [], 'output': [cli, layout_child, catalogs]}
  test(
    'locale-' + name,
    find_program('test-' + name + '.sh'),
    protocol: 'tap',
    suite: 'locale',
    env: script_env,
    depends: needs,
    timeout: 300,
  )
endforeach
