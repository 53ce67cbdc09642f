#include "formats/porymap/porymap-model.h"

static void free_warp(gpointer data)
{
    g_ptr_array_unref(((WgPoryWarp *)data)->portals);
    g_free(data);
}

GPtrArray *wg_porymap_model_list(const WgPoryModel *self, const WgPoryMap *map)
{
    if (!g_hash_table_contains(self->owners, map->owner))
        g_hash_table_insert(self->owners, (gpointer)map->owner, g_ptr_array_new());
    return g_hash_table_lookup(self->owners, map->owner);
}

static WgPoryWarp *add_warp(const WgPoryModel *self, const WgPoryMap *map, WgPoint at)
{
    WgPoryWarp *warp = g_new(WgPoryWarp, 1);
    *warp = (WgPoryWarp){
        .owner = map->owner, .portals = g_ptr_array_new_with_free_func(wg_record_unref), .at = at};
    g_ptr_array_add(self->warps, warp);
    g_ptr_array_add(wg_porymap_model_list(self, map), warp);
    return warp;
}

static void load_warps(const WgPoryModel *self)
{
    for (guint i = 0; i < self->project->maps->len; i++) {
        const WgPoryMap *map = self->project->maps->pdata[i];
        const WgJson *warps = wg_porymap_get_warps(map);
        for (guint j = wg_porymap_model_list(self, map)->len; j < wg_json_length(warps); j++)
            add_warp(self, map, wg_json_get_cell(wg_json_at(warps, j)))->json =
                wg_json_at(warps, j);
    }
    for (guint i = 0; i < self->warps->len; i++) {
        WgPoryWarp *warp = self->warps->pdata[i];
        const WgPoryMap *target =
            wg_porymap_find_map(self->reading, wg_json_get_string(warp->json, "dest_map"));
        int index = wg_porymap_find_destination(warp->json, target);
        warp->target = index >= 0 ? wg_porymap_model_list(self, target)->pdata[index] : NULL;
    }
}

static void take_edit(const WgPoryModel *self, WgPoryWarp *warp, const WgPortal *old,
                      const WgPortal *portal)
{
    if (warp->to == NULL)
        warp->to = old->to;
    if (portal == NULL) {
        warp->is_removed = TRUE;
        if (self->project->has_gaps)
            wg_revision_refuse(self->revision, old,
                               _("a map that could not be read may count on its place among the "
                                 "warps"));
        return;
    }
    g_ptr_array_add(warp->portals, wg_record_ref(portal));
    if (!wg_point_equal(portal->at, old->at))
        warp->at = portal->at;
    if (!g_str_equal(portal->to, old->to) || !wg_point_equal(portal->land, old->land)) {
        warp->to = portal->to;
        warp->land = portal->land;
    }
}

static gboolean can_take_warp(const WgPoryModel *self, const WgPoryMap *map, const WgPortal *portal)
{
    if (wg_porymap_get_warps(map) == NULL)
        wg_revision_refuse(self->revision, portal, _("its map's file is missing or damaged"));
    return wg_porymap_get_warps(map) != NULL;
}

static void take_edits(const WgPoryModel *self)
{
    WgRevision *revision = self->revision;
    for (guint i = 0; i < self->project->spots->len; i++) {
        WgPorySpot spot = g_array_index(self->project->spots, WgPorySpot, i);
        if (spot.warp >= 0)
            take_edit(self, wg_porymap_model_list(self, spot.map)->pdata[spot.warp],
                      revision->before->portals->records[i], wg_engine_find_kept(revision, i));
    }
    for (guint i = 0; i < revision->after->portals->length; i++) {
        const WgPortal *portal = revision->after->portals->records[i];
        const WgPoryMap *map = wg_porymap_find_map(self->reading, portal->from);
        if (!wg_engine_is_added(revision, portal) || !can_take_warp(self, map, portal))
            continue;
        WgPoryWarp *warp = add_warp(self, map, portal->at);
        g_ptr_array_add(warp->portals, wg_record_ref(portal));
        warp->to = portal->to;
        warp->land = portal->land;
    }
}

/* One that stands there now, or else one that has been moved from there. */
static WgPoryWarp *find_warp_at(const WgPoryModel *self, const WgPoryMap *map, WgPoint cell,
                                WgPoryWarp *preferred)
{
    const GPtrArray *warps = wg_porymap_model_list(self, map);
    WgPoryWarp *standing = NULL;
    WgPoryWarp *moved = NULL;
    for (guint i = warps->len; i-- > 0;) {
        WgPoryWarp *warp = warps->pdata[i];
        if (warp->is_removed)
            continue;
        if (wg_point_equal(warp->at, cell) && (standing == NULL || standing != preferred))
            standing = warp;
        if (wg_point_equal(wg_json_get_cell(warp->json), cell))
            moved = warp;
    }
    return standing != NULL ? standing : moved;
}

/* A landing must be a warp, so a cell that has none gets one that leads back. */
static void settle_landing(const WgPoryModel *self, WgPoryWarp *warp)
{
    gboolean has_lost_target = warp->target != NULL && warp->target->is_removed;
    if (warp->is_removed || warp->portals->len == 0 || (!warp->land.known && !has_lost_target))
        return;
    const WgPortal *portal = warp->portals->pdata[0];
    const WgPoryMap *map = wg_porymap_find_map(self->reading, warp->to);
    WgPoint cell = warp->land.known ? warp->land : warp->target->at;
    warp->target = map != NULL ? find_warp_at(self, map, cell, warp->target) : NULL;
    if (warp->target != NULL)
        return;
    if (map == NULL || !warp->land.known) {
        wg_revision_refuse(self->revision, portal, _("the warp that it lands on is not there"));
    } else if (can_take_warp(self, map, portal)) {
        warp->target = add_warp(self, map, cell);
        warp->target->to = portal->from;
        warp->target->target = warp;
    }
}

static void number_warps(const WgPoryModel *self)
{
    for (guint i = 0; i < self->project->maps->len; i++) {
        const GPtrArray *warps = wg_porymap_model_list(self, self->project->maps->pdata[i]);
        for (guint j = 0, index = 0; j < warps->len; j++) {
            WgPoryWarp *warp = warps->pdata[j];
            warp->index = index;
            index += !warp->is_removed;
        }
    }
}

WgPoryModel wg_porymap_model_new(const WgReading *reading, WgRevision *revision)
{
    WgPoryModel self = {
        .reading = reading,
        .project = reading->parsed,
        .revision = revision,
        .warps = g_ptr_array_new_with_free_func(free_warp),
        .owners = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref)};
    load_warps(&self);
    take_edits(&self);
    for (guint i = 0; i < self.warps->len; i++)
        settle_landing(&self, self.warps->pdata[i]);
    number_warps(&self);
    return self;
}

void wg_porymap_model_clear(WgPoryModel *self)
{
    g_hash_table_unref(self->owners);
    g_ptr_array_unref(self->warps);
}
