/* Each code on a world that has the fault, and on one that only just lacks it. */
#include "sketch.h"

typedef struct {
    WgCode code;
    const char *world;
    const char *found;
    const char *near_miss;
} Case;

#define TRIGGERS "* arrival_triggers=true;"
#define WALK "* model=walk;"
#define ROOMS "painted=..#.."

static const Case CASES[] = {
    {WG_CODE_DANGLING, "A>?; ?>A; ?>?", "A: 1 | A: 2 | : 3", "A; B enabled=false; A>B"},
    {WG_CODE_DUPLICATE_ID, "A; A; A", "A:", "101; 0101"},
    {WG_CODE_DUPLICATE_ID, "A>B; B>A id=1", ": 1", "A>B; A>B"},
    {WG_CODE_BOUNCE, TRIGGERS "A>B at=5,5 land=2,2; B>A at=2,2 land=5,5; C>A at=0,0 land=5,5",
     "A B: 1 2", "A>B at=5,5 land=2,2; B>A at=2,2 land=5,5"},
    {WG_CODE_BOUNCE, TRIGGERS "A>A at=1,1 land=1,1", "A: 1",
     TRIGGERS "A>A at=1,1 land=1,1 kind=teleport"},
    {WG_CODE_BOUNCE, TRIGGERS "A start=1,1; A>B at=1,1 land=2,2; B>A at=2,2", "A B: 1 2",
     TRIGGERS "A start=1,2; A>B at=1,1 land=2,2; B>A at=2,2"},
    {WG_CODE_RULE, "A>B cost=2.001; {'to': {'map': 'B'}, 'max': 2}", "A: 1",
     "A>B cost=2; {'to': {'map': 'B'}, 'max': 2}"},
    {WG_CODE_TRAP, "A>B; B>C; A>C; A>D", "B C: 1 3 | D: 4", "A>B; B>C; C>A"},
    {WG_CODE_TRAP, WALK "A; B " ROOMS "; A>B land=0,0; A>B land=1,0; B>A at=4,0", "B: 1 2",
     "A; B " ROOMS "; A>B land=0,0; B>A at=4,0"},
    {WG_CODE_TRAP, WALK "A; B " ROOMS "; A>B land=0,0; A>B land=4,0", "B: 1 | B: 2",
     WALK "A; B " ROOMS "; A>B land=3,0; B>A at=4,0"},
    {WG_CODE_TRAP, WALK "A start=0,0 " ROOMS "; A>A at=1,0 land=4,0", "A: 1",
     WALK "A " ROOMS "; A>A at=1,0 land=4,0"},
    {WG_CODE_UNREACHABLE, "A; B>A; C>D; E>D", "C D E: | B:", "A>B; C enabled=false"},
    {WG_CODE_WALLED_IN, WALK "A painted=.######; A>B at=6,0", "A: 1",
     WALK "A painted=.######; A>B at=5,0"},
    {WG_CODE_WALLED_IN, WALK "A painted=.######; B>A land=6,0", "A: 1",
     WALK "A painted=.######; B>A land=5,0"},
    {WG_CODE_WALLED_IN, WALK "A " ROOMS "; B>A land=0,0; A>B at=4,0", "A: 2",
     WALK "A " ROOMS "; B>A land=0,0; A>B at=4,0; B>A land=3,0"},
    {WG_CODE_OUT_OF_BOUNDS, "A size=4,4; A>B at=5,0; A>B at=0,-2; B>A land=0,5", "A: 1 2 | A: 3",
     "A size=4,4; A>B at=4,0; A>B at=0,-1; B>A land=-1,4"},
    {WG_CODE_OUT_OF_BOUNDS, "A painted=..; A>B at=3,0", "A: 1",
     "A painted=.. size=9,9; A>B at=3,0"},
    {WG_CODE_SAME_CELL, "A>B at=1,1 needs=a,b; A>D at=1,1; A>C at=1,1 needs=b,a", "A: 1 3",
     "A>B at=1,1; A>B at=1,1; A>C at=1,1 level=2; A>D at=1,1 kind=teleport; A>E; A>F"},
    {WG_CODE_LANDS_ON_PORTAL, TRIGGERS "A>B at=5,5 land=1,1; B>A at=2,2 land=5,5", "A: 2 1",
     "A>B at=5,5 land=1,1; B>A at=2,2 land=5,5"},
    {WG_CODE_LANDS_ON_PORTAL,
     TRIGGERS "A>B at=5,5; A>C at=5,5; B>A land=5,5; C>A kind=teleport land=5,5", "A: 3 4 1 2",
     TRIGGERS "A>B at=5,5 kind=teleport; A>C at=5,5 enabled=false; B>A land=5,5"},
    {WG_CODE_LANDS_ON_PORTAL, TRIGGERS "A start=5,5; A>B at=5,5; B>A", "A: 2 1",
     TRIGGERS "A>B at=5,5 land=2,2; B>A at=2,2 land=5,5"},
    {WG_CODE_LANDS_IN_WALL, "A " ROOMS "; B>A land=2,0; C>A land=2,0", "A: 1 2",
     "A " ROOMS "; B>A land=1,0; B>A land=5,0; A>B at=2,0"},
    {WG_CODE_LANDS_IN_WALL, "A painted=.######; B>A land=6,0", "A: 1",
     WALK "A painted=.######; B>A land=6,0"},
    {WG_CODE_UNPLACED, "* model=start; A>B", "A: 1", "A>B"},
    {WG_CODE_UNPLACED, WALK "A start=0,0; A>B at=1,1", "B: 1", WALK "A; B start=0,0; A>B at=1,1"},
    {WG_CODE_MISSING_GRID, "A grid=absent.map", "A:", "A grid=present.map"},
    {WG_CODE_NO_ENTRY, "A>B; A>A", "A:", "A<>B; C>C"},
    {WG_CODE_DEAD_END, "A>B; B>B; B>?", "B:", "A<>B; C>C"},
    {WG_CODE_ONE_WAY, "A>B; A>B; B>A enabled=false", "A B: 1 2", "A<>B; A>A"},
    {WG_CODE_LEGACY_ORDER_ID, "A>B at=2,6; A>C at=3,4", "A: 1 2",
     "A>B at=2,6; A>C at=3,5; B>A at=3,4"},
    {WG_CODE_LEGACY_NO_EXIT, "A>B; B>A scripted=true", "B:", "A<>B"},
    {WG_CODE_LEGACY_CRASH, "A>B; A>A", "A:", "A>B; A<>C"},
    {WG_CODE_LEGACY_SELF_PORTAL, "A>A", "A: 1", "A>A enabled=false"},
    {WG_CODE_LEGACY_PARALLEL, "A>B; A>B", "A B: 1 2", "A<>B; A>C"},
};

