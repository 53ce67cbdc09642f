/* JSON values as Lua expressions that versions 5.1 to 5.4 and LuaJIT all read alike. */
#pragma once

#include "base/json.h"

/* On one line, unless it is too large for one function. Null is nil. */
void wg_lua_write(GString *out, const WgJson *value);
void wg_lua_write_string(GString *out, const char *text);

/* As a constructor has it: name, [7] or ["a b"]. */
void wg_lua_write_key(GString *out, const char *key, gboolean quotes_numbers);

/* An array of objects as a table, with a line for each, under the value of its `key_member`. */
void wg_lua_write_rows(GString *out, const WgJson *rows, const char *key_member);
