foreach grid : ['1001.map', '2001.map', '3001.map']
  sample_files += fs.copyfile(grid, install: true, install_dir: datadir / 'samples/saltmarsh.grids')
endforeach
