sample_maps = [
  '1001', '1002', '1003', '1004', '1005', '1006',
  '2001', '2002', '2003', '2004', '2005', '2006',
  '3001', '3002', '3003', '3004', '3005', '3006', '3007',
  '4001', '4002', '4003', '4004', '4005', '4006',
  '5001', '5002', '5003', '5004',
]
foreach id : sample_maps
  sample_files += fs.copyfile(id + '.map', install: true, install_dir: datadir / 'samples/saltmarsh.grids')
endforeach
