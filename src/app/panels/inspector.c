#include "app/panels/inspector.h"

#include "app/panels/inspector-section.h"
#include "session/door-edits.h"

#define MOST_LISTED_DOORS 60
#define MOST_LEADING_DOORS 3

/* A door in the list to choose from. */
G_DECLARE_FINAL_TYPE(WgPortalRow, wg_portal_row, WG, PORTAL_ROW, GtkListBoxRow)

struct _WgPortalRow {
    GtkListBoxRow parent_instance;
    gint64 id;
    GtkWidget *name;
    GtkLabel *cell;
};

G_DEFINE_FINAL_TYPE(WgPortalRow, wg_portal_row, GTK_TYPE_LIST_BOX_ROW)

static void wg_portal_row_class_init(WgPortalRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/portal-row.ui");
    gtk_widget_class_bind_template_child(widget_class, WgPortalRow, name);
    gtk_widget_class_bind_template_child(widget_class, WgPortalRow, cell);
}

static void wg_portal_row_init(WgPortalRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static GtkWidget *portal_row_new(const WgWorld *world, const WgDoor *door, const WgMap *seen_from)
{
    const WgPortal *portal = door->middle;
    gboolean arrives = seen_from != NULL && !g_str_equal(portal->from, seen_from->id);
    g_autofree char *whole = wg_world_describe_door(world, door);
    g_autofree char *other = wg_world_describe_map(world, arrives ? portal->from : portal->to);
    g_autofree char *title = g_strdup_printf("%s %s", arrives ? "←" : "→", other);
    g_autofree char *cell =
        wg_door_describe_place(door, arrives ? wg_door_find_landing(door) : portal->at);
    gboolean dangles = !wg_world_map(world, portal->from) || !wg_world_map(world, portal->to);
    WgPortalRow *self = g_object_new(wg_portal_row_get_type(), "tooltip-text", whole, NULL);
    self->id = portal->id;
    gtk_label_set_text(GTK_LABEL(self->name), title);
    gtk_label_set_text(self->cell, dangles ? _("no such map") : cell);
    wg_widget_set_class(self->name, "error", dangles);
    wg_widget_set_class(self->name, "dim-label", !dangles && !portal->enabled);
    wg_widget_set_label(self, whole);
    return GTK_WIDGET(self);
}

struct _WgInspector {
    WgPanel parent_instance;
    guint refresher;
    GtkScrolledWindow *scroller;
    GtkBox *column;
    WgInspectorSection *maps;
    WgInspectorSection *portals;
    WgInspectorSection *world;
    GtkWidget *list_box;
    GtkLabel *list_title;
    GtkWidget *list;
};

G_DEFINE_FINAL_TYPE(WgInspector, wg_inspector, WG_TYPE_PANEL)

/* The doors of one map, exits first, or those of a selected line, to pick one of. */
static void list_doors(WgInspector *self, const WgWorld *world, const WgDoors *selected)
{
    const WgMap *map =
        selected->length == 0 ? wg_document_get_selected_map(wg_panel_document(self)) : NULL;
    g_autoptr(WgDoors) own = map != NULL ? wg_doors_new_touching(world, map->id) : NULL;
    g_autoptr(GPtrArray) doors = g_ptr_array_new();
    guint n_exits = 0;
    for (guint i = 0; own != NULL && i < own->length; i++) {
        gboolean leaves = g_str_equal(own->doors[i].middle->from, map->id);
        g_ptr_array_insert(doors, leaves ? (int)n_exits++ : -1, &own->doors[i]);
    }
    for (guint i = 0; selected->length > 1 && i < selected->length; i++)
        g_ptr_array_add(doors, &selected->doors[i]);

    wg_list_box_clear(self->list);
    for (guint i = 0; i < MIN(doors->len, MOST_LISTED_DOORS); i++)
        gtk_list_box_append(GTK_LIST_BOX(self->list), portal_row_new(world, doors->pdata[i], map));
    g_autofree char *counts =
        map != NULL ? g_strdup_printf(_("Doors: %u out, %u in"), n_exits, doors->len - n_exits)
                    : g_strdup(_("Choose one"));
    g_autofree char *title =
        doors->len > MOST_LISTED_DOORS
            ? g_strdup_printf(_("%s (the first %d)"), counts, MOST_LISTED_DOORS)
            : g_strdup(counts);
    gtk_label_set_text(self->list_title, title);
    gtk_widget_set_visible(self->list_box, doors->len > 0);
    /* A long list would push the fields out of sight. */
    gtk_box_reorder_child_after(
        self->column, self->list_box,
        GTK_WIDGET(selected->length > MOST_LEADING_DOORS ? self->portals : self->maps));
}

static char *name_portals(const WgDoors *doors, guint n_portals)
{
    if (n_portals == 1)
        return g_strdup_printf(_("Portal %s"), wg_integer_format(doors->doors[0].middle->id).text);
    g_autofree char *portals =
        g_strdup_printf(ngettext("%u portal", "%u portals", n_portals), n_portals);
    if (doors->length >= n_portals)
        return g_steal_pointer(&portals);
    /* Translators: %s is a number of portals. */
    return g_strdup_printf(ngettext("%u door (%s)", "%u doors (%s)", doors->length), doors->length,
                           portals);
}

static void refresh(WgInspector *self)
{
    g_clear_handle_id(&self->refresher, g_source_remove);
    g_autoptr(WgWorld) world = wg_record_ref(wg_document_get_world(wg_panel_document(self)));
    g_autoptr(WgSelection) selection =
        wg_selection_copy(wg_document_get_selection(wg_panel_document(self)));
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, world->maps);
    g_autoptr(GPtrArray) portals = wg_selection_records(selection, world->portals);
    g_autoptr(GPtrArray) worlds = g_ptr_array_new();
    if (maps->len + portals->len == 0)
        g_ptr_array_add(worlds, world);

    g_autofree char *maps_title =
        maps->len == 1 ? g_strdup(_("Map"))
                       : g_strdup_printf(ngettext("%u map", "%u maps", maps->len), maps->len);
    g_autoptr(WgDoors) doors = wg_doors_new_selected(world, selection);
    g_autofree char *portals_title = name_portals(doors, portals->len);
    wg_inspector_section_show(self->maps, selection, maps, maps_title);
    wg_inspector_section_show(self->portals, selection, portals, portals_title);
    wg_inspector_section_show(self->world, selection, worlds, _("World"));
    list_doors(self, world, doors);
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
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    queue_refresh(self);
}

