#include "app/model/lens.h"

#include "app/model/comparison.h"

struct _WgLens {
    GObject parent_instance;
    WgRouting *routing;
    WgSurvey *survey;
    WgColouring colouring;
    char *subject;
    char *path; /* of the file that is compared */
    WgComparison comparison;
    WgMarks *marks;
    WgJob *job;

    WgJourney recalled; /* its ids belong to the world of the job or of the route */
    WgRoute *former_route;
    WgJob *recalling;
};

G_DEFINE_FINAL_TYPE(WgLens, wg_lens, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    WgAudit *audit;
    WgColouring colouring;
    char *subject;
    char *path;
    WgComparison comparison;
    WgMarks *marks;
} Work;

static gboolean mark_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    WgTravel travel = work->audit->travel;
    travel.progress = progress;
    if (work->path == NULL) {
        work->marks = wg_marks_new(&travel, work->colouring, work->subject, error);
    } else if (wg_comparison_update(&work->comparison, work->path, work->audit, progress, error)) {
        g_autofree char *name = g_filename_display_basename(work->path);
        work->marks = wg_marks_new_for_difference(work->comparison.difference, name);
    }
    return work->marks != NULL;
}

static void forget_results(WgLens *self)
{
    wg_job_cancel(&self->job);
    wg_comparison_clear(&self->comparison);
    g_clear_pointer(&self->marks, wg_marks_unref);
}

static void mark_done(gpointer owner, gpointer data, const GError *error)
{
    WgLens *self = owner;
    Work *work = data;
    if (error != NULL) {
        wg_lens_colour(self, WG_COLOUR_BY_REGION, NULL);
        wg_document_tell(wg_routing_get_document(self->routing), "%s", error->message);
        return;
    }
    forget_results(self);
    wg_comparison_copy(&self->comparison, &work->comparison);
    self->marks = g_steal_pointer(&work->marks);
    g_signal_emit(self, changed_signal, 0);
}

static void free_work(gpointer data)
{
    Work *work = data;
    wg_audit_unref(work->audit);
    g_free(work->subject);
    g_free(work->path);
    wg_comparison_clear(&work->comparison);
    g_clear_pointer(&work->marks, wg_marks_unref);
    g_free(work);
}

static void refresh(WgLens *self)
{
    static const WgJobKind kind = {mark_work, mark_done, free_work};
    const WgAudit *audit = wg_survey_get_audit(self->survey);
    wg_job_cancel(&self->job);
    if (self->colouring == WG_COLOUR_BY_DISTANCE)
        wg_document_follow_id(wg_routing_get_document(self->routing), &self->subject);
    if (audit != NULL && (self->path != NULL || self->colouring != WG_COLOUR_BY_REGION)) {
        Work *work = g_new(Work, 1);
        *work = (Work){wg_audit_ref(audit), self->colouring, g_strdup(self->subject),
                       g_strdup(self->path)};
        wg_comparison_copy(&work->comparison, &self->comparison);
        wg_job_start(&self->job, &kind, self, work);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void ask(WgLens *self, WgColouring colouring, const char *subject, const char *path)
{
    self->colouring = colouring;
    wg_text_set(&self->subject, subject);
    wg_text_set(&self->path, path);
    forget_results(self);
    refresh(self);
}

void wg_lens_colour(WgLens *self, WgColouring colouring, const char *subject)
{
    ask(self, colouring, subject, NULL);
}

void wg_lens_compare(WgLens *self, const char *path)
{
    ask(self, WG_COLOUR_BY_REGION, NULL, path);
}

WgColouring wg_lens_get_colouring(WgLens *self, const char **subject)
{
    *subject = self->subject;
    return self->colouring;
}

const WgMarks *wg_lens_get_marks(WgLens *self)
{
    return self->marks;
}

const WgDifference *wg_lens_get_comparison(WgLens *self)
{
    return self->comparison.difference;
}

gboolean wg_lens_is_current(WgLens *self)
{
    return self->job == NULL && wg_survey_get_audit(self->survey) != NULL;
}

const WgDifference *wg_lens_get_changes(WgLens *self, const char **heading)
{
    if (self->path == NULL)
        return wg_survey_get_impact(self->survey, heading);
    if (heading != NULL)
        *heading = self->marks != NULL ? self->marks->caption : NULL;
    return self->comparison.difference;
}

typedef struct {
    WgTravel travel;
    WgRoute *former;
    WgJourney journey;
} Recall;

static gboolean recall_work(gpointer data, WgProgress *progress, GError **error)
{
    Recall *recall = data;
    recall->travel.progress = progress;
    recall->former = wg_route_find(&recall->travel, &recall->journey, error);
    return recall->former != NULL;
}

static void recall_done(gpointer owner, gpointer data, const GError *error)
{
    WgLens *self = owner;
    self->former_route = g_steal_pointer(&((Recall *)data)->former);
    if (error != NULL)
        self->recalled = (WgJourney){0};
    g_signal_emit(self, changed_signal, 0);
}

static void free_recall(gpointer data)
{
    Recall *recall = data;
    wg_travel_release(&recall->travel);
    g_clear_pointer(&recall->former, wg_route_unref);
    g_free(recall);
}

static void forget_route(WgLens *self)
{
    wg_job_cancel(&self->recalling);
    g_clear_pointer(&self->former_route, wg_route_unref);
    self->recalled = (WgJourney){0};
}

void wg_lens_recall_route(WgLens *self, const WgTravel *before)
{
    static const WgJobKind kind = {recall_work, recall_done, free_recall};
    const WgJourney *journey = wg_routing_get_journey(self->routing);
    const WgMap *from = wg_world_map(before->world, journey->from);
    const WgMap *to = wg_world_map(before->world, journey->to);
    forget_route(self);
    g_signal_emit(self, changed_signal, 0);
    if (from == NULL || to == NULL)
        return;
    Recall *recall = g_new0(Recall, 1);
    recall->travel = wg_travel_retain(before);
    recall->journey = self->recalled = (WgJourney){from->id, to->id};
    wg_job_start(&self->recalling, &kind, self, recall);
}

const WgRoute *wg_lens_get_former_route(WgLens *self)
{
    return self->former_route;
}

static void routing_changed_cb(WgLens *self)
{
    const WgJourney *journey = wg_routing_get_journey(self->routing);
    if (g_strcmp0(journey->from, self->recalled.from) != 0 ||
        g_strcmp0(journey->to, self->recalled.to) != 0)
        forget_route(self);
}

static void survey_changed_cb(WgLens *self)
{
    if (wg_survey_get_audit(self->survey) == NULL)
        forget_route(self);
    refresh(self);
}

static void finalize(GObject *object)
{
    WgLens *self = WG_LENS(object);
    forget_results(self);
    forget_route(self);
    g_free(self->subject);
    g_free(self->path);
    g_object_unref(self->survey);
    G_OBJECT_CLASS(wg_lens_parent_class)->finalize(object);
}

static void wg_lens_class_init(WgLensClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", WG_TYPE_LENS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void wg_lens_init(WgLens *self)
{
}

WgLens *wg_lens_new(WgRouting *routing, WgSurvey *survey)
{
    WgLens *self = g_object_new(WG_TYPE_LENS, NULL);
    self->routing = routing;
    self->survey = g_object_ref(survey);
    g_signal_connect_object(routing, "changed", G_CALLBACK(routing_changed_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(survey, "changed", G_CALLBACK(survey_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return self;
}
