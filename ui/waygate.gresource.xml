<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/waygate/Waygate">
    <file>add-form.ui</file>
    <file>conflict-row.ui</file>
    <file>dialog.ui</file>
    <file>drawer.ui</file>
    <file>editor.ui</file>
    <file>export-dialog.ui</file>
    <file>interior-page.ui</file>
    <file>menus.ui</file>
    <file>note-list.ui</file>
    <file>note-row.ui</file>
    <file>outputs-dialog.ui</file>
    <file>merge-dialog.ui</file>
    <file>nearest-list.ui</file>
    <file>route-panel.ui</file>
    <file>route-row.ui</file>
    <file>rows-dialog.ui</file>
    <file>rows-item.ui</file>
    <file>sheet-dialog.ui</file>
    <file>sheet-grid.ui</file>
    <file>shortcut-row.ui</file>
    <file>shortcuts-dialog.ui</file>
    <file>picture-dialog.ui</file>
    <file>status-line.ui</file>
    <file>step-list.ui</file>
    <file>world-page.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/io.github.waygate.Waygate.svg">icon.svg</file>
  </gresource>
</gresources>
