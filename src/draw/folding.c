#include "draw/folding.h"

#define MOST_MAPS_NEVER_FOLDED 40

guint wg_folding_choose_size(const WgWorld *world, double zoom)
{
    static const struct {
        double zoom;
        guint most_maps;
    } levels[] = {{0.05, 60}, {0.1, 24}, {0.22, 12}, {0.32, 3}};
    for (gsize i = 0; i < G_N_ELEMENTS(levels) && world->maps->length > MOST_MAPS_NEVER_FOLDED; i++)
        if (zoom < levels[i].zoom)
            return levels[i].most_maps;
    return 0;
}

/* The branch that has this map, and each that it hangs from. `is_open` is by branch. */
static void open_above(const WgGeography *geography, gboolean *is_open, int index)
{
    for (guint map = (guint)index; index >= 0 && map != WG_NO_HOST;
         map = geography->standings[map].host) {
        if (is_open[geography->standings[map].branch])
            return;
        is_open[geography->standings[map].branch] = TRUE;
    }
}

static gboolean *find_open_branches(const WgFolding *self, const WgList *maps,
                                    const WgGeography *geography, const WgRoute *route)
{
    gboolean *is_open = g_new0(gboolean, maps->length + 1);
    if (route != NULL) {
        open_above(geography, is_open, wg_list_index_of(maps, route->from->id));
        open_above(geography, is_open, wg_list_index_of(maps, route->to->id));
    }
    for (guint i = 0; route != NULL && i < route->n_steps; i++)
        open_above(geography, is_open, wg_list_index_of(maps, route->steps[i].portal->to));
    if (self->unfolded == NULL || wg_selection_n_maps(self->unfolded) == 0)
        return is_open;
    for (guint i = 0; i < maps->length; i++) {
        guint host = geography->standings[i].host;
        if (wg_selection_has_record(self->unfolded, maps->records[i]) ||
            (host != WG_NO_HOST && wg_selection_has_record(self->unfolded, maps->records[host])))
            open_above(geography, is_open, (int)i);
    }
    return is_open;
}

guint *wg_folding_apply(const WgFolding *self, const WgWorld *world, const WgGeography *geography,
                        const WgMapVisibility *visibility, const WgRoute *route)
{
    g_autofree gboolean *is_open = find_open_branches(self, world->maps, geography, route);
    guint *hosts = g_new0(guint, geography->n_maps + 1);
    for (guint i = 0; i < geography->n_maps; i++) {
        hosts[i] = WG_NO_HOST;
        /* The outermost branch that folds takes those within it along. */
        guint map = i;
        for (guint depth = 0; depth < self->most_maps && visibility[map] == WG_MAP_SHOWN; depth++) {
            const WgStanding *standing = &geography->standings[map];
            map = standing->host;
            if (map == WG_NO_HOST || is_open[standing->branch])
                break;
            if (standing->branch_size <= self->most_maps && visibility[map] == WG_MAP_SHOWN)
                hosts[i] = map;
        }
    }
    return hosts;
}
