#include "formats/sync/branches.h"

#include "base/limits.h"
#include "formats/core/renaming.h"
#include "formats/sync/branch-ids.h"
#include "formats/sync/merge-private.h"
#include "world/edit.h"
#include "world/stickies.h"

typedef struct {
    WgMerging merging;
    WgMerging quietly; /* for what is not worth stopping a merge for: there our side wins */
    WgWorld *base;
    WgWorld *ours;
    WgWorld *theirs;
} Branches;

static void change_map_id(WgWorld *draft, const char *id, const char *new_id)
{
    wg_edit_set_text(draft, wg_world_map(draft, id), wg_map_type.fields, new_id, NULL);
}

static gboolean dispute_id(Branches *self, const WgMap *map, const char *ours, const char *theirs)
{
    g_autofree char *name = wg_merging_describe(&self->merging, map);
    g_autofree char *subject = g_strdup_printf("%s: %s", name, _("Id"));
    g_autofree char *key = g_strconcat("id ", map->id, NULL);
    return wg_merging_dispute(&self->merging, key, subject, ours, theirs);
}

/* The id that a side has for a map of the base. One with another name as well is another map. */
static const char *find_id(const WgWorld *side, GHashTable *renamed, const WgMap *map)
{
    const WgMap *now = wg_world_map(side, wg_follow_map_id(renamed, map->id));
    return now != NULL && g_strcmp0(now->name, map->name) == 0 ? now->id : map->id;
}

/* A map that one side gave another id gets it on the others, so that their edits follow it. */
static void line_up_maps(Branches *self)
{
    g_autoptr(WgSynced) past = wg_synced_new(self->base);
    g_autoptr(WgWorld) ours = wg_record_copy(self->ours);
    g_autoptr(WgWorld) theirs = wg_record_copy(self->theirs);
    g_autoptr(GHashTable) by_us = wg_find_renamed_maps(past, ours);
    g_autoptr(GHashTable) by_them = wg_find_renamed_maps(past, theirs);
    for (guint i = 0; i < past->maps->length; i++) {
        const WgMap *map = past->maps->records[i];
        const char *our_id = find_id(ours, by_us, map);
        const char *their_id = find_id(theirs, by_them, map);
        gboolean is_ours = !g_str_equal(our_id, map->id);
        gboolean is_theirs = !g_str_equal(their_id, map->id);
        if ((!is_ours && !is_theirs) || wg_world_map(ours, our_id) == NULL ||
            wg_world_map(theirs, their_id) == NULL)
            continue;
        const char *id = is_ours ? our_id : their_id;
        gboolean is_taken = wg_world_map(is_ours ? theirs : ours, id) != NULL;
        if (!g_str_equal(our_id, their_id) && is_taken) {
            /* Whichever side is preferred, two maps with one id are then merged as one. */
            g_autofree char *taken = g_strdup_printf(_("%s is another map's"), id);
            dispute_id(self, map, is_ours ? id : taken, is_ours ? taken : id);
            continue;
        }
        if (is_ours && is_theirs && !g_str_equal(our_id, their_id) &&
            dispute_id(self, map, our_id, their_id))
            id = their_id;
        change_map_id(self->base, map->id, id);
        change_map_id(self->ours, our_id, id);
        change_map_id(self->theirs, their_id, id);
    }
}

static void merge_lists(WgMerging *merging, gpointer draft, gconstpointer base,
                        gconstpointer theirs, const WgField *field)
{
    WgList **list = &WG_FIELD_VALUE(WgList *, draft, field);
    g_autoptr(WgList) ours = *list;
    *list = wg_merging_merge_list(merging, WG_FIELD_VALUE(WgList *const, base, field), ours,
                                  WG_FIELD_VALUE(WgList *const, theirs, field));
}

static const char *path_of(const WgSource *source)
{
    return source != NULL ? source->path : NULL;
}

/* Where two snapshots clash so do the sources, and git stops for those. The next update then finds
 * what was chosen. */
static WgSynced *merge_synced(Branches *self, const WgSource *source)
{
    WgSynced *ours = self->ours->synced;
    WgSynced *theirs = self->theirs->synced;
    const WgField *own = wg_record_type_find(&wg_world_type, "synced");
    if (g_strcmp0(path_of(self->ours->source), path_of(self->theirs->source)) != 0) {
        WgSynced *chosen =
            g_strcmp0(path_of(source), path_of(self->ours->source)) == 0 ? ours : theirs;
        return chosen != NULL ? wg_record_ref(chosen) : NULL;
    }
    if (ours == NULL || theirs == NULL) {
        WgSynced *chosen = wg_field_equal(own, self->base, self->ours) ? theirs : ours;
        return chosen != NULL ? wg_record_ref(chosen) : NULL;
    }
    g_autoptr(WgSynced) blank = wg_record_new(&wg_synced_type);
    const WgSynced *base = self->base->synced != NULL ? self->base->synced : blank;
    g_autoptr(WgSynced) merged = wg_merging_merge_fields(&self->quietly, base, ours, theirs);
    WgSynced *draft = wg_record_copy(merged);
    merge_lists(&self->quietly, draft, base, theirs, wg_record_type_find(&wg_synced_type, "maps"));
    merge_lists(&self->quietly, draft, base, theirs,
                wg_record_type_find(&wg_synced_type, "portals"));
    /* Places go by the order of the portals, so they wait for the next reading of the source. */
    const WgSynced *whole = wg_record_equal(base, ours) ? theirs : ours;
    if (!wg_field_equal(wg_record_type_find(&wg_synced_type, "portals"), draft, whole))
        g_clear_pointer(&draft->places, g_strfreev);
    return draft;
}

