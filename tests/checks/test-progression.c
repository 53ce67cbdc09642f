/* Progression against trying every inventory, and the findings that come of it. */
#include "checks/progression.h"
#include "sketch.h"
#include "support/random-world.h"
#include "world/edit.h"

#define N_THINGS 4
#define N_SETS (1U << N_THINGS)

/* A set of things is a mask of the letters from "a". */
static guint to_mask(char *const *words)
{
    guint mask = 0;
    for (; words != NULL && *words != NULL; words++)
        mask |= 1U << (**words - 'a');
    return mask;
}

static GStrv random_things(GRand *rand, int percent)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    if (g_rand_int_range(rand, 0, 100) >= percent)
        return NULL;
    int first = g_rand_int_range(rand, 0, N_THINGS);
    g_strv_builder_add(words, (char[]){(char)('a' + first), '\0'});
    if (g_rand_int_range(rand, 0, 5) == 0)
        g_strv_builder_add(words, (char[]){(char)('a' + (first + 1) % N_THINGS), '\0'});
    return g_strv_builder_end(words);
}

static void add_portal(WgWorld *draft, GRand *rand, int from, int to, GStrv needs)
{
    WgPortal *portal = wg_portal_new(wg_integer_format(from).text, wg_integer_format(to).text);
    portal->needs = g_strdupv(needs);
    portal->at = random_point(rand);
    portal->land = random_point(rand);
    wg_edit_add_portal(draft, portal, NULL);
}

static WgWorld *random_game(GRand *rand)
{
    WgWorld *draft = wg_world_new();
    int n_maps = g_rand_int_range(rand, 4, 12);
    for (int i = 0; i < n_maps; i++) {
        WgMap *map = wg_map_new(wg_integer_format(i).text, NULL);
        map->gives = random_things(rand, 50);
        map->painted = i % 3 == 1 ? random_grid(rand, 6, 6, 30) : NULL;
        wg_edit_add_map(draft, map, NULL);
    }
    for (int i = 1; i < n_maps * 7 / 4; i++) {
        int to = i < n_maps ? i : g_rand_int_range(rand, 0, n_maps);
        int from = g_rand_int_range(rand, 0, MIN(i, n_maps));
        g_auto(GStrv) needs = random_things(rand, to == n_maps - 1 ? 90 : 30);
        add_portal(draft, rand, from, to, needs);
        if (g_rand_int_range(rand, 0, 3) > 0)
            add_portal(draft, rand, to, from, g_rand_boolean(rand) ? needs : NULL);
    }
    wg_text_set(&draft->home, "0");
    wg_text_set(&draft->goal, wg_integer_format(n_maps - 1).text);
    return draft;
}

/* A state is a place times N_SETS, plus a mask. */
typedef struct {
    const WgWorld *world;
    const WgGraph *graph;
    guint8 *is_reached;
    guint8 *wins;
} Game;

static guint gifts_at(const Game *self, guint32 place)
{
    return to_mask(((const WgMap *)self->world->maps->records[self->graph->map_of[place]])->gives);
}

static gboolean is_goal(const Game *self, guint state)
{
    return self->graph->map_of[state / N_SETS] == self->graph->n_maps - 1;
}

/* The state after an arc, or G_MAXUINT if it cannot be taken. */
static guint take(const Game *self, guint state, const WgArc *arc)
{
    guint needs = to_mask(((const WgPortal *)self->world->portals->records[arc->portal])->needs);
    if (arc->weight == WG_BLOCKED || (needs & ~state % N_SETS) != 0)
        return G_MAXUINT;
    return arc->to * N_SETS + (state % N_SETS | gifts_at(self, arc->to));
}

#define FOR_EACH_ARC(arc, game, state)                                                          \
    for (const WgArc *(arc) = (game)->graph->arcs + (game)->graph->first_arc[(state) / N_SETS]; \
         (arc) < (game)->graph->arcs + (game)->graph->first_arc[(state) / N_SETS + 1]; (arc)++)

