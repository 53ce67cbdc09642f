/* Updating from the source, and writing to it or to a new file. What needs no answer from the user
 * is done in one turn of the queue, so that no other write comes between reading and writing. */
#include "session/project-file-private.h"

#include "draw/arrange.h"

#define MOST_NAMES 3
#define MOST_WARNINGS 4 /* in a toast */

typedef struct {
    WgSyncState state;
    char *path; /* these three are for a new file */
    const WgFormat *format;
    GPtrArray *warnings;
    GPtrArray *written; /* the source's files that have been changed */

    WgReadOptions *options; /* NULL to read as the project says */
    WgOpening *import;      /* for replacing one */

    WgWorld *seen; /* the document's own, which the state is about */
    WgWorld *draft;
    char *agreed; /* the merge that the user said yes to, which a reload need not ask again */
    GHashTable *yielded;
} Exchange;

static void clear_exchange(gpointer data)
{
    Exchange *exchange = data;
    g_clear_pointer(&exchange->state.sync, wg_sync_free);
    g_free(exchange->state.news);
    g_free(exchange->path);
    g_clear_pointer(&exchange->warnings, g_ptr_array_unref);
    g_clear_pointer(&exchange->written, g_ptr_array_unref);
    if (exchange->options != NULL)
        wg_read_options_clear(exchange->options);
    g_free(exchange->options);
    g_clear_pointer(&exchange->import, wg_opening_free);
    g_clear_pointer(&exchange->seen, wg_record_unref);
    g_clear_pointer(&exchange->draft, wg_record_unref);
    g_free(exchange->agreed);
    g_clear_pointer(&exchange->yielded, g_hash_table_unref);
}

static void release_exchange(gpointer exchange)
{
    g_rc_box_release_full(exchange, clear_exchange);
}

/* The project's settings would otherwise fill in what the new options leave to be guessed. */
static void forget_settings(WgWorld *draft)
{
    g_autoptr(WgSource) before = draft->source;
    draft->source = wg_record_new(&wg_source_type);
    wg_text_set(&draft->source->path, before->path);
    if (before->record.unknown != NULL)
        draft->source->record.unknown = wg_json_ref(before->record.unknown);
}

static void prepare_other_options(Exchange *exchange, WgDocument *document)
{
    g_autofree char *source = wg_source_dup_path(exchange->draft);
    g_clear_pointer(&exchange->import, wg_opening_free);
    if (source == NULL)
        return;
    forget_settings(exchange->draft);
    if (wg_document_get_path(document) != NULL || wg_document_is_modified(document))
        return;
    exchange->import = wg_opening_new(source);
    exchange->import->options = wg_read_options_copy(exchange->options);
    exchange->import->is_confirmed = TRUE;
}

static void prepare(gpointer owner, gpointer data)
{
    WgDocument *document = WG_PROJECT_FILE(owner)->document;
    Exchange *exchange = data;
    if (exchange->seen == wg_document_get_world(document))
        return;
    g_clear_pointer(&exchange->seen, wg_record_unref);
    g_clear_pointer(&exchange->draft, wg_record_unref);
    exchange->seen = wg_record_ref(wg_document_get_world(document));
    exchange->draft = wg_document_draft(document);
    exchange->state.stage = WG_SYNC_UNREAD;
    if (exchange->options != NULL)
        prepare_other_options(exchange, document);
}

static gboolean write_planned(Exchange *exchange, GError **error)
{
    WgSyncState *state = &exchange->state;
    gboolean is_written = wg_sync_write(state->sync, error);
    state->stage = is_written ? WG_SYNC_WRITTEN : WG_SYNC_UNWRITTEN;
    if (is_written && state->sync->update->changes_files)
        exchange->written = wg_file_set_find_changed(state->sync->source.files);
    return is_written;
}

static gboolean plan_and_write(Exchange *exchange, GError **error)
{
    WgSyncState *state = &exchange->state;
    state->stage = WG_SYNC_UNWRITTEN;
    if (!wg_sync_plan(state->sync, error))
        return FALSE;
    if (state->sync->update->removals->len == 0)
        return write_planned(exchange, error);
    state->stage = WG_SYNC_ASKS_REMOVALS;
    return TRUE;
}

static gboolean merge_as_agreed(Exchange *exchange, GError **error)
{
    WgSyncState *state = &exchange->state;
    state->stage = WG_SYNC_UNREAD;
    if (!wg_sync_merge(state->sync, exchange->draft, exchange->yielded, error))
        return FALSE;
    wg_arrange_beside_neighbours(state->sync->merge->world);
    state->stage = WG_SYNC_UPDATED;
    return TRUE;
}

