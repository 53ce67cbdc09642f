/* Noticing that another program has changed any of the files that were read. */
#include "session/project-file-private.h"

#include "draw/arrange.h"

typedef struct {
    WgWorld *world;
    char *project; /* these four may be NULL */
    char *source;
    WgFileSet *files;
    WgFileSet *source_files;

    gboolean is_gone;
    WgOpening *newer; /* if the project has changed */
    WgSync *sync;     /* if the source was read */
    GHashTable *grid_stamps;
    WgWatchList *watched;
} Check;

static gboolean has_changed(const WgFileSet *files, const char *path)
{
    if (files == NULL || !wg_file_set_has(files, path))
        return TRUE;
    g_autoptr(GPtrArray) changed = wg_file_set_find_changed(files);
    return changed->len > 0;
}

static gboolean read_changes(Check *check, WgProgress *progress, GError **error)
{
    const char *own = check->project != NULL ? check->project : check->source;
    check->is_gone = own != NULL && wg_file_kind(own) == WG_FILE_MISSING;
    if (check->is_gone)
        return TRUE;
    if (check->project != NULL && has_changed(check->files, check->project)) {
        check->newer = wg_opening_new(check->project);
        check->newer->options.format = g_strdup(wg_format_waygate.name);
        check->newer->previous = wg_record_ref(check->world);
        return wg_opening_run(check->newer, progress, error);
    }
    if (check->source == NULL || !has_changed(check->source_files, check->source))
        return TRUE;
    check->sync = wg_sync_new();
    /* A project is whole without its source, which may be on a drive that is not there. */
    if (check->project != NULL) {
        wg_sync_read(check->sync, check->world, NULL, NULL, NULL);
        return TRUE;
    }
    if (!wg_sync_read(check->sync, check->world, NULL, NULL, error))
        return FALSE;
    wg_arrange_beside_neighbours(check->sync->merge->world);
    return TRUE;
}

static void add_paths(GPtrArray *paths, const WgFileSet *files)
{
    if (files != NULL)
        g_ptr_array_extend_and_steal(paths, wg_file_set_list_paths(files));
}

static gboolean check_work(gpointer data, WgProgress *progress, GError **error)
{
    Check *check = data;
    g_autoptr(GPtrArray) paths = wg_project_list_attached_grids(check->world);
    for (guint i = 0; i < paths->len; i++)
        g_hash_table_insert(check->grid_stamps, g_strdup(paths->pdata[i]),
                            wg_file_stamp(paths->pdata[i]));
    gboolean is_read = read_changes(check, progress, error);
    if (check->source != NULL)
        g_ptr_array_add(paths, g_strdup(check->source));
    add_paths(paths, check->files);
    add_paths(paths, check->newer != NULL ? check->newer->files : NULL);
    add_paths(paths, check->sync != NULL ? check->sync->source.files : check->source_files);
    check->watched = wg_watch_list_new(paths);
    return is_read;
}

static void reload(WgProjectFile *self, const WgOpening *newer)
{
    wg_document_commit(self->document, newer->world, _("Reloaded the file, which changed on disk"));
    wg_project_file_report_reading(self, newer);
    wg_project_file_check_source_soon(self);
    wg_project_file_set_saved(self, wg_document_get_world(self->document), newer->project,
                              newer->files);
}

void wg_project_file_reload(WgProjectFile *self)
{
    g_autoptr(WgOpening) newer = g_steal_pointer(&self->newer);
    if (newer == NULL)
        return;
    reload(self, newer);
    wg_document_tell(self->document, _("Reloaded. Undo brings your changes back."));
}

void wg_project_file_keep_mine(WgProjectFile *self)
{
    if (self->newer != NULL)
        wg_project_file_set_saved(self, self->newer->world, self->newer->project,
                                  self->newer->files);
}

static gboolean holds_same_records(const WgSynced *past, const WgSynced *present)
{
    return past != NULL &&
           wg_field_equal(wg_record_type_find(&wg_synced_type, "maps"), past, present) &&
           wg_field_equal(wg_record_type_find(&wg_synced_type, "portals"), past, present);
}

/* Both sides have made the same change, as when a row was typed into both. Unless the
 * project notes that, its next change to them would seem to clash with the source's. It need not be
 * saved for this alone: it would find the same when it is next opened. */
static void note_agreement(WgProjectFile *self, const Check *check)
{
    gboolean is_modified = wg_document_is_modified(self->document);
    wg_document_set_synced(self->document, check->sync->merge->world);
    if (!is_modified)
        wg_document_set_saved(self->document, wg_document_get_world(self->document),
                              check->project);
}

static void report_source(WgProjectFile *self, const Check *check)
{
    const WgMerge *merge = check->sync->merge;
    g_autoptr(WgWorld) present = wg_document_draft(self->document);
    gboolean is_current = wg_record_equal(present, check->world);
    g_clear_pointer(&self->source_files, wg_file_set_unref);
    self->source_files = wg_file_set_ref(check->sync->source.files);
    wg_text_set(&self->source_note, NULL);
    if (merge == NULL)
        return;
    if (wg_merge_is_empty(merge)) {
        if (holds_same_records(check->world->synced, merge->world->synced))
            return;
        if (is_current)
            note_agreement(self, check);
        else
            wg_project_file_check_source_soon(self);
        return;
    }
    if (check->project == NULL && merge->conflicts->len == 0 && is_current &&
        !wg_document_is_modified(self->document)) {
        wg_document_commit(self->document, merge->world,
                           _("Reloaded the file, which changed on disk"));
        wg_document_set_saved(self->document, wg_document_get_world(self->document), NULL);
        wg_project_file_report_doubts(self, check->sync->source.doubts);
        return;
    }
    guint n_changes = merge->changes->len + merge->conflicts->len;
    g_autofree char *name = g_filename_display_basename(check->source);
    self->source_note =
        g_strdup_printf(ngettext("%s has %u change that this project has not seen.",
                                 "%s has %u changes that this project has not seen.", n_changes),
                        name, n_changes);
}

