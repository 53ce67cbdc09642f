#include "formats/sync/merge-private.h"

#include "base/limits.h"
#include "formats/core/unread.h"
#include "formats/sync/match.h"
#include "world/edit.h"

#define MOST_LISTED 50

/* Old id to new, for maps that the project has given another id: their portals give them away. */
static GHashTable *find_renamed_maps(const WgWorld *ours, const WgSynced *base, const WgWorld *file)
{
    GHashTable *renamed = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) new_ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < 2 * base->portals->length; i++) {
        const WgPortal *was = base->portals->records[i / 2];
        const WgPortal *is = wg_world_portal(ours, was->id);
        char *old_id = i % 2 == 0 ? was->from : was->to;
        char *new_id = is == NULL ? NULL : i % 2 == 0 ? is->from : is->to;
        if (wg_world_map(ours, new_id) != NULL && wg_world_map(ours, old_id) == NULL &&
            wg_list_find(base->maps, old_id) != NULL && wg_list_find(base->maps, new_id) == NULL &&
            (wg_world_map(file, old_id) == NULL || wg_world_map(file, new_id) == NULL) &&
            !g_hash_table_contains(renamed, old_id) && g_hash_table_add(new_ids, new_id))
            g_hash_table_insert(renamed, old_id, new_id);
    }
    return renamed;
}

static void rename_maps_in(WgList **list, GHashTable *renamed)
{
    const WgRecordType *type = (*list)->type;
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++) {
        for (guint i = 0; field->type == WG_FIELD_MAP_ID && i < (*list)->length; i++) {
            const char *id =
                g_hash_table_lookup(renamed, WG_FIELD_VALUE(char *, (*list)->records[i], field));
            if (id == NULL)
                continue;
            gpointer copy = wg_record_copy((*list)->records[i]);
            wg_text_set(&WG_FIELD_VALUE(char *, copy, field), id);
            wg_list_replace(list, i, copy);
        }
    }
}

static WgSynced *rename_maps(const WgSynced *records, GHashTable *renamed)
{
    WgSynced *copy = wg_record_copy(records);
    rename_maps_in(&copy->maps, renamed);
    rename_maps_in(&copy->portals, renamed);
    return copy;
}

static WgList *list_unwritten_portals(const WgMerging *self)
{
    WgList *list = wg_list_new(&wg_portal_type);
    for (guint i = 0; i < self->ours->portals->length; i++) {
        const WgPortal *portal = self->ours->portals->records[i];
        if (wg_list_find(self->base->portals, &portal->id) == NULL &&
            wg_list_counts(self->ours->portals, i))
            wg_list_append(&list, wg_record_ref(portal));
    }
    return list;
}

/* The file's id stands, since the game may use it; the project's portal has not been written yet.
 */
static void make_way(WgMerging *self, gint64 id)
{
    WgWorld *draft = self->result->world;
    int index = wg_list_index_of(draft->portals, &id);
    WgPortal *portal = wg_record_copy(draft->portals->records[index]);
    g_autofree char *name = wg_merging_describe(self, portal);
    portal->id = draft->next_portal_id++;
    wg_list_replace(&draft->portals, (guint)index, portal);
    wg_warn(self->result->changes,
            _("%s is now number %s, because the source has given its id to another"), name,
            wg_integer_format(portal->id).text);
}

