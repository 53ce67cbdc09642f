/* Which of Tiled's files make a world, what its maps are called, and the ground in them. */
#include "tiled-samples.h"

#include "formats/grids/grid-file.h"
#include "support/cli-runner.h"
#include "support/system.h"

static void test_samples(void)
{
    static const char *const samples[][2] = {
        {"files/j", "a | 1:a@1,1>b"},
        {"files/j/a.tmj", "a | 1:a@1,1>b"},
        {"files/j/w.world", "a | 1:a@1,1>b"},
        {"files/sub", "town cellar inn | 1:town@1,1>inn 2:inn@1,1>town"},
        {"files/two/w.world", "town north/inn port south/inn | 1:town@1,1>north/inn "
                              "2:north/inn@1,1>town 3:port@1,1>south/inn 4:south/inn@1,1>port"},
    };
    copy_tiled_sample("files");
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_assert_cmpstr(spell_reading(samples[i][0], NULL), ==, samples[i][1]);
        g_assert_cmpstr(spell_tiled_doubts(samples[i][0], NULL), ==, "");
    }
}

static void test_json_among_other_files(void)
{
    write_map("w/a.tmx", WARP_TO("b.json"));
    write_json_map("w/a.json", "stale");
    write_json_map("w/b.json", "a.tmx");
    write_json_map("w/out/a.tmj", "stale");
    write_json("w/items.json", "{'sword': {'layers': [], 'tilewidth': 1}}");
    write_json("w/set.json", "{'type': 'tileset', 'tilewidth': 1}");
    write_json("w/cut.json", "{'layers': [{'data': [1,\n2], 'type': 'tilelayer'\n");
    if (!scratch_link("w/out/up", ".."))
        return;
    assert_contains(spell_reading("w", NULL), "a b | 1:a@0,0>b 2:b@0,0>a\nw/cut.json:");
    assert_contains(spell_tiled_doubts("w", NULL), "w/out: every map here is named like a .tmx");
    g_assert_cmpstr(spell_reading("w/b.json", NULL), ==, "b | 1:b@0,0>a");
}

static void test_namesakes(void)
{
    write_map("w/n/inn.tmx", WARP_TO("..\\s\\inn.tmx"));
    write_map("w/s/inn.tmx", WARP_TO("n/inn"));
    write_map("w/town.tmx", WARP_TO("inn"));
    g_assert_cmpstr(spell_portals("w"), ==, "town@0,0>inn\nn/inn@0,0>s/inn\ns/inn@0,0>n/inn\n");
    assert_contains(spell_tiled_doubts("w", NULL), "needs its folder too: inn");
    g_assert_cmpstr(spell_portals("w/n/inn.tmx"), ==, "inn@0,0>../s/inn\n");
    scratch_write("w/s/inn.tmx", "<map");
    assert_contains(spell_reading("w", NULL), "town n/inn |");
}

static void test_what_a_world_finds(void)
{
    write_map("m_0_0.tmx", WARP_TO("house"));
    write_json_map("m_0_1.tmj", "later");
    write_json_map("house.json", "under/cellar.tmx");
    write_map("under/cellar.tmx", WARP_TO("m_0_0"));
    write_map("unused.tmx", "");
    write_json("w.world", "{'maps': [{'fileName': 'm_0_0.tmx'},\n{}],\n"
                          "'patterns': [{'regexp': 'm_(.)_(.)'},\n{'regexp': '('}, "
                          "{'regexp': 'none'}]}");
    g_assert_cmpstr(spell_reading("w.world", NULL), ==,
                    "m_0_0 m_0_1 house cellar | 1:m_0_0@0,0>house 2:m_0_1@0,0>later "
                    "3:house@0,0>cellar 4:cellar@0,0>m_0_0\n"
                    "w.world:2: skipped this map: expected its file in “fileName”\n"
                    "w.world:4: skipped this pattern: expected a regular expression in “regexp”");
    g_assert_cmpstr(spell_tiled_doubts("w.world", NULL), ==,
                    "w.world:4: no map in this folder matches “none”\n");
    g_auto(WgReading) reading = {0};
    g_assert_true(wg_format_read(&reading, scratch_path("w.world"), NULL, NULL));
    g_assert_true(wg_file_set_has(reading.files, scratch_path("under/cellar.tmx")));
    g_assert_true(wg_file_set_has(reading.files, scratch_path("later.tmx")));
}