/* A copy of the world without what is merged in ways of its own. */
static WgWorld *dup_settings(const Branches *self, const WgWorld *world)
{
    WgWorld *copy = wg_record_copy(world);
    g_clear_pointer(&copy->synced, wg_record_unref);
    if (self->ours->source != NULL && self->theirs->source != NULL)
        g_clear_pointer(&copy->source, wg_record_unref);
    copy->version = MAX(self->ours->version, self->theirs->version);
    return copy;
}

/* All but the maps and portals, as a draft. */
static WgWorld *merge_settings(Branches *self)
{
    g_autoptr(WgWorld) base = dup_settings(self, self->base);
    g_autoptr(WgWorld) ours = dup_settings(self, self->ours);
    g_autoptr(WgWorld) theirs = dup_settings(self, self->theirs);
    g_autoptr(WgWorld) merged = wg_merging_merge_fields(&self->merging, base, ours, theirs);
    WgWorld *draft = wg_record_copy(merged);
    if (self->ours->source != NULL && self->theirs->source != NULL)
        draft->source = wg_merging_merge_fields(&self->merging, self->base->source,
                                                self->ours->source, self->theirs->source);
    draft->synced = merge_synced(self, draft->source);
    for (guint i = 0; i < wg_world_type.n_fields; i++) {
        const WgField *field = &wg_world_type.fields[i];
        if (field->type != WG_FIELD_LIST || field->element == &wg_map_type ||
            field->element == &wg_portal_type)
            continue;
        merge_lists(field->element == &wg_placement_type ? &self->quietly : &self->merging, draft,
                    base, theirs, field);
    }
    return draft;
}

/* Whether one side has deleted the map, and the merged world lacks it. */
static gboolean is_gone(const Branches *self, const char *id)
{
    return wg_world_map(self->base, id) != NULL &&
           wg_world_map(self->merging.result->world, id) == NULL;
}

static gboolean places_gone_map(gconstpointer placement, gconstpointer self)
{
    return is_gone(self, ((const WgPlacement *)placement)->map);
}

/* One side may have made a map the home while the other deleted it. */
static void settle_home(Branches *self, const char *home)
{
    WgWorld *draft = self->merging.result->world;
    if (home == NULL || !is_gone(self, home) || g_strcmp0(home, self->base->home) == 0)
        return;
    const WgMap *ours = wg_world_map(self->ours, home);
    const WgMap *map = ours != NULL ? ours : wg_world_map(self->theirs, home);
    if (map == NULL)
        return;
    gboolean they_win = wg_merging_dispute_deletion(&self->merging, map,
                                                    ours != NULL ? _("the home") : _("deleted"),
                                                    ours != NULL ? _("deleted") : _("the home"));
    gboolean stays = they_win == (ours == NULL);
    if (stays)
        wg_list_append(&draft->maps, wg_record_ref(map));
    wg_text_set(&draft->home, stays ? home : NULL);
}

WgMerge *wg_merge_branches(const WgWorld *const *sides, GHashTable *yielded, GError **error)
{
    gboolean has_base = sides[WG_SIDE_BASE] != NULL;
    g_autoptr(WgWorld) base =
        has_base ? wg_record_copy(sides[WG_SIDE_BASE]) : wg_record_new(&wg_world_type);
    g_autoptr(WgWorld) ours = wg_record_copy(sides[WG_SIDE_OURS]);
    g_autoptr(WgWorld) theirs = wg_record_copy(sides[WG_SIDE_THEIRS]);
    g_autoptr(WgMerge) result = wg_merge_begin(ours);
    g_autoptr(GHashTable) disputed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Branches self = {.merging = {.result = result, .yielded = yielded, .disputed = disputed},
                     .quietly = {.result = result},
                     .base = base,
                     .ours = ours,
                     .theirs = theirs};
    line_up_maps(&self);
    wg_line_up_branches((WgWorld *[]){base, ours, theirs}, has_base, result->changes);

    WgWorld *draft = merge_settings(&self);
    wg_record_unref(result->world);
    result->world = draft;
    g_autofree char *home = g_strdup(draft->home);
    g_autoptr(WgSynced) base_records = wg_synced_new(base);
    g_autoptr(WgSynced) their_records = wg_synced_new(theirs);
    self.merging.ours = ours;
    self.merging.base = base_records;
    self.merging.theirs = their_records;
    wg_merging_merge_records(&self.merging);
    settle_home(&self, home);
    wg_edit_free_orphaned_stickies(draft, theirs);
    wg_list_remove_if(&draft->layout, places_gone_map, &self);
    if (wg_merge_is_within_limits(result))
        return g_steal_pointer(&result);
    wg_fail(error, WG_ERROR_LIMIT,
            _("Together, the two sides pass the limit of %d maps or %d portals"), WG_MAX_MAPS,
            WG_MAX_PORTALS);
    return NULL;
}
