/* Maps and portals that have been given other ids. */
#pragma once

#include "world/world.h"

/* Old id to new, both borrowed, for the maps of `past` that `present` has under an id that `past`
 * did not use. Their portals give them away, or else their names, or else their places in the list.
 */
GHashTable *wg_find_renamed_maps(const WgSynced *past, const WgWorld *present);

/* The id that a map has now. */
const char *wg_follow_map_id(GHashTable *renamed, const char *id);

/* In a list of maps or of portals. */
void wg_rename_maps_in(WgList **list, GHashTable *renamed);

/* Old portal id to new. */
GHashTable *wg_numbering_new(void);
void wg_numbering_set(GHashTable *self, gint64 id, gint64 new_id);

/* `id` itself if it stays. */
gint64 wg_numbering_get(GHashTable *self, gint64 id);

/* Renumbers the portals all at once, so that two may trade ids. What was last synced and the
 * waivers follow. */
void wg_renumber_portals(WgWorld *draft, GHashTable *numbering);
