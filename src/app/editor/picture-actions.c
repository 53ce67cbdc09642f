/* Pictures for documents, and the views that keep their choices. */
#include "app/dialogs.h"
#include "app/editor/actions.h"
#include "app/forms/picture-dialog.h"
#include "base/path.h"
#include "draw/picture.h"
#include "session/notes/ids.h"
#include "session/outputs.h"
#include "session/screen-view.h"
#include "web/web-page.h"

/* On the session: the choices that the dialog last gave, whose style the next one begins with. */
#define LAST_PICTURE "last-picture"

static void copy_to_clipboard(WgPanel *panel, GBytes *png)
{
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(panel)), content);
    wg_document_tell(wg_panel_document(panel), _("Copied the picture"));
}

/* Drawing fails as a whole only when the user cancels it. */
static void drawn_cb(GObject *session, GAsyncResult *result, gpointer data)
{
    g_autoptr(WgPanel) panel = data;
    const WgOutputs *pictures = wg_session_outputs_finish(result, NULL);
    if (pictures == NULL || !gtk_widget_get_realized(GTK_WIDGET(panel)))
        return;
    g_autoptr(GPtrArray) failures = g_ptr_array_new();
    for (guint i = 0; i < pictures->items->len; i++) {
        const WgOutput *picture = pictures->items->pdata[i];
        if (picture->error != NULL)
            g_ptr_array_add(failures, picture->error->message);
        else if (pictures->mode == WG_OUTPUTS_KEEP)
            copy_to_clipboard(panel, picture->content);
    }
    if (failures->len == 1)
        wg_dialog_tell(panel, _("The Picture Was Not Made"), failures->pdata[0], NULL);
    else if (failures->len > 1)
        wg_dialog_tell(panel, _("Some Pictures Were Not Made"), NULL, failures);
}

/* With a NULL `path` it is for the clipboard. `saved` is the view that it began from, or NULL. */
static void draw(WgPanel *panel, const WgView *choices, const char *path, WgView *saved)
{
    g_autoptr(WgView) view = wg_view_new_trimmed(choices);
    WgOutputRequest request = {
        .settings = view, .path = (char *)path, .remembers = view->name != NULL, .replaces = saved};
    wg_session_draw_async(wg_panel_session(panel), &request, drawn_cb, g_object_ref(panel));
}

static void chosen_cb(GObject *panel, GAsyncResult *result, gpointer data);

/* Cancelling leads back to the dialog. */
static void file_chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_autoptr(WgPictureChoice) choice = data;
    g_autofree char *path = wg_dialog_choose_file_finish(result);
    if (path != NULL)
        draw(WG_PANEL(panel), choice->view, path, choice->saved);
    else if (gtk_widget_get_realized(GTK_WIDGET(panel)))
        wg_picture_dialog_ask_async(WG_PANEL(panel), choice->view, choice->saved, choice->extension,
                                    chosen_cb, NULL);
}

static void chosen_cb(GObject *panel, GAsyncResult *result, gpointer data)
{
    g_autoptr(WgPictureChoice) choice = wg_picture_dialog_ask_finish(result);
    if (choice == NULL)
        return;
    const WgView *view = choice->view;
    const char *extension = choice->extension;
    WgSession *session = wg_panel_session(panel);
    g_object_set_data_full(G_OBJECT(session), LAST_PICTURE, wg_record_ref(view), wg_record_unref);
    if (extension == NULL) {
        draw(WG_PANEL(panel), view, NULL, NULL);
        return;
    }
    g_autofree char *proposal = view->path != NULL && wg_path_has_extension(view->path, extension)
                                    ? wg_world_resolve_path(wg_panel_world(panel), view->path)
                                    : wg_session_propose_file(session, extension);
    g_autofree char *kind = g_ascii_strup(extension + 1, -1);
    gboolean is_web = g_str_equal(extension, wg_picture_extension(WG_PICTURE_HTML));
    WgFileQuestion question = {.title = is_web ? _("Export a Web Page") : _("Save a Picture"),
                               .proposal = proposal,
                               .kind = kind,
                               .suffixes = extension + 1};
    wg_dialog_choose_file_async(panel, &question, file_chosen_cb, g_steal_pointer(&choice));
}

/* The parameter is from wg_setting_dup_id(), since views may lack a name or share one. */
static void edit_view(WgPanel *panel, GVariant *parameter)
{
    const WgRecord *view =
        wg_world_find_setting(wg_panel_world(panel), g_variant_get_string(parameter, NULL));
    if (view == NULL || view->type != &wg_view_type)
        return;
    g_autoptr(WgView) whole =
        wg_session_complete_view(wg_panel_session(panel), (const WgView *)view);
    wg_picture_dialog_ask_async(panel, whole, (const WgView *)view, NULL, chosen_cb, NULL);
}

static WgView *view_the_screen(WgPanel *panel)
{
    wg_session_apply_typing(wg_panel_session(panel));
    WgView *view = wg_session_view_screen(wg_panel_session(panel));
    view->theme = wg_is_dark() ? WG_THEME_DARK : WG_THEME_LIGHT;
    return view;
}

static void save_picture(WgPanel *panel, GVariant *parameter)
{
    const WgView *last = g_object_get_data(G_OBJECT(wg_panel_session(panel)), LAST_PICTURE);
    g_autoptr(WgView) view = view_the_screen(panel);
    if (view->show != WG_SHOW_INSIDE)
        view->show =
            wg_view_frames_route(view, wg_panel_world(panel)) ? WG_SHOW_ROUTE : WG_SHOW_WORLD;
    if (last != NULL)
        wg_view_copy_fields(view, last, "theme scale legend steps page");
    wg_picture_dialog_ask_async(panel, view, NULL, NULL, chosen_cb, NULL);
}

static void save_web_page(WgPanel *panel, GVariant *parameter)
{
    const WgView *last = g_object_get_data(G_OBJECT(wg_panel_session(panel)), LAST_PICTURE);
    g_autoptr(WgView) view = view_the_screen(panel);
    wg_web_page_trim_view(view);
    view->theme = WG_THEME_LIGHT;
    if (last != NULL)
        wg_view_copy_fields(view, last, "hide_notes hide_fields");
    wg_picture_dialog_ask_async(panel, view, NULL, wg_picture_extension(WG_PICTURE_HTML), chosen_cb,
                                NULL);
}

static void copy_picture(WgPanel *panel, GVariant *parameter)
{
    g_autoptr(WgView) view = view_the_screen(panel);
    draw(panel, view, NULL, NULL);
}

static void draw_views(WgPanel *panel, GVariant *parameter)
{
    wg_session_apply_typing(wg_panel_session(panel));
    wg_session_draw_async(wg_panel_session(panel), &(WgOutputRequest){0}, drawn_cb,
                          g_object_ref(panel));
}

const WgAction wg_picture_actions[] = {
    {"save-picture", save_picture, .enabled_by = "document.has-maps"},
    {"save-web-page", save_web_page, .enabled_by = "document.has-maps"},
    {"copy-picture", copy_picture, .enabled_by = "document.has-maps"},
    {"edit-view", edit_view, "s"},
    {"draw-views", draw_views, .enabled_by = "document.has-views"},
    {NULL},
};
