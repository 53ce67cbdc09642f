#include "session/nearest.h"

#include "routes/spread.h"
#include "world/weight-text.h"

#define MOST_ROWS 4

struct _WgNearest {
    WgObservable parent_instance;
    WgRouting *routing;
    gboolean is_active;
    char *tag;
    GPtrArray *among; /* ids, for when there is no tag */
    gboolean inbound;
    char *found;           /* the end that this has set */
    gboolean follows_best; /* until the user picks another row */
    gboolean has_answered; /* since it was asked */

    WgRouteContext asked; /* these three are what the ranking or the job is for */
    char *origin;
    WgPoint at;
    WgJob *job;
    GListStore *ranking;
    char *error;
};

G_DEFINE_FINAL_TYPE(WgNearest, wg_nearest, WG_TYPE_OBSERVABLE)

typedef struct {
    WgRouteContext context;
    WgRouteEnds ends;
    WgSelection *among;
    gboolean inbound;
    GArray *ranking;
} Work;

static gboolean rank_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    work->context.progress = progress;
    work->ranking = wg_rank_nearest(&work->context, &work->ends, work->among, work->inbound, error);
    return work->ranking != NULL;
}

static void free_work(gpointer data)
{
    Work *work = data;
    wg_route_context_release(&work->context);
    wg_selection_free(work->among);
    g_clear_pointer(&work->ranking, g_array_unref);
    g_free(work);
}

static const char *get_end(WgNearest *self, gboolean is_from)
{
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    return is_from ? ends->from : ends->to;
}

static void set_found(WgNearest *self, const char *id, gboolean follows_edit)
{
    if (g_strcmp0(id, self->found) == 0)
        return;
    wg_text_set(&self->found, id);
    if (follows_edit)
        wg_routing_move_end(self->routing, self->inbound, id);
    else if (self->inbound)
        wg_routing_set_from(self->routing, id, WG_NOWHERE);
    else
        wg_routing_set_to(self->routing, id, WG_NOWHERE);
    g_signal_emit_by_name(self, "moved");
}

static void rank_done(gpointer owner, gpointer data, const GError *error)
{
    WgNearest *self = owner;
    const Work *work = data;
    wg_text_set(&self->error, error != NULL ? error->message : NULL);
    g_list_store_remove_all(self->ranking);
    for (guint i = 0; error == NULL && i < MIN(work->ranking->len, MOST_ROWS); i++) {
        const WgRanked *ranked = &g_array_index(work->ranking, WgRanked, i);
        wg_route_items_append(
            self->ranking,
            (WgRouteWords){
                .key = g_strdup(ranked->map->id),
                .title = wg_map_describe(ranked->map),
                .weight = g_strdup(wg_weight_show(work->context.world, ranked->key.weight).text)});
    }
    const char *best = wg_route_items_get_key(self->ranking, 0);
    if (self->follows_best && best != NULL)
        set_found(self, best, self->has_answered);
    self->has_answered = TRUE;
    wg_observable_changed(self);
}

static WgSelection *select_candidates(WgNearest *self)
{
    if (self->tag != NULL)
        return wg_select_map_set(self->asked.world, &(WgMapSet){.tag = self->tag});
    WgSelection *maps = wg_selection_new();
    for (guint i = 0; i < self->among->len; i++)
        wg_selection_set_map(maps, self->among->pdata[i], TRUE);
    return maps;
}

static void start(WgNearest *self, const WgMap *origin, WgPoint at)
{
    static const WgJobKind kind = {.work = rank_work, .done = rank_done, .free_data = free_work};
    wg_route_context_release(&self->asked);
    self->asked = wg_routing_capture(self->routing);
    self->at = at;
    wg_text_set(&self->origin, origin->id);
    Work *work = g_new(Work, 1);
    *work = (Work){.context = wg_route_context_retain(&self->asked),
                   .ends = {.from = origin->id, .at = at},
                   .among = select_candidates(self),
                   .inbound = self->inbound};
    wg_job_start(&self->job, &kind, self, work);
    wg_observable_changed(self);
}

static void refresh(WgNearest *self)
{
    if (!self->is_active)
        return;
    WgDocument *document = wg_routing_get_document(self->routing);
    const WgWorld *world = wg_document_get_world(document);
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    const WgMap *origin = wg_world_map(world, get_end(self, !self->inbound));
    WgPoint at = self->inbound ? ends->to_at : ends->at;
    wg_document_follow_id(document, &self->found);
    for (guint i = 0; i < self->among->len; i++)
        wg_document_follow_id(document, (char **)&self->among->pdata[i]);
    if (origin == NULL || g_strcmp0(get_end(self, self->inbound), self->found) != 0) {
        wg_nearest_stop(self);
        return;
    }
    gboolean is_asked = self->asked.world == world &&
                        !wg_document_has_new_grids(wg_routing_get_document(self->routing)) &&
                        self->asked.profile == wg_routing_get_profile(self->routing) &&
                        self->asked.on_foot == wg_routing_is_on_foot(self->routing) &&
                        g_strcmp0(origin->id, self->origin) == 0 && wg_point_equal(at, self->at);
    if (!is_asked)
        start(self, origin, at);
}

