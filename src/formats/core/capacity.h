/* What a kind of file, or one file with its own columns, has a place for. */
#pragma once

#include "base/error.h"
#include "world/world.h"

typedef struct WgCapacity WgCapacity;

struct WgCapacity {
    const char *format;

    /* New records, as they would be read back. */
    WgMap *(*hold_map)(const WgCapacity *self, const WgMap *map);
    WgPortal *(*hold_portal)(const WgCapacity *self, const WgPortal *portal);

    /* Whether a held map or portal can be spelled in the format. NULL if all can. */
    gboolean (*can_spell)(gconstpointer record);
    const char *spelling_rule; /* untranslated; for those that it refuses */

    gboolean needs_cell;
    gboolean needs_landing;
    gboolean nests_portals; /* they are written within their maps */
    gboolean implies_maps;  /* the maps are just those that portals name */
    gboolean ignores_case;  /* in map ids */
    gboolean prefers_numeric_ids;
};

/* The part of `world` that has a place, with a warning on what is left out. Refuses, listing them,
 * records that could be written only by inventing or garbling something, unless they are in
 * `present`, the file as it is, which may be NULL. */
WgWorld *wg_capacity_hold(const WgCapacity *capacity, const WgWorld *world, const WgSynced *present,
                          GPtrArray *warnings, GError **error);

/* Adds `value`, which it takes, to an `extra` that nobody else has seen and that may be NULL. */
void wg_extra_add(WgJson **extra, const char *key, WgJson *value);

/* The text of a scalar member, or NULL. */
const char *wg_extra_get_text(const WgJson *extra, const char *key);
