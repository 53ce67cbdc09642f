#include "checks/progression.h"

#include "base/error.h"
#include "world/lookup.h"

#define MOST_NAMED 4

static void free_stage(gpointer data)
{
    g_ptr_array_unref(((WgStage *)data)->maps);
    g_ptr_array_unref(((WgStage *)data)->gains);
    g_free(data);
}

void wg_progression_free(WgProgression *self)
{
    g_ptr_array_unref(self->soft_locks);
    g_ptr_array_unref(self->shut);
    g_ptr_array_unref(self->left_out);
    g_ptr_array_unref(self->stages);
    g_free(self->stage_of);
    wg_record_unref(self->world);
    g_free(self);
}

gboolean wg_world_gives_things(const WgWorld *world)
{
    for (guint i = 0; i < world->maps->length; i++)
        if (((const WgMap *)world->maps->records[i])->gives != NULL)
            return TRUE;
    return FALSE;
}

/* A player who has been in every map that `stage_of` gives a stage, or everywhere if it is NULL. */
static WgProfile *new_travelled_profile(const WgRouteContext *context, const guint *stage_of)
{
    const WgProfile *chosen = context->profile;
    g_autoptr(GStrvBuilder) has = g_strv_builder_new();
    if (chosen != NULL && chosen->has != NULL)
        g_strv_builder_addv(has, (const char **)chosen->has);
    for (guint i = 0; i < context->world->maps->length; i++) {
        const WgMap *map = context->world->maps->records[i];
        if (map->gives != NULL && (stage_of == NULL || stage_of[i] > 0))
            g_strv_builder_addv(has, (const char **)map->gives);
    }
    WgProfile *profile = wg_record_new(&wg_profile_type);
    profile->level = chosen != NULL ? chosen->level : G_MAXINT64;
    profile->has = g_strv_builder_end(has);
    return profile;
}

typedef struct {
    WgProgression *progression;
    const WgGraph *graph;
    GHashTable *had;
    guint8 *is_reached; /* per place */
    GPtrArray *waiting; /* arcs from reached places that were shut */
} Unfolding;

static gboolean is_open(const Unfolding *self, const WgArc *arc)
{
    const WgPortal *portal = self->progression->world->portals->records[arc->portal];
    for (char *const *need = portal->needs; need != NULL && *need != NULL; need++)
        if (!g_hash_table_contains(self->had, *need))
            return FALSE;
    return TRUE;
}

static int compare_indices(gconstpointer a, gconstpointer b)
{
    return (int)*(const guint32 *)a - (int)*(const guint32 *)b;
}

/* Goes through all that is open now, and returns the indices of the maps that are new. */
static GArray *advance(Unfolding *self)
{
    const WgGraph *graph = self->graph;
    guint *stage_of = self->progression->stage_of;
    g_autoptr(GPtrArray) arcs = self->waiting;
    GArray *maps = g_array_new(FALSE, FALSE, sizeof(guint32));
    self->waiting = g_ptr_array_new();
    for (guint i = 0; i < arcs->len; i++) {
        const WgArc *arc = arcs->pdata[i];
        if (arc->weight == WG_BLOCKED || self->is_reached[arc->to])
            continue;
        if (arc->portal != WG_NO_INDEX && !is_open(self, arc)) {
            g_ptr_array_add(self->waiting, (gpointer)arc);
            continue;
        }
        guint32 map = graph->map_of[arc->to];
        self->is_reached[arc->to] = TRUE;
        if (stage_of[map] == 0) {
            stage_of[map] = self->progression->stages->len + 1;
            g_array_append_val(maps, map);
        }
        for (guint32 next = graph->first_arc[arc->to]; next < graph->first_arc[arc->to + 1]; next++)
            g_ptr_array_add(arcs, &graph->arcs[next]);
    }
    g_array_sort(maps, compare_indices);
    return maps;
}

