/* Findings, bottlenecks and rankings against brute force, on random worlds under every model. */
#include "checks/check-private.h"
#include "routes/spread.h"
#include "sketch.h"
#include "support/random-world.h"
#include "support/reference.h"

#define N_SEEDS 300
#define MOST 32 /* more than a random world has maps or portals */

static const WgMap *map_at(const WgRouteContext *context, guint index)
{
    return context->world->maps->records[index];
}

static const WgPortal *portal_at(const WgRouteContext *context, guint index)
{
    return context->world->portals->records[index];
}

static guint index_of(const WgRouteContext *context, const char *id)
{
    return (guint)wg_list_index_of(context->world->maps, id);
}

static ReferenceRoute route(const WgRouteContext *context, WgRouteEnds ends)
{
    return reference_route(context->world, context->model, context->profile, &ends);
}

static gboolean is_open(const WgRouteContext *context, const WgPortal *portal)
{
    const WgMap *from = wg_world_map(context->world, portal->from);
    const WgMap *to = wg_world_map(context->world, portal->to);
    return portal->enabled && from != NULL && from->enabled && to != NULL && to->enabled &&
           wg_profile_passes(context->profile, portal);
}

/* Open portals from one map to another, as bits by index. NULL is any other map. */
static guint32 ways(const WgRouteContext *context, const char *from, const char *to)
{
    guint32 bits = 0;
    for (guint i = 0; i < context->world->portals->length; i++) {
        const WgPortal *portal = portal_at(context, i);
        if (is_open(context, portal) && !g_str_equal(portal->from, portal->to) &&
            (from == NULL || g_str_equal(portal->from, from)) &&
            (to == NULL || g_str_equal(portal->to, to)))
            bits |= 1U << i;
    }
    return bits;
}

/* A finding as bits by index. */
typedef struct {
    guint32 maps;
    guint32 portals;
} Bits;

static int compare_bits(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Bits));
}

/* `expected` has `count` places, of which those without maps are unused. */
static void assert_found(const WgRouteContext *context, WgCode code, const Bits *expected,
                         guint count)
{
    g_autoptr(GPtrArray) findings = wg_check(context, NULL, &(WgCheckOptions){0}, NULL);
    g_autoptr(GArray) wanted = g_array_new(FALSE, FALSE, sizeof(Bits));
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Bits));
    for (guint i = 0; i < count; i++)
        if (expected[i].maps != 0)
            g_array_append_val(wanted, expected[i]);
    for (guint i = 0; i < findings->len; i++) {
        const WgFinding *finding = findings->pdata[i];
        Bits bits = {0, 0};
        if (finding->code != code)
            continue;
        for (guint j = 0; j < finding->maps->len; j++)
            bits.maps |= 1U << index_of(context, finding->maps->pdata[j]);
        for (guint j = 0; j < finding->portals->len && code != WG_CODE_RULE; j++)
            bits.portals |= 1U << wg_list_index_of(context->world->portals,
                                                   &g_array_index(finding->portals, gint64, j));
        g_array_append_val(found, bits);
    }
    g_array_sort(wanted, compare_bits);
    g_array_sort(found, compare_bits);
    g_assert_cmpmem(found->data, found->len * sizeof(Bits), wanted->data,
                    wanted->len * sizeof(Bits));
}

static void join(guint *groups, guint a, guint b)
{
    guint old = groups[a];
    guint merged = groups[b];
    for (guint i = 0; i < MOST; i++)
        groups[i] = groups[i] == old ? merged : groups[i];
}

