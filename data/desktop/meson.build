# What a desktop needs to list the editor and to open worlds with it.
desktop_files = []
foreach entry : [
  [app_id + '.desktop', 'desktop', 'applications'],
  [app_id + '.metainfo.xml', 'xml', 'metainfo'],
  [app_id + '.xml', 'xml', 'mime/packages'],
]
  desktop_files += i18n.merge_file(
    input: entry[0] + '.in',
    output: entry[0],
    type: entry[1],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / entry[2],
  )
endforeach

install_data(
  '../icon.svg',
  rename: app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)

import('gnome').post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
