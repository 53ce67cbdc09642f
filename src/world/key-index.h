/* Private to list.c: positions filed under 64-bit prints of their keys. It holds no pointers, so a
 * copy costs one memcpy(), and every edit to a list makes one. All zeros is an empty index. */
#pragma once

#include <glib.h>

typedef struct {
    guint64 print;
    guint32 number; /* the position plus 1; 0 in a free slot */
} WgKeySlot;

typedef struct {
    WgKeySlot *slots;
    guint n_slots; /* a power of two */
    guint n_keys;
} WgKeyIndex;

WgKeyIndex wg_key_index_copy(const WgKeyIndex *self);
void wg_key_index_clear(WgKeyIndex *self);

/* Makes room for `n_keys` in all. It may move the slots. */
void wg_key_index_reserve(WgKeyIndex *self, guint n_keys);

/* The first slot for `print` that is free or has it, after `previous` unless that is NULL. There
 * must be room for a key. */
static inline WgKeySlot *wg_key_index_probe(const WgKeyIndex *self, guint64 print,
                                            const WgKeySlot *previous)
{
    guint64 mixed = print * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 32) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    for (gsize i = previous != NULL ? (gsize)(previous - self->slots) + 1 : (gsize)(mixed >> 32);;
         i++) {
        WgKeySlot *slot = &self->slots[i & (self->n_slots - 1)];
        if (slot->print == print || slot->number == 0)
            return slot;
    }
}

/* Set in the print of a text that is too long to be its own print, and so may share it. */
#define WG_KEY_PRINT_IS_HASH (G_GUINT64_CONSTANT(1) << 63)

static inline guint64 wg_key_print_of_text(const char *text)
{
    guint64 print = 0;
    for (int i = 0; i < 7 && *text != '\0'; i++)
        print = print << 8 | (guchar)*text++;
    for (; *text != '\0'; text++)
        print = (print * 131 + (guchar)*text) | WG_KEY_PRINT_IS_HASH;
    return print;
}
