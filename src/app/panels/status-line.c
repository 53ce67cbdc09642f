#include "app/panels/status-line.h"

#define TICK_MILLISECONDS 100
#define SLOW (250 * G_TIME_SPAN_MILLISECOND)

typedef struct {
    WgJob **job;
    const char *label;
} Task;

struct _WgStatusLine {
    WgPanel parent_instance;
    WgDocument *document;
    WgRouting *routing;
    WgAnalyzer *analyzer;
    GArray *tasks;
    WgWorld *world;
    WgRoute *before; /* the last current route before the last edit */
    WgRoute *latest;
    guint ticker;

    GtkWidget *change;
    GtkWidget *impact;
    GtkWidget *work;
    GtkWidget *work_label;
    GtkWidget *bar;
    GtkWidget *counts;
};

G_DEFINE_FINAL_TYPE(WgStatusLine, wg_status_line, WG_TYPE_PANEL)

static gboolean takes_same_portals(const WgRoute *a, const WgRoute *b)
{
    for (guint i = 0; i < MIN(a->n_steps, b->n_steps); i++)
        if (a->steps[i].portal->id != b->steps[i].portal->id)
            return FALSE;
    return a->n_steps == b->n_steps;
}

static char *describe_effect(const WgRoute *before, const WgRoute *now)
{
    if (before == NULL || now == NULL || !g_str_equal(before->from->id, now->from->id) ||
        !g_str_equal(before->to->id, now->to->id) || !(before->reachable || now->reachable))
        return NULL;
    WgDigits was = wg_weight_format(before->weight);
    WgDigits is = wg_weight_format(now->weight);
    if (!now->reachable)
        return g_strdup_printf(_("the route is lost; it weighed %s"), was.text);
    if (!before->reachable)
        return g_strdup_printf(_("there is now a route, of weight %s"), is.text);
    if (before->weight != now->weight)
        return g_strdup_printf(_("the route now weighs %s, not %s"), is.text, was.text);
    return g_strdup(takes_same_portals(before, now)
                        ? NULL
                        : _("the route takes other portals, at the same weight"));
}

static void watch_jobs(WgStatusLine *self);

/* Moving a card leaves an earlier edit's impact in the analyzer, which is then no news. */
static void update_impact(WgStatusLine *self)
{
    const char *cause = NULL;
    const WgDifference *impact = wg_analyzer_get_impact(self->analyzer, &cause);
    gboolean is_news =
        impact != NULL && g_strcmp0(cause, wg_document_get_last_change(self->document)) == 0;
    g_autofree char *summary = is_news ? wg_difference_summarize(impact) : NULL;
    gboolean is_bad = is_news && (impact->n_routes[WG_ROUTE_LOST] > 0 ||
                                  impact->new_findings->len >
                                      wg_findings_count(impact->new_findings, WG_SEVERITY_INFO));
    const char *text =
        summary == NULL && is_news && !impact->has_routes ? _("Routes were not compared") : summary;
    gtk_widget_set_visible(self->impact, text != NULL);
    if (text == NULL)
        return;
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->impact))), text);
    wg_widget_set_label(self->impact, text);
    gtk_widget_set_css_classes(self->impact,
                               (const char *[]){"flat", is_bad ? "error" : "accent", NULL});
}

static void update_change(WgStatusLine *self)
{
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    const char *change = wg_document_get_last_change(self->document);
    gboolean is_current = wg_routing_is_current(self->routing);
    g_autofree char *effect = is_current ? describe_effect(self->before, route) : NULL;
    g_autofree char *text = effect != NULL && change != NULL
                                ? g_strdup_printf(_("%s: %s"), change, effect)
                                : g_strdup(change);
    gtk_label_set_text(GTK_LABEL(self->change), text != NULL ? text : "");
    update_impact(self);
    watch_jobs(self);
}

static void routing_changed_cb(WgStatusLine *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    /* An edit made while the route was still being searched keeps the older route to compare. */
    if (world != self->world && !wg_document_continues_gesture(self->document) &&
        (self->latest != NULL || wg_routing_is_current(self->routing))) {
        g_clear_pointer(&self->before, wg_route_unref);
        self->before = g_steal_pointer(&self->latest);
    }
    g_clear_pointer(&self->world, wg_record_unref);
    self->world = wg_record_ref(world);
    if (wg_routing_is_current(self->routing)) {
        const WgRoute *route = wg_routing_get_result(self->routing)->route;
        g_clear_pointer(&self->latest, wg_route_unref);
        self->latest = route != NULL ? wg_route_ref(route) : NULL;
    }
}

static void update_counts(WgStatusLine *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    const WgAnalysis *result = wg_analyzer_get_analysis(self->analyzer);
    g_autoptr(GPtrArray) parts = wg_strings_new();
    wg_warn(parts, ngettext("%u map", "%u maps", world->maps->length), world->maps->length);
    wg_warn(parts, ngettext("%u portal", "%u portals", world->portals->length),
            world->portals->length);
    if (result != NULL && result->weights != NULL)
        wg_warn(parts, ngettext("%s route", "%s routes", (gulong)result->n_pairs),
                wg_integer_format((gint64)result->n_pairs).text);
    g_autofree char *text = wg_strings_join(parts, " · ", G_MAXUINT);
    gtk_label_set_text(GTK_LABEL(self->counts), text);
    update_impact(self);
    watch_jobs(self);
}

