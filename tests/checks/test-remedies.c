/* The two ways to be rid of a finding: waivers and repairs. */
#include "base/limits.h"
#include "checks/repair.h"
#include "sketch.h"
#include "support/random-world.h"

static const WgCheckOptions LEGACY = {.legacy = TRUE};
static const WgDoorMaker OPEN_GROUND = {.style = WG_DOORS_AS_AREAS};

static void waive_first(WgWorld *draft, WgCode code)
{
    g_autoptr(GPtrArray) findings = check_world(draft, NULL, LEGACY);
    wg_list_append(&draft->waivers, wg_waiver_new(first_finding(findings, code), "Meant"));
}

static void test_a_waiver_silences_one_finding(void)
{
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(WgWorld) world = random_world(seed);
        world->model = seed % 4;
        g_autoptr(GPtrArray) findings = check_world(world, NULL, LEGACY);
        for (guint i = 0; i < findings->len; i++) {
            g_autoptr(WgWorld) draft = wg_record_copy(world);
            wg_list_append(&draft->waivers, wg_waiver_new(findings->pdata[i], "Meant"));
            g_autoptr(GPtrArray) later = check_world(draft, NULL, LEGACY);
            for (guint j = 0; j < later->len; j++)
                g_assert_cmpint(((const WgFinding *)later->pdata[j])->waiver != NULL, ==, i == j);
        }
    }
}

static void test_a_waiver_survives_unrelated_edits(void)
{
    g_autoptr(WgWorld) world = sketch("A>B; C; {'to': {'map': 'B'}}");
    waive_first(world, WG_CODE_TRAP);
    waive_first(world, WG_CODE_RULE);
    set_field(world, wg_world_map(world, "B"), "name", "Pit");
    set_field(world, world, "model", "walk");
    wg_edit_add_portal(world, wg_portal_new("A", "B"), NULL);
    g_assert_cmpstr(spell_check(world, WG_CODE_RULE), ==, "");
    set_field(world, wg_world_map(world, "B"), "id", "pit");
    g_assert_cmpstr(spell_check(world, WG_CODE_TRAP), ==, "");

    wg_edit_add_portal(world, wg_portal_new("pit", "C"), NULL);
    g_assert_cmpstr(spell_check(world, WG_CODE_TRAP), ==, "pit C: 1 2");
}

static void test_waiving_one_of_two_rooms(void)
{
    g_autoptr(WgWorld) world = sketch("* model=walk; A; B painted=.#.; A>B land=0,0; A>B land=2,0");
    waive_first(world, WG_CODE_TRAP);
    g_assert_cmpstr(spell_check(world, WG_CODE_TRAP), ==, "B: 2");
    set_field(world, world, "model", "hops");
    g_assert_cmpstr(spell_check(world, WG_CODE_TRAP), ==, "");
}

static void test_a_waived_hop_limit_outlasts_its_example(void)
{
    g_autoptr(GString) text = g_string_new("end");
    for (int i = 0; i < 99; i++)
        g_string_append_printf(text, "; %d>%d", i, i + 1);
    g_autoptr(WgWorld) world = sketch(text->str);
    waive_first(world, WG_CODE_LEGACY_HOP_LIMIT);
    wg_edit_add_portal(world, wg_portal_new("99", "end"), NULL);
    g_assert_cmpstr(spell_check(world, WG_CODE_LEGACY_HOP_LIMIT), ==, "");
}

static void test_repairs(void)
{
    static const struct {
        const char *world;
        WgCode code;
        WgRepair repair;
        const char *label;
        const char *result;
    } cases[] = {
        {"A>B at=1,2 land=3,4; A>B", WG_CODE_TRAP, WG_REPAIR_ADD_RETURN, "Add Return Portals",
         "A B | 1:A@1,2>B 2:A>B 3:B@3,3>A 4:B>A"},
        {"A>B at=1,2 land=3,4; A>B at=1,3 land=3,4", WG_CODE_TRAP, WG_REPAIR_ADD_RETURN,
         "Add Return Portal", "A B | 1:A@1,2>B 2:A@1,3>B 3:B@2,3>A 4:B@2,4>A"},
        {"A>B", WG_CODE_ONE_WAY, WG_REPAIR_ADD_RETURN, "Add Return Portal", "A B | 1:A>B 2:B>A"},
        {"A; cave; A>? to=cvae", WG_CODE_DANGLING, WG_REPAIR_RETARGET, "Retarget to cave",
         "A cave | 1:A>cave"},
        {"A>?; A>B id=1", WG_CODE_DANGLING, WG_REPAIR_DELETE, "Delete", "A B | 1:A>B"},
        {"7; 7; 7; 7>7", WG_CODE_DUPLICATE_ID, WG_REPAIR_RENUMBER, "Renumber", "7 8 9 | 1:7>7"},
        {"A>B; B>A id=1", WG_CODE_DUPLICATE_ID, WG_REPAIR_RENUMBER, "Renumber",
         "A B | 1:A>B 3:B>A"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) world = sketch(cases[i].world);
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        g_autoptr(WgSelection) changed = wg_selection_new();
        g_autoptr(GPtrArray) findings = check_world(world, NULL, LEGACY);
        const WgFinding *finding = first_finding(findings, cases[i].code);
        const char *before = spell_world(world);
        g_autofree char *label = wg_repair_dup_label(cases[i].repair, finding, world);
        g_assert_cmpstr(label, ==, cases[i].label);
        g_assert_true(wg_repair_apply(cases[i].repair, finding, OPEN_GROUND, draft, changed, NULL));
        g_assert_cmpstr(spell_world(draft), ==, cases[i].result);
        g_assert_cmpstr(spell_world(world), ==, before);
        g_assert_cmpstr(spell_check(draft, cases[i].code), ==, "");
        g_assert_cmpint(wg_selection_n_maps(changed) + wg_selection_n_portals(changed) == 0, ==,
                        cases[i].repair == WG_REPAIR_DELETE);
    }
}

