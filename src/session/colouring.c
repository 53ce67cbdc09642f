#include "session/colouring.h"

#include "project/comparison.h"

struct _WgColouring {
    WgObservable parent_instance;
    WgRouting *routing;
    WgAnalyzer *analyzer;
    WgView *question;
    char *path; /* of the file that is compared */
    WgComparison comparison;
    WgMarks *marks;
    WgJob *job;

    WgRouteEnds recalled; /* its ids belong to the world of the job or of the route */
    WgRoute *former_route;
    WgJob *recalling;
};

G_DEFINE_FINAL_TYPE(WgColouring, wg_colouring, WG_TYPE_OBSERVABLE)

typedef struct {
    WgAnalysis *analysis;
    WgView *question;
    char *path;
    WgComparison comparison;
    WgMarks *marks;
    GPtrArray *warnings;
} Work;

static gboolean mark_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    WgRouteContext context = work->analysis->context;
    context.progress = progress;
    if (work->path == NULL) {
        work->marks = wg_marks_new(&context, work->question, error);
    } else if (wg_comparison_update(&work->comparison, work->path, work->analysis, progress,
                                    work->warnings, error)) {
        g_autofree char *name = g_filename_display_basename(work->path);
        work->marks = wg_marks_new_for_difference(work->comparison.difference, name);
    }
    return work->marks != NULL;
}

static void forget_results(WgColouring *self)
{
    wg_job_cancel(&self->job);
    wg_comparison_clear(&self->comparison);
    g_clear_pointer(&self->marks, wg_marks_unref);
}

static void mark_done(gpointer owner, gpointer data, const GError *error)
{
    WgColouring *self = owner;
    Work *work = data;
    if (error != NULL) {
        wg_colouring_set_kind(self, WG_COLOUR_BY_REGION, NULL);
        wg_document_tell(wg_routing_get_document(self->routing), "%s", error->message);
        return;
    }
    forget_results(self);
    wg_comparison_copy(&self->comparison, &work->comparison);
    self->marks = g_steal_pointer(&work->marks);
    if (work->warnings->len > 0) {
        g_autofree char *notice = wg_strings_join(work->warnings, " ", 1);
        wg_document_tell(wg_routing_get_document(self->routing), "%s", notice);
    }
    wg_observable_changed(self);
}

static void free_work(gpointer data)
{
    Work *work = data;
    wg_analysis_unref(work->analysis);
    wg_record_unref(work->question);
    g_free(work->path);
    wg_comparison_clear(&work->comparison);
    g_clear_pointer(&work->marks, wg_marks_unref);
    g_ptr_array_unref(work->warnings);
    g_free(work);
}

static void refresh(WgColouring *self)
{
    static const WgJobKind kind = {.work = mark_work,
                                   .done = mark_done,
                                   .free_data = free_work,
                                   .label = N_("Working out the answer…")};
    const WgAnalysis *analysis = wg_analyzer_get_analysis(self->analyzer);
    wg_job_cancel(&self->job);
    wg_document_follow_id(wg_routing_get_document(self->routing), &self->question->colouring_map);
    if (analysis != NULL &&
        (self->path != NULL || self->question->colouring != WG_COLOUR_BY_REGION)) {
        Work *work = g_new(Work, 1);
        *work = (Work){
            .analysis = wg_analysis_ref(analysis),
            .question = wg_record_copy(self->question),
            .path = g_strdup(self->path),
            .warnings = wg_strings_new(),
        };
        wg_comparison_copy(&work->comparison, &self->comparison);
        wg_job_start(&self->job, &kind, self, work);
    }
    wg_observable_changed(self);
}

