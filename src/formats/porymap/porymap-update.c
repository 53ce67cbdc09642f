/* What follows for the portals and the files from the edited warps. */
#include "formats/porymap/porymap-model.h"

static gboolean has_portal_in(const WgPoryWarp *warp, const WgPoryMap *map)
{
    for (guint i = 0; i < warp->portals->len; i++)
        if (g_str_equal(((const WgPortal *)warp->portals->pdata[i])->from, map->map->id))
            return TRUE;
    return FALSE;
}

/* Gives every map that has a new warp its portal. */
static gboolean add_portals(const WgPoryModel *self, const WgPoryWarp *warp, GError **error)
{
    for (guint i = 0; i < self->project->maps->len; i++) {
        const WgPoryMap *map = self->project->maps->pdata[i];
        if (map->owner != warp->owner || has_portal_in(warp, map))
            continue;
        WgPortal *portal = wg_portal_new(map->map->id, warp->to);
        portal->at = warp->at;
        portal->land = warp->target->at;
        if (!wg_revision_add(self->revision, portal, error))
            return FALSE;
        wg_revision_warn(self->revision, portal,
                         warp->portals->len == 0
                             ? _("it is added, since a warp lands only on another warp.")
                             : _("it is added, since its map shares another's events."));
        g_ptr_array_add(warp->portals, wg_record_ref(portal));
    }
    const WgPortal *first = warp->portals->pdata[0];
    if (warp->index >= WG_PORYMAP_MOST_WARPS)
        wg_revision_refuse(self->revision, first,
                           _("its map has as many warps as the game allows"));
    wg_revision_warn(self->revision, first,
                     _("this new warp does nothing until its tile is a door, stairs or the like, "
                       "which is painted in Porymap."));
    return TRUE;
}

/* Whether the portal was edited in a way that the warp has not taken, as a sharer's edit won. */
static gboolean is_overruled(const WgPoryModel *self, const WgPoryWarp *warp,
                             const WgPortal *portal)
{
    const WgPortal *old = wg_world_portal(self->revision->before, portal->id);
    if (warp->json == NULL)
        return FALSE;
    gboolean is_moved = !wg_point_equal(portal->at, old->at);
    gboolean is_aimed =
        !g_str_equal(portal->to, old->to) || !wg_point_equal(portal->land, old->land);
    if (warp->is_removed)
        return is_moved || is_aimed;
    if (is_moved && !wg_point_equal(portal->at, warp->at))
        return TRUE;
    return is_aimed &&
           (!g_str_equal(portal->to, warp->to) || !wg_point_equal(portal->land, warp->land));
}

static void follow(const WgPoryModel *self, const WgPoryWarp *warp, const WgPortal *portal)
{
    WgRevision *revision = self->revision;
    WgPoint land = warp->target != NULL ? warp->target->at : WG_NOWHERE;
    if (is_overruled(self, warp, portal)) {
        wg_revision_refuse(revision, portal,
                           _("another map shares this warp, and changes it in another way"));
    } else if (warp->is_removed) {
        wg_revision_warn(revision, portal, _("it is deleted too, since its warp is shared."));
        wg_revision_remove(revision, portal->id);
    } else if (!wg_point_equal(portal->at, warp->at) || !g_str_equal(portal->to, warp->to) ||
               !wg_point_equal(portal->land, land)) {
        wg_revision_warn(revision, portal,
                         _("it changes with the warp that it lands on, or shares."));
        wg_revision_redirect(revision, portal->id, warp->at, warp->to, land);
    }
}

static void warn_of_edits(const WgPoryModel *self)
{
    for (guint i = 0; i < self->project->spots->len; i++) {
        WgPorySpot spot = g_array_index(self->project->spots, WgPorySpot, i);
        if (spot.warp < 0 || spot.map != spot.map->owner)
            continue;
        const GPtrArray *warps = wg_porymap_model_list(self, spot.map);
        const WgPoryWarp *warp = warps->pdata[spot.warp];
        const WgPortal *old = self->revision->before->portals->records[i];
        if (warp->is_removed &&
            (guint)spot.warp + 1 < wg_json_length(wg_porymap_get_warps(spot.map)))
            wg_revision_warn(self->revision, old,
                             _("the warps after it are renumbered in the maps, but not in scripts "
                               "or C code."));
        else if (!warp->is_removed && !wg_point_equal(warp->at, old->at))
            wg_revision_warn(self->revision, old,
                             _("its new tile must be a door, stairs or the like, which is painted "
                               "in Porymap."));
    }
}

static gboolean update_portals(const WgPoryModel *self, GError **error)
{
    for (guint i = 0; i < self->warps->len; i++) {
        const WgPoryWarp *warp = self->warps->pdata[i];
        if (warp->json == NULL && !add_portals(self, warp, error))
            return FALSE;
        for (guint j = 0; j < warp->portals->len; j++)
            follow(self, warp, warp->portals->pdata[j]);
    }
    warn_of_edits(self);
    return TRUE;
}

static void write_warps(const WgPoryModel *self, const WgPoryMap *owner, WgJsonPatch *patch)
{
    const GPtrArray *warps = wg_porymap_model_list(self, owner);
    g_autoptr(GPtrArray) removed = g_ptr_array_new();
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(WgPoryWarpText));
    for (guint i = 0; i < warps->len; i++) {
        const WgPoryWarp *warp = warps->pdata[i];
        WgPoryWarpText text = {.at = warp->at, .to = warp->to, .index = -1};
        if (warp->target != NULL) {
            text.index = (int)warp->target->index;
            text.target = warp->target->json;
        }
        if (warp->json == NULL)
            g_array_append_val(added, text);
        else if (warp->is_removed)
            g_ptr_array_add(removed, (gpointer)warp->json);
        else if (warp->to != NULL)
            wg_porymap_rewrite_warp(patch, warp->json, &text);
    }
    wg_porymap_change_warps(patch, owner, removed, added);
}

gboolean wg_porymap_update(const WgReading *reading, WgRevision *revision, GError **error)
{
    g_auto(WgPoryModel) self = wg_porymap_model_new(reading, revision);
    if (revision->refused->len > 0)
        return TRUE;
    if (!update_portals(&self, error))
        return FALSE;
    g_autoptr(WgPatches) patches = wg_patches_new();
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self.owners);
    for (gpointer owner = NULL; g_hash_table_iter_next(&iter, &owner, NULL);)
        write_warps(&self, owner, wg_patches_get(patches, ((const WgPoryMap *)owner)->file));
    return wg_patches_finish(patches, revision, error);
}
