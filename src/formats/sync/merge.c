#include "formats/sync/merge-private.h"

#include "base/limits.h"
#include "formats/core/renaming.h"
#include "formats/core/unread.h"
#include "formats/sync/identify.h"
#include "formats/sync/prepare.h"
#include "world/edit.h"

#define MOST_LISTED 50

/* Then the map is not one that the file has under one id or the other. */
static gboolean has_both_or_neither(gpointer id, gpointer new_id, gpointer file)
{
    return (wg_world_map(file, id) == NULL) == (wg_world_map(file, new_id) == NULL);
}

static WgSynced *rename_maps(const WgSynced *records, GHashTable *renamed)
{
    WgSynced *copy = records != NULL ? wg_record_copy(records) : wg_record_new(&wg_synced_type);
    wg_rename_maps_in(&copy->maps, renamed);
    wg_rename_maps_in(&copy->portals, renamed);
    return copy;
}

/* Gives the two drafts the same id for the same portal. Returns the project's numbering. */
static GHashTable *line_up(WgWorld *ours, WgWorld *file, const WgReading *source,
                           GHashTable *renamed)
{
    g_autoptr(WgSynced) base = rename_maps(ours->synced, renamed);
    g_autoptr(WgSynced) theirs = rename_maps(file->synced, renamed);
    g_autoptr(GHashTable) of_file = wg_numbering_new();
    GHashTable *of_project = wg_numbering_new();
    if (wg_reading_uses_ids(source))
        ours->next_portal_id = MAX(ours->next_portal_id, file->next_portal_id);
    wg_identify_portals(&(WgIdentifying){source, ours, renamed, base->portals, theirs->portals},
                        of_project, of_file, &ours->next_portal_id);
    wg_renumber_portals(ours, of_project);
    wg_renumber_portals(file, of_file);
    return of_project;
}

/* A portal that the source does not have is called by the id that it had in the project. */
static GHashTable *find_shown_ids(GHashTable *numbering, const WgWorld *file)
{
    GHashTable *shown = wg_numbering_new();
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, numbering);
    for (gpointer id = NULL, new_id = NULL; g_hash_table_iter_next(&iter, &id, &new_id);)
        if (wg_world_portal(file, *(gint64 *)new_id) == NULL)
            wg_numbering_set(shown, *(gint64 *)new_id, *(gint64 *)id);
    return shown;
}

static void note_new_ids(const WgMerging *self, const WgWorld *project, GHashTable *numbering,
                         const WgSelection *numbered)
{
    WgMerging plain = {.result = self->result};
    for (guint i = 0; i < project->portals->length; i++) {
        const WgPortal *portal = project->portals->records[i];
        gint64 id = wg_numbering_get(numbering, portal->id);
        if (id == portal->id || wg_world_portal(self->result->world, id) == NULL)
            continue;
        g_autofree char *name = wg_merging_describe(&plain, portal);
        wg_warn(self->notes,
                wg_selection_has_portal(numbered, id)
                    ? _("%s is now number %s, as it is in the source")
                    : _("%s is now number %s, because the source has given its id to another"),
                name, wg_integer_format(id).text);
    }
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

WgMerge *wg_merge_begin(const WgWorld *ours)
{
    WgMerge *self = g_new(WgMerge, 1);
    *self = (WgMerge){wg_record_copy(ours), wg_strings_new(),
                      g_ptr_array_new_with_free_func(free_conflict)};
    return self;
}

gboolean wg_merge_is_within_limits(const WgMerge *self)
{
    return self->world->maps->length <= WG_MAX_MAPS &&
           self->world->portals->length <= WG_MAX_PORTALS &&
           self->world->next_portal_id <= WG_MAX_NUMERIC_ID + 1;
}

WgMerge *wg_merge_new(const WgWorld *project, const WgReading *source, GHashTable *yielded,
                      GError **error)
{
    g_autoptr(WgWorld) ours = wg_record_copy(project);
    g_autoptr(WgWorld) file = wg_record_copy(source->world);
    wg_edit_rebase(file, project->folder);
    g_autoptr(WgSynced) last =
        project->synced != NULL ? wg_record_ref(project->synced) : wg_record_new(&wg_synced_type);
    g_autoptr(GHashTable) renamed = wg_find_renamed_maps(last, project);
    g_hash_table_foreach_remove(renamed, has_both_or_neither, file);
    gboolean has_file_per_map = source->capacity != NULL && source->capacity->has_file_per_map;
    if (has_file_per_map)
        wg_part_moved_portals(ours, renamed);
    g_autoptr(GHashTable) numbering = line_up(ours, file, source, renamed);
    guint n_learned = has_file_per_map ? wg_learn_shapes(ours, file->synced) : 0;

    g_autoptr(WgMerge) result = wg_merge_begin(ours);
    if (n_learned > 0)
        wg_warn(result->changes,
                ngettext("%u door or map takes its area or position from the source",
                         "%u doors and maps take their areas and positions from the source",
                         n_learned),
                n_learned);
    g_autoptr(WgSynced) base = rename_maps(ours->synced, renamed);
    g_autoptr(WgSynced) theirs = rename_maps(file->synced, renamed);
    g_autoptr(GHashTable) shown_ids = find_shown_ids(numbering, file);
    g_autoptr(GHashTable) disputed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *new_typos =
        project->synced != NULL ? note_new_typos(result, last, file->synced) : NULL;
    WgMerging self = {.result = result,
                      .yielded = yielded,
                      .disputed = disputed,
                      .notes = result->changes,
                      .ours = ours,
                      .base = base,
                      .theirs = theirs,
                      .shown_ids = shown_ids,
                      .is_source = TRUE,
                      .capacity = source->capacity,
                      .new_typos = new_typos};
    wg_merging_merge_records(&self);
    note_new_ids(&self, project, numbering, source->numbered);
    wg_edit_set_synced(result->world, file->synced);
    if (wg_merge_is_within_limits(result))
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
