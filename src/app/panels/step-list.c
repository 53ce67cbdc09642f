#include "app/panels/step-list.h"

#include "app/shortcuts.h"

#define MOST_ROWS 500
#define MOST_HEIGHT 440
#define LEAST_ROW_HEIGHT 40
#define ROWS_AT_A_TIME 10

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
    WgRoute *route;
    int wall;
    guint n_filled;
    guint filler;
};

G_DEFINE_FINAL_TYPE(WgStepList, wg_step_list, ADW_TYPE_BIN)

typedef struct {
    char *number;
    char *title;
    char *whole; /* for screen readers and the tooltip */
    char *id;    /* these three may be NULL */
    char *detail;
    char *split;
    WgWeight weight;
} Words;

static void clear_words(Words *words)
{
    char *texts[] = {words->number, words->title,  words->whole,
                     words->id,     words->detail, words->split};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Words, clear_words)

static guint count_rows(const WgRoute *route)
{
    if (route == NULL)
        return 0;
    return route->n_steps > MOST_ROWS ? MOST_ROWS + 1
                                      : route->n_steps + (route->reachable && route->to_at.known);
}

/* A row names only where it leads: it begins where the row above ends, and names are long. */
static Words describe_step(const WgRoute *route, guint index)
{
    const WgStep *step = &route->steps[index];
    const WgMap *to = wg_world_map(route->world, step->portal->to);
    Words words = {g_strdup(wg_integer_format(index + 1).text),
                   g_strdup_printf("→ %s", wg_map_title(to)),
                   wg_world_describe_portal(route->world, step->portal),
                   g_strdup(to->name != NULL ? to->id : NULL),
                   wg_portal_describe_briefly(step->portal),
                   NULL,
                   step->weight};
    if (wg_model_walks(route->model))
        words.split = g_strdup_printf(_("walk %s + portal %s"), wg_weight_format(step->walk).text,
                                      wg_weight_format(step->weight - step->walk).text);
    return words;
}

static Words describe_row(const WgRoute *route, guint index)
{
    if (index < MIN(route->n_steps, MOST_ROWS))
        return describe_step(route, index);
    guint n_more = route->n_steps - index;
    Words words = {g_strdup(n_more > 0 ? "…" : C_("badge", "B")),
                   n_more > 0
                       ? g_strdup_printf(ngettext("and %u more", "and %u more", n_more), n_more)
                       : g_strdup_printf(_("Walk to %d, %d"), route->to_at.x, route->to_at.y)};
    words.whole = g_strdup(words.title);
    words.weight = route->weight;
    for (guint i = 0; i < index; i++)
        words.weight -= route->steps[i].weight;
    return words;
}

static StepRow *ensure_row(WgStepList *self, guint index)
{
    if (index == self->rows->len) {
        StepRow row = {gtk_list_box_row_new(),
                       wg_widget_style(gtk_label_new(""), "step-number"),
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

static void fill_row(WgStepList *self, guint index)
{
    const StepRow *row = ensure_row(self, index);
    gtk_widget_set_visible(row->row, index < count_rows(self->route));
    if (index >= count_rows(self->route))
        return;
    g_auto(Words) words = describe_row(self->route, index);
    gtk_label_set_text(GTK_LABEL(row->number), words.number);
    wg_widget_set_class(row->number, "walled", (int)index == self->wall);
    gtk_label_set_text(GTK_LABEL(row->title), words.title);
    gtk_label_set_text(GTK_LABEL(row->weight), wg_weight_format(words.weight).text);
    wg_widget_set_label(row->row, words.whole);
    wg_widget_set_tip(row->row, words.whole);
    wg_label_show_text(row->id, words.id);
    wg_label_show_text(row->detail, words.detail);
    wg_label_show_text(row->split, words.split);
}

static gboolean fill_rows(WgStepList *self, guint n_rows)
{
    guint n_needed = MAX(count_rows(self->route), self->rows->len);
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

/* The rows below those in sight wait until the frame is drawn, unless they would move up into it.
 */
void wg_step_list_show(WgStepList *self, const WgRouteResult *result)
{
    GtkAdjustment *scroll =
        gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(adw_bin_get_child(ADW_BIN(self))));
    guint n_in_sight = (guint)(gtk_adjustment_get_value(scroll) + MOST_HEIGHT) / LEAST_ROW_HEIGHT;
    g_clear_pointer(&self->route, wg_route_unref);
    self->route = result->route != NULL ? wg_route_ref(result->route) : NULL;
    self->wall = result->wall;
    self->n_filled = 0;
    g_clear_handle_id(&self->filler, g_source_remove);
    gtk_widget_set_visible(GTK_WIDGET(self), count_rows(self->route) > 0);
    if (count_rows(self->route) > 0 &&
        fill_rows(self, count_rows(self->route) < n_in_sight ? MOST_ROWS + 1 : n_in_sight))
        self->filler = g_idle_add(fill_more_cb, self);
}

static void row_activated_cb(WgStepList *self, GtkListBoxRow *row)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.show-step", "u",
                               (guint)gtk_list_box_row_get_index(row));
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&WG_STEP_LIST(object)->filler, g_source_remove);
    G_OBJECT_CLASS(wg_step_list_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&WG_STEP_LIST(object)->route, wg_route_unref);
    g_array_unref(WG_STEP_LIST(object)->rows);
    G_OBJECT_CLASS(wg_step_list_parent_class)->finalize(object);
}

static void wg_step_list_class_init(WgStepListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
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
