/* The first layout of a world that has no positions. */
#include "benchmarks/generate.h"
#include "benchmarks/measure.h"
#include "draw/arrange.h"
#include "formats/grids/grid-file.h"
#include "support/scratch.h"

#define SEED 7

static void lay_out(const char *what, const WgWorld *world, double budget)
{
    g_autoptr(WgWorld) draft = wg_record_copy(world);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    double began = read_clock();
    g_assert_true(wg_arrange(draft, WG_ENGINE_AUTO, NULL, walker, NULL, NULL));
    report_budget(what, read_clock() - began, budget);
}

static void bench_generated(void)
{
    g_autoptr(WgWorld) middling = generate_world(700, SEED);
    g_autoptr(WgWorld) large = generate_world(5000, SEED);
    lay_out("first layout, 700 maps", middling, 3000);
    lay_out("first layout, 5,000 maps", large, 3000);
}

static void bench_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    lay_out("first layout, ragnarok", world, 3000);
}

int main(int argc, char **argv)
{
    benchmark_init(&argc, &argv);
    add_test("/graph/generated", bench_generated);
    add_test("/graph/ragnarok", bench_ragnarok);
    return g_test_run();
}
