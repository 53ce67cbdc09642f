/* Real games in engines' own projects. */
#include "benchmarks/measure.h"
#include "support/cli-runner.h"
#include "support/scratch.h"

#include <sys/resource.h>

#define MOST_MEGABYTES 500

static void open_game(gpointer path)
{
    wg_record_unref(load_world(path));
}

static void bench_opening(void)
{
    const char *const games[] = {"rpgmaker", "porymap", "athena",
                                 "ldtk/WorldMap_GridVania_layout.ldtk", "lua/ylq/scene.lua"};
    const char *folder = real_world_path("engines");
    for (gsize i = 0; i < G_N_ELEMENTS(games) && folder != NULL; i++) {
        g_autofree char *path = g_build_filename(folder, games[i], NULL);
        g_autofree char *what = g_strdup_printf("opening a game, %s", games[i]);
        report_budget(what, measure(open_game, path), 1000);
    }
}

/* Once only, since the run fills the cache of distances. */
static void bench_cold_table(void)
{
    const char *path = real_world_path("engines/athena");
    if (path == NULL)
        return;
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *arguments = g_strdup_printf("table %s --model walk", quoted);
    double start = read_clock();
    run_cli(0, arguments);
    report_budget("waygate-cli table, athena, walk, no cache", read_clock() - start, 5000);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    long megabytes = usage.ru_maxrss / 1024;
    g_print("%s its peak memory: %ld MB (at most %d)\n",
            megabytes <= MOST_MEGABYTES ? "met   " : "MISSED", megabytes, MOST_MEGABYTES);
}

int main(int argc, char **argv)
{
    benchmark_init(&argc, &argv);
    add_test("/engines/cold-table", bench_cold_table);
    add_test("/engines/opening", bench_opening);
    return g_test_run();
}
