#include "app/panels/nearest-list.h"

#include "routes/spread.h"

#define MOST_ROWS 4

struct _WgNearestList {
    GtkBox parent_instance;
    WgRouting *routing;
    char *tag;
    WgSelection *maps;
    gboolean inbound;
    char *found;           /* the end that this has set */
    gboolean follows_best; /* until the user picks another row */

    WgRouteContext asked; /* these three are what the rows or the job are for */
    char *origin;
    WgPoint at;
    WgJob *job;
    GPtrArray *ids; /* of the rows */

    GtkWidget *heading;
    GtkWidget *rows;
};

G_DEFINE_FINAL_TYPE(WgNearestList, wg_nearest_list, GTK_TYPE_BOX)

typedef struct {
    WgRouteContext context;
    WgRouteEnds ends;
    WgSelection *among;
    gboolean inbound;
    GArray *ranking;
} Work;

static gboolean rank_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    work->context.progress = progress;
    work->ranking = wg_rank_nearest(&work->context, &work->ends, work->among, work->inbound, error);
    return work->ranking != NULL;
}

static void free_work(gpointer data)
{
    Work *work = data;
    wg_route_context_release(&work->context);
    wg_selection_free(work->among);
    g_clear_pointer(&work->ranking, g_array_unref);
    g_free(work);
}

static const char *get_end(WgNearestList *self, gboolean is_origin)
{
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    return is_origin != self->inbound ? ends->from : ends->to;
}

static void choose(WgNearestList *self, const char *id)
{
    guint index = 0;
    gboolean is_listed =
        id != NULL && g_ptr_array_find_with_equal_func(self->ids, id, g_str_equal, &index);
    gtk_list_box_select_row(
        GTK_LIST_BOX(self->rows),
        is_listed ? gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->rows), (int)index) : NULL);
    if (g_strcmp0(id, self->found) == 0)
        return;
    wg_text_set(&self->found, id);
    (self->inbound ? wg_routing_set_from : wg_routing_set_to)(self->routing, id, WG_NOWHERE);
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.reveal-route", NULL);
}

static void add_row(WgNearestList *self, const WgWorld *world, const WgRanked *ranked)
{
    g_autofree char *name = wg_world_describe_map(world, ranked->map->id);
    GtkWidget *title = wg_label_new(name, NULL);
    GtkWidget *weight = wg_widget_style(gtk_label_new(wg_weight_format(ranked->key.weight).text),
                                        "heading numeric");
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                     wg_box_new(GTK_ORIENTATION_HORIZONTAL, 8, title, weight, NULL), NULL);
    gtk_widget_set_hexpand(title, TRUE);
    wg_widget_set_label(row, name);
    gtk_list_box_append(GTK_LIST_BOX(self->rows), row);
    g_ptr_array_add(self->ids, g_strdup(ranked->map->id));
}

static void show_heading(WgNearestList *self, gboolean has_any)
{
    g_autofree char *what = self->tag != NULL ? g_strdup_printf(_("maps tagged “%s”"), self->tag)
                                              : g_strdup(_("the chosen maps"));
    g_autofree char *text =
        g_strdup_printf(has_any ? _("Nearest of %s") : _("No route joins this map to %s"), what);
    wg_label_show_text(self->heading, text);
    gtk_widget_set_visible(self->rows, has_any);
}

static void rank_done(gpointer owner, gpointer data, const GError *error)
{
    WgNearestList *self = owner;
    const Work *work = data;
    wg_list_box_clear(self->rows);
    g_ptr_array_set_size(self->ids, 0);
    for (guint i = 0; error == NULL && i < MIN(work->ranking->len, MOST_ROWS); i++)
        add_row(self, work->context.world, &g_array_index(work->ranking, WgRanked, i));
    show_heading(self, self->ids->len > 0);
    if (error != NULL)
        wg_label_show_text(self->heading, error->message);
    gtk_widget_set_sensitive(self->rows, TRUE);
    choose(self, self->follows_best && self->ids->len > 0 ? self->ids->pdata[0] : self->found);
}

