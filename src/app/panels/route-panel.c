#include "app/panels/route-panel.h"

#include "app/panels/alternative-list.h"
#include "app/panels/map-picker.h"
#include "app/panels/nearest-list.h"
#include "app/panels/step-list.h"
#include "app/panels/stop-list.h"

struct _WgRoutePanel {
    WgPanel parent_instance;
    gboolean is_updating;
    GtkWidget *find_nearest;
    GtkGrid *ends;
    WgMapPicker *from;
    WgMapPicker *to;
    GtkDropDown *model;
    GtkStringList *models;
    GtkDropDown *profile;
};

G_DEFINE_FINAL_TYPE(WgRoutePanel, wg_route_panel, WG_TYPE_PANEL)

static void update_choices(WgRoutePanel *self, WgRouteReport *report)
{
    static const char *const meanings[] = {
        [WG_MODEL_HOPS] = N_("Each portal counts 1"),
        [WG_MODEL_COST] = N_("Each portal counts its cost"),
        [WG_MODEL_START] =
            N_("Each portal counts its cost and the walk from its map's start point"),
        [WG_MODEL_WALK] = N_("Each portal counts its cost and the real walk to it, round walls"),
    };
    WgModel model = wg_panel_world(self)->model;
    const WgRouteEnds *ends = wg_routing_get_ends(wg_panel_routing(self));
    const WgProfile *profile = wg_routing_get_profile(wg_panel_routing(self));
    GListStore *profiles = wg_route_report_get_profiles(report);
    self->is_updating = TRUE;
    wg_map_picker_set_id(self->from, ends->from);
    wg_map_picker_set_id(self->to, ends->to);
    gtk_drop_down_set_selected(self->model, model);
    wg_widget_set_tip(GTK_WIDGET(self->model), _(meanings[model]));
    gtk_drop_down_set_model(self->profile, G_LIST_MODEL(profiles));
    gtk_drop_down_set_selected(
        self->profile, wg_route_items_find(profiles, profile != NULL ? profile->name : NULL));
    self->is_updating = FALSE;
}

static void end_chosen_cb(WgRoutePanel *self, WgMapPicker *picker)
{
    gboolean is_from = picker == self->from;
    g_autofree char *id = g_strdup(wg_map_picker_get_id(picker));
    gboolean has_focus = gtk_widget_get_focus_child(GTK_WIDGET(picker)) != NULL;
    (is_from ? wg_routing_set_from : wg_routing_set_to)(wg_panel_routing(self), id, WG_NOWHERE);
    wg_session_reveal(wg_panel_session(self), WG_REVEAL_ROUTE_IF_HIDDEN);
    if (is_from && has_focus && id != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->to));
}

static void choose_model(WgRoutePanel *self, WgModel model)
{
    g_autoptr(WgWorld) draft = wg_document_draft(wg_panel_document(self));
    g_autofree char *description =
        g_strdup_printf(_("Chose the model “%s”"), gtk_string_list_get_string(self->models, model));
    draft->model = model;
    wg_document_commit(wg_panel_document(self), draft, description);
    wg_session_reveal(wg_panel_session(self), WG_REVEAL_ROUTE_IF_HIDDEN);
}

static void model_selected_cb(WgRoutePanel *self)
{
    if (!self->is_updating)
        choose_model(self, (WgModel)gtk_drop_down_get_selected(self->model));
}

static void use_walking_cb(WgRoutePanel *self)
{
    /* The button is about to go, and would leave the focus in a field that takes Ctrl+Z. */
    wg_session_activate(wg_panel_session(self), "focus-canvas", NULL);
    choose_model(self, WG_MODEL_WALK);
}

static void profile_selected_cb(WgRoutePanel *self)
{
    WgRouteItem *item = gtk_drop_down_get_selected_item(self->profile);
    if (!self->is_updating && item != NULL)
        wg_routing_set_profile(wg_panel_routing(self), wg_route_item_get_words(item)->key);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(WG_ROUTE_PANEL(widget)->from));
}

static void focus_route(WgPanel *panel, GVariant *parameter)
{
    grab_focus(GTK_WIDGET(panel));
}

