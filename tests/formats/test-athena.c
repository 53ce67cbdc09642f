#include "engine-samples.h"

#include "support/editing.h"
#include "support/scratch.h"

#define WARPS "npc/warps.txt"

static void test_reading(void)
{
    g_autoptr(WgWorld) world = open_game("game.athena");
    g_assert_cmpstr(spell_game_portals(world), ==,
                    "town 4,4+3x5 > field 7,8 @ npc/warps.txt:2 gate::Gate\n"
                    "field 3,3 > cave @ npc/warps.txt:3 secret\n"
                    "town 8,8+3x3 > field 7,8 @ npc/warps.txt:4 side\n"
                    "cave 2,2 > field 7,8 @ npc/warps.txt:5 back\n"
                    "town 1,8+3x1 > cave 3,4 teleport scripted @ npc/people.txt:8 Ferryman#1\n"
                    "town 1,8+3x1 > field teleport scripted @ npc/people.txt:8 Ferryman#1\n");
    g_assert_cmpstr(spell_game_warnings(), ==,
                    "npc/warps.txt:9: unresolved transfer in broken: it needs the five values of "
                    "“spanx,spany,map,x,y”\n"
                    "npc/people.txt:9: unresolved transfer in Kafra: its script chooses the target "
                    "while the game is played\n");
    assert_contains(spell_game_doubts(), "the list of maps lacks them: old");
    g_assert_cmpuint(world->maps->length, ==, 3);
    g_assert_cmpstr(wg_world_portal(world, 5)->name, ==, "Ferryman");
    g_assert_cmpint(world->model, ==, WG_MODEL_COST);
    g_autoptr(WgWorld) again = load_world(scratch_path(GAME "/" WARPS));
    g_assert_true(wg_record_equal(world, again));
}

static void test_pre_renewal_is_remembered(void)
{
    wg_record_unref(open_game("game.athena"));
    g_autoptr(WgWorld) world = load_world(scratch_path(GAME "/npc/pre-re/scripts_main.conf"));
    set_portal(world, 1, "land", "5, 5");
    write_game(&world);
    g_assert_cmpstr(spell_game_portals(world), ==, "cave 1,1 > town 5,5 @ npc/off.txt:1 ancient\n");
}

static void test_hercules_and_the_caches(void)
{
    g_autoptr(WgWorld) world = open_game("hercules.athena");
    g_autoptr(WgGrid) town = load_map_grid(world, "town");
    g_autoptr(WgGrid) cave = load_map_grid(world, "cave");
    g_assert_cmpstr(spell_game_portals(world), ==, "town 1,1 > cave 1,1 @ npc/a.txt:1 a\n");
    g_assert_cmpuint(world->maps->length, ==, 2);
    g_assert_cmpstr(spell_grid(town), ==, ".##/...");
    g_assert_cmpstr(spell_grid(cave), ==, "#./..");
    g_assert_cmpint(world->model, ==, WG_MODEL_WALK);
    scratch_write(GAME "/db/map_cache.dat", "a cache that was cut");
    g_assert_cmpstr(spell_game_warnings(), ==,
                    "db/map_cache.dat:1: the cache is damaged or cut short\n");
}

/* In GBK, the second byte of the character before the quote is a backslash. */
static void test_scripts_as_people_save_them(void)
{
    wg_record_unref(open_game("game.athena"));
    scratch_write(GAME "/npc/people.txt", "\xEF\xBB\xBF"
                                          "cave,1,1,0\tscript\t\xB4\xAC\t1,{ mes \"\xD5\\\"; }\r\n"
                                          "cave,7,7,0\twarp\t\xC3\xC5\t0,0,town,1,1\r\n"
                                          "cave,8,8,0 warp typed 1,1,town,1,1\r\n"
                                          "cave,9,9,0\tscript\topen\t1,{ warp \"town\",1,1;\r\n");
    scratch_write("secret.txt", "cave,5,5,0\twarp\tsecret\t0,0,town,1,1\n");
    scratch_write(GAME "/npc/scripts_warps.conf",
                  "npc: ../secret.txt\r\nimport: /etc/waygate.conf\r\nnpc: npc\\gone.txt\r\n");
    const char *warnings = spell_game_warnings();
    assert_contains(warnings, "scripts_warps.conf:1: only files inside");
    assert_contains(warnings, "scripts_warps.conf:2: only files inside");
    assert_contains(warnings, "people.txt:3: this line is skipped: a statement has tabs");
    assert_contains(warnings, "people.txt:4: this script is never closed");
    assert_contains(spell_game_doubts(), "byte order mark");
    assert_contains(spell_game_doubts(), "are not there: npc\\gone.txt");

    g_autoptr(WgWorld) world = load_world(scratch_path(GAME));
    const char *text = game_text("npc/people.txt");
    g_assert_cmpuint(world->portals->length, ==, 1);
    add_portal(world, "cave", WG_POINT(2, 3), "town", WG_POINT(4, 5));
    write_game(&world);
    g_assert_cmpstr(
        game_text("npc/people.txt"), ==,
        replaced(text, "town,1,1\r\n", "town,1,1\r\ncave,2,3,0\twarp\tcave_wg1\t0,0,town,4,5\r\n"));
}

