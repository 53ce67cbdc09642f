/* Worlds at each limit work, and the largest files past one are refused, all under a cap. */
#include "bulk.h"

#include "base/limits.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>

#define MEGABYTE ((gsize)1024 * 1024)
#define TMX_WARP                                                             \
    "<object type='warp' x='0' y='0'><properties><property name='dest_map' " \
    "value='w'/></properties></object>\n"

static const Cap REFUSING = {2048, 60};
static const Cap WORKING = {3072, 300};

static CliOutput run_on(Cap cap, int status, const char *command, const char *name)
{
    g_autofree char *line = g_strjoin(" ", command, name, NULL);
    return run_capped(cap, status, line);
}

/* The head and the tail hold no portal. */
static const Bulk PORTAL_FILES[] = {
    {"w.json", "{'MapConfig': {'1': {'jumpmap': [", "[@,1,1],\n", 0, "]}}}"},
    {"w.csv", "from,to,x,y\n", "1,1,@,1\n", 0, ""},
    {"portals.txt", "", "1 @ 1 1 1 1\n", 0, ""},
    {"MapInfo.txt", "[1 a]\n", "1 @,1 -> 1 1,1\n", 0, ""},
    {"w.dot", "digraph {", "1->1\n", 0, "}"},
    {"w.tmx", "<map tilewidth='1' tileheight='1'><objectgroup>", TMX_WARP, 0,
     "</objectgroup></map>"},
};

static void test_portals(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(PORTAL_FILES); i++) {
        Bulk bulk = PORTAL_FILES[i];
        bulk.count = WG_MAX_PORTALS;
        write_bulk(bulk);
        assert_contains(run_on(WORKING, 0, "info --json", bulk.name).out, "\"portals\": 500000");
        bulk.count++;
        write_bulk(bulk);
        assert_contains(run_on(REFUSING, 2, "info", bulk.name).err, " 500000");
    }
}

