/* Questions for an exported reader, with Waygate's own answers. The programs in drivers/ read the
 * questions, a line each, and print a line for each that has an arrow here:
 *
 *     map n1001, map t63617665    the next map, as a number or as UTF-8 in hex; later named by
 * index base N close-portal ID 0|1 close-map MAP 0|1 settings                 -> the model, and the
 * profile in hex ask FROM TO VIA          -> id,x,y,map,order id | the route's portal ids | its
 * weight nearest FROM VIA MAP...  -> a map
 *
 * A VIA of 0 is none, and "-" stands for nothing in an answer. */
#pragma once

#include "routes/model.h"

typedef struct {
    char *title;
    GString *questions;
    GString *answers;
    GPtrArray *asked;   /* the question for each line of `answers` */
    GHashTable *tables; /* GBytes by extension */
} Quiz;

/* Asks about every pair of maps, or about `n_pairs` random ones if that is not 0: first as
 * exported, then with things closed, then with them open again. */
Quiz *quiz_new(const char *title, const WgRouteContext *context, guint n_pairs);
void quiz_free(gpointer quiz);

/* Fails the test at the first line of `output` that is wrong. Returns what follows the answers. */
const char *quiz_mark(const Quiz *self, const char *output);