static void append_targets(WgPanel *panel, GMenu *menu, const char *heading, const char *action)
{
    g_autoptr(GMenu) tags = wg_menu_new_for_tags(wg_panel_world(panel), action);
    wg_menu_append_text(tags, _("Of the Selected Maps"), action, g_variant_new_string(""));
    g_menu_append_section(menu, heading, G_MENU_MODEL(tags));
}

static void ask_nearest(WgPanel *panel, GVariant *parameter)
{
    GtkWidget *button = WG_ROUTE_PANEL(panel)->find_nearest;
    g_autoptr(GMenu) menu = g_menu_new();
    append_targets(panel, menu, _("From here to the nearest"), "editor.nearest");
    append_targets(panel, menu, _("To here from the nearest"), "editor.nearest-inbound");
    wg_menu_show_at(G_MENU_MODEL(menu), button, 0, gtk_widget_get_height(button));
}

static void toggle_on_foot(WgPanel *panel, GVariant *parameter)
{
    WgRouting *routing = wg_panel_routing(panel);
    wg_routing_set_on_foot(routing, !wg_routing_is_on_foot(routing));
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_ROUTE_IF_HIDDEN);
}

static const WgAction ACTIONS[] = {
    {"on-foot", toggle_on_foot, .state = "routing.on-foot"},
    {"focus-route", focus_route},
    {"ask-nearest", ask_nearest, .enabled_by = "document.has-maps"},
    {NULL},
};

/* Beside the label that is in this row of the grid. */
static WgMapPicker *add_picker(WgRoutePanel *self, int row)
{
    GtkWidget *label = gtk_grid_get_child_at(self->ends, 0, row);
    GtkWidget *picker =
        wg_map_picker_new(wg_panel_document(self), gtk_label_get_text(GTK_LABEL(label)));
    g_signal_connect_swapped(picker, "chosen", G_CALLBACK(end_chosen_cb), self);
    gtk_grid_attach(self->ends, picker, 1, row, 1, 1);
    gtk_widget_insert_after(picker, GTK_WIDGET(self->ends), label);
    return WG_MAP_PICKER(picker);
}

static void bind(WgPanel *panel, WgSession *session)
{
    WgRoutePanel *self = WG_ROUTE_PANEL(panel);
    WgRouteReport *report = wg_session_get_route_report(session);
    self->from = add_picker(self, 0);
    self->to = add_picker(self, 1);
    wg_observe(report, "changed", G_CALLBACK(update_choices), self);
    update_choices(self, report);
}

static void wg_route_panel_class_init(WgRoutePanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->grab_focus = grab_focus;
    WG_PANEL_CLASS(klass)->bind = bind;
    WG_PANEL_CLASS(klass)->actions = ACTIONS;
    g_type_ensure(WG_TYPE_ALTERNATIVE_LIST);
    g_type_ensure(WG_TYPE_NEAREST_LIST);
    g_type_ensure(WG_TYPE_ROUTE_ITEM);
    g_type_ensure(WG_TYPE_STEP_LIST);
    g_type_ensure(WG_TYPE_STOP_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/route-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, WgRoutePanel, find_nearest);
    gtk_widget_class_bind_template_child(widget_class, WgRoutePanel, ends);
    gtk_widget_class_bind_template_child(widget_class, WgRoutePanel, model);
    gtk_widget_class_bind_template_child(widget_class, WgRoutePanel, models);
    gtk_widget_class_bind_template_child(widget_class, WgRoutePanel, profile);
    gtk_widget_class_bind_template_callback(widget_class, model_selected_cb);
    gtk_widget_class_bind_template_callback(widget_class, profile_selected_cb);
    gtk_widget_class_bind_template_callback(widget_class, use_walking_cb);
    gtk_widget_class_bind_template_callback(widget_class, wg_has_text);
}

static void wg_route_panel_init(WgRoutePanel *self)
{
    const char *const *labels = wg_record_type_find(&wg_world_type, "model")->choice_labels;
    self->is_updating = TRUE; /* until it is bound */
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; labels[i] != NULL; i++)
        gtk_string_list_append(self->models, _(labels[i]));
    /* The button within a drop-down is what takes the focus. */
    wg_widget_set_label(gtk_widget_get_first_child(GTK_WIDGET(self->model)), _("Model"));
    wg_widget_set_label(gtk_widget_get_first_child(GTK_WIDGET(self->profile)), _("Profile"));
}
