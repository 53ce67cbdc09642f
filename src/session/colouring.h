/* The question that the canvas is coloured to answer, kept up with every edit: distances, the
 * nearest tagged map, bottlenecks, stages, suggestions, or the changes since another file.
 *
 * Property: "kind", as a view spells it. */
#pragma once

#include "draw/marks.h"
#include "session/analyzer.h"

#define WG_TYPE_COLOURING (wg_colouring_get_type())
G_DECLARE_FINAL_TYPE(WgColouring, wg_colouring, WG, COLOURING, WgObservable)

WgColouring *wg_colouring_new(WgRouting *routing, WgAnalyzer *analyzer);

/* Each of these three replaces the others. `subject` is a tag for the nearest, and otherwise a
 * map's id or NULL. A failure is told through the document, and takes the colouring off. */
void wg_colouring_ask(WgColouring *self, const WgView *question);
void wg_colouring_set_kind(WgColouring *self, WgColourBy colour_by, const char *subject);
void wg_colouring_compare(WgColouring *self, const char *path);

/* A view with only the members that wg_view_copy_question() copies. */
const WgView *wg_colouring_get_question(WgColouring *self);
void wg_view_copy_question(WgView *view, const WgView *from);

/* NULL while idle. */
const WgJob *wg_colouring_get_job(WgColouring *self);

/* The file that is compared, or NULL. */
const char *wg_colouring_get_path(WgColouring *self);

/* These give NULL if there is none. While wg_colouring_is_current() is FALSE they are for an
 * earlier world. */
const WgMarks *wg_colouring_get_marks(WgColouring *self);
const WgDifference *wg_colouring_get_comparison(WgColouring *self);
gboolean wg_colouring_is_current(WgColouring *self);

/* The comparison, or else the impact of the last edit. `heading` may be NULL. */
const WgDifference *wg_colouring_get_changes(WgColouring *self, const char **heading);

/* Finds what the chosen route was `before`. It is dropped when the route or the world changes. */
void wg_colouring_recall_route(WgColouring *self, const WgRouteContext *before);
const WgRoute *wg_colouring_get_former_route(WgColouring *self);
