#include "app/panels/step-list.h"

#include "app/shortcuts.h"

#define MOST_ROWS 500
#define MOST_HEIGHT 440

typedef struct {
    GtkWidget *row;
    GtkWidget *number;
    GtkWidget *title;
    GtkWidget *id;
    GtkWidget *detail;
    GtkWidget *split;
    GtkWidget *weight;
} StepRow;

struct _WgStepList {
    AdwBin parent_instance;
    GtkWidget *list;
    GArray *rows; /* kept from route to route, and with them the focus */
};

G_DEFINE_FINAL_TYPE(WgStepList, wg_step_list, ADW_TYPE_BIN)

static StepRow *ensure_row(WgStepList *self, guint index)
{
    if (index == self->rows->len) {
        StepRow row = {gtk_list_box_row_new(),
                       gtk_label_new(""),
                       wg_label_new("", NULL),
                       wg_label_new("", "dim-label caption"),
                       wg_label_new("", "dim-label caption"),
                       wg_label_new("", "dim-label caption"),
                       wg_widget_style(gtk_label_new(""), "heading numeric")};
        GtkWidget *heading = wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, row.title, row.id, NULL);
        GtkWidget *texts =
            wg_box_new(GTK_ORIENTATION_VERTICAL, 0, heading, row.detail, row.split, NULL);
        gtk_widget_set_valign(row.number, GTK_ALIGN_CENTER);
        gtk_widget_set_hexpand(texts, TRUE);
        gtk_list_box_row_set_child(
            GTK_LIST_BOX_ROW(row.row),
            wg_box_new(GTK_ORIENTATION_HORIZONTAL, 8, row.number, texts, row.weight, NULL));
        gtk_list_box_append(GTK_LIST_BOX(self->list), row.row);
        g_array_append_val(self->rows, row);
    }
    return &g_array_index(self->rows, StepRow, index);
}

static void fill_row(const StepRow *row, const char *number, gboolean is_walled, const char *title,
                     WgWeight weight)
{
    gtk_label_set_text(GTK_LABEL(row->number), number);
    gtk_widget_set_css_classes(row->number,
                               (const char *[]){"step-number", is_walled ? "walled" : NULL, NULL});
    gtk_label_set_text(GTK_LABEL(row->title), title);
    gtk_label_set_text(GTK_LABEL(row->weight), wg_weight_format(weight).text);
    gtk_widget_set_tooltip_text(row->row, title);
    wg_widget_set_label(row->row, title);
    wg_label_show_text(row->id, NULL);
    wg_label_show_text(row->detail, NULL);
    wg_label_show_text(row->split, NULL);
}

/* A row names only where it leads: it begins where the row above ends, and names are long. */
static void show_step(WgStepList *self, const WgRouteResult *result, guint index)
{
    const WgRoute *route = result->route;
    const WgStep *step = &route->steps[index];
    const StepRow *row = ensure_row(self, index);
    const WgMap *to = wg_world_map(route->world, step->portal->to);
    g_autofree char *whole = wg_world_describe_portal(route->world, step->portal);
    g_autofree char *detail = wg_portal_describe_briefly(step->portal);
    g_autofree char *title = g_strdup_printf("→ %s", wg_map_title(to));
    fill_row(row, wg_integer_format(index + 1).text, (int)index == result->wall, whole,
             step->weight);
    gtk_label_set_text(GTK_LABEL(row->title), title);
    wg_label_show_text(row->id, to->name != NULL ? to->id : NULL);
    wg_label_show_text(row->detail, detail);
    if (wg_model_walks(route->model)) {
        g_autofree char *split =
            g_strdup_printf(_("walk %s + portal %s"), wg_weight_format(step->walk).text,
                            wg_weight_format(step->weight - step->walk).text);
        wg_label_show_text(row->split, split);
    }
}

void wg_step_list_show(WgStepList *self, const WgRouteResult *result)
{
    const WgRoute *route = result->route;
    guint n_steps = route != NULL ? route->n_steps : 0;
    guint n_rows = 0;
    while (n_rows < MIN(n_steps, MOST_ROWS))
        show_step(self, result, n_rows++);
    if (n_steps > MOST_ROWS) {
        WgWeight rest = route->weight;
        for (guint i = 0; i < MOST_ROWS; i++)
            rest -= route->steps[i].weight;
        guint n_more = n_steps - MOST_ROWS;
        g_autofree char *title =
            g_strdup_printf(ngettext("and %u more", "and %u more", n_more), n_more);
        fill_row(ensure_row(self, n_rows++), "…", FALSE, title, rest);
    } else if (route != NULL && route->reachable && route->to_at.known) {
        g_autofree char *title =
            g_strdup_printf(_("Walk to %d, %d"), route->to_at.x, route->to_at.y);
        fill_row(ensure_row(self, n_rows++), C_("badge", "B"), FALSE, title, route->last_walk);
    }
    for (guint i = n_rows; i < self->rows->len; i++)
        gtk_list_box_remove(GTK_LIST_BOX(self->list), g_array_index(self->rows, StepRow, i).row);
    g_array_set_size(self->rows, n_rows);
    gtk_widget_set_visible(GTK_WIDGET(self), n_rows > 0);
}

static void row_activated_cb(WgStepList *self, GtkListBoxRow *row)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.show-step", "u",
                               (guint)gtk_list_box_row_get_index(row));
}

static void finalize(GObject *object)
{
    g_array_unref(WG_STEP_LIST(object)->rows);
    G_OBJECT_CLASS(wg_step_list_parent_class)->finalize(object);
}

static void wg_step_list_class_init(WgStepListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void wg_step_list_init(WgStepList *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(StepRow));
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                              "show-separators", TRUE, NULL);
    wg_widget_set_label(self->list, _("Steps"));
    wg_widget_skip_on_tab(self->list);
    wg_shortcuts_attach(self->list, WG_SCOPE_SELECTION);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(row_activated_cb), self);
    GtkWidget *scroller = wg_widget_style(wg_scroller_new(self->list), "rows");
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", MOST_HEIGHT,
                 "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    adw_bin_set_child(ADW_BIN(self), scroller);
}

GtkWidget *wg_step_list_new(void)
{
    return g_object_new(WG_TYPE_STEP_LIST, NULL);
}
