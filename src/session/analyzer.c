#include "session/analyzer.h"

#include "project/check.h"

struct _WgAnalyzer {
    WgObservable parent_instance;
    WgRouting *routing;
    WgRouteContext asked; /* what the analysis or the job is for */
    WgAnalysis *latest;
    gboolean is_current;
    char *error;
    WgJob *job;

    WgRouteContext baseline; /* before the last edit; empty if there is nothing to compare with */
    WgAnalysis *baseline_analysis; /* NULL if that edit came before it was found */
    WgDifference *impact;
    char *cause;
    gboolean is_impact_new;
};

G_DEFINE_FINAL_TYPE(WgAnalyzer, wg_analyzer, WG_TYPE_OBSERVABLE)

typedef struct {
    WgRouteContext contexts[2]; /* before and after; the first may be empty */
    WgAnalysis *analyses[2];    /* NULL until they are found */
    gboolean compares_routes;
    WgDifference *impact;
} Work;

WgAnalysis *wg_analyzer_run(const WgRouteContext *context, const WgAnalysis *earlier,
                            WgProgress *progress, GError **error)
{
    WgRouteContext watched = *context;
    watched.progress = progress;
    return wg_project_analyse(&watched, WG_CHECK_KEEPS_WEIGHTS, earlier, error);
}

static gboolean analyze_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    WgAnalysis **analyses = work->analyses;
    if (analyses[1] == NULL)
        analyses[1] = wg_analyzer_run(&work->contexts[1], analyses[0], progress, error);
    if (analyses[1] == NULL)
        return FALSE;
    if (analyses[0] == NULL && work->contexts[0].world != NULL)
        analyses[0] = wg_analyzer_run(&work->contexts[0], analyses[1], progress, NULL);
    if (analyses[0] == NULL)
        return TRUE;
    gboolean has_tables = analyses[0]->weights != NULL && analyses[1]->weights != NULL;
    WgComparing how = {.skips_routes = !has_tables && !work->compares_routes, .progress = progress};
    work->impact = wg_difference_new(analyses[0], analyses[1], &how, NULL);
    return TRUE;
}

static void set_analysis(WgAnalysis **slot, const WgAnalysis *analysis)
{
    G_GNUC_UNUSED g_autoptr(WgAnalysis) before = *slot;
    *slot = analysis != NULL ? wg_analysis_ref(analysis) : NULL;
}

static void analyze_done(gpointer owner, gpointer data, const GError *error)
{
    WgAnalyzer *self = owner;
    Work *work = data;
    self->is_current = error == NULL;
    wg_text_set(&self->error, error != NULL ? error->message : NULL);
    set_analysis(&self->baseline_analysis, work->analyses[0]);
    set_analysis(&self->latest, work->analyses[1]);
    g_clear_pointer(&self->impact, wg_difference_unref);
    self->impact = g_steal_pointer(&work->impact);
    wg_observable_changed(self);
}

static void free_work(gpointer data)
{
    Work *work = data;
    for (int i = 0; i < 2; i++) {
        wg_route_context_release(&work->contexts[i]);
        set_analysis(&work->analyses[i], NULL);
    }
    g_clear_pointer(&work->impact, wg_difference_unref);
    g_free(work);
}

static void start(WgAnalyzer *self, gboolean compares_routes)
{
    static const WgJobKind kind = {.work = analyze_work,
                                   .done = analyze_done,
                                   .free_data = free_work,
                                   .yields_to_frame = TRUE,
                                   .label = N_("Computing routes…")};
    Work *work = g_new0(Work, 1);
    if (self->baseline.world != NULL)
        work->contexts[0] = wg_route_context_retain(&self->baseline);
    work->contexts[1] = wg_route_context_retain(&self->asked);
    set_analysis(&work->analyses[0], self->baseline_analysis);
    set_analysis(&work->analyses[1], wg_analyzer_get_analysis(self));
    work->compares_routes = compares_routes;
    wg_text_set(&self->error, NULL);
    wg_job_start(&self->job, &kind, self, work);
    wg_observable_changed(self);
}

