/* Short ways to change worlds and to say what they hold. Any failure here fails the test. */
#pragma once

#include "routes/route.h"
#include "world/edit.h"

/* Types `text` into the field of that name. */
void set_field(WgWorld *draft, gconstpointer record, const char *name, const char *text);

/* `ids` has spaces between. */
WgSelection *select_maps(const char *ids);
void delete_map(WgWorld *draft, const char *id);
void delete_portal(WgWorld *draft, gint64 id);

/* Rows with "/" between them, in which "." is walkable. */
WgGrid *parse_grid(const char *rows);

/* The texts that these return live as long as the program. */

/* In the form that parse_grid() reads, with "#" for a wall. */
const char *spell_grid(const WgGrid *grid);

/* A map, portal or other record as in the world file, with ' for ". */
const char *spell_record(gconstpointer record);

/* "7=Town 8 | 1:7@12,30>8": each map's id and name, then each portal's id, map, cell and target. */
const char *spell_world(const WgWorld *world);

/* "3.5: 4 9" for the weight and the portal ids, or "none". */
const char *spell_route(const WgRoute *route);

/* Finds the route and spells it. */
const char *route_between(const WgRouteContext *context, const char *from, const char *to);

/* The two texts must have equally many lines. */
guint count_changed_lines(const char *before, const char *after);
