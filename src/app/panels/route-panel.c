#include "app/panels/route-panel.h"

#include "app/panels/map-picker.h"
#include "app/panels/nearest-list.h"
#include "app/panels/step-list.h"

struct _WgRoutePanel {
    WgPanel parent_instance;
    WgDocument *document;
    WgRouting *routing;
    gboolean is_updating;
    WgList *profiles; /* those that the drop-down lists */

    GtkWidget *from;
    GtkWidget *to;
    GtkWidget *model;
    GtkWidget *profile;
    GtkWidget *find_nearest;
    WgNearestList *nearest;
    GtkWidget *outcome;
    GtkWidget *weight;
    GtkWidget *count;
    GtkWidget *back;
    GtkWidget *message;
    GtkWidget *caution;
    GtkWidget *caution_text;
    GtkWidget *use_walking;
    GtkWidget *steps;
};

G_DEFINE_FINAL_TYPE(WgRoutePanel, wg_route_panel, WG_TYPE_PANEL)

static const WgField *model_field(void)
{
    return wg_record_type_find(&wg_world_type, "model");
}

static void update_choices(WgRoutePanel *self)
{
    static const char *const meanings[] = {
        [WG_MODEL_HOPS] = N_("Each portal counts 1"),
        [WG_MODEL_COST] = N_("Each portal counts its cost"),
        [WG_MODEL_START] =
            N_("Each portal counts its cost and the walk from its map's start point"),
        [WG_MODEL_WALK] = N_("Each portal counts its cost and the real walk to it, round walls"),
    };
    const WgWorld *world = wg_document_get_world(self->document);
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    const WgProfile *profile = wg_routing_get_profile(self->routing);
    self->is_updating = TRUE;
    wg_map_picker_set_id(WG_MAP_PICKER(self->from), ends->from);
    wg_map_picker_set_id(WG_MAP_PICKER(self->to), ends->to);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->model), world->model);
    wg_widget_set_tip(self->model, _(meanings[world->model]));
    if (self->profiles != world->profiles) {
        g_autoptr(GtkStringList) names =
            gtk_string_list_new((const char *[]){_("All gates open"), NULL});
        g_clear_pointer(&self->profiles, wg_list_unref);
        self->profiles = wg_list_ref(world->profiles);
        for (guint i = 0; i < world->profiles->length; i++) {
            const char *name = ((const WgProfile *)world->profiles->records[i])->name;
            gtk_string_list_append(names, name != NULL ? name : "");
        }
        gtk_drop_down_set_model(GTK_DROP_DOWN(self->profile), G_LIST_MODEL(names));
        gtk_widget_set_visible(self->profile, world->profiles->length > 0);
    }
    gtk_drop_down_set_selected(
        GTK_DROP_DOWN(self->profile),
        profile != NULL ? (guint)wg_list_index_of(world->profiles, profile->name) + 1 : 0);
    self->is_updating = FALSE;
}

static char *describe_absence(WgRoutePanel *self, const WgRouteResult *result)
{
    const WgWorld *world = wg_document_get_world(self->document);
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    if (result->error != NULL)
        return g_strdup(result->error);
    if (result->route != NULL)
        return g_strdup(result->route->why);
    if (!wg_routing_is_current(self->routing))
        return g_strdup(_("Measuring walks…"));
    if (ends->from == NULL || ends->to == NULL)
        return g_strdup(_("Choose two maps above, or press S and G on selected maps."));
    return g_strdup_printf(_("Map %s no longer exists."),
                           wg_world_map(world, ends->from) == NULL ? ends->from : ends->to);
}

static void update_outcome(WgRoutePanel *self, const WgRouteResult *result)
{
    const WgRoute *route = result->route;
    gboolean has_return = result->back != WG_BLOCKED;
    gtk_widget_set_visible(self->outcome, route != NULL);
    if (route == NULL)
        return;
    g_autofree char *count =
        g_strdup_printf(ngettext("%u portal", "%u portals", route->n_steps), route->n_steps);
    g_autofree char *return_trip =
        has_return ? g_strdup_printf(_("Return trip: %s"), wg_weight_format(result->back).text)
                   : g_strdup(_("No way back"));
    gtk_label_set_text(GTK_LABEL(self->weight),
                       route->reachable ? wg_weight_format(route->weight).text : _("No route"));
    wg_widget_set_class(self->weight, "route-weight", route->reachable);
    wg_widget_set_class(self->weight, "no-route", !route->reachable);
    wg_label_show_text(self->count, route->reachable ? count : NULL);
    wg_label_show_text(self->back, route->reachable || has_return ? return_trip : NULL);
}