static void compare_links(const WgRouteContext *context, GRand *rand)
{
    guint n_maps = context->world->maps->length;
    Bits no_entry[MOST] = {{0}};
    Bits dead_end[MOST] = {{0}};
    Bits one_way[MOST * MOST] = {{0}};
    for (guint a = 0; a < n_maps; a++) {
        const char *id = map_at(context, a)->id;
        if (ways(context, id, NULL) != 0 && ways(context, NULL, id) == 0)
            no_entry[a].maps = 1U << a;
        if (ways(context, id, NULL) == 0 && ways(context, NULL, id) != 0)
            dead_end[a].maps = 1U << a;
        for (guint b = 0; b < n_maps; b++) {
            guint32 there = ways(context, id, map_at(context, b)->id);
            if (there != 0 && ways(context, map_at(context, b)->id, id) == 0)
                one_way[a * MOST + b] = (Bits){1U << a | 1U << b, there};
        }
    }
    assert_found(context, WG_CODE_NO_ENTRY, no_entry, MOST);
    assert_found(context, WG_CODE_DEAD_END, dead_end, MOST);
    assert_found(context, WG_CODE_ONE_WAY, one_way, MOST * MOST);
}

static void compare_unreachable(const WgRouteContext *context, GRand *rand)
{
    guint n_maps = context->world->maps->length;
    gboolean is_lost[MOST];
    guint groups[MOST];
    Bits expected[MOST] = {{0}};
    for (guint i = 0; i < MOST; i++) {
        groups[i] = i;
        is_lost[i] =
            i < n_maps && map_at(context, i)->enabled &&
            !route(context, (WgRouteEnds){context->world->home, map_at(context, i)->id}).reachable;
    }
    for (guint a = 0; a < n_maps; a++)
        for (guint b = 0; b < n_maps; b++)
            if (is_lost[a] && is_lost[b] &&
                ways(context, map_at(context, a)->id, map_at(context, b)->id) != 0)
                join(groups, a, b);
    for (guint i = 0; i < n_maps; i++)
        expected[groups[i]].maps |= (guint32)is_lost[i] << i;
    assert_found(context, WG_CODE_UNREACHABLE, expected, MOST);
}

/* Where a player is after a portal, or at first. */
typedef struct {
    const WgMap *map;
    WgPoint at;
} Stand;

static Stand stand_after(const WgRouteContext *context, guint index)
{
    const WgPortal *portal =
        index < context->world->portals->length ? portal_at(context, index) : NULL;
    const WgMap *map =
        wg_world_map(context->world, portal != NULL ? portal->to : context->world->home);
    if (map == NULL || !wg_model_walks(context->model))
        return (Stand){map, WG_NOWHERE};
    return (Stand){map, context->model == WG_MODEL_WALK && portal != NULL && portal->land.known
                            ? portal->land
                            : map->start};
}

static gboolean can_walk(const WgRouteContext *context, Stand stand, const char *map, WgPoint to)
{
    return stand.map != NULL && g_str_equal(stand.map->id, map) &&
           reference_walk(stand.map->painted, (int)context->world->moves, stand.at, to) !=
               WG_BLOCKED;
}

static gboolean are_together(const WgRouteContext *context, Stand a, Stand b)
{
    return b.map != NULL && a.map == b.map &&
           (wg_point_equal(a.at, b.at) || can_walk(context, a, b.map->id, b.at));
}

/* Bit b of `next[a]`: after portal a, portal b can be taken. The last index is home. */
static void list_steps(const WgRouteContext *context, guint32 *next)
{
    guint n_portals = context->world->portals->length;
    for (guint a = 0; a <= n_portals; a++)
        for (guint b = 0; b < n_portals; b++)
            if ((a == n_portals || is_open(context, portal_at(context, a))) &&
                is_open(context, portal_at(context, b)) &&
                can_walk(context, stand_after(context, a), portal_at(context, b)->from,
                         portal_at(context, b)->at))
                next[a] |= 1U << b;
}

static guint32 spread(const guint32 *next, guint32 bits)
{
    for (guint i = 0; i < MOST * MOST; i++)
        bits |= (bits >> i % MOST & 1) != 0 ? next[i % MOST] : 0;
    return bits;
}

/* The portals after which a player is home. */
static guint32 list_homecomings(const WgRouteContext *context)
{
    guint n_portals = context->world->portals->length;
    guint32 bits = 1U << n_portals;
    for (guint i = 0; i < n_portals; i++)
        if (are_together(context, stand_after(context, n_portals), stand_after(context, i)))
            bits |= 1U << i;
    return bits;
}

