#include "routes/key.h"

static gboolean comes_before(const WgQueued *a, const WgQueued *b)
{
    return a->weight != b->weight ? a->weight < b->weight : a->hops < b->hops;
}

void wg_queue_clear(WgQueue *self)
{
    g_free(self->entries);
    *self = (WgQueue){NULL, 0, 0};
}

void wg_queue_push(WgQueue *self, WgKey key, guint32 item)
{
    if (self->length == self->capacity) {
        self->capacity = MAX(64, self->capacity * 2);
        self->entries = g_renew(WgQueued, self->entries, self->capacity);
    }
    WgQueued entry = {key.weight, key.hops, item};
    gsize hole = self->length++;
    for (; hole > 0 && comes_before(&entry, &self->entries[(hole - 1) / 2]); hole = (hole - 1) / 2)
        self->entries[hole] = self->entries[(hole - 1) / 2];
    self->entries[hole] = entry;
}

gboolean wg_queue_pop(WgQueue *self, WgKey *key, guint32 *item)
{
    if (self->length == 0)
        return FALSE;
    WgQueued *entries = self->entries;
    *key = (WgKey){entries[0].weight, entries[0].hops};
    *item = entries[0].item;

    WgQueued last = entries[--self->length];
    gsize hole = 0;
    for (gsize child = 1; child < self->length; child = 2 * hole + 1) {
        child += child + 1 < self->length && comes_before(&entries[child + 1], &entries[child]);
        if (!comes_before(&entries[child], &last))
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return TRUE;
}
