/* Real games' files against figures from a separate implementation. */
#include "samples.h"

#include "formats/grids/grid-file.h"
#include "routes/table.h"
#include "support/scratch.h"

/* FALSE if the file is not there. */
static gboolean read_real(WgReading *reading, const char *name, const char *maps, guint n_maps,
                          guint n_portals)
{
    if (real_world_path(name) == NULL)
        return FALSE;
    WgReadOptions options = {.maps = maps != NULL ? (char *)real_world_path(maps) : NULL};
    g_assert_true(wg_format_read(reading, real_world_path(name), &options, NULL));
    g_assert_cmpuint(reading->world->maps->length, ==, n_maps);
    g_assert_cmpuint(reading->world->portals->length, ==, n_portals);
    return TRUE;
}

static void assert_hops(const WgWorld *world, guint n_pairs, WgWeight longest, WgWeight mean)
{
    WgTableSummary summary;
    g_assert_true(wg_table_summarize(&(WgRouteContext){world, WG_MODEL_HOPS}, &summary, NULL));
    g_assert_cmpuint(summary.n_pairs, ==, n_pairs);
    g_assert_cmpint(summary.longest, ==, longest);
    g_assert_cmpint(summary.mean, ==, mean);
}

static void test_mir(void)
{
    g_auto(WgReading) reading = {0};
    if (!read_real(&reading, "mir/MapInfo.txt", NULL, 277, 1301))
        return;
    assert_hops(reading.world, 27523, 22000, 7175);
    g_assert_cmpuint(reading.warnings->len, ==, 4);
    assert_contains(reading.warnings->pdata[0], "MapInfo.txt:1832: ");
    assert_contains(reading.warnings->pdata[1], "MapInfo.txt:1857: ");
    assert_contains(reading.warnings->pdata[2], "MapInfo.txt:1887: ");
    assert_contains(reading.warnings->pdata[3], "D2013 is declared again");
}

static void test_tuxemon(void)
{
    g_auto(WgReading) reading = {0};
    if (!read_real(&reading, "sheets/tuxemon-portals.csv", NULL, 212, 902))
        return;
    assert_hops(reading.world, 19638, 15000, 5097);
    g_assert_cmpuint(reading.doubts->len, ==, 0);
    g_assert_cmpuint(reading.warnings->len, ==, 0);
}

static void test_mana(void)
{
    g_auto(WgReading) reading = {0};
    if (!read_real(&reading, "mana/maps", NULL, 7, 100))
        return;
    const WgWorld *world = reading.world;
    guint n_dangling = 0;
    for (guint i = 0; i < world->portals->length; i++)
        n_dangling += wg_world_map(world, ((WgPortal *)world->portals->records[i])->to) == NULL;
    g_assert_cmpuint(n_dangling, ==, 13);
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        g_autofree char *path = wg_world_resolve_path(world, map->grid);
        g_autoptr(WgGrid) grid = wg_grid_load(path, NULL);
        g_assert_cmpint(wg_grid_size(grid).x, ==, map->size.x);
    }
}

static void test_teleporter_workbooks(void)
{
    g_auto(WgReading) reading = {0};
    if (!read_real(&reading, "sheets/TeleporterDefine.xlsx", "sheets/MapDefine.xlsx", 5, 5))
        return;
    g_assert_cmpuint(reading.doubts->len, ==, 0);
    g_assert_cmpuint(reading.warnings->len, ==, 0);
    g_autoptr(WgSourceUpdate) update = plan_update(reading.world, reading.input.path, NULL);
    g_assert_false(update->changes_files);
}

static void test_sheets_without_a_world(void)
{
    static const char *const names[] = {"sheets/luban-gbk.csv", "sheets/luban-headers.xlsx"};
    for (gsize i = 0; i < G_N_ELEMENTS(names) && real_world_path(names[i]) != NULL; i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(wg_world_load(real_world_path(names[i]), NULL, &error));
        assert_failed(error, "Looked for the columns “from” and “to”");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/real-files/mir", test_mir);
    add_test("/real-files/tuxemon", test_tuxemon);
    add_test("/real-files/mana", test_mana);
    add_test("/real-files/teleporter-workbooks", test_teleporter_workbooks);
    add_test("/real-files/sheets-without-a-world", test_sheets_without_a_world);
    return g_test_run();
}
