#include "draw/sets.h"

WgSets *wg_sets_new(guint n_numbers)
{
    WgSets *self = g_new(WgSets, 1);
    *self = (WgSets){g_new0(guint, n_numbers + 1), g_new0(guint, n_numbers + 1),
                     g_new0(guint, n_numbers + 1)};
    for (guint i = 0; i < n_numbers; i++) {
        self->parents[i] = self->nexts[i] = i;
        self->sizes[i] = 1;
    }
    return self;
}

void wg_sets_free(WgSets *self)
{
    g_free(self->parents);
    g_free(self->sizes);
    g_free(self->nexts);
    g_free(self);
}

guint wg_sets_find(WgSets *self, guint number)
{
    while (self->parents[number] != number)
        number = self->parents[number] = self->parents[self->parents[number]];
    return number;
}

gboolean wg_sets_join(WgSets *self, guint a, guint b)
{
    a = wg_sets_find(self, a);
    b = wg_sets_find(self, b);
    if (a == b)
        return FALSE;
    guint after_a = self->nexts[a];
    self->nexts[a] = self->nexts[b];
    self->nexts[b] = after_a;
    self->parents[a] = b;
    self->sizes[b] += self->sizes[a];
    return TRUE;
}
