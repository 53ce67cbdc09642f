#include "app/canvas/world-page.h"

#include "app/canvas/minimap.h"
#include "app/shortcuts.h"
#include "formats/clipboard/clip.h"
#include "session/door-edits.h"
#include "session/edits.h"
#include "world/lookup.h"

#include <math.h>

struct _WgWorldPage {
    WgPanel parent_instance;
    WgCanvas *canvas;
    GtkOverlay *overlay;
    GtkInscription *zoom;
    GtkWidget *filter_note;
    GtkLabel *filter_label;
    GtkWidget *colouring_note;
    GtkWidget *colouring_label;
};

G_DEFINE_FINAL_TYPE(WgWorldPage, wg_world_page, WG_TYPE_PANEL)

WgViewer *wg_world_page_get_viewer(WgWorldPage *self)
{
    return WG_VIEWER(self->canvas);
}

static void camera_changed_cb(WgWorldPage *self)
{
    const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(self->canvas));
    g_autofree char *text = g_strdup_printf(_("%d%%"), (int)ceil(camera->zoom * 100 - 0.5));
    gtk_inscription_set_text(self->zoom, text);
    wg_viewpoint_set_camera(wg_panel_viewpoint(self), camera);
}

static void scene_changed_cb(WgWorldPage *self)
{
    const WgScene *scene = wg_canvas_get_scene(self->canvas);
    const WgFilter *filter = wg_view_filter_get(wg_session_get_filter(wg_panel_session(self)));
    guint n_maps = scene->world->maps->length;
    g_autofree char *text =
        scene->n_hidden > 0
            ? g_strdup_printf(ngettext("Showing %u of %u map", "Showing %u of %u maps", n_maps),
                              n_maps - scene->n_hidden, n_maps)
            : g_strdup(_("Teleports are hidden"));
    gtk_label_set_text(self->filter_label, text);
    gtk_widget_set_visible(self->filter_note, scene->n_hidden > 0 || filter->hide_teleports);
}

static void colouring_changed_cb(WgWorldPage *self)
{
    WgColouring *colouring = wg_session_get_colouring(wg_panel_session(self));
    const WgMarks *marks = wg_colouring_get_marks(colouring);
    gtk_label_set_text(GTK_LABEL(self->colouring_label), marks != NULL ? marks->caption : "");
    gtk_widget_set_visible(self->colouring_note, marks != NULL);
    wg_widget_set_outdated(self->colouring_label, !wg_colouring_is_current(colouring));
}

static WgCanvas *show_canvas(WgPanel *panel)
{
    wg_viewpoint_look_inside(wg_panel_viewpoint(panel), NULL);
    return WG_WORLD_PAGE(panel)->canvas;
}

static void add_map(WgPanel *panel, GVariant *parameter)
{
    wg_canvas_begin_map(show_canvas(panel));
}

static void add_portal(WgPanel *panel, GVariant *parameter)
{
    wg_canvas_begin_portal(show_canvas(panel));
}

static void add_sticky(WgPanel *panel, GVariant *parameter)
{
    wg_canvas_begin_sticky(show_canvas(panel));
}

static void edit_sticky(WgPanel *panel, GVariant *parameter)
{
    wg_canvas_edit_sticky(show_canvas(panel));
}

static void align(WgPanel *panel, GVariant *parameter)
{
    /* In the order of WgAlignment. */
    static const char *const names[] = {"left",   "centre", "right",  "top",
                                        "middle", "bottom", "across", "down"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_str_equal(names[i], g_variant_get_string(parameter, NULL)))
            wg_canvas_align(show_canvas(panel), (WgAlignment)i);
}

static void select_all(WgPanel *panel, GVariant *parameter)
{
    wg_canvas_catch_up(WG_WORLD_PAGE(panel)->canvas);
    const WgScene *scene = wg_canvas_get_scene(WG_WORLD_PAGE(panel)->canvas);
    g_autoptr(WgSelection) selection = wg_selection_new();
    for (guint i = 0; i < scene->n_cards; i++)
        wg_scene_select_card(scene, &scene->cards[i], selection, TRUE);
    wg_document_select(wg_panel_document(panel), selection);
}

