/* Merging maps and portals, which depend on each other: adding, deleting and bringing back. */
#include "formats/sync/merge-private.h"

#include "world/edit.h"
#include "world/stickies.h"

static void note(WgMerging *self, gconstpointer record, gboolean is_added)
{
    g_autofree char *name = wg_merging_describe(self, record);
    wg_warn(self->notes, is_added ? _("%s is added") : _("%s is removed"), name);
}

/* Whether a record that the source no longer has leaves the project. `use` says what the project
 * has done with it, or is NULL. */
static gboolean accept_removal(WgMerging *self, gconstpointer record, const char *use)
{
    if (self->new_typos == NULL)
        return use == NULL || wg_merging_dispute_deletion(self, record, use, _("deleted"));
    g_autofree char *missing = g_strdup_printf(_("missing (%s cannot be read)"), self->new_typos);
    return wg_merging_dispute_deletion(self, record, use != NULL ? use : _("still there"), missing);
}

/* Whether the source has a map that the project no longer does. */
static gboolean is_deleted(const WgMerging *self, const char *id)
{
    return wg_list_find(self->theirs->maps, id) != NULL &&
           wg_world_map(self->result->world, id) == NULL;
}

/* Brings back a map that the project deleted, if the source wins. FALSE if it stays deleted. */
static gboolean revive_map(WgMerging *self, const char *id)
{
    const WgMap *theirs = wg_list_find(self->theirs->maps, id);
    if (!is_deleted(self, id))
        return TRUE;
    if (!wg_merging_dispute_deletion(self, theirs, _("deleted"), _("changed, or given portals")))
        return FALSE;
    wg_list_append(&self->result->world->maps, wg_record_ref(theirs));
    return TRUE;
}

/* Those ends of a portal that are not as in `base`, which is NULL for both. */
static gboolean revive_ends(WgMerging *self, const WgPortal *portal, const WgPortal *base)
{
    gboolean keeps_from = base != NULL && g_str_equal(base->from, portal->from) &&
                          wg_point_equal(base->at, portal->at);
    gboolean keeps_to = base != NULL && g_str_equal(base->to, portal->to) &&
                        wg_point_equal(base->land, portal->land);
    gboolean has_from = keeps_from || revive_map(self, portal->from);
    gboolean has_to = keeps_to || revive_map(self, portal->to);
    return has_from && has_to;
}

static void merge_record(WgMerging *self, WgList **list, gconstpointer base, gconstpointer ours,
                         gconstpointer theirs)
{
    g_autoptr(WgRecord) merged = wg_merging_merge_fields(self, base, ours, theirs);
    if (merged != ours)
        wg_list_put(list, g_steal_pointer(&merged));
}

static void merge_maps(WgMerging *self)
{
    for (guint i = 0; i < self->theirs->maps->length; i++) {
        const WgMap *theirs = self->theirs->maps->records[i];
        const WgMap *base = wg_list_find(self->base->maps, theirs->id);
        const WgMap *ours = wg_world_map(self->ours, theirs->id);
        if (ours != NULL) {
            merge_record(self, &self->result->world->maps, base, ours, theirs);
        } else if (base == NULL) {
            wg_list_append(&self->result->world->maps, wg_record_ref(theirs));
            note(self, theirs, TRUE);
        } else if (!wg_record_equal(base, theirs)) {
            revive_map(self, theirs->id);
        }
    }
}

static void merge_portal(WgMerging *self, const WgPortal *theirs)
{
    WgWorld *draft = self->result->world;
    const WgPortal *base = wg_list_find(self->base->portals, &theirs->id);
    const WgPortal *ours = wg_world_portal(self->ours, theirs->id);
    if (base != NULL && wg_record_equal(base, theirs))
        return;
    if (ours == NULL) {
        if (base != NULL && !wg_merging_dispute_deletion(self, theirs, _("deleted"), _("changed")))
            return;
        if (!revive_ends(self, theirs, NULL))
            return;
        wg_list_append(&draft->portals, wg_record_ref(theirs));
        note(self, theirs, TRUE);
    } else if (revive_ends(self, theirs, base)) {
        /* A disabled portal had left the source, so whoever put it back has enabled it. */
        g_autoptr(WgPortal) absent = wg_record_new(&wg_portal_type);
        absent->enabled = ours->enabled || !self->is_source;
        merge_record(self, &draft->portals, base != NULL ? base : absent, ours, theirs);
    }
}

/* Whether the project has itself taken a portal out of the source, while keeping it. */
static gboolean is_withdrawn(const WgMerging *self, const WgPortal *base, const WgPortal *ours)
{
    return self->is_source && (ours->scripted > base->scripted || ours->enabled < base->enabled);
}

static void remove_portals(WgMerging *self)
{
    g_autoptr(WgSelection) removed = wg_selection_new();
    for (guint i = 0; i < self->base->portals->length; i++) {
        const WgPortal *base = self->base->portals->records[i];
        const WgPortal *ours = wg_world_portal(self->ours, base->id);
        if (ours == NULL || wg_list_find(self->theirs->portals, &base->id) != NULL ||
            is_withdrawn(self, base, ours))
            continue;
        if (!accept_removal(self, ours, wg_record_equal(base, ours) ? NULL : _("changed")))
            continue;
        wg_selection_set_portal(removed, ours->id, TRUE);
        note(self, ours, FALSE);
    }
    wg_edit_delete(self->result->world, removed);
}

