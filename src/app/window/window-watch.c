/* Noticing that another program has changed the document's files. */
#include "app/window/window-private.h"

#include "base/file.h"
#include "base/path.h"
#include "draw/arrange.h"

/* Programs write in bursts, and a half-written file is not worth reading. */
#define SETTLE_MILLISECONDS 250

static void reload(WgWindow *self, WgOpening *newer)
{
    wg_text_set(&self->stamp, newer->stamp);
    wg_document_commit(self->document, newer->world, _("Reloaded the file, which changed on disk"));
    wg_document_set_saved(self->document, wg_document_get_world(self->document), newer->project);
    wg_banners_hide(self->banners, "disk");
    wg_window_report_reading(self, newer);
    wg_window_check_files(self);
}

typedef struct {
    WgOpening *opening; /* of the project's file, if there is one */
    WgWorld *world;
    char *known_stamp;
    gboolean has_changed;
    gboolean is_gone;
    WgMerge *merge; /* with the source */
} Check;

static gboolean check_work(gpointer data, WgProgress *progress, GError **error)
{
    Check *check = data;
    WgOpening *opening = check->opening;
    g_autofree char *source = wg_source_dup_path(check->world);
    g_autofree char *stamp = wg_file_stamp(opening != NULL ? opening->path : source);
    check->is_gone = *stamp == '\0';
    check->has_changed = opening != NULL && g_strcmp0(stamp, check->known_stamp) != 0;
    if (check->is_gone || check->has_changed)
        return check->is_gone || wg_opening_run(opening, progress, error);
    /* A project is whole without its source, which may be on a drive that is not there. */
    check->merge =
        source != NULL ? wg_source_merge(check->world, opening == NULL ? error : NULL) : NULL;
    if (check->merge != NULL && opening == NULL)
        wg_arrange_beside_neighbours(check->merge->world);
    return check->merge != NULL || opening != NULL;
}

static void report_source(WgWindow *self, const Check *check)
{
    const WgMerge *merge = check->merge;
    wg_banners_hide(self->banners, "source");
    wg_window_note_agreement(self, check->world, merge);
    if (merge == NULL || wg_merge_is_empty(merge))
        return;
    g_autoptr(WgWorld) present = wg_document_draft(self->document);
    if (check->opening == NULL && merge->conflicts->len == 0 &&
        !wg_document_is_modified(self->document) && wg_record_equal(present, check->world)) {
        wg_document_commit(self->document, merge->world,
                           _("Reloaded the file, which changed on disk"));
        wg_document_set_saved(self->document, wg_document_get_world(self->document), NULL);
        return;
    }
    guint n_changes = merge->changes->len + merge->conflicts->len;
    g_autofree char *name = g_path_get_basename(check->world->source->path);
    g_autofree char *text =
        g_strdup_printf(ngettext("%s has %u change that this project has not seen.",
                                 "%s has %u changes that this project has not seen.", n_changes),
                        name, n_changes);
    wg_banners_show(self->banners, "source", text, _("Review and Update…"),
                    "win.update-from-source", _("Later"), NULL, NULL);
}

static void check_done(gpointer owner, gpointer data, const GError *error)
{
    WgWindow *self = owner;
    Check *check = data;
    g_autofree char *own = wg_window_dup_own_file(self);
    g_autofree char *name = g_filename_display_basename(own);
    g_autofree char *text = NULL;
    self->is_only_copy = error != NULL || check->is_gone;
    if (self->is_only_copy) {
        text = check->is_gone
                   ? g_strdup_printf(_("%s has been moved or deleted. What you see is still here."),
                                     name)
                   : g_strdup_printf(_("The file changed on disk and cannot be read now: %s"),
                                     error->message);
        wg_banners_show(self->banners, "disk", text, _("Dismiss"), NULL, NULL);
    } else if (!check->has_changed) {
        wg_banners_hide(self->banners, "disk");
        report_source(self, check);
    } else if (!wg_document_is_modified(self->document)) {
        reload(self, check->opening);
    } else {
        text = g_strdup_printf(_("%s has changed on disk, and you have unsaved changes."), name);
        g_clear_pointer(&self->newer, wg_opening_free);
        self->newer = g_steal_pointer(&check->opening);
        wg_banners_show(self->banners, "disk", text, _("Reload"), "win.reload", _("Keep Mine"),
                        "win.keep-mine", NULL);
    }
}