static void paste_at(WgPanel *panel, const char *text, WgVector point, gboolean is_duplicate)
{
    WgVector target = wg_scene_to_graph(wg_canvas_get_scene(WG_WORLD_PAGE(panel)->canvas), point);
    if (wg_document_paste(wg_panel_document(panel), text, target, is_duplicate))
        wg_session_reveal(wg_panel_session(panel), WG_REVEAL_SELECTION);
}

static void duplicate(WgPanel *panel, GVariant *parameter)
{
    g_autoptr(WgSelection) piece = wg_document_dup_selection_with_exits(wg_panel_document(panel));
    g_autofree char *text = wg_clip_copy(wg_panel_world(panel), piece);
    WgBox bounds = wg_canvas_bound_selection(WG_WORLD_PAGE(panel)->canvas);
    paste_at(panel, text, wg_box_centre(bounds), TRUE);
}

static void paste_text(WgPanel *panel, const char *text)
{
    WgViewer *viewer = WG_VIEWER(show_canvas(panel));
    WgVector target = wg_viewer_from_pixels(viewer, wg_viewer_get_pointer(viewer));
    paste_at(panel, text, target, FALSE);
}

static void paste(WgPanel *panel, GVariant *parameter)
{
    wg_panel_read_clipboard(panel, paste_text);
}

static void offer_tags(WgPanel *panel, GVariant *parameter)
{
    g_autoptr(GMenu) tags = wg_menu_new_for_tags(wg_panel_world(panel), "editor.colour-by-tag");
    if (g_menu_model_get_n_items(G_MENU_MODEL(tags)) > 0)
        wg_menu_show_at(G_MENU_MODEL(tags), GTK_WIDGET(show_canvas(panel)), 12, 12);
    else
        wg_document_tell(wg_panel_document(panel),
                         _("No map has a tag yet. Select some, and fill in Tags."));
}

static const WgAction ACTIONS[] = {
    {"add-map", add_map},
    {"add-portal", add_portal, .enabled_by = "document.selects-one-map"},
    {"add-sticky", add_sticky},
    {"edit-sticky", edit_sticky, .enabled_by = "document.selects-one-sticky"},
    {"align", align, "s", .enabled_by = "document.selects-several-placed"},
    {"select-all", select_all, .enabled_by = "document.has-maps"},
    {"duplicate", duplicate, .enabled_by = "document.has-selection"},
    {"paste", paste},
    {"offer-tags", offer_tags},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    WgWorldPage *self = WG_WORLD_PAGE(panel);
    self->canvas = wg_canvas_new(session);
    wg_shortcuts_attach(GTK_WIDGET(self->canvas), WG_SCOPE_SELECTION | WG_SCOPE_CANVAS);
    GtkWidget *minimap = wg_minimap_new(self->canvas);
    g_object_bind_property(wg_panel_viewpoint(self), "shows-minimap", minimap, "visible",
                           G_BINDING_SYNC_CREATE);
    gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->canvas));
    gtk_overlay_add_overlay(self->overlay, minimap);
    wg_observe(self->canvas, "camera-changed", G_CALLBACK(camera_changed_cb), self);
    wg_panel_follow(self, self->canvas, "scene-changed", G_CALLBACK(scene_changed_cb));
    wg_panel_follow(self, wg_session_get_colouring(session), "changed",
                    G_CALLBACK(colouring_changed_cb));
}

static void wg_world_page_class_init(WgWorldPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/world-page.ui");
    gtk_widget_class_bind_template_child(widget_class, WgWorldPage, overlay);
    gtk_widget_class_bind_template_child(widget_class, WgWorldPage, zoom);
    gtk_widget_class_bind_template_child(widget_class, WgWorldPage, filter_note);
    gtk_widget_class_bind_template_child(widget_class, WgWorldPage, filter_label);
    gtk_widget_class_bind_template_child(widget_class, WgWorldPage, colouring_note);
    gtk_widget_class_bind_template_child(widget_class, WgWorldPage, colouring_label);
}

static void wg_world_page_init(WgWorldPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
