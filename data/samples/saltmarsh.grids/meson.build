foreach grid : ['1001.map', '2001.map', '3001.map']
  configure_file(
    input: grid,
    output: '@PLAINNAME@',
    copy: true,
    install_dir: datadir / 'samples' / 'saltmarsh.grids',
  )
endforeach
