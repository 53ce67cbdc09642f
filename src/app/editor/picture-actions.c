/* Pictures for documents, and the views that keep their choices. */
#include "app/dialogs.h"
#include "app/editor/editor-private.h"
#include "app/forms/picture-dialog.h"
#include "base/path.h"
#include "draw/picture.h"
#include "session/edits.h"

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
    const WgView *namesake = wg_list_find(wg_panel_world(self)->views, view->name);
    wg_document_put_setting(wg_panel_document(self),
                            namesake != NULL ? namesake : self->edited_view, view, NULL);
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
        wg_document_tell(wg_panel_document(self), _("Copied the picture"));
    } else {
        g_autoptr(GPtrArray) names = wg_strings_new();
        for (guint i = 0; i < shoot->views->length; i++)
            g_ptr_array_add(names, g_filename_display_basename(
                                       ((const WgView *)shoot->views->records[i])->path));
        g_autofree char *text = wg_strings_join(names, ", ", 5);
        if (shoot->keeps_view)
            keep_view(self, shoot->views->records[0]);
        wg_document_tell(wg_panel_document(self), _("Saved %s"), text);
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
        wg_document_tell(wg_panel_document(self),
                         _("Another picture is still being made. Try again."));
        return;
    }
    Shoot *work = g_new(Shoot, 1);
    *work = (Shoot){wg_routing_capture(wg_panel_routing(self)), wg_list_ref(views), keeps_view};
    /* A view names its own profile, so that it looks the same from the command line. */
    g_clear_pointer((WgProfile **)&work->context.profile, wg_record_unref);
    wg_job_start(&self->picturing, &kind, self, work);
}

static void shoot_one(WgEditor *self, const WgView *choices, const char *path)
{
    g_autoptr(WgList) views = wg_list_new(&wg_view_type);
    WgView *view = wg_view_new_trimmed(choices);
    g_free(view->path);
    view->path = path != NULL ? wg_world_refer_to(wg_panel_world(self), path) : NULL;
    wg_list_append(&views, view);
    shoot(self, views, view->name != NULL);
}

static GStrv list_selected_maps(WgEditor *self)
{
    g_autoptr(GPtrArray) maps =
        wg_selection_records(wg_panel_selection(self), wg_panel_world(self)->maps);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    const WgMap *inside = wg_viewpoint_get_inside(wg_panel_viewpoint(self));
    if (inside != NULL)
        g_strv_builder_add(ids, inside->id);
    for (guint i = 0; i < maps->len && inside == NULL; i++)
        g_strv_builder_add(ids, ((const WgMap *)maps->pdata[i])->id);
    return inside != NULL || maps->len > 0 ? g_strv_builder_end(ids) : NULL;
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
    WgBox area = wg_camera_sees(wg_viewpoint_get_camera(wg_panel_viewpoint(self)));
    const char *subject = NULL;
    view->show =
        wg_viewpoint_get_inside(wg_panel_viewpoint(self)) != NULL ? WG_SHOW_INSIDE : WG_SHOW_AREA;
    view->theme = wg_is_dark() ? WG_THEME_DARK : WG_THEME_LIGHT;
    view->centre = WG_POINT(round(area.x), round(area.y));
    view->size = WG_POINT(ceil(fmax(area.width, 1)), ceil(fmax(area.height, 1)));
    view->maps = list_selected_maps(self);
    const WgMap *sample = view->maps != NULL ? wg_world_map(wg_panel_world(self), view->maps[0])
                          : wg_panel_world(self)->maps->length > 0
                              ? wg_panel_world(self)->maps->records[0]
                              : NULL;
    wg_text_set(&view->region, sample != NULL ? sample->region : NULL);
    view->colouring =
        wg_colouring_get_kind(wg_session_get_colouring(wg_panel_session(self)), &subject);
    wg_text_set(view->colouring == WG_COLOUR_BY_DISTANCE ? &view->colouring_map
                                                         : &view->colouring_tag,
                subject);
    wg_view_filter_store(wg_session_get_filter(wg_panel_session(self)), view);
    take_route(view, wg_panel_routing(self));
    return view;
}

static void chosen_cb(gpointer owner, const WgView *view, const char *extension);

static void file_chosen_cb(gpointer owner, const char *path)
{
    WgEditor *self = owner;
    if (path != NULL)
        shoot_one(self, self->view, path);
    else
        wg_picture_dialog_show(self, wg_panel_routing(self), self->view, chosen_cb);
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
                                    ? wg_world_resolve_path(wg_panel_world(self), view->path)
                                    : wg_session_propose_file(wg_panel_session(self), extension);
    g_autofree char *kind = g_ascii_strup(extension + 1, -1);
    wg_dialog_choose_file(
        self, &(WgFileQuestion){_("Save a Picture"), proposal, NULL, kind, extension + 1},
        file_chosen_cb);
}

static void show_dialog(WgEditor *self, const WgView *view, const WgView *saved)
{
    g_clear_pointer(&self->edited_view, wg_record_unref);
    self->edited_view = saved != NULL ? wg_record_ref(saved) : NULL;
    wg_picture_dialog_show(self, wg_panel_routing(self), view, chosen_cb);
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
    const WgWorld *world = wg_panel_world(self);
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

static void save_picture(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);

    wg_session_apply_typing(wg_panel_session(self));
    g_autoptr(WgView) view = view_the_screen(self);
    if (view->show != WG_SHOW_INSIDE)
        view->show =
            wg_view_frames_route(view, wg_panel_world(self)) ? WG_SHOW_ROUTE : WG_SHOW_WORLD;
    if (self->view != NULL)
        copy_fields(view, self->view, "theme scale legend steps");
    show_dialog(self, view, NULL);
}

static void copy_picture(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);
    g_autoptr(WgView) view = view_the_screen(self);
    shoot_one(self, view, NULL);
}

static gboolean lacks_path(gconstpointer view, gconstpointer data)
{
    return ((const WgView *)view)->path == NULL;
}

static void draw_views(WgPanel *panel, GVariant *parameter)
{
    WgEditor *self = WG_EDITOR(panel);
    g_autoptr(WgList) views = wg_list_ref(wg_panel_world(self)->views);
    wg_list_remove_if(&views, lacks_path, NULL);
    wg_editor_close_outputs(self);
    shoot(self, views, FALSE);
}

const WgAction wg_picture_actions[] = {
    {"save-picture", save_picture, .enabled_by = "document.has-maps"},
    {"copy-picture", copy_picture, .enabled_by = "document.has-maps"},
    {"draw-views", draw_views, .enabled_by = "document.has-views"},
    {NULL},
};