static void test_the_mana_world(void)
{
    const char *path = real_world_path("mana/maps/1.world");
    if (path == NULL)
        return;
    g_auto(WgReading) listed = {0};
    g_auto(WgReading) whole = {0};
    g_assert_true(wg_format_read(&listed, path, NULL, NULL));
    g_assert_true(wg_format_read(&whole, real_world_path("mana"), NULL, NULL));
    g_assert_cmpuint(listed.doubts->len + whole.doubts->len, ==, 0);
    g_assert_cmpuint(listed.world->maps->length, ==, 6);
    g_assert_cmpuint(listed.world->portals->length, ==, 99);
    g_assert_cmpuint(whole.world->portals->length, ==, 100);
}

static void test_infinite_maps(void)
{
    copy_tiled_sample("infinite");
    /* The wall at x=7 begins at y=0, and the way round it is above. */
    assert_contains(run_cli(0, "route infinite/neg a c --model walk --at 1,1").out, "walk 12.656");
    assert_contains(run_cli(0, "route infinite/neg a c --model walk --at 6,8").out, "walk 15.828");
    assert_contains(run_cli(0, "route infinite/far a c --model walk --at 1,1").out, "walk 44.828");
    run_cli(0, "check infinite/far --model walk --strict");
    run_cli(0, "check infinite/empty --model walk --strict");

    write_map("w/b.tmx", "");
    write_json("w/a.tmj",
               "{'infinite': true, 'tilewidth': 1, 'tileheight': 1, 'layers': [{'type': "
               "'tilelayer', 'name': 'Collision', 'chunks': [{'x': -30, 'y': -1, 'width': 1, "
               "'height': 3, 'data': [1, 1, 1]}]}, {'objects': [{'type': 'warp', 'x': -60, "
               "'properties': {'dest_map': 'b'}}]}]}");
    for (int run = 0; run < 2; run++)
        assert_contains(run_cli(0, "route w a b --model walk --at=-1,0").out, "walk 60.656");
    g_assert_null(strstr(run_cli(0, "check w --model walk --all").out, "out-of-bounds"));
}

static void test_a_json_layer_of_many_tiles(void)
{
    g_autoptr(GString) json = g_string_new("{'type': 'map', 'layers': [{'type': 'tilelayer', "
                                           "'name': 'Collision', 'width': 1024, 'height': 1024, "
                                           "'data': [");
    for (int i = 1; i < 1024 * 1024; i++)
        g_string_append(json, i % 1024 == 0 ? "0,\n" : "0,");
    g_string_append(json, "7]}]}");
    g_autoptr(WgGrid) grid = wg_grid_load(write_json("a.json", json->str), NULL);
    g_assert_true(wg_grid_is_walkable(grid, 1022, 1023));
    g_assert_false(wg_grid_is_walkable(grid, 1023, 1023));
}

static void test_a_changed_tileset_changes_the_walk(void)
{
    write_map("w/b.tmx", "");
    write_map("w/a.tmx",
              "<tileset firstgid='1' source='set.tsx'/><layer name='Collision' "
              "width='3' height='2'><data encoding='csv'>0,1,0,0,1,0</data></layer>"
              "<objectgroup><object type='warp' x='64'>" TO("b") "</object></objectgroup>");
    g_autoptr(WgWorld) world = load_world(scratch_path("w"));
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, scratch_path("cache"));
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker};
    wg_edit_map(world, "a")->start = WG_POINT(0, 0);
    g_assert_cmpstr(route_between(&context, "a", "b"), ==, "none");
    scratch_write("w/set.tsx", "<tileset name='collision'/>");
    g_assert_cmpstr(route_between(&context, "a", "b"), ==, "3: 1");
    scratch_write("w/set.tsx", "<tileset name='walls'/>");
    g_assert_cmpstr(route_between(&context, "a", "b"), ==, "none");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/tiled/samples", test_samples);
    add_test("/tiled/json-among-other-files", test_json_among_other_files);
    add_test("/tiled/namesakes", test_namesakes);
    add_test("/tiled/what-a-world-finds", test_what_a_world_finds);
    add_test("/tiled/the-mana-world", test_the_mana_world);
    add_test("/tiled/infinite-maps", test_infinite_maps);
    add_test("/tiled/a-json-layer-of-many-tiles", test_a_json_layer_of_many_tiles);
    add_test("/tiled/a-changed-tileset-changes-the-walk", test_a_changed_tileset_changes_the_walk);
    return g_test_run();
}