static void report_files(WgProjectFile *self, Check *check, const GError *error)
{
    g_autofree char *own = wg_project_file_dup_own_path(self);
    g_autofree char *name = own != NULL ? g_filename_display_basename(own) : NULL;
    g_clear_pointer(&self->newer, wg_opening_free);
    g_clear_pointer(&self->changed_note, g_free);
    g_clear_pointer(&self->lost_note, g_free);
    self->is_only_copy = check->is_gone || error != NULL;
    if (check->is_gone) {
        self->lost_note =
            g_strdup_printf(_("%s has been moved or deleted. What you see is still here."), name);
    } else if (error != NULL) {
        self->lost_note = g_strdup_printf(_("The file changed on disk and cannot be read now: %s"),
                                          error->message);
    } else if (check->sync != NULL) {
        report_source(self, check);
    } else if (check->newer != NULL && wg_document_is_modified(self->document)) {
        self->newer = g_steal_pointer(&check->newer);
        self->changed_note =
            g_strdup_printf(_("%s has changed on disk, and you have unsaved changes."), name);
    } else if (check->newer != NULL) {
        reload(self, check->newer);
    }
}

static gboolean has_other_stamp(gpointer path, gpointer stamp, gpointer stamps)
{
    const char *other = g_hash_table_lookup(stamps, path);
    return other != NULL && !g_str_equal(other, stamp);
}

static void check_done(gpointer owner, gpointer data, const GError *error)
{
    WgProjectFile *self = owner;
    Check *check = data;
    g_autoptr(GHashTable) before = self->grid_stamps;
    self->grid_stamps = g_hash_table_ref(check->grid_stamps);
    wg_folder_watch_take_list(self->watch, g_steal_pointer(&check->watched));
    report_files(self, check, error);
    /* A Tiled map or an engine's is its own grid, so writing to the source changes a grid's file.
     */
    gboolean follows_exchange = check->source != NULL && check->source_files == NULL;
    if (before != NULL && g_hash_table_find(before, has_other_stamp, self->grid_stamps) != NULL)
        wg_document_renew_grids(self->document, !follows_exchange);
    wg_observable_changed(self);
}

static void free_check(gpointer data)
{
    Check *check = data;
    wg_record_unref(check->world);
    g_free(check->project);
    g_free(check->source);
    g_clear_pointer(&check->files, wg_file_set_unref);
    g_clear_pointer(&check->source_files, wg_file_set_unref);
    g_clear_pointer(&check->newer, wg_opening_free);
    g_clear_pointer(&check->sync, wg_sync_free);
    g_hash_table_unref(check->grid_stamps);
    g_clear_pointer(&check->watched, wg_watch_list_free);
    g_free(check);
}

/* A check must not overlap a write. It gives way instead of standing in the queue, where saving and
 * closing would have to wait for it. */
static void settled_cb(gpointer data)
{
    static const WgJobKind kind = {.work = check_work, .done = check_done, .free_data = free_check};
    WgProjectFile *self = data;
    if (wg_write_queue_is_busy(self->writes)) {
        wg_project_file_check_soon(self);
        return;
    }
    Check *check = g_new(Check, 1);
    *check = (Check){
        .world = wg_document_draft(self->document),
        .project = g_strdup(wg_document_get_path(self->document)),
        .source = wg_source_dup_path(wg_document_get_world(self->document)),
        .grid_stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    if (self->files != NULL)
        check->files = wg_file_set_ref(self->files);
    if (self->source_files != NULL && !self->is_only_copy)
        check->source_files = wg_file_set_ref(self->source_files);
    wg_job_start(&self->checking, &kind, self, check);
}

static void writes_changed_cb(WgProjectFile *self)
{
    if (self->checking != NULL && wg_write_queue_is_busy(self->writes))
        wg_project_file_check_soon(self);
}

/* An edit can attach a grid, which is then to be watched. */
static void document_changed_cb(WgProjectFile *self)
{
    const WgList *maps = wg_document_get_world(self->document)->maps;
    guint hash = 0;
    for (guint i = 0; i < maps->length; i++) {
        const WgMap *map = maps->records[i];
        if (map->grid != NULL && map->painted == NULL)
            hash = hash * 31 + g_str_hash(map->grid);
    }
    if (hash != self->grids_hash)
        wg_project_file_check_soon(self);
    self->grids_hash = hash;
}

void wg_project_file_watch(WgProjectFile *self)
{
    self->watch = wg_folder_watch_new(settled_cb, self);
    wg_observe(self->writes, "changed", G_CALLBACK(writes_changed_cb), self);
    wg_observe(self->document, "changed", G_CALLBACK(document_changed_cb), self);
    document_changed_cb(self);
    wg_project_file_check_soon(self);
}