/* The project's portals go with a map that the source removed, unless the source still has them
 * elsewhere: then they go back there. */
static void clear_out(WgMerging *self, const WgSelection *maps)
{
    WgWorld *draft = self->result->world;
    g_autoptr(WgList) portals = wg_list_ref(draft->portals);
    g_autoptr(WgSelection) stranded = wg_selection_new();
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        const WgPortal *theirs = wg_list_find(self->theirs->portals, &portal->id);
        gboolean loses_from = wg_selection_has_map(maps, portal->from);
        gboolean loses_to = wg_selection_has_map(maps, portal->to);
        if (!loses_from && !loses_to)
            continue;
        if (theirs == NULL || is_deleted(self, theirs->from) || is_deleted(self, theirs->to)) {
            wg_selection_set_portal(stranded, portal->id, TRUE);
            continue;
        }
        WgPortal *edited = wg_edit_portal(draft, portal->id);
        if (loses_from && !g_str_equal(portal->from, theirs->from)) {
            wg_text_set(&edited->from, theirs->from);
            edited->at = theirs->at;
            edited->area = theirs->area;
        }
        if (loses_to && !g_str_equal(portal->to, theirs->to)) {
            wg_text_set(&edited->to, theirs->to);
            edited->land = theirs->land;
        }
    }
    wg_edit_delete(draft, stranded);
}

static void select_ends(WgSelection *maps, const WgPortal *portal)
{
    wg_selection_set_map(maps, portal->from, TRUE);
    wg_selection_set_map(maps, portal->to, TRUE);
}

/* The maps of those `portals` that `others` does not have between the same two. */
static WgSelection *select_own_ends(const WgList *portals, const WgList *others)
{
    WgSelection *maps = wg_selection_new();
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        const WgPortal *other = wg_list_find(others, &portal->id);
        if (other == NULL || !g_str_equal(other->from, portal->from) ||
            !g_str_equal(other->to, portal->to))
            select_ends(maps, portal);
    }
    return maps;
}

/* Where portals are all that declares a map: the maps whose going from the source is news. The
 * others are ones that the project has itself left without portals there, or has given new ones. */
static WgSelection *select_removable(const WgMerging *self)
{
    WgSelection *maps = wg_selection_new();
    g_autoptr(WgSelection) named = wg_selection_new();
    g_autoptr(WgSelection) own = select_own_ends(self->ours->portals, self->base->portals);
    for (guint i = 0; i < self->base->portals->length; i++) {
        const WgPortal *base = self->base->portals->records[i];
        const WgPortal *ours = wg_world_portal(self->ours, base->id);
        select_ends(named, base);
        if (ours != NULL && !is_withdrawn(self, base, ours))
            select_ends(maps, ours);
    }
    for (guint i = 0; i < self->base->maps->length; i++) {
        const char *id = ((const WgMap *)self->base->maps->records[i])->id;
        if (wg_selection_has_map(own, id))
            wg_selection_set_map(maps, id, FALSE);
        else if (!wg_selection_has_map(named, id))
            wg_selection_set_map(maps, id, TRUE);
    }
    return maps;
}

/* Portals that the source left dangling are left so here too, and sticky notes stay where they
 * lay. */
static void remove_maps(WgMerging *self)
{
    WgWorld *draft = self->result->world;
    gboolean are_implied = self->capacity != NULL && self->capacity->implies_maps;
    g_autoptr(WgSelection) used = select_own_ends(draft->portals, self->theirs->portals);
    g_autoptr(WgSelection) removable = are_implied ? select_removable(self) : NULL;
    g_autoptr(WgSelection) removed = wg_selection_new();
    for (guint i = 0; i < self->base->maps->length; i++) {
        const WgMap *base = self->base->maps->records[i];
        const WgMap *ours = wg_world_map(self->ours, base->id);
        if (ours == NULL || wg_list_find(self->theirs->maps, base->id) != NULL)
            continue;
        gboolean is_used = wg_selection_has_map(used, base->id);
        gboolean is_edited = !wg_record_equal(base, ours);
        if (are_implied) {
            if (!wg_selection_has_map(removable, base->id))
                continue;
            if (is_edited && !accept_removal(self, ours, _("changed")))
                continue;
            if (is_used)
                continue;
        } else if (!accept_removal(self, ours,
                                   is_used || is_edited ? _("changed, or given portals") : NULL)) {
            continue;
        }
        wg_selection_set_map(removed, base->id, TRUE);
        note(self, ours, FALSE);
    }
    clear_out(self, removed);
    g_autoptr(WgList) portals = wg_list_ref(draft->portals);
    g_autoptr(WgList) stickies = wg_list_ref(draft->stickies);
    wg_edit_delete(draft, removed);
    wg_list_unref(draft->portals);
    wg_list_unref(draft->stickies);
    draft->portals = g_steal_pointer(&portals);
    draft->stickies = g_steal_pointer(&stickies);
    wg_edit_free_orphaned_stickies(draft, self->ours);
}

void wg_merging_merge_records(WgMerging *self)
{
    merge_maps(self);
    for (guint i = 0; i < self->theirs->portals->length; i++)
        merge_portal(self, self->theirs->portals->records[i]);
    remove_portals(self);
    remove_maps(self);
}
