/* Finds places for words on a graph, where they cover no others. It works in pixels, counted from
 * the scene's origin, so that words keep a readable size at any zoom. */
#pragma once

#include "draw/paint.h"

#define WG_LEAST_LABEL_SIZE 10.0

typedef struct {
    const WgPainting *painting;
    WgRoom *room;
    WgBox window;
    gboolean only_takes_room; /* for what is painted later */
} WgLabels;

/* Until wg_labels_end() the pen works in those pixels too. Cards that can be read, the labels
 * of their links, and sticky notes have their room already. */
void wg_labels_begin(WgLabels *self, const WgPainting *painting);
void wg_labels_end(WgLabels *self);

WgBox wg_labels_to_pixels(const WgLabels *self, WgBox box);

/* Text that grows with the cards from `size`, but is never too small to read. */
WgLettering wg_labels_letter(const WgLabels *self, double size, double most_width);

/* FALSE, with nothing taken, unless the box is free and wholly in view. */
gboolean wg_labels_take(WgLabels *self, WgBox box);

/* The first free place beside `subject`: above, below, to the right or left, or at a corner. Empty
 * if there is none. Only the size of `label` counts. */
WgBox wg_labels_take_beside(WgLabels *self, WgBox label, WgBox subject);

/* A line that a label may be on or beside. */
typedef struct {
    WgVector (*at)(gconstpointer line, double share);
    gconstpointer line;
    double heads; /* what its arrowheads take of its length */
} WgTrack;

#define WG_N_TRACK_PLACES 17

/* The places for a label on a track, the best first. Empty for one that would hide a head. */
WgBox wg_track_place(const WgTrack *self, WgBox label, guint index);
WgTrack wg_track_for_curve(const WgCurve *curve, double heads);

/* At the first of the first `n_places` that is free, if any is. The track is in the scene's units.
 */
void wg_labels_pill_on(WgLabels *self, const WgTrack *track, guint n_places, const char *text,
                       WgLettering lettering, WgColour ground, WgColour ink);
