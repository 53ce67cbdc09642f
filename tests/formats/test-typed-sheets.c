/* Sheets with the slips, remarks and placeholders that people type. */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

static const char *doubts_on(const char *text)
{
    scratch_write("p.csv", text);
    return spell_doubts("p.csv", NULL);
}

static void test_likely_headings_are_offered(void)
{
    static const char *const cases[][2] = {
        {"from,to,cots\n1,2,5\n", "'cost': 5}"},
        {"Origin\tDestination\tDuration (s)\n1\t2\t30\n", "'cost': 30}"},
        {"起点,终点,耗时\n1,2,3\n", "'cost': 3}"},
        {"from,to,enabeld,levle\n1,2,false,40\n", "'level': 40"},
        {"from,to,enabeld,levle\n1,2,false,40\n", "'enabled': false"},
        {"from,to,disabled\n1,2,true\n2,3,false\n", "'enabled': false"},
        {"from,to,是否禁用\n1,2,是\n", "'enabled': false"},
        {"from,to,Min Lv,neds\n1,2,9,key\n", "'needs': ['key']"},
        {"from,to,requires_item\n1,2,key\n", "'needs': ['key']"},
        {"form,to\n1,2\n", "'from': 1"},
        {"from,traget\n1,2\n", "'to': 2"},
        {"mapid,jumpmpa\n1,\"3,4,1\"\n", "'at': [3, 4]"},
        {"mapid,jumpmap,doors\n1,,\"3,4,1\"\n", "'at': [3, 4]"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write("p.csv", cases[i][0]);
        g_autoptr(WgWorld) world = load_as_fixed("p.csv");
        assert_contains(spell_record(wg_world_portal(world, 1)), cases[i][1]);
    }
    g_assert_cmpstr(doubts_on("from,to,cots\n1,2,5\n2,1,7\n"), ==,
                    "p.csv:1: the column “cots” is only kept as other data, but may mean “cost”. "
                    "Read as Cost: --column cost=cots");
    g_assert_cmpstr(spell_doubts("p.csv", &(WgReadOptions){.columns = (char *[]){"cost=", NULL}}),
                    ==, "");
}

static void test_clean_sheets_are_quiet(void)
{
    static const char *const cases[] = {
        "from,to,cost,duration\n1,2,5,6\n",
        "from,to,time,node,height,dest_z\n1,2,night,a,3,4\n",
        "from,to,price\n1,2,\n",
        "from,to,level,needs\n1,2,-,-\n",
        "from,to\n1,town\ntown,2\n2,1\n",
        "from,to\nquay,isle\nisle,Long Road\nisle,quay\n",
        "name,from,to\n#1,1,2\n",
        "from,from_name,to,to_name\n1,Town,2,Cave\n2,Cave,3,Cave\n2,Cave,end,Credits\n",
        "mapid,jumpmap\n1,\"1,1,01\"\n01,\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(doubts_on(cases[i]), ==, "");
}

static void test_a_disabled_column_is_written(void)
{
    scratch_write("p.csv", "from,to,disabled\n1,2,yes\n2,1,no\n1,3,\n");
    g_autoptr(WgWorld) world = load_as_fixed("p.csv");
    g_assert_true(wg_world_portal(world, 3)->enabled);
    set_field(world, wg_world_portal(world, 1), "enabled", "yes");
    set_field(world, wg_world_portal(world, 2), "enabled", "no");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("p.csv"), ==, "from,to,disabled\n1,2,no\n2,1,yes\n1,3,\n");
}

static void test_what_is_passed_over_is_kept(void)
{
    /* A sheet, and the start of what is said of it. */
    static const char *const cases[][2] = {
        {"from,to\n# coast, north, and so on\n1,2\n//2,3\n#3,1\n2,1\n", ""},
        {"name,from,to\n# coast\n,1,2\n,2,1\n", ""},
        {"from,to\nwhere it starts,where it ends\n1,2\n2,1\n", "p.csv: row 2 has words"},
        {"from,to\n玩家出发的地图,到达的地图\n1,2\n2,1\n", "p.csv: row 2 has words"},
        {"From,To\nmap,map\n1,2\n2,1\n", ""},
        {"from,to,cost\n1,2,1\n2,1,1\n\nNote: ask Bob, it is not final\nLast edited,2026-01-03\n",
         "p.csv:5: “Note: ask Bob” is taken for a note and passed over (2 rows in all)"},
        {"from,to\n1,2\n2,1\n\n注意：未定稿\n", "p.csv:5: “注意：未定稿” is taken for a note"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpstr(spell_file("p.csv", cases[i][0]), ==, "1 2 | 1:1>2 2:2>1");
        const char *said = spell_doubts("p.csv", NULL);
        g_assert_true(g_str_has_prefix(said, cases[i][1]));
        g_assert_cmpint(*said, ==, *cases[i][1]);

        g_autoptr(WgWorld) world = load_world(scratch_path("p.csv"));
        wg_edit_add_portal(world, wg_portal_new("2", "2"), NULL);
        write_to_source(&world);
        g_assert_true(g_str_has_prefix(scratch_text("p.csv"), cases[i][0]));
        g_assert_cmpstr(spell_reading("p.csv", NULL), ==, "1 2 | 1:1>2 2:2>1 3:2>2");
    }
}

static void test_rows_that_are_not_read(void)
{
    static const char *const cases[][2] = {
        {"2,TBD,", "placeholder"},
        {"2,无,", "placeholder"},
        {"同上,1,", "placeholder"},
        {"2,待定,", "placeholder"},
        {"1,2，key", "full-width"},
        {"3，1,key", "full-width"},
        {"3，1，key", "full-width"},
        {"2,1,#REF!", "the error of a formula"},
        {"#N/A,1,", "the error of a formula"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *kept = g_strconcat("from,to,needs\n", cases[i][0], "\n", NULL);
        g_autofree char *text = g_strconcat(kept, "1,2,\n", NULL);
        assert_contains(spell_file("p.csv", text), "1 2 | 1:1>2\np.csv:2: skipped this row");
        assert_contains(spell_reading("p.csv", NULL), cases[i][1]);
        g_autoptr(WgWorld) world = load_world(scratch_path("p.csv"));
        set_field(world, wg_world_portal(world, 1), "needs", "key");
        write_to_source(&world);
        g_autofree char *changed = g_strconcat(kept, "1,2,key\n", NULL);
        g_assert_cmpstr(scratch_text("p.csv"), ==, changed);
    }
    assert_contains(spell_file("p.csv", "from，to，cost\n1，2，5\n"), "full-width commas");
}

static void test_what_is_said_once(void)
{
    static const char *const cases[][2] = {
        {"from,to\nTown,Cave\nCAVE,Town\n", "“Cave” and “CAVE”"},
        {"from,to\n\"1,001\",1002\n1002,1001\n", "“1,001” and “1001”"},
        {"from,to\nTown,Cave\n\"Cave,Town\n", "“Cave” and “\"Cave”"},
        {"from,to\nTown,Cave\n“Cave”,Town\n", "“Cave” and ““Cave””"},
        {"from,to\n0101,2\n2,101\n", "“0101” and “101”"},
        {"mapid,jumpmap\ninn,\"1,1,Inn\"\n", "“inn” and “Inn”"},
        {"from,to\n1,2\n2,\"1,3\"\n2,1O\n", "p.csv:3: these are read as maps, though they are "
                                            "unlike the other ids: “1,3”, “1O”"},
        {"from,from_name,to,to_name\n10,Town,2,Cave\n2,Cave,1O,Town\n",
         "p.csv:3: these are read as maps, though they are unlike the other ids: “1O”"},
        {"from,to\nquay,isle\nisle,quay\nisle,none\n", "other ids: “none”"},
        {"from,to\nwhere it starts,where it ends\nquay,isle\nisle,quay\n", "“where it starts”"},
        {"from,to\nquay,isle\nisle,quay\n\nNote: ask,soon\n", "other ids: “Note: ask”"},
        {"from,to\na,2-Jan\na,1月3日\n", "turned into a date (and so in 1 more row)"},
        {"from,from_name,to,to_name\n1,Town,2,Cave\n2,Grotto,1,Town\n2,Grotto,1,\n",
         "p.csv:3: a map has two names, of which the first counts: map 2 is “Cave”, not “Grotto”"},
        {"from,to,cost\n1,2,3\n2,1,n/a\n1,1,-\n2,2,\n",
         "p.csv:3: “cost” is “n/a”: this is read as empty, so the cost is 1 (and so in 1 more "
         "row)"},
        {"from,to,enabled\n1,2,NULL\n", "read as empty"},
        {"from,to,needs\n1,2,key|rope\n", "read as one need"},
        {"from,to,name\n1,2,#N/A\n", "the error of a formula"},
        {"from,to,cost\n1,2,3.3333\n2,1,1.0005\n", "rounded to thousandths (and so in 1 more"},
        {"from,to,cost，level\n1,2,3\n", "full-width comma"},
        {"id,mapid,linkto\n1,7,\n",
         "no portals. Looked for them in the column “linkto”, of these: "
         "id, mapid, linkto. Another can be named, as with --column link="},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_contains(doubts_on(cases[i][0]), cases[i][1]);
        g_assert_cmpstr(strchr(spell_doubts("p.csv", NULL), '\n'), ==, NULL);
    }
}

static void test_long_costs(void)
{
    g_autoptr(WgWorld) world =
        load_world(scratch_write("p.csv", "from;to;cost\n1;2;3,33333\n2;1;1,0005\n1;1;0,0001\n"));
    g_assert_cmpint(wg_world_portal(world, 1)->cost, ==, 3333);
    g_assert_cmpint(wg_world_portal(world, 2)->cost, ==, 1001);
    assert_contains(spell_reading("p.csv", NULL), "p.csv:4: skipped this row");
}

static void test_needs(void)
{
    static const char *const cases[][2] = {
        {"-", ""},
        {"无", ""},
        {"None", ""},
        {"key；rope", "key|rope"},
        {"\"key; rope\nlamp\"", "key|rope|lamp"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("from,to,needs\n1,2,", cases[i][0], "\n", NULL);
        g_autoptr(WgWorld) world = load_world(scratch_write("p.csv", text));
        GStrv needs = wg_world_portal(world, 1)->needs;
        g_autofree char *found = needs != NULL ? g_strjoinv("|", needs) : g_strdup("");
        g_assert_cmpstr(found, ==, cases[i][1]);
    }
    g_autoptr(WgWorld) world = load_world(scratch_write("p.csv", "from,to,needs\n1,2,\n2,1,\n"));
    set_field(world, wg_world_portal(world, 1), "needs", "none");
    set_field(world, wg_world_portal(world, 2), "needs", "[\"a;b\"]");
    write_to_source(&world);
    g_autoptr(WgWorld) again = load_world(scratch_path("p.csv"));
    g_assert_cmpstr(wg_world_portal(again, 1)->needs[0], ==, "none");
    g_assert_cmpstr(wg_world_portal(again, 2)->needs[0], ==, "a;b");
}

static void test_headings_in_two_rows(void)
{
    static const char *const cases[] = {
        "From,,,To,,\nmap,x,y,map,x,y\n1,3,4,2,5,6\n",
        "Doors\nSource,Source,Source,Target,Target,Target\nID,X,Y,ID,X,Y\n1,3,4,2,5,6\n",
        "起点,,,终点,,\n地图ID,X坐标,Y坐标,地图ID,X坐标,Y坐标\n1,3,4,2,5,6\n",
        "To,,From,\nmap,pos,map,pos\n2,5 6,1,3 4\n",
        "from,Position,,to,Landing,\n,x,y,,x,y\n1,3,4,2,5,6\n",
        "##var,from,pos,,to,dest,\n##type,int,vec2,,int,vec2,\n##var,,x,y,,x,y\n,1,3,4,2,5,6\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpstr(doubts_on(cases[i]), ==, "");
        g_autoptr(WgWorld) world = load_world(scratch_path("p.csv"));
        g_assert_cmpuint(world->portals->length, ==, 1);
        g_assert_cmpstr(spell_record(wg_world_portal(world, 1)), ==,
                        "{'id': 1, 'from': 1, 'at': [3, 4], 'to': 2, 'land': [5, 6]}");
    }
    g_autoptr(WgWorld) world = load_world(scratch_write("p.csv", cases[0]));
    set_field(world, wg_world_portal(world, 1), "land", "7, 8");
    write_to_source(&world);
    g_assert_cmpstr(scratch_text("p.csv"), ==, "From,,,To,,\nmap,x,y,map,x,y\n1,3,4,2,7,8\n");
    assert_contains(spell_file("p.csv", "##var#column,##type\nfrom,int,1\nto,int,2\n"), "##column");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/typed-sheets/likely-headings-are-offered", test_likely_headings_are_offered);
    add_test("/typed-sheets/clean-sheets-are-quiet", test_clean_sheets_are_quiet);
    add_test("/typed-sheets/a-disabled-column-is-written", test_a_disabled_column_is_written);
    add_test("/typed-sheets/what-is-passed-over-is-kept", test_what_is_passed_over_is_kept);
    add_test("/typed-sheets/rows-that-are-not-read", test_rows_that_are_not_read);
    add_test("/typed-sheets/what-is-said-once", test_what_is_said_once);
    add_test("/typed-sheets/long-costs", test_long_costs);
    add_test("/typed-sheets/needs", test_needs);
    add_test("/typed-sheets/headings-in-two-rows", test_headings_in_two_rows);
    return g_test_run();
}
