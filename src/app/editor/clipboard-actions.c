#include "app/editor/editor-private.h"
#include "draw/arrange.h"
#include "formats/clipboard/clip.h"

static void paste_piece(WgEditor *self, const char *text, WgVector target, gboolean is_duplicate)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autoptr(WgSelection) pasted = wg_selection_new();
    g_autoptr(GError) error = NULL;
    if (!wg_clip_paste(draft, text, pasted, &error)) {
        wg_editor_toast(self, error->message, FALSE);
        return;
    }
    wg_arrange_block(draft, pasted, target);
    guint n_maps = wg_selection_n_maps(pasted);
    guint n_portals = draft->portals->length - wg_editor_world(self)->portals->length;
    g_autofree char *maps = g_strdup_printf(ngettext("%u map", "%u maps", n_maps), n_maps);
    g_autofree char *portals =
        g_strdup_printf(ngettext("%u portal", "%u portals", n_portals), n_portals);
    g_autofree char *description = g_strdup_printf(
        is_duplicate ? _("Duplicated %s and %s") : _("Pasted %s and %s"), maps, portals);
    wg_document_commit(self->document, draft, description);
    wg_document_select(self->document, pasted);
    wg_canvas_reveal_selection(self->canvas);
}

static void duplicate(WgEditor *self, GVariant *parameter)
{
    g_autofree char *text = wg_clip_copy(wg_editor_world(self), wg_editor_selection(self));
    WgBox bounds =
        wg_scene_bound_selection(wg_canvas_get_scene(self->canvas), wg_editor_selection(self));
    paste_piece(self, text, wg_box_centre(bounds), TRUE);
}

static void copy(WgEditor *self, GVariant *parameter)
{
    g_autofree char *text = wg_clip_copy(wg_editor_world(self), wg_editor_selection(self));
    g_autofree char *what = wg_editor_describe_selection(self);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    wg_document_tell(self->document, _("Copied %s"), what);
}

/* NULL if there is no text, or if the editor has gone and `data` must not be touched. */
static char *finish_reading(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, &error);
    if (text == NULL && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        wg_editor_toast(data, _("The clipboard holds no text"), FALSE);
    return text;
}

static void piece_read_cb(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree char *text = finish_reading(clipboard, result, data);
    if (text == NULL)
        return;
    WgViewer *viewer = WG_VIEWER(WG_EDITOR(data)->canvas);
    wg_editor_look_inside(data, NULL);
    paste_piece(data, text, wg_viewer_from_pixels(viewer, wg_viewer_get_pointer(viewer)), FALSE);
}

static void paste(WgEditor *self, GVariant *parameter)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->pasting,
                                  piece_read_cb, self);
}

static gboolean shows_table(WgEditor *self)
{
    return WG_IS_RECORD_TABLE(wg_drawer_get_page(self->drawer));
}

static void copy_rows(WgEditor *self, GVariant *parameter)
{
    g_autofree char *text = wg_record_table_copy(WG_RECORD_TABLE(wg_drawer_get_page(self->drawer)));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
}

static void rows_read_cb(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree char *text = finish_reading(clipboard, result, data);
    if (text != NULL && shows_table(data))
        wg_record_table_paste(WG_RECORD_TABLE(wg_drawer_get_page(WG_EDITOR(data)->drawer)), text);
}

static void paste_rows(WgEditor *self, GVariant *parameter)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->pasting,
                                  rows_read_cb, self);
}

const WgEditorAction wg_editor_clipboard_actions[] = {
    {"duplicate", duplicate, wg_editor_selects_anything},
    {"copy", copy, wg_editor_selects_anything},
    {"paste", paste},
    {"copy-rows", copy_rows, shows_table},
    {"paste-rows", paste_rows, shows_table},
    {NULL},
};
