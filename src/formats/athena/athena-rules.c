/* Which edits a server's scripts can hold. */
#include "formats/athena/athena.h"

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_engine_hold_portal(capacity, portal);
    if (wg_area_count_cells(portal->area) > 1) {
        held->area = portal->area;
        held->at = wg_area_centre(portal->area);
    }
    return held;
}

static const char *find_fixture(const WgPortal *present)
{
    if (!present->scripted)
        return NULL;
    return _("an NPC's script makes it; change that script, or disable the portal");
}

static const char *find_fault(const WgWorld *world, const WgPortal *held, const WgPortal *present)
{
    WgArea cells = wg_portal_cells(held);
    if (cells.width % 2 == 0 || cells.height % 2 == 0)
        return _("a warp reaches equally far on both sides of its cell, so its width and height "
                 "must be odd");
    if (wg_point_equal(held->land, WG_POINT(0, 0)))
        return _("the server takes a landing of 0,0 for a random cell");
    return wg_engine_find_cell_fault(world, held, present);
}

const WgCapacity wg_athena_capacity = {
    .format = "athena",
    .hold_map = wg_engine_hold_map,
    .hold_portal = hold_portal,
    .needs_cell = TRUE,
    .engine = &(const WgEngineRules){.find_fixture = find_fixture, .find_fault = find_fault},
};