static void solve(const Game *self)
{
    for (gboolean changed = TRUE; changed;) {
        changed = FALSE;
        for (guint state = 0; state < self->graph->n_places * N_SETS; state++) {
            changed |= is_goal(self, state) && !self->wins[state];
            self->wins[state] |= is_goal(self, state);
            FOR_EACH_ARC(arc, self, state)
            {
                guint next = is_goal(self, state) ? G_MAXUINT : take(self, state, arc);
                if (next == G_MAXUINT)
                    continue;
                changed |= self->is_reached[state] > self->is_reached[next] ||
                           self->wins[next] > self->wins[state];
                self->is_reached[next] |= self->is_reached[state];
                self->wins[state] |= self->wins[next];
            }
        }
    }
}

static void check_stages(const Game *self, const WgProgression *found, guint had)
{
    const WgGraph *graph = self->graph;
    g_autofree guint *stage_of = g_new0(guint, graph->n_maps);
    g_autofree guint8 *is_reached = g_new0(guint8, graph->n_places);
    is_reached[0] = TRUE;
    for (guint stage = 1; stage <= graph->n_maps; stage++) {
        for (guint i = 0; i < graph->n_places * graph->n_places; i++) {
            guint state = i % graph->n_places * N_SETS + had;
            FOR_EACH_ARC(arc, self, state)
            is_reached[arc->to] |=
                is_reached[state / N_SETS] && take(self, state, arc) != G_MAXUINT;
        }
        guint n_places = 0;
        guint before = had;
        for (guint32 place = 0; place < graph->n_places; place++) {
            if (is_reached[place] && stage_of[graph->map_of[place]] == 0) {
                stage_of[graph->map_of[place]] = stage;
                had |= gifts_at(self, place);
                n_places++;
            }
        }
        g_assert_cmpint(n_places > 0, ==, stage <= found->stages->len);
        if (n_places == 0)
            break;
        g_autoptr(GPtrArray) gains =
            g_ptr_array_copy(((const WgStage *)found->stages->pdata[stage - 1])->gains, NULL, NULL);
        g_ptr_array_add(gains, NULL);
        g_assert_cmpuint(to_mask((char **)gains->pdata), ==, had & ~before);
    }
    g_assert_cmpmem(found->stage_of, graph->n_maps * sizeof(guint), stage_of,
                    graph->n_maps * sizeof(guint));
}

/* It can be walked, and is lost at its last step and no sooner. */
static void check_walk(const Game *self, const WgSoftLock *lock, guint state)
{
    for (guint i = 0; i < lock->walk->len; i++) {
        guint next = G_MAXUINT;
        g_assert_true(self->wins[state] && !is_goal(self, state));
        FOR_EACH_ARC(arc, self, state)
        if (self->world->portals->records[arc->portal] == lock->walk->pdata[i])
            next = take(self, state, arc);
        g_assert_cmpuint(next, !=, G_MAXUINT);
        state = next;
    }
    g_assert_false(self->wins[state]);
    if (lock->lacks->len > 0)
        g_assert_true(self->wins[state | (N_SETS - 1)]);
}

static guint check_locks(const Game *self, const WgProgression *found, guint first)
{
    g_autoptr(GHashTable) right = g_hash_table_new(NULL, NULL);
    for (guint state = 0; state < self->graph->n_places * N_SETS; state++) {
        if (!self->is_reached[state] || !self->wins[state] || is_goal(self, state))
            continue;
        FOR_EACH_ARC(arc, self, state)
        if (take(self, state, arc) != G_MAXUINT && !self->wins[take(self, state, arc)])
            g_hash_table_add(right, self->world->portals->records[arc->portal]);
    }
    for (guint i = 0; i < found->soft_locks->len; i++) {
        const WgSoftLock *lock = found->soft_locks->pdata[i];
        for (guint j = 0; j < lock->portals->len; j++)
            g_assert_true(g_hash_table_remove(right, lock->portals->pdata[j]));
        check_walk(self, lock, first);
    }
    g_assert_cmpuint(g_hash_table_size(right), ==, 0);
    return found->soft_locks->len;
}

