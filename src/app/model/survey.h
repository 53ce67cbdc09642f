/* The route table and the findings of a document, and the impact of its last edit, recomputed by a
 * worker after each edit that can change them.
 *
 * Signal: "changed". */
#pragma once

#include "app/model/routing.h"
#include "checks/difference.h"

#define WG_TYPE_SURVEY (wg_survey_get_type())
G_DECLARE_FINAL_TYPE(WgSurvey, wg_survey, WG, SURVEY, GObject)

WgSurvey *wg_survey_new(WgRouting *routing);

/* NULL while it is being computed, after it was stopped, and past a limit. Its world has the
 * document's maps and portals, but perhaps not its layout. */
const WgAudit *wg_survey_get_audit(WgSurvey *self);

/* The last that was found, which may be for an earlier world and must then be shown as such. */
const WgAudit *wg_survey_get_latest(WgSurvey *self);

/* Why there is no audit and no job; otherwise NULL. */
const char *wg_survey_get_error(WgSurvey *self);

/* Of the last edit that was more than moving cards. NULL while there is no audit, and after
 * another model or profile was chosen. `cause`, which may be NULL, gets that edit's description. */
const WgDifference *wg_survey_get_impact(WgSurvey *self, const char **cause);

/* In a world with no table, the impact leaves out the routes until this is called. */
void wg_survey_compare_routes(WgSurvey *self);

/* NULL while idle. */
const WgJob *wg_survey_get_job(WgSurvey *self);
void wg_survey_stop(WgSurvey *self);

/* Blocks. Like wg_audit_new(), with the checks that the world's source calls for. */
WgAudit *wg_survey_audit(const WgTravel *travel, const WgAudit *earlier, WgProgress *progress,
                         GError **error);