static void test_duplicates_follow_or_leave(void)
{
    g_autoptr(WgWorld) world = open_game("game.athena");
    const char *text = game_text(WARPS);
    set_portal(world, 1, "to", "cave");
    set_portal(world, 1, "area", "10, 4, 7, 5");
    set_portal(world, 4, "land", "1, 2");
    assert_contains(write_game(&world), "Portal 3 in town: it is retargeted too");
    text = replaced(replaced(text, "town,5,6", "town,13,6"), "1,2,field.gat", "3,2,cave.gat");
    text = replaced(text, "duplicate(side)\tback\t0,0", "warp\tback\t0,0,field,1,2");
    g_assert_cmpstr(game_text(WARPS), ==, text);

    delete_portal(world, 1);
    write_game(&world);
    text = replaced(text, "duplicate(Gate)\tside\t1,1", "warp\tside\t1,1,cave,7,8");
    g_assert_cmpstr(game_text(WARPS), ==, replaced(text, "town,13", "//town,13"));
}

static void test_disabling_and_enabling(void)
{
    g_autoptr(WgWorld) world = open_game("game.athena");
    const char *text = game_text(WARPS);
    set_portal(world, 2, "enabled", "no");
    assert_contains(write_game(&world), "still names it in enablenpc");
    g_assert_cmpstr(game_text(WARPS), ==, replaced(text, "field,3,3", "//field,3,3"));
    set_portal(world, 2, "enabled", "yes");
    write_game(&world);
    g_assert_cmpstr(game_text(WARPS), ==, text);
}

static void test_a_new_warp_joins_its_kind(void)
{
    wg_record_unref(open_game("game.athena"));
    const char *people = "town,7,7,0\twarp\tshop\t0,0,cave,1,1\n";
    scratch_write(GAME "/npc/people.txt", people);
    change_game_file("conf/maps_athena.conf", "map: cave", "map: cave\nmap: isle");
    g_autoptr(WgWorld) world = load_world(scratch_path(GAME));
    const char *text = game_text(WARPS);
    add_portal(world, "town", WG_POINT(2, 3), "isle", WG_POINT(4, 5));
    add_portal(world, "isle", WG_POINT(4, 6), "town", WG_POINT(2, 4));
    write_game(&world);
    g_assert_cmpstr(game_text("npc/people.txt"), ==, people);
    g_assert_cmpstr(game_text(WARPS), ==,
                    replaced(text, "side\t1,1\n",
                             "side\t1,1\ntown,2,3,0\twarp\ttown_wg1\t0,0,isle,4,5\n"
                             "isle,4,6,0\twarp\tisle_wg1\t0,0,town,2,4\n"));
}

static void test_refusals(void)
{
    g_autoptr(WgWorld) world = open_game("game.athena");
    const char *const edits[][3] = {{"area", "4, 4, 2, 3", "must be odd"},
                                    {"land", "0, 0", "a random cell"}};
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        set_portal(draft, 1, edits[i][0], edits[i][1]);
        assert_refused(world, draft, edits[i][2]);
    }
    g_autoptr(WgWorld) draft = wg_record_copy(world);
    delete_portal(draft, 5);
    assert_refused(world, draft, "portal 5 (town → cave): an NPC's script makes it");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/athena/reading", test_reading);
    add_test("/athena/pre-renewal-is-remembered", test_pre_renewal_is_remembered);
    add_test("/athena/hercules-and-the-caches", test_hercules_and_the_caches);
    add_test("/athena/scripts-as-people-save-them", test_scripts_as_people_save_them);
    add_test("/athena/duplicates-follow-or-leave", test_duplicates_follow_or_leave);
    add_test("/athena/disabling-and-enabling", test_disabling_and_enabling);
    add_test("/athena/a-new-warp-joins-its-kind", test_a_new_warp_joins_its_kind);
    add_test("/athena/refusals", test_refusals);
    return g_test_run();
}
