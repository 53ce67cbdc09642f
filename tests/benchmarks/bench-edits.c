/* The time from an edit to its answers, apart from drawing them. */
#include "benchmarks/generate.h"
#include "benchmarks/measure.h"
#include "benchmarks/random-edit.h"
#include "checks/difference.h"
#include "formats/grids/grid-file.h"
#include "routes/route.h"
#include "support/scratch.h"
#include "world/history.h"

#define SEED 1
#define N_EDITS 210

typedef void (*Answer)(const WgRouteContext *context, gconstpointer data);

/* Each edit is undone after it, so all start from the same world. None is repeated, because its
 * walks would then be known. */
static void time_edits(const char *what, WgRouteContext context, guint n_kinds, Answer answer,
                       gconstpointer data, double budget)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    g_autoptr(WgHistory) history = wg_history_new(context.world);
    double times[N_EDITS];
    for (guint i = 0; i < N_EDITS; i++) {
        double start = read_clock();
        g_autoptr(WgWorld) draft = wg_history_draft(history);
        edit_at_random(draft, i % n_kinds, context.walker, rand);
        gboolean changed = wg_history_push(history, draft, "Edit", NULL);
        context.world = draft;
        answer(&context, data);
        times[i] = read_clock() - start;
        if (changed)
            wg_history_undo(history);
    }
    report_percentile(what, times, N_EDITS, budget);
}

static WgAnalysis *analysis(const WgRouteContext *context, const WgAnalysis *earlier)
{
    WgAnalysis *result = wg_analysis_new(context, &(WgCheckOptions){0}, TRUE, earlier, NULL);
    g_assert_true(result != NULL && result->weights != NULL);
    return result;
}

static void find_impact(const WgRouteContext *context, gconstpointer before)
{
    g_autoptr(WgAnalysis) after = analysis(context, before);
    g_autoptr(WgDifference) impact = wg_difference_new(before, after, &(WgComparing){0}, NULL);
    g_assert_true(impact->has_routes);
}

static void time_impact(const char *what, WgModel model, double budget)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, scratch_path("walks"));
    WgRouteContext context = {world, model, NULL, walker};
    g_autoptr(WgAnalysis) before = analysis(&context, NULL);
    time_edits(what, context, N_EDIT_KINDS, find_impact, before, budget);
}

static void bench_impact_by_cost(void)
{
    time_impact("edit to table, findings and impact, ragnarok, cost", WG_MODEL_COST, 16);
}

static void bench_impact_on_foot(void)
{
    time_impact("edit to table, findings and impact, ragnarok, walk", WG_MODEL_WALK, 250);
}

static void find_route(const WgRouteContext *context, gconstpointer data)
{
    const WgRouteEnds *ends = data;
    if (wg_world_map(context->world, ends->from) != NULL &&
        wg_world_map(context->world, ends->to) != NULL)
        wg_route_unref(wg_route_find(context, ends, NULL));
}

/* The budget is half of a frame, which leaves the rest for drawing. */
static void bench_route(void)
{
    g_autoptr(WgWorld) world = generate_world(5000, SEED);
    time_edits("edit to route, corner to corner of 5,000 maps, cost",
               (WgRouteContext){world, WG_MODEL_COST}, EDIT_PAINT_WALL, find_route,
               &(WgRouteEnds){"1", "5000"}, 8);
}

int main(int argc, char **argv)
{
    benchmark_init(&argc, &argv);
    add_test("/edits/route", bench_route);
    add_test("/edits/impact/cost", bench_impact_by_cost);
    add_test("/edits/impact/walk", bench_impact_on_foot);
    return g_test_run();
}
