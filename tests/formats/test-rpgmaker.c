#include "engine-samples.h"

#include "support/cli-runner.h"
#include "support/editing.h"
#include "support/scratch.h"

#define TOWN "data/Map001.json"

static void test_reading(void)
{
    g_autoptr(WgWorld) world = open_game("game.rpgmaker");
    g_assert_cmpstr(spell_game_portals(world), ==,
                    "1 4,1 > 2 1,1 @ data/Map001.json:6 ID:001 Inn door\n"
                    "1 2,3 > 3 2,0 @ data/Map001.json:7 ID:002\n"
                    "1 0,0 > 3 4,3 teleport <Bridge, mended> <switch 2> <Lantern> @ "
                    "data/Map001.json:8 ID:003 [2]\n"
                    "1 0,0 > 2 0,0 teleport <Bridge, mended> <switch 2> <Lantern> @ "
                    "data/Map001.json:8 ID:003 [2]\n"
                    "2 1,2 > 1 3,1 teleport scripted @ data/Map002.json:7 ID:002\n"
                    "2 4,0 > 4 teleport @ data/Map002.json:9 ID:004\n"
                    "3 2,0 > 1 2,2 @ data/Map003.json:1 ID:001\n"
                    "3 3,0 > 9 0,0 @ data/Map003.json:1 ID:002\n");
    g_assert_cmpstr(spell_game_warnings(), ==,
                    "data/Map002.json:8: unresolved transfer in ID:003: its map is in a variable "
                    "that this page does not set to a number\n"
                    "data/Map002.json:8: unresolved transfer in ID:003: a script makes it\n"
                    "data/CommonEvents.json:4: unresolved transfer in ID:002 Escape: no event on a "
                    "map calls this common event\n");
    g_assert_cmpstr(spell_record(wg_world_map(world, "1")), ==,
                    "{'id': 1, 'name': 'Town', 'region': 'Town', 'start': [0, 1], 'size': [5, 4], "
                    "'grid': 'game/data/Map001.json#rpgmaker:'}");
    g_assert_cmpstr(wg_world_map(world, "4")->region, ==, "客栈");
    g_assert_null(wg_world_map(world, "3")->region);
    g_assert_cmpstr(world->home, ==, "1");
    g_assert_cmpstr(world->name, ==, "Quest");
}

static void test_any_main_file_opens_the_game(void)
{
    g_autoptr(WgWorld) world = open_game("game.rpgmaker");
    scratch_write(GAME "/Game.rpgproject", "RPGMV 1.6.2");
    run_cli(0, "convert " GAME " kept.waygate");
    const char *const names[] = {"Game.rpgproject", "data", "data/MapInfos.json", TOWN};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(scratch_path(GAME), names[i], NULL);
        g_autoptr(WgWorld) again = load_world(path);
        g_autofree char *project = wg_source_find_project(path);
        g_assert_true(wg_record_equal(world, again));
        g_assert_cmpstr(project, ==, scratch_path("kept.waygate"));
    }
    scratch_write(GAME "/maps/a.tmx", "<map/>");
    g_autoptr(WgWorld) tiled = load_world(scratch_path(GAME "/maps"));
    g_assert_cmpstr(tiled->source->format, ==, "tiled");
    assert_contains(run_cli(2, "info " GAME "/maps --from rpgmaker").err, "data/MapInfos.json");
}

static void test_an_event_with_anothers_id(void)
{
    wg_record_unref(open_game("game.rpgmaker"));
    g_assert_cmpstr(spell_game_doubts(), ==, "");
    change_game_file(TOWN, "{\"id\":2,", "{\"id\":1,");
    assert_contains(spell_game_doubts(), "Map001.json:7: event 2 in the list has the id 1");
}

static void test_a_project_inside_the_game(void)
{
    g_autoptr(WgWorld) world = open_game("game.rpgmaker");
    g_autofree char *folder = wg_source_dup_project_folder(world);
    g_assert_cmpstr(folder, ==, scratch_path(GAME));
    run_cli(0, "convert " GAME " " GAME "/kept.waygate");
    g_autofree char *project = wg_source_find_project(scratch_path(GAME "/" TOWN));
    g_assert_cmpstr(project, ==, scratch_path(GAME "/kept.waygate"));

    change_game_file("kept.waygate", "\"at\": [4, 1]", "\"at\": [4, 2]");
    run_cli(0, "convert " GAME "/kept.waygate " GAME " --update");
    g_autoptr(WgWorld) written = load_world(scratch_path(GAME));
    assert_contains(spell_game_portals(written), "1 4,2 > 2 1,1");
}

/* A fence runs down the right of column 1 to row 2, so the four steps to the inn become eight. */
static void test_a_saved_project_walks_round_closed_sides(void)
{
    wg_record_unref(open_game("game.rpgmaker"));
    scratch_write("far/away/note", "");
    run_cli(0, "convert " GAME " far/away/w.waygate");
    assert_contains(run_cli(0, "route far/away/w.waygate 1 2 --without-portal 4 --json").out,
                    "\"walk\": 8, \"source\": \"data/Map001.json:6 ID:001 Inn door\"");
    change_game_file("data/Tilesets.json", "15,4", "15,0");
    assert_contains(run_cli(0, "route far/away/w.waygate 1 2 --without-portal 4 --json").out,
                    "\"walk\": 4,");
    assert_contains(run_cli(1, "route far/away/w.waygate 4 1").out, "plugins");
}