/* The id that each of the file's portals has in the project. */
static gint64 *identify_portals(WgMerging *self, const WgList *file, const WgSelection *numbered,
                                gboolean has_base)
{
    WgWorld *draft = self->result->world;
    g_autoptr(WgList) unwritten = list_unwritten_portals(self);
    g_autofree const WgPortal **partners = g_new0(const WgPortal *, file->length + 1);
    g_autoptr(WgSelection) taken = wg_selection_new();

    wg_match_portals(file, numbered, self->base->portals,
                     WG_ANY_LIKENESS | WG_ONLY_ONE_TO_THAT_CELL, partners);
    wg_match_portals(file, numbered, unwritten,
                     has_base ? WG_IDENTICAL | WG_SAME_WAY_AND_CELL : WG_ANY_LIKENESS, partners);
    for (guint i = 0; i < file->length; i++)
        if (partners[i] != NULL)
            wg_selection_set_portal(taken, partners[i]->id, TRUE);
    gint64 *ids = g_new0(gint64, file->length + 1);
    for (guint i = 0; i < file->length; i++) {
        gint64 id = ((const WgPortal *)file->records[i])->id;
        gboolean keeps_id = wg_selection_has_portal(numbered, id) &&
                            !wg_selection_has_portal(taken, id) &&
                            wg_list_find(self->base->portals, &id) == NULL;
        ids[i] = partners[i] != NULL ? partners[i]->id : keeps_id ? id : draft->next_portal_id++;
        if (partners[i] == NULL && wg_world_portal(draft, ids[i]) != NULL)
            make_way(self, ids[i]);
    }
    return ids;
}

static void renumber(WgSynced *records, const gint64 *ids)
{
    g_autoptr(WgList) before = records->portals;
    records->portals = wg_list_new(&wg_portal_type);
    for (guint i = 0; i < before->length; i++) {
        WgPortal *portal = wg_record_copy(before->records[i]);
        portal->id = ids[i];
        wg_list_append(&records->portals, portal);
    }
}

static void note(WgMerging *self, gconstpointer record, gboolean is_added)
{
    g_autofree char *name = wg_merging_describe(self, record);
    wg_warn(self->result->changes, is_added ? _("%s is added") : _("%s is removed"), name);
}

/* One side deleted a record that the other still has a use for. TRUE if the source wins. */
static gboolean dispute_deletion(WgMerging *self, gconstpointer record, const char *ours,
                                 const char *theirs)
{
    g_autofree char *subject = wg_merging_describe(self, record);
    g_autofree char *key =
        ((const WgRecord *)record)->type == &wg_map_type
            ? g_strconcat("map ", ((const WgMap *)record)->id, NULL)
            : g_strconcat("portal ", wg_integer_format(((const WgPortal *)record)->id).text, NULL);
    return wg_merging_dispute(self, key, subject, ours, theirs);
}

/* Whether a record that the source no longer has leaves the project. `use` says what the project
 * has done with it, or is NULL. */
static gboolean accept_removal(WgMerging *self, gconstpointer record, const char *use)
{
    if (self->new_typos == NULL)
        return use == NULL || dispute_deletion(self, record, use, _("deleted"));
    g_autofree char *missing = g_strdup_printf(_("missing (%s cannot be read)"), self->new_typos);
    return dispute_deletion(self, record, use != NULL ? use : _("still there"), missing);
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
    if (!dispute_deletion(self, theirs, _("deleted"), _("changed, or given portals")))
        return FALSE;
    wg_list_append(&self->result->world->maps, wg_record_ref(theirs));
    return TRUE;
}

static gboolean revive_ends(WgMerging *self, const WgPortal *portal)
{
    gboolean has_from = revive_map(self, portal->from);
    return revive_map(self, portal->to) && has_from;
}