static void compare_traps(const WgRouteContext *context, GRand *rand)
{
    guint n_portals = context->world->portals->length;
    guint32 next[MOST] = {0};
    list_steps(context, next);
    guint32 reached = spread(next, 1U << n_portals);
    guint32 homecomings = list_homecomings(context);
    gboolean is_trapped[MOST];
    guint groups[MOST];
    Bits expected[MOST] = {{0}};
    for (guint i = 0; i < MOST; i++) {
        groups[i] = i;
        is_trapped[i] = (reached >> i & 1) != 0 && (spread(next, 1U << i) & homecomings) == 0;
    }
    for (guint a = 0; a < n_portals; a++)
        for (guint b = 0; b < n_portals; b++)
            if (is_trapped[a] && is_trapped[b] &&
                ((next[a] >> b & 1) != 0 ||
                 are_together(context, stand_after(context, a), stand_after(context, b))))
                join(groups, a, b);
    for (guint b = 0; b < n_portals; b++) {
        if (is_trapped[b])
            expected[groups[b]].maps |= 1U << index_of(context, portal_at(context, b)->to);
        for (guint a = 0; a <= n_portals; a++)
            if (is_trapped[b] && !is_trapped[a] && (reached >> a & next[a] >> b & 1) != 0)
                expected[groups[b]].portals |= 1U << b;
    }
    assert_found(context, WG_CODE_TRAP, expected, MOST);
}

static gboolean is_nearer(const ReferenceRoute *a, const ReferenceRoute *b)
{
    return a->reachable && (!b->reachable || a->weight < b->weight ||
                            (a->weight == b->weight && a->n_steps < b->n_steps));
}

static gboolean breaks(const WgRouteContext *context, const WgRule *rule, const WgMap *from)
{
    ReferenceRoute best = {0};
    for (guint i = 0; i < context->world->maps->length; i++) {
        ReferenceRoute other = route(context, (WgRouteEnds){from->id, map_at(context, i)->id});
        if (wg_map_set_has(rule->to, map_at(context, i)) && is_nearer(&other, &best))
            best = other;
    }
    if (rule->never)
        return best.reachable && best.n_steps > 0;
    gboolean passes = rule->passes == NULL || g_str_equal(rule->passes, from->id);
    for (guint i = 0; i < best.n_steps; i++) {
        const char *to = wg_world_portal(context->world, best.portals[i])->to;
        passes |= g_strcmp0(to, rule->passes) == 0;
        if (rule->avoids != NULL && wg_world_map(context->world, to)->tags != NULL)
            return TRUE;
    }
    return !best.reachable || !passes || best.weight < rule->min ||
           (rule->max != WG_UNSET && best.weight > rule->max);
}

static void compare_rules(const WgRouteContext *context, GRand *rand)
{
    g_autoptr(WgWorld) world = wg_record_copy(context->world);
    WgRouteContext checked = *context;
    checked.world = world;
    for (guint i = 0; i < world->maps->length; i++) {
        const char *id = map_at(context, i)->id;
        set_field(world, wg_world_map(world, id), "tags", g_rand_int(rand) % 4 == 0 ? "bog" : "");
        set_field(world, wg_world_map(world, id), "region", g_rand_int(rand) % 3 == 0 ? "Z" : "");
    }
    Bits expected[5] = {{0}};
    for (guint kind = 0; kind < G_N_ELEMENTS(expected); kind++) {
        WgRule *rule = wg_record_new(&wg_rule_type);
        WgRouteContext own = checked;
        rule->to = wg_record_new(&wg_map_set_type);
        wg_text_set(&rule->to->region, "Z");
        rule->min = kind == 0 ? 1000 : WG_UNSET;
        rule->max = kind == 1 ? 2000 : WG_UNSET;
        wg_text_set(&rule->passes, kind == 2 ? world->home : NULL);
        wg_text_set(&rule->avoids, kind == 3 ? "bog" : NULL);
        rule->never = kind == 4;
        if (g_rand_int(rand) % 4 == 0) {
            own.model = g_rand_int(rand) % 4;
            own.profile = world->profiles->records[1];
            rule->model = (int)own.model;
            wg_text_set(&rule->profile, own.profile->name);
        }
        wg_list_append(&world->rules, rule);
        for (guint i = 0; i < world->maps->length; i++)
            if (map_at(&own, i)->enabled && breaks(&own, rule, map_at(&own, i)))
                expected[kind].maps |= 1U << i;
    }
    assert_found(&checked, WG_CODE_RULE, expected, G_N_ELEMENTS(expected));
}

