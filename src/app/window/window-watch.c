/* Noticing that another program has changed the document's files. */
#include "app/window/window-private.h"

#include "base/file.h"
#include "base/path.h"

/* Programs write in bursts, and a half-written file is not worth reading. */
#define SETTLE_MILLISECONDS 250

void wg_window_report_source(WgWindow *self, gboolean has_changed)
{
    g_autofree char *source = wg_source_dup_path(wg_document_get_world(self->document));
    if (!has_changed || source == NULL) {
        wg_banners_hide(self->banners, "source");
        return;
    }
    g_autofree char *name = g_filename_display_basename(source);
    g_autofree char *text = g_strdup_printf(
        _("%s has changes that this project has not seen, so the project cannot write to it."),
        name);
    wg_banners_show(self->banners, "source", text, _("Open It as a New Project"), "win.open-source",
                    _("Dismiss"), NULL, NULL);
}

static void reload(WgWindow *self, WgOpening *newer)
{
    wg_text_set(&self->stamp, newer->stamp);
    wg_document_commit(self->document, newer->world, _("Reloaded the file, which changed on disk"));
    wg_document_set_saved(self->document, wg_document_get_world(self->document), newer->project);
    wg_banners_hide(self->banners, "disk");
    wg_window_report_reading(self, newer);
}

typedef struct {
    WgOpening *opening;
    char *known_stamp;
    gboolean has_changed;
    gboolean is_gone;
    gboolean checks_source;
} Check;

static gboolean check_work(gpointer data, WgProgress *progress, GError **error)
{
    Check *check = data;
    WgOpening *opening = check->opening;
    g_autofree char *stamp = wg_file_stamp(opening->path);
    check->is_gone = *stamp == '\0';
    check->has_changed = g_strcmp0(stamp, check->known_stamp) != 0;
    if (check->has_changed && !check->is_gone)
        return wg_opening_run(opening, progress, error);
    opening->source_has_changed = check->checks_source && wg_source_has_changed(opening->previous);
    return TRUE;
}

static void check_done(gpointer owner, gpointer data, const GError *error)
{
    WgWindow *self = owner;
    Check *check = data;
    g_autofree char *name = g_filename_display_basename(check->opening->path);
    g_autofree char *text = NULL;
    if (!check->has_changed) {
        wg_banners_hide(self->banners, "disk");
        if (check->checks_source)
            wg_window_report_source(self, check->opening->source_has_changed);
    } else if (error != NULL || check->is_gone) {
        text = check->is_gone
                   ? g_strdup_printf(_("%s has been moved or deleted. What you see is still here."),
                                     name)
                   : g_strdup_printf(_("The file changed on disk and cannot be read now: %s"),
                                     error->message);
        wg_banners_show(self->banners, "disk", text, _("Dismiss"), NULL, NULL);
        self->is_only_copy = TRUE;
        return;
    } else if (!wg_document_is_modified(self->document)) {
        reload(self, check->opening);
    } else {
        text = g_strdup_printf(_("%s has changed on disk, and you have unsaved changes."), name);
        g_clear_pointer(&self->newer, wg_opening_free);
        self->newer = g_steal_pointer(&check->opening);
        wg_banners_show(self->banners, "disk", text, _("Reload"), "win.reload", _("Keep Mine"),
                        "win.keep-mine", NULL);
    }
    self->is_only_copy = FALSE;
}

static void free_check(gpointer data)
{
    Check *check = data;
    g_clear_pointer(&check->opening, wg_opening_free);
    g_free(check->known_stamp);
    g_free(check);
}

static void settled_cb(gpointer data)
{
    static const WgJobKind kind = {check_work, check_done, free_check};
    WgWindow *self = data;
    const WgWorld *world = wg_document_get_world(self->document);
    g_autofree char *path = wg_window_dup_own_file(self);
    self->watch_timer = 0;
    if (self->writing != NULL) {
        wg_window_check_files(self);
        return;
    }
    gboolean has_project = wg_document_get_path(self->document) != NULL;
    Check *check = g_new0(Check, 1);
    check->opening = wg_opening_new(path);
    check->opening->exactly = TRUE;
    check->opening->previous = wg_record_ref(world);
    check->opening->encoding = has_project ? NULL : g_strdup(world->source->encoding);
    check->known_stamp = g_strdup(self->stamp);
    check->checks_source = has_project;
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
    g_autofree char *source = wg_source_dup_path(wg_document_get_world(self->document));
    const char *paths[] = {wg_document_get_path(self->document), source};
    wg_window_stop_watching(self);
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *target = paths[i] != NULL ? wg_path_follow_links(paths[i]) : NULL;
        g_autoptr(GFile) file = target != NULL ? g_file_new_for_path(target) : NULL;
        self->monitors[i] =
            file != NULL ? g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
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
