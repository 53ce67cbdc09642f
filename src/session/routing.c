#include "session/routing.h"

struct _WgRouting {
    WgObservable parent_instance;
    WgDocument *document;
    WgRouteEnds ends;
    char *profile;
    gboolean on_foot;
    WgRouteResult result;
    gboolean is_current;
    WgJob *job;
};

G_DEFINE_FINAL_TYPE(WgRouting, wg_routing, WG_TYPE_OBSERVABLE)

static void copy_ends(WgRouteEnds *to, const WgRouteEnds *from)
{
    WgRouteEnds copy = {.from = g_strdup(from->from),
                        .to = g_strdup(from->to),
                        .at = from->at,
                        .to_at = from->to_at,
                        .via = g_strdupv(from->via),
                        .in_any_order = from->in_any_order};
    g_strfreev(to->via);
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

static void find_both_ways(const WgRouteContext *context, const WgRouteEnds *ends,
                           WgRouteResult *result)
{
    g_autoptr(GError) error = NULL;
    result->route = wg_route_find_with_return(context, ends, &result->back, &error);
    if (error != NULL)
        result->error = g_strdup(error->message);
}

typedef struct {
    WgRouteContext context;
    WgRouteEnds ends;
    gboolean only_seeks_wall;
    WgRouteResult result;
} Search;

static gboolean search_work(gpointer data, WgProgress *progress, GError **error)
{
    Search *search = data;
    WgRouteResult *result = &search->result;
    search->context.progress = progress;
    find_both_ways(&search->context, &search->ends, result);
    if (result->route != NULL && search->context.model != WG_MODEL_WALK)
        result->wall = wg_route_find_wall(result->route, search->context.walker, progress);
    return TRUE;
}

static void search_done(gpointer owner, gpointer data, const GError *error)
{
    WgRouting *self = owner;
    Search *search = data;
    if (search->only_seeks_wall && search->result.wall == self->result.wall)
        return;
    const WgRoute *route = search->result.route;
    if (self->ends.in_any_order && route != NULL && route->stops != NULL) {
        g_strfreev(self->ends.via);
        self->ends.via = g_strdupv(route->stops);
    }
    WgRouteResult outdated = self->result;
    self->result = search->result;
    search->result = outdated;
    self->is_current = TRUE;
    wg_observable_changed(self);
}

static void free_search(gpointer data)
{
    Search *search = data;
    wg_route_context_release(&search->context);
    copy_ends(&search->ends, &(WgRouteEnds){0});
    clear_result(&search->result);
    g_free(search);
}

static const WgJobKind SEARCH = {.work = search_work,
                                 .done = search_done,
                                 .free_data = free_search,
                                 .label = N_("Computing routes…")};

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
    gboolean has_ends = wg_world_has_ends(world, &self->ends);
    gboolean is_slow = has_ends && (wg_model_walks(world->model) || self->ends.via != NULL);
    int wall = still_true ? self->result.wall : -1;
    wg_job_cancel(&self->job);
    if (!is_slow)
        clear_result(&self->result);
    if (has_ends && !is_slow) {
        WgRouteContext context = {.world = world,
                                  .model = world->model,
                                  .profile = wg_routing_get_profile(self),
                                  .on_foot = self->on_foot};
        find_both_ways(&context, &self->ends, &self->result);
        self->result.wall = wall;
    }
    self->is_current = !is_slow || still_true;
    if (is_slow || (has_ends && !still_true && has_grids(world))) {
        Search *search = g_new0(Search, 1);
        search->context = wg_routing_capture(self);
        search->only_seeks_wall = !is_slow;
        search->result.wall = -1;
        copy_ends(&search->ends, &self->ends);
        wg_job_start(&self->job, &SEARCH, self, search);
    }
    wg_observable_changed(self);
}

static gboolean is_still_true(WgRouting *self)
{
    const WgRoute *route = self->result.route;
    if (!self->is_current || route == NULL || wg_document_has_new_grids(self->document))
        return FALSE;
    /* A portal's kind counts only on foot. */
    if (self->on_foot && route->world->portals != wg_document_get_world(self->document)->portals)
        return FALSE;
    gboolean seeks_wall = self->job != NULL && !wg_model_walks(route->model);
    return !seeks_wall &&
           wg_record_plays_alike(route->world, wg_document_get_world(self->document));
}

static void document_changed_cb(WgRouting *self)
{
    wg_document_follow_profile(self->document, &self->profile);
    wg_document_follow_id(self->document, (char **)&self->ends.from);
    wg_document_follow_id(self->document, (char **)&self->ends.to);
    for (char **stop = self->ends.via; stop != NULL && *stop != NULL; stop++)
        wg_document_follow_id(self->document, stop);
    refresh(self, is_still_true(self));
}

