/* Bringing in what colleagues have changed in the source. */
#include "app/window/window-private.h"

#include "app/window/merge-dialog.h"
#include "draw/arrange.h"

struct WgUpdating {
    WgWorld *world;
    WgReading source;
    GHashTable *yielded; /* NULL until the user has agreed */
    WgMerge *merge;
    gboolean writes_after;
};

void wg_updating_free(WgUpdating *self)
{
    g_clear_pointer(&self->world, wg_record_unref);
    g_clear_pointer(&self->yielded, g_hash_table_unref);
    g_clear_pointer(&self->merge, wg_merge_free);
    wg_reading_clear(&self->source);
    g_free(self);
}

/* The file is read once, so that what comes in is what the user was shown. */
static gboolean merge_work(gpointer data, WgProgress *progress, GError **error)
{
    WgUpdating *self = data;
    g_autofree char *path = wg_source_dup_path(self->world);
    if (self->source.world == NULL &&
        !wg_source_read(&self->source, self->world, path, NULL, error))
        return FALSE;
    g_clear_pointer(&self->merge, wg_merge_free);
    self->merge = wg_merge_new(self->world, &self->source, self->yielded, error);
    if (self->merge != NULL && self->yielded != NULL)
        wg_arrange_beside_neighbours(self->merge->world);
    return self->merge != NULL;
}

static gboolean holds_same_records(const WgSynced *past, const WgSynced *present)
{
    return past != NULL &&
           wg_field_equal(wg_record_type_find(&wg_synced_type, "maps"), past, present) &&
           wg_field_equal(wg_record_type_find(&wg_synced_type, "portals"), past, present);
}

/* Both sides have made the same change, as when rows were pasted into a workbook. Unless the
 * project notes that, its next change to them would seem to clash with the source's. It need not be
 * saved for this alone: it would find the same when it is next opened. */
void wg_window_note_agreement(WgWindow *self, const WgWorld *world, const WgMerge *merge)
{
    g_autoptr(WgWorld) present = wg_document_draft(self->document);
    if (merge == NULL || !wg_merge_is_empty(merge) || !wg_record_equal(present, world) ||
        holds_same_records(world->synced, merge->world->synced))
        return;
    gboolean is_modified = wg_document_is_modified(self->document);
    g_autofree char *path = g_strdup(wg_document_get_path(self->document));
    wg_document_set_synced(self->document, merge->world->synced);
    if (!is_modified)
        wg_document_set_saved(self->document, wg_document_get_world(self->document), path);
}

static void start(WgWindow *self, WgUpdating *updating);

static void agreed_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    WgWindow *self = WG_WINDOW(source);
    GHashTable *yielded = wg_merge_dialog_ask_finish(result);
    if (yielded == NULL)
        return;
    self->offered->yielded = yielded;
    start(self, g_steal_pointer(&self->offered));
}

static WgUpdating *take(WgUpdating *self)
{
    WgUpdating *taken = g_memdup2(self, sizeof *self);
    *self = (WgUpdating){0};
    return taken;
}

static void merge_done(gpointer owner, gpointer data, const GError *error)
{
    WgWindow *self = owner;
    WgUpdating *updating = data;
    if (error != NULL) {
        wg_dialog_tell(self, _("The Source Cannot Be Read"), error->message, NULL);
        return;
    }
    g_autofree char *name = g_filename_display_basename(updating->source.input.path);
    g_autoptr(WgWorld) present = wg_document_draft(self->document);
    if (!wg_record_equal(present, updating->world)) {
        start(self, take(updating));
        return;
    }
    if (updating->yielded == NULL && !wg_merge_is_empty(updating->merge)) {
        g_clear_pointer(&self->offered, wg_updating_free);
        self->offered = take(updating);
        wg_merge_dialog_ask_async(
            GTK_WINDOW(self), name, self->offered->merge,
            self->offered->writes_after ? _("Update, Then Write") : _("Update"), agreed_cb, NULL);
        return;
    }
    g_autofree char *description = g_strdup_printf(_("Updated from %s"), name);
    if (updating->yielded != NULL ||
        (!updating->writes_after && !wg_record_equal(present, updating->merge->world)))
        wg_document_commit(self->document, updating->merge->world, description);
    else if (!updating->writes_after)
        wg_document_tell(self->document, _("The project has all that %s holds"), name);
    wg_banners_hide(self->banners, "source");
    if (updating->writes_after)
        wg_window_write_source(self);
}

static void start(WgWindow *self, WgUpdating *updating)
{
    static const WgJobKind kind = {merge_work, merge_done, (GDestroyNotify)wg_updating_free};
    g_clear_pointer(&updating->world, wg_record_unref);
    updating->world = wg_document_draft(self->document);
    wg_job_cancel(&self->watching);
    wg_job_start(&self->updating, &kind, self, updating);
}

void wg_window_update_from_source(WgWindow *self, gboolean writes_after)
{
    WgUpdating *updating = g_new0(WgUpdating, 1);
    updating->writes_after = writes_after;
    wg_session_apply_typing(wg_panel_session(self->editor));
    start(self, updating);
}