static void free_check(gpointer data)
{
    Check *check = data;
    g_clear_pointer(&check->opening, wg_opening_free);
    g_clear_pointer(&check->merge, wg_merge_free);
    wg_record_unref(check->world);
    g_free(check->known_stamp);
    g_free(check);
}

static void settled_cb(gpointer data)
{
    static const WgJobKind kind = {check_work, check_done, free_check};
    WgWindow *self = data;
    const char *project = wg_document_get_path(self->document);
    self->watch_timer = 0;
    if (self->writing != NULL || self->updating != NULL) {
        wg_window_check_files(self);
        return;
    }
    Check *check = g_new0(Check, 1);
    check->world = wg_document_draft(self->document);
    check->known_stamp = g_strdup(self->stamp);
    if (project != NULL) {
        check->opening = wg_opening_new(project);
        check->opening->previous = wg_record_ref(check->world);
    }
    wg_job_start(&self->watching, &kind, self, check);
}

void wg_window_check_files(WgWindow *self)
{
    g_autofree char *path = wg_window_dup_own_file(self);
    g_clear_handle_id(&self->watch_timer, g_source_remove);
    if (path != NULL)
        self->watch_timer = g_timeout_add_once(SETTLE_MILLISECONDS, settled_cb, self);
}

void wg_window_stop_watching(WgWindow *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(self->monitors); i++) {
        if (self->monitors[i] != NULL)
            g_signal_handlers_disconnect_by_data(self->monitors[i], self);
        g_clear_object(&self->monitors[i]);
    }
    g_clear_handle_id(&self->watch_timer, g_source_remove);
    g_clear_pointer(&self->newer, wg_opening_free);
    wg_job_cancel(&self->watching);
    wg_banners_hide(self->banners, "disk");
}

void wg_window_watch_files(WgWindow *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    g_autofree char *source = wg_source_dup_path(world);
    g_autofree char *maps = source != NULL && world->source->maps != NULL
                                ? wg_world_resolve_path(world, world->source->maps)
                                : NULL;
    const char *paths[] = {wg_document_get_path(self->document), source, maps};
    wg_window_stop_watching(self);
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *target = paths[i] != NULL ? wg_path_follow_links(paths[i]) : NULL;
        g_autoptr(GFile) file = target != NULL ? g_file_new_for_path(target) : NULL;
        self->monitors[i] =
            file != NULL ? g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
        if (self->monitors[i] != NULL)
            g_signal_connect_swapped(self->monitors[i], "changed",
                                     G_CALLBACK(wg_window_check_files), self);
    }
    wg_window_check_files(self);
}

static void reload_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    WgWindow *self = data;
    g_autoptr(WgOpening) newer = g_steal_pointer(&self->newer);
    if (newer == NULL)
        return;
    reload(self, newer);
    wg_document_tell(self->document, _("Reloaded. Undo brings your changes back."));
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

/* The user has seen the change, so the next save may replace it without asking again. */
static void keep_mine_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    WgWindow *self = data;
    g_autoptr(WgOpening) newer = g_steal_pointer(&self->newer);
    if (newer == NULL)
        return;
    wg_text_set(&self->stamp, newer->stamp);
    wg_document_set_saved(self->document, newer->world, newer->project);
    wg_banners_hide(self->banners, "disk");
    gtk_widget_grab_focus(GTK_WIDGET(self->editor));
}

void wg_window_add_watch_actions(WgWindow *self)
{
    static const GActionEntry entries[] = {{"reload", reload_cb}, {"keep-mine", keep_mine_cb}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
