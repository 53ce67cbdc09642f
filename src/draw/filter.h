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

WgFilter *wg_filter_new(void);
void wg_filter_free(WgFilter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgFilter, wg_filter_free)

typedef enum {
    WG_MAP_HIDDEN,
    WG_MAP_SHOWN,
    WG_MAP_FOLDED,
} WgMapVisibility;

/* A value per map. The route's maps are shown unless only nearby or chosen ones are. `self` and
 * `route` may be NULL. */
WgMapVisibility *wg_filter_apply(const WgFilter *self, const WgWorld *world, const WgRoute *route);
