/* The question that the canvas is coloured to answer, kept up with every edit: distances, the
 * nearest tagged map, bottlenecks, or the changes since another file.
 *
 * Signal: "changed". */
#pragma once

#include "app/model/survey.h"
#include "draw/marks.h"

#define WG_TYPE_LENS (wg_lens_get_type())
G_DECLARE_FINAL_TYPE(WgLens, wg_lens, WG, LENS, GObject)

WgLens *wg_lens_new(WgRouting *routing, WgSurvey *survey);

/* Each of these two replaces the other. `subject` is as for wg_marks_new(). A failure is told
 * through the document, and takes the lens off. */
void wg_lens_colour(WgLens *self, WgColouring colouring, const char *subject);
void wg_lens_compare(WgLens *self, const char *path);

WgColouring wg_lens_get_colouring(WgLens *self, const char **subject);

/* These give NULL if there is none. While wg_lens_is_current() is FALSE they are for an earlier
 * world. */
const WgMarks *wg_lens_get_marks(WgLens *self);
const WgDifference *wg_lens_get_comparison(WgLens *self);
gboolean wg_lens_is_current(WgLens *self);

/* The comparison, or else the impact of the last edit. `heading` may be NULL. */
const WgDifference *wg_lens_get_changes(WgLens *self, const char **heading);

/* Finds what the chosen route was `before`. It is dropped when the route or the world changes. */
void wg_lens_recall_route(WgLens *self, const WgTravel *before);
const WgRoute *wg_lens_get_former_route(WgLens *self);
