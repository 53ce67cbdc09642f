<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/waygate">
    <file>readers/routes.cs.in</file>
    <file>readers/routes.h.in</file>
    <file>readers/routes.json.in</file>
    <file>readers/routes.lua.in</file>
    <file>readers/routes.ts.in</file>
  </gresource>
</gresources>
