#include "session/operations.h"

#define TICK_MILLISECONDS 100
#define SLOW (250 * G_TIME_SPAN_MILLISECOND)

struct _WgOperations {
    WgObservable parent_instance;
    WgWriteQueue *writes;
    WgRouting *routing;
    WgAnalyzer *analyzer;
    WgColouring *colouring;
    WgJob *job;
    guint ticker;
};

G_DEFINE_FINAL_TYPE(WgOperations, wg_operations, WG_TYPE_OBSERVABLE)

static const WgJob *find_job(WgOperations *self)
{
    const WgJob *jobs[] = {wg_write_queue_get_job(self->writes), self->job,
                           wg_analyzer_get_job(self->analyzer), wg_routing_get_job(self->routing),
                           wg_colouring_get_job(self->colouring)};
    for (gsize i = 0; i < G_N_ELEMENTS(jobs); i++)
        if (jobs[i] != NULL && wg_job_get_label(jobs[i]) != NULL)
            return jobs[i];
    return NULL;
}

static gboolean is_slow(WgOperations *self)
{
    const WgJob *job = find_job(self);
    return job != NULL && wg_job_get_age(job) > SLOW;
}

/* FALSE unless the job is counting maps. */
static gboolean count(const WgJob *job, int *done, int *total)
{
    if (job == NULL)
        return FALSE;
    *done = g_atomic_int_get(&wg_job_get_progress(job)->done);
    *total = g_atomic_int_get(&wg_job_get_progress(job)->total);
    return *done < *total;
}

static char *dup_label(WgOperations *self)
{
    const WgJob *job = find_job(self);
    int done = 0;
    int total = 0;
    if (job != wg_colouring_get_job(self->colouring) && count(job, &done, &total))
        return g_strdup_printf(_("Measuring walks: %d of %d maps"), done, total);
    return job != NULL ? g_strdup(_(wg_job_get_label(job))) : NULL;
}

double wg_operations_get_fraction(WgOperations *self)
{
    const WgJob *job = find_job(self);
    int done = 0;
    int total = 0;
    if (count(job, &done, &total))
        return (double)done / total;
    return job != NULL ? -1 : 0;
}

static gboolean tick_cb(gpointer data)
{
    WgOperations *self = data;
    gboolean goes_on = find_job(self) != NULL;
    if (!goes_on)
        self->ticker = 0;
    wg_observable_update(self);
    g_signal_emit_by_name(self, "tick");
    return goes_on;
}

static void watch(WgOperations *self)
{
    if (self->ticker == 0 && find_job(self) != NULL)
        self->ticker = g_timeout_add(TICK_MILLISECONDS, tick_cb, self);
}

void wg_operations_start(WgOperations *self, const WgJobKind *kind, gpointer owner, gpointer data)
{
    wg_job_start(&self->job, kind, owner, data);
    watch(self);
}

void wg_operations_abandon(WgOperations *self)
{
    wg_job_cancel(&self->job);
}

void wg_operations_cancel(WgOperations *self)
{
    const WgJob *job = find_job(self);
    if (job == NULL)
        return;
    if (job == wg_write_queue_get_job(self->writes)) {
        wg_write_queue_interrupt(self->writes);
    } else if (job == self->job) {
        wg_job_cancel(&self->job);
    } else if (job == wg_colouring_get_job(self->colouring)) {
        wg_colouring_set_kind(self->colouring, WG_COLOUR_BY_REGION, NULL);
    } else {
        wg_routing_stop(self->routing);
        wg_analyzer_stop(self->analyzer);
    }
}

static void finalize(GObject *object)
{
    WgOperations *self = WG_OPERATIONS(object);
    g_clear_handle_id(&self->ticker, g_source_remove);
    wg_job_cancel(&self->job);
    g_object_unref(self->colouring);
    g_object_unref(self->analyzer);
    g_object_unref(self->routing);
    g_object_unref(self->writes);
    G_OBJECT_CLASS(wg_operations_parent_class)->finalize(object);
}

static void wg_operations_class_init(WgOperationsClass *klass)
{
    const WgProperty properties[] = {
        {"slow", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_slow)},
        {"label", G_TYPE_STRING, .dup = G_CALLBACK(dup_label)},
        {"fraction", G_TYPE_DOUBLE, .get = G_CALLBACK(wg_operations_get_fraction)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
    g_signal_new("tick", WG_TYPE_OPERATIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void wg_operations_init(WgOperations *self)
{
}

WgOperations *wg_operations_new(WgWriteQueue *writes, WgRouting *routing, WgAnalyzer *analyzer,
                                WgColouring *colouring)
{
    WgOperations *self = g_object_new(WG_TYPE_OPERATIONS, NULL);
    self->writes = g_object_ref(writes);
    self->routing = g_object_ref(routing);
    self->analyzer = g_object_ref(analyzer);
    self->colouring = g_object_ref(colouring);
    wg_observe(colouring, "changed", G_CALLBACK(watch), self);
    wg_observe(writes, "changed", G_CALLBACK(watch), self);
    wg_observe(routing, "changed", G_CALLBACK(watch), self);
    wg_observe(analyzer, "changed", G_CALLBACK(watch), self);
    wg_observable_update(self);
    watch(self);
    return self;
}
