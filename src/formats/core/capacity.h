/* What a kind of file, or one file with its own columns, has a place for. */
#pragma once

#include "base/error.h"
#include "world/world.h"

typedef struct WgCapacity WgCapacity;

/* An engine's project holds far more than Waygate writes. Its maps stay as they are, and so does
 * all of a portal but its two maps and its cells. Each function gives a reason, or NULL. */
typedef struct {
    /* Why a portal of the source can be neither changed nor deleted. Disabled, it stays there. */
    const char *(*find_fixture)(const WgPortal *present);

    /* Why a changed portal, or with NULL for `present` a new one, cannot be written. It has a cell,
     * and its maps exist. */
    const char *(*find_fault)(const WgWorld *world, const WgPortal *held, const WgPortal *present);

    /* Why one cannot leave the source. May be NULL. */
    const char *(*find_removal_fault)(const WgWorld *world, const WgPortal *present);
} WgEngineRules;

/* All three of those, and what holds in every engine. `held` is NULL for a portal that leaves. */
const char *wg_engine_rules_find_fault(const WgEngineRules *self, const WgWorld *world,
                                       const WgPortal *held, const WgPortal *present);
const char *wg_engine_rules_find_map_fault(gboolean is_new);

struct WgCapacity {
    const char *format;

    /* New records, as they would be read back. */
    WgMap *(*hold_map)(const WgCapacity *self, const WgMap *map);
    WgPortal *(*hold_portal)(const WgCapacity *self, const WgPortal *portal);

    /* Why the game would take a held map or portal differently, or NULL. `present` is that record
     * as the file has it already, and `encoding` is the file's. These two, and the function, may
     * be NULL. */
    const char *(*find_fault)(gconstpointer record, gconstpointer present, const char *encoding);

    gboolean needs_cell;
    gboolean needs_landing;
    gboolean nests_portals;    /* they are written within their maps */
    gboolean implies_maps;     /* the maps are just those that portals name */
    gboolean has_file_per_map; /* which an update does not make or rename */
    gboolean ignores_case;     /* in map ids */
    gboolean prefers_numeric_ids;
    gboolean merges_twins; /* of the portals with the same cells, the game keeps only the last */

    const WgEngineRules *engine; /* in place of `find_fault`; NULL for other formats */
};

/* `hold_portal`, with what an engine keeps of `present`, which may be NULL. */
WgPortal *wg_capacity_hold_portal(const WgCapacity *capacity, const WgPortal *portal,
                                  const WgPortal *present);

/* Fails, listing them, if there are any. */
gboolean wg_capacity_check_refused(const WgCapacity *capacity, const GPtrArray *refused,
                                   GError **error);

/* Adds `value`, which it takes, to an `extra` that nobody else has seen and that may be NULL. */
void wg_extra_add(WgJson **extra, const char *key, WgJson *value);

/* The text of a scalar member, or NULL. */
const char *wg_extra_get_text(const WgJson *extra, const char *key);
