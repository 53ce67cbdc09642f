/* Spreadsheets as designers make them, in CSV. */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

#define PLAIN "7 8 | 1:7@1,2>8 2:8@3,4>7"

static void test_the_three_shapes(void)
{
    static const char *const cases[][2] = {
        {"portals.csv", "7 8 9 | 1:7@12,30>8 2:7@40,2>9 3:8@5,6>7 4:9@1,1>7"},
        {"named.csv", "7=Town 8=Field 9=盐洞 | 11:7@12,30>8 12:7@40,2>9 15:8@5,6>7 16:9@1,1>7"},
        {"packed.csv",
         "7=Town 8=Field 9=盐洞 10=Inn | 1:7@12,30>8 2:7@40,2>9 3:8@5,6>7 4:9@1,1>7 5:9@2,2>8"},
        {"teleporters.csv", "7 8 9 | 1:7@12,30>8 3:7@40,2>9 2:8@3,4>7 5:9@1,1>7"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        copy_sample(cases[i][0]);
        g_assert_cmpstr(spell_reading(cases[i][0], NULL), ==, cases[i][1]);
    }
    g_autoptr(WgWorld) world = reopen_sample(&(Sample){"portals.csv"});
    g_assert_cmpstr(spell_record(wg_world_portal(world, 1)), ==,
                    "{'id': 1, 'from': 7, 'at': [12, 30], 'to': 8, 'land': [3, 4], 'name': 'North "
                    "gate', 'kind': 'teleport', 'cost': 2.5, 'extra': {'bgm': 5}}");
}

static void test_variants_read_alike(void)
{
    static const char *const variants[] = {
        "from;x;y;to\r\n7;1;2;8\r\n8;3;4;7",
        "To Map\tY\tX\tFROM_MAP\r8\t2\t1\t7\r7\t4\t3\t8\r",
        "sep=;\nfrom;x;y;to\n7;1;2;8\n8;3;4;7\n",
        "\"Doors, v2\"\n\n,,,\nfrom,x,y,to,,\n7,1,2,8,,\n,,,\n\n8,3,4,7,,\n",
        "地图ID,X坐标,Y坐标,目标地图\n７,１,２,８\n8,3,4,7\n",
        "from,x,y,to\n 7.0 , 1.0,\"2\",8.0\nfrom,x,y,to\n8,3,4,=\"7\"\n",
        "起点,横,纵,终点\nint,int,int,int\nfrom,x,y,to\n7,1,2,8\n8,3,4,7\n",
        "from,x,y,to\nint,int (cell),int,int\nWhere,Across,Down,Whither\n7,1,2,8\n8,3,4,7\n",
        "##var,from,x,y,to\n##type,int,int,int,int\n##,a,b,c,d\n,7,1,2,8\n##,9,9,9,9\n,8,3,4,7\n",
        "mapid,jumpmap\n7,1，2，8；\n8,\"{ {3, 4, '7'}, }\"\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(variants); i++)
        g_assert_cmpstr(spell_file("p.csv", variants[i]), ==, PLAIN);
}

/* The separator is found from the first megabyte, which here ends inside a cell and a character. */
static void test_a_very_long_cell(void)
{
    g_autoptr(GString) note = g_string_new("洞");
    while (note->len < 3000000)
        g_string_append(note, "山,洞,山\n洞");
    g_autofree char *text = g_strdup_printf("from;to;note\n7;8;\"%s\"\n8;7;\n", note->str);
    g_autoptr(WgWorld) world = load_world(scratch_write("p.csv", text));
    g_assert_cmpuint(world->portals->length, ==, 2);
    g_assert_true(g_str_equal(wg_world_portal(world, 1)->note, note->str));
}

static void test_first_rows_are_not_taken_for_headers(void)
{
    g_assert_cmpstr(spell_file("p.csv", "from,to\ncave,inn\n1,2\n2,1\n"), ==,
                    "cave inn 1 2 | 1:cave>inn 2:1>2 3:2>1");
    g_assert_cmpstr(spell_file("p.csv", "from,to\nLong Road,short-cut\n"), ==,
                    "Long Road short-cut | 1:Long Road>short-cut");
    g_assert_cmpstr(spell_file("p.csv", "mapid,jumpmap\ncave,\n1,\n2,\n"), ==, "cave 1 2 |");
    g_assert_cmpstr(spell_file("p.csv", "from,x,y,to\nA,B,C,D\n7,1,2,8\n"), ==, "7 8 | 1:7@1,2>8");
    assert_contains(spell_doubts("p.csv", NULL), "p.csv: row 2 has words");
}

static void test_costs(void)
{
    static const char *const cases[][2] = {
        {"2,5", "2.5"},
        {"1.250,25", "1250.25"},
        {"1,250.25", "1250.25"},
        {"1\u00A0250", "1250"},
        {"1 250 000,5", "1250000.5"},
        {"n/a", "1"},
        {"0", "0"},
        {"1,250", "1.25"},
        {"1000000000", "1000000000"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("from;to;cost\n7;8;", cases[i][0], NULL);
        g_autoptr(WgWorld) world = load_world(scratch_write("p.csv", text));
        g_assert_cmpstr(wg_weight_format(wg_world_portal(world, 1)->cost).text, ==, cases[i][1]);
    }
}

static void test_bad_rows_are_reported_and_kept(void)
{
    static const char *const cases[][2] = {
        {"3,7,,1O,2,8,", "“x” is “1O”"},
        {"3,7,,1.5,2,8,", "whole number"},
        {"3,7,,1,,8,", "“y” is empty"},
        {"3,,Lost,1,2,8,", "“from” is empty"},
        {"3,9,Lost,1,2,,", "“to” is empty"},
        {"3,7,,1,2,8,\"1,250\"", "with decimals, or with thousands"},
        {"3,7,,1,2,8,-1", "“cost” is “-1”"},
        {"3,7,,1,2,8,1000000001", "limit of 1000000000"},
        {"3,9,Lost,1,2,8,1,2", "more cells than the header"},
        {"3,7,,1,2,#N/A,", "“to” is “#N/A”"},
        {"3,7,,1,2,-,", "not an id"},
        {"3,1.23457E+11,,1,2,8,", "not an id"},
        {",Total,,4,6,15,", "not an id"},
        {"Sum,15,,4,6,15,", "its id is not a whole number"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("id,from,from_name,x,y,to,cost\n1,7,,1,2,8,\n",
                                            cases[i][0], "\n2,8,,3,4,7,\n", NULL);
        assert_contains(spell_file("p.csv", text), PLAIN "\np.csv:3: skipped this row: ");
        assert_contains(spell_reading("p.csv", NULL), cases[i][1]);
        g_autoptr(WgWorld) world = load_world(scratch_path("p.csv"));
        write_to_source(&world);
        g_assert_cmpstr(scratch_text("p.csv"), ==, text);
    }
}

static void test_bad_entries_and_links(void)
{
    assert_contains(spell_file("p.csv", "mapid,jumpmap\n7,\"1,2,8;x,2,8\"\n8,\"3,4,7\"\n"),
                    PLAIN "\np.csv:2: skipped x,2,8");
    assert_contains(spell_file("p.csv", "id,mapid,linkto\n1,7,2\n2,8,9\n"),
                    "| 1:7>8\np.csv:3: skipped this link: no teleporter has the id “9”");
}

static void test_worded_portal_ids_are_kept_as_extra(void)
{
    g_autoptr(WgWorld) world = load_world(scratch_write("p.csv", "PortalId,from,to\ngate,7,8\n"));
    assert_contains(spell_record(wg_world_portal(world, 1)), "{'PortalId': 'gate'}");
}

static void test_columns_can_be_chosen(void)
{
    assert_contains(spell_file("p.csv", "Here,x,y,There\n7,1,2,8\n8,3,4,7\n"),
                    "p.csv:1: there is no world here. Looked for the columns “from” and “to”");
    WgReadOptions options = {.columns = (char *[]){"from=here", "to=There", NULL}};
    g_assert_cmpstr(spell_reading("p.csv", &options), ==, PLAIN);
    options.columns = (char *[]){"form=Here", NULL};
    assert_contains(spell_reading("p.csv", &options), "does not choose a column");

    scratch_write("p.csv", "7,1,2,8\n8,3,4,7\n");
    options =
        (WgReadOptions){.header = -1, .columns = (char *[]){"from=A", "x=B", "y=C", "to=D", NULL}};
    g_assert_cmpstr(spell_reading("p.csv", &options), ==, PLAIN);
}

static void test_letters_lose_no_row_to_the_header(void)
{
    WgReadOptions options = {.columns = (char *[]){"from=A", "x=B", "y=C", "to=D", NULL}};
    scratch_write("p.csv", "7,1,2,8\n8,3,4,7\n");
    g_assert_cmpstr(spell_reading("p.csv", &options), ==, PLAIN);
    scratch_write("p.csv", "Doors,,,\nHere,Across,Down,There\n7,1,2,8\n8,3,4,7\n");
    g_assert_cmpstr(spell_reading("p.csv", &options), ==, PLAIN);

    options.columns = (char *[]){"from=A", "to=B", NULL};
    scratch_write("p.csv", "town,cave\ncave,town\n");
    assert_contains(spell_doubts("p.csv", &options),
                    "row 1 is taken for the headings. Read Without Headings: --header 0");
}

static void test_a_refusal_cites_the_likeliest_header(void)
{
    const char *found = spell_file("p.csv", "Doors,,\nint,int,int\nHere,There,Fare\n7,8,1\n");
    assert_contains(found, "p.csv:3: there is no world here");
    assert_contains(found, "This row has: Here, There, Fare. Other");
    assert_contains(spell_file("p.csv", "7,8\n"), "This row has: 7, 8.");
    assert_contains(spell_file("p.csv", "ID,Name\n7,Town\n"), "give this file with --maps");
}

static void test_a_refusal_cites_the_empty_sheet(void)
{
    g_assert_cmpstr(spell_file("p.csv", "Doors\n\nfrom,to\n"), ==,
                    "p.csv:3: there are no rows below the header");
    WgReadOptions options = {.maps = (char *)scratch_write("m.csv", "Maps\nid,name\n")};
    scratch_write("p.csv", "from,to\n7,8\n");
    g_assert_cmpstr(spell_reading("p.csv", &options), ==,
                    "m.csv:2: there are no rows below the header");
    scratch_write("p.csv", "from,to\n7,8\n8,TBD\n");
    g_assert_cmpstr(spell_reading("p.csv", &options), ==,
                    "m.csv:2: there are no rows below the header");
    scratch_write("m.csv", "id,name\nTBD,Town\n");
    assert_contains(spell_reading("p.csv", &options), "m.csv:2: skipped this row");
}

static void test_footers_do_not_pass_for_maps(void)
{
    assert_contains(spell_file("p.csv", "id,mapid,linkto\n1,7,2\n2,8,\nTOTAL,15,\n"),
                    "7 8 | 1:7>8\np.csv:4: skipped this row: “id” is “TOTAL”");
    assert_contains(spell_file("p.csv", "mapid,jumpmap\n7,\n8,\n-----\n"),
                    "7 8 |\np.csv:4: skipped this row");
    scratch_write("p.csv", "mapid,jumpmap\n7,\n8,\nExported on Monday\n,\n");
    assert_contains(spell_doubts("p.csv", NULL), "p.csv:4: these are read as maps");
    g_assert_cmpstr(spell_file("p.csv", "mapid,jumpmap\n7,\n8,\n## Exported on Monday\n"), ==,
                    "7 8 |");
}

static void test_guesses_are_mentioned(void)
{
    static const char *const cases[][2] = {
        {"from,source,to\n7,9,8\n", "“from” is used. Use “source”: --column from=source"},
        {"from,x,to\n7,9,8\n", "“x” is not used"},
        {"from,to,Two way\n7,8,yes\n", "a portal one way"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("p.csv", cases[i][0]);
        assert_contains(spell_doubts("p.csv", NULL), cases[i][1]);
    }
}

static void test_an_update_keeps_the_style(void)
{
    g_autoptr(WgWorld) world =
        load_world(scratch_write("p.csv", "Doors\n\n\"from\";\"to\";\"cost\";\"enabled\"\n 7 "
                                          ";8.0;1,50;1\n\n\"8\";\"7\";\"1\";\"1\""));
    set_field(world, wg_world_portal(world, 1), "enabled", "no");
    set_field(world, wg_world_portal(world, 2), "cost", "2.5");
    wg_edit_add_portal(world, wg_portal_new("8", "8"), NULL);
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("p.csv"), ==,
                    "Doors\n\n\"from\";\"to\";\"cost\";\"enabled\"\n 7 ;8.0;1,50;0\n\n"
                    "\"8\";\"7\";\"2,5\";\"1\"\n\"8\";\"8\";\"1\";\"1\"");
}

static void test_grid_paths_follow_the_sheet(void)
{
    g_autoptr(WgWorld) world = open_sample(&(Sample){"portals.csv"});
    set_field(world, wg_world_map(world, "7"), "grid", "town.map");
    g_assert_true(wg_sync_write_new(world, scratch_path("out/p.csv"), NULL,
                                    scratch_path("out/m.csv"), NULL, NULL));
    assert_contains(scratch_text("out/m.csv"), "7,../town.map\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/sheets/the-three-shapes", test_the_three_shapes);
    add_test("/sheets/variants-read-alike", test_variants_read_alike);
    add_test("/sheets/a-very-long-cell", test_a_very_long_cell);
    add_test("/sheets/first-rows-are-not-taken-for-headers",
             test_first_rows_are_not_taken_for_headers);
    add_test("/sheets/costs", test_costs);
    add_test("/sheets/bad-rows-are-reported-and-kept", test_bad_rows_are_reported_and_kept);
    add_test("/sheets/bad-entries-and-links", test_bad_entries_and_links);
    add_test("/sheets/worded-portal-ids-are-kept-as-extra",
             test_worded_portal_ids_are_kept_as_extra);
    add_test("/sheets/columns-can-be-chosen", test_columns_can_be_chosen);
    add_test("/sheets/letters-lose-no-row-to-the-header", test_letters_lose_no_row_to_the_header);
    add_test("/sheets/a-refusal-cites-the-likeliest-header",
             test_a_refusal_cites_the_likeliest_header);
    add_test("/sheets/a-refusal-cites-the-empty-sheet", test_a_refusal_cites_the_empty_sheet);
    add_test("/sheets/footers-do-not-pass-for-maps", test_footers_do_not_pass_for_maps);
    add_test("/sheets/guesses-are-mentioned", test_guesses_are_mentioned);
    add_test("/sheets/an-update-keeps-the-style", test_an_update_keeps_the_style);
    add_test("/sheets/grid-paths-follow-the-sheet", test_grid_paths_follow_the_sheet);
    return g_test_run();
}
