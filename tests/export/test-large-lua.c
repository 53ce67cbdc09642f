/* Lua that would pass a runtime's limit on the constants of a function, were it written as one. */
#include "export/language.h"
#include "export/runtimes.h"
#include "export/worlds.h"
#include "formats/waygate/world-text.h"
#include "support/cli-runner.h"
#include "support/scratch.h"

#define N_MAPS 10000
#define DOORS 7
#define HUB_DOORS 70000
#define LINES_PER_MAP 53

static void assert_prints(const char *script, const char *expected)
{
    scratch_write("show.lua", script);
    for (Runtime runtime = RUNTIME_LUA_5_1; runtime <= RUNTIME_LUAJIT; runtime++) {
        if (!runtime_is_present(runtime))
            continue;
        g_autofree char *output = run_program("%s show.lua", runtime_get_command(runtime));
        g_assert_cmpstr(output, ==, expected);
    }
}

/* The maps together are too much for one function, and so is the hub alone. */
static void test_map_config(void)
{
    g_autoptr(WgWorld) world = chain_world(N_MAPS, WG_WEIGHT_ONE);
    for (guint i = 0; i < world->portals->length; i++)
        ((WgPortal *)world->portals->records[i])->at = WG_POINT(0, 0);
    for (int i = 0; i < N_MAPS * DOORS; i++)
        add_portal(world, wg_integer_format(i / DOORS).text, "0", WG_WEIGHT_ONE)->at =
            WG_POINT(i, 1);
    wg_list_append(&world->maps, wg_map_new("hub", "end"));
    for (int i = 0; i < HUB_DOORS; i++)
        add_portal(world, "hub", "hub", WG_WEIGHT_ONE)->at = WG_POINT(i, 2);
    g_autofree char *text = wg_world_file_to_text(world);
    scratch_write("world.waygate", text);
    run_cli(0, "convert world.waygate config.lua --to lua");
    assert_prints("local config, maps, doors = dofile('config.lua'), 0, 0\n"
                  "for id, map in pairs(config) do\n"
                  "    assert(map.mapid == id)\n"
                  "    maps, doors = maps + 1, doors + #map.jumpmap\n"
                  "end\n"
                  "for i, door in ipairs(config.hub.jumpmap) do assert(door[1] == i - 1) end\n"
                  "print(maps, doors, config[9999].jumpmap[7][1], config.hub.name, t, fill)",
                  "10001\t149999\t69999\tend\tnil\tnil\n");
}

/* Searching so large a world takes over a minute, so its table is packed by hand: a ring in which
 * every route takes each map's first portal, with lines between the blocks that stand for the
 * pattern numbers of a real one. */
static WgPack *pack_ring(WgWorld *draft)
{
    const guint n_exits = WG_EXPORT_MOST_PORTALS / N_MAPS;
    WgPack *pack = g_new0(WgPack, 1);
    *pack = (WgPack){.maps = g_new0(WgPackedMap, N_MAPS),
                     .n_maps = N_MAPS,
                     .portals = g_new0(WgPackedPortal, WG_EXPORT_MOST_PORTALS),
                     .n_places = N_MAPS,
                     .lines = wg_strings_new()};
    for (guint32 i = 0; i < N_MAPS; i++) {
        WgBlockWriter writer = {.lines = pack->lines};
        pack->maps[i] = (WgPackedMap){.map = draft->maps->records[i],
                                      .first_place = i,
                                      .n_places = 1,
                                      .first_portal = pack->n_portals,
                                      .n_portals = n_exits,
                                      .first_line = pack->lines->len,
                                      .weight_bits = 24,
                                      .choice_bits = 3};
        for (guint exit = 0; exit < n_exits; exit++) {
            pack->portals[pack->n_portals++] =
                (WgPackedPortal){add_portal(draft, "0", "0", 0), i, (i + 1) % N_MAPS};
            wg_block_writer_add(&writer, (guint64)i * WG_WEIGHT_ONE + 1, pack->maps[i].weight_bits);
        }
        wg_block_writer_add(&writer, 1, pack->maps[i].choice_bits);
        wg_block_writer_finish(&writer);
        while (pack->lines->len % LINES_PER_MAP != 0)
            g_ptr_array_add(pack->lines, g_strdup_printf("%u", pack->lines->len));
    }
    return pack;
}

static void test_route_table(void)
{
    G_STATIC_ASSERT(N_MAPS == WG_EXPORT_MOST_MAPS);
    g_autoptr(WgWorld) world = chain_world(N_MAPS, WG_WEIGHT_ONE);
    g_autoptr(WgPack) pack = pack_ring(world);
    const WgLanguage *lua = wg_language_for_path("routes.lua", NULL);
    g_assert_true(wg_language_check_size(lua, pack, NULL));
    g_autoptr(GBytes) table = wg_language_write(lua, &(WgRouteContext){world, WG_MODEL_COST}, pack);
    scratch_write_bytes("routes.lua", g_bytes_get_data(table, NULL), g_bytes_get_size(table));
    assert_prints("local routes = dofile('routes.lua')\n"
                  "print(#routes.route(0, 9999), routes.weight(0, 9999))",
                  "9999\t49985001\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/large-lua/map-config", test_map_config);
    add_test("/large-lua/route-table", test_route_table);
    return g_test_run();
}
