#pragma once

#include "base/json.h"
#include "base/text.h"

typedef enum {
    WG_JSON_STRICT,
    WG_JSON_LENIENT, /* also comments and trailing commas */
    WG_JSON_PACKED,  /* strict, but a long array of digits is left empty: see below */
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

/* The gint32s of an array in `text`, even one that WG_JSON_PACKED left empty to spare making a
 * value of every tile. NULL if `array` is NULL, or holds anything but such numbers from 0 up. */
GArray *wg_json_unpack_numbers(const WgText *text, const WgJson *array);

/* The first byte at or after `at` that is neither white space nor in a comment. */
const char *wg_json_skip_blanks(const char *at);
