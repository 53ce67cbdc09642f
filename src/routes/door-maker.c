#include "routes/door-maker.h"

#include "world/edit.h"

WgDoorSite *wg_door_maker_new_site(WgDoorMaker self, const WgWorld *world, const char *map_id)
{
    const WgMap *map = wg_world_map(world, map_id);
    g_autoptr(WgGrid) grid = map != NULL && self.walker != NULL
                                 ? wg_walker_dup_known_grid(self.walker, world, map)
                                 : NULL;
    return wg_door_site_new(world, map_id, grid);
}

gboolean wg_door_maker_add_return(WgDoorMaker self, WgWorld *draft, const WgDoor *door,
                                  WgSelection *added, GError **error)
{
    const WgPortal *portal = door->middle;
    g_autoptr(WgPortal) model = wg_portal_new_return(portal);
    g_autoptr(WgDoorSite) here = wg_door_maker_new_site(self, draft, portal->from);
    g_autoptr(WgDoorSite) there = wg_door_maker_new_site(self, draft, portal->to);
    WgArea unused = WG_NO_AREA;
    WgNewDoor back = {
        .model = model,
        .cells = wg_door_site_find_door(there, wg_door_find_landing(door), door->bounds, &unused),
        .doorstep = wg_door_site_find_doorstep(here, door->bounds),
        .arrival = here,
        .style = door->n_portals > 1 ? WG_DOORS_AS_RUNS : self.style,
    };
    return wg_edit_add_door(draft, &back, added, error);
}
