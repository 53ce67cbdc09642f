/* Where cards are put. */
#include "base/error.h"
#include "draw/arrange.h"
#include "draw/compass.h"
#include "formats/grids/grid-file.h"
#include "support/editing.h"
#include "support/fake-layout.h"
#include "support/random-world.h"
#include "support/scratch.h"
#include "support/system.h"

static void assert_no_overlaps(const WgWorld *world)
{
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        WgBox box = wg_card_box(world, map);
        g_assert_true(wg_world_position(world, map->id).known);
        for (guint j = 0; j < i; j++)
            g_assert_false(wg_box_overlaps(box, wg_card_box(world, world->maps->records[j])));
    }
}

/* The ids of the maps of `before` that are elsewhere in `after`, each followed by a space. */
static const char *list_moved(const WgWorld *before, const WgWorld *after)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < before->maps->length; i++) {
        const char *id = ((const WgMap *)before->maps->records[i])->id;
        if (!wg_point_equal(wg_world_position(before, id), wg_world_position(after, id)))
            g_string_append_printf(ids, "%s ", id);
    }
    return g_intern_string(ids->str);
}

static WgWorld *arranged(const WgWorld *world, WgEngine engine, const WgSelection *selection)
{
    g_autoptr(GError) error = NULL;
    WgWorld *draft = wg_record_copy(world);
    wg_arrange(draft, engine, selection, NULL, NULL, &error);
    g_assert_no_error(error);
    assert_no_overlaps(draft);
    return draft;
}

static void test_small_worlds_with_every_engine(void)
{
    for (guint32 seed = 0; seed < 8; seed++) {
        g_autoptr(WgWorld) world = random_world(seed);
        for (WgEngine engine = WG_ENGINE_AUTO; engine <= WG_ENGINE_SFDP; engine++)
            wg_record_unref(arranged(world, engine, NULL));
    }
}

static void test_a_real_world_with_every_engine(void)
{
    const char *path = real_world_path("mapconfig/MapConfig.json");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    for (WgEngine engine = WG_ENGINE_AUTO; engine <= WG_ENGINE_SFDP; engine++)
        wg_record_unref(arranged(world, engine, NULL));
}

/* Within 45 degrees. */
static guint count_true_borders(const WgWorld *world, const WgCompass *compass)
{
    guint count = 0;
    for (guint i = 0; i < compass->borders->len; i++) {
        WgBorder border = g_array_index(compass->borders, WgBorder, i);
        WgBox from = wg_card_box(world, world->maps->records[border.from]);
        WgBox to = wg_card_box(world, world->maps->records[border.to]);
        WgVector way = {to.x - from.x, to.y - from.y};
        count += way.x * border.dx + way.y * border.dy > ABS(way.x * border.dy - way.y * border.dx);
    }
    return count;
}

static void test_ragnaroks_borders_lead_the_right_way(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    g_autoptr(WgCompass) compass = wg_compass_new(world, walker, NULL);
    wg_arrange_unplaced(world, walker, NULL, NULL);
    assert_no_overlaps(world);
    g_test_message("%u lead the right way", count_true_borders(world, compass));
    g_assert_cmpuint(compass->borders->len, ==, 319);
    g_assert_cmpuint(count_true_borders(world, compass), >=, 319 * 85 / 100);
}

static void test_pins_stay(void)
{
    g_autoptr(WgWorld) world = load_world(scratch_copy_sample());
    wg_edit_place(world, "1001", WG_POINT(-3000, 17), TRUE);
    wg_edit_place(world, "2003", WG_POINT(-2500, 400), TRUE);
    for (WgEngine engine = WG_ENGINE_AUTO; engine <= WG_ENGINE_SFDP; engine++) {
        g_autoptr(WgWorld) after = arranged(world, engine, NULL);
        assert_contains(list_moved(world, after), "1002 ");
        g_assert_cmpstr(spell_record(wg_list_find(after->layout, "1001")), ==,
                        "{'map': 1001, 'pos': [-3000, 17], 'pinned': true}");
        g_assert_true(wg_point_equal(wg_world_position(after, "2003"), WG_POINT(-2500, 400)));
    }
}

static void test_a_selection_is_arranged_alone(void)
{
    g_autoptr(WgWorld) world = load_world(scratch_copy_sample());
    g_autoptr(WgSelection) selection = select_maps("1001 1002 1003");
    wg_edit_place(world, "1001", WG_POINT(-5000, 0), FALSE);
    wg_edit_place(world, "1002", WG_POINT(5000, 0), FALSE);
    wg_edit_place(world, "1003", WG_POINT(0, 5000), FALSE);
    for (WgEngine engine = WG_ENGINE_DOT; engine <= WG_ENGINE_SFDP; engine++) {
        g_autoptr(WgWorld) after = arranged(world, engine, selection);
        g_assert_cmpstr(list_moved(world, after), ==, "1001 1002 1003 ");
    }
}

static void test_an_edit_moves_no_other_map(void)
{
    g_autoptr(WgWorld) world = load_world(scratch_copy_sample());
    g_autoptr(WgWorld) draft = wg_record_copy(world);
    wg_edit_add_map(draft, wg_map_new("new", NULL), NULL);
    wg_edit_add_map(draft, wg_map_new("alone", NULL), NULL);
    wg_edit_add_portal(draft, wg_portal_new("new", "1001"), NULL);
    wg_arrange_unplaced(draft, NULL, NULL, NULL);
    assert_no_overlaps(draft);

    g_autoptr(WgSelection) added = select_maps("new alone");
    wg_arrange_block(draft, added, wg_box_centre(wg_card_box(draft, draft->maps->records[0])));
    assert_no_overlaps(draft);
    wg_edit_place(draft, "new", wg_world_position(draft, "1001"), TRUE);
    wg_arrange_nudge(draft, added);
    assert_no_overlaps(draft);
    wg_arrange_stride(draft, added, WG_POINT(20, 0));
    assert_no_overlaps(draft);
    g_assert_cmpstr(list_moved(world, draft), ==, "");
}

static void test_when_graphviz_fails(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    g_autoptr(WgWorld) placed = load_world(scratch_copy_sample());
    g_autoptr(WgWorld) draft = wg_record_copy(placed);
    g_autoptr(WgWorld) unplaced = random_world(2);
    if (!require_unix("shell scripts"))
        return;
    use_fake_layout("exit 1");
    g_assert_false(wg_arrange(draft, WG_ENGINE_AUTO, NULL, NULL, NULL, &error));
    wg_arrange_unplaced(unplaced, NULL, NULL, warnings);
    use_real_layout();

    assert_failed(error, "Graphviz crashed");
    g_assert_true(wg_record_equal(draft, placed));
    assert_no_overlaps(unplaced);
    g_assert_cmpuint(warnings->len, ==, 1);
    assert_contains(warnings->pdata[0], "Graphviz crashed");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/arrange/small-worlds-with-every-engine", test_small_worlds_with_every_engine);
    add_test("/arrange/a-real-world-with-every-engine", test_a_real_world_with_every_engine);
    add_test("/arrange/ragnaroks-borders-lead-the-right-way",
             test_ragnaroks_borders_lead_the_right_way);
    add_test("/arrange/pins-stay", test_pins_stay);
    add_test("/arrange/a-selection-is-arranged-alone", test_a_selection_is_arranged_alone);
    add_test("/arrange/an-edit-moves-no-other-map", test_an_edit_moves_no_other_map);
    add_test("/arrange/when-graphviz-fails", test_when_graphviz_fails);
    return g_test_run();
}