static void test_cases(void)
{
    scratch_write("present.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
    for (const Case *item = CASES; item < CASES + G_N_ELEMENTS(CASES); item++) {
        g_test_message("%s", item->world);
        g_autoptr(WgWorld) world = sketch(item->world);
        g_autoptr(WgWorld) near_miss = sketch(item->near_miss);
        g_assert_cmpstr(spell_check(world, item->code), ==, item->found);
        g_assert_cmpstr(spell_check(near_miss, item->code), ==, "");
    }
}

static void test_unreadable_line(void)
{
    g_autoptr(WgWorld) bad = load_world(scratch_write("portals.txt", "a 1 1 b 2 2\nb 1\n"));
    g_autoptr(GPtrArray) findings = check_world(bad, NULL, (WgCheckOptions){0});
    assert_contains(first_finding(findings, WG_CODE_UNREADABLE_LINE)->message, "portals.txt:2:");
    g_autoptr(WgWorld) good = load_world(scratch_write("portals.txt", "a 1 1 b 2 2\n#b 1\n"));
    g_assert_cmpstr(spell_check(good, WG_CODE_UNREADABLE_LINE), ==, "");
}

static void test_cells_that_the_source_needs(void)
{
    g_autoptr(WgWorld) world = sketch("A>B; A>B at=1,1; A>B at=2,2 land=1,1; A>B scripted=true");
    g_autoptr(GPtrArray) findings = check_world(world, NULL, (WgCheckOptions){FALSE, TRUE, TRUE});
    g_assert_cmpstr(spell_findings(findings, WG_CODE_UNPLACED), ==, "A: 1 | B: 2");
}

static void test_hop_limit(void)
{
    g_autoptr(GString) text = g_string_new("lone");
    for (int i = 0; i < 98; i++)
        g_string_append_printf(text, "; %d>%d", i, i + 1);
    g_autoptr(WgWorld) near_miss = sketch(text->str);
    g_assert_cmpstr(spell_check(near_miss, WG_CODE_LEGACY_HOP_LIMIT), ==, "");
    g_autoptr(WgWorld) world = sketch(g_string_append(text, "; 98>99")->str);
    g_assert_cmpstr(spell_check(world, WG_CODE_LEGACY_HOP_LIMIT), ==, "0 99:");
}

static const char *spell_for(const WgWorld *world, WgProfile profile, WgCode code)
{
    g_autoptr(GPtrArray) findings = check_world(world, &profile, (WgCheckOptions){0});
    return spell_findings(findings, code);
}

static void test_rope(void)
{
    g_autoptr(WgWorld) world = sketch("Town<>Hall; Hall>Pit; Pit<>Cave; Cave>Town needs=rope");
    g_assert_cmpstr(spell_for(world, (WgProfile){0}, WG_CODE_TRAP), ==, "Pit Cave: 3");
    g_assert_cmpstr(spell_for(world, (WgProfile){.has = (char *[]){"rope", NULL}}, WG_CODE_TRAP),
                    ==, "");
    g_assert_cmpstr(spell_check(world, WG_CODE_TRAP), ==, "");
}

static void test_level_gate(void)
{
    g_autoptr(WgWorld) world = sketch("Town>Peak level=60; Peak>Town");
    g_assert_cmpstr(spell_for(world, (WgProfile){.level = 59}, WG_CODE_UNREACHABLE), ==, "Peak:");
    g_assert_cmpstr(spell_for(world, (WgProfile){.level = 60}, WG_CODE_UNREACHABLE), ==, "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/codes/cases", test_cases);
    add_test("/codes/unreadable-line", test_unreadable_line);
    add_test("/codes/cells-that-the-source-needs", test_cells_that_the_source_needs);
    add_test("/codes/hop-limit", test_hop_limit);
    add_test("/codes/rope", test_rope);
    add_test("/codes/level-gate", test_level_gate);
    return g_test_run();
}
