/* Small files that announce too much are refused before the memory or the time is spent. */
#include "bulk.h"

#include "base/limits.h"

#include <unistd.h>

static const Cap CAP = {200, 10};

static void assert_refused(const char *arguments, const char *limit)
{
    assert_contains(run_capped(CAP, 2, arguments).err, limit);
}

static void test_file_size(void)
{
    static const char *const names[] = {"w.waygate", "w.json", "w.csv",      "w.xlsx",
                                        "w.tmx",     "w.dot",  "portals.txt"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *line = g_strconcat("info ", names[i], NULL);
        g_assert_no_errno(truncate(scratch_write(names[i], ""), WG_MAX_FILE_BYTES + 1));
        assert_refused(line, "limit of 256 MB");
    }
}

static void test_maps(void)
{
    write_bulk(
        (Bulk){"w.waygate", "{'waygate': 1, 'maps': [", "{'id': @},", WG_MAX_MAPS, "{'id': 0}]}"});
    assert_refused("info w.waygate",
                   "w.waygate:1: “maps” has more entries than the limit of 50000");
    write_bulk((Bulk){"w.json", "{'MapConfig': {", "'@': {},", WG_MAX_MAPS, "'0': {}}}"});
    assert_refused("info w.json", "limit of 50000");
}

static void test_nesting(void)
{
    static const Bulk files[] = {{"w.waygate", "{'waygate': 1, 'a': ", "[", 1000000, ""},
                                 {"w.json", "{'MapConfig': ", "{'a':", 1000000, ""},
                                 {"w.tmx", "<map>", "<group>", 1000000, ""}};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *line = g_strconcat("info ", files[i].name, NULL);
        write_bulk(files[i]);
        assert_refused(line, "limit of 64");
    }
}

static void test_cost(void)
{
    const char *head = "{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}], 'portals': [{'id': 1, "
                       "'from': 1, 'to': 2, 'cost': 1";
    write_bulk((Bulk){"w.waygate", head, "0", 9, "}]}"});
    assert_contains(run_capped(CAP, 0, "route w.waygate 1 2").out, "weight 1000000000 ");
    write_bulk((Bulk){"w.waygate", head, "0", 9, ".001}]}"});
    assert_refused("info w.waygate", "limit of 1000000000");
    write_bulk((Bulk){"w.waygate", head, "0", 1000000, "}]}"});
    assert_refused("info w.waygate", "limit of 1000000000");
    write_bulk((Bulk){"w.waygate", head, "", 0, "e999999999}]}"});
    assert_refused("info w.waygate", "limit of 1000000000");
}

/* A grid that cannot be read is a finding, and the world still opens. */
static void test_grids(void)
{
    static const char *const names[] = {"g.map", "g.fld2", "g.fld2.gz", "g.png"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        write_grid_world(names[i], WG_MAX_GRID_SIDE + 1, 1);
        assert_contains(run_capped(CAP, 1, "check w.waygate --strict").out, "limit of 8192");
        write_grid_world(names[i], 1, WG_MAX_GRID_SIDE + 1);
        assert_contains(run_capped(CAP, 1, "check w.waygate --strict").out, "limit of 8192");
        write_grid_world(names[i], 1, WG_MAX_GRID_SIDE);
        assert_contains(run_capped(CAP, 0, "check w.waygate --strict").out, "Warnings: 0");
    }
}

static void test_arcs(void)
{
    static const char *const commands[] = {"info w.waygate",
                                           "table w.waygate",
                                           "route w.waygate 1 2",
                                           "check w.waygate",
                                           "nearest w.waygate 1 --among 2",
                                           "bottlenecks w.waygate",
                                           "export w.waygate a.lua",
                                           "diff w.waygate w.waygate"};
    write_hub_world(4473);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        assert_refused(commands[i], "limit of 20000000; map 1 has the most, 20007729");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/past-limits/file-size", test_file_size);
    add_test("/past-limits/maps", test_maps);
    add_test("/past-limits/nesting", test_nesting);
    add_test("/past-limits/cost", test_cost);
    add_test("/past-limits/grids", test_grids);
    add_test("/past-limits/arcs", test_arcs);
    return g_test_run();
}
