man_pages = []
foreach name, program : programs
  man_pages += custom_target(
    input: name + '.1.in',
    output: name + '.1',
    command: [find_program('write-page'), program, '@INPUT@', prefix / datadir],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach
