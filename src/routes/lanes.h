/* The inner loops of the table, which work on many destinations at once. */
#pragma once

#include <glib.h>

#define WG_N_LANES 16

/* A WgKey in one word, with the weight above the hops, so that keys add and compare as numbers. */
typedef gint64 WgPacked;

/* No route. Every real key is less, so adding one to this cannot overflow. */
#define WG_PACKED_BITS 62
#define WG_PACKED_NONE (G_GINT64_CONSTANT(1) << WG_PACKED_BITS)

/* The keys from one place to each of several destinations. */
typedef struct {
    WgPacked keys[WG_N_LANES];
} WgLanes;

/* An arc, or a shortcut that stands for several. */
typedef struct {
    WgPacked key;
    guint32 to;
    guint32 arc; /* only where it is one of the graph's own */
} WgLaneArc;

/* Over some rows, lane by lane. */
typedef struct {
    gint64 n_none[WG_N_LANES];
    gint64 longest[WG_N_LANES]; /* these two are of the other keys' weights */
    gint64 sum[WG_N_LANES];
} WgLaneTotals;

/* `rows` has an entry per place, and `links` leave `place`. */
typedef struct {
    /* Lowers the place's keys to what the links offer. TRUE if any fell. */
    gboolean (*relax)(WgLanes *rows, guint32 place, const WgLaneArc *links, gsize n_links);

    /* For each lane, the `arc` of the first link that keeps the place's key, or G_MAXUINT32. */
    void (*choose)(const WgLanes *rows, guint32 place, const WgLaneArc *links, gsize n_links,
                   guint32 *arcs);

    /* Sums the rows of `places`. Fewer than 2^hop_bits keys that exist cannot overflow. */
    WgLaneTotals (*total)(const WgLanes *rows, const guint32 *places, gsize n_places,
                          guint hop_bits);
} WgKernels;

extern const WgKernels wg_plain_kernels;

/* The fastest that this processor can run. */
const WgKernels *wg_best_kernels(void);
