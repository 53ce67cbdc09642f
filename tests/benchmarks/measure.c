#include "benchmarks/measure.h"

#include "support/scratch.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#define N_ROUNDS 5
#define LEAST_TURN_MILLISECONDS 100

/* Leaves room for the larger input falling out of the processor's caches. */
#define MOST_GROWTH 15.0

static void drop_message(const char *domain, GLogLevelFlags level, const char *text, gpointer data)
{
}

void benchmark_init(int *argc, char ***argv)
{
    test_init(argc, argv);
    g_log_set_handler("GLib", G_LOG_LEVEL_DEBUG, drop_message, NULL);
    g_log_set_handler("GLib-GIO", G_LOG_LEVEL_DEBUG, drop_message, NULL);
}

gboolean clock_is_wall(void)
{
    return g_strcmp0(g_getenv("WAYGATE_BENCHMARK_CLOCK"), "cpu") != 0;
}

double read_clock(void)
{
    if (clock_is_wall())
        return (double)g_get_monotonic_time() / 1e3;
    struct timespec own;
    struct rusage children;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    return (double)(own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) * 1e3 +
           (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e3 +
           (double)own.tv_nsec / 1e6;
}

static void take_turn(Runner *runner)
{
    for (double total = 0; total < LEAST_TURN_MILLISECONDS;) {
        double start = read_clock();
        runner->work(runner->data);
        double taken = read_clock() - start;
        runner->best = MIN(runner->best, taken);
        total += taken;
    }
}

void measure_in_turns(Runner *runners, gsize n_runners)
{
    for (gsize i = 0; i < n_runners; i++)
        runners[i].best = G_MAXDOUBLE;
    for (int round = 0; round < N_ROUNDS; round++)
        for (gsize i = 0; i < n_runners; i++)
            take_turn(&runners[i]);
}

double measure(Work work, gpointer data)
{
    Runner runner = {work, data};
    measure_in_turns(&runner, 1);
    return runner.best;
}

static const char *verdict(gboolean met)
{
    return met ? "met   " : "MISSED";
}

void report_speedup(const char *what, double ours, const char *rival, double theirs, double factor)
{
    g_print("%s %s: %.2f ms; %s %.2f ms; %.2fx (target %gx)\n", verdict(theirs >= factor * ours),
            what, ours, rival, theirs, theirs / ours, factor);
}

void report_budget(const char *what, double ours, double budget)
{
    g_print("%s %s: %.2f ms; budget %g ms; %.2f of it\n", verdict(ours <= budget), what, ours,
            budget, ours / budget);
}

static int compare_times(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

void report_percentile(const char *what, double *times, gsize n_times, double budget)
{
    qsort(times, n_times, sizeof *times, compare_times);
    double high = times[(n_times * 95 + 99) / 100 - 1];
    g_print("%s %s: %.2f ms at the 95th percentile (target %g ms); median %.2f ms, worst %.2f ms\n",
            verdict(high <= budget), what, high, budget, times[n_times / 2], times[n_times - 1]);
}

void report_growth(const char *what, double small, double large)
{
    g_print("%s %s: %.2f ms, then %.2f ms; %.1fx (target at most %gx)\n",
            verdict(large <= MOST_GROWTH * small), what, small, large, large / small, MOST_GROWTH);
}
