/* Changes to a draft: a world from wg_world_new() or wg_record_copy() that nobody else has seen.
 * After an error the draft may be half changed, and must be dropped. */
#pragma once

#include "base/error.h"
#include "world/selection.h"

/* The highest number among the map ids, plus 1. */
char *wg_edit_propose_map_id(const WgWorld *world);

/* Takes `map`. Refuses an id that is in use. */
gboolean wg_edit_add_map(WgWorld *draft, WgMap *map, GError **error);

/* Takes `portal` and gives it the next id, which it returns; 0 on an error. */
gint64 wg_edit_add_portal(WgWorld *draft, WgPortal *portal, GError **error);

/* The way back through `portal`: it stands where that lands, and lands where that stands. */
WgPortal *wg_portal_new_return(const WgPortal *portal);

/* Puts a copy in place of the record with this id, which must exist, for the caller to change in
 * anything but its id. */
WgMap *wg_edit_map(WgWorld *draft, const char *id);
WgPortal *wg_edit_portal(WgWorld *draft, gint64 id);

/* Sets a field of a map, a portal or the draft itself from typed text. A new map id updates every
 * reference; a field that refers to a map also takes its name. */
gboolean wg_edit_set_text(WgWorld *draft, gconstpointer record, const WgField *field,
                          const char *text, GError **error);

/* Whether any `extra` holds this id as a value, which changing the id would leave behind. */
gboolean wg_world_extras_mention(const WgWorld *world, const char *id);

/* Portals and sticky notes go with their maps. Returns how many portals went in all. */
guint wg_edit_delete(WgWorld *draft, const WgSelection *selection);

void wg_edit_set_enabled(WgWorld *draft, const WgSelection *selection, gboolean enabled);

void wg_edit_place(WgWorld *draft, const char *id, WgPoint position, gboolean pinned);

/* An unknown position gives the map back to the atlas's own layout. */
void wg_edit_place_in_atlas(WgWorld *draft, const char *id, WgPoint position);

/* Moves the selected maps' cards and pins them. */
void wg_edit_move(WgWorld *draft, const WgSelection *selection, int dx, int dy);

void wg_edit_set_synced(WgWorld *draft, const WgSynced *synced);

/* Makes `folder` the one that relative paths start from, so that they name the same files. */
void wg_edit_rebase(WgWorld *draft, const char *folder);

/* The same to the folder of `after`, which is `before` rebased. What the draft shares with `before`
 * it then shares with `after`. */
void wg_edit_rebase_like(WgWorld *draft, const WgWorld *before, const WgWorld *after);
