sample_files = [fs.copyfile('saltmarsh.waygate', install: true, install_dir: datadir / 'samples')]
subdir('saltmarsh.grids')
