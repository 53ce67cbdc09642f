/* The next best paths. No two have the same sequence of maps, each is the best with its sequence,
 * and none stands at a place twice. */
#pragma once

#include "routes/search.h"

#define WG_MOST_ALTERNATIVES 100

typedef struct {
    WgKey key;
    GArray *arcs; /* of guint32 */
} WgPath;

typedef struct {
    const WgGraph *graph; /* weighed */
    guint32 start;
    const WgGoal *goal;
    gboolean may_pass_goal; /* as when the route ends at a cell, and not on arriving */

    /* Leaves out the paths that come back to a map's doors which they could have walked to before.
     */
    gboolean skips_detours;
} WgPathQuestion;

/* Up to `most` WgPath after the best, lightest first. Clears `is_complete` if the search passed its
 * limit with fewer. Fails only when cancelled. */
GPtrArray *wg_find_alternatives(const WgPathQuestion *question, guint most, gboolean *is_complete,
                                GError **error);