void wg_nearest_stop(WgNearest *self)
{
    wg_job_cancel(&self->job);
    wg_route_context_release(&self->asked);
    g_list_store_remove_all(self->ranking);
    g_ptr_array_set_size(self->among, 0);
    g_clear_pointer(&self->error, g_free);
    self->is_active = FALSE;
    self->has_answered = FALSE;
    wg_observable_changed(self);
}

/* The route's end on that side, or else the selected map, or else the route's other end. */
static const WgMap *find_origin(WgNearest *self, const char *tag, gboolean inbound)
{
    WgDocument *document = wg_routing_get_document(self->routing);
    const WgWorld *world = wg_document_get_world(document);
    const WgMap *origin = wg_world_map(world, get_end(self, !inbound));
    if (origin == NULL && tag != NULL)
        origin = wg_document_get_selected_map(document);
    return origin != NULL ? origin : wg_world_map(world, get_end(self, inbound));
}

void wg_nearest_ask(WgNearest *self, const char *tag, gboolean inbound)
{
    WgDocument *document = wg_routing_get_document(self->routing);
    g_autoptr(GPtrArray) selected = wg_selection_records(wg_document_get_selection(document),
                                                         wg_document_get_world(document)->maps);
    const WgMap *origin = find_origin(self, tag, inbound);
    if (origin == NULL) {
        wg_document_tell(document, _("First choose a map in From or To."));
        return;
    }
    if (tag == NULL && selected->len == 0) {
        wg_document_tell(document, _("First select the maps to choose among."));
        return;
    }
    wg_nearest_stop(self);
    if (g_strcmp0(origin->id, get_end(self, !inbound)) != 0)
        wg_routing_set_ends(self->routing, inbound ? &(WgRouteEnds){.to = origin->id}
                                                   : &(WgRouteEnds){.from = origin->id});
    for (guint i = 0; tag == NULL && i < selected->len; i++)
        g_ptr_array_add(self->among, g_strdup(((const WgMap *)selected->pdata[i])->id));
    wg_text_set(&self->tag, tag);
    wg_text_set(&self->found, get_end(self, inbound));
    self->inbound = inbound;
    self->follows_best = TRUE;
    self->is_active = TRUE;
    refresh(self);
}

GListModel *wg_nearest_get_ranking(WgNearest *self)
{
    return G_LIST_MODEL(self->ranking);
}

guint wg_nearest_get_chosen(WgNearest *self)
{
    return wg_route_items_find(self->ranking, self->found);
}

void wg_nearest_choose(WgNearest *self, guint index)
{
    const char *id = wg_route_items_get_key(self->ranking, index);
    g_return_if_fail(id != NULL);
    self->follows_best = index == 0;
    set_found(self, id, FALSE);
    wg_observable_changed(self);
}

static gboolean is_active(WgNearest *self)
{
    return self->is_active;
}

static gboolean is_current(WgNearest *self)
{
    return self->job == NULL;
}

static gboolean has_rows(WgNearest *self)
{
    return !self->has_answered || g_list_model_get_n_items(G_LIST_MODEL(self->ranking)) > 0;
}

static char *dup_heading(WgNearest *self)
{
    if (self->error != NULL)
        return g_strdup(self->error);
    g_autofree char *what = self->tag != NULL ? g_strdup_printf(_("maps tagged “%s”"), self->tag)
                                              : g_strdup(_("the chosen maps"));
    return g_strdup_printf(has_rows(self) ? _("Nearest of %s") : _("No route joins this map to %s"),
                           what);
}

static void finalize(GObject *object)
{
    WgNearest *self = WG_NEAREST(object);
    wg_job_cancel(&self->job);
    wg_route_context_release(&self->asked);
    g_object_unref(self->ranking);
    g_ptr_array_unref(self->among);
    g_free(self->tag);
    g_free(self->found);
    g_free(self->origin);
    g_free(self->error);
    g_object_unref(self->routing);
    G_OBJECT_CLASS(wg_nearest_parent_class)->finalize(object);
}

static void wg_nearest_class_init(WgNearestClass *klass)
{
    const WgProperty properties[] = {
        {"active", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_active)},
        {"current", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_current)},
        {"has-rows", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_rows)},
        {"heading", G_TYPE_STRING, .dup = G_CALLBACK(dup_heading)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
    g_signal_new("moved", WG_TYPE_NEAREST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void wg_nearest_init(WgNearest *self)
{
    self->among = wg_strings_new();
    self->ranking = g_list_store_new(WG_TYPE_ROUTE_ITEM);
}

WgNearest *wg_nearest_new(WgRouting *routing)
{
    WgNearest *self = g_object_new(WG_TYPE_NEAREST, NULL);
    self->routing = g_object_ref(routing);
    wg_observable_update(self);
    wg_observe(routing, "changed", G_CALLBACK(refresh), self);
    return self;
}
