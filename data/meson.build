schema = custom_target(
  output: 'waygate.schema.json',
  command: executable('write-schema', 'write-schema.c', dependencies: world),
  capture: true,
  install: true,
  install_dir: datadir,
)

programs = {'waygate-cli': cli}
if gui
  programs += {'waygate': editor}
  subdir('desktop')
endif
subdir('man')

foreach name, program : programs
  install_data(
    'completion.bash',
    rename: name,
    install_dir: get_option('datadir') / 'bash-completion/completions',
  )
endforeach
