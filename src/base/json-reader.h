#pragma once

#include "base/json.h"
#include "base/text.h"

typedef enum {
    WG_JSON_STRICT,
    WG_JSON_LENIENT, /* also comments and trailing commas */
} WgJsonSyntax;

/* Errors read "name:line: cause". */
WgJson *wg_json_read(const WgText *text, WgJsonSyntax syntax, GError **error);

/* The first byte at or after `at` that is neither white space nor in a comment. */
const char *wg_json_skip_blanks(const char *at);