void wg_view_copy_question(WgView *view, const WgView *from)
{
    static const char *const names[] = {"colouring", "colouring_map", "colouring_tag", "inbound",
                                        "stage",     "soft_lock",     "teleport_cost"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        wg_field_copy(wg_record_type_find(&wg_view_type, names[i]), view, from);
}

/* Stepping through the stages keeps the old colours until the new are known. */
static void ask(WgColouring *self, const WgView *question, const char *path)
{
    if (question->colouring != WG_COLOUR_BY_STAGES ||
        self->question->colouring != WG_COLOUR_BY_STAGES)
        forget_results(self);
    wg_view_copy_question(self->question, question);
    wg_text_set(&self->path, path);
    refresh(self);
}

void wg_colouring_ask(WgColouring *self, const WgView *question)
{
    ask(self, question, NULL);
}

void wg_colouring_set_kind(WgColouring *self, WgColourBy colour_by, const char *subject)
{
    g_autoptr(WgView) question = wg_record_new(&wg_view_type);
    question->colouring = colour_by;
    wg_text_set(colour_by == WG_COLOUR_BY_NEAREST ? &question->colouring_tag
                                                  : &question->colouring_map,
                subject);
    ask(self, question, NULL);
}

void wg_colouring_compare(WgColouring *self, const char *path)
{
    g_autoptr(WgView) question = wg_record_new(&wg_view_type);
    ask(self, question, path);
}

const WgView *wg_colouring_get_question(WgColouring *self)
{
    return self->question;
}

const char *wg_colouring_get_path(WgColouring *self)
{
    return self->path;
}

const WgJob *wg_colouring_get_job(WgColouring *self)
{
    return self->job;
}

const WgMarks *wg_colouring_get_marks(WgColouring *self)
{
    return self->marks;
}

const WgDifference *wg_colouring_get_comparison(WgColouring *self)
{
    return self->comparison.difference;
}

gboolean wg_colouring_is_current(WgColouring *self)
{
    return self->job == NULL && wg_analyzer_get_analysis(self->analyzer) != NULL;
}

const WgDifference *wg_colouring_get_changes(WgColouring *self, const char **heading)
{
    if (self->path == NULL)
        return wg_analyzer_get_impact(self->analyzer, heading);
    if (heading != NULL)
        *heading = self->marks != NULL ? self->marks->caption : NULL;
    return self->comparison.difference;
}

typedef struct {
    WgRouteContext context;
    WgRoute *former;
    WgRouteEnds ends;
} Recall;

static gboolean recall_work(gpointer data, WgProgress *progress, GError **error)
{
    Recall *recall = data;
    recall->context.progress = progress;
    recall->former = wg_route_find(&recall->context, &recall->ends, error);
    return recall->former != NULL;
}

static void recall_done(gpointer owner, gpointer data, const GError *error)
{
    WgColouring *self = owner;
    self->former_route = g_steal_pointer(&((Recall *)data)->former);
    if (error != NULL)
        self->recalled = (WgRouteEnds){0};
    wg_observable_changed(self);
}

static void free_recall(gpointer data)
{
    Recall *recall = data;
    wg_route_context_release(&recall->context);
    g_clear_pointer(&recall->former, wg_route_unref);
    g_free(recall);
}

static void forget_route(WgColouring *self)
{
    wg_job_cancel(&self->recalling);
    g_clear_pointer(&self->former_route, wg_route_unref);
    self->recalled = (WgRouteEnds){0};
}

void wg_colouring_recall_route(WgColouring *self, const WgRouteContext *before)
{
    static const WgJobKind kind = {recall_work, recall_done, free_recall};
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    const WgMap *from = wg_world_map(before->world, ends->from);
    const WgMap *to = wg_world_map(before->world, ends->to);
    forget_route(self);
    wg_observable_changed(self);
    if (from == NULL || to == NULL)
        return;
    Recall *recall = g_new0(Recall, 1);
    recall->context = wg_route_context_retain(before);
    recall->ends = self->recalled = (WgRouteEnds){from->id, to->id};
    wg_job_start(&self->recalling, &kind, self, recall);
}

const WgRoute *wg_colouring_get_former_route(WgColouring *self)
{
    return self->former_route;
}

static void routing_changed_cb(WgColouring *self)
{
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    if (g_strcmp0(ends->from, self->recalled.from) != 0 ||
        g_strcmp0(ends->to, self->recalled.to) != 0)
        forget_route(self);
}

static void analyzer_changed_cb(WgColouring *self)
{
    if (wg_analyzer_get_analysis(self->analyzer) == NULL)
        forget_route(self);
    refresh(self);
}

static const char *get_kind_name(WgColouring *self)
{
    return wg_record_type_find(&wg_view_type, "colouring")->choices[self->question->colouring];
}

static void finalize(GObject *object)
{
    WgColouring *self = WG_COLOURING(object);
    forget_results(self);
    forget_route(self);
    wg_record_unref(self->question);
    g_free(self->path);
    g_object_unref(self->analyzer);
    G_OBJECT_CLASS(wg_colouring_parent_class)->finalize(object);
}

static void wg_colouring_class_init(WgColouringClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    const WgProperty kind = {"kind", G_TYPE_STRING, .get = G_CALLBACK(get_kind_name)};
    wg_observable_class_install(klass, &kind, 1);
}

static void wg_colouring_init(WgColouring *self)
{
    self->question = wg_record_new(&wg_view_type);
}

WgColouring *wg_colouring_new(WgRouting *routing, WgAnalyzer *analyzer)
{
    WgColouring *self = g_object_new(WG_TYPE_COLOURING, NULL);
    self->routing = routing;
    self->analyzer = g_object_ref(analyzer);
    wg_observe(routing, "changed", G_CALLBACK(routing_changed_cb), self);
    wg_observe(analyzer, "changed", G_CALLBACK(analyzer_changed_cb), self);
    return self;
}