static char *spell_merge(const WgMerge *merge)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < merge->changes->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)merge->changes->pdata[i]);
    for (guint i = 0; i < merge->conflicts->len; i++) {
        const WgConflict *conflict = merge->conflicts->pdata[i];
        g_string_append_printf(text, "%s\n%s\n%s\n", conflict->key, conflict->ours,
                               conflict->theirs);
    }
    return g_string_free(text, FALSE);
}

static gboolean read_source(Exchange *exchange, GError **error)
{
    WgSyncState *state = &exchange->state;
    g_autofree char *source = wg_source_dup_path(exchange->draft);
    g_clear_pointer(&state->sync, wg_sync_free);
    state->sync = wg_sync_new();
    /* A reload can have taken it away while this waited for its turn. */
    if (source == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("The project no longer has a source"));
    if (!wg_sync_read(state->sync, exchange->draft, NULL, exchange->options, error))
        return FALSE;
    g_autofree char *question = spell_merge(state->sync->merge);
    if (g_strcmp0(question, exchange->agreed) == 0)
        return merge_as_agreed(exchange, error);
    if (!wg_merge_is_empty(state->sync->merge))
        state->stage = WG_SYNC_ASKS_MERGE;
    else if (!state->writes)
        state->stage = WG_SYNC_UPDATED;
    else
        return plan_and_write(exchange, error);
    return TRUE;
}

static gboolean exchange_work(gpointer data, WgProgress *progress, GError **error)
{
    Exchange *exchange = data;
    WgSyncState *state = &exchange->state;
    if (exchange->import != NULL)
        return wg_opening_run(exchange->import, progress, error);
    if (state->stage == WG_SYNC_ASKS_MERGE)
        return merge_as_agreed(exchange, error);
    if (state->stage == WG_SYNC_ASKS_REMOVALS)
        return write_planned(exchange, error);
    if (exchange->path == NULL || wg_sync_is_source(exchange->draft, exchange->path))
        return read_source(exchange, error);
    gboolean is_written = wg_sync_write_new(exchange->draft, exchange->path, exchange->format, NULL,
                                            exchange->warnings, error);
    state->stage = is_written ? WG_SYNC_WRITTEN_NEW : WG_SYNC_UNWRITTEN;
    return is_written;
}

static char *list_names(const GPtrArray *paths)
{
    g_autoptr(GPtrArray) names = wg_strings_new();
    for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add(names, g_filename_display_basename(paths->pdata[i]));
    return wg_strings_join(names, C_("between names", ", "), MOST_NAMES);
}

/* `names` is NULL if the source needed no change. */
static void tell_written(WgProjectFile *self, WgSyncState *state, const char *names,
                         const GPtrArray *warnings)
{
    g_autofree char *notes = wg_strings_join(warnings, " ", MOST_WARNINGS);
    state->news =
        names != NULL
            ? g_strdup_printf(_("Wrote %s. %s"), names, notes)
            : g_strdup_printf(_("The source is up to date; nothing in it has changed. %s"), notes);
    wg_document_tell(self->document, "%s", g_strchomp(state->news));
}

static void note_in_step(WgProjectFile *self)
{
    wg_project_file_check_source_soon(self);
    g_object_set(self, "source-note", NULL, NULL);
}

static void replace_import(WgProjectFile *self, WgOpening *import)
{
    g_autofree char *name = g_filename_display_basename(import->path);
    g_autofree char *description = g_strdup_printf(_("Updated from %s"), name);
    import->world->model = wg_document_get_world(self->document)->model;
    wg_document_commit(self->document, import->world, description);
    wg_document_set_saved(self->document, wg_document_get_world(self->document), NULL);
    wg_project_file_report_reading(self, import);
    note_in_step(self);
}

static void bring_in(WgProjectFile *self, const Exchange *exchange)
{
    const WgSync *sync = exchange->state.sync;
    if (exchange->options != NULL) {
        wg_source_link(sync->merge->world, &sync->source);
        wg_text_set(&self->reading_note, NULL);
    }
    wg_project_file_report_doubts(self, sync->source.doubts);
    g_autofree char *name = g_filename_display_basename(sync->source.input.path);
    g_autofree char *description = g_strdup_printf(_("Updated from %s"), name);
    if (!wg_document_commit(self->document, sync->merge->world, description))
        wg_document_tell(self->document, _("The project has all that %s holds"), name);
    note_in_step(self);
}

