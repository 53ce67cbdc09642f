<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/waygate">
    <file>page/camera.js</file>
    <file>page/data.js</file>
    <file>page/dom.js</file>
    <file>page/frame.js</file>
    <file>page/gestures.js</file>
    <file>page/images.js</file>
    <file>page/labels.js</file>
    <file>page/level.js</file>
    <file>page/link.js</file>
    <file>page/main.js</file>
    <file>page/overlay.js</file>
    <file>page/page.css</file>
    <file>page/page.html</file>
    <file>page/panels.js</file>
    <file>page/picker.js</file>
    <file>page/routes.js</file>
    <file>page/trip.js</file>
    <file>page/viewer.js</file>
    <file>page/words.js</file>
  </gresource>
</gresources>
