pictures = []
foreach size : ['16', '24', '32', '48', '64', '256']
  pictures += custom_target(
    input: '../../data/icon.svg',
    output: size + '.png',
    command: [find_program('rsvg-convert'), '-w', size, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: pictures,
  output: 'waygate.ico',
  command: [find_program('icotool'), '--create', '-o', '@OUTPUT@', '@INPUT@'],
)

foreach name, description : {
  'waygate': 'Waygate',
  'waygate-cli': 'Waygate on the command line',
  'waygate-layout': 'Waygate, arranging maps',
}
  script = configure_file(
    input: 'program.rc.in',
    output: name + '.rc',
    configuration: {
      'NAME': name,
      'DESCRIPTION': description,
      'VERSION': meson.project_version(),
      'NUMBERS': meson.project_version().replace('.', ',') + ',0',
    },
  )
  program_resources += {
    name: import('windows').compile_resources(
      script,
      depends: icon,
      depend_files: 'program.manifest',
      include_directories: include_directories('.'),
    ),
  }
endforeach
