/* The largest input that Waygate takes. Within these, no sum of weights overflows 63 bits. */
#pragma once

#include <glib.h>

#define WG_MAX_MAPS 50000
#define WG_MAX_PORTALS 500000
#define WG_MAX_FILE_MEGABYTES 256
#define WG_MAX_FILE_BYTES ((gsize)WG_MAX_FILE_MEGABYTES * 1024 * 1024)
#define WG_MAX_NESTING 64
#define WG_MAX_COST G_GINT64_CONSTANT(1000000000)
#define WG_MAX_GRID_SIDE 8192
#define WG_MAX_ARCS 20000000

/* Parsed, a file of tiny values takes fifty times its size. These leave room for the largest world,
 * and refuse the rest before memory runs out. */
#define WG_MAX_JSON_VALUES 32000000
#define WG_MAX_JSON_RECORDS ((gsize)2 * WG_MAX_PORTALS) /* in one array or object */
#define WG_MAX_LUA_VALUES 8000000
#define WG_MAX_XML_PARTS 16000000 /* tags and attributes */

/* Fifteen digits: what a spreadsheet, Lua and JavaScript all hold exactly. */
#define WG_MAX_NUMERIC_ID G_GINT64_CONSTANT(999999999999999)
