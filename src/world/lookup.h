/* Finding maps from what a person typed. */
#pragma once

#include "base/error.h"
#include "base/spelling.h"
#include "world/world.h"

/* By id, else by exact name, else as wg_world_describe_map() spells it. The error lists the ids of
 * a name that repeats, or suggests the nearest names. */
const WgMap *wg_world_look_up(const WgWorld *world, const char *text, GError **error);

/* The maps whose name, id, region or tags hold `query` in any letter case, best first. An empty
 * query gives them all, in file order. They are borrowed. */
GPtrArray *wg_world_search(const WgWorld *world, const char *query);

/* The one map whose id `id` is most likely a slip for; NULL if none is, or several are. */
const WgMap *wg_world_guess_id(const WgWorld *world, const char *id);

/* For sorting: runs of digits compare as numbers, so that "map2" comes before "map10". */
int wg_text_compare_naturally(const char *a, const char *b);

/* Every tag that a map has, once each and sorted. They are borrowed. */
GPtrArray *wg_world_list_tags(const WgWorld *world);

/* What maps give, profiles have and portals need, each once and in that order. It borrows them. */
GPtrArray *wg_world_list_things(const WgWorld *world);

/* The titles of the maps with these ids, in order. One that another map shares has its id too. */
GPtrArray *wg_world_name_maps(const WgWorld *world, const GPtrArray *ids);

/* "Harbour → Market → Pit", of those names. */
char *wg_world_describe_way(const WgWorld *world, const GPtrArray *ids);
