/* Timing work, and a line of output for each target. A missed target is no failure. */
#pragma once

#include <glib.h>

/* test_init(), without GLib's notes on each test's folders among the figures. */
void benchmark_init(int *argc, char ***argv);

/* Milliseconds of wall time. With WAYGATE_BENCHMARK_CLOCK=cpu, for a busy machine, it is processor
 * time instead, summed over this program's threads and its finished children. */
double read_clock(void);
gboolean clock_is_wall(void);

typedef void (*Work)(gpointer data);

/* The least time, in milliseconds, of at least five runs and as many as fit half a second. */
double measure(Work work, gpointer data);

typedef struct {
    Work work;
    gpointer data;
    double best; /* the result */
} Runner;

/* measure() for each, but taking turns, so that a slow spell of the machine falls on all. */
void measure_in_turns(Runner *runners, gsize n_runners);

/* Waygate should be at least `factor` times as fast as `rival`. */
void report_speedup(const char *what, double ours, const char *rival, double theirs, double factor);

/* It should take at most `budget` milliseconds. */
void report_budget(const char *what, double ours, double budget);

/* 95 in 100 of `times`, which it sorts, should be at most `budget`. */
void report_percentile(const char *what, double *times, gsize n_times, double budget);

/* Ten times the input should take about ten times as long. */
void report_growth(const char *what, double small, double large);
