/* Work that should grow in step with the world. */
#include "benchmarks/generate.h"
#include "benchmarks/measure.h"
#include "checks/check.h"
#include "formats/grids/grid-file.h"
#include "formats/table.h"
#include "support/scratch.h"

#define SEED 1

typedef struct {
    WgWorld *world;
    const char *path;
} Project;

static void save(gpointer data)
{
    const Project *project = data;
    g_assert_true(wg_world_save(project->world, project->path, &wg_format_waygate, NULL, NULL));
}

static void load(gpointer data)
{
    wg_record_unref(load_world(((const Project *)data)->path));
}

static void check(const Project *project, WgModel model)
{
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {project->world, model, NULL, walker};
    g_autoptr(GPtrArray) findings = wg_check(&context, NULL, &(WgCheckOptions){0}, NULL);
    g_assert_nonnull(findings);
}

static void check_by_cost(gpointer project)
{
    check(project, WG_MODEL_COST);
}

static void check_on_foot(gpointer project)
{
    check(project, WG_MODEL_WALK);
}

static void compare_sizes(const char *what, Work work, Project *small, Project *large)
{
    Runner runners[] = {{work, small}, {work, large}};
    measure_in_turns(runners, G_N_ELEMENTS(runners));
    report_growth(what, runners[0].best, runners[1].best);
}

static void bench_growth(void)
{
    g_autoptr(WgWorld) small_world = generate_world(1000, SEED);
    g_autoptr(WgWorld) large_world = generate_world(10000, SEED);
    Project small = {small_world, scratch_path("small.waygate")};
    Project large = {large_world, scratch_path("large.waygate")};
    compare_sizes("saving 1,000 and 10,000 maps", save, &small, &large);
    compare_sizes("loading 1,000 and 10,000 maps", load, &small, &large);
    compare_sizes("checking 1,000 and 10,000 maps, cost", check_by_cost, &small, &large);
    compare_sizes("checking 1,000 and 10,000 maps, walk", check_on_foot, &small, &large);
}

int main(int argc, char **argv)
{
    benchmark_init(&argc, &argv);
    add_test("/growth/generated", bench_growth);
    return g_test_run();
}
