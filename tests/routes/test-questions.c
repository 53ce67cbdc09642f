/* Stops, alternatives and suggestions against trying everything, on a graph that
 * test-agreement.c holds to the reference. */
#include "routes/route.h"
#include "routes/suggest.h"
#include "routes/table.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/reference.h"
#include "support/scratch.h"
#include "world/edit.h"
#include "world/weight-text.h"

#define N_WORLDS 250
#define N_STOPS 3
#define MOST_STEPS 64
#define MOST_PATHS 5000

typedef struct {
    WgWeight weight;
    guint n_steps;
    gint64 portals[MOST_STEPS];
    guint32 places[MOST_STEPS + 1];
} Path;

static int compare_paths(gconstpointer first, gconstpointer second)
{
    const Path *a = first;
    const Path *b = second;
    if (a->weight != b->weight)
        return a->weight < b->weight ? -1 : 1;
    if (a->n_steps != b->n_steps)
        return a->n_steps < b->n_steps ? -1 : 1;
    for (guint i = 0; i < a->n_steps; i++)
        if (a->portals[i] != b->portals[i])
            return a->portals[i] < b->portals[i] ? -1 : 1;
    return 0;
}

static void assert_takes(const WgRoute *route, const Path *path)
{
    g_assert_true(route->reachable);
    g_assert_cmpint(route->weight, ==, path->weight);
    g_assert_cmpuint(route->n_steps, ==, path->n_steps);
    for (guint i = 0; i < path->n_steps; i++)
        g_assert_cmpint(route->steps[i].portal->id, ==, path->portals[i]);
}

typedef struct {
    const WgRouteContext *context;
    WgRouteEnds ends;
    WgGraph *graph;
    GArray *finished; /* of Path */
    Path **best;      /* per place and set of stops made */
} Trial;

static void trial_clear(Trial *self)
{
    for (guint i = 0; i < self->graph->n_places << N_STOPS; i++)
        g_free(self->best[i]);
    g_free(self->best);
    g_array_unref(self->finished);
    wg_graph_free(self->graph);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trial, trial_clear)

static char *random_id(const WgWorld *world, GRand *rand)
{
    return ((WgMap *)world->maps->records[g_rand_int_range(rand, 0, (int)world->maps->length)])->id;
}

/* Sets `start` to the path that has not begun; its place is WG_NO_INDEX for a disabled map. */
static Trial trial_new(const WgRouteContext *context, GRand *rand, Path *start)
{
    Trial self = {
        .context = context,
        .ends = {.from = random_id(context->world, rand), .to = random_id(context->world, rand)},
        .finished = g_array_new(FALSE, FALSE, sizeof(Path))};
    if (context->model == WG_MODEL_WALK && g_rand_boolean(rand)) {
        self.ends.at = random_point(rand);
        self.ends.to_at = random_point(rand);
    }
    self.graph = wg_model_build_graph(context, &self.ends, NULL);
    g_assert_true(wg_graph_weigh_all(self.graph, NULL));
    self.best = g_new0(Path *, (self.graph->n_places << N_STOPS) + 1);
    guint32 from = (guint32)wg_list_index_of(context->world->maps, self.ends.from);
    *start = (Path){.places = {wg_graph_entry(self.graph, from)}};
    return self;
}

static const WgMap *last_map(const Trial *self, const Path *path)
{
    return self->context->world->maps->records[self->graph->map_of[path->places[path->n_steps]]];
}

/* Whether the path is in its last map. */
static gboolean try_finishing(const Trial *self, Path path)
{
    const WgMap *map = last_map(self, &path);
    if (!g_str_equal(map->id, self->ends.to))
        return FALSE;
    WgWeight walk = reference_walk(map->painted, (int)self->context->world->moves,
                                   wg_model_standing_point(self->graph, path.places[path.n_steps]),
                                   self->ends.to_at);
    path.weight += walk;
    if (walk != WG_BLOCKED)
        g_array_append_val(self->finished, path);
    return TRUE;
}

static Path extend(const Trial *self, Path path, const WgArc *arc)
{
    g_assert_cmpuint(path.n_steps, <, MOST_STEPS);
    path.weight += arc->weight;
    path.portals[path.n_steps++] =
        ((const WgPortal *)self->context->world->portals->records[arc->portal])->id;
    path.places[path.n_steps] = arc->to;
    return path;
}

static void visit_stops(const Trial *self, const Path *path, guint made)
{
    guint32 place = path->places[path->n_steps];
    for (guint i = 0; i < N_STOPS; i++)
        if (g_str_equal(self->ends.via[i], last_map(self, path)->id) &&
            (self->ends.in_any_order || made == (1U << i) - 1))
            made |= 1U << i;
    Path **best = &self->best[place << N_STOPS | made];
    if (*best != NULL && compare_paths(*best, path) <= 0)
        return;
    g_free(*best);
    *best = g_memdup2(path, sizeof *path);
    if (made == (1U << N_STOPS) - 1)
        try_finishing(self, *path);
    for (guint32 i = self->graph->first_arc[place]; i < self->graph->first_arc[place + 1]; i++) {
        Path longer = extend(self, *path, &self->graph->arcs[i]);
        if (self->graph->arcs[i].weight != WG_BLOCKED)
            visit_stops(self, &longer, made);
    }
}