static void test_full_files_past_a_limit(void)
{
    static const struct {
        Bulk bulk;
        const char *limit;
    } cases[] = {
        {{"w.waygate", "{'waygate': 1, 'maps': [", "{'id': 1},", 0, "]}"}, "limit of 50000 maps"},
        {{"w.waygate", "{'waygate': 1, 'portals': [",
          "{'id': 1, 'from': 1, 'to': 1, 'note': 'long'},", 0, "]}"},
         "500000 portals"},
        {{"w.json", "{'a': '\\'', /* ' */ 'MapConfig': [", "0,", 0, "]}"}, "limit of 32000000"},
        {{"w.csv", "from,to\n", "1,2\n", 0, ""}, "500000 portals"},
        {{"w.csv", "mapid,jumpmap\n1,'", "[1,1,1],", 0, "'\n"}, "limit of 500000"},
        {{"portals.txt", "", "1 1 1 2 1 1\n", 0, ""}, "500000 portals"},
        {{"MapInfo.txt", "[1 a]\n", "1 1,1 -> 1 1,1\n", 0, ""}, "500000 portals"},
        {{"w.dot", "digraph {", "1->1\n", 0, "}"}, "500000 portals"},
        {{"w.tmx", "<map>", "<a/>", 0, "</map>"}, "limit of 16000000"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Bulk bulk = cases[i].bulk;
        bulk.count = (guint)((WG_MAX_FILE_BYTES - MEGABYTE) / strlen(bulk.unit));
        write_bulk(bulk);
        assert_contains(run_on(REFUSING, 2, "info", bulk.name).err, cases[i].limit);
        g_remove(scratch_path(bulk.name));
    }
}

static void test_a_file_without_end(void)
{
    assert_contains(run_capped(REFUSING, 2, "info /dev/zero").err, "limit of 256 MB");
}

/* Commas in strings and comments are no values. */
static void test_the_largest_file(void)
{
    const char *head = "{'MapConfig': {'1': {'jumpmap': [], 'note': '";
    const char *tail = "'}}}";
    gsize room = WG_MAX_FILE_BYTES - strlen(head) - strlen(tail);
    write_bulk((Bulk){"w.json", head, ",", (guint)room, tail});
    assert_contains(run_capped(WORKING, 0, "info w.json --json").out, "\"maps\": 1,");

    scratch_write("w.waygate", "old");
    assert_contains(run_capped(WORKING, 2, "convert w.json w.waygate").err, "would be larger");
    g_autofree char *kept = read_text(scratch_path("w.waygate"));
    g_assert_cmpstr(kept, ==, "old");
}

static void test_compressed_files(void)
{
    g_autofree char *blanks = g_strnfill(MEGABYTE, ' ');
    write_grid_world("g.fld2.gz", 1, 1);
    write_bulk((Bulk){"g.fld2.gz", "", blanks, 1024, ""});
    assert_contains(run_capped((Cap){200, 10}, 0, "check w.waygate").out, "limit of 8192");

    g_autoptr(GFile) file = g_file_new_for_path(scratch_path("g.fld2.gz"));
    g_autoptr(GBytes) packed = g_file_load_bytes(file, NULL, NULL, NULL);
    g_autofree char *digits =
        g_base64_encode(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    write_bulk((Bulk){"w.tmx",
                      "<map><layer name='Collision' width='9' height='9'>"
                      "<data encoding='base64' compression='gzip'>",
                      digits, 1, "</data></layer></map>"});
    assert_contains(run_capped((Cap){200, 10}, 0, "check w.tmx").out, "warning: missing-grid");

    /* Its size is not stated before its data. */
    struct archive *zip = archive_write_new();
    struct archive_entry *entry = archive_entry_new();
    archive_write_set_format_zip(zip);
    archive_write_open_filename(zip, scratch_path("w.xlsx"));
    archive_entry_set_pathname(entry, "xl/workbook.xml");
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_write_header(zip, entry);
    for (int i = 0; i < 1024; i++)
        archive_write_data(zip, blanks, MEGABYTE);
    archive_entry_free(entry);
    archive_write_free(zip);
    assert_contains(run_capped((Cap){700, 10}, 2, "info w.xlsx").err, "limit of 256 MB");
}

/* A ring of maps, with further portals that skip ahead. */
static void test_the_largest_world(void)
{
    g_autoptr(GString) text = g_string_new("from,to,x,y,cost\n");
    for (int i = 0; i < WG_MAX_PORTALS; i++) {
        int from = i % WG_MAX_MAPS;
        int skip = i / WG_MAX_MAPS + 1;
        g_string_append_printf(text, "%d,%d,%d,1,1000000000\n", from, (from + skip) % WG_MAX_MAPS,
                               skip);
    }
    scratch_write("w.csv", text->str);
    run_capped(WORKING, 0, "convert w.csv w.waygate");
    assert_contains(run_capped(WORKING, 0, "route w.waygate 0 49999 --json").out,
                    "\"weight\": 5000000000000, \"hops\": 5000");
    assert_contains(run_capped(WORKING, 0, "check w.waygate").out,
                    "Errors: 0. Warnings: 0. Notes: 500000.");
    assert_contains(run_capped(WORKING, 0, "nearest w.waygate 0 --among 30,20 --json").out,
                    "[{\"map\": 20,");
    assert_contains(run_capped(REFUSING, 2, "export w.waygate a.lua").err, "limit of 5000 maps");
}

/* Islands of ten maps, each with a portal to all ten, so that the table is short enough to read. */
static void write_islands(const char *name, int first_cost)
{
    g_autoptr(GString) text = g_string_new("from,to,x,y,cost\n");
    for (int i = 0; i < WG_MAX_PORTALS; i++)
        g_string_append_printf(text, "%d,%d,%d,1,%d\n", i / 10, i / 100 * 10 + (i + 1) % 10, i % 10,
                               i == 0 ? first_cost : 2);
    scratch_write(name, text->str);
}

static void test_every_pair_of_the_most_maps(void)
{
    const Cap cap = {3072, 900};
    write_islands("a.csv", 2);
    write_islands("b.csv", 9);
    assert_contains(run_capped(cap, 0, "info a.csv --json").out, "\"reachable_pairs\": 450000,");
    g_auto(GStrv) rows = g_strsplit(run_capped(cap, 0, "table b.csv").out, "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), ==, 450002);
    g_assert_cmpstr(rows[10], ==, "0,1,4,2,2,2");
    assert_contains(run_capped(cap, 1, "diff a.csv b.csv").out, "1 route longer");
}

static void test_the_largest_grids(void)
{
    static const char *const names[] = {"g.map", "g.fld2.gz", "g.png"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        write_grid_world(names[i], WG_MAX_GRID_SIDE, WG_MAX_GRID_SIDE);
        CliOutput output =
            run_capped(WORKING, 0, "route w.waygate 1 1 --at 0,0 --to-at 8191,8191 --json");
        assert_contains(output.out, "\"weight\": 11582.074");
        g_assert_cmpstr(output.err, ==, "");
    }
}

static void test_the_most_arcs(void)
{
    write_hub_world(4472);
    assert_contains(run_capped(WORKING, 0, "info w.waygate --json").out, "\"reachable_pairs\": 1,");
    assert_contains(run_capped(WORKING, 0, "check w.waygate").out, "warning: trap");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/largest/portals", test_portals);
    add_test("/largest/full-files-past-a-limit", test_full_files_past_a_limit);
    add_test("/largest/a-file-without-end", test_a_file_without_end);
    add_test("/largest/file", test_the_largest_file);
    add_test("/largest/compressed-files", test_compressed_files);
    add_test("/largest/world", test_the_largest_world);
    add_test("/largest/every-pair", test_every_pair_of_the_most_maps);
    add_test("/largest/grids", test_the_largest_grids);
    add_test("/largest/arcs", test_the_most_arcs);
    return g_test_run();
}
