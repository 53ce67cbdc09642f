/* What is painted over a world to answer a question about it. It names maps by id, and never
 * changes once it is made. */
#pragma once

#include "checks/difference.h"
#include "checks/progression.h"
#include "draw/palette.h"

#define WG_ADDED_COLOUR 0x26A269
#define WG_CHANGED_COLOUR 0xE5A50A
#define WG_REMOVED_COLOUR 0xE01B24

typedef struct {
    WgColour colour;
    char *label;      /* says what the colour does */
    gboolean is_gone; /* it is in the earlier world only */

    /* For a portal. */
    char *from;
    char *to;
    gboolean is_ghost;  /* it does not exist yet, and would lead both ways */
    gboolean is_answer; /* its label shows at every zoom */
} WgMark;

typedef struct {
    char *caption;
    GHashTable *maps;   /* id to WgMark */
    GPtrArray *portals; /* of WgMark */
    WgWorld *earlier;   /* for a comparison; otherwise NULL */

    /* What the marks were made from, for listing. Those that do not apply are NULL. */
    WgWorld *world;
    WgModel model;
    GArray *ranking;        /* of WgRanked, farthest first */
    GPtrArray *unreachable; /* the other maps */
    GArray *suggestions;    /* of WgSuggestion */
    WgProgression *progression;
} WgMarks;

/* Blocks. It answers the `colouring` of a view, with the members that go with it. */
WgMarks *wg_marks_new(const WgRouteContext *context, const WgView *question, GError **error);
WgMarks *wg_marks_new_for_difference(const WgDifference *difference, const char *other_name);
WgMarks *wg_marks_ref(const WgMarks *self);
void wg_marks_unref(WgMarks *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgMarks, wg_marks_unref)

/* NULL if there is none. `self` and `map` may be NULL. */
const WgMark *wg_marks_find(const WgMarks *self, const WgMap *map);

/* The maps that have errors and warnings. */
typedef struct {
    WgSelection *errors;
    WgSelection *warnings;
} WgBadges;

/* `findings` may be NULL. FALSE if the badges stay as they were. */
gboolean wg_badges_update(WgBadges *self, const GPtrArray *findings, const WgWorld *world);
void wg_badges_clear(WgBadges *self);
