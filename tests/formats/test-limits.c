/* Input past a limit is refused, naming it, and input at the limit is read. */
#include "samples.h"

#include "base/limits.h"
#include "formats/grids/grid-file.h"
#include "support/scratch.h"

/* Each "@" in `unit` becomes a number that counts from 1. */
static char *repeat(const char *head, const char *unit, guint count, const char *tail)
{
    GString *text = g_string_new(head);
    for (guint i = 1; i <= count; i++) {
        for (const char *c = unit; *c != '\0'; c++) {
            if (*c == '@')
                g_string_append(text, wg_integer_format(i).text);
            else
                g_string_append_c(text, *c);
        }
    }
    return g_string_free(g_string_append(text, tail), FALSE);
}

static void assert_past_limit(const char *name, const char *limit)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(wg_world_load(scratch_path(name), NULL, &error));
    g_assert_error(error, WG_ERROR, WG_ERROR_LIMIT);
    assert_failed(error, limit);
}

static void write_repeating(const char *name, const char *head, const char *unit, guint count,
                            const char *tail)
{
    g_autofree char *text = repeat(head, unit, count, tail);
    scratch_write(name, text);
}

static void test_maps(void)
{
    static const char *const files[][4] = {
        {"p.csv", "mapid,jumpmap\n", "@,\n", ""},
        {"MapInfo.txt", "", "[@]\n", ""},
        {"portals.txt", "", "@ 1 1 1 1 1\n", ""},
        {"g.dot", "digraph {", "@\n", "}"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        write_repeating(files[i][0], files[i][1], files[i][2], WG_MAX_MAPS, files[i][3]);
        g_autoptr(WgWorld) world = load_world(scratch_path(files[i][0]));
        g_assert_cmpuint(world->maps->length, ==, WG_MAX_MAPS);
        write_repeating(files[i][0], files[i][1], files[i][2], WG_MAX_MAPS + 1, files[i][3]);
        assert_past_limit(files[i][0], "limit of 50000");
    }
}

static void test_edges_that_multiply(void)
{
    g_autofree char *first = repeat("digraph { {", " @", 800, "} -> {");
    write_repeating("g.dot", first, " @", 800, "} }");
    assert_past_limit("g.dot", "500000 portals");
}

static void test_lines(void)
{
    write_repeating("portals.txt", "a 1 1 b 1 1", "\nx", 4 * WG_MAX_PORTALS, "");
    assert_past_limit("portals.txt", "500000 portals");
}

static void test_wide_and_sparse_sheets(void)
{
    write_repeating("p.csv", "from,to\n1,2\n", ",", 16384, "\n3,4\n");
    assert_past_limit("p.csv", "p.csv:3: the row is wider than the limit of 16384 columns");
    g_autofree char *rows =
        repeat("<row><c r='XFD1'><v>1</v></c></row>", "<row><c><v>@</v></c></row>", 1000, "");
    write_workbook("w.xlsx", rows);
    assert_past_limit("w.xlsx", "reaches to column XFD");
}

static void test_a_zip_bomb(void)
{
    g_autofree char *spaces = g_strnfill(WG_MAX_FILE_BYTES, ' ');
    write_workbook("w.xlsx", spaces);
    assert_past_limit("w.xlsx", "limit of 256 MB");
}

static void test_nesting(void)
{
    static const char *const files[][5] = {{"m.tmx", "<map>", "<group>", "</group>", "</map>"},
                                           {"g.dot", "digraph { a ", "{", "}", "}"}};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        for (guint depth = WG_MAX_NESTING - 1; depth <= WG_MAX_NESTING; depth++) {
            g_autofree char *opening = repeat(files[i][1], files[i][2], depth, "");
            write_repeating(files[i][0], opening, files[i][3], depth, files[i][4]);
            if (depth < WG_MAX_NESTING)
                wg_record_unref(load_world(scratch_path(files[i][0])));
            else
                assert_past_limit(files[i][0], "limit of 64");
        }
    }
}

static void test_entities_are_not_expanded(void)
{
    assert_contains(spell_file("m.tmx", "<!DOCTYPE map [<!ENTITY a 'x'>]><map width='&a;'/>"),
                    "not well-formed");
}

/* libxml2 refuses a text of 10 MB unless it is told otherwise. */
static void test_a_large_layer(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *row = repeat("", "0,", WG_MAX_GRID_SIDE, "\r\n");
    write_repeating("m.tmx",
                    "<map><layer name='Collision' width='8192' height='700'><data encoding='csv'>",
                    row, 700, "</data></layer></map>");
    g_autoptr(WgGrid) grid = wg_grid_load(scratch_path("m.tmx"), &error);
    g_assert_no_error(error);
    g_assert_cmpint(wg_grid_size(grid).x, ==, WG_MAX_GRID_SIDE);
    scratch_write("m.tmx", "<map><layer name='Collision' width='8193' height='1'/></map>");
    g_assert_null(wg_grid_load(scratch_path("m.tmx"), &error));
    assert_failed(error, "limit of 8192");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/limits/maps", test_maps);
    add_test("/limits/edges-that-multiply", test_edges_that_multiply);
    add_test("/limits/lines", test_lines);
    add_test("/limits/wide-and-sparse-sheets", test_wide_and_sparse_sheets);
    add_test("/limits/a-zip-bomb", test_a_zip_bomb);
    add_test("/limits/nesting", test_nesting);
    add_test("/limits/entities-are-not-expanded", test_entities_are_not_expanded);
    add_test("/limits/a-large-layer", test_a_large_layer);
    return g_test_run();
}
