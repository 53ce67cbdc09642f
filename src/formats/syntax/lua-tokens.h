/* The tokens of Lua 5.1 to 5.4 (the reference manual, 3.1). */
#pragma once

#include "base/text.h"

typedef enum {
    WG_LUA_END,
    WG_LUA_NAME,
    WG_LUA_NUMBER,
    WG_LUA_STRING,
    WG_LUA_MARK,
} WgLuaKind;

typedef struct {
    const WgText *text;
    WgLuaKind kind;
    guint32 start;
    guint32 end;
    guint32 previous_end;
    GString *value; /* a string's bytes, a number as JSON spells it, or else the token's text */
    GError *error;  /* the first; only WG_LUA_END follows it */
} WgLuaScanner;

void wg_lua_scanner_next(WgLuaScanner *self);

/* Whether the token is this name or mark. */
gboolean wg_lua_scanner_is(const WgLuaScanner *self, const char *text);

/* Whether the next token is a single "=". */
gboolean wg_lua_scanner_sees_assignment(const WgLuaScanner *self);

/* Takes `cause`, a translated sentence without a full stop. */
void wg_lua_scanner_fail(WgLuaScanner *self, gsize offset, WgErrorCode code, char *cause);
