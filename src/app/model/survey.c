#include "app/model/survey.h"

#include "routes/table.h"

struct _WgSurvey {
    GObject parent_instance;
    WgRouting *routing;
    WgTravel asked; /* what the result or the job is for */
    WgSurveyResult result;
    char *home;
    WgJob *job;
};

G_DEFINE_FINAL_TYPE(WgSurvey, wg_survey, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    WgSurveyResult result;
    const WgMap *home;
} Work;

static void clear_result(WgSurveyResult *result)
{
    wg_travel_release(&result->travel);
    g_free(result->weights);
    g_clear_pointer(&result->problems, g_ptr_array_unref);
    *result = (WgSurveyResult){0};
}

static gboolean fill_weights(WgSurveyResult *result, GError **error)
{
    g_autoptr(WgGraph) graph = wg_model_build_graph(&result->travel, NULL, error);
    g_autoptr(WgTable) table = graph != NULL ? wg_table_new(graph, WG_ALGORITHM_AUTO, error) : NULL;
    if (table == NULL)
        return FALSE;
    gsize n_maps = graph->n_maps;
    result->weights = g_new(WgWeight, n_maps * n_maps + 1);
    for (guint32 to = 0; to < n_maps && wg_progress_go_on(graph->progress, NULL); to++) {
        const WgKey *column = wg_table_column(table, to);
        for (guint32 from = 0; from < n_maps; from++) {
            guint32 entry = wg_graph_entry(graph, from);
            WgWeight weight = entry != WG_NO_INDEX ? column[entry].weight : WG_BLOCKED;
            result->weights[to * n_maps + from] = weight;
            result->n_pairs += from != to && weight != WG_BLOCKED;
            result->longest = MAX(result->longest, weight);
        }
    }
    return TRUE;
}

static gboolean survey_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    WgSurveyResult *result = &work->result;
    const WgWorld *world = result->travel.world;
    g_autoptr(GError) failure = NULL;
    result->travel.progress = progress;
    work->home = wg_world_find_home(world);
    if (world->maps->length <= WG_SURVEY_MOST_MAPS)
        fill_weights(result, &failure);
    result->travel.progress = NULL;
    result->problems = wg_walker_list_problems(result->travel.walker, world);
    if (failure != NULL)
        wg_warn(result->problems, "%s", failure->message);
    return TRUE;
}

static void survey_done(gpointer owner, gpointer data, const GError *error)
{
    WgSurvey *self = owner;
    Work *work = data;
    self->result = work->result;
    work->result = (WgSurveyResult){0};
    wg_text_set(&self->home, work->home != NULL ? work->home->id : NULL);
    g_signal_emit(self, changed_signal, 0);
}

static void free_work(gpointer data)
{
    clear_result(&((Work *)data)->result);
    g_free(data);
}

static const WgJobKind SURVEY = {survey_work, survey_done, free_work};

static gboolean is_asked_already(const WgSurvey *self, const WgTravel *travel)
{
    const WgProfile *profile = self->asked.profile;
    return self->asked.world != NULL && wg_record_plays_alike(self->asked.world, travel->world) &&
           (profile == NULL || travel->profile == NULL ? profile == travel->profile
                                                       : wg_record_equal(profile, travel->profile));
}

static void refresh(WgSurvey *self)
{
    WgTravel travel = wg_routing_capture(self->routing);
    gboolean unchanged = is_asked_already(self, &travel);
    wg_travel_release(&self->asked);
    self->asked = travel;
    if (unchanged)
        return;
    Work *work = g_new0(Work, 1);
    work->result.travel = wg_routing_capture(self->routing);
    clear_result(&self->result);
    wg_job_start(&self->job, &SURVEY, self, work);
    g_signal_emit(self, changed_signal, 0);
}

static void finalize(GObject *object)
{
    WgSurvey *self = WG_SURVEY(object);
    wg_job_cancel(&self->job);
    wg_travel_release(&self->asked);
    clear_result(&self->result);
    g_free(self->home);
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

const WgSurveyResult *wg_survey_get_result(WgSurvey *self)
{
    return self->result.travel.world != NULL ? &self->result : NULL;
}

const char *wg_survey_get_home(WgSurvey *self)
{
    return self->home;
}

const WgJob *wg_survey_get_job(WgSurvey *self)
{
    return self->job;
}

void wg_survey_stop(WgSurvey *self)
{
    wg_job_cancel(&self->job);
    g_signal_emit(self, changed_signal, 0);
}
