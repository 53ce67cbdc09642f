/* Pictures for documents, and the views that keep their choices. */
#include "app/dialogs.h"
#include "app/editor/editor-private.h"
#include "app/forms/picture-dialog.h"
#include "base/path.h"
#include "draw/picture.h"

#include <math.h>

typedef struct {
    WgRouteContext context;
    WgList *views; /* one that has no path is for the clipboard */
    gboolean keeps_view;
    GBytes *png;
} Shoot;

static gboolean shoot_work(gpointer data, WgProgress *progress, GError **error)
{
    Shoot *shoot = data;
    shoot->context.progress = progress;
    for (guint i = 0; i < shoot->views->length && wg_progress_go_on(progress, NULL); i++) {
        const WgView *view = shoot->views->records[i];
        g_autoptr(WgPicture) picture = wg_picture_new(&shoot->context, view, error);
        if (picture != NULL && view->path == NULL)
            shoot->png = wg_picture_encode(picture, WG_PICTURE_PNG, error);
        if (picture != NULL &&
            (view->path != NULL ? wg_picture_save_view(picture, error) : shoot->png != NULL))
            continue;
        if (view->name != NULL)
            g_prefix_error(error, _("View “%s”: "), view->name);
        return FALSE;
    }
    return TRUE;
}

static void keep_view(WgEditor *self, const WgView *view)
{
    const WgView *namesake = wg_list_find(wg_editor_world(self)->views, view->name);
    wg_editor_put_setting(self, namesake != NULL ? namesake : self->edited_view, view, NULL);
}

static void shoot_done(gpointer owner, gpointer data, const GError *error)
{
    WgEditor *self = owner;
    const Shoot *shoot = data;
    if (error != NULL) {
        wg_dialog_tell(self, _("The Picture Was Not Made"), error->message, NULL);
    } else if (shoot->png != NULL) {
        g_autoptr(GdkContentProvider) content =
            gdk_content_provider_new_for_bytes("image/png", shoot->png);
        gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(self)), content);
        wg_document_tell(self->document, _("Copied the picture"));
    } else {
        g_autoptr(GPtrArray) names = wg_strings_new();
        for (guint i = 0; i < shoot->views->length; i++)
            g_ptr_array_add(names, g_filename_display_basename(
                                       ((const WgView *)shoot->views->records[i])->path));
        g_autofree char *text = wg_strings_join(names, ", ", 5);
        if (shoot->keeps_view)
            keep_view(self, shoot->views->records[0]);
        wg_document_tell(self->document, _("Saved %s"), text);
    }
}

static void free_shoot(gpointer data)
{
    Shoot *shoot = data;
    wg_route_context_release(&shoot->context);
    wg_list_unref(shoot->views);
    g_clear_pointer(&shoot->png, g_bytes_unref);
    g_free(shoot);
}

static void shoot(WgEditor *self, const WgList *views, gboolean keeps_view)
{
    static const WgJobKind kind = {shoot_work, shoot_done, free_shoot};
    if (self->picturing != NULL) {
        wg_editor_toast(self, _("Another picture is still being made. Try again."), FALSE);
        return;
    }
    Shoot *work = g_new(Shoot, 1);
    *work = (Shoot){wg_routing_capture(self->routing), wg_list_ref(views), keeps_view};
    /* A view names its own profile, so that it looks the same from the command line. */
    g_clear_pointer((WgProfile **)&work->context.profile, wg_record_unref);
    wg_job_start(&self->picturing, &kind, self, work);
    wg_status_line_watch(self->status_line, &self->picturing, _("Drawing…"));
}

static void shoot_one(WgEditor *self, const WgView *choices, const char *path)
{
    g_autoptr(WgList) views = wg_list_new(&wg_view_type);
    WgView *view = wg_view_new_trimmed(choices);
    g_free(view->path);
    view->path = path != NULL ? wg_world_refer_to(wg_editor_world(self), path) : NULL;
    wg_list_append(&views, view);
    shoot(self, views, view->name != NULL);
}

