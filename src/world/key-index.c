#include "world/key-index.h"

WgKeyIndex wg_key_index_copy(const WgKeyIndex *self)
{
    return (WgKeyIndex){g_memdup2(self->slots, self->n_slots * sizeof *self->slots), self->n_slots,
                        self->n_keys};
}

void wg_key_index_clear(WgKeyIndex *self)
{
    g_free(self->slots);
    *self = (WgKeyIndex){NULL, 0, 0};
}

void wg_key_index_reserve(WgKeyIndex *self, guint n_keys)
{
    WgKeyIndex old = *self;
    while (self->n_slots / 8 * 5 < n_keys)
        self->n_slots = MAX(8, self->n_slots * 2);
    if (self->n_slots == old.n_slots)
        return;
    self->slots = g_new0(WgKeySlot, self->n_slots);
    for (guint i = 0; i < old.n_slots; i++) {
        if (old.slots[i].number == 0)
            continue;
        WgKeySlot *slot = NULL;
        do
            slot = wg_key_index_probe(self, old.slots[i].print, slot);
        while (slot->number != 0);
        *slot = old.slots[i];
    }
    g_free(old.slots);
}