static guint check_stops(const WgRouteContext *context, GRand *rand)
{
    Path start;
    g_auto(Trial) trial = trial_new(context, rand, &start);
    char *stops[N_STOPS + 1] = {NULL};
    for (guint i = 0; i < N_STOPS; i++)
        stops[i] = random_id(context->world, rand);
    trial.ends.via = stops;
    trial.ends.in_any_order = g_rand_boolean(rand);
    if (start.places[0] != WG_NO_INDEX)
        visit_stops(&trial, &start, 0);
    g_array_sort(trial.finished, compare_paths);
    g_autoptr(WgRoute) route = wg_route_find(context, &trial.ends, NULL);
    g_assert_cmpuint(g_strv_length(route->stops), ==, N_STOPS);
    if (trial.finished->len > 0)
        assert_takes(route, &g_array_index(trial.finished, Path, 0));
    else
        g_assert_nonnull(route->why);
    return route->n_steps > 1;
}

static gboolean has_stood_at(const Path *path, guint32 place)
{
    for (guint i = 0; i <= path->n_steps; i++)
        if (path->places[i] == place)
            return TRUE;
    return FALSE;
}

/* FALSE if there are too many. */
static gboolean list_paths(const Trial *self, const Path *path, guint *n_tried)
{
    guint32 place = path->places[path->n_steps];
    if (try_finishing(self, *path) && !self->ends.to_at.known)
        return TRUE;
    for (guint32 i = self->graph->first_arc[place]; i < self->graph->first_arc[place + 1]; i++) {
        const WgArc *arc = &self->graph->arcs[i];
        if (arc->weight == WG_BLOCKED || has_stood_at(path, arc->to))
            continue;
        Path longer = extend(self, *path, arc);
        if (++*n_tried > MOST_PATHS || !list_paths(self, &longer, n_tried))
            return FALSE;
    }
    return TRUE;
}

static char *spell_maps(const Trial *self, const Path *path)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i <= path->n_steps; i++)
        g_string_append_printf(text, "%u ", self->graph->map_of[path->places[i]]);
    return g_string_free(text, FALSE);
}

static guint check_alternatives(const WgRouteContext *context, GRand *rand)
{
    Path start;
    g_auto(Trial) trial = trial_new(context, rand, &start);
    guint n_tried = 0;
    if (start.places[0] == WG_NO_INDEX || !list_paths(&trial, &start, &n_tried))
        return 0;
    g_array_sort(trial.finished, compare_paths);
    g_autoptr(WgRoute) best = wg_route_find(context, &trial.ends, NULL);
    WgAlternativesQuestion question = {.most = 12};
    g_autoptr(GPtrArray) found = wg_route_find_alternatives(context, best, &question, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint count = 0;
    for (guint i = 0; i < trial.finished->len && count < question.most; i++) {
        const Path *path = &g_array_index(trial.finished, Path, i);
        if (!g_hash_table_add(seen, spell_maps(&trial, path)) || i == 0)
            continue;
        g_assert_cmpuint(count, <, found->len);
        assert_takes(found->pdata[count++], path);
    }
    g_assert_cmpuint(found->len, ==, count);
    g_assert_true(question.is_complete);
    return count > 1;
}

static WgWeight *fill_weights(const WgRouteContext *context)
{
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, NULL);
    WgWeight *weights = g_new0(WgWeight, graph->n_maps * graph->n_maps + 1);
    g_assert_true(wg_table_fill_weights(graph, weights, NULL));
    return weights;
}

static WgPoint find_end(const WgRouteContext *context, const WgMap *map)
{
    const WgList *portals = context->world->portals;
    g_autoptr(GPtrArray) arrivals = g_ptr_array_new();
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        const WgMap *from = wg_world_map(context->world, portal->from);
        if (g_str_equal(portal->to, map->id) && portal->land.known && portal->enabled &&
            from != NULL && from->enabled && wg_route_context_passes(context, portal))
            g_ptr_array_add(arrivals, (gpointer)portal);
    }
    const WgPortal *best = NULL;
    guint most = 0;
    for (guint i = 0; i < arrivals->len; i++) {
        const WgPortal *portal = arrivals->pdata[i];
        guint n_uses = 0;
        for (guint j = 0; j < arrivals->len; j++)
            n_uses += wg_point_equal(portal->land, ((const WgPortal *)arrivals->pdata[j])->land);
        if (best == NULL || n_uses > most || (n_uses == most && portal->id < best->id)) {
            best = portal;
            most = n_uses;
        }
    }
    return map->start.known || best == NULL ? map->start : best->land;
}