static GStrv list_selected_maps(WgEditor *self)
{
    g_autoptr(GPtrArray) maps =
        wg_selection_records(wg_editor_selection(self), wg_editor_world(self)->maps);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    const WgMap *inside = wg_interior_view_get_map(wg_editor_get_interior(self));
    if (inside != NULL)
        g_strv_builder_add(ids, inside->id);
    for (guint i = 0; i < maps->len && inside == NULL; i++)
        g_strv_builder_add(ids, ((const WgMap *)maps->pdata[i])->id);
    return inside != NULL || maps->len > 0 ? g_strv_builder_end(ids) : NULL;
}

static void take_filter(WgView *view, const WgFilter *filter)
{
    g_autofree char **folded = (char **)g_hash_table_get_keys_as_array(filter->folded, NULL);
    view->hide_teleports = filter->hide_teleports;
    view->route_only = filter->route_only;
    view->reach = filter->around != NULL ? filter->n_steps : 0;
    wg_text_set(&view->around, filter->around);
    view->folded = folded[0] != NULL ? g_strdupv(folded) : NULL;
}

static void take_route(WgView *view, WgRouting *routing)
{
    const WgWorld *world = wg_document_get_world(wg_routing_get_document(routing));
    const WgRouteEnds *ends = wg_routing_get_ends(routing);
    const WgProfile *profile = wg_routing_get_profile(routing);
    view->model = (int)world->model;
    wg_text_set(&view->profile, profile != NULL ? profile->name : NULL);
    if (wg_world_map(world, ends->from) == NULL || wg_world_map(world, ends->to) == NULL)
        return;
    wg_text_set(&view->from, ends->from);
    wg_text_set(&view->to, ends->to);
    view->at = ends->at;
    view->to_at = ends->to_at;
}

/* What the editor shows now. */
static WgView *view_the_screen(WgEditor *self)
{
    WgView *view = wg_record_new(&wg_view_type);
    WgBox area = wg_camera_sees(wg_viewer_get_camera(WG_VIEWER(self->canvas)));
    const char *subject = NULL;
    view->show = wg_editor_is_inside(self) ? WG_SHOW_INSIDE : WG_SHOW_AREA;
    view->theme = wg_is_dark() ? WG_THEME_DARK : WG_THEME_LIGHT;
    view->centre = WG_POINT(round(area.x), round(area.y));
    view->size = WG_POINT(ceil(fmax(area.width, 1)), ceil(fmax(area.height, 1)));
    view->maps = list_selected_maps(self);
    const WgMap *sample = view->maps != NULL ? wg_world_map(wg_editor_world(self), view->maps[0])
                          : wg_editor_has_maps(self) ? wg_editor_world(self)->maps->records[0]
                                                     : NULL;
    wg_text_set(&view->region, sample != NULL ? sample->region : NULL);
    view->colouring = wg_colouring_get_kind(self->colouring, &subject);
    wg_text_set(view->colouring == WG_COLOUR_BY_DISTANCE ? &view->colouring_map
                                                         : &view->colouring_tag,
                subject);
    take_filter(view, wg_canvas_get_filter(self->canvas));
    take_route(view, self->routing);
    return view;
}

static void chosen_cb(gpointer owner, const WgView *view, const char *extension);

static void file_chosen_cb(gpointer owner, const char *path)
{
    WgEditor *self = owner;
    if (path != NULL)
        shoot_one(self, self->view, path);
    else
        wg_picture_dialog_show(self, self->routing, self->view, chosen_cb);
}

