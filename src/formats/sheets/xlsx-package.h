/* The parts of a workbook's archive, and how they are related (ECMA-376, part 2). */
#pragma once

#include "formats/syntax/xml.h"

/* Each XML part's name, in lower case, to its GBytes. */
GHashTable *wg_package_open(GBytes *zip, GError **error);

/* Both are NULL if there is no such part. */
GBytes *wg_package_find(GHashTable *parts, const char *name);
xmlDoc *wg_package_parse(GHashTable *parts, const char *name);

/* The part that lists what `part` is related to; the archive itself is "". */
char *wg_package_name_relations(const char *part);

/* The parts that `part` is related to where the attribute `key` is `value`, or ends so if that
 * begins with "/". A NULL `value` gives all. The second is the first of them, or NULL. */
GPtrArray *wg_package_list_related(GHashTable *parts, const char *part, const char *key,
                                   const char *value);
char *wg_package_dup_related(GHashTable *parts, const char *part, const char *key,
                             const char *value);