static void test_a_damaged_map_is_named(void)
{
    wg_record_unref(open_game("game.rpgmaker"));
    g_autoptr(GError) error = NULL;
    change_game_file(TOWN, "'events':[", "'events':");
    assert_contains(spell_game_warnings(), TOWN ":6: expected");
    g_autoptr(WgWorld) world = load_world(scratch_path(GAME));
    g_assert_cmpuint(world->maps->length, ==, 4);
    g_assert_cmpuint(world->portals->length, ==, 4);
    add_portal(world, "1", WG_POINT(1, 1), "2", WG_POINT(1, 1));
    g_assert_null(plan_update(world, scratch_path(GAME), &error));
    assert_failed(error, "portal 5 (1 → 2): its map's file is missing or damaged");
}

static void test_only_the_numbers_change(void)
{
    g_autoptr(WgWorld) world = open_game("game.rpgmaker");
    const char *text = game_text(TOWN);
    set_portal(world, 1, "to", "4");
    set_portal(world, 1, "at", "3, 0");
    set_portal(world, 2, "to", "4");
    set_portal(world, 2, "land", "2, 3");
    set_portal(world, 3, "at", "1, 0");
    assert_contains(write_game(&world), "Portal 4 in Town: it moves too");
    text = replaced(replaced(text, "[0,2,1,1,", "[0,4,1,1,"), "'x':4,'y':1", "'x':3,'y':0");
    text = replaced(replaced(text, "[1,1,0,0,3]", "[1,1,0,0,4]"), "[3,3,0,0,0]", "[3,3,0,0,3]");
    text = replaced(text, "'x':0,'y':0", "'x':1,'y':0");
    g_assert_cmpstr(game_text(TOWN), ==, text);
    g_assert_cmpint(wg_world_portal(world, 4)->at.x, ==, 1);

    set_portal(world, 2, "land", "1, 3");
    assert_contains(write_game(&world), "in place of variables");
    g_assert_cmpstr(game_text(TOWN), ==, replaced(text, "[1,1,2,3,0,0]", "[0,4,1,3,0,0]"));
}

static void test_adding_and_deleting(void)
{
    g_autoptr(WgWorld) world = open_game("game.rpgmaker");
    const char *text = game_text(TOWN);
    delete_portal(world, 2);
    delete_portal(world, 3);
    gint64 id = add_portal(world, "4", WG_POINT(1, 2), "1", WG_POINT(3, 0));
    write_game(&world);
    const char *start = strstr(text, "{\"id\":2,");
    g_autofree char *event = g_strndup(start, strcspn(start, "\n") - 1);
    text = replaced(text, "{'code':201,'indent':0,'parameters':[0,3,4,3,0,0]},", "");
    g_assert_cmpstr(game_text(TOWN), ==, replaced(text, event, "null"));
    assert_contains(game_text("data/Map004.json"), "\"events\":[\nnull,\n{\"id\":1,\"name\":");
    assert_contains(game_text("data/Map004.json"), "}],\"x\":1,\"y\":2}\n]\n}");
    g_assert_cmpstr(wg_world_find_portal_place(world, id), ==, "data/Map004.json:6 ID:001");
}

static void test_refusals(void)
{
    g_autoptr(WgWorld) world = open_game("game.rpgmaker");
    const struct {
        gint64 id;
        const char *field;
        const char *text;
        const char *reason;
    } edits[] = {
        {5, "to", "3", "portal 5 (2 → 3): its transfer is in a common event"},
        {1, "at", "5, 0", "outside its map"},
        {1, "land", "", "no cell to land on"},
        {3, "from", "4", "its page has conditions"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        set_portal(draft, edits[i].id, edits[i].field, edits[i].text);
        assert_refused(world, draft, edits[i].reason);
    }
    g_autoptr(WgWorld) more = wg_record_copy(world);
    g_autoptr(WgWorld) fewer = wg_record_copy(world);
    wg_edit_add_map(more, wg_map_new("5", NULL), NULL);
    assert_refused(world, more, "map 5: maps are added");
    delete_map(fewer, "4");
    assert_refused(world, fewer, "maps are deleted");

    const char *text = game_text("data/Map002.json");
    set_portal(world, 5, "enabled", "no");
    set_portal(world, 6, "needs", "rope");
    assert_contains(write_game(&world), "“enabled” of portals, “needs” of portals");
    g_assert_cmpstr(game_text("data/Map002.json"), ==, text);
    g_assert_false(wg_world_portal(world, 5)->enabled);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/rpgmaker/reading", test_reading);
    add_test("/rpgmaker/an-event-with-anothers-id", test_an_event_with_anothers_id);
    add_test("/rpgmaker/a-project-inside-the-game", test_a_project_inside_the_game);
    add_test("/rpgmaker/any-main-file-opens-the-game", test_any_main_file_opens_the_game);
    add_test("/rpgmaker/closed-sides", test_a_saved_project_walks_round_closed_sides);
    add_test("/rpgmaker/a-damaged-map-is-named", test_a_damaged_map_is_named);
    add_test("/rpgmaker/only-the-numbers-change", test_only_the_numbers_change);
    add_test("/rpgmaker/adding-and-deleting", test_adding_and_deleting);
    add_test("/rpgmaker/refusals", test_refusals);
    return g_test_run();
}
