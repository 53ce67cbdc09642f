/* Every field of the selected maps and portals; with nothing selected, the world's settings. */
#pragma once

#include "app/widgets.h"
#include "session/document.h"

#define WG_TYPE_INSPECTOR (wg_inspector_get_type())
G_DECLARE_FINAL_TYPE(WgInspector, wg_inspector, WG, INSPECTOR, AdwBin)

WgInspector *wg_inspector_new(WgDocument *document);

/* Applies text that has been typed but not yet confirmed, as before saving. */
void wg_inspector_apply(WgInspector *self);

void wg_inspector_focus_field(WgInspector *self, const char *name);
