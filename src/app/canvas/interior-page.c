#include "app/canvas/interior-page.h"

#include "base/path.h"
#include "formats/grids/grid-file.h"
#include "formats/waygate/world-file.h"
#include "world/edit.h"
#include "world/field-text.h"

#define LARGEST_BRUSH 32

struct _WgInteriorPage {
    GtkBox parent_instance;
    WgDocument *document;
    WgRouting *routing;
    WgInteriorView *view;
    int step; /* where on the route the map is, or -1 */
    WgJob *attaching;

    GtkWidget *title;
    GtkWidget *route_bar;
    GtkWidget *previous;
    GtkWidget *next;
    GtkWidget *position;
    GtkWidget *brushes[3];
    GtkWidget *size;
    GtkWidget *ground;
    GtkWidget *cell;
};

G_DEFINE_FINAL_TYPE(WgInteriorPage, wg_interior_page, GTK_TYPE_BOX)

WgInteriorView *wg_interior_page_get_view(WgInteriorPage *self)
{
    return self->view;
}

static const WgRoute *get_route(WgInteriorPage *self)
{
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    return route != NULL && route->reachable ? route : NULL;
}

/* NULL past either end of the route. */
static const char *map_of_step(const WgRoute *route, int step)
{
    if (route == NULL || step < 0 || step > (int)route->n_steps)
        return NULL;
    return step < (int)route->n_steps ? route->steps[step].portal->from : route->to->id;
}

static void update_route_bar(WgInteriorPage *self, const WgMap *map)
{
    const WgRoute *route = get_route(self);
    if (g_strcmp0(map_of_step(route, self->step), map->id) != 0) {
        self->step = -1;
        for (int step = 0; self->step < 0 && map_of_step(route, step) != NULL; step++)
            if (g_str_equal(map_of_step(route, step), map->id))
                self->step = step;
    }
    gtk_widget_set_visible(self->route_bar, route != NULL && route->n_steps > 0);
    if (route == NULL)
        return;
    g_autofree char *position =
        self->step < 0 ? g_strdup(_("Off the route"))
                       /* Translators: the number of a map along the route, and of all its maps. */
                       : g_strdup_printf(_("%d of %u"), self->step + 1, route->n_steps + 1);
    gtk_label_set_text(GTK_LABEL(self->position), position);
    gtk_widget_set_sensitive(self->previous, self->step > 0);
    gtk_widget_set_sensitive(self->next, self->step < (int)route->n_steps);
}

static char *describe_ground(const WgInterior *interior)
{
    if (interior == NULL)
        return g_strdup("");
    if (interior->problem != NULL)
        return g_strdup_printf(_("Taken as open ground. %s"), interior->problem);
    if (interior->grid == NULL)
        return g_strdup(_("Open ground. Paint walls with Block, or attach a grid."));
    WgPoint size = wg_grid_size(interior->grid);
    g_autofree char *areas =
        interior->n_areas > 1
            ? g_strdup_printf(ngettext(" · %u area", " · %u areas walled off from each other",
                                       interior->n_areas),
                              interior->n_areas)
            : g_strdup("");
    return g_strdup_printf(_("%d × %d cells%s · %s"), size.x, size.y, areas,
                           interior->map->grid != NULL ? interior->map->grid
                                                       : _("saved with the project"));
}

static void update(WgInteriorPage *self)
{
    const WgMap *map = wg_interior_view_get_map(self->view);
    const WgInterior *interior = wg_interior_view_get_interior(self->view);
    if (map == NULL) {
        gtk_widget_activate_action(GTK_WIDGET(self), "editor.show-world", NULL);
        return;
    }
    g_autofree char *title = wg_world_describe_map(wg_document_get_world(self->document), map->id);
    g_autofree char *ground = describe_ground(interior);
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_label_set_text(GTK_LABEL(self->ground), ground);
    wg_widget_set_tip(self->ground, ground);
    gtk_widget_set_css_classes(
        self->ground,
        (const char *[]){"caption",
                         interior != NULL && interior->problem != NULL ? "error" : "dim-label",
                         NULL});
    update_route_bar(self, map);
}

void wg_interior_page_show_step(WgInteriorPage *self, guint step)
{
    const char *id = map_of_step(get_route(self), (int)step);
    if (wg_world_map(wg_document_get_world(self->document), id) == NULL)
        return;
    self->step = (int)step;
    wg_interior_view_show_map(self->view, id);
    update(self);
}