/* NULL if none is running. */
static const Task *get_task(WgStatusLine *self)
{
    for (guint i = 0; i < self->tasks->len; i++)
        if (*g_array_index(self->tasks, Task, i).job != NULL)
            return &g_array_index(self->tasks, Task, i);
    return NULL;
}

static const WgJob *get_job(WgStatusLine *self)
{
    if (get_task(self) != NULL)
        return *get_task(self)->job;
    const WgJob *job = wg_analyzer_get_job(self->analyzer);
    return job != NULL ? job : wg_routing_get_job(self->routing);
}

static gboolean tick_cb(gpointer data)
{
    WgStatusLine *self = data;
    const WgJob *job = get_job(self);
    gtk_widget_set_visible(self->work, job != NULL && wg_job_get_age(job) > SLOW);
    if (job == NULL) {
        /* A bar that was pulsed asks for every frame, even hidden, until it is given a fraction. */
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), 0);
        self->ticker = 0;
        return G_SOURCE_REMOVE;
    }
    int done = g_atomic_int_get(&wg_job_get_progress(job)->done);
    int total = g_atomic_int_get(&wg_job_get_progress(job)->total);
    g_autofree char *text =
        done < total
            ? g_strdup_printf(_("Measuring walks: %d of %d maps"), done, total)
            : g_strdup(get_task(self) != NULL ? get_task(self)->label : _("Computing routes…"));
    gtk_label_set_text(GTK_LABEL(self->work_label), text);
    if (done < total)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), (double)done / total);
    else
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->bar));
    return G_SOURCE_CONTINUE;
}

static void watch_jobs(WgStatusLine *self)
{
    if (self->ticker == 0 && get_job(self) != NULL)
        self->ticker = g_timeout_add(TICK_MILLISECONDS, tick_cb, self);
}

G_GNUC_UNUSED static void watch_task(WgStatusLine *self, WgJob **job, const char *label)
{
    guint index = 0;
    while (index < self->tasks->len && g_array_index(self->tasks, Task, index).job != job)
        index++;
    g_array_set_size(self->tasks, MAX(self->tasks->len, index + 1));
    g_array_index(self->tasks, Task, index) = (Task){job, label};
    watch_jobs(self);
}

static void cancel_cb(WgStatusLine *self)
{
    if (get_task(self) != NULL) {
        wg_job_cancel(get_task(self)->job);
        return;
    }
    wg_routing_stop(self->routing);
    wg_analyzer_stop(self->analyzer);
}

static void dispose(GObject *object)
{
    WgStatusLine *self = WG_STATUS_LINE(object);
    g_clear_handle_id(&self->ticker, g_source_remove);
    g_clear_pointer(&self->world, wg_record_unref);
    g_clear_pointer(&self->before, wg_route_unref);
    g_clear_pointer(&self->latest, wg_route_unref);
    G_OBJECT_CLASS(wg_status_line_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_array_unref(WG_STATUS_LINE(object)->tasks);
    G_OBJECT_CLASS(wg_status_line_parent_class)->finalize(object);
}

static void wg_status_line_init(WgStatusLine *self)
{
    GtkWidget *cancel = wg_widget_style(wg_button_new(_("Cancel"), NULL), "flat");
    g_signal_connect_swapped(cancel, "clicked", G_CALLBACK(cancel_cb), self);
    self->change =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                     "single-line-mode", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL);
    self->impact = g_object_new(GTK_TYPE_BUTTON, "child", wg_label_new("", NULL), "action-name",
                                "editor.show-impact", "tooltip-text",
                                _("List what this edit changed"), "focus-on-click", FALSE, NULL);
    self->tasks = g_array_new(FALSE, FALSE, sizeof(Task));
    self->work_label = wg_widget_style(gtk_label_new(""), "numeric");
    self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
    self->work =
        wg_box_new(GTK_ORIENTATION_HORIZONTAL, 8, self->work_label, self->bar, cancel, NULL);
    self->counts = wg_widget_style(gtk_label_new(""), "dim-label numeric");
    wg_widget_set_label(self->bar, _("Progress"));
    gtk_widget_set_visible(self->work, FALSE);
    GtkWidget *news = wg_box_new(GTK_ORIENTATION_HORIZONTAL, 6, self->change, self->impact, NULL);
    gtk_widget_set_hexpand(news, TRUE);
    gtk_box_append(GTK_BOX(self), news);
    gtk_box_append(GTK_BOX(self), self->work);
    gtk_box_append(GTK_BOX(self), self->counts);
    wg_widget_style(GTK_WIDGET(self), "status-line");
}

static void bind(WgPanel *panel, WgSession *session)
{
    WgStatusLine *self = WG_STATUS_LINE(panel);
    self->document = wg_session_get_document(session);
    self->routing = wg_session_get_routing(session);
    self->analyzer = wg_session_get_analyzer(session);
    wg_observe(self->routing, "changed", G_CALLBACK(routing_changed_cb), self);
    wg_panel_follow(self, self->routing, "changed", G_CALLBACK(update_change));
    wg_panel_follow(self, self->analyzer, "changed", G_CALLBACK(update_counts));
}

static void wg_status_line_class_init(WgStatusLineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->dispose = dispose;
    WG_PANEL_CLASS(klass)->bind = bind;
}
