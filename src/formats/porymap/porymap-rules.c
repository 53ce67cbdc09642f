/* Which edits a Porymap project can hold. */
#include "formats/porymap/porymap.h"

static const char *find_fixture(const WgPortal *present)
{
    if (!wg_area_is_known(present->area))
        return NULL;
    return _("it is a connection, which follows from where two maps lie; change that in Porymap, "
             "or disable the portal");
}

static gboolean is_warp(const WgPortal *portal)
{
    return portal->enabled && !portal->scripted && !wg_area_is_known(portal->area);
}

static const char *find_removal_fault(const WgWorld *world, const WgPortal *present)
{
    gboolean is_landed_on = FALSE;
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        if (wg_point_equal(portal->at, present->at) && g_str_equal(portal->from, present->from) &&
            is_warp(portal))
            return NULL;
        is_landed_on |= wg_point_equal(portal->land, present->at) &&
                        g_str_equal(portal->to, present->from) && is_warp(portal);
    }
    if (!is_landed_on)
        return NULL;
    return _("another warp lands on it, and in this engine a landing must be a warp; retarget or "
             "delete that one too");
}

static const char *find_fault(const WgWorld *world, const WgPortal *held, const WgPortal *present)
{
    gboolean keeps_maps = present != NULL && g_str_equal(held->from, present->from) &&
                          g_str_equal(held->to, present->to);
    if (!held->land.known && !(keeps_maps && !present->land.known))
        return _("it has no cell to land on");
    const char *fault = wg_engine_find_cell_fault(world, held, present);
    if (fault == NULL && present != NULL && !g_str_equal(held->from, present->from))
        return find_removal_fault(world, present);
    return fault;
}

const WgCapacity wg_porymap_capacity = {
    .format = "porymap",
    .hold_map = wg_engine_hold_map,
    .hold_portal = wg_engine_hold_portal,
    .needs_cell = TRUE,
    .engine = &(const WgEngineRules){.find_fixture = find_fixture,
                                     .find_fault = find_fault,
                                     .find_removal_fault = find_removal_fault},
};
