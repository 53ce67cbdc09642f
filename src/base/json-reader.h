#pragma once

#include "base/json.h"
#include "base/text.h"

typedef enum {
    WG_JSON_STRICT,
    WG_JSON_LENIENT, /* also comments and trailing commas */
} WgJsonSyntax;

/* Errors read "name:line: cause". */
WgJson *wg_json_read(const WgText *text, WgJsonSyntax syntax, GError **error);

/* An array that is handed over element by element, and left empty in the result. Such elements
 * never need memory all at once. */
typedef struct {
    const char *outer; /* the member of the root that holds `key`; NULL for the root itself */
    const char *key;   /* NULL ends a list of taps */
    gboolean (*take)(const WgJson *element, gpointer data,
                     GError **error); /* FALSE stops reading */
    gpointer data;
} WgJsonTap;

WgJson *wg_json_read_tapped(const WgText *text, WgJsonSyntax syntax, const WgJsonTap *taps,
                            GError **error);

/* The first byte at or after `at` that is neither white space nor in a comment. */
const char *wg_json_skip_blanks(const char *at);
