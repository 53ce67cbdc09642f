session_uses = [project]
session_library = static_library(
  'session',
  [
    'addition.c',
    'analyzer.c',
    'arranging.c',
    'autosave-file.c',
    'autosaver.c',
    'colouring.c',
    'comparison.c',
    'deferral.c',
    'document.c',
    'edits.c',
    'grids.c',
    'job.c',
    'observable.c',
    'opening.c',
    'routing.c',
    'session.c',
    'sheet-preview.c',
    'view-filter.c',
    'viewpoint.c',
    'write-queue.c',
  ],
  dependencies: session_uses,
  kwargs: layer,
)
session = declare_dependency(link_with: session_library, dependencies: session_uses)
