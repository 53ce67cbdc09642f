/* JSON values as Lua expressions that versions 5.1 to 5.4 all read alike. */
#pragma once

#include "base/json.h"

/* On one line. Null is nil. */
void wg_lua_write(GString *out, const WgJson *value);
void wg_lua_write_string(GString *out, const char *text);
