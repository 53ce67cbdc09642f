session_uses = [project]
session_library = static_library(
  'session',
  [
    'addition.c',
    'analyzer.c',
    'autosave-file.c',
    'autosaver.c',
    'colouring.c',
    'comparison.c',
    'deferral.c',
    'document.c',
    'job.c',
    'opening.c',
    'routing.c',
    'sheet-preview.c',
  ],
  dependencies: session_uses,
  kwargs: layer,
)
session = declare_dependency(link_with: session_library, dependencies: session_uses)
