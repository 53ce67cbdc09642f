/* The rows and jumpmap entries of a MapConfig table, whichever way a converter spelled them.
 * Reading a world and updating the file in place both start from here. */
#pragma once

#include "formats/core/format.h"

/* The member of a portal's `extra` that holds an entry's elements after the third. */
#define WG_MAPCONFIG_MORE "more"

typedef struct {
    const WgJson *json;
    const WgJson *mapid; /* these three may be NULL */
    const WgJson *name;
    const WgJson *jumpmap;
    char *id;
    gboolean repeats;   /* an earlier row has this id */
    GPtrArray *entries; /* those of `jumpmap` that could be read */
} WgMapConfigRow;

typedef struct {
    WgJson *root;
    const WgJson *table;
    GArray *rows;            /* those that could be read */
    const char *jumpmap_key; /* under which a row that has no portals gets its first */
    gboolean is_lua;
} WgMapConfig;

/* Takes `root`, which is or holds the table. `alias`, which may be NULL and is borrowed, is a
 * member that stands for a missing "jumpmap". */
WgMapConfig *wg_mapconfig_new(const WgText *text, WgJson *root, const char *alias,
                              GPtrArray *warnings, GError **error);

/* The likeliest table of a Lua file, or a null if none is like a MapConfig. */
WgJson *wg_mapconfig_read_lua(WgReading *reading, const char *alias, GError **error);

void wg_mapconfig_free(WgMapConfig *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgMapConfig, wg_mapconfig_free)

/* Whether a row's member with this key and value belongs in the map's `extra`. */
gboolean wg_mapconfig_is_extra(const WgJson *member);

/* Null and "" stand for no portals. */
gboolean wg_mapconfig_is_blank(const WgJson *jumpmap);

WgMap *wg_mapconfig_read_map(const WgMapConfigRow *row);

/* An entry's values in order, borrowed. A Lua array may come out as {"1": x, "2": y, "3": map},
 * with its members in any order. NULL if the keys of an object do not count up from 0 or 1. */
GPtrArray *wg_mapconfig_list_elements(const WgJson *entry);

/* NULL for an entry that cannot be read. */
WgPortal *wg_mapconfig_read_portal(const char *from, const WgJson *entry);

/* Whether a member's first element reads as an entry. */
gboolean wg_mapconfig_holds_portals(const WgJson *member);

/* `quoted` writes numbers as strings. */
WgJson *wg_mapconfig_write_portal(const WgPortal *portal, gboolean quoted);
WgJson *wg_mapconfig_write_map(const WgMap *map, const GPtrArray *portals, const char *jumpmap_key,
                               gboolean quoted);
WgJson *wg_mapconfig_write_id(const char *id, gboolean quoted);

/* Map id to a GPtrArray of the portals that stand in that map. */
GHashTable *wg_mapconfig_group_portals(const WgWorld *world);

/* For after the rows have been read. */
void wg_mapconfig_doubt(WgReading *reading, const WgMapConfig *config);

gboolean wg_mapconfig_update(const WgReading *reading, WgRevision *revision, GError **error);