static gboolean add_stage(Unfolding *self)
{
    g_autoptr(GArray) maps = advance(self);
    if (maps->len == 0)
        return FALSE;
    WgStage *stage = g_new(WgStage, 1);
    *stage = (WgStage){.maps = g_ptr_array_new(), .gains = g_ptr_array_new()};
    for (guint i = 0; i < maps->len; i++) {
        WgMap *map = self->progression->world->maps->records[g_array_index(maps, guint32, i)];
        g_ptr_array_add(stage->maps, map);
        for (char **name = map->gives; name != NULL && *name != NULL; name++)
            if (g_hash_table_add(self->had, *name))
                g_ptr_array_add(stage->gains, *name);
    }
    g_ptr_array_add(self->progression->stages, stage);
    return TRUE;
}

static void find_stages(WgProgression *self, const WgGraph *graph, guint32 start, char **has)
{
    g_autoptr(GHashTable) had = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree guint8 *is_reached = g_new0(guint8, graph->n_places + 1);
    for (; has != NULL && *has != NULL; has++)
        g_hash_table_add(had, *has);
    WgArc birth = {.to = start, .portal = WG_NO_INDEX};
    Unfolding unfolding = {.progression = self,
                           .graph = graph,
                           .had = had,
                           .is_reached = is_reached,
                           .waiting = g_ptr_array_new()};
    g_ptr_array_add(unfolding.waiting, &birth);
    while (add_stage(&unfolding) && wg_progress_go_on(graph->progress, NULL))
        continue;
    g_ptr_array_unref(unfolding.waiting);
}

static void find_left_out(WgProgression *self, const WgRouteContext *context)
{
    const WgWorld *world = self->world;
    for (guint i = 0; i < world->maps->length; i++)
        if (self->stage_of[i] == 0)
            g_ptr_array_add(self->left_out, world->maps->records[i]);
    g_autoptr(WgProfile) player = new_travelled_profile(context, self->stage_of);
    for (guint i = 0; self->left_out->len > 0 && i < world->portals->length; i++) {
        WgPortal *portal = world->portals->records[i];
        if (!portal->enabled || wg_profile_passes(player, portal))
            continue;
        int from = wg_list_index_of(world->maps, portal->from);
        int to = wg_list_index_of(world->maps, portal->to);
        if (from >= 0 && to >= 0 && self->stage_of[from] > 0 && self->stage_of[to] == 0)
            g_ptr_array_add(self->shut, portal);
    }
}

static void play_through(WgProgression *self, const WgGraph *graph, guint32 start, char **has,
                         gboolean finds_walks)
{
    g_autoptr(WgPlay) play = wg_play_new(graph, self->world, start, has);
    if (wg_play_can_win(play, start, (WgThings){0})) {
        self->ending = WG_ENDING_REACHED;
        self->is_complete = wg_find_soft_locks(play, self->world, finds_walks, self->soft_locks);
    } else if (play->is_spent) {
        self->ending = WG_ENDING_UNKNOWN;
        self->is_complete = FALSE;
    }
}

static guint find_goal_stage(const WgProgression *self)
{
    int goal = wg_list_index_of(self->world->maps, self->world->goal);
    return goal >= 0 ? self->stage_of[goal] : 0;
}

