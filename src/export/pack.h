/* A route table as every exported file holds it. docs/exports.md describes the layout. */
#pragma once

#include "routes/key.h"
#include "world/world.h"

/* In base64 digits. The readers know it too. */
#define WG_PACK_LINE_LENGTH 96

/* Its block of `lines` holds a pattern number per destination, a weight per place and portal, and
 * then the patterns, each a choice per place. Destinations that lie the same way share a pattern,
 * which is what keeps a table small under `walk`. */
typedef struct {
    const WgMap *map;
    guint32 world_index;
    guint32 first_place;
    guint32 n_places;
    guint32 first_portal;
    guint32 n_portals;
    guint32 first_line;
    guint pattern_bits;
    guint weight_bits;
    guint choice_bits;
} WgPackedMap;

typedef struct {
    const WgPortal *portal;
    guint32 from; /* these two index the pack's maps */
    guint32 to;
    guint32 landing; /* counted from the first place of `to` */
    WgPoint at;      /* where the game is to send a player */
} WgPackedPortal;

/* It borrows the world's records. */
typedef struct {
    WgPackedMap *maps; /* the enabled ones, in file order */
    guint32 n_maps;
    WgPackedPortal *portals; /* by map, then by id */
    guint32 n_portals;
    guint32 n_places;
    GPtrArray *lines;
} WgPack;

void wg_pack_free(WgPack *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgPack, wg_pack_free)

/* A map's block, read back from its lines. */
typedef struct {
    guint16 *patterns; /* per destination */
    WgWeight *weights; /* per place and portal; WG_BLOCKED if a wall is in the way */
    guint16 *choices;  /* per pattern and place: which portal to take, from 1; 0 for none */
} WgUnpackedMap;

WgUnpackedMap wg_pack_unpack(const WgPack *self, const WgPackedMap *map);
void wg_unpacked_map_clear(gpointer self);

/* Appends one map's block to `lines`. All else starts as zeros. */
typedef struct {
    GPtrArray *lines;
    char line[WG_PACK_LINE_LENGTH];
    guint length;
    guint64 pending; /* its lowest `n_pending` bits */
    guint n_pending;
} WgBlockWriter;

void wg_block_writer_add(WgBlockWriter *self, guint64 value, guint n_bits);
void wg_block_writer_finish(WgBlockWriter *self);
