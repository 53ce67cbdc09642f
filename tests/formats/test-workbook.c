/* Workbooks that other programs saved. */
#include "samples.h"

#include "base/file.h"
#include "support/editing.h"
#include "support/scratch.h"

/* portals.csv with maps.csv, as LibreOffice 7.4 saves them. */
#define BOOK "libreoffice.xlsx"

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define NUMBER(text) "<c><v>" text "</v></c>"

static void test_libreoffice(void)
{
    const Sample sheets = {"portals.csv", "maps.csv"};
    g_autoptr(WgWorld) right = open_sample(&sheets);
    g_autoptr(WgWorld) found = open_sample(&(Sample){BOOK});
    g_assert_cmpstr(spell_record(found->synced), ==, spell_record(right->synced));
}

static void test_it_is_never_replaced(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = open_sample(&(Sample){BOOK});
    const char *path = scratch_path(BOOK);
    g_autoptr(GBytes) before = wg_file_read(path, NULL);
    g_assert_false(wg_world_save(world, path, &wg_format_xlsx, NULL, &error));
    assert_failed(error, "saved by another program");
    g_assert_false(wg_sync_write_new(world, scratch_path("p.csv"), NULL, path, NULL, &error));
    assert_failed(error, "CSV must not replace");
    g_autoptr(GBytes) after = wg_file_read(path, NULL);
    g_assert_true(g_bytes_equal(before, after));
}

static void test_our_own_is_repeatable(void)
{
    g_autoptr(WgWorld) world = open_sample(&(Sample){"portals.csv"});
    const char *path = scratch_path("w.xlsx");
    g_assert_true(wg_world_save(world, path, &wg_format_xlsx, NULL, NULL));
    g_autoptr(GBytes) first = wg_file_read(path, NULL);
    g_assert_true(wg_world_save(world, path, &wg_format_xlsx, NULL, NULL));
    g_autoptr(GBytes) second = wg_file_read(path, NULL);
    g_assert_true(g_bytes_equal(first, second));
}

static void test_kinds_of_cell(void)
{
    write_workbook(
        "w.xlsx",
        "<row r='3'>" TEXT(
            "from") "<c t='inlineStr'><is><r><t>t</t></r><r><t>o</t></r>"
                    "<rPh><t>x</t></rPh></is></c></row>"
                    "<row>" NUMBER(
                        "7.0000000000000001") "<c><f>4+4</f><v>8</v></c></row>"
                                              "<row><c r='B5' t='str'><v>a_x0042_</v></c></row>"
                                              "<row>" NUMBER(
                                                  "7") "<c t='e'><v>#N/A</v></c></row>"
                                                       "<row>" NUMBER(
                                                           "7") "<c><f>4+4</f></c></row>"
                                                                "<mergeCell ref='A4:A5'/>");
    const char *found = spell_reading("w.xlsx", NULL);
    assert_contains(
        found, "7 8 aB | 1:7>8 2:7>aB\nw.xlsx:6: in sheet “P”, skipped this row: “to” is “#N/A”");
    assert_contains(found,
                    "w.xlsx:7: in sheet “P”, skipped this row: “to” is “#a formula with no saved");
}

static void test_what_cannot_be_read(void)
{
    assert_contains(spell_file("w.xls", "\xD0\xCF\x11\xE0 old"), "save it again as .xlsx or CSV");
    write_workbook("w.xlsx", "<row>");
    assert_contains(spell_reading("w.xlsx", NULL), "the workbook is damaged");
    write_workbook("w.xlsx", "<row r='2'>" TEXT("from") TEXT("to") "</row>");
    g_assert_cmpstr(spell_reading("w.xlsx", NULL), ==,
                    "w.xlsx:2: in sheet “P”, there are no rows below the header");
    copy_sample(BOOK);
    assert_contains(spell_reading(BOOK, &(WgReadOptions){.sheet = "Doors"}),
                    "no sheet is named “Doors”; there are Portals, Maps");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/workbook/libreoffice", test_libreoffice);
    add_test("/workbook/it-is-never-replaced", test_it_is_never_replaced);
    add_test("/workbook/our-own-is-repeatable", test_our_own_is_repeatable);
    add_test("/workbook/kinds-of-cell", test_kinds_of_cell);
    add_test("/workbook/what-cannot-be-read", test_what_cannot_be_read);
    return g_test_run();
}
