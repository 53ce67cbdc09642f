#include "session/edit-report.h"

#include "world/weight-text.h"

struct _WgEditReport {
    WgObservable parent_instance;
    WgRouting *routing;
    WgAnalyzer *analyzer;
    WgWorld *world;
    gboolean is_superseded; /* by a choice of the user's */

    /* NULL if there was no route, or it had not been found yet. */
    WgRoute *before; /* the last edit */
    WgRoute *now;
};

G_DEFINE_FINAL_TYPE(WgEditReport, wg_edit_report, WG_TYPE_OBSERVABLE)

static gboolean takes_same_portals(const WgRoute *a, const WgRoute *b)
{
    for (guint i = 0; i < MIN(a->n_steps, b->n_steps); i++)
        if (a->steps[i].portal->id != b->steps[i].portal->id)
            return FALSE;
    return a->n_steps == b->n_steps;
}

static char *describe_effect(const WgRoute *before, const WgRoute *now)
{
    if (before == NULL || now == NULL || !(before->reachable || now->reachable))
        return NULL;
    if (!g_str_equal(before->from->id, now->from->id) || !g_str_equal(before->to->id, now->to->id))
        return NULL;
    WgDigits was = wg_weight_show(now->world, before->weight);
    WgDigits is = wg_weight_show(now->world, now->weight);
    if (g_str_equal(was.text, is.text)) {
        was = wg_weight_format(before->weight);
        is = wg_weight_format(now->weight);
    }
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

static char *dup_text(WgEditReport *self)
{
    const char *change = wg_document_get_last_change(wg_routing_get_document(self->routing));
    if (change == NULL || self->is_superseded)
        return NULL;
    g_autofree char *effect = describe_effect(self->before, self->now);
    return effect != NULL ? g_strdup_printf(_("%s: %s"), change, effect) : g_strdup(change);
}

static const WgDifference *get_impact(WgEditReport *self)
{
    if (self->is_superseded || !wg_analyzer_is_impact_new(self->analyzer))
        return NULL;
    return wg_analyzer_get_impact(self->analyzer, NULL);
}

static char *dup_impact(WgEditReport *self)
{
    const WgDifference *impact = get_impact(self);
    if (impact == NULL)
        return NULL;
    char *summary = wg_difference_summarize(impact);
    return summary != NULL || impact->has_routes ? summary
                                                 : g_strdup(_("Routes were not compared"));
}

static gboolean is_harmful(WgEditReport *self)
{
    const WgDifference *impact = get_impact(self);
    if (impact == NULL)
        return FALSE;
    return impact->n_routes[WG_ROUTE_LOST] > 0 ||
           impact->new_findings->len > wg_findings_count(impact->new_findings, WG_SEVERITY_INFO);
}

static void begin_report(WgEditReport *self, WgDocument *document)
{
    g_clear_pointer(&self->world, wg_record_unref);
    self->world = wg_record_ref(wg_document_get_world(document));
    gboolean goes_on = wg_document_continues_gesture(document) && !self->is_superseded;
    self->is_superseded = FALSE;
    if (goes_on)
        return;
    g_clear_pointer(&self->before, wg_route_unref);
    if (!wg_document_is_bookkeeping(document))
        self->before = g_steal_pointer(&self->now);
}

static void routing_changed_cb(WgEditReport *self)
{
    WgDocument *document = wg_routing_get_document(self->routing);
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    if (wg_document_get_world(document) != self->world)
        begin_report(self, document);
    g_clear_pointer(&self->now, wg_route_unref);
    if (route != NULL && wg_routing_is_current(self->routing))
        self->now = wg_route_ref(route);
}

static void chosen_cb(WgEditReport *self)
{
    self->is_superseded = TRUE;
}

static void finalize(GObject *object)
{
    WgEditReport *self = WG_EDIT_REPORT(object);
    g_clear_pointer(&self->before, wg_route_unref);
    g_clear_pointer(&self->now, wg_route_unref);
    wg_record_unref(self->world);
    g_object_unref(self->analyzer);
    g_object_unref(self->routing);
    G_OBJECT_CLASS(wg_edit_report_parent_class)->finalize(object);
}

static void wg_edit_report_class_init(WgEditReportClass *klass)
{
    const WgProperty properties[] = {
        {"text", G_TYPE_STRING, .dup = G_CALLBACK(dup_text)},
        {"impact", G_TYPE_STRING, .dup = G_CALLBACK(dup_impact)},
        {"harmful", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_harmful)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_edit_report_init(WgEditReport *self)
{
}

WgEditReport *wg_edit_report_new(WgRouting *routing, WgAnalyzer *analyzer)
{
    WgEditReport *self = g_object_new(WG_TYPE_EDIT_REPORT, NULL);
    self->routing = g_object_ref(routing);
    self->analyzer = g_object_ref(analyzer);
    wg_observe(routing, "chosen", G_CALLBACK(chosen_cb), self);
    wg_observe(routing, "changed", G_CALLBACK(routing_changed_cb), self);
    routing_changed_cb(self);
    wg_observable_update(self);
    return self;
}