static void test_against_every_inventory(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    guint n_locks = 0;
    guint n_unfinishable = 0;
    for (guint turn = 0; turn < (g_test_thorough() ? 60000 : 2000); turn++) {
        g_autoptr(WgWorld) world = random_game(rand);
        g_autoptr(WgProfile) profile = wg_record_new(&wg_profile_type);
        profile->has = random_things(rand, 20);
        WgRouteContext context = {.world = world, .model = turn % 4, .walker = walker};
        g_autoptr(WgGraph) graph = wg_model_build_graph(&context, NULL, NULL);
        g_assert_true(wg_graph_weigh_all(graph, NULL));
        g_autofree guint8 *is_reached = g_new0(guint8, (gsize)graph->n_places * N_SETS);
        g_autofree guint8 *wins = g_new0(guint8, (gsize)graph->n_places * N_SETS);
        Game game = {.world = world, .graph = graph, .is_reached = is_reached, .wins = wins};
        guint first = to_mask(profile->has) | gifts_at(&game, 0);
        is_reached[first] = TRUE;
        solve(&game);

        context.profile = profile->has != NULL ? profile : NULL;
        g_autoptr(WgProgression) found = wg_progression_new(&context, TRUE, NULL);
        g_assert_true(found->is_complete);
        g_assert_cmpint(found->ending, ==, wins[first] ? WG_ENDING_REACHED : WG_ENDING_UNREACHED);
        check_stages(&game, found, to_mask(profile->has));
        n_locks += check_locks(&game, found, first);
        n_unfinishable += !wins[first] && found->stage_of[graph->n_maps - 1] > 0;
    }
    g_assert_cmpuint(n_locks, >, 500);
    g_assert_cmpuint(n_unfinishable, >, 10);
}

static void assert_says(const char *text, WgCode code, const char *records, const char *words)
{
    g_autoptr(WgWorld) world = sketch(text);
    g_autoptr(GPtrArray) findings = check_world(world, NULL, (WgCheckOptions){0});
    g_assert_cmpstr(spell_findings(findings, code), ==, records);
    if (words != NULL)
        assert_contains(first_finding(findings, code)->message, words);
}

static void test_a_key_behind_its_own_door(void)
{
    const char *world = "A; B gives=silver; A>B needs=silver; B>A; * goal=B";
    assert_says(world, WG_CODE_LOCKED_OUT, "B: 1", "“silver” is given only in B");
    assert_says(world, WG_CODE_UNFINISHABLE, "B:", "nothing that can be found opens");
    assert_says("A; A>B needs=silver; B>A; * goal=B", WG_CODE_UNFINISHABLE, "", NULL);
}

static void test_a_drop_without_the_key(void)
{
    assert_says("A; K gives=key; A<>K; A>P; A>P; P>G needs=key; * goal=G", WG_CODE_SOFT_LOCK,
                "A: 3 4", "without “key”");
    assert_says("A; K gives=key; A<>K; A>G; A>Pit needs=key; * goal=G", WG_CODE_SOFT_LOCK, "A: 4",
                "A → Pit, can no longer");
    assert_says("A; K gives=key; A<>K; A>G; G>Pit; * goal=G", WG_CODE_SOFT_LOCK, "", NULL);
    assert_says("A; L gives=a; R gives=b; A>L; A>R; L>M; R>M; M>G needs=a,b; * goal=G",
                WG_CODE_UNFINISHABLE, "G:", "one-way portals");
}

static void test_a_misspelt_need(void)
{
    assert_says("A gives=lantern; A>B needs=latnern; B>A", WG_CODE_NEVER_GIVEN, ": 1",
                "Was “lantern” meant?");
}

static void test_the_limit_is_said(void)
{
    g_autoptr(GString) text = g_string_new("M0");
    for (int i = 0; i < WG_MOST_THINGS / 2 + 1; i++)
        g_string_append_printf(text,
                               "; L%d gives=l%d; R%d gives=r%d; M%d>L%d; M%d>R%d; "
                               "L%d>M%d needs=l%d; R%d>M%d needs=r%d",
                               i, i, i, i, i, i, i, i, i, i + 1, i, i, i + 1, i);
    g_string_append(text, "; * goal=M9");
    assert_says(text->str, WG_CODE_SEARCH_LIMIT, ":", "256 things");
    assert_says(text->str, WG_CODE_UNFINISHABLE, "", NULL);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/progression/against-every-inventory", test_against_every_inventory);
    add_test("/progression/a-key-behind-its-own-door", test_a_key_behind_its_own_door);
    add_test("/progression/a-drop-without-the-key", test_a_drop_without_the_key);
    add_test("/progression/a-misspelt-need", test_a_misspelt_need);
    add_test("/progression/the-limit-is-said", test_the_limit_is_said);
    return g_test_run();
}
