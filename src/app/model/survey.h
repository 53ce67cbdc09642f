/* The whole route table of a document, recomputed by a worker after each edit that can change it.
 *
 * Signal: "changed". */
#pragma once

#include "app/model/routing.h"

#define WG_TYPE_SURVEY (wg_survey_get_type())
G_DECLARE_FINAL_TYPE(WgSurvey, wg_survey, WG, SURVEY, GObject)

/* Larger worlds get no table. */
#define WG_SURVEY_MOST_MAPS 2000

typedef struct {
    WgTravel travel;
    WgWeight *weights; /* [to * n_maps + from], WG_BLOCKED for no route; NULL without a table */
    guint64 n_pairs;
    WgWeight longest;
    GPtrArray *problems; /* messages on unreadable grids, and on a limit that was passed */
} WgSurveyResult;

WgSurvey *wg_survey_new(WgRouting *routing);

/* NULL while it is being computed, and after it was stopped. Maps have the indices that they have
 * in the document's world. */
const WgSurveyResult *wg_survey_get_result(WgSurvey *self);

/* The id of the home map as last found; NULL if there is none. */
const char *wg_survey_get_home(WgSurvey *self);

/* NULL while idle. */
const WgJob *wg_survey_get_job(WgSurvey *self);
void wg_survey_stop(WgSurvey *self);
