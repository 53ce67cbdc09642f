/* The numbers from 0, in sets that can be joined. */
#pragma once

#include <glib.h>

typedef struct {
    guint *parents;
    guint *sizes; /* of the sets, by their names */
    guint *nexts; /* the members of a set form a ring */
} WgSets;

/* Each number begins in a set of its own. */
WgSets *wg_sets_new(guint n_numbers);
void wg_sets_free(WgSets *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgSets, wg_sets_free)

/* The name of its set, which is one of the members. */
guint wg_sets_find(WgSets *self, guint number);

/* FALSE if they were in one already. */
gboolean wg_sets_join(WgSets *self, guint a, guint b);
