/* What the last edit did, slow work with a way to cancel it, and the size of the world. */
#pragma once

#include "app/model/survey.h"
#include "app/widgets.h"

#define WG_TYPE_STATUS_LINE (wg_status_line_get_type())
G_DECLARE_FINAL_TYPE(WgStatusLine, wg_status_line, WG, STATUS_LINE, GtkBox)

/* `arranging` is the slot of the job that lays out maps; it must outlive the line. */
WgStatusLine *wg_status_line_new(WgRouting *routing, WgSurvey *survey, WgJob **arranging);

/* Call it on starting that job. */
void wg_status_line_watch_jobs(WgStatusLine *self);