static void merge_maps(WgMerging *self)
{
    for (guint i = 0; i < self->theirs->maps->length; i++) {
        const WgMap *theirs = self->theirs->maps->records[i];
        const WgMap *base = wg_list_find(self->base->maps, theirs->id);
        const WgMap *ours = wg_world_map(self->ours, theirs->id);
        if (ours != NULL) {
            wg_merging_merge_fields(self, base, ours, theirs);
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
    const WgPortal *present = wg_world_portal(draft, theirs->id);
    g_autoptr(WgPortal) ours = present != NULL ? wg_record_ref(present) : NULL;
    if (base != NULL && wg_record_equal(base, theirs))
        return;
    if (ours == NULL) {
        if ((base == NULL || dispute_deletion(self, theirs, _("deleted"), _("changed"))) &&
            revive_ends(self, theirs)) {
            wg_list_append(&draft->portals, wg_record_ref(theirs));
            note(self, theirs, TRUE);
        }
    } else if (revive_ends(self, theirs)) {
        /* A disabled portal had left the source, so whoever put it back has enabled it. */
        g_autoptr(WgPortal) absent = wg_record_new(&wg_portal_type);
        absent->enabled = ours->enabled;
        wg_merging_merge_fields(self, base != NULL ? base : absent, ours, theirs);
    }
}

/* Whether the project has changed what the source held of a record. */
static gboolean is_edited(const WgMerging *self, const WgRecord *base, gconstpointer ours)
{
    const WgCapacity *capacity = self->capacity;
    g_autoptr(WgRecord) held = NULL;
    if (capacity != NULL && base->type == &wg_map_type)
        held = &capacity->hold_map(capacity, ours)->record;
    else if (capacity != NULL)
        held = &capacity->hold_portal(capacity, ours)->record;
    for (const WgField *field = base->type->fields;
         field < base->type->fields + base->type->n_fields; field++)
        if (!wg_field_equal(field, base, ours) &&
            (!wg_field_is_default(field, base) ||
             (held != NULL && !wg_field_is_default(field, held))))
            return TRUE;
    return FALSE;
}

static void remove_portals(WgMerging *self)
{
    g_autoptr(WgSelection) removed = wg_selection_new();
    for (guint i = 0; i < self->base->portals->length; i++) {
        const WgPortal *base = self->base->portals->records[i];
        const WgPortal *ours = wg_world_portal(self->ours, base->id);
        if (ours == NULL || wg_list_find(self->theirs->portals, &base->id) != NULL ||
            ours->scripted > base->scripted || ours->enabled < base->enabled ||
            !accept_removal(self, ours, is_edited(self, &base->record, ours) ? _("changed") : NULL))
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
        }
        if (loses_to && !g_str_equal(portal->to, theirs->to)) {
            wg_text_set(&edited->to, theirs->to);
            edited->land = theirs->land;
        }
    }
    wg_edit_delete(draft, stranded);
}

/* Portals that the source left dangling are left so here too. */
static void remove_maps(WgMerging *self)
{
    WgWorld *draft = self->result->world;
    g_autoptr(WgSelection) used = wg_selection_new();
    g_autoptr(WgSelection) removed = wg_selection_new();
    for (guint i = 0; i < draft->portals->length; i++) {
        WgPortal *portal = draft->portals->records[i];
        const WgPortal *theirs = wg_list_find(self->theirs->portals, &portal->id);
        if (theirs != NULL && g_str_equal(theirs->from, portal->from) &&
            g_str_equal(theirs->to, portal->to))
            continue;
        wg_selection_set_map(used, portal->from, TRUE);
        wg_selection_set_map(used, portal->to, TRUE);
    }
    gboolean are_implied = self->capacity != NULL && self->capacity->implies_maps;
    for (guint i = 0; i < self->base->maps->length; i++) {
        const WgMap *base = self->base->maps->records[i];
        const WgMap *ours = wg_world_map(self->ours, base->id);
        if (ours == NULL || wg_list_find(self->theirs->maps, base->id) != NULL)
            continue;
        gboolean is_wanted =
            wg_selection_has_map(used, base->id) || is_edited(self, &base->record, ours);
        if (are_implied
                ? is_wanted
                : !accept_removal(self, ours, is_wanted ? _("changed, or given portals") : NULL))
            continue;
        wg_selection_set_map(removed, base->id, TRUE);
        note(self, ours, FALSE);
    }
    clear_out(self, removed);
    g_autoptr(WgList) portals = wg_list_ref(draft->portals);
    wg_edit_delete(draft, removed);
    wg_list_unref(draft->portals);
    draft->portals = g_steal_pointer(&portals);
}

/* Returns their places, or NULL if there are none. */
static char *note_new_typos(WgMerge *result, const WgSynced *past, const WgSynced *present)
{
    g_autoptr(GPtrArray) typos = wg_unread_find_new(past->unread, present->unread);
    g_autoptr(GPtrArray) places = wg_strings_new();
    for (guint i = 0; i < typos->len; i++) {
        wg_warn(result->changes, _("Newly unreadable: %s"), (const char *)typos->pdata[i]);
        g_ptr_array_add(places, wg_unread_dup_place(typos->pdata[i]));
    }
    return typos->len > 0 ? wg_strings_join(places, ", ", 3) : NULL;
}

static void free_conflict(gpointer data)
{
    WgConflict *conflict = data;
    g_free(conflict->key);
    g_free(conflict->subject);
    g_free(conflict->ours);
    g_free(conflict->theirs);
    g_free(conflict);
}

WgMerge *wg_merge_new(const WgWorld *project, const WgReading *source, GHashTable *yielded,
                      GError **error)
{
    g_autoptr(WgMerge) result = g_new(WgMerge, 1);
    *result = (WgMerge){wg_record_copy(project), wg_strings_new(),
                        g_ptr_array_new_with_free_func(free_conflict)};
    g_autoptr(WgWorld) file = wg_record_copy(source->world);
    wg_edit_rebase(file, project->folder);

    g_autoptr(WgSynced) last =
        project->synced != NULL ? wg_record_ref(project->synced) : wg_record_new(&wg_synced_type);
    g_autoptr(GHashTable) renamed = find_renamed_maps(project, last, file);
    g_autoptr(WgSynced) base = rename_maps(last, renamed);
    g_autoptr(WgSynced) theirs = rename_maps(file->synced, renamed);
    g_autoptr(WgSynced) synced = wg_record_copy(file->synced);
    g_autoptr(GHashTable) disputed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *new_typos =
        project->synced != NULL ? note_new_typos(result, last, synced) : NULL;
    WgMerging self = {result, yielded, source->capacity, project,
                      base,   theirs,  disputed,         new_typos};
    /* Not only portals use up a file's ids: so do teleporters that are for arrival. */
    if (wg_selection_n_portals(source->numbered) > 0)
        result->world->next_portal_id = MAX(project->next_portal_id, file->next_portal_id);
    g_autofree gint64 *ids =
        identify_portals(&self, theirs->portals, source->numbered, project->synced != NULL);
    renumber(theirs, ids);
    renumber(synced, ids);

    merge_maps(&self);
    for (guint i = 0; i < theirs->portals->length; i++)
        merge_portal(&self, theirs->portals->records[i]);
    remove_portals(&self);
    remove_maps(&self);
    wg_edit_set_synced(result->world, synced);
    if (result->world->maps->length <= WG_MAX_MAPS &&
        result->world->portals->length <= WG_MAX_PORTALS &&
        result->world->next_portal_id <= WG_MAX_NUMERIC_ID + 1)
        return g_steal_pointer(&result);
    wg_fail(error, WG_ERROR_LIMIT,
            _("%s: together with the project, it passes the limit of %d maps or %d portals"),
            source->input.name, WG_MAX_MAPS, WG_MAX_PORTALS);
    return NULL;
}

void wg_merge_free(WgMerge *self)
{
    wg_record_unref(self->world);
    g_ptr_array_unref(self->changes);
    g_ptr_array_unref(self->conflicts);
    g_free(self);
}

gboolean wg_merge_fail(const WgMerge *self, const char *source_name, GError **error)
{
    g_autoptr(GPtrArray) lines = wg_strings_new();
    for (guint i = 0; i < self->conflicts->len; i++) {
        const WgConflict *conflict = self->conflicts->pdata[i];
        wg_warn(lines, _("%s: %s in the project, but %s in the source"), conflict->subject,
                conflict->ours, conflict->theirs);
    }
    g_autofree char *list = wg_strings_join(lines, "\n  ", MOST_LISTED);
    return wg_fail(
        error, WG_ERROR_CONFLICT,
        _("%s: both it and the project have changed these, so nothing was written:\n  %s"),
        source_name, list);
}
