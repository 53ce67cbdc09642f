/* LDtk projects. test-engines.c has the real ones. */
#include "engine-samples.h"

#include "formats/table.h"
#include "support/editing.h"
#include "support/scratch.h"

#define ROOMS GAME "/rooms.ldtk"

/* Its portals 1 to 4 are seams, 5 and 8 the doors of Abbey and Bridge, and 6 and 7 a lever's. */
static WgWorld *open_rooms(void)
{
    scratch_copy(source_path("tests/data/samples/rooms.ldtk"), ROOMS);
    return load_world(scratch_path(GAME));
}

static WgWorld *choose(const char *choice)
{
    return wg_world_load(scratch_path(ROOMS),
                         &(WgReadOptions){.columns = (char *[]){(char *)choice, NULL}}, NULL);
}

static void test_reading(void)
{
    g_autoptr(WgWorld) world = open_rooms();
    g_assert_cmpstr(spell_world(world), ==,
                    "Abbey Bridge Crypt | 1:Abbey@3,0>Bridge 2:Abbey@3,3>Bridge 3:Bridge@0,0>Abbey "
                    "4:Bridge@0,3>Abbey 5:Abbey@0,0>Bridge 6:Abbey@1,3>Bridge 7:Abbey@1,3>Crypt "
                    "8:Bridge@2,1>Abbey");
    assert_contains(spell_record(wg_world_portal(world, 5)), "'land': [2, 1]");
    assert_contains(spell_record(wg_world_portal(world, 5)), "'extra': {'key': 'gold'}");
    assert_contains(spell_game_warnings(), "unresolved transfer in Crypt, Door.to (2, 2)");
    assert_contains(spell_game_doubts(), "taken as walkable: 2 water");
    assert_contains(spell_record(wg_world_map(world, "Bridge")), "'origin': [4, 0]");
    g_assert_cmpint(wg_world_map(world, "Crypt")->origin.x, >, 8);
    g_assert_cmpint(world->model, ==, WG_MODEL_WALK);
}

static void test_choices(void)
{
    g_autoptr(WgWorld) usual = open_rooms();
    g_autoptr(WgGrid) dry = load_map_grid(usual, "Abbey");
    g_autoptr(WgWorld) flooded = choose("walls=1,water");
    g_autoptr(WgGrid) wet = load_map_grid(flooded, "Abbey");
    g_assert_true(wg_grid_is_walkable(dry, 3, 3));
    g_assert_false(wg_grid_is_walkable(wet, 3, 3));

    g_autoptr(WgWorld) open = choose("collision=");
    g_assert_null(wg_world_map(open, "Abbey")->grid);
    g_assert_cmpint(wg_world_map(open, "Abbey")->size.x, ==, 8);
    g_autoptr(WgWorld) doors = choose("doors=Door");
    g_autoptr(WgWorld) levers = choose("doors=Lever.opens");
    g_assert_null(strstr(spell_world(doors), ">Crypt"));
    assert_contains(spell_world(levers), "5:Abbey@1,3>Bridge 6:Abbey@1,3>Crypt");
    assert_contains(spell_doubts(ROOMS, &(WgReadOptions){.columns = (char *[]){"doors=Dor", NULL}}),
                    "“Dor” is chosen for doors, but the project has only: Door.to");
    g_assert_null(choose("from=A"));
}

static void test_retargeting(void)
{
    g_autoptr(WgWorld) world = open_rooms();
    g_autoptr(GString) right = g_string_new(scratch_text(ROOMS));
    const char *old = "{\"entityIid\":\"b1\",\"layerIid\":\"e-b\",\"levelIid\":\"l-b\"";
    const char *crypt = "{\"entityIid\":\"c1\",\"layerIid\":\"e-c\",\"levelIid\":\"l-c\"";
    g_string_replace(right, old, crypt, 2);
    g_string_replace(right, "[\"b1\"]", "[\"c1\"]", 1);
    set_portal(world, 5, "to", "Crypt");
    assert_contains(write_game(&world), "it lands on its entity, at 2, 2.");
    g_assert_cmpstr(scratch_text(ROOMS), ==, right->str);

    set_portal(world, 6, "land", "3, 3");
    g_assert_cmpstr(write_game(&world), ==, "");
    assert_contains(scratch_text(ROOMS), "[\"a1\"]},{\"params\":[\"b2\"]},{\"params\":[\"c1\"]}");
}

