/* Very large files in the scratch folder, and waygate-cli run on them under a cap. */
#pragma once

#include "support/cli-runner.h"
#include "support/scratch.h"

/* `head`, then `unit` `count` times, then `tail`. In all three ' stands for ", and in `unit` "@" is
 * a number that counts from 1. A name that ends in ".gz" is compressed. */
typedef struct {
    const char *name;
    const char *head;
    const char *unit;
    guint count;
    const char *tail;
} Bulk;

void write_bulk(Bulk bulk);

/* A grid of walkable cells, as .map, .fld2, .fld2.gz or .png, and "w.waygate" with one map on it.
 */
void write_grid_world(const char *name, int width, int height);

/* "w.waygate", in which `walk` has `count` times `count` arcs. */
void write_hub_world(guint count);

/* The time is the processor's, so a busy machine does not use it up. */
typedef struct {
    guint megabytes;
    guint seconds;
} Cap;

/* Passing the cap kills the program, which fails the test. */
CliOutput run_capped(Cap cap, int status, const char *arguments);
