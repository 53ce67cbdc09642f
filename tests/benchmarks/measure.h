/* Timing work, and a line of output for each target. A missed target is no failure. */
#pragma once

#include <glib.h>

/* test_init(), without GLib's notes on each test's folders among the figures. */
void benchmark_init(int *argc, char ***argv);

typedef void (*Work)(gpointer data);

/* The least wall time, in milliseconds, of at least three runs and as many as fit half a second. */
double measure(Work work, gpointer data);

/* Waygate should be at least `factor` times as fast as `rival`. */
void report_speedup(const char *what, double ours, const char *rival, double theirs, double factor);

/* It should take at most `budget` milliseconds. */
void report_budget(const char *what, double ours, double budget);

/* Ten times the input should take about ten times as long. */
void report_growth(const char *what, double small, double large);