static gboolean has_an_end(WgRouting *self)
{
    return self->ends.from != NULL || self->ends.to != NULL || self->ends.via != NULL;
}

static gboolean has_route(WgRouting *self)
{
    return self->result.route != NULL;
}

static void finalize(GObject *object)
{
    WgRouting *self = WG_ROUTING(object);
    wg_job_cancel(&self->job);
    g_object_unref(self->document);
    copy_ends(&self->ends, &(WgRouteEnds){0});
    clear_result(&self->result);
    g_free(self->profile);
    G_OBJECT_CLASS(wg_routing_parent_class)->finalize(object);
}

static void wg_routing_class_init(WgRoutingClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    const WgProperty properties[] = {
        {"has-an-end", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_an_end)},
        {"on-foot", G_TYPE_BOOLEAN, .get = G_CALLBACK(wg_routing_is_on_foot)},
        {"has-route", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_route)},
    };
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
    g_signal_new("chosen", WG_TYPE_ROUTING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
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
    wg_observe(document, "changed", G_CALLBACK(document_changed_cb), self);
    return self;
}

WgDocument *wg_routing_get_document(WgRouting *self)
{
    return self->document;
}

const WgRouteEnds *wg_routing_get_ends(WgRouting *self)
{
    return &self->ends;
}

static gboolean ends_equal(const WgRouteEnds *a, const WgRouteEnds *b)
{
    if (a->via == NULL || b->via == NULL
            ? a->via != b->via
            : !g_strv_equal((const char **)a->via, (const char **)b->via))
        return FALSE;
    return a->in_any_order == b->in_any_order && g_strcmp0(a->from, b->from) == 0 &&
           g_strcmp0(a->to, b->to) == 0 && wg_point_equal(a->at, b->at) &&
           wg_point_equal(a->to_at, b->to_at);
}

void wg_routing_set_ends(WgRouting *self, const WgRouteEnds *ends)
{
    gboolean is_other = !ends_equal(&self->ends, ends);
    copy_ends(&self->ends, ends);
    if (is_other)
        g_signal_emit_by_name(self, "chosen");
    refresh(self, FALSE);
}

static WgRouteEnds replace_end(WgRouteEnds ends, gboolean is_from, const char *id, WgPoint at)
{
    *(is_from ? &ends.from : &ends.to) = id;
    *(is_from ? &ends.at : &ends.to_at) = at;
    return ends;
}

void wg_routing_set_from(WgRouting *self, const char *id, WgPoint at)
{
    WgRouteEnds ends = replace_end(self->ends, TRUE, id, at);
    wg_routing_set_ends(self, &ends);
}

void wg_routing_set_to(WgRouting *self, const char *id, WgPoint at)
{
    WgRouteEnds ends = replace_end(self->ends, FALSE, id, at);
    wg_routing_set_ends(self, &ends);
}

void wg_routing_move_end(WgRouting *self, gboolean is_from, const char *id)
{
    WgRouteEnds ends = replace_end(self->ends, is_from, id, WG_NOWHERE);
    copy_ends(&self->ends, &ends);
    refresh(self, FALSE);
}

const WgProfile *wg_routing_get_profile(WgRouting *self)
{
    return wg_list_find(wg_document_get_world(self->document)->profiles, self->profile);
}

void wg_routing_set_profile(WgRouting *self, const char *name)
{
    const WgProfile *before = wg_routing_get_profile(self);
    wg_text_set(&self->profile, name);
    if (wg_routing_get_profile(self) != before)
        g_signal_emit_by_name(self, "chosen");
    refresh(self, FALSE);
}

gboolean wg_routing_is_on_foot(WgRouting *self)
{
    return self->on_foot;
}

void wg_routing_set_on_foot(WgRouting *self, gboolean on_foot)
{
    if (on_foot == self->on_foot)
        return;
    self->on_foot = on_foot;
    g_signal_emit_by_name(self, "chosen");
    refresh(self, FALSE);
}

void wg_routing_store(WgRouting *self, WgView *view)
{
    wg_text_set(&view->from, self->ends.from);
    wg_text_set(&view->to, self->ends.to);
    view->at = self->ends.at;
    view->to_at = self->ends.to_at;
    g_strfreev(view->via);
    view->via = g_strdupv(self->ends.via);
}

WgRouteContext wg_routing_capture(WgRouting *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    return wg_route_context_retain(
        &(WgRouteContext){.world = world,
                          .model = world->model,
                          .profile = wg_routing_get_profile(self),
                          .walker = wg_document_get_walker(self->document),
                          .on_foot = self->on_foot});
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
    wg_observable_changed(self);
}
