/* Where one more two-way teleport would help most. */
#pragma once

#include "routes/model.h"

#define WG_SUGGEST_MOST_MAPS 2000

typedef struct {
    const WgMap *from;
    const WgMap *to;
    WgPoint at; /* where each end stands, and the other lands; may be unknown */
    WgPoint land;
    WgWeight saving; /* over the routes that exist now */
    guint64 n_pairs; /* the routes that it makes lighter */
} WgSuggestion;

typedef struct {
    const char *origin; /* only the routes from this map count; NULL for all */
    WgWeight cost;
    guint most;
} WgSuggestOptions;

/* A GArray of the best WgSuggestion that save anything, which borrows from the world. Equal ones
 * are in file order. It blocks, uses all cores, and reports progress in maps. */
GArray *wg_suggest(const WgRouteContext *context, const WgSuggestOptions *options, GError **error);

/* "A ↔ B: saves 90 in all, on 12 routes", with the weights as `spell` gives them. */
char *wg_suggestion_describe(const WgSuggestion *self, const WgWorld *world,
                             WgDigits (*spell)(const WgWorld *, WgWeight));

/* One direction of it, to be added to a world. */
WgPortal *wg_suggestion_new_portal(const WgSuggestion *self, WgWeight cost, gboolean is_return);
