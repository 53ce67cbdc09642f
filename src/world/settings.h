/* Changes to a draft's lesser lists: profiles, rules, waivers, views and exports. */
#pragma once

#include "base/error.h"
#include "world/world.h"

/* The list of that name in the world file; NULL if it is not one of these. */
const WgList *wg_world_get_settings(const WgWorld *world, const char *name);

/* Puts `record` in place of `original`, or last if that is NULL or has gone. Whatever named a
 * renamed profile follows it. Refuses a record that could not work. */
gboolean wg_edit_put_setting(WgWorld *draft, gconstpointer original, gconstpointer record,
                             GError **error);

/* Refuses a profile that something still names. */
gboolean wg_edit_remove_setting(WgWorld *draft, gconstpointer record, GError **error);
