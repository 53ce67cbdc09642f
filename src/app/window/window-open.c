/* Opening files, new worlds and drafts. */
#include "app/window/window-private.h"

#include "app/window/recent.h"
#include "app/window/sheet-dialog.h"
#include "base/path.h"
#include "world/lookup.h"

void wg_window_report_reading(WgWindow *self, WgOpening *opening)
{
    guint n_warnings = opening->warnings->len;
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
    self->warnings = g_ptr_array_ref(opening->warnings);

    /* The folder is known, and its long name would push the cause out of sight. */
    g_autofree char *folder = g_strconcat(opening->world->folder, G_DIR_SEPARATOR_S, NULL);
    for (guint i = 0; i < n_warnings; i++) {
        char *line = self->warnings->pdata[i];
        if (g_str_has_prefix(line, folder))
            memmove(line, line + strlen(folder), strlen(line + strlen(folder)) + 1);
    }
    g_autofree char *text = opening->is_import ? wg_opening_summarize(opening->world)
                                               : wg_strings_join(self->warnings, "; ", 1);
    gboolean is_sheet = opening->is_import && g_strv_contains((const char *[]){"csv", "xlsx", NULL},
                                                              opening->world->source->format);
    wg_banners_hide(self->banners, "reading");
    if (n_warnings > 0 || is_sheet)
        wg_banners_show(self->banners, "reading", text, n_warnings > 0 ? _("Details") : "",
                        "win.show-warnings", is_sheet ? _("Columns…") : "", "win.choose-columns",
                        _("Dismiss"), NULL, NULL);
    else if (opening->is_import)
        wg_document_tell(self->document, "%s", text);
}

static void show_asked_route(WgWindow *self, const WgOpening *opening)
{
    WgRouting *routing = wg_session_get_routing(wg_panel_session(self->editor));
    g_autoptr(GError) error = NULL;
    const char *ids[2] = {NULL, NULL};
    if (opening->profile != NULL &&
        wg_list_find(opening->world->profiles, opening->profile) == NULL)
        wg_fail(&error, WG_ERROR_INVALID, _("No profile is named “%s”"), opening->profile);
    else if (opening->profile != NULL)
        wg_routing_set_profile(routing, opening->profile);
    for (int i = 0; i < 2 && opening->route[i] != NULL; i++) {
        const WgMap *map =
            wg_world_look_up(opening->world, opening->route[i], error == NULL ? &error : NULL);
        ids[i] = map != NULL ? map->id : NULL;
    }
    if (error != NULL)
        wg_banners_show(self->banners, "route", error->message, _("Dismiss"), NULL, NULL);
    if (opening->route[0] == NULL)
        return;
    wg_routing_set_ends(routing, &(WgRouteEnds){.from = ids[0], .to = ids[1]});
    wg_session_reveal(wg_panel_session(self->editor), WG_REVEAL_ROUTE);
}

/* Another window that has this file, or NULL. */
static WgWindow *find_holder(WgWindow *self, const char *path)
{
    for (const GList *link =
             gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self)));
         link != NULL && path != NULL; link = link->next) {
        g_autofree char *own = WG_IS_WINDOW(link->data) ? wg_window_dup_own_file(link->data) : NULL;
        if (g_strcmp0(own, path) == 0)
            return link->data;
    }
    return NULL;
}

static void open_here(WgWindow *self, WgOpening *opening);

/* An untouched import of the same file gives way to the new reading. */
static void columns_chosen_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    WgWindow *self = WG_WINDOW(source);
    WgOpening *chosen = data;
    if (!wg_sheet_dialog_ask_finish(result, &chosen->options)) {
        wg_opening_free(chosen);
        return;
    }
    g_autofree char *own = wg_window_dup_own_file(self);
    gboolean replaces = self->document == NULL || (g_strcmp0(own, chosen->path) == 0 &&
                                                   !wg_document_is_modified(self->document));
    chosen->is_confirmed = TRUE;
    WgWindow *window =
        replaces ? self : wg_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    open_here(window, chosen);
    gtk_window_present(GTK_WINDOW(window));
}

