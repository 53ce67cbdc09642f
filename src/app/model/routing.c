#include "app/model/routing.h"

struct _WgRouting {
    GObject parent_instance;
    WgDocument *document;
    WgJourney journey;
    char *profile;
    WgRouteResult result;
    gboolean is_current;
    WgJob *job;
};

G_DEFINE_FINAL_TYPE(WgRouting, wg_routing, G_TYPE_OBJECT)

static guint changed_signal;

static void copy_journey(WgJourney *to, const WgJourney *from)
{
    WgJourney copy = {g_strdup(from->from), g_strdup(from->to), from->at, from->to_at};
    g_free((char *)to->from);
    g_free((char *)to->to);
    *to = copy;
}

static void clear_result(WgRouteResult *result)
{
    g_clear_pointer(&result->route, wg_route_unref);

    g_clear_pointer(&result->error, g_free);
    result->wall = -1;
}

static void find_both_ways(const WgTravel *travel, const WgJourney *journey, WgRouteResult *result)
{
    g_autoptr(GError) error = NULL;
    result->route = wg_route_find_with_return(travel, journey, &result->back, &error);
    if (error != NULL)
        result->error = g_strdup(error->message);
}

typedef struct {
    WgTravel travel;
    WgJourney journey;
    WgRouteResult result;
} Search;

static gboolean search_work(gpointer data, WgProgress *progress, GError **error)
{
    Search *search = data;
    WgRouteResult *result = &search->result;
    search->travel.progress = progress;
    find_both_ways(&search->travel, &search->journey, result);
    if (result->route != NULL && search->travel.model != WG_MODEL_WALK)
        result->wall = wg_route_find_wall(result->route, search->travel.walker, progress);
    return TRUE;
}

static void search_done(gpointer owner, gpointer data, const GError *error)
{
    WgRouting *self = owner;
    Search *search = data;
    if (!wg_model_walks(search->travel.model) && search->result.wall == self->result.wall)
        return;
    WgRouteResult outdated = self->result;
    self->result = search->result;
    search->result = outdated;
    self->is_current = TRUE;
    g_signal_emit(self, changed_signal, 0);
}

static void free_search(gpointer data)
{
    Search *search = data;
    wg_travel_release(&search->travel);
    copy_journey(&search->journey, &(WgJourney){0});
    clear_result(&search->result);
    g_free(search);
}

static const WgJobKind SEARCH = {search_work, search_done, free_search};

static gboolean has_grids(const WgWorld *world)
{
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        if (map->grid != NULL || map->painted != NULL)
            return TRUE;
    }
    return FALSE;
}

/* `still_true` if the last result holds for the new world in all but names. */
static void refresh(WgRouting *self, gboolean still_true)
{
    const WgWorld *world = wg_document_get_world(self->document);
    gboolean has_ends = wg_world_map(world, self->journey.from) != NULL &&
                        wg_world_map(world, self->journey.to) != NULL;
    gboolean is_slow = has_ends && wg_model_walks(world->model);
    int wall = still_true ? self->result.wall : -1;
    wg_job_cancel(&self->job);
    if (!is_slow)
        clear_result(&self->result);
    if (has_ends && !is_slow) {
        WgTravel travel = {world, world->model, wg_routing_get_profile(self), NULL, NULL};
        find_both_ways(&travel, &self->journey, &self->result);
        self->result.wall = wall;
    }
    self->is_current = !is_slow || still_true;
    if (is_slow || (has_ends && !still_true && has_grids(world))) {
        Search *search = g_new0(Search, 1);
        search->travel = wg_routing_capture(self);
        search->result.wall = -1;
        copy_journey(&search->journey, &self->journey);
        wg_job_start(&self->job, &SEARCH, self, search);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void document_changed_cb(WgRouting *self)
{
    const WgRoute *route = self->result.route;
    wg_document_follow_id(self->document, (char **)&self->journey.from);
    wg_document_follow_id(self->document, (char **)&self->journey.to);
    refresh(self, self->is_current && route != NULL &&
                      (self->job == NULL || wg_model_walks(route->model)) &&
                      wg_record_plays_alike(route->world, wg_document_get_world(self->document)));
}

static void finalize(GObject *object)
{
    WgRouting *self = WG_ROUTING(object);
    wg_job_cancel(&self->job);
    g_object_unref(self->document);
    copy_journey(&self->journey, &(WgJourney){0});
    clear_result(&self->result);
    g_free(self->profile);
    G_OBJECT_CLASS(wg_routing_parent_class)->finalize(object);
}

static void wg_routing_class_init(WgRoutingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = g_signal_new("changed", WG_TYPE_ROUTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void wg_routing_init(WgRouting *self)
{
    self->result.wall = -1;
    self->is_current = TRUE;
}

WgRouting *wg_routing_new(WgDocument *document)
{
    WgRouting *self = g_object_new(WG_TYPE_ROUTING, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return self;
}

WgDocument *wg_routing_get_document(WgRouting *self)
{
    return self->document;
}

const WgJourney *wg_routing_get_journey(WgRouting *self)
{
    return &self->journey;
}

void wg_routing_set_journey(WgRouting *self, const WgJourney *journey)
{
    copy_journey(&self->journey, journey);
    refresh(self, FALSE);
}

void wg_routing_set_from(WgRouting *self, const char *id, WgPoint at)
{
    wg_routing_set_journey(self, &(WgJourney){id, self->journey.to, at, self->journey.to_at});
}

void wg_routing_set_to(WgRouting *self, const char *id, WgPoint at)
{
    wg_routing_set_journey(self, &(WgJourney){self->journey.from, id, self->journey.at, at});
}

const WgProfile *wg_routing_get_profile(WgRouting *self)
{
    return wg_list_find(wg_document_get_world(self->document)->profiles, self->profile);
}

void wg_routing_set_profile(WgRouting *self, const char *name)
{
    wg_text_set(&self->profile, name);
    refresh(self, FALSE);
}

WgTravel wg_routing_capture(WgRouting *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    return wg_travel_retain(&(WgTravel){world, world->model, wg_routing_get_profile(self),
                                        wg_document_get_walker(self->document), NULL});
}

const WgRouteResult *wg_routing_get_result(WgRouting *self)
{
    return &self->result;
}

gboolean wg_routing_is_current(WgRouting *self)
{
    return self->is_current;
}

const WgJob *wg_routing_get_job(WgRouting *self)
{
    return self->is_current ? NULL : self->job;
}

void wg_routing_stop(WgRouting *self)
{
    if (self->is_current)
        return;
    wg_job_cancel(&self->job);
    clear_result(&self->result);
    self->result.error = g_strdup(_("The search was cancelled. Choose a map to search again."));
    self->is_current = TRUE;
    g_signal_emit(self, changed_signal, 0);
}