static void chosen_cb(gpointer owner, const WgView *view, const char *extension)
{
    WgEditor *self = owner;
    g_clear_pointer(&self->view, wg_record_unref);
    self->view = wg_record_ref(view);
    if (extension == NULL) {
        shoot_one(self, view, NULL);
        return;
    }
    g_autofree char *proposal = view->path != NULL && wg_path_has_extension(view->path, extension)
                                    ? wg_world_resolve_path(wg_editor_world(self), view->path)
                                    : wg_editor_propose_file(self, extension);
    g_autofree char *kind = g_ascii_strup(extension + 1, -1);
    wg_dialog_choose_file(
        self, &(WgFileQuestion){_("Save a Picture"), proposal, NULL, kind, extension + 1},
        file_chosen_cb);
}

static void show_dialog(WgEditor *self, const WgView *view, const WgView *saved)
{
    g_clear_pointer(&self->edited_view, wg_record_unref);
    self->edited_view = saved != NULL ? wg_record_ref(saved) : NULL;
    wg_picture_dialog_show(self, self->routing, view, chosen_cb);
}

static void copy_fields(WgView *view, const WgView *from, const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (guint i = 0; each[i] != NULL; i++)
        wg_field_copy(wg_record_type_find(&wg_view_type, each[i]), view, from);
}

static gboolean is_gone(const WgList *list, const char *key)
{
    return key != NULL && wg_list_find(list, key) == NULL;
}

/* The screen supplies what the saved view has no need of, in case the user picks another subject,
 * and stands in for what it names but the world has lost. */
void wg_editor_edit_view(WgEditor *self, const WgView *view)
{
    static const char *const names[] = {"maps", "region", "centre", "size"};
    g_autoptr(WgView) screen = view_the_screen(self);
    g_autoptr(WgView) whole = wg_record_copy(view);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (wg_field_is_default(wg_record_type_find(&wg_view_type, names[i]), view))
            wg_field_copy(wg_record_type_find(&wg_view_type, names[i]), whole, screen);
    const WgWorld *world = wg_editor_world(self);
    if (is_gone(world->maps, view->from) || is_gone(world->maps, view->to) ||
        is_gone(world->profiles, view->profile))
        copy_fields(whole, screen, "from to at to_at model profile");
    if (is_gone(world->maps, view->around))
        copy_fields(whole, screen, "around reach");
    if (is_gone(world->maps, view->colouring_map))
        copy_fields(whole, screen, "colouring colouring_map colouring_tag");
    if (view->show == WG_SHOW_INSIDE && view->maps != NULL && is_gone(world->maps, view->maps[0]))
        copy_fields(whole, screen, "maps");
    show_dialog(self, whole, view);
}

static void save_picture(WgEditor *self, GVariant *parameter)
{

    wg_editor_apply_typing(self);
    g_autoptr(WgView) view = view_the_screen(self);
    if (view->show != WG_SHOW_INSIDE)
        view->show =
            wg_view_frames_route(view, wg_editor_world(self)) ? WG_SHOW_ROUTE : WG_SHOW_WORLD;
    if (self->view != NULL)
        copy_fields(view, self->view, "theme scale legend steps");
    show_dialog(self, view, NULL);
}

static void copy_picture(WgEditor *self, GVariant *parameter)
{
    g_autoptr(WgView) view = view_the_screen(self);
    shoot_one(self, view, NULL);
}

static gboolean has_views(WgEditor *self)
{
    return wg_editor_world(self)->views->length > 0;
}

static gboolean lacks_path(gconstpointer view, gconstpointer data)
{
    return ((const WgView *)view)->path == NULL;
}

static void draw_views(WgEditor *self, GVariant *parameter)
{
    g_autoptr(WgList) views = wg_list_ref(wg_editor_world(self)->views);
    wg_list_remove_if(&views, lacks_path, NULL);
    wg_editor_close_outputs(self);
    shoot(self, views, FALSE);
}

const WgEditorAction wg_editor_picture_actions[] = {
    {"save-picture", save_picture, wg_editor_has_maps},
    {"copy-picture", copy_picture, wg_editor_has_maps},
    {"draw-views", draw_views, has_views},
    {NULL},
};
