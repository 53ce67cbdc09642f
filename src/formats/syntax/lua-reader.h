/* The table constructors of a Lua file, wherever they stand, as JSON values that know their places.
 * Nothing is run. A table with no keys is an array, and so is an empty one. */
#pragma once

#include "base/json.h"
#include "base/text.h"

/* An object of the tables, each under the name that it is assigned to, or "". Rows that are
 * assigned one by one, as in `t[7] = {…}`, are gathered in a table whose `end` is 0.
 *
 * A value that only code could give is a string with that code. `computed` gets the guint32 offset
 * of each. Errors read "name:line: cause". */
WgJson *wg_lua_read_tables(const WgText *text, GArray *computed, GError **error);