static void test_a_return_is_beside_the_door(void)
{
    g_autoptr(WgWorld) world = sketch("A painted=.....; B painted=..#..; A>B at=4,0 land=1,0");
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    g_autoptr(WgGrid) grid = wg_walker_dup_grid(walker, world, wg_world_map(world, "B"), NULL);
    g_assert_nonnull(grid);
    g_autoptr(WgWorld) draft = wg_record_copy(world);
    g_autoptr(WgSelection) changed = wg_selection_new();
    g_autoptr(GPtrArray) findings = check_world(world, NULL, LEGACY);
    g_assert_true(wg_repair_apply(WG_REPAIR_ADD_RETURN, first_finding(findings, WG_CODE_TRAP),
                                  (WgDoorMaker){.walker = walker}, draft, changed, NULL));
    g_assert_true(wg_point_equal(wg_world_portal(draft, 2)->at, WG_POINT(0, 0)));
    g_assert_true(wg_point_equal(wg_world_portal(draft, 2)->land, WG_POINT(3, 0)));
}

static void test_moving_landings(void)
{
    g_autoptr(WgWorld) world =
        sketch("A painted=.##.; B painted=.######; B>A land=1,0; B>A land=2,0; A>B land=6,0");
    g_autoptr(WgWorld) draft = wg_record_copy(world);
    g_autoptr(WgSelection) changed = wg_selection_new();
    g_autoptr(GPtrArray) findings = check_world(world, NULL, LEGACY);
    g_assert_true(wg_repair_apply(WG_REPAIR_MOVE_LANDING,
                                  first_finding(findings, WG_CODE_LANDS_IN_WALL), OPEN_GROUND,
                                  draft, changed, NULL));
    g_assert_true(wg_point_equal(wg_world_portal(draft, 1)->land, WG_POINT(0, 0)));
    g_assert_true(wg_point_equal(wg_world_portal(draft, 2)->land, WG_POINT(3, 0)));

    g_autoptr(GPtrArray) later = check_world(draft, NULL, LEGACY);
    g_assert_cmpstr(spell_findings(later, WG_CODE_LANDS_IN_WALL), ==, "B: 3");
    g_assert_null(wg_repair_dup_label(WG_REPAIR_MOVE_LANDING,
                                      first_finding(later, WG_CODE_LANDS_IN_WALL), draft));
}

static void test_repairs_that_are_refused(void)
{
    g_autoptr(WgWorld) world = sketch("A>?; A>A id=1");
    g_autoptr(WgSelection) changed = wg_selection_new();
    g_autoptr(GPtrArray) findings = check_world(world, NULL, LEGACY);
    g_autoptr(GError) error = NULL;
    const WgFinding *dangling = first_finding(findings, WG_CODE_DANGLING);
    g_assert_null(wg_repair_dup_label(WG_REPAIR_RETARGET, dangling, world));
    g_assert_false(
        wg_repair_apply(WG_REPAIR_RETARGET, dangling, OPEN_GROUND, world, changed, &error));
    assert_failed(error, "does not suit");

    world->next_portal_id = WG_MAX_NUMERIC_ID + 1;
    g_assert_false(wg_repair_apply(WG_REPAIR_RENUMBER,
                                   first_finding(findings, WG_CODE_DUPLICATE_ID), OPEN_GROUND,
                                   world, changed, &error));
    assert_failed(error, "15 digits");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/waivers/silence-one-finding", test_a_waiver_silences_one_finding);
    add_test("/waivers/survive-unrelated-edits", test_a_waiver_survives_unrelated_edits);
    add_test("/waivers/one-of-two-rooms", test_waiving_one_of_two_rooms);
    add_test("/waivers/hop-limit", test_a_waived_hop_limit_outlasts_its_example);
    add_test("/repairs/each", test_repairs);
    add_test("/repairs/a-return-is-beside-the-door", test_a_return_is_beside_the_door);
    add_test("/repairs/moving-landings", test_moving_landings);
    add_test("/repairs/refused", test_repairs_that_are_refused);
    return g_test_run();
}
