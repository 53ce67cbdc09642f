/* Updating workbooks in place. tests/workbooks has other programs read the results. */
#include "samples.h"

#include "base/file.h"
#include "formats/core/unpack.h"
#include "formats/sheets/xlsx-references.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

#define BOOK "libreoffice.xlsx"
#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define NUMBER(text) "<c><v>" text "</v></c>"
#define HEADER "<row>" TEXT("from") TEXT("to") TEXT("cost") "</row>"

static const char *read_part(const char *name, const char *part)
{
    g_autoptr(GBytes) zip = wg_file_read(scratch_path(name), NULL);
    g_autoptr(GHashTable) parts = wg_unpack_zip(zip, part, NULL);
    GBytes *bytes = g_hash_table_lookup(parts, part);
    g_autofree char *text =
        bytes != NULL ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
    return g_intern_string(text);
}

static WgWorld *open_rows(const char *rows, const char *styles)
{
    g_autofree char *data = g_strconcat("<sheetData>", rows, "</sheetData>", NULL);
    write_styled_workbook("w.xlsx", data, styles, "");
    return load_world(scratch_path("w.xlsx"));
}

/* The cells of a CSV sample, in a workbook whose rows and cells do not give their places. */
static void copy_as_workbook(const char *sample, const char *name)
{
    copy_sample(sample);
    g_autoptr(GString) xml = g_string_new("<x:sheetData xmlns:x='x'><x:row><x:c t='str'><x:v>");
    gboolean is_quoted = FALSE;
    for (const char *at = scratch_text(sample); at[1] != '\0'; at++) {
        if (*at == '"')
            is_quoted = !is_quoted;
        else if (*at == '\n')
            g_string_append(xml, "</x:v></x:c></x:row><x:row><x:c t='str'><x:v>");
        else if (*at == ',' && !is_quoted)
            g_string_append(xml, "</x:v></x:c><x:c t='str'><x:v>");
        else
            g_string_append_c(xml, *at);
    }
    write_workbook(name, g_string_append(xml, "</x:v></x:c></x:row></x:sheetData>")->str);
}

static Sample make_workbooks(const Sample *sample)
{
    copy_as_workbook(sample->name, "w.xlsx");
    if (sample->maps != NULL)
        copy_as_workbook(sample->maps, "m.xlsx");
    return (Sample){"w.xlsx", sample->maps != NULL ? "m.xlsx" : NULL};
}

static void edit_at_random(WgWorld *draft, GRand *rand)
{
    for (int i = 0; i < 8; i++)
        random_edit(draft, rand);
    const char *id = ((const WgMap *)draft->maps->records[0])->id;
    wg_edit_add_portal(draft, wg_portal_new(id, id), NULL);
    complete_portals(draft);
    suit_to_games(draft);
}

static void assert_files_hold(const WgWorld *project, const Sample *sample)
{
    g_autoptr(WgWorld) again = reopen_sample(sample);
    g_autofree char *found = list_held(again, sample);
    g_autofree char *right = list_held(project, sample);
    g_assert_cmpstr(found, ==, right);
}

static void test_random_edits_read_back(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        guint32 n_seeds = g_test_thorough() ? 100 : 4;
        for (guint32 seed = 0; seed < n_seeds && g_str_has_suffix(sample->name, ".csv"); seed++) {
            g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
            Sample books = make_workbooks(sample);
            g_autoptr(WgWorld) world = reopen_sample(&books);
            for (int round = 0; round < 3; round++) {
                edit_at_random(world, rand);
                g_autoptr(WgWorld) edited = wg_record_copy(world);
                write_to_source(&world);
                assert_files_hold(edited, &books);
            }
        }
    }
}

/* The portals are written first. The project has noted nothing, and the maps are as they were. */
static void test_a_kill_between_files_is_completed(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        guint32 n_seeds = g_test_thorough() ? 100 : 6;
        for (guint32 seed = 0; seed < n_seeds && sample->maps != NULL; seed++) {
            g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
            Sample books = make_workbooks(sample);
            g_autoptr(WgWorld) world = reopen_sample(&books);
            g_test_message("%s, seed %u", sample->name, seed);
            if (seed % 2 == 0)
                set_field(world, wg_world_map(world, "8"), "id", "80");
            edit_at_random(world, rand);
            g_autoptr(WgWorld) first = wg_record_copy(world);
            g_autoptr(WgWorld) second = wg_record_copy(world);
            write_to_source(&first);
            copy_as_workbook(sample->maps, books.maps);
            write_to_source(&second);
            assert_files_hold(world, &books);
        }
    }
}

static void test_only_the_cell_changes(void)
{
    g_autoptr(WgWorld) world = open_sample(&(Sample){BOOK});
    g_autoptr(WgSourceUpdate) idle = plan_update(world, scratch_path(BOOK), NULL);
    g_assert_false(idle->changes_files);
    g_autoptr(GString) right = g_string_new(read_part(BOOK, "xl/worksheets/sheet1.xml"));
    const char *strings = read_part(BOOK, "xl/sharedstrings.xml");
    g_assert_cmpuint(g_string_replace(right, " t=\"n\"><v>40</v>", "><v>41</v>", 1), ==, 1);
    set_field(world, wg_world_portal(world, 2), "at", "41, 2");
    write_to_source(&world);
    g_assert_cmpstr(read_part(BOOK, "xl/worksheets/sheet1.xml"), ==, right->str);
    g_assert_cmpstr(read_part(BOOK, "xl/sharedstrings.xml"), ==, strings);
}

