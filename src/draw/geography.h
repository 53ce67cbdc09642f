/* What matters in a world: its towns, the branches that hang from single maps, and its regions. It
 * follows from the world alone. Maps are indexes into the world's list. */
#pragma once

#include "draw/neighbours.h"
#include "draw/palette.h"

#define WG_NO_REGION (-1)
#define WG_NEVER_FOLDS G_MAXUINT

typedef struct {
    guint importance;
    gboolean is_town;
    guint host;        /* the map that its branch hangs from, or WG_NO_HOST */
    guint branch;      /* one of the maps of that branch, the same for all */
    guint branch_size; /* in maps; WG_NEVER_FOLDS if that branch does not fold by itself */
    int region;
} WgStanding;

typedef struct {
    char *name;
    guint n_maps;
    guint capital; /* its most important map */
    int colour;    /* for wg_region_colour(); no neighbour has the same, while there is another */
} WgRegion;

typedef struct {
    guint n_maps;
    WgNeighbours *neighbours;
    WgStanding *standings; /* per map */
    GArray *regions;       /* of WgRegion, by first appearance */
    gboolean is_derived;   /* the world has no regions, and these are named after their capitals */
} WgGeography;

WgGeography *wg_geography_new(const WgWorld *world);
void wg_geography_free(WgGeography *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgGeography, wg_geography_free)

/* NULL for WG_NO_REGION. */
const WgRegion *wg_geography_region(const WgGeography *self, int number);

/* That of its region, unless the designer has chosen others. */
WgColour wg_geography_colour_of(const WgGeography *self, const WgWorld *world, const WgMap *map);

/* Gives the maps of a world without regions the derived ones. Returns how many regions it made. */
guint wg_edit_keep_regions(WgWorld *draft);

/* A draft that has them, for pictures: these can be of a region that is only derived. */
WgWorld *wg_world_dup_with_regions(const WgWorld *world);

/* The part of a long title that names the place: "Umbala" of "Tribe's Village, Umbala". */
char *wg_map_dup_short_title(const WgMap *map);
