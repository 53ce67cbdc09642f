#include "app/panels/inspector.h"

#include "app/panels/field-row.h"
#include "world/field-text.h"

#define MOST_LISTED_PORTALS 60
#define MOST_LEADING_PORTALS 3
#define LEAST_HEIGHT 250

enum {
    MAPS,
    PORTALS,
    WORLD,
    N_SECTIONS
};

typedef struct {
    GtkWidget *box;
    GtkWidget *title;
    GPtrArray *rows;
} Section;

struct _WgInspector {
    WgPanel parent_instance;
    WgDocument *document;
    Section sections[N_SECTIONS];
    GtkWidget *portals_box;
    GtkWidget *portals_title;
    GtkWidget *portals;
    GArray *listed; /* the ids of the portals in that list */
    guint refresher;
};

G_DEFINE_FINAL_TYPE(WgInspector, wg_inspector, WG_TYPE_PANEL)

static void show_section(Section *section, const WgSelection *selection, const GPtrArray *records,
                         const char *title)
{
    for (guint i = 0; i < section->rows->len; i++)
        wg_field_row_show(section->rows->pdata[i], selection, records);
    gtk_label_set_text(GTK_LABEL(section->title), title);
    gtk_widget_set_visible(section->box, records->len > 0);
}

static void list_portal(WgInspector *self, const WgWorld *world, const WgPortal *portal,
                        const WgMap *seen_from)
{
    gboolean arrives = seen_from != NULL && !g_str_equal(portal->from, seen_from->id);
    g_autofree char *whole = wg_world_describe_portal(world, portal);
    g_autofree char *other = wg_world_describe_map(world, arrives ? portal->from : portal->to);
    g_autofree char *title = g_strdup_printf("%s %s", arrives ? "←" : "→", other);
    g_autofree char *cell = wg_point_to_text(arrives ? portal->land : portal->at);
    gboolean dangles = !wg_world_map(world, portal->from) || !wg_world_map(world, portal->to);
    GtkWidget *name = wg_label_new(title, dangles ? "error" : portal->enabled ? NULL : "dim-label");
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "tooltip-text", whole, "child",
                     wg_box_new(GTK_ORIENTATION_HORIZONTAL, 8, name,
                                wg_widget_style(gtk_label_new(dangles ? _("no such map") : cell),
                                                "dim-label caption numeric"),
                                NULL),
                     NULL);
    gtk_widget_set_hexpand(name, TRUE);
    wg_widget_set_label(row, whole);
    gtk_list_box_append(GTK_LIST_BOX(self->portals), row);
    g_array_append_val(self->listed, portal->id);
}

/* The portals of one map, exits first, or those of a selected line, to pick one of. */
static void list_portals(WgInspector *self, const WgWorld *world, const GPtrArray *selected)
{
    const WgMap *map = selected->len == 0 ? wg_document_get_selected_map(self->document) : NULL;
    g_autoptr(GPtrArray) portals = g_ptr_array_new();
    guint n_exits = 0;
    for (guint i = 0; map != NULL && i < world->portals->length; i++) {
        WgPortal *portal = world->portals->records[i];
        if (g_str_equal(portal->from, map->id))
            g_ptr_array_insert(portals, (int)n_exits++, portal);
        else if (g_str_equal(portal->to, map->id))
            g_ptr_array_add(portals, portal);
    }
    if (selected->len > 1)
        g_ptr_array_extend(portals, (GPtrArray *)selected, NULL, NULL);

    wg_list_box_clear(self->portals);
    g_array_set_size(self->listed, 0);
    for (guint i = 0; i < MIN(portals->len, MOST_LISTED_PORTALS); i++)
        list_portal(self, world, portals->pdata[i], map);
    g_autofree char *counts =
        map != NULL ? g_strdup_printf(_("Portals: %u out, %u in"), n_exits, portals->len - n_exits)
                    : g_strdup(_("Choose one"));
    g_autofree char *title =
        portals->len > MOST_LISTED_PORTALS
            ? g_strdup_printf(_("%s (the first %d)"), counts, MOST_LISTED_PORTALS)
            : g_strdup(counts);
    gtk_label_set_text(GTK_LABEL(self->portals_title), title);
    gtk_widget_set_visible(self->portals_box, portals->len > 0);
    /* A long list would push the fields out of sight. */
    gtk_box_reorder_child_after(
        GTK_BOX(gtk_widget_get_parent(self->portals_box)), self->portals_box,
        self->sections[selected->len > MOST_LEADING_PORTALS ? PORTALS : MAPS].box);
}

static void refresh(WgInspector *self)
{
    g_clear_handle_id(&self->refresher, g_source_remove);
    g_autoptr(WgWorld) world = wg_record_ref(wg_document_get_world(self->document));
    g_autoptr(WgSelection) selection = wg_selection_copy(wg_document_get_selection(self->document));
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, world->maps);
    g_autoptr(GPtrArray) portals = wg_selection_records(selection, world->portals);
    g_autoptr(GPtrArray) worlds = g_ptr_array_new();
    if (maps->len + portals->len == 0)
        g_ptr_array_add(worlds, world);

    g_autofree char *maps_title =
        maps->len == 1 ? g_strdup(_("Map"))
                       : g_strdup_printf(ngettext("%u map", "%u maps", maps->len), maps->len);
    g_autofree char *portals_title =
        portals->len == 1
            ? g_strdup_printf(_("Portal %s"),
                              wg_integer_format(((const WgPortal *)portals->pdata[0])->id).text)
            : g_strdup_printf(ngettext("%u portal", "%u portals", portals->len), portals->len);
    show_section(&self->sections[MAPS], selection, maps, maps_title);
    show_section(&self->sections[PORTALS], selection, portals, portals_title);
    show_section(&self->sections[WORLD], selection, worlds, _("World"));
    list_portals(self, world, portals);
}

