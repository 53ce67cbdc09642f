#include "world/stickies.h"

#define DEFAULT_RISE 90

WgSticky *wg_sticky_new(const WgSticky *original)
{
    WgSticky *self = original != NULL ? wg_record_copy(original) : wg_record_new(&wg_sticky_type);
    g_free(self->id);
    self->id = g_strdup_printf("%08x%04x", g_random_int(), g_random_int() >> 16);
    return self;
}

WgPoint wg_sticky_locate(const WgWorld *world, const WgSticky *sticky)
{
    WgPoint origin = wg_world_position(world, sticky->map);
    WgPoint offset = sticky->pos.known ? sticky->pos : WG_POINT(0, -DEFAULT_RISE);
    return wg_position_clamp(WG_POINT(origin.x + offset.x, origin.y + offset.y));
}

void wg_sticky_tie(WgSticky *self, const WgWorld *world, const char *map)
{
    WgPoint centre = wg_sticky_locate(world, self);
    WgPoint origin = wg_world_position(world, map);
    wg_text_set(&self->map, map);
    self->pos = wg_position_clamp(WG_POINT(centre.x - origin.x, centre.y - origin.y));
    self->atlas = WG_NOWHERE;
}

gboolean wg_sticky_goes_with(gconstpointer sticky, gconstpointer selection)
{
    const char *map = ((const WgSticky *)sticky)->map;
    return wg_selection_has_record(selection, sticky) ||
           (map != NULL && wg_selection_has_map(selection, map));
}

void wg_edit_free_orphaned_stickies(WgWorld *draft, const WgWorld *before)
{
    for (guint i = 0; i < draft->stickies->length; i++) {
        const WgSticky *sticky = draft->stickies->records[i];
        if (wg_world_map(before, sticky->map) == NULL || wg_world_map(draft, sticky->map) != NULL)
            continue;
        WgSticky *freed = wg_record_copy(sticky);
        wg_sticky_tie(freed, before, NULL);
        wg_list_replace(&draft->stickies, i, freed);
    }
}
