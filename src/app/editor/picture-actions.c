#include "app/dialogs.h"
#include "app/editor/editor-private.h"
#include "base/file.h"
#include "draw/picture.h"

typedef struct {
    WgScene *scene;
    WgRoute *route;
    WgCamera camera;
    gboolean is_view;
    gboolean dark;
    char *path; /* NULL for the clipboard */
    GBytes *png;
} Shot;

static gboolean shot_work(gpointer data, WgProgress *progress, GError **error)
{
    Shot *shot = data;
    WgPicture picture = {shot->scene, shot->route, shot->is_view ? &shot->camera : NULL,
                         shot->dark};
    shot->png = wg_picture_to_png(&picture, error);
    return shot->png != NULL &&
           (shot->path == NULL || wg_file_replace(shot->path, shot->png, error));
}

static void shot_done(gpointer owner, gpointer data, const GError *error)
{
    WgEditor *self = owner;
    const Shot *shot = data;
    if (error != NULL) {
        wg_dialog_tell(self, _("The Picture Was Not Saved"), error->message, NULL);
    } else if (shot->path != NULL) {
        g_autofree char *name = g_filename_display_basename(shot->path);
        wg_document_tell(self->document, _("Saved %s"), name);
    } else {
        g_autoptr(GdkContentProvider) content =
            gdk_content_provider_new_for_bytes("image/png", shot->png);
        gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), content);
        wg_document_tell(self->document, _("Copied a picture of the view"));
    }
}

static void free_shot(gpointer data)
{
    Shot *shot = data;
    wg_scene_unref(shot->scene);
    g_clear_pointer(&shot->route, wg_route_unref);
    g_clear_pointer(&shot->png, g_bytes_unref);
    g_free(shot->path);
    g_free(shot);
}

static void take_picture(WgEditor *self, const char *path, gboolean is_view)
{
    static const WgJobKind kind = {shot_work, shot_done, free_shot};
    const WgRoute *route =
        wg_routing_is_current(self->routing) ? wg_routing_get_result(self->routing)->route : NULL;
    Shot *shot = g_new(Shot, 1);
    *shot = (Shot){wg_scene_ref(wg_canvas_get_scene(self->canvas)),
                   route != NULL ? wg_route_ref(route) : NULL,
                   *wg_viewer_get_camera(WG_VIEWER(self->canvas)),
                   is_view,
                   wg_is_dark(),
                   g_strdup(path),
                   NULL};
    wg_job_start(&self->picturing, &kind, self, shot);
}

static void file_chosen_cb(gpointer owner, const char *path)
{
    if (path != NULL)
        take_picture(owner, path, WG_EDITOR(owner)->pictures_view);
}

static void save_picture(WgEditor *self, GVariant *parameter)
{
    g_autofree char *proposal = wg_editor_propose_file(self, ".png");
    self->pictures_view = g_str_equal(g_variant_get_string(parameter, NULL), "view");
    wg_editor_look_inside(self, NULL);
    wg_dialog_choose_file(
        self, &(WgFileQuestion){_("Save a Picture"), proposal, NULL, _("PNG pictures"), "png"},
        file_chosen_cb);
}

static void copy_picture(WgEditor *self, GVariant *parameter)
{
    wg_editor_look_inside(self, NULL);
    take_picture(self, NULL, TRUE);
}

const WgEditorAction wg_editor_picture_actions[] = {
    {"save-picture", save_picture, wg_editor_has_maps, "s"},
    {"copy-picture", copy_picture, wg_editor_has_maps},
    {NULL},
};