static void test_an_open_workbook_is_refused(void)
{
    static const char *const locks[] = {"~$" BOOK, ".~lock." BOOK "#"};
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = open_sample(&(Sample){BOOK});
    delete_portal(world, 2);
    for (gsize i = 0; i < G_N_ELEMENTS(locks); i++) {
        g_autoptr(WgSourceUpdate) earlier = plan_update(world, scratch_path(BOOK), NULL);
        scratch_write(locks[i], "owner");
        g_assert_null(plan_update(world, scratch_path(BOOK), &error));
        assert_failed(error, "is open in Excel");
        g_assert_false(wg_file_set_commit(earlier->files, NULL));
        g_assert_no_errno(g_unlink(scratch_path(locks[i])));
    }
}

#define PRICED(to, formula) "<row>" NUMBER("7") NUMBER(to) "<c>" formula "<v>2</v></c></row>"

static void test_formulas_are_listed(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world =
        open_rows(HEADER PRICED("8", "<f>1+1</f>") PRICED("9", "<f t='array' ref='C3:C4'>Z1:Z2</f>")
                      PRICED("10", ""),
                  "");
    set_field(world, wg_world_portal(world, 1), "cost", "5");
    delete_portal(world, 3);
    g_assert_null(plan_update(world, scratch_path("w.xlsx"), &error));
    assert_failed(error, "\n  C2 (cost) has a formula, and is to be “5”\n  C4 (cost) is filled by");
}

static void test_a_shared_formula_outlives_its_row(void)
{
    g_autoptr(WgWorld) world =
        open_rows(HEADER PRICED("8", "<f t='shared' ref='C2:C3' si='0'>B2-$A$2</f>")
                      PRICED("9", "<f t='shared' si='0'/>"),
                  "");
    delete_portal(world, 1);
    write_to_source(&world);
    assert_contains(read_part("w.xlsx", "p.xml"),
                    "<row r=\"2\"></row><row r=\"3\">" NUMBER("7") NUMBER("9") "<c><f>B3-$A$2</f>");
}

static void test_numbers_keep_their_kind(void)
{
    g_autoptr(WgWorld) world =
        open_rows(HEADER "<row><c s='1'><v>101</v></c>" TEXT("8") "<c s='2'/></row>",
                  "<numFmts><numFmt numFmtId='200' formatCode='0000'/></numFmts><cellXfs><xf/>"
                  "<xf numFmtId='200'/><xf numFmtId='14'/></cellXfs>");
    wg_edit_add_map(world, wg_map_new("0102", NULL), NULL);
    wg_edit_add_portal(world, wg_portal_new("0102", "8"), NULL);
    wg_edit_add_portal(world, wg_portal_new("8", "0102"), NULL);
    write_to_source(&world);
    assert_contains(read_part("w.xlsx", "p.xml"),
                    "<c r=\"A3\" s=\"1\"><v>102</v></c><c r=\"B3\" t=\"inlineStr\"><is><t>8<");
    assert_contains(read_part("w.xlsx", "p.xml"), "<c r=\"A4\" s=\"1\" t=\"inlineStr\"><is><t>8<");
}

static void test_references(void)
{
    g_autofree char *shifted = wg_formula_shift(
        "LOG10(A1)+$B2*C$3&\"D4\"+'E5 x'!F6:G7+T1[H8]+SUM(A:A,2:$3)+1.5+Q1!A1+PI", 2, 1);
    g_assert_cmpstr(shifted, ==,
                    "LOG10(B3)+$B4*D$3&\"D4\"+'E5 x'!G8:H9+T1[H8]+SUM(B:B,4:$3)+1.5+Q1!B3+PI");
    const char *formula = "A90+地图!B2:C$30+'It''s'!4:50+LOG10(1)+\"地图!A99\"+地图!A:A";
    g_assert_cmpuint(wg_formula_find_last_row(formula, "地图", FALSE), ==, 30);
    g_assert_cmpuint(wg_formula_find_last_row(formula, "It's", FALSE), ==, 50);
    g_assert_cmpuint(wg_formula_find_last_row(formula, "Other", TRUE), ==, 90);
    g_assert_cmpuint(wg_formula_find_last_row(formula, "Other", FALSE), ==, 0);
}

static void test_a_sibling_with_the_maps_is_offered(void)
{
    copy_as_workbook("teleporters.csv", "TeleporterDefine.xlsx");
    scratch_write("MapItems.csv", "id,name\n100,Sword\n101,Shield\n");
    g_assert_cmpstr(spell_doubts("TeleporterDefine.xlsx", NULL), ==, "");
    copy_as_workbook("maps.csv", "MapDefine.xlsx");
    g_assert_no_errno(g_unlink(scratch_path("maps.csv")));
    assert_contains(spell_doubts("TeleporterDefine.xlsx", NULL), "--maps MapDefine.xlsx");
    g_autoptr(WgWorld) world = load_as_fixed("TeleporterDefine.xlsx");
    g_assert_cmpstr(wg_world_map(world, "7")->name, ==, "Town");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/workbook-update/random-edits-read-back", test_random_edits_read_back);
    add_test("/workbook-update/only-the-cell-changes", test_only_the_cell_changes);
    add_test("/workbook-update/an-open-workbook-is-refused", test_an_open_workbook_is_refused);
    add_test("/workbook-update/formulas-are-listed", test_formulas_are_listed);
    add_test("/workbook-update/a-shared-formula-outlives-its-row",
             test_a_shared_formula_outlives_its_row);
    add_test("/workbook-update/numbers-keep-their-kind", test_numbers_keep_their_kind);
    add_test("/workbook-update/references", test_references);
    add_test("/workbook-update/a-sibling-with-the-maps-is-offered",
             test_a_sibling_with_the_maps_is_offered);
    add_test("/workbook-update/a-kill-between-files-is-completed",
             test_a_kill_between_files_is_completed);
    return g_test_run();
}