static void opening_done(gpointer owner, gpointer data, const GError *error)
{
    WgWindow *self = owner;
    WgOpening *opening = data;
    if (opening->needs_columns) {
        wg_window_show_page(self, self->editor != NULL ? "editor" : "start");
        wg_sheet_dialog_ask_async(GTK_WINDOW(self), opening->path, &opening->options,
                                  columns_chosen_cb, wg_opening_new_like(opening));
        return;
    }
    if (error != NULL) {
        g_printerr("%s\n", error->message);
        wg_window_show_page(self, self->editor != NULL ? "editor" : "start");
        wg_dialog_tell(self, _("The File Cannot Be Opened"), error->message, NULL);
        return;
    }
    g_autoptr(WgDocument) document = wg_document_new(opening->world, opening->project);
    if (opening->draft != NULL)
        wg_document_set_saved(document, NULL, opening->project);
    wg_text_set(&self->stamp, opening->stamp);
    wg_window_set_document(self, document, opening->draft);
    wg_window_report_reading(self, opening);
    show_asked_route(self, opening);
    if (opening->path != NULL && !opening->as_copy)
        wg_recent_add(opening->project != NULL ? opening->project : opening->path);
}

static const WgJobKind OPENING = {wg_opening_run, opening_done, wg_opening_free};

static void open_here(WgWindow *self, WgOpening *opening)
{
    wg_window_show_page(self, "loading");
    wg_job_start(&self->opening, &OPENING, self, opening);
}

static gboolean is_spare(WgWindow *self)
{
    return self->opening == NULL &&
           (self->document == NULL || (!wg_document_is_modified(self->document) &&
                                       wg_document_get_path(self->document) == NULL &&
                                       wg_document_get_world(self->document)->maps->length == 0));
}

void wg_window_open(WgWindow *self, WgOpening *opening)
{
    g_autofree char *project =
        opening->path != NULL ? wg_source_propose_project(opening->path) : NULL;
    WgWindow *window = find_holder(self, opening->path);
    if (window == NULL && project != NULL) {
        window = find_holder(self, project);
        g_autofree char *source =
            window != NULL ? wg_source_dup_path(wg_document_get_world(window->document)) : NULL;
        window = g_strcmp0(source, opening->path) == 0 ? window : NULL;
    }
    if (window != NULL) {
        wg_opening_free(opening);
    } else {
        window =
            is_spare(self) ? self : wg_window_new(gtk_window_get_application(GTK_WINDOW(self)));
        open_here(window, opening);
    }
    gtk_window_present(GTK_WINDOW(window));
}

static void file_chosen_cb(gpointer self, const char *path)
{
    if (path != NULL)
        wg_window_open(self, wg_opening_new(path));
}

static void open_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *own = wg_window_dup_own_file(self);
    g_autofree char *folder = own != NULL ? wg_path_folder(own) : NULL;
    wg_dialog_choose_file(
        self, &(WgFileQuestion){_("Open a World"), NULL, folder, _("Worlds"), WG_WORLD_SUFFIXES},
        file_chosen_cb);
}

static void open_path_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    file_chosen_cb(self, g_variant_get_bytestring(parameter));
}

static void new_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_window_open(self, wg_opening_new(NULL));
}

static void open_sample_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_window_open(self, wg_opening_new_sample());
}

static void open_folder_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_dialog_choose_file(self, &(WgFileQuestion){_("Open a Folder of Tiled Maps")},
                          file_chosen_cb);
}

static void choose_columns_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_autoptr(WgOpening) opening =
        wg_opening_new_for_source(wg_document_get_world(WG_WINDOW(data)->document));
    wg_sheet_dialog_ask_async(data, opening->path, &opening->options, columns_chosen_cb,
                              wg_opening_new_like(opening));
}

