configure_file(
  input: 'saltmarsh.waygate',
  output: '@PLAINNAME@',
  copy: true,
  install_dir: datadir / 'samples',
)
subdir('saltmarsh.grids')
