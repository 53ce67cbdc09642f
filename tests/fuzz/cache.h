#pragma once

#include <glib.h>

/* Reads `data` as the pairs in a file of cached walking distances. */
void read_cache(const guint8 *data, gsize size);
