/* Merged cells, formulas, formats and hidden sheets. */
#include "samples.h"

#include "formats/sheets/book.h"
#include "support/editing.h"
#include "support/scratch.h"

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define NUMBER(text) "<c><v>" text "</v></c>"
#define ROW(cells) "<row>" cells "</row>"
#define HEADER(third) ROW(TEXT("from") TEXT("to") TEXT(third))

static const char *copy_workbook(const char *stem)
{
    g_autofree char *name = g_strconcat("tests/data/workbooks/", stem, ".xlsx", NULL);
    return scratch_copy(source_path(name), "w.xlsx");
}

static const char *spell_all(void)
{
    g_autofree char *all =
        g_strjoin("\n", spell_reading("w.xlsx", NULL), spell_doubts("w.xlsx", NULL), NULL);
    return g_intern_string(all);
}

static void test_values(void)
{
    static const struct {
        const char *stem;
        gint64 portal;
        const char *part;
    } cases[] = {
        {"merged-last", 2, "'cost': 50"},
        {"merged-last", 3, "'cost': 50"},
        {"merged-level", 2, "'level': 30"},
        {"merged-level", 3, "'level': 30"},
        {"long-decimals", 1, "'cost': 3.333}"},
        {"long-decimals", 2, "'cost': 1.414}"},
        {"number-formats", 1, "'to': '0101'"},
        {"escapes", 1, "'a_x000D_b'"},
        {"escapes", 3, "'g😀'"},
        {"two-row-heading", 1, "'from': 1, 'at': [10, 11], 'to': 2, 'land': [20, 21], 'cost': 5}"},
        {"luban-two-level", 2, "'from': 2, 'at': [5, 6], 'to': 1, 'land': [9, 10]}"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) world = wg_world_load(copy_workbook(cases[i].stem), NULL, NULL);
        assert_contains(spell_record(wg_world_portal(world, cases[i].portal)), cases[i].part);
    }
}

