#pragma once

#include "world/colour.h"
#include "world/world.h"

/* The title that the designer gave it, or else `region`, which may be NULL. */
const char *wg_world_region_title(const WgWorld *world, const char *region);

/* `text` if a map is in that region, or else the region that has it as its title, or else `text`.
 */
const char *wg_world_look_up_region(const WgWorld *world, const char *text);

/* The colour that the designer gave it, or else `fallback`. `region` may be NULL. */
WgColour wg_world_region_colour(const WgWorld *world, const char *region, WgColour fallback);

/* Its own colour, or else its region's, or else `fallback`. */
WgColour wg_world_map_colour(const WgWorld *world, const WgMap *map, WgColour fallback);

/* Region name to its number, from 1 in order of first appearance. It borrows the names. */
GHashTable *wg_world_number_regions(const WgWorld *world);

/* In that order, and stably; maps without a region come last. */
void wg_world_sort_by_region(const WgWorld *world, GPtrArray *maps);

/* Per map, the start of its id if at least two share it, or else NULL: "prt" for prt_fild01, and
 * "10xx" for 1001. */
GPtrArray *wg_world_list_prefixes(const WgWorld *world);

/* Gives maps without a region their prefix as one. Returns how many maps got a region. */
guint wg_edit_fill_regions(WgWorld *draft);

/* A region's style goes when its last map does. If all its maps went to one new region, the style
 * follows them there. `before` is the list of maps as it was. */
void wg_edit_follow_regions(WgWorld *draft, const WgList *before);
