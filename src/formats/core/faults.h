/* Why a source could not take a record: asked of each edit, and again of all on writing. */
#pragma once

#include "formats/core/capacity.h"

/* The source's own map or portal with this one's id, and whether it is equal. `present`, the file
 * as it is, may be NULL here and below. */
gconstpointer wg_synced_find(const WgSynced *present, const WgRecord *record);
gboolean wg_synced_has(const WgSynced *present, gconstpointer held);

/* NULL if there is none. */
const char *wg_faults_find(const WgCapacity *capacity, const WgWorld *world,
                           const WgSynced *present, gconstpointer held);

/* "portal 3 (a → b): fault" */
char *wg_faults_describe(const WgWorld *world, gconstpointer record, const char *fault);

/* Whether an engine's portal, which may be NULL, is one that is never written. */
gboolean wg_faults_is_fixed(const WgCapacity *capacity, const WgPortal *present);

/* Describes the records that `world` has left out and an engine's project cannot lose, but for
 * those that `earlier`, which may be NULL, had left out already. */
void wg_faults_list_removals(const WgCapacity *capacity, const WgWorld *earlier,
                             const WgWorld *world, const WgSynced *present, GPtrArray *faults);

/* Why the project's source could not take a map with this id, or portals to it; NULL if it could.
 */
const char *wg_capacity_find_id_fault(const WgCapacity *capacity, const WgWorld *project,
                                      const char *id);

/* Whether this member of a map's or a portal's `extra` would be written. */
gboolean wg_capacity_holds_member(const WgCapacity *capacity, gconstpointer record,
                                  const char *key);

/* Names the first map or portal that an edit of a project has left such that the game would misread
 * it, or given a member of `extra` that has no place, and says why. NULL if there is none. */
char *wg_capacity_describe_misfit(const WgCapacity *capacity, const WgWorld *before,
                                  const WgWorld *after);