static void cancel_opening_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    WgWindow *self = data;
    wg_job_cancel(&self->opening);
    wg_window_show_page(self, self->editor != NULL ? "editor" : "start");
}

static void show_warnings_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    wg_dialog_tell(data, _("Notes on Reading the File"), _("Everything else was read."),
                   WG_WINDOW(data)->warnings);
}

static gboolean drop_cb(WgWindow *self, const GValue *value)
{
    for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next) {
        g_autofree char *path = g_file_get_path(link->data);
        file_chosen_cb(self, path);
    }
    return TRUE;
}

static void offer_next_draft(WgWindow *self)
{
    if (self->orphans->len == 0) {
        wg_banners_hide(self->banners, "draft");
        return;
    }
    const WgAutosaveOrigin *origin = wg_autosave_file_get_origin(self->orphans->pdata[0]);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(origin->time);
    /* Translators: how to show when a draft was written; see g_date_time_format(). */
    g_autofree char *when = time != NULL ? g_date_time_format(time, _("%Y-%m-%d %H:%M")) : NULL;
    g_autofree char *text = g_strdup_printf(
        _("Waygate did not close properly. Unsaved changes to “%s” from %s were kept."),
        origin->title, when != NULL ? when : "?");
    wg_banners_show(self->banners, "draft", text, _("Restore"), "win.restore-draft", _("Discard"),
                    "win.discard-draft", NULL);
}

static void restore_draft_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    WgWindow *self = data;
    WgOpening *opening = wg_opening_new(NULL);
    opening->draft = g_ptr_array_steal_index(self->orphans, 0);
    offer_next_draft(self);

    /* The restored work takes the place of the same world, untouched, that this window shows. */
    const WgAutosaveOrigin *origin = wg_autosave_file_get_origin(opening->draft);
    if (self->document != NULL && !wg_document_is_modified(self->document) &&
        g_strcmp0(origin->project, wg_document_get_path(self->document)) == 0 &&
        g_str_equal(origin->folder, wg_document_get_world(self->document)->folder))
        open_here(self, opening);
    else
        wg_window_open(self, opening);
}

static void discard_answered_cb(gpointer data, const char *answer)
{
    WgWindow *self = data;
    if (!g_str_equal(answer, "discard"))
        return;
    wg_autosaver_discard(self->orphans->pdata[0]);
    g_ptr_array_remove_index(self->orphans, 0);
    offer_next_draft(self);
}

static void discard_draft_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    wg_dialog_ask(self, _("Discard the Unsaved Changes?"), _("They cannot be brought back."), NULL,
                  (WgChoice[]){{"cancel", _("_Cancel")},
                               {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                               {NULL}},
                  discard_answered_cb);
}

static gboolean find_drafts_work(gpointer found, WgProgress *progress, GError **error)
{
    g_ptr_array_extend_and_steal(found, wg_autosave_file_find_orphans());
    return TRUE;
}

static void find_drafts_done(gpointer owner, gpointer found, const GError *error)
{
    WG_WINDOW(owner)->orphans = g_ptr_array_ref(found);
    offer_next_draft(owner);
}

void wg_window_offer_drafts(WgWindow *self)
{
    static const WgJobKind kind = {find_drafts_work, find_drafts_done,
                                   (GDestroyNotify)g_ptr_array_unref};
    wg_job_start(&self->finding_drafts, &kind, self,
                 g_ptr_array_new_with_free_func((GDestroyNotify)wg_autosave_file_unref));
}

void wg_window_add_open_actions(WgWindow *self)
{
    static const GActionEntry entries[] = {
        {"new", new_cb},
        {"open", open_cb},
        {"open-path", open_path_cb, "ay"},
        {"open-sample", open_sample_cb},
        {"open-folder", open_folder_cb},
        {"choose-columns", choose_columns_cb},
        {"cancel-opening", cancel_opening_cb},
        {"show-warnings", show_warnings_cb},
        {"restore-draft", restore_draft_cb},
        {"discard-draft", discard_draft_cb},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