/* 1 for a route from home, and 2 for a route to it. */
static int find_ties(const WgRouteContext *context, const WgMap *map)
{
    const WgMap *home = wg_world_map(context->world, context->world->home);
    gboolean returns = map == home;
    guint32 next[MOST] = {0};
    guint32 first = 0;
    Stand start = {map, wg_model_walks(context->model) ? map->start : WG_NOWHERE};
    list_steps(context, next);
    for (guint i = 0; i < context->world->portals->length; i++)
        if (is_open(context, portal_at(context, i)) &&
            can_walk(context, start, portal_at(context, i)->from, portal_at(context, i)->at))
            first |= 1U << i;
    returns |= (spread(next, first) & list_homecomings(context)) != 0;
    return route(context, (WgRouteEnds){home->id, map->id}).reachable + 2 * returns;
}

static guint count_cut_off(const WgRouteContext *context, gconstpointer lost, const int *ties)
{
    g_autoptr(WgWorld) world = wg_record_copy(context->world);
    WgRouteContext without = {world, context->model, context->profile};
    guint count = 0;
    set_field(world, lost, "enabled", "false");
    for (guint i = 0; i < world->maps->length; i++)
        count += map_at(context, i) != lost && ties[i] != 0 &&
                 find_ties(&without, map_at(&without, i)) != ties[i];
    return count;
}

static void compare_bottlenecks(const WgRouteContext *context, GRand *rand)
{
    g_autoptr(WgBottlenecks) found = wg_bottlenecks_find(context, NULL);
    int ties[MOST] = {0};
    for (guint i = 0; i < context->world->maps->length; i++)
        ties[i] = find_ties(context, map_at(context, i));
    for (guint i = 0; i < context->world->maps->length; i++)
        g_assert_cmpuint(found->by_map[i], ==,
                         i == index_of(context, context->world->home)
                             ? 0
                             : count_cut_off(context, map_at(context, i), ties));
    for (guint i = 0; i < context->world->portals->length; i++)
        g_assert_cmpuint(found->by_portal[i], ==,
                         count_cut_off(context, portal_at(context, i), ties));
}

static void compare_nearest(const WgRouteContext *context, GRand *rand)
{
    guint n_maps = context->world->maps->length;
    for (int inbound = 0; inbound < 2; inbound++) {
        WgRouteEnds ends = {map_at(context, g_rand_int(rand) % n_maps)->id, NULL,
                            inbound ? WG_NOWHERE : random_point(rand)};
        g_autoptr(WgSelection) among = wg_selection_new();
        ReferenceRoute routes[MOST] = {{0}};
        for (guint i = 0; i < n_maps; i++) {
            if (g_rand_int(rand) % 4 == 0)
                continue;
            ends.to = map_at(context, i)->id;
            wg_selection_set_map(among, ends.to, TRUE);
            routes[i] = route(context, inbound ? (WgRouteEnds){ends.to, ends.from} : ends);
        }
        ends.to = NULL;
        g_autoptr(GArray) ranking = wg_rank_nearest(context, &ends, among, inbound, NULL);
        for (guint rank = 0; rank <= ranking->len; rank++) {
            guint best = 0;
            for (guint i = 1; i < n_maps; i++)
                best = is_nearer(&routes[i], &routes[best]) ? i : best;
            g_assert_cmpint(routes[best].reachable, ==, rank < ranking->len);
            if (rank == ranking->len)
                break;
            const WgRanked *ranked = &g_array_index(ranking, WgRanked, rank);
            g_assert_cmpstr(ranked->map->id, ==, map_at(context, best)->id);
            g_assert_cmpint(ranked->key.weight, ==, routes[best].weight);
            g_assert_cmpuint(ranked->key.hops, ==, routes[best].n_steps);
            routes[best].reachable = FALSE;
        }
    }
}