static void stop(WgNearestList *self)
{
    wg_job_cancel(&self->job);
    wg_route_context_release(&self->asked);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void refresh(WgNearestList *self)
{
    static const WgJobKind kind = {rank_work, rank_done, free_work};
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    WgDocument *document = wg_routing_get_document(self->routing);
    const WgWorld *world = wg_document_get_world(document);
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    const WgMap *origin = wg_world_map(world, get_end(self, TRUE));
    WgPoint at = self->inbound ? ends->to_at : ends->at;
    wg_document_follow_id(document, &self->found);
    if (origin == NULL || g_strcmp0(get_end(self, FALSE), self->found) != 0) {
        stop(self);
        return;
    }
    if (self->asked.world == world &&
        self->asked.profile == wg_routing_get_profile(self->routing) &&
        g_strcmp0(origin->id, self->origin) == 0 && wg_point_equal(at, self->at))
        return;
    wg_route_context_release(&self->asked);
    self->asked = wg_routing_capture(self->routing);
    self->at = at;
    wg_text_set(&self->origin, origin->id);
    Work *work = g_new(Work, 1);
    *work = (Work){wg_routing_capture(self->routing),
                   {.from = origin->id, .at = at},
                   self->tag != NULL ? wg_select_map_set(world, &(WgMapSet){.tag = self->tag})
                                     : wg_selection_copy(self->maps),
                   self->inbound};
    gtk_widget_set_sensitive(self->rows, FALSE);
    wg_job_start(&self->job, &kind, self, work);
}

void wg_nearest_list_ask(WgNearestList *self, const char *tag, const WgSelection *maps,
                         gboolean inbound)
{
    stop(self);
    wg_selection_free(self->maps);
    self->maps = wg_selection_copy(maps);
    self->inbound = inbound;
    self->follows_best = TRUE;
    wg_text_set(&self->tag, tag);
    wg_text_set(&self->found, get_end(self, FALSE));
    show_heading(self, TRUE);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    refresh(self);
}

static void row_activated_cb(WgNearestList *self, GtkListBoxRow *row)
{
    self->follows_best = gtk_list_box_row_get_index(row) == 0;
    choose(self, self->ids->pdata[gtk_list_box_row_get_index(row)]);
}

static void dispose(GObject *object)
{
    wg_job_cancel(&WG_NEAREST_LIST(object)->job);
    G_OBJECT_CLASS(wg_nearest_list_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    WgNearestList *self = WG_NEAREST_LIST(object);
    wg_route_context_release(&self->asked);
    wg_selection_free(self->maps);
    g_ptr_array_unref(self->ids);
    g_free(self->tag);
    g_free(self->found);
    g_free(self->origin);
    G_OBJECT_CLASS(wg_nearest_list_parent_class)->finalize(object);
}

static void wg_nearest_list_class_init(WgNearestListClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void wg_nearest_list_init(WgNearestList *self)
{
    GtkWidget *close = wg_widget_style(
        wg_icon_button_new("window-close-symbolic", _("Close the Ranking"), NULL), "flat small");
    self->maps = wg_selection_new();
    self->ids = wg_strings_new();
    self->heading = wg_paragraph_new("", "dim-label");
    self->rows = wg_widget_style(
        g_object_new(GTK_TYPE_LIST_BOX, "overflow", GTK_OVERFLOW_HIDDEN, NULL), "rows");
    gtk_widget_set_hexpand(self->heading, TRUE);
    wg_widget_set_label(self->rows, _("Nearest maps"));
    g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(row_activated_cb), self);
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(stop), self);
    gtk_box_append(GTK_BOX(self),
                   wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, self->heading, close, NULL));
    gtk_box_append(GTK_BOX(self), self->rows);
}

WgNearestList *wg_nearest_list_new(WgRouting *routing)
{
    WgNearestList *self =
        g_object_new(WG_TYPE_NEAREST_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                     "visible", FALSE, NULL);
    self->routing = routing;
    wg_observe(routing, "changed", G_CALLBACK(refresh), self);
    return self;
}
