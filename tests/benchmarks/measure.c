#include "benchmarks/measure.h"

#include "support/scratch.h"

#define LEAST_RUNS 3
#define LEAST_MICROSECONDS 500000

/* Leaves room for the larger input falling out of the processor's caches. */
#define MOST_GROWTH 15.0

static void drop_message(const char *domain, GLogLevelFlags level, const char *text, gpointer data)
{
}

void benchmark_init(int *argc, char ***argv)
{
    test_init(argc, argv);
    g_log_set_handler("GLib", G_LOG_LEVEL_DEBUG, drop_message, NULL);
}

double measure(Work work, gpointer data)
{
    gint64 best = G_MAXINT64;
    gint64 total = 0;
    for (int run = 0; run < LEAST_RUNS || total < LEAST_MICROSECONDS; run++) {
        gint64 start = g_get_monotonic_time();
        work(data);
        gint64 taken = g_get_monotonic_time() - start;
        best = MIN(best, taken);
        total += taken;
    }
    return (double)best / 1000;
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

void report_growth(const char *what, double small, double large)
{
    g_print("%s %s: %.2f ms, then %.2f ms; %.1fx (target at most %gx)\n",
            verdict(large <= MOST_GROWTH * small), what, small, large, large / small, MOST_GROWTH);
}
