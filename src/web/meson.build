page_files = import('gnome').compile_resources(
  'page-files',
  'page-files.gresource.xml',
  c_name: 'wg_page_files',
)

web_uses = [draw, export, dependency('libpng', include_type: 'system')]
web_library = static_library(
  'web',
  [
    'album.c',
    'chart.c',
    'contents.c',
    'gazetteer.c',
    'html.c',
    'level.c',
    'walks.c',
    'web-page.c',
    'words.c',
    page_files,
  ],
  dependencies: web_uses,
  kwargs: layer,
)
web = declare_dependency(link_with: web_library, dependencies: web_uses)
