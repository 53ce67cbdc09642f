/* Compressed data. Nothing is unpacked past the limit on a file's size. */
#pragma once

#include "base/error.h"

/* The members whose names end in one of `endings`, which has spaces between: each name, in lower
 * case, to its GBytes. */
GHashTable *wg_unpack_zip(GBytes *zip, const char *endings, GError **error);

/* The archive with the members in `changed`, which is such a table, replaced; NULL there removes
 * one. The others keep their order, content and time. */
GBytes *wg_repack_zip(GBytes *zip, GHashTable *changed, GError **error);

/* `method` is "zlib", "gzip" or "zstd". NULL unless that gives exactly `size` bytes. */
GBytes *wg_unpack_stream(GBytes *packed, const char *method, gsize size);