static void try_teleport(const WgRouteContext *context, const WgSuggestOptions *options,
                         const WgWeight *before, WgSuggestion *suggestion)
{
    const WgList *maps = context->world->maps;
    g_autoptr(WgWorld) draft = wg_record_copy(context->world);
    for (int is_return = FALSE; is_return <= TRUE; is_return++) {
        WgPortal *portal = wg_suggestion_new_portal(suggestion, options->cost, is_return);
        portal->kind = WG_PORTAL_BORDER;
        wg_edit_add_portal(draft, portal, NULL);
    }
    WgRouteContext changed = *context;
    changed.world = draft;
    g_autofree WgWeight *after = fill_weights(&changed);
    for (guint i = 0; i < maps->length * maps->length; i++) {
        const WgMap *origin = maps->records[i % maps->length];
        if (before[i] == WG_BLOCKED || (options->origin != NULL && options->origin != origin->id))
            continue;
        suggestion->saving += before[i] - after[i];
        suggestion->n_pairs += after[i] < before[i];
    }
}

static int compare_savings(gconstpointer first, gconstpointer second)
{
    WgWeight a = ((const WgSuggestion *)first)->saving;
    WgWeight b = ((const WgSuggestion *)second)->saving;
    return (a < b) - (a > b);
}

static guint check_suggestions(const WgRouteContext *context, GRand *rand)
{
    const WgList *maps = context->world->maps;
    WgSuggestOptions options = {.origin =
                                    g_rand_boolean(rand) ? random_id(context->world, rand) : NULL,
                                .cost = g_rand_int_range(rand, 0, 3) * WG_WEIGHT_ONE / 2,
                                .most = (guint)g_rand_int_range(rand, 1, 12)};
    g_autofree WgWeight *before = fill_weights(context);
    g_autoptr(GArray) right = g_array_new(FALSE, FALSE, sizeof(WgSuggestion));
    for (guint a = 0; a < maps->length; a++) {
        for (guint b = a + 1; b < maps->length; b++) {
            WgSuggestion one = {.from = maps->records[a], .to = maps->records[b]};
            one.at = find_end(context, one.from);
            one.land = find_end(context, one.to);
            try_teleport(context, &options, before, &one);
            if (one.saving > 0)
                g_array_append_val(right, one);
        }
    }
    g_array_sort(right, compare_savings);
    g_autoptr(GArray) found = wg_suggest(context, &options, NULL);
    g_assert_cmpuint(found->len, ==, MIN(right->len, options.most));
    for (guint i = 0; i < found->len; i++) {
        const WgSuggestion *ours = &g_array_index(found, WgSuggestion, i);
        const WgSuggestion *plain = &g_array_index(right, WgSuggestion, i);
        gboolean is_turned = ours->from != plain->from;
        g_assert_cmpint(ours->saving, ==, plain->saving);
        g_assert_cmpuint(ours->n_pairs, ==, plain->n_pairs);
        g_assert_true((is_turned ? ours->to : ours->from) == plain->from);
        g_assert_true((is_turned ? ours->from : ours->to) == plain->to);
        g_assert_true(wg_point_equal(is_turned ? ours->land : ours->at, plain->at));
    }
    return found->len > 0;
}

/* `check` says whether the case was a telling one, and enough must be. */
static void for_each_context(guint (*check)(const WgRouteContext *context, GRand *rand),
                             int n_rounds)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    guint n_telling[WG_MODEL_WALK + 1] = {0};
    for (guint32 seed = 1; seed < N_WORLDS; seed++) {
        g_autoptr(WgWorld) world = random_world(seed);
        WgRouteContext context = {.world = world,
                                  .profile = seed % 4 == 0 ? world->profiles->records[1] : NULL,
                                  .walker = walker,
                                  .on_foot = seed % 7 == 0};
        for (; context.model <= WG_MODEL_WALK; context.model++)
            for (int round = 0; round < n_rounds; round++)
                n_telling[context.model] += check(&context, rand);
    }
    for (WgModel model = 0; model <= WG_MODEL_WALK; model++)
        g_assert_cmpuint(n_telling[model], >, 20);
}

static void test_stops(void)
{
    for_each_context(check_stops, 6);
}

static void test_alternatives(void)
{
    for_each_context(check_alternatives, 8);
}

static void test_suggestions(void)
{
    for_each_context(check_suggestions, 1);
}

static void test_weights_for_people(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    g_autofree char *cells = wg_weight_describe(world, WG_MODEL_WALK, 465024);
    g_assert_cmpstr(cells, ==, "465 cells");
    g_assert_cmpstr(wg_weight_spell(world, 465024).text, ==, "465.024");
    world->speed = 4000;
    g_assert_cmpint(wg_weight_to_seconds(world, 1100001), ==, 275000);
    g_assert_cmpstr(wg_weight_show(world, 1100001).text, ==, "4:35");
    g_assert_cmpstr(wg_weight_show(world, 238000).text, ==, "1:00");
    g_assert_cmpstr(wg_weight_show(world, 14892000).text, ==, "1:02:03");
    world->speed = 1;
    g_assert_cmpstr(wg_weight_show(world, G_MAXINT64).text, ==, "2562047788015:12:55");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/questions/stops", test_stops);
    add_test("/questions/alternatives", test_alternatives);
    add_test("/questions/suggestions", test_suggestions);
    add_test("/questions/weights-for-people", test_weights_for_people);
    return g_test_run();
}
