/* One XML part of a workbook, changed so that all else in it keeps its bytes. Its elements are as
 * formats/syntax/xml-tree.h gives them. */
#pragma once

#include "base/json-patch.h"

typedef struct {
    char *name;
    WgText *text;
    WgJson *root;
    WgJsonPatch *patch;
} WgPart;

/* `parts` are from wg_package_open(). */
WgPart *wg_part_open(GHashTable *parts, const char *name, GError **error);
void wg_part_free(WgPart *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgPart, wg_part_free)

/* If the part has changed, puts its bytes in `changed` under its name in lower case. Call it once.
 */
gboolean wg_part_finish(WgPart *self, GHashTable *changed, GError **error);

/* These take a NULL element as an empty one. The last two are NULL if there is no such thing. */
gboolean wg_element_is(const WgJson *element, const char *name);
const char *wg_element_get(const WgJson *element, const char *attribute);
const WgJson *wg_element_child(const WgJson *element, const char *name);

/* "x:" for <x:row>, and usually empty. */
char *wg_part_dup_prefix(const WgPart *self, const WgJson *element);

/* A NULL `value` removes the attribute. It must need no escaping. */
void wg_part_set(WgPart *self, const WgJson *element, const char *attribute, const char *value);

/* What is put in at one place comes out in the order of these calls. */
void wg_part_replace(WgPart *self, const WgJson *element, const char *xml);
void wg_part_insert(WgPart *self, gsize offset, const char *xml);

/* At the end of an element's content. Once for each element. */
void wg_part_append(WgPart *self, const WgJson *element, const char *xml);
