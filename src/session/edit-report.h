/* What the last change to a document was, and what it did. Once the user asks for another route or
 * profile it says nothing, lest it seem to be the cause of what they then see.
 *
 * Properties: "text", the change with its effect on the chosen route; "impact", on all routes and
 * on the problems; and "harmful". A text is NULL if there is nothing to say. They are notified of
 * by wg_observable_changed(), which is left to the owner. */
#pragma once

#include "session/analyzer.h"

#define WG_TYPE_EDIT_REPORT (wg_edit_report_get_type())
G_DECLARE_FINAL_TYPE(WgEditReport, wg_edit_report, WG, EDIT_REPORT, WgObservable)

WgEditReport *wg_edit_report_new(WgRouting *routing, WgAnalyzer *analyzer);
