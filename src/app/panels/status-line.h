/* What the last edit did, slow work with a way to cancel it, and the size of the world. */
#pragma once

#include "app/widgets.h"
#include "session/analyzer.h"

#define WG_TYPE_STATUS_LINE (wg_status_line_get_type())
G_DECLARE_FINAL_TYPE(WgStatusLine, wg_status_line, WG, STATUS_LINE, GtkBox)

WgStatusLine *wg_status_line_new(WgRouting *routing, WgAnalyzer *analyzer);

/* Call it on starting a job that the user may cancel. Its slot and `label` must outlive the line.
 */
void wg_status_line_watch(WgStatusLine *self, WgJob **job, const char *label);
