/* Merging two branches of a project against the version that they began from. */
#pragma once

#include "formats/sync/branch-ids.h"
#include "formats/sync/merge.h"

/* The worlds come from files of their own, in which no map or portal repeats an id; the base is
 * NULL if both sides added the file. Their side wins the conflicts whose keys are in `yielded`,
 * which may be NULL. The `changes` are just the portals that get other ids. Fails only past a
 * limit.
 */
WgMerge *wg_merge_branches(const WgWorld *const *sides, GHashTable *yielded, GError **error);