static gboolean analyses_alike(const WgRouteContext *a, const WgRouteContext *b)
{
    static const char *const ignored[] = {"name", "layout", "views", "exports", NULL};
    for (guint i = 0; i < wg_world_type.n_fields; i++) {
        const WgField *field = &wg_world_type.fields[i];
        if (g_strv_contains(ignored, field->name) || (field->flags & WG_FIELD_MARK))
            continue;
        if (!wg_field_equal(field, a->world, b->world))
            return FALSE;
    }
    return a->profile == b->profile && a->on_foot == b->on_foot;
}

/* Whether the two can be compared as the world before and after an edit. */
static gboolean is_edit_between(const WgRouteContext *before, const WgRouteContext *after)
{
    if (before->world == NULL || before->world == after->world)
        return FALSE;
    return before->model == after->model && before->on_foot == after->on_foot &&
           (before->profile == NULL) == (after->profile == NULL);
}

/* The steps of one gesture are compared with the world before its first. */
static void move_baseline(WgAnalyzer *self, const WgRouteContext *context)
{
    WgDocument *document = wg_routing_get_document(self->routing);
    gboolean is_edit =
        is_edit_between(&self->asked, context) && !wg_document_is_bookkeeping(document);
    wg_text_set(&self->cause, is_edit ? wg_document_get_last_change(document) : NULL);
    if (is_edit && wg_document_continues_gesture(document) && self->baseline.world != NULL)
        return;
    wg_route_context_release(&self->baseline);
    if (is_edit)
        self->baseline = wg_route_context_retain(&self->asked);
    set_analysis(&self->baseline_analysis, is_edit ? wg_analyzer_get_analysis(self) : NULL);
}

static void refresh(WgAnalyzer *self)
{
    WgRouteContext context = wg_routing_capture(self->routing);
    gboolean unchanged = self->asked.world != NULL && analyses_alike(&self->asked, &context) &&
                         !wg_document_has_new_grids(wg_routing_get_document(self->routing));
    if (context.world != self->asked.world)
        self->is_impact_new = !unchanged;
    if (!unchanged)
        move_baseline(self, &context);
    wg_route_context_release(&self->asked);
    self->asked = context;
    if (unchanged)
        return;
    self->is_current = FALSE;
    g_clear_pointer(&self->impact, wg_difference_unref);
    start(self, FALSE);
}

static void finalize(GObject *object)
{
    WgAnalyzer *self = WG_ANALYZER(object);
    wg_job_cancel(&self->job);
    wg_route_context_release(&self->asked);
    wg_route_context_release(&self->baseline);
    set_analysis(&self->latest, NULL);
    set_analysis(&self->baseline_analysis, NULL);
    g_clear_pointer(&self->impact, wg_difference_unref);
    g_free(self->cause);
    g_free(self->error);
    g_object_unref(self->routing);
    G_OBJECT_CLASS(wg_analyzer_parent_class)->finalize(object);
}

static void wg_analyzer_class_init(WgAnalyzerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void wg_analyzer_init(WgAnalyzer *self)
{
}

WgAnalyzer *wg_analyzer_new(WgRouting *routing)
{
    WgAnalyzer *self = g_object_new(WG_TYPE_ANALYZER, NULL);
    self->routing = g_object_ref(routing);
    wg_observe(routing, "changed", G_CALLBACK(refresh), self);
    refresh(self);
    return self;
}

const WgAnalysis *wg_analyzer_get_analysis(WgAnalyzer *self)
{
    return self->is_current ? self->latest : NULL;
}

const WgAnalysis *wg_analyzer_get_latest(WgAnalyzer *self)
{
    return self->latest;
}

const char *wg_analyzer_get_error(WgAnalyzer *self)
{
    return self->error;
}

const WgDifference *wg_analyzer_get_impact(WgAnalyzer *self, const char **cause)
{
    if (cause != NULL)
        *cause = self->cause;
    return self->impact;
}

gboolean wg_analyzer_is_impact_new(WgAnalyzer *self)
{
    return self->is_impact_new;
}

void wg_analyzer_compare_routes(WgAnalyzer *self)
{
    start(self, TRUE);
}

const WgJob *wg_analyzer_get_job(WgAnalyzer *self)
{
    return self->job;
}

void wg_analyzer_stop(WgAnalyzer *self)
{
    if (self->job == NULL)
        return;
    wg_job_cancel(&self->job);
    if (!self->is_current)
        wg_text_set(&self->error, _("Checking was cancelled. The next edit starts it again."));
    wg_observable_changed(self);
}
