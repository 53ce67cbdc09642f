<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/waygate/Waygate">
    <file>editor.ui</file>
    <file>interior-page.ui</file>
    <file>menus.ui</file>
    <file>world-page.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/io.github.waygate.Waygate.svg">icon.svg</file>
  </gresource>
</gresources>
