/* Which part of a world is shown. It is no part of the world, and changes no route. */
#pragma once

#include "routes/route.h"

typedef struct {
    gboolean hide_teleports;
    gboolean route_only;
    char *around; /* a map's id, or NULL for the whole world */
    guint n_steps;
    WgSelection *only;  /* the maps to show; NULL for all */
    GHashTable *folded; /* a set of region names */
} WgFilter;

/* From the members of a view that say the same; an empty view hides nothing. */
void wg_filter_init(WgFilter *self, const WgView *view);
void wg_filter_clear(WgFilter *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgFilter, wg_filter_clear)

typedef enum {
    WG_MAP_HIDDEN,
    WG_MAP_SHOWN,
    WG_MAP_FOLDED,
} WgMapVisibility;

/* A value per map. The route's maps are shown unless only nearby or chosen ones are. `self` and
 * `route` may be NULL. */
WgMapVisibility *wg_filter_apply(const WgFilter *self, const WgWorld *world, const WgRoute *route);