static void update_caution(WgRoutePanel *self, const WgRouteResult *result)
{
    const WgWorld *world = wg_document_get_world(self->document);
    const WgRoute *route = result->route;
    gboolean is_walled = route != NULL && result->wall >= 0 && wg_routing_is_current(self->routing);
    g_autofree char *text = is_walled ? wg_route_describe_wall(route, result->wall)
                                      : g_strdup(wg_model_describe_lack(world, world->model));
    wg_label_show_text(self->caution_text, text);
    gtk_widget_set_visible(self->use_walking, is_walled);
    gtk_widget_set_visible(self->caution, text != NULL);
}

static void update(WgRoutePanel *self)
{
    const WgRouteResult *result = wg_routing_get_result(self->routing);
    g_autofree char *message = describe_absence(self, result);
    update_choices(self);
    update_outcome(self, result);
    update_caution(self, result);
    wg_label_show_text(self->message, message);
    wg_step_list_show(WG_STEP_LIST(self->steps), result);
    gtk_widget_set_sensitive(self->outcome, wg_routing_is_current(self->routing));
    gtk_widget_set_sensitive(self->steps, wg_routing_is_current(self->routing));
}

static void end_chosen_cb(WgRoutePanel *self, WgMapPicker *picker)
{
    gboolean is_from = GTK_WIDGET(picker) == self->from;
    g_autofree char *id = g_strdup(wg_map_picker_get_id(picker));
    gboolean has_focus = gtk_widget_get_focus_child(GTK_WIDGET(picker)) != NULL;
    (is_from ? wg_routing_set_from : wg_routing_set_to)(self->routing, id, WG_NOWHERE);
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.reveal-route", NULL);
    if (is_from && has_focus && id != NULL)
        gtk_widget_grab_focus(self->to);
}

static void choose_model(WgRoutePanel *self, WgModel model)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autofree char *description =
        g_strdup_printf(_("Chose the model “%s”"), _(model_field()->choice_labels[model]));
    draft->model = model;
    wg_document_commit(self->document, draft, description);
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.reveal-route", NULL);
}

static void model_selected_cb(WgRoutePanel *self)
{
    if (!self->is_updating)
        choose_model(self, (WgModel)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->model)));
}

static void use_walking_cb(WgRoutePanel *self)
{
    /* The button is about to go, and would leave the focus in a field that takes Ctrl+Z. */
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.focus-canvas", NULL);
    choose_model(self, WG_MODEL_WALK);
}

static void profile_selected_cb(WgRoutePanel *self)
{
    guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->profile));
    if (!self->is_updating && index <= self->profiles->length)
        wg_routing_set_profile(
            self->routing,
            index > 0 ? ((const WgProfile *)self->profiles->records[index - 1])->name : NULL);
}

static GtkWidget *build_ends(WgRoutePanel *self)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, NULL);
    const char *const labels[] = {C_("route", "From"), C_("route", "To")};
    GtkWidget **pickers[] = {&self->from, &self->to};
    for (int i = 0; i < 2; i++) {
        *pickers[i] = wg_map_picker_new(self->document, labels[i]);
        g_signal_connect_swapped(*pickers[i], "chosen", G_CALLBACK(end_chosen_cb), self);
        gtk_grid_attach(grid, wg_label_new(labels[i], "dim-label"), 0, i, 1, 1);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_grid_get_child_at(grid, 0, i)), PANGO_ELLIPSIZE_NONE);
        gtk_grid_attach(grid, *pickers[i], 1, i, 1, 1);
    }
    gtk_grid_attach(grid,
                    wg_icon_button_new("mail-send-receive-symbolic", _("Swap From and To"),
                                       "editor.swap-route"),
                    2, 0, 1, 2);
    return GTK_WIDGET(grid);
}

static GtkWidget *build_outcome(WgRoutePanel *self)
{
    self->weight = wg_label_new("", "numeric");
    self->count = wg_label_new("", NULL);
    self->back = wg_label_new("", "dim-label caption");
    gtk_label_set_selectable(GTK_LABEL(self->weight), TRUE);
    gtk_widget_set_can_focus(self->weight, FALSE);
    GtkWidget *details = wg_box_new(GTK_ORIENTATION_VERTICAL, 0, self->count, self->back, NULL);
    gtk_widget_set_valign(details, GTK_ALIGN_CENTER);
    self->outcome = wg_box_new(GTK_ORIENTATION_HORIZONTAL, 14, self->weight, details, NULL);
    return self->outcome;
}