/* Returns whether it needs another turn. */
static gboolean apply(WgProjectFile *self, Exchange *exchange)
{
    WgSyncState *state = &exchange->state;
    if (state->stage == WG_SYNC_WRITTEN_NEW) {
        g_autofree char *name = g_filename_display_basename(exchange->path);
        tell_written(self, state, name, exchange->warnings);
        return FALSE;
    }
    if (state->stage == WG_SYNC_WRITTEN) {
        const WgSourceUpdate *update = state->sync->update;
        wg_document_set_synced(self->document, update->project);
        note_in_step(self);
        g_autofree char *names = update->changes_files ? list_names(exchange->written) : NULL;
        tell_written(self, state, names, update->warnings);
        return FALSE;
    }
    if (exchange->seen != wg_document_get_world(self->document))
        return TRUE;
    if (exchange->import != NULL) {
        state->stage = WG_SYNC_REPLACED;
        replace_import(self, exchange->import);
    }
    if (state->stage != WG_SYNC_UPDATED)
        return FALSE;
    bring_in(self, exchange);
    g_clear_pointer(&exchange->agreed, g_free);
    g_clear_pointer(&exchange->seen, wg_record_unref);
    return state->writes;
}

static const WgJobKind EXCHANGE = {
    .prepare = prepare, .work = exchange_work, .free_data = release_exchange};

static void turn_cb(GObject *object, GAsyncResult *result, gpointer data)
{
    WgProjectFile *self = WG_PROJECT_FILE(object);
    g_autoptr(GTask) task = data;
    Exchange *exchange = g_task_get_task_data(task);
    GError *error = NULL;
    if (!wg_write_queue_run_finish(result, &error)) {
        if (exchange->options == NULL && exchange->state.stage == WG_SYNC_UNREAD &&
            exchange->state.sync != NULL && exchange->state.sync->source.doubts != NULL)
            wg_project_file_report_doubts(self, exchange->state.sync->source.doubts);
        wg_project_file_check_source_soon(self);
        g_task_return_error(task, error);
    } else if (apply(self, exchange)) {
        wg_write_queue_run_async(self->writes, &EXCHANGE, self, g_rc_box_acquire(exchange), turn_cb,
                                 g_steal_pointer(&task));
    } else {
        g_task_return_boolean(task, TRUE);
    }
}

/* Takes `exchange`. */
static void run(WgProjectFile *self, Exchange *exchange, GAsyncReadyCallback callback,
                gpointer data)
{
    GTask *task = g_task_new(self, NULL, callback, data);
    g_task_set_task_data(task, exchange, release_exchange);
    wg_write_queue_run_async(self->writes, &EXCHANGE, self, g_rc_box_acquire(exchange), turn_cb,
                             task);
}

void wg_project_file_update_async(WgProjectFile *self, GAsyncReadyCallback callback, gpointer data)
{
    run(self, g_rc_box_new0(Exchange), callback, data);
}

void wg_project_file_read_again_async(WgProjectFile *self, const WgReadOptions *options,
                                      GAsyncReadyCallback callback, gpointer data)
{
    Exchange *exchange = g_rc_box_new0(Exchange);
    exchange->options = g_new(WgReadOptions, 1);
    *exchange->options = wg_read_options_copy(options);
    run(self, exchange, callback, data);
}

void wg_project_file_write_new_async(WgProjectFile *self, const char *path, const WgFormat *format,
                                     GAsyncReadyCallback callback, gpointer data)
{
    Exchange *exchange = g_rc_box_new(Exchange);
    *exchange = (Exchange){.state.writes = TRUE,
                           .path = g_strdup(path),
                           .format = format,
                           .warnings = wg_strings_new()};
    run(self, exchange, callback, data);
}

void wg_project_file_write_source_async(WgProjectFile *self, GAsyncReadyCallback callback,
                                        gpointer data)
{
    wg_project_file_write_new_async(self, NULL, NULL, callback, data);
}

void wg_project_file_consent_async(WgProjectFile *self, GAsyncResult *asked, GHashTable *yielded,
                                   GAsyncReadyCallback callback, gpointer data)
{
    Exchange *exchange = g_task_get_task_data(G_TASK(asked));
    g_clear_pointer(&exchange->yielded, g_hash_table_unref);
    exchange->yielded = yielded != NULL ? g_hash_table_ref(yielded) : NULL;
    g_clear_pointer(&exchange->agreed, g_free);
    if (exchange->state.stage == WG_SYNC_ASKS_MERGE)
        exchange->agreed = spell_merge(exchange->state.sync->merge);
    run(self, g_rc_box_acquire(exchange), callback, data);
}

const WgSyncState *wg_project_file_sync_finish(GAsyncResult *result, GError **error)
{
    g_task_propagate_boolean(G_TASK(result), error);
    return &((const Exchange *)g_task_get_task_data(G_TASK(result)))->state;
}

const char *wg_sync_state_name_failure(const WgSyncState *self, const GError *error)
{
    if (g_error_matches(error, WG_ERROR, WG_ERROR_PARTIAL))
        return _("Only Some Files Were Written");
    return self->stage == WG_SYNC_UNREAD ? _("The Source Cannot Be Read")
                                         : _("Nothing Was Written");
}
