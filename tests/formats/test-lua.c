/* Tables in Lua, and those that exporters generate in Lua and JSON. */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

#define ROWS \
    "{{id = 1, from = 7, to = 8, x = 2.9, y = -0.5}, {id = 2, from = 8, to = 7, x = 1, y = 1}}"

static void test_wrappers(void)
{
    static const char *const files[][2] = {
        {"t.lua", "return " ROWS},
        {"t.lua", "-- {\ndata_Warp = " ROWS "\nreturn data_Warp"},
        {"t.lua", "local tab = {Items = {{id = 1}}, Warp = " ROWS "}\ntab.ById = {}\n"
                  "for _, v in pairs(tab.Warp) do tab.ById[v.id] = v end\nreturn tab"},
        {"t.lua",
         "return {init = function(g) g.Warp = " ROWS
         "\nif g then for _, v in pairs(g.Warp) do g.ById[v.id] = v end end return g end}"},
        {"t.lua", "W = {}\nW[1] = {from = 7, to = 8, pos = {x = 2.9, y = -.5}}\n"
                  "W['2'] = {from = 8; to = 7; pos = {1, 1e0}}"},
        {"t.json", "[{\"from\": 7, \"to\": 8, \"pos\": [2.9, -0.5]}, {\"from\": 8, \"to\": 7, "
                   "\"pos\": [1, 1]}]"},
        {"t.json",
         "{\"@Tool\": \"x\", \"Scene\": [{\"id\": 7, \"doors\": [{\"y\": -0.5, \"x\": 2.9, "
         "\"map\": 8}]}, {\"id\": 8, \"doors\": [{\"map\": 7, \"x\": 1, \"y\": 1}]}]}"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_assert_cmpstr(spell_file(files[i][0], files[i][1]), ==, "7 8 | 1:7@2,-1>8 2:8@1,1>7");
        g_assert_cmpstr(spell_doubts(files[i][0], NULL), ==, "");
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = load_world(scratch_path("t.json"));
    g_assert_null(plan_update(world, scratch_path("t.json"), &error));
    assert_failed(error, "cannot be updated in place");
}

static void test_choices(void)
{
    scratch_write("t.lua", "return {[5] = {a = 1, b = 2}}");
    assert_contains(spell_reading("t.lua", NULL), "t.lua:1: no table here says which map");
    WgReadOptions options = {.columns = (char *[]){"from=a", "to=b", NULL}};
    g_assert_cmpstr(spell_reading("t.lua", &options), ==, "1 2 | 5:1>2");
    options.maps = (char *)scratch_write("m.lua", "return {{name = 'A', id = 1}, {id = 2}}");
    g_assert_cmpstr(spell_reading("t.lua", &options), ==, "1=A 2 | 5:1>2");
}

/* Lua itself says what each text is. */
static void test_texts(void)
{
    scratch_write("t.lua",
                  "return {{mapid = 1, name = 'a\\'\\65\\x42\\u{76D0}\\z  \\\\\\tb', jumpmap = {}},"
                  "{mapid = 0x10, name = [==[\nx]]--y]==]}, --[[ }\n]] {mapid = 3, name = "
                  "\"\\231\\155\\144\"}}");
    const char *printed = run_program(
        "lua5.4",
        "-e \"for _, m in ipairs(dofile('t.lua')) do io.write(m.mapid, '=', m.name, ' ') end\"");
    g_autofree char *right = g_strconcat(printed != NULL ? printed : "", "|", NULL);
    if (printed != NULL)
        g_assert_cmpstr(spell_reading("t.lua", NULL), ==, right);
}

static void test_errors(void)
{
    static const char *const cases[][2] = {
        {"return {\n{a = 1 b = 2}}", "t.lua:2: expected “,” or “}”, but found “b”"},
        {"return {\n{a = 1},", "t.lua:2: expected “,” or “}”, but the file ends"},
        {"return {\n'a}", "t.lua:2: this text is never closed"},
        {"--[[\nreturn {}", "t.lua:1: this comment is never closed"},
        {"return {\n<<<<<<< ours", "t.lua:2: a merge conflict"},
        {"return {'\\255'}", "do not spell UTF-8"},
        {"print(1)", "there is no list or dictionary of rows"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(spell_file("t.lua", cases[i][0]), cases[i][1]);
    g_autofree char *deep = g_strnfill(100000, '{');
    assert_contains(spell_file("t.lua", deep), "nesting is deeper than the limit");
}

static void test_code_is_kept_and_said(void)
{
    scratch_write("t.lua", "return {\n[1] = {name = L('a', 1) .. 'b', jumpmap = {{1, 2, 1}}}}");
    assert_contains(spell_doubts("t.lua", NULL), "t.lua:2: Lua is not run");
    g_autoptr(WgWorld) world = load_world(scratch_path("t.lua"));
    set_field(world, wg_world_portal(world, 1), "at", "3, 2");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("t.lua"), ==,
                    "return {\n[1] = {name = L('a', 1) .. 'b', jumpmap = {{3, 2, 1}}}}");
}

static void test_lists_keep_no_holes(void)
{
    scratch_write("t.lua", "return {\n  ['1'] = {jumpmap = {[1] = {1, 1, 2}, [2] = {2, 2, 2}}},\n"
                           "  ['2'] = {} -- empty\n}");
    g_autoptr(WgWorld) world = load_world(scratch_path("t.lua"));
    delete_portal(world, 1);
    wg_edit_add_map(world, wg_map_new("3", "\"Inn\""), NULL);
    wg_edit_add_portal(world, wg_portal_new("1", "3"), NULL);
    wg_edit_add_portal(world, wg_portal_new("2", "1"), NULL);
    complete_portals(world);
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("t.lua"), ==,
                    "return {\n  ['1'] = {jumpmap = {[1] = {2, 2, 2}, [2] = {2, 1, 3}}},\n"
                    "  ['2'] = {jumpmap = {{3, 1, 1}}}, -- empty\n"
                    "  [\"3\"] = {mapid = 3, name = \"\\\"Inn\\\"\"}\n}");
}

static void test_rows_assigned_one_by_one(void)
{
    g_autoptr(GError) error = NULL;
    scratch_write("t.lua", "local t = {}\nt[7] = {jumpmap = {{1, 2, 8}}}\nt[8] = {mapid = 8}\n");
    g_autoptr(WgWorld) world = load_world(scratch_path("t.lua"));
    set_field(world, wg_world_map(world, "8"), "id", "9");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("t.lua"), ==,
                    "local t = {}\nt[7] = {jumpmap = {{1, 2, 9}}}\nt[9] = {mapid = 9}\n");
    wg_edit_add_map(world, wg_map_new("10", NULL), NULL);
    g_assert_null(plan_update(world, scratch_path("t.lua"), &error));
    assert_failed(error, "t.lua:2: these rows are assigned one by one");
}

static void test_real_tables(void)
{
    const char *path = real_world_path("engines/lua/ylq/scene.lua");
    if (path == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = load_world(path);
    g_assert_cmpuint(world->maps->length, ==, 15);
    g_assert_cmpuint(world->portals->length, ==, 16);
    g_assert_cmpstr(wg_world_map(world, "1001")->name, ==, "帝都");
    g_assert_cmpstr(spell_record(world->portals->records[0]), ==,
                    "{'id': 1, 'from': 1001, 'at': [2, 11], 'to': 1003, 'land': [26, 19]}");
    g_assert_null(
        wg_world_load(real_world_path("engines/lua/yz/data_0401_MapTeleporter.lua"), NULL, &error));
    assert_failed(error, "take several tables to put together");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/lua/wrappers", test_wrappers);
    add_test("/lua/choices", test_choices);
    add_test("/lua/texts", test_texts);
    add_test("/lua/errors", test_errors);
    add_test("/lua/code-is-kept-and-said", test_code_is_kept_and_said);
    add_test("/lua/lists-keep-no-holes", test_lists_keep_no_holes);
    add_test("/lua/rows-assigned-one-by-one", test_rows_assigned_one_by_one);
    add_test("/lua/real-tables", test_real_tables);
    return g_test_run();
}
