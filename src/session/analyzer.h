/* The route table and the findings of a document, and the impact of its last edit, recomputed by a
 * worker after each edit that can change them. */
#pragma once

#include "checks/difference.h"
#include "session/routing.h"

#define WG_TYPE_ANALYZER (wg_analyzer_get_type())
G_DECLARE_FINAL_TYPE(WgAnalyzer, wg_analyzer, WG, ANALYZER, WgObservable)

WgAnalyzer *wg_analyzer_new(WgRouting *routing);

/* NULL while it is being computed, after it was stopped, and past a limit. Its world has the
 * document's maps and portals, but perhaps not its layout. */
const WgAnalysis *wg_analyzer_get_analysis(WgAnalyzer *self);

/* The last that was found, which may be for an earlier world and must then be shown as such. */
const WgAnalysis *wg_analyzer_get_latest(WgAnalyzer *self);

/* Why there is no analysis and no job; otherwise NULL. */
const char *wg_analyzer_get_error(WgAnalyzer *self);

/* Of the last edit that was more than moving cards. NULL while there is no analysis, and after
 * what is no edit: another model or profile, a sync, or a move to another folder. `cause`, which
 * may be NULL, gets that edit's description, or NULL if there is no such edit. */
const WgDifference *wg_analyzer_get_impact(WgAnalyzer *self, const char **cause);

/* FALSE once a later change, such as moving a card, has left that impact standing. */
gboolean wg_analyzer_is_impact_new(WgAnalyzer *self);

/* In a world with no table, the impact leaves out the routes until this is called. */
void wg_analyzer_compare_routes(WgAnalyzer *self);

/* NULL while idle. */
const WgJob *wg_analyzer_get_job(WgAnalyzer *self);
void wg_analyzer_stop(WgAnalyzer *self);

/* Blocks. Like wg_analysis_new(), with the checks that the world's source calls for. */
WgAnalysis *wg_analyzer_run(const WgRouteContext *context, const WgAnalysis *earlier,
                            WgProgress *progress, GError **error);
