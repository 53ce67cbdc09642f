/* How routes are ranked, and a queue that hands out the best first. */
#pragma once

#include "base/decimal.h"

/* As a weight: there is no way. It never takes part in a sum. */
#define WG_BLOCKED G_GINT64_CONSTANT(-1)

/* Least weight first, then fewest portals. Two words, because together they need 72 bits. */
typedef struct {
    WgWeight weight;
    guint32 hops;
} WgKey;

#define WG_KEY_ZERO ((WgKey){0, 0})
#define WG_KEY_NONE ((WgKey){WG_BLOCKED, 0})

static inline gboolean wg_key_exists(WgKey key)
{
    return key.weight != WG_BLOCKED;
}

/* WG_KEY_NONE is worse than every other key. */
static inline gboolean wg_key_less(WgKey a, WgKey b)
{
    return a.weight != b.weight ? (guint64)a.weight < (guint64)b.weight : a.hops < b.hops;
}

static inline gboolean wg_key_equal(WgKey a, WgKey b)
{
    return a.weight == b.weight && a.hops == b.hops;
}

/* `key` with `weight` and `hops` more; WG_KEY_NONE if either is blocked. */
static inline WgKey wg_key_add(WgKey key, WgWeight weight, guint32 hops)
{
    if (!wg_key_exists(key) || weight == WG_BLOCKED)
        return WG_KEY_NONE;
    return (WgKey){key.weight + weight, key.hops + hops};
}

/* Over some routes. The weights' upper and lower parts are summed apart: the total can pass 64
 * bits. */
typedef struct {
    guint64 n_routes;
    WgWeight longest;
    guint64 high;
    guint64 low;
} WgTotals;

#define WG_TOTALS_LOW_BITS 31

static inline void wg_totals_add(WgTotals *self, guint64 n_routes, WgWeight longest, WgWeight sum)
{
    self->n_routes += n_routes;
    self->longest = MAX(self->longest, longest);
    self->high += (guint64)sum >> WG_TOTALS_LOW_BITS;
    self->low += (guint64)sum & ((1U << WG_TOTALS_LOW_BITS) - 1);
}

typedef struct {
    WgWeight weight;
    guint32 hops;
    guint32 item;
} WgQueued;

/* A binary heap. All zeros is an empty one. */
typedef struct {
    WgQueued *entries;
    gsize length;
    gsize capacity;
} WgQueue;

void wg_queue_clear(WgQueue *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WgQueue, wg_queue_clear)

void wg_queue_push(WgQueue *self, WgKey key, guint32 item);

/* FALSE if the queue is empty. */
gboolean wg_queue_pop(WgQueue *self, WgKey *key, guint32 *item);
