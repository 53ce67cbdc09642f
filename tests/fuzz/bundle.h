/* A project's files in one: each follows a line of "=== " and its name, and ends with a line end
 * that is not its own. */
#pragma once

#include <glib.h>

/* Each name to its GBytes. */
GHashTable *split_bundle(GBytes *bundle);
