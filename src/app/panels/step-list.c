/* A bound list box would make every row afresh on each edit, and a list view two hundred of them.
 * These rows are kept from route to route, and with them the focus. */
#include "app/panels/step-list.h"

#include "app/panels/route-row.h"
#include "app/shortcuts.h"

#define LEAST_ROW_HEIGHT 40
#define LEAST_ROWS_IN_SIGHT 4
#define ROWS_AT_A_TIME 10

struct _WgStepList {
    WgPanel parent_instance;
    GtkScrolledWindow *scroller;
    GtkListBox *list;
    GListModel *steps;
    guint n_rows;
    guint n_filled;
    guint filler;
};

G_DEFINE_FINAL_TYPE(WgStepList, wg_step_list, WG_TYPE_PANEL)

static void fill_row(WgStepList *self, guint index)
{
    if (index == self->n_rows) {
        gtk_list_box_append(self->list, g_object_new(WG_TYPE_ROUTE_ROW, NULL));
        self->n_rows++;
    }
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)index);
    g_autoptr(WgRouteItem) item = g_list_model_get_item(self->steps, index);
    gtk_widget_set_visible(GTK_WIDGET(row), item != NULL);
    if (item != NULL)
        g_object_set(row, "item", item, NULL);
}

/* Returns whether any are left. */
static gboolean fill_rows(WgStepList *self, guint n_rows)
{
    guint n_needed = MAX(g_list_model_get_n_items(self->steps), self->n_rows);
    for (guint end = MIN(self->n_filled + n_rows, n_needed); self->n_filled < end;)
        fill_row(self, self->n_filled++);
    return self->n_filled < n_needed;
}

static gboolean fill_more_cb(gpointer data)
{
    WgStepList *self = data;
    if (!fill_rows(self, ROWS_AT_A_TIME))
        self->filler = 0;
    return self->filler != 0;
}

/* Rows out of sight wait until the frame is drawn, unless they would move up into it. */
static void steps_changed_cb(WgStepList *self)
{
    double bottom = gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(self->scroller)) +
                    gtk_scrolled_window_get_max_content_height(self->scroller);
    guint n_in_sight = (guint)bottom / LEAST_ROW_HEIGHT;
    guint n_steps = g_list_model_get_n_items(self->steps);
    self->n_filled = 0;
    g_clear_handle_id(&self->filler, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), n_steps > 0);
    if (n_steps == 0)
        return;
    gtk_scrolled_window_set_min_content_height(
        self->scroller, LEAST_ROW_HEIGHT * (int)MIN(n_steps, LEAST_ROWS_IN_SIGHT));
    if (fill_rows(self, n_steps < n_in_sight ? MAX(n_steps, self->n_rows) : n_in_sight))
        self->filler = g_idle_add(fill_more_cb, self);
}

static void row_activated_cb(WgStepList *self, GtkListBoxRow *row)
{
    wg_session_activate(wg_panel_session(self), "show-step",
                        g_variant_new_uint32((guint)gtk_list_box_row_get_index(row)));
}

static void bind(WgPanel *panel, WgSession *session)
{
    WgStepList *self = WG_STEP_LIST(panel);
    self->steps = wg_route_report_get_steps(wg_session_get_route_report(session));
    wg_observe(self->steps, "items-changed", G_CALLBACK(steps_changed_cb), self);
    steps_changed_cb(self);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&WG_STEP_LIST(object)->filler, g_source_remove);
    G_OBJECT_CLASS(wg_step_list_parent_class)->dispose(object);
}

static void wg_step_list_class_init(WgStepListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    WG_PANEL_CLASS(klass)->bind = bind;
    gtk_widget_class_set_template_from_resource(widget_class, WG_RESOURCES "/step-list.ui");
    gtk_widget_class_bind_template_child(widget_class, WgStepList, scroller);
    gtk_widget_class_bind_template_child(widget_class, WgStepList, list);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
}

static void wg_step_list_init(WgStepList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    wg_widget_skip_on_tab(GTK_WIDGET(self->list));
    wg_shortcuts_attach(GTK_WIDGET(self->list), WG_SCOPE_SELECTION);
}
