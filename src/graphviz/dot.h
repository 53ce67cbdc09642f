/* The DOT language as plain data. Any thread may call these. */
#pragma once

#include "base/json.h"
#include "base/text.h"

/* {"directed", "attributes", "nodes": [{"id", "cluster", "attributes"}],
 *  "edges": [{"from", "to", "attributes"}]}, in file order. Attributes are texts, with escapes
 * undone; empty ones are left out. */
WgJson *wg_dot_read(const WgText *text, GError **error);

/* A quoted string that Graphviz shows, and that wg_dot_read() gives back, as exactly `text`. */
void wg_dot_write_string(GString *out, const char *text);
