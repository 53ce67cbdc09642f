#include "export/worlds.h"

#include "base/limits.h"
#include "support/random-world.h"

WgPortal *add_portal(WgWorld *draft, const char *from, const char *to, WgWeight cost)
{
    WgPortal *portal = wg_portal_new(from, to);
    portal->id = draft->next_portal_id++;
    portal->cost = cost;
    wg_list_append(&draft->portals, portal);
    return portal;
}

/* A number stays a number and a text a text. */
static void add_suffix(char **id, guint part)
{
    g_autofree char *before = *id;
    *id = g_strdup_printf("%s%02u", before, part);
}

static void add_part(WgWorld *whole, const WgWorld *part, guint number)
{
    for (guint i = 0; i < part->maps->length; i++) {
        WgMap *map = wg_record_copy(part->maps->records[i]);
        add_suffix(&map->id, number);
        wg_list_append(&whole->maps, map);
    }
    for (guint i = 0; i < part->portals->length; i++) {
        WgPortal *portal = wg_record_copy(part->portals->records[i]);
        portal->id += whole->next_portal_id;
        add_suffix(&portal->from, number);
        add_suffix(&portal->to, number);
        wg_list_append(&whole->portals, portal);
    }
    whole->next_portal_id += part->next_portal_id;
}

static const char *any_map(const WgWorld *world, GRand *rand)
{
    const WgList *maps = world->maps;
    return ((const WgMap *)maps->records[g_rand_int_range(rand, 0, (gint32)maps->length)])->id;
}

WgWorld *joined_world(guint32 first_seed, guint n_parts)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(first_seed);
    WgWorld *whole = random_world(0);
    for (guint i = 0; i < n_parts; i++) {
        g_autoptr(WgWorld) part = random_world(first_seed + i);
        add_part(whole, part, i);
    }
    /* The first map becomes a hub. */
    const char *hub = ((const WgMap *)whole->maps->records[0])->id;
    for (guint i = 0; i < 10 * n_parts; i++) {
        const char *from = i % 6 == 0 ? hub : any_map(whole, rand);
        const char *to = i % 6 == 1 ? hub : any_map(whole, rand);
        WgPortal *bridge =
            add_portal(whole, from, to, g_rand_int_range(rand, 0, 3) * WG_WEIGHT_ONE);
        bridge->at = random_point(rand);
        bridge->land = random_point(rand);
    }
    return whole;
}

WgWorld *awkward_world(void)
{
    static const char *const ids[] = {"say \"hi\"",
                                      "it's",
                                      "back\\",
                                      "\\u0041\\n",
                                      "]]",
                                      "]==]",
                                      "*/ /*",
                                      "// --",
                                      "${x}`",
                                      "__proto__",
                                      "constructor",
                                      "length",
                                      "?\?/",
                                      "line\xe2\x80\xa8\xe2\x80\xa9\xc2\x85",
                                      "two\nlines\r\n",
                                      "\t\0011\177",
                                      "盐洞",
                                      "😀1f",
                                      "@MAPS@",
                                      "%s%n",
                                      "1e3",
                                      "1000",
                                      "1.0",
                                      "1",
                                      "01",
                                      "0",
                                      "nil",
                                      "1234567890123456"};
    WgWorld *world = wg_world_new();
    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
        wg_list_append(&world->maps, wg_map_new(ids[i], ids[i]));
        add_portal(world, ids[i], ids[(i + 1) % G_N_ELEMENTS(ids)], WG_WEIGHT_ONE);
        add_portal(world, ids[i], ids[(i + 5) % G_N_ELEMENTS(ids)], 3 * WG_WEIGHT_ONE);
    }
    GString *name = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++)
        g_string_append(name, ids[i]);
    WgProfile *profile = wg_record_new(&wg_profile_type);
    profile->name = g_string_free(name, FALSE);
    world->name = g_strdup(profile->name);
    wg_list_append(&world->profiles, profile);
    return world;
}

WgWorld *extreme_world(void)
{
    static const char *const ids[] = {"999999999999999", "-999999999999999", "4294967296", "far"};
    WgWorld *world = wg_world_new();
    world->next_portal_id = WG_MAX_NUMERIC_ID - (gint64)G_N_ELEMENTS(ids);
    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
        wg_list_append(&world->maps, wg_map_new(ids[i], NULL));
        WgPortal *portal = add_portal(world, ids[i], ids[(i + 1) % G_N_ELEMENTS(ids)],
                                      WG_MAX_COST * WG_WEIGHT_ONE - 1);
        portal->at = WG_POINT(G_MININT32, G_MAXINT32);
        portal->land = WG_POINT(G_MAXINT32, G_MININT32);
    }
    return world;
}

WgWorld *chain_world(guint n_maps, WgWeight cost)
{
    WgWorld *world = wg_world_new();
    for (guint i = 0; i < n_maps; i++) {
        wg_list_append(&world->maps, wg_map_new(wg_integer_format(i).text, NULL));
        if (i > 0)
            add_portal(world, wg_integer_format(i - 1).text, wg_integer_format(i).text, cost);
    }
    return world;
}
