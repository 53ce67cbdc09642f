/* A project of pret's pokeemerald, pokefirered or pokeruby, which Porymap edits, as it was read. */
#pragma once

#include "formats/engine/engine-json.h"
#include "formats/engine/engine.h"

#define WG_PORYMAP_MOST_WARPS 126 /* the two indexes after these mean other things */

typedef struct WgPoryMap WgPoryMap;

struct WgPoryMap {
    WgMap *map; /* the reading's */
    WgEngineFile *file;
    const WgPoryMap *owner; /* whose warps it has: itself, unless it shares another's */
    char *blocks;           /* the path of its map.bin, or NULL */
    WgGrid *grid;           /* only if a connection needed it */
};

/* Where a portal is: a warp of the map's owner, or with -1 a connection. */
typedef struct {
    const WgPoryMap *map;
    int warp;
} WgPorySpot;

typedef struct {
    GPtrArray *maps;   /* of WgPoryMap, in the world's order */
    GArray *spots;     /* a WgPorySpot for each portal */
    guint mask;        /* see porymap-grid.h */
    gboolean has_gaps; /* a map could not be read, so its warps are not known */
} WgPoryProject;

/* NULL if there is none. `id` may be NULL. */
WgPoryMap *wg_porymap_find_map(const WgReading *reading, const char *id);

/* An array, or NULL. */
const WgJson *wg_porymap_get_warps(const WgPoryMap *map);

/* The index of the warp of `target`, which may be NULL, that `warp` lands on, or -1. */
int wg_porymap_find_destination(const WgJson *warp, const WgPoryMap *target);

/* Two maps that a connection puts side by side: `to` has its origin at `offset` from `from`'s. */
typedef struct {
    guint from;
    guint to;
    WgPoint offset;
} WgPoryJoin;

/* Adds the portals of a map's connections to the reading, and its joins to `joins`. */
gboolean wg_porymap_read_connections(WgReading *reading, WgPoryMap *map, GArray *joins,
                                     GError **error);

/* Gives the joined maps of a draft, which are its own, their origins. */
void wg_porymap_place_maps(WgWorld *draft, const GArray *joins);

/* What a warp is to say. */
typedef struct {
    WgPoint at;
    const char *to;
    int index;            /* of the warp that it lands on; -1 leaves that as it is */
    const WgJson *target; /* that warp, unless it is new */
} WgPoryWarpText;

void wg_porymap_rewrite_warp(WgJsonPatch *patch, const WgJson *warp, const WgPoryWarpText *text);

/* `removed` has the WgJson of warps, and `added` WgPoryWarpText. */
void wg_porymap_change_warps(WgJsonPatch *patch, const WgPoryMap *owner, const GPtrArray *removed,
                             const GArray *added);

extern const WgCapacity wg_porymap_capacity;
gboolean wg_porymap_update(const WgReading *reading, WgRevision *revision, GError **error);
