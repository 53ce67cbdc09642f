/* Tables in JSON that are not quite a MapConfig. */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

static const char *write_json(const char *json)
{
    g_autofree char *text = requote(json);
    return scratch_write("t.json", text);
}

static void assert_json(const char *json)
{
    g_autofree char *text = requote(json);
    g_assert_cmpstr(scratch_text("t.json"), ==, text);
}

static void test_a_misspelt_jumpmap(void)
{
    write_json("{'1': {'jumpmap': [[1, 2, 2]]},\n'2': {'jumpmpa': [[1, 2, 1]]}}");
    assert_contains(spell_doubts("t.json", NULL), "t.json:2: the member “jumpmpa”");
    g_autoptr(WgWorld) world = load_as_fixed("t.json");
    g_assert_cmpstr(spell_world(world), ==, "1 2 | 1:1@1,2>2 2:2@1,2>1");
    g_assert_null(wg_world_map(world, "2")->extra);
}

static void test_another_name_is_written_back(void)
{
    write_json("{'1': {'exits': [[1, 2, 2]]}, '2': {'bgm': 1}}");
    g_autoptr(WgWorld) world = load_as_fixed("t.json");
    WgPortal *back = wg_portal_new("2", "1");
    back->at = WG_POINT(3, 4);
    wg_edit_add_portal(world, back, NULL);
    set_field(world, wg_world_map(world, "1"), "extra", "{\"bgm\": 2}");
    write_to_source(&world);
    assert_json("{'1': {'exits': [[1, 2, 2]], 'bgm': 2}, '2': {'bgm': 1, 'exits': [[3, 4, 1]]}}");
}

static void test_no_portals(void)
{
    write_json("{'1': {'mapid': 1, 'bgm': 2}}");
    assert_contains(spell_doubts("t.json", NULL), "there are no portals. Looked for a “jumpmap”");
    assert_contains(spell_doubts("t.json", NULL), "the first row has: mapid, bgm");
    write_json("{'1': {'jumpmap': [[1, 2, 1]]}, '2': {'monsters': [[1, 2, 3]]}}");
    g_assert_cmpstr(spell_doubts("t.json", NULL), ==, "");
}

static void test_teleporters(void)
{
    static const char *const cases[] = {
        "{'1': {'ID': 1, 'MapID': 10, 'LinkTo': 2}, '2': {'ID': 2, 'MapID': 20, 'LinkTo': 0}}",
        "[{'id': '1', 'mapid': '10', 'link_to': '2'}, null, {'id': '2', 'mapid': '20'}]",
        "{'1': {'MapID': 10, 'LinkTo': 2}, '2': {'MapID': 20, 'LinkTo': null}}",
        "{'1': {'from': 10, 'to': 20}}",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) world = load_world(write_json(cases[i]));
        g_assert_cmpstr(spell_reading("t.json", NULL), ==, "10 20 | 1:10>20");
        g_assert_cmpstr(spell_doubts("t.json", NULL), ==, "");
        write_to_source(&world);
        assert_json(cases[i]);

        wg_edit_add_map(world, wg_map_new("30", NULL), NULL);
        set_field(world, wg_world_portal(world, 1), "to", "30");
        wg_edit_add_portal(world, wg_portal_new("20", "10"), NULL);
        write_to_source(&world);
        assert_contains(spell_reading("t.json", NULL), " 1:10>30 ");
        assert_contains(spell_reading("t.json", NULL), ":20>10");
    }
    g_autoptr(WgWorld) world = load_world(write_json(cases[0]));
    delete_portal(world, 1);
    write_to_source(&world);
    assert_json(
        "{'1': {'ID': 1, 'MapID': 10, 'LinkTo': 0}, '2': {'ID': 2, 'MapID': 20, 'LinkTo': 0}}");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/json-tables/a-misspelt-jumpmap", test_a_misspelt_jumpmap);
    add_test("/json-tables/another-name-is-written-back", test_another_name_is_written_back);
    add_test("/json-tables/no-portals", test_no_portals);
    add_test("/json-tables/teleporters", test_teleporters);
    return g_test_run();
}