static void test_moving(void)
{
    g_autoptr(WgWorld) world = open_rooms();
    const char *right = replaced(scratch_text(ROOMS), "'px':[0,16]", "'px':[16,48]");
    right = replaced(right, "'__grid':[0,0]", "'__grid':[1,2]");
    right = replaced(right, "'worldX':0,'worldY':16", "'worldX':16,'worldY':48");
    set_portal(world, 5, "at", "1, 2");
    write_game(&world);
    g_assert_cmpstr(scratch_text(ROOMS), ==, right);
    g_assert_true(wg_point_equal(wg_world_portal(world, 8)->land, WG_POINT(1, 2)));

    set_portal(world, 6, "at", "2, 3");
    assert_contains(write_game(&world), "it moves too");
    g_assert_cmpint(wg_world_portal(world, 7)->at.x, ==, 2);
}

static void test_refusals(void)
{
    static const struct {
        gint64 id;
        const char *field;
        const char *text;
        const char *reason;
    } cases[] = {{1, "to", "Crypt", "an edge comes from where its levels lie"},
                 {5, "to", "Abbey", "within one level"},
                 {5, "area", "0, 0, 2, 1", "resized only in LDtk"},
                 {5, "from", "Crypt", "added to a level only in LDtk"},
                 {5, "enabled", "no", "cleared only in LDtk"}};
    g_autoptr(WgWorld) world = open_rooms();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        set_portal(draft, cases[i].id, cases[i].field, cases[i].text);
        assert_refused(world, draft, cases[i].reason);
    }
    g_autoptr(GError) error = NULL;
    set_portal(world, 5, "land", "0, 3");
    g_assert_null(plan_update(world, scratch_path(ROOMS), &error));
    assert_failed(error, "it must land on one entity that it may refer to: (2, 1), (3, 3)");
}

static void test_levels_in_their_own_files(void)
{
    wg_record_unref(open_rooms());
    const char *text = scratch_text(ROOMS);
    const char *crypt = strstr(text, "{\"identifier\":\"Crypt\"");
    g_autofree char *level = g_strndup(crypt, strlen(crypt) - strlen("]}\n"));
    scratch_write(GAME "/rooms/Crypt.ldtkl",
                  replaced(level, "'entityIid':'gone'", "'entityIid':'a1'"));
    scratch_write(
        ROOMS, replaced(text, "'iid':'l-c'", "'iid':'l-c','externalRelPath':'rooms/Crypt.ldtkl'"));
    text = scratch_text(ROOMS);
    g_autoptr(WgWorld) world = load_world(scratch_path(GAME "/rooms/Crypt.ldtkl"));
    g_autoptr(WgGrid) grid = load_map_grid(world, "Crypt");
    g_assert_cmpint(wg_grid_size(grid).x, ==, 4);
    set_portal(world, 9, "at", "1, 2");
    write_game(&world);
    g_assert_cmpstr(scratch_text(ROOMS), ==, text);
    assert_contains(game_text("rooms/Crypt.ldtkl"), "\"px\":[16,48]");

    scratch_write(GAME "/rooms/Crypt.ldtkl", "{");
    assert_contains(spell_game_warnings(), "Crypt.ldtkl:1: ");
    change_game_file("rooms.ldtk", "rooms/Crypt", "../Crypt");
    assert_contains(spell_game_warnings(), "outside the project's folder");
}

static void test_a_folder_of_several_projects(void)
{
    wg_record_unref(open_rooms());
    g_autofree char *root = wg_format_find_root(scratch_path(GAME));
    g_assert_true(g_str_has_suffix(root, "rooms.ldtk"));
    scratch_write(GAME "/caves.ldtk", scratch_text(ROOMS));
    g_autofree char *folder = wg_format_find_root(scratch_path(GAME));
    g_assert_cmpstr(folder, ==, scratch_path(GAME));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/ldtk/reading", test_reading);
    add_test("/ldtk/choices", test_choices);
    add_test("/ldtk/retargeting", test_retargeting);
    add_test("/ldtk/moving", test_moving);
    add_test("/ldtk/refusals", test_refusals);
    add_test("/ldtk/levels-in-their-own-files", test_levels_in_their_own_files);
    add_test("/ldtk/a-folder-of-several-projects", test_a_folder_of_several_projects);
    return g_test_run();
}