static void test_what_is_said(void)
{
    static const char *const cases[][2] = {
        {"formula-no-value", "“cost” is “#a formula with no saved value”"},
        {"error-cell", "“needs” is “#N/A”"},
        {"number-formats", "“to” is “2026-01-02”: the cell holds a date"},
        {"long-decimals", "rounded to thousandths (and so in 1 more row)"},
        {"luban-vertical", "“##column” says"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        copy_workbook(cases[i][0]);
        assert_contains(spell_all(), cases[i][1]);
    }
}

static void test_visible_sheets_win(void)
{
    copy_workbook("hidden-maps");
    g_assert_cmpstr(spell_all(), ==, "a=A b=B c=C d=D | 1:a>b 2:b>c\n");
    copy_workbook("hidden-portals");
    g_assert_cmpstr(spell_all(), ==, "a b | 1:a>b 2:b>a\n");
    g_assert_cmpstr(spell_reading("w.xlsx", &(WgReadOptions){.sheet = "old"}), ==,
                    "a gone | 1:a>gone");
}

static void write_formatted(int id, const char *code, const char *value, const char *settings)
{
    g_autofree char *styles =
        g_strdup_printf("<numFmts><numFmt numFmtId='164' formatCode='%s'/></numFmts>"
                        "<cellXfs><xf/><xf numFmtId='%d'/></cellXfs>",
                        code, id);
    g_autofree char *rows = g_strdup_printf(HEADER("cost") ROW(NUMBER("1") "<c s='1'><v>%s</v></c>")
                                                ROW(NUMBER("1") NUMBER("1")),
                                            value);
    write_styled_workbook("w.xlsx", rows, styles, settings);
}

static void test_number_formats(void)
{
    static const struct {
        int id;
        const char *code;
        const char *value;
        const char *part;
    } cases[] = {
        {164, "0000", "101", "1:1>0101 "},
        {164, "[Red]0000_);\\(0\\)", "101", "1:1>0101 "},
        {164, "00", "101", "1:1>101 "},
        {164, "0.00", "101", "1:1>101 "},
        {164, "#,##0_ ", "1001", "1:1>1001 "},
        {164, "General", "101", "1:1>101 "},
        {164, "[DBNum1][$-804]General", "101", "1:1>101 "},
        {164, "0.00E+00", "101", "1:1>101 "},
        {164, "\"Map \"000", "7", "the cell's format shows more"},
        {164, "\\M0", "7", "the cell's format shows more"},
        {164, "m\"月\"d\"日\";@", "46024", "“2026-01-02”"},
        {164, "[$-409]d\\-mmm", "59", "“1900-02-28”"},
        {164, "[h]", "0.5", "“12:00:00”"},
        {16, "", "46024.25", "“2026-01-02 06:00:00”"},
        {58, "", "46024", "“2026-01-02”"},
        {49, "", "46024", "1:1>46024 "},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_formatted(cases[i].id, cases[i].code, cases[i].value, "");
        assert_contains(spell_all(), cases[i].part);
    }
    write_formatted(14, "", "44562", "<workbookPr date1904='1'/>");
    assert_contains(spell_all(), "“2026-01-02”");
}

static void test_formulas(void)
{
    write_workbook("w.xlsx",
                   HEADER("needs") ROW(NUMBER("1") NUMBER("2") "<c t='str'><f>A</f><v/></c>"));
    g_assert_cmpstr(spell_all(), ==, "1 2 | 1:1>2\n");
    write_workbook("w.xlsx", HEADER("name") ROW(NUMBER("1") NUMBER("2") "<c><f>A</f><v/></c>"));
    assert_contains(spell_all(),
                    "1 2 | 1:1>2\nw.xlsx:2: in sheet “P”, “name” is “”: this formula has no");

    const char *zero = HEADER("cost") ROW(NUMBER("1") NUMBER("2") "<c><f>5*5</f><v>0</v></c>");
    write_workbook("w.xlsx", zero);
    g_assert_cmpstr(spell_doubts("w.xlsx", NULL), ==, "");
    write_styled_workbook("w.xlsx", zero, "", "<calcPr fullCalcOnLoad='1'/>");
    assert_contains(spell_all(), "may never have been worked out");
}

static void test_cells_keep_their_places(void)
{
    write_workbook(
        "w.xlsx", HEADER("cost") "<row r='2'/><row r='3'/>"
                                 "<row><c><v>1</v></c><c><f t='array' ref='B4:B5'>X</f><v>2</v></c>"
                                 "<c><f>2+3</f><v>5</v></c></row>"
                                 "<row><c r='B5'><v>3</v></c></row>"
                                 "<row><c r='C9' t='str'><f>X</f><v/></c></row>"
                                 "<mergeCell ref='A4:A6'/><mergeCell ref='C4:D5'/>");
    g_auto(WgReading) reading = {0};
    g_assert_true(wg_format_read(&reading, scratch_path("w.xlsx"), NULL, NULL));
    g_assert_cmpstr(spell_world(reading.world), ==, "1 2 3 | 1:1>2 2:1>3");
    g_assert_cmpint(wg_world_portal(reading.world, 2)->cost, ==, 5 * WG_WEIGHT_ONE);

    const WgSheet *sheet = ((const WgBook *)reading.parsed)->portals->sheet;
    g_assert_cmpstr(sheet->part, ==, "p.xml");
    g_assert_cmpuint(wg_sheet_row(sheet, 1)->number, ==, 4);
    g_assert_cmpuint(sheet->marks->merges->len, ==, 2);
    static const guint flags[][3] = {
        {4, 0, 0},
        {5, 0, WG_CELL_BELOW},
        {4, 1, WG_CELL_FORMULA | WG_CELL_SPILLED},
        {5, 1, WG_CELL_FORMULA | WG_CELL_SPILLED},
        {4, 2, WG_CELL_FORMULA},
        {5, 2, WG_CELL_BELOW},
        {9, 2, WG_CELL_FORMULA},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++)
        g_assert_cmpuint(wg_sheet_marks_get(sheet->marks, flags[i][0], flags[i][1]).flags, ==,
                         flags[i][2]);
}

/* The reader's XML parser refuses a part that is ill-formed. */
static void test_any_name_can_be_written(void)
{
    static const char *const names[] = {"a\xEF\xBF\xBEz", "a\xEF\xBF\xBFz",
                                        "a\x01\x1F\rz",   "_xFFFE_",
                                        "_x0041\x01z",    "a\xF4\x8F\xBF\xBF😀\x7Fz"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(WgWorld) world = load_world(scratch_write("p.csv", "from,to\n1,2\n"));
        set_field(world, wg_world_map(world, "1"), "name", names[i]);
        g_assert_true(wg_world_save(world, scratch_path("w.xlsx"), &wg_format_xlsx, NULL, NULL));
        g_autoptr(WgWorld) again = load_world(scratch_path("w.xlsx"));
        g_assert_cmpstr(wg_world_map(again, "1")->name, ==, names[i]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/workbook-cells/values", test_values);
    add_test("/workbook-cells/what-is-said", test_what_is_said);
    add_test("/workbook-cells/visible-sheets-win", test_visible_sheets_win);
    add_test("/workbook-cells/number-formats", test_number_formats);
    add_test("/workbook-cells/formulas", test_formulas);
    add_test("/workbook-cells/cells-keep-their-places", test_cells_keep_their_places);
    add_test("/workbook-cells/any-name-can-be-written", test_any_name_can_be_written);
    return g_test_run();
}