static void on_random_worlds(guint n_seeds, void (*compare)(const WgRouteContext *, GRand *))
{
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    for (guint32 seed = 1; seed <= n_seeds; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(WgWorld) world = random_world(seed);
        const WgMap *home = wg_world_find_home(world);
        const WgProfile *profile = seed % 3 < 2 ? world->profiles->records[seed % 3] : NULL;
        if (home == NULL)
            continue;
        wg_text_set(&world->home, home->id);
        g_test_message("seed %u", seed);
        for (WgModel model = WG_MODEL_HOPS; model <= WG_MODEL_WALK; model++)
            compare(&(WgRouteContext){world, model, profile, walker}, rand);
    }
}

static void test_links(void)
{
    on_random_worlds(N_SEEDS, compare_links);
}

static void test_unreachable(void)
{
    on_random_worlds(N_SEEDS, compare_unreachable);
}

static void test_traps(void)
{
    on_random_worlds(N_SEEDS, compare_traps);
}

static void test_rules(void)
{
    on_random_worlds(N_SEEDS / 3, compare_rules);
}

static void test_bottlenecks(void)
{
    on_random_worlds(N_SEEDS / 5, compare_bottlenecks);
}

static void test_nearest(void)
{
    on_random_worlds(N_SEEDS, compare_nearest);
}

static void compare_long_routes(const WgRouteContext *context, GRand *rand)
{
    WgRouteContext by_hops = {context->world, WG_MODEL_HOPS, context->profile};
    g_autoptr(WgGraph) graph = wg_model_build_graph(&by_hops, NULL, NULL);
    guint32 limit = context->model + 1;
    guint32 longest_pair[2] = {0, 0};
    guint longest = 0;
    for (guint a = 0; a < graph->n_maps; a++) {
        for (guint b = 0; b < graph->n_maps; b++) {
            WgRouteEnds ends = {map_at(context, a)->id, map_at(context, b)->id};
            guint length = route(&by_hops, ends).n_steps;
            longest = MAX(longest, length);
        }
    }
    guint32 length = wg_find_long_route(graph, limit, longest_pair);
    g_assert_cmpint(length >= limit, ==, longest >= limit);
    WgRouteEnds example = {map_at(context, graph->map_of[longest_pair[0]])->id,
                           map_at(context, graph->map_of[longest_pair[1]])->id};
    g_assert_cmpuint(length, ==, route(&by_hops, example).n_steps);
}

static void test_long_routes(void)
{
    on_random_worlds(N_SEEDS, compare_long_routes);
}

static void test_banks(void)
{
    g_autoptr(WgWorld) world = sketch("Town>Isle cost=50; Town>Road cost=2; Road>Fort cost=2");
    g_autoptr(WgSelection) banks = select_maps("Isle Fort");
    g_autoptr(GArray) ranking = wg_rank_nearest(&(WgRouteContext){world, WG_MODEL_COST},
                                                &(WgRouteEnds){"Town"}, banks, FALSE, NULL);
    g_assert_cmpstr(g_array_index(ranking, WgRanked, 0).map->id, ==, "Fort");
    g_assert_cmpint(g_array_index(ranking, WgRanked, 0).key.weight, ==, 4000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/agreement/links", test_links);
    add_test("/agreement/unreachable", test_unreachable);
    add_test("/agreement/traps", test_traps);
    add_test("/agreement/rules", test_rules);
    add_test("/agreement/bottlenecks", test_bottlenecks);
    add_test("/agreement/nearest", test_nearest);
    add_test("/agreement/long-routes", test_long_routes);
    add_test("/agreement/banks", test_banks);
    return g_test_run();
}