static void build(WgRoutePanel *self)
{
    self->model = wg_drop_down_new(_("Model"), model_field()->choice_labels);
    self->profile = wg_drop_down_new(_("Profile"), (const char *[]){NULL});
    gtk_widget_set_tooltip_text(self->profile, _("The player whose gates count"));
    g_signal_connect_swapped(self->model, "notify::selected", G_CALLBACK(model_selected_cb), self);
    g_signal_connect_swapped(self->profile, "notify::selected", G_CALLBACK(profile_selected_cb),
                             self);
    GtkWidget *choices =
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, self->model, self->profile, NULL);
    gtk_box_set_homogeneous(GTK_BOX(choices), TRUE);

    self->message = wg_paragraph_new(NULL, "dim-label");
    self->caution_text = wg_paragraph_new(NULL, "caption");
    self->use_walking = wg_button_new(_("Use Walking"), NULL);
    gtk_widget_set_hexpand(self->caution_text, TRUE);
    g_signal_connect_swapped(self->use_walking, "clicked", G_CALLBACK(use_walking_cb), self);
    self->caution = wg_widget_style(
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, self->caution_text, self->use_walking, NULL),
        "caution");
    self->steps = wg_step_list_new();

    self->nearest = wg_nearest_list_new(self->routing);
    self->find_nearest =
        wg_widget_style(wg_button_new(_("Nearest…"), "editor.ask-nearest"), "flat small");
    GtkWidget *heading = wg_label_new(_("Route"), "heading");
    gtk_widget_set_hexpand(heading, TRUE);

    GtkWidget *parts[] = {
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, heading, self->find_nearest, NULL),
        build_ends(self),
        choices,
        GTK_WIDGET(self->nearest),
        build_outcome(self),
        self->message,
        self->caution,
        self->steps};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(self), parts[i]);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(WG_ROUTE_PANEL(widget)->from);
}

static void finalize(GObject *object)
{
    wg_list_unref(WG_ROUTE_PANEL(object)->profiles);
    G_OBJECT_CLASS(wg_route_panel_parent_class)->finalize(object);
}

static void wg_route_panel_init(WgRoutePanel *self)
{
    wg_widget_style(GTK_WIDGET(self), "side-panel");
}

static void ask_nearest(WgPanel *panel, GVariant *parameter)
{
    const char *const sections[][2] = {{_("From here to the nearest"), "editor.nearest"},
                                       {_("To here from the nearest"), "editor.nearest-inbound"}};
    g_autoptr(GMenu) menu = g_menu_new();
    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
        g_autoptr(GMenu) tags = wg_menu_new_for_tags(wg_panel_world(panel), sections[i][1]);
        wg_menu_append_text(tags, _("Of the Selected Maps"), sections[i][1],
                            g_variant_new_string(""));
        g_menu_append_section(menu, sections[i][0], G_MENU_MODEL(tags));
    }
    GtkWidget *button = WG_ROUTE_PANEL(panel)->find_nearest;
    wg_menu_show_at(G_MENU_MODEL(menu), button, 0, gtk_widget_get_height(button));
}

/* "Here" is the route's end on that side, or else the selected map, or else its other end. */
static void find_nearest(WgPanel *panel, const char *tag, gboolean inbound)
{
    const WgRouteEnds *ends = wg_routing_get_ends(wg_panel_routing(panel));
    const WgMap *selected =
        *tag != '\0' ? wg_document_get_selected_map(wg_panel_document(panel)) : NULL;
    const char *candidates[] = {inbound ? ends->to : ends->from,
                                selected != NULL ? selected->id : NULL,
                                inbound ? ends->from : ends->to};
    const WgMap *here = NULL;
    gsize index = 0;
    while (index < G_N_ELEMENTS(candidates) &&
           (here = wg_world_map(wg_panel_world(panel), candidates[index])) == NULL)
        index++;
    if (here == NULL || (*tag == '\0' && !(wg_selection_n_maps(wg_panel_selection(panel)) > 0))) {
        wg_document_tell(wg_panel_document(panel),
                         here == NULL ? _("First choose a map in From or To.")
                                      : _("First select the maps to choose among."));
        return;
    }
    if (index > 0)
        wg_routing_set_ends(wg_panel_routing(panel),
                            &(WgRouteEnds){inbound ? NULL : here->id, inbound ? here->id : NULL});
    wg_nearest_list_ask(WG_ROUTE_PANEL(panel)->nearest, *tag != '\0' ? tag : NULL,
                        wg_panel_selection(panel), inbound);
}

static void nearest(WgPanel *panel, GVariant *parameter)
{
    find_nearest(panel, g_variant_get_string(parameter, NULL), FALSE);
}

static void nearest_inbound(WgPanel *panel, GVariant *parameter)
{
    find_nearest(panel, g_variant_get_string(parameter, NULL), TRUE);
}

static void focus_route(WgPanel *panel, GVariant *parameter)
{
    grab_focus(GTK_WIDGET(panel));
}

static const WgAction ACTIONS[] = {
    {"focus-route", focus_route},
    {"ask-nearest", ask_nearest, .enabled_by = "document.has-maps"},
    {"nearest", nearest, "s"},
    {"nearest-inbound", nearest_inbound, "s"},
    {NULL},
};

static void bind(WgPanel *panel, WgSession *session)
{
    WgRoutePanel *self = WG_ROUTE_PANEL(panel);
    self->document = wg_session_get_document(session);
    self->routing = wg_session_get_routing(session);
    build(self);
    wg_panel_follow(self, self->routing, "changed", G_CALLBACK(update));
}

static void wg_route_panel_class_init(WgRoutePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
}
