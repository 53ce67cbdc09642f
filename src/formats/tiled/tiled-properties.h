/* The custom properties of a map or an object, inherited ones included, as Tiled shows them. */
#pragma once

#include "formats/tiled/tiled-classes.h"
#include "formats/tiled/tiled-map.h"

/* In the order in which they are asked. */
typedef enum {
    WG_TILED_OWN,
    WG_TILED_FROM_TEMPLATE,
    WG_TILED_FROM_TILE,
    WG_TILED_FROM_CLASS,
} WgTiledSource;

/* The members of a class, and the items of a list, are properties named "gate.level", "keys.0". */
typedef struct {
    char *name;
    const char *text;
    gboolean is_path;   /* from the folder of the file that has it */
    gboolean is_member; /* of a class or a list */
    WgTiledSource source;
    const WgJson *entry; /* with its name and type; NULL where JSON has a bare value */
    WgTiledNode value;   /* its `json` is NULL where an empty value is left out */
} WgTiledProperty;

/* These give an array of WgTiledProperty. The first has only what a map inherits. */
GArray *wg_tiled_list_map_defaults(const WgTiledMap *map, const WgTiledClasses *classes);
GArray *wg_tiled_list_map_properties(const WgTiledMap *map, const WgTiledClasses *classes);
GArray *wg_tiled_list_properties(const WgTiledObject *object, const WgTiledClasses *classes);

/* The first with this name in any letter case, or NULL. */
const WgTiledProperty *wg_tiled_find_property(const GArray *properties, const char *name);

/* Without outer spaces. NULL for no property, or an empty one. */
char *wg_tiled_property_dup_text(const WgTiledProperty *self);

/* All but the `used` ones, for a record's `extra`; NULL if that leaves none. */
WgJson *wg_tiled_properties_to_extra(const GArray *properties, const WgTiledProperty *const *used,
                                     guint n_used);
