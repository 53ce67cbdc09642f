/* A designer's questions, and the two commands that work on every pair of a large world. */
#include "benchmarks/generate.h"
#include "benchmarks/measure.h"
#include "checks/check.h"
#include "checks/progression.h"
#include "formats/grids/grid-file.h"
#include "formats/waygate/world-text.h"
#include "routes/route.h"
#include "routes/spread.h"
#include "routes/suggest.h"
#include "support/cli-runner.h"
#include "support/scratch.h"
#include "world/edit.h"

static void find_alternatives(gpointer context)
{
    g_autoptr(WgRoute) best =
        wg_route_find(context, &(WgRouteEnds){.from = "prt_fild08", .to = "ein_fild06"}, NULL);
    WgAlternativesQuestion question = {.most = 5};
    g_autoptr(GPtrArray) routes = wg_route_find_alternatives(context, best, &question, NULL);
    g_assert_cmpuint(routes->len, ==, question.most);
}

static void order_stops(gpointer context)
{
    char *stops[] = {"geffen", "payon",  "alberta", "aldebaran", "yuno",
                     "morocc", "izlude", "comodo",  NULL};
    WgRouteEnds ends = {.from = "prontera", .to = "prontera", .via = stops, .in_any_order = TRUE};
    g_autoptr(WgRoute) route = wg_route_find(context, &ends, NULL);
    g_assert_true(route->reachable);
}

static void rank_farthest(gpointer context)
{
    g_autoptr(GPtrArray) unreachable = g_ptr_array_new();
    g_array_unref(
        wg_rank_farthest(context, &(WgRouteEnds){.from = "prontera"}, FALSE, unreachable, NULL));
}

static void suggest_for_all(gpointer context)
{
    g_array_unref(wg_suggest(context, &(WgSuggestOptions){.cost = 1000, .most = 10}, NULL));
}

static void suggest_for_one(gpointer context)
{
    WgSuggestOptions options = {.origin = "prontera", .cost = 1000, .most = 10};
    g_array_unref(wg_suggest(context, &options, NULL));
}

static void bench_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {.world = world, .model = WG_MODEL_WALK, .walker = walker};
    report_budget("Ragnarok, walk: farthest", measure(rank_farthest, &context), 100);
    report_budget("Ragnarok, walk: 5 alternatives", measure(find_alternatives, &context), 100);
    report_budget("Ragnarok, walk: 8 stops in the best order", measure(order_stops, &context), 100);
    report_budget("Ragnarok, walk: suggestions", measure(suggest_for_all, &context), 20000);
    report_budget("Ragnarok, walk: suggestions for a map", measure(suggest_for_one, &context),
                  1000);
    context.model = WG_MODEL_COST;
    report_budget("Ragnarok, cost: suggestions", measure(suggest_for_all, &context), 5000);
}

static GStrv name_thing(int number)
{
    return g_strdupv((char *[]){wg_integer_format(number).text, NULL});
}

static int number_of(const char *id)
{
    return (int)wg_portal_id_parse(id) - 1;
}

/* Ten chapters of 50 maps, each with three things. Going on needs two of them, the third opens
 * doors here and there, and every other chapter has no way back. */
static WgWorld *generate_game(void)
{
    WgWorld *draft = generate_world(500, 1);
    for (int i = 0; i < 30; i++)
        wg_edit_map(draft, wg_integer_format(i * 50 / 3 + 9).text)->gives = name_thing(i);
    for (guint i = 0; i < draft->portals->length; i++) {
        WgPortal *portal = wg_edit_portal(draft, ((WgPortal *)draft->portals->records[i])->id);
        int from = number_of(portal->from) / 50;
        int to = number_of(portal->to) / 50;
        if (to > from)
            portal->needs = name_thing(3 * (to - 1) + (int)i % 2);
        else if (to < from)
            portal->enabled = from % 2 == 0;
        else if (i % 25 == 0)
            portal->needs = name_thing(3 * (int)(i / 25 % (guint)(from + 1)) + 2);
    }
    wg_text_set(&draft->home, "1");
    wg_text_set(&draft->goal, "490");
    return draft;
}

static void follow_progression(gpointer context)
{
    g_autoptr(WgProgression) progression = wg_progression_new(context, FALSE, NULL);
    g_assert_true(progression->is_complete);
    g_assert_cmpint(progression->ending, ==, WG_ENDING_REACHED);
    g_assert_cmpuint(progression->soft_locks->len, >, 0);
}

static void bench_progression(void)
{
    g_autoptr(WgWorld) world = generate_game();
    WgRouteContext context = {.world = world, .model = WG_MODEL_COST};
    report_budget("500 maps, 30 things: progression and soft-locks",
                  measure(follow_progression, &context), 100);
}

static void find_bottlenecks(gpointer context)
{
    wg_bottlenecks_free(wg_bottlenecks_find(context, NULL));
}

static void run_command(gpointer arguments)
{
    run_cli(0, arguments);
}

static void bench_large_world(void)
{
    g_autoptr(WgWorld) world = generate_world(5000, 1);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {.world = world, .model = WG_MODEL_WALK, .walker = walker};
    report_budget("5,000 maps, walk: bottlenecks", measure(find_bottlenecks, &context), 300);
    g_autofree char *text = wg_world_file_to_text(world);
    scratch_write("w.waygate", text);
    Runner runners[] = {{run_command, "info w.waygate"},
                        {run_command, "export w.waygate t.json"},
                        {run_command, "info w.waygate --model walk"},
                        {run_command, "export w.waygate t.json --model walk"}};
    measure_in_turns(runners, G_N_ELEMENTS(runners));
    report_budget("5,000 maps, cost: export, against 4 times info", runners[1].best,
                  4 * runners[0].best);
    report_budget("5,000 maps, walk: export, against 4 times info", runners[3].best,
                  4 * runners[2].best);
}

int main(int argc, char **argv)
{
    benchmark_init(&argc, &argv);
    add_test("/questions/ragnarok", bench_ragnarok);
    add_test("/questions/progression", bench_progression);
    add_test("/questions/large-world", bench_large_world);
    return g_test_run();
}