void wg_interior_page_follow_route(WgInteriorPage *self, int direction)
{
    if (self->step + direction < 0)
        return;
    wg_interior_page_show_step(self, (guint)(self->step + direction));
    wg_document_select_record(self->document, wg_interior_view_get_map(self->view));
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

typedef struct {
    char *path;
    char *map_id;
    WgGrid *grid;
} Attachment;

static gboolean attach_work(gpointer data, WgProgress *progress, GError **error)
{
    Attachment *attachment = data;
    attachment->grid = wg_grid_load(attachment->path, error);
    return attachment->grid != NULL;
}

static void attach_done(gpointer owner, gpointer data, const GError *error)
{
    WgInteriorPage *self = owner;
    const Attachment *attachment = data;
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    if (error != NULL)
        wg_document_tell(self->document, "%s", error->message);
    if (error != NULL || wg_world_map(draft, attachment->map_id) == NULL)
        return;
    WgMap *map = wg_edit_map(draft, attachment->map_id);
    g_clear_pointer(&map->painted, wg_grid_unref);
    g_clear_pointer(&map->grid, g_free);

    /* Saving rewrites the project's own grid files, so one of those is copied, not referred to. */
    const char *project = wg_document_get_path(self->document);
    g_autofree char *own = project != NULL ? wg_world_file_grid_folder(project) : NULL;
    g_autofree char *folder = wg_path_folder(attachment->path);
    if (g_strcmp0(own, folder) == 0)
        map->painted = wg_grid_ref(attachment->grid);
    else
        map->grid = wg_world_refer_to(draft, attachment->path);
    g_autofree char *name = wg_world_describe_map(draft, map->id);
    g_autofree char *description = g_strdup_printf(_("Attached a grid to %s"), name);
    wg_document_commit(self->document, draft, description);
}

static void free_attachment(gpointer data)
{
    Attachment *attachment = data;
    g_free(attachment->path);
    g_free(attachment->map_id);
    g_clear_pointer(&attachment->grid, wg_grid_unref);
    g_free(attachment);
}

void wg_interior_page_attach_grid(WgInteriorPage *self, const char *path)
{
    static const WgJobKind kind = {attach_work, attach_done, free_attachment};
    const WgMap *map = wg_interior_view_get_map(self->view);
    if (map == NULL)
        return;
    Attachment *attachment = g_new(Attachment, 1);
    *attachment = (Attachment){g_strdup(path), g_strdup(map->id), NULL};
    wg_job_start(&self->attaching, &kind, self, attachment);
}

static void brush_changed_cb(WgInteriorPage *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(self->brushes); i++)
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->brushes[i])))
            wg_interior_view_set_brush(
                self->view, (WgBrush)i,
                gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size)));
    gtk_widget_set_sensitive(
        self->size, !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->brushes[WG_BRUSH_NONE])));
}

static void hovered_cb(WgInteriorPage *self)
{
    g_autofree char *cell = wg_point_to_text(wg_interior_view_get_hovered_cell(self->view));
    gtk_label_set_text(GTK_LABEL(self->cell), cell);
}

static GtkWidget *build_tools(WgInteriorPage *self)
{
    const char *const labels[] = {_("Move"), _("Block"), _("Clear")};
    const char *const tips[] = {_("Drag the start point, portals and landings"),
                                _("Paint cells that cannot be walked on"),
                                _("Paint cells that can be walked on")};
    GtkWidget *brushes = wg_widget_style(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
    self->size = gtk_spin_button_new_with_range(1, LARGEST_BRUSH, 1);
    gtk_widget_set_tooltip_text(self->size, _("Brush size, in cells"));
    wg_widget_set_label(self->size, _("Brush size, in cells"));
    gtk_widget_set_sensitive(self->size, FALSE);
    g_signal_connect_swapped(self->size, "value-changed", G_CALLBACK(brush_changed_cb), self);
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        self->brushes[i] = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "label", labels[i], "tooltip-text", tips[i], "active", i == 0,
            "group", i > 0 ? self->brushes[0] : NULL, "focus-on-click", FALSE, NULL);
        wg_widget_set_label(self->brushes[i], labels[i]);
        g_signal_connect_swapped(self->brushes[i], "toggled", G_CALLBACK(brush_changed_cb), self);
        gtk_box_append(GTK_BOX(brushes), self->brushes[i]);
    }
    self->ground = wg_label_new("", NULL);
    self->cell = wg_widget_style(gtk_label_new(""), "caption numeric");
    gtk_widget_set_hexpand(self->ground, TRUE);
    return wg_widget_style(wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, brushes, self->size,
                                      wg_menu_button_new(_("Grid"), NULL, wg_menu_get("grid-menu")),
                                      self->ground, self->cell, NULL),
                           "page-bar");
}

static GtkWidget *build_heading(WgInteriorPage *self)
{
    self->title = wg_label_new("", "heading");
    self->position = wg_widget_style(gtk_label_new(""), "numeric");
    self->previous = wg_icon_button_new("go-previous-symbolic", _("Previous Map on the Route"),
                                        "editor.follow-route(-1)");
    self->next = wg_icon_button_new("go-next-symbolic", _("Next Map on the Route"),
                                    "editor.follow-route(1)");
    self->route_bar =
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, self->previous, self->position, self->next, NULL);
    gtk_widget_set_hexpand(self->title, TRUE);
    return wg_widget_style(wg_box_new(GTK_ORIENTATION_HORIZONTAL, 12,
                                      wg_button_new(_("Back to the World"), "editor.show-world"),
                                      self->title, self->route_bar, NULL),
                           "page-bar");
}

static void dispose(GObject *object)
{
    wg_job_cancel(&WG_INTERIOR_PAGE(object)->attaching);
    G_OBJECT_CLASS(wg_interior_page_parent_class)->dispose(object);
}

static void wg_interior_page_class_init(WgInteriorPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void wg_interior_page_init(WgInteriorPage *self)
{
    self->step = -1;
}

WgInteriorPage *wg_interior_page_new(WgRouting *routing)
{
    WgInteriorPage *self =
        g_object_new(WG_TYPE_INTERIOR_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->document = wg_routing_get_document(routing);
    self->routing = routing;
    self->view = wg_interior_view_new(routing);
    gtk_box_append(GTK_BOX(self), build_heading(self));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->view));
    gtk_box_append(GTK_BOX(self), build_tools(self));
    wg_observe(self->view, "changed", G_CALLBACK(update), self);
    wg_observe(self->view, "hovered", G_CALLBACK(hovered_cb), self);
    return self;
}