static gboolean refresh_cb(gpointer data)
{
    WgInspector *self = data;
    self->refresher = 0;
    refresh(self);
    return G_SOURCE_REMOVE;
}

/* Not at once: a row may apply its text, and a change must not begin inside another. */
static void queue_refresh(WgInspector *self)
{
    if (self->refresher == 0)
        self->refresher = g_idle_add_full(G_PRIORITY_HIGH, refresh_cb, self, NULL);
}

static void selection_changed_cb(WgInspector *self)
{
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(
                                 GTK_SCROLLED_WINDOW(gtk_widget_get_first_child(GTK_WIDGET(self)))),
                             0);
    queue_refresh(self);
}

static void apply(WgInspector *self)
{
    for (const Section *section = self->sections; section < self->sections + N_SECTIONS; section++)
        for (guint i = 0; i < section->rows->len; i++)
            wg_field_row_apply(section->rows->pdata[i]);
}

static void focus_field(WgPanel *panel, GVariant *parameter)
{
    WgInspector *self = WG_INSPECTOR(panel);
    const char *name = parameter != NULL ? g_variant_get_string(parameter, NULL) : "name";
    refresh(self);
    for (const Section *section = self->sections; section < self->sections + N_SECTIONS; section++)
        for (guint i = 0; i < section->rows->len && gtk_widget_get_visible(section->box); i++)
            if (wg_field_row_focus(section->rows->pdata[i], name))
                return;
}

static void portal_activated_cb(WgInspector *self, GtkListBoxRow *row)
{
    gint64 id = g_array_index(self->listed, gint64, gtk_list_box_row_get_index(row));
    wg_document_select_record(self->document,
                              wg_world_portal(wg_document_get_world(self->document), id));
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.reveal", NULL);
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.focus-canvas", NULL);
}

static GtkWidget *build_section(WgInspector *self, Section *section, const WgRecordType *type)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 10, NULL);
    section->title = wg_label_new("", "heading");
    section->rows = g_ptr_array_new();
    section->box = wg_box_new(GTK_ORIENTATION_VERTICAL, 6, section->title, grid, NULL);
    /* The model is chosen in the route panel. */
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++)
        if (field->label != NULL && !g_str_equal(field->name, "model"))
            g_ptr_array_add(section->rows, wg_field_row_new(self->document, type, field, grid,
                                                            2 * (int)section->rows->len));
    return section->box;
}

static void dispose(GObject *object)
{
    WgInspector *self = WG_INSPECTOR(object);
    G_OBJECT_CLASS(wg_inspector_parent_class)->dispose(object);
    g_clear_handle_id(&self->refresher, g_source_remove);
    g_clear_pointer(&self->listed, g_array_unref);
    for (int i = 0; i < N_SECTIONS; i++)
        g_clear_pointer(&self->sections[i].rows, g_ptr_array_unref);
}

static void wg_inspector_init(WgInspector *self)
{
    self->listed = g_array_new(FALSE, FALSE, sizeof(gint64));
    self->portals_title = wg_label_new("", "heading");
    self->portals = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "show-separators", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    self->portals_box = wg_box_new(GTK_ORIENTATION_VERTICAL, 6, self->portals_title,
                                   wg_widget_style(self->portals, "rows"), NULL);
    wg_widget_set_label(self->portals, _("Portals"));
    wg_widget_skip_on_tab(self->portals);
    g_signal_connect_swapped(self->portals, "row-activated", G_CALLBACK(portal_activated_cb), self);
}

static const WgAction ACTIONS[] = {
    {"rename", focus_field},
    {"focus-field", focus_field, "s"},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    WgInspector *self = WG_INSPECTOR(panel);
    self->document = wg_session_get_document(session);
    GtkWidget *column = wg_box_new(
        GTK_ORIENTATION_VERTICAL, 14, build_section(self, &self->sections[MAPS], &wg_map_type),
        self->portals_box, build_section(self, &self->sections[PORTALS], &wg_portal_type),
        build_section(self, &self->sections[WORLD], &wg_world_type), NULL);
    GtkWidget *scroller = wg_scroller_new(wg_widget_style(column, "side-panel inspector"));
    gtk_scrolled_window_set_min_content_height(GTK_SCROLLED_WINDOW(scroller), LEAST_HEIGHT);
    gtk_widget_set_vexpand(scroller, TRUE);
    gtk_box_append(GTK_BOX(self), scroller);
    wg_panel_follow(self, self->document, "changed", G_CALLBACK(queue_refresh));
    wg_observe(self->document, "selection-changed", G_CALLBACK(selection_changed_cb), self);
    wg_observe(session, "apply-typing", G_CALLBACK(apply), self);
    refresh(self);
}

static void wg_inspector_class_init(WgInspectorClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
}
