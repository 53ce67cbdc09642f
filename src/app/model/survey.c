#include "app/model/survey.h"

#include "formats/source.h"

struct _WgSurvey {
    GObject parent_instance;
    WgRouting *routing;
    WgTravel asked; /* what the audit or the job is for */
    WgAudit *latest;
    gboolean is_current;
    char *error;
    WgJob *job;

    WgTravel baseline;       /* before the last edit; empty if there is nothing to compare with */
    WgAudit *baseline_audit; /* NULL if that edit came before it was found */
    WgDifference *impact;
    char *cause;
};

G_DEFINE_FINAL_TYPE(WgSurvey, wg_survey, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    WgTravel travels[2]; /* before and after; the first may be empty */
    WgAudit *audits[2];  /* NULL until they are found */
    gboolean compares_routes;
    WgDifference *impact;
} Work;

WgAudit *wg_survey_audit(const WgTravel *travel, const WgAudit *earlier, WgProgress *progress,
                         GError **error)
{
    const WgCapacity *capacity = wg_source_get_capacity(travel->world);
    WgCheckOptions options = {FALSE, capacity != NULL && capacity->needs_cell,
                              capacity != NULL && capacity->needs_landing};
    WgTravel watched = *travel;
    watched.progress = progress;
    return wg_audit_new(&watched, &options, TRUE, earlier, error);
}

static gboolean survey_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    WgAudit **audits = work->audits;
    if (audits[1] == NULL)
        audits[1] = wg_survey_audit(&work->travels[1], audits[0], progress, error);
    if (audits[1] == NULL)
        return FALSE;
    if (audits[0] == NULL && work->travels[0].world != NULL)
        audits[0] = wg_survey_audit(&work->travels[0], audits[1], progress, NULL);
    if (audits[0] == NULL)
        return TRUE;
    gboolean has_tables = audits[0]->weights != NULL && audits[1]->weights != NULL;
    WgComparing how = {NULL, !has_tables && !work->compares_routes, progress};
    work->impact = wg_difference_new(audits[0], audits[1], &how, NULL);
    return TRUE;
}

static void set_audit(WgAudit **slot, const WgAudit *audit)
{
    G_GNUC_UNUSED g_autoptr(WgAudit) before = *slot;
    *slot = audit != NULL ? wg_audit_ref(audit) : NULL;
}

static void survey_done(gpointer owner, gpointer data, const GError *error)
{
    WgSurvey *self = owner;
    Work *work = data;
    self->is_current = error == NULL;
    wg_text_set(&self->error, error != NULL ? error->message : NULL);
    set_audit(&self->baseline_audit, work->audits[0]);
    set_audit(&self->latest, work->audits[1]);
    g_clear_pointer(&self->impact, wg_difference_unref);
    self->impact = g_steal_pointer(&work->impact);
    g_signal_emit(self, changed_signal, 0);
}

static void free_work(gpointer data)
{
    Work *work = data;
    for (int i = 0; i < 2; i++) {
        wg_travel_release(&work->travels[i]);
        set_audit(&work->audits[i], NULL);
    }
    g_clear_pointer(&work->impact, wg_difference_unref);
    g_free(work);
}

static void start(WgSurvey *self, gboolean compares_routes)
{
    static const WgJobKind kind = {survey_work, survey_done, free_work, .yields_to_frame = TRUE};
    Work *work = g_new0(Work, 1);
    if (self->baseline.world != NULL)
        work->travels[0] = wg_travel_retain(&self->baseline);
    work->travels[1] = wg_travel_retain(&self->asked);
    set_audit(&work->audits[0], self->baseline_audit);
    set_audit(&work->audits[1], wg_survey_get_audit(self));
    work->compares_routes = compares_routes;
    wg_text_set(&self->error, NULL);
    wg_job_start(&self->job, &kind, self, work);
    g_signal_emit(self, changed_signal, 0);
}

static gboolean audits_alike(const WgTravel *a, const WgTravel *b)
{
    static const char *const ignored[] = {"name", "layout", "views", "exports", NULL};
    for (guint i = 0; i < wg_world_type.n_fields; i++) {
        const WgField *field = &wg_world_type.fields[i];
        if (!g_strv_contains(ignored, field->name) && !wg_field_equal(field, a->world, b->world))
            return FALSE;
    }
    return a->profile == b->profile;
}

/* The steps of one gesture are compared with the world before its first. */
static void move_baseline(WgSurvey *self, const WgTravel *travel)
{
    WgDocument *document = wg_routing_get_document(self->routing);
    gboolean is_edit = self->asked.world != NULL && self->asked.world != travel->world &&
                       self->asked.model == travel->model &&
                       (self->asked.profile == NULL) == (travel->profile == NULL);
    wg_text_set(&self->cause, wg_document_get_last_change(document));
    if (is_edit && wg_document_continues_gesture(document) && self->baseline.world != NULL)
        return;
    wg_travel_release(&self->baseline);
    if (is_edit)
        self->baseline = wg_travel_retain(&self->asked);
    set_audit(&self->baseline_audit, is_edit ? wg_survey_get_audit(self) : NULL);
}

static void refresh(WgSurvey *self)
{
    WgTravel travel = wg_routing_capture(self->routing);
    gboolean unchanged = self->asked.world != NULL && audits_alike(&self->asked, &travel);
    if (!unchanged)
        move_baseline(self, &travel);
    wg_travel_release(&self->asked);
    self->asked = travel;
    if (unchanged)
        return;
    self->is_current = FALSE;
    g_clear_pointer(&self->impact, wg_difference_unref);
    start(self, FALSE);
}

static void finalize(GObject *object)
{
    WgSurvey *self = WG_SURVEY(object);
    wg_job_cancel(&self->job);
    wg_travel_release(&self->asked);
    wg_travel_release(&self->baseline);
    set_audit(&self->latest, NULL);
    set_audit(&self->baseline_audit, NULL);
    g_clear_pointer(&self->impact, wg_difference_unref);
    g_free(self->cause);
    g_free(self->error);
    g_object_unref(self->routing);
    G_OBJECT_CLASS(wg_survey_parent_class)->finalize(object);
}

static void wg_survey_class_init(WgSurveyClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", WG_TYPE_SURVEY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void wg_survey_init(WgSurvey *self)
{
}

WgSurvey *wg_survey_new(WgRouting *routing)
{
    WgSurvey *self = g_object_new(WG_TYPE_SURVEY, NULL);
    self->routing = g_object_ref(routing);
    g_signal_connect_object(routing, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return self;
}

const WgAudit *wg_survey_get_audit(WgSurvey *self)
{
    return self->is_current ? self->latest : NULL;
}

const WgAudit *wg_survey_get_latest(WgSurvey *self)
{
    return self->latest;
}

const char *wg_survey_get_error(WgSurvey *self)
{
    return self->error;
}

const WgDifference *wg_survey_get_impact(WgSurvey *self, const char **cause)
{
    if (cause != NULL)
        *cause = self->cause;
    return self->impact;
}

void wg_survey_compare_routes(WgSurvey *self)
{
    start(self, TRUE);
}

const WgJob *wg_survey_get_job(WgSurvey *self)
{
    return self->job;
}

void wg_survey_stop(WgSurvey *self)
{
    if (self->job == NULL)
        return;
    wg_job_cancel(&self->job);
    if (!self->is_current)
        wg_text_set(&self->error, _("Checking was cancelled. The next edit starts it again."));
    g_signal_emit(self, changed_signal, 0);
}