WgProgression *wg_progression_new(const WgRouteContext *context, gboolean finds_walks,
                                  GError **error)
{
    const WgWorld *world = context->world;
    g_autoptr(WgProfile) richest = new_travelled_profile(context, NULL);
    WgRouteContext opened = *context;
    opened.profile = richest;
    g_autoptr(WgGraph) graph = wg_model_build_graph(&opened, NULL, error);
    if (graph == NULL || !wg_graph_weigh_all(graph, error))
        return NULL;
    g_autoptr(WgProgression) self = g_new(WgProgression, 1);
    *self = (WgProgression){.world = wg_record_ref(world),
                            .stages = g_ptr_array_new_with_free_func(free_stage),
                            .stage_of = g_new0(guint, world->maps->length + 1),
                            .left_out = g_ptr_array_new(),
                            .shut = g_ptr_array_new(),
                            .ending = world->goal != NULL ? WG_ENDING_UNREACHED : WG_ENDING_UNKNOWN,
                            .soft_locks = g_ptr_array_new_with_free_func(wg_soft_lock_free),
                            .is_complete = TRUE};
    const WgMap *home = wg_world_find_home(world);
    if (home == NULL || !home->enabled) {
        find_left_out(self, context);
        return g_steal_pointer(&self);
    }
    guint32 start = wg_graph_entry(graph, (guint32)wg_list_index_of(world->maps, home->id));
    char **has = context->profile != NULL ? context->profile->has : NULL;
    find_stages(self, graph, start, has);
    find_left_out(self, context);
    if (find_goal_stage(self) > 0)
        play_through(self, graph, start, has, finds_walks);
    return wg_progress_go_on(context->progress, error) ? g_steal_pointer(&self) : NULL;
}

char *wg_progression_describe_ending(const WgProgression *self)
{
    const WgWorld *world = self->world;
    if (world->goal == NULL)
        return g_strdup(_("The world has no goal, so there is nothing to finish"));
    g_autofree char *goal = wg_world_describe_map(world, world->goal);
    if (wg_world_map(world, world->goal) == NULL)
        return g_strdup_printf(_("The game cannot be finished: its goal, %s, is not a map"), goal);
    if (self->ending == WG_ENDING_REACHED)
        return g_strdup_printf(_("The game can be finished: its goal, %s, is in stage %u"), goal,
                               find_goal_stage(self));
    if (self->ending == WG_ENDING_UNKNOWN)
        return g_strdup_printf(_("It is not known whether one walk can reach the goal, %s"), goal);
    if (find_goal_stage(self) == 0)
        return g_strdup_printf(
            _("The game cannot be finished: nothing that can be found opens a way to %s"), goal);
    return g_strdup_printf(_("The game cannot be finished: all that opens the way to %s can be "
                             "found, but one-way portals keep any one walk from doing it"),
                           goal);
}

char *wg_progression_describe_limit(const WgProgression *self)
{
    if (self->is_complete)
        return NULL;
    return g_strdup_printf(_("The search of the game's progression stopped at its limit, of %d "
                             "things or %d states, so there may be soft-locks that are not listed"),
                           WG_MOST_THINGS, WG_PLAY_MOST_STATES);
}

char *wg_progression_describe_shut(const WgProgression *self, const WgPortal *portal)
{
    g_autofree char *way = wg_world_describe_portal(self->world, portal);
    g_autofree char *gate = wg_portal_describe_gate(portal);
    return g_strdup_printf(_("Portal %s, %s, never opens: it needs %s"),
                           wg_integer_format(portal->id).text, way, gate);
}

char *wg_soft_lock_describe(const WgSoftLock *self, const WgWorld *world)
{
    const WgPortal *portal = self->portals->pdata[0];
    g_autofree char *way = wg_world_describe_portal(world, portal);
    g_autofree char *lacks = wg_strings_join(self->lacks, C_("between names", ", "), MOST_NAMED);
    WgDigits id = wg_integer_format(portal->id);
    if (self->lacks->len == 0)
        return g_strdup_printf(_("A player who takes portal %s, %s, can no longer finish the game"),
                               id.text, way);
    return g_strdup_printf(
        _("A player who takes portal %s, %s, without “%s” can no longer finish the game"), id.text,
        way, lacks);
}

char *wg_soft_lock_describe_walk(const WgSoftLock *self, const WgWorld *world)
{
    const WgPortal *const *walk = (const WgPortal *const *)self->walk->pdata;
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_ptr_array_add(ids, walk[0]->from);
    for (guint i = 0; i < self->walk->len; i++)
        g_ptr_array_add(ids, walk[i]->to);
    return wg_world_describe_way(world, ids);
}