static void focus_field(WgPanel *panel, GVariant *parameter)
{
    WgInspector *self = WG_INSPECTOR(panel);
    WgInspectorSection *sections[] = {self->maps, self->portals, self->world};
    const char *name = parameter != NULL ? g_variant_get_string(parameter, NULL) : "name";
    refresh(self);
    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++)
        if (wg_inspector_section_focus(sections[i], name))
            return;
}

static void portal_activated_cb(WgInspector *self, WgPortalRow *row)
{
    wg_document_select_door(wg_panel_document(self),
                            wg_world_portal(wg_panel_world(self), row->id));
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.reveal", NULL);
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.focus-canvas", NULL);
}

static const WgAction ACTIONS[] = {
    {"rename", focus_field},
    {"focus-field", focus_field, "s"},
    {NULL},
};

static void bind_section(WgSession *session, WgInspectorSection *section, const WgRecordType *type)
{
    wg_inspector_section_bind(section, wg_session_get_document(session), type);
    wg_observe(session, "apply-typing", G_CALLBACK(wg_inspector_section_apply), section);
}

static void bind(WgPanel *panel, WgSession *session)
{
    WgInspector *self = WG_INSPECTOR(panel);
    WgDocument *document = wg_session_get_document(session);
    bind_section(session, self->maps, &wg_map_type);
    bind_section(session, self->portals, &wg_portal_type);
    bind_section(session, self->world, &wg_world_type);
    wg_panel_follow(self, document, "changed", G_CALLBACK(queue_refresh));
    wg_observe(document, "selection-changed", G_CALLBACK(selection_changed_cb), self);
    refresh(self);
}

static void dispose(GObject *object)
{
    G_OBJECT_CLASS(wg_inspector_parent_class)->dispose(object);
    g_clear_handle_id(&WG_INSPECTOR(object)->refresher, g_source_remove);
}

static void wg_inspector_class_init(WgInspectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
    g_type_ensure(WG_TYPE_INSPECTOR_SECTION);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, WgInspector, scroller);
    gtk_widget_class_bind_template_child(widget_class, WgInspector, column);
    gtk_widget_class_bind_template_child(widget_class, WgInspector, maps);
    gtk_widget_class_bind_template_child(widget_class, WgInspector, portals);
    gtk_widget_class_bind_template_child(widget_class, WgInspector, world);
    gtk_widget_class_bind_template_child(widget_class, WgInspector, list_box);
    gtk_widget_class_bind_template_child(widget_class, WgInspector, list_title);
    gtk_widget_class_bind_template_child(widget_class, WgInspector, list);
    gtk_widget_class_bind_template_callback(widget_class, portal_activated_cb);
}

static void wg_inspector_init(WgInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    wg_widget_skip_on_tab(self->list);
}
