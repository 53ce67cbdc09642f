# Each layer is a library that links only what it may use, so the build proves the direction.
layer = {'include_directories': includes, 'implicit_include_directories': false}

subdir('base')
subdir('world')
subdir('routes')
subdir('checks')
subdir('graphviz')
subdir('formats')
subdir('export')
subdir('draw')
subdir('web')
subdir('project')
subdir('cli')
subdir('session')
if gui
  subdir('app')
endif
