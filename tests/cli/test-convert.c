/* waygate-cli convert, between a project and its source. */
#include "formats/samples.h"

#include "support/cli-runner.h"
#include "support/editing.h"
#include "support/scratch.h"

#define PROJECT "p.waygate"
#define TABLE "[7 Town]\n[8 Field]\n[9 Cave]\n7 1,2 -> 8 3,4\n8 5,6 -> 7 7,8\n"

static void edit_text(const char *name, const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(scratch_text(name));
    g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
    scratch_write(name, text->str);
}

static CliOutput convert(int status, const char *from, const char *to, const char *options)
{
    g_autofree char *arguments = g_strjoin(" ", "convert", from, to, options, NULL);
    return run_cli(status, arguments);
}

static void save_project(const WgWorld *world)
{
    g_assert_true(wg_world_save(world, scratch_path(PROJECT), &wg_format_waygate, NULL, NULL));
}

static void add_door(WgWorld *draft, const char *from, const char *to)
{
    WgPortal *portal = wg_portal_new(from, to);
    portal->at = portal->land = WG_POINT(50, 60);
    wg_edit_add_portal(draft, portal, NULL);
}

/* The colleague moves a portal, and puts a new one before it. */
static const char *const STORIES[][3] = {
    {"table.json", "[40, 2, 9,", "[70, 71, 7], [41, 2, 9,"},
    {"portals.csv", "7,40,2,", "7,70,71,7,1,1,1,border,,\n7,41,2,"},
    {"named.csv", "12,7,Town,40,2,", "17,7,Town,70,71,7,Town\n12,7,Town,41,2,"},
    {"packed.csv", "[40,2,9]", "[70,71,7],[41,2,9]"},
    {"teleporters.csv", "3,Well,7,40,", "30,,7,70,71,1\n3,Well,7,41,"},
    {"links.mir", "7\t40 2", "7 70,71 -> 7 1,1\n7\t41 2"},
    {"portals.txt", "7 40 2", "7 70 71 7 1 1\n7 41 2"},
};

static void tell_story(const char *const *story, gboolean updates_first)
{
    const char *source = story[0];
    copy_sample(source);
    convert(0, source, PROJECT, "");
    g_autoptr(WgWorld) designed = load_world(scratch_path(PROJECT));
    gint64 moved = ((const WgPortal *)designed->portals->records[1])->id;
    wg_edit_add_map(designed, wg_map_new("20", "Dungeon"), NULL);
    add_door(designed, "8", "20");
    add_door(designed, "20", "8");
    set_field(designed, wg_world_portal(designed, moved), "level", "5");
    save_project(designed);
    edit_text(source, story[1], story[2]);

    for (int step = 0; step < 2; step++)
        convert(0, step == updates_first ? PROJECT : source,
                step == updates_first ? source : PROJECT, "--update");

    g_autoptr(WgWorld) project = load_world(scratch_path(PROJECT));
    g_autoptr(WgWorld) file = load_world(scratch_path(source));
    for (const WgWorld *const *world = (const WgWorld *[]){project, file, NULL}; *world != NULL;
         world++) {
        g_assert_cmpuint((*world)->portals->length, ==, designed->portals->length + 1);
        assert_contains(spell_world(*world), ":7@70,71>7");
        assert_contains(spell_world(*world), ":7@41,2>9");
        assert_contains(spell_world(*world), ":8@50,60>20");
        assert_contains(spell_world(*world), ":20@50,60>8");
    }
    g_assert_cmpint(wg_world_portal(project, moved)->level, ==, 5);
    for (guint i = 0; i < designed->portals->length; i++) {
        const WgPortal *was = designed->portals->records[i];
        /* Where the file has ids, the colleague took the one that the first new door had. */
        if (g_str_equal(source, "named.csv") && was->id == 17)
            continue;
        g_assert_cmpstr(wg_world_portal(project, was->id)->to, ==, was->to);
        g_assert_cmpint(wg_world_portal(project, was->id)->at.y, ==, was->at.y);
    }
    const char *settled[] = {scratch_text(source), scratch_text(PROJECT)};
    convert(0, source, PROJECT, "--update");
    convert(0, PROJECT, source, "--update");
    g_assert_cmpstr(scratch_text(source), ==, settled[0]);
    g_assert_cmpstr(scratch_text(PROJECT), ==, settled[1]);
}

static void test_designer_and_colleague(void)
{
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(STORIES); i++) {
        g_test_message("%s", STORIES[i / 2][0]);
        tell_story(STORIES[i / 2], i % 2 == 1);
    }
}

typedef struct {
    const char *ours[2]; /* a text of the project, and what it becomes */
    const char *theirs[2];
    const char *message;
    const char *outcomes[2]; /* if the project is preferred, and if the source is */
} Conflict;

#define MAPS "7=Town 8=Field 9=Cave "
#define FIRST "{\"id\": 1, \"from\": 7, \"at\": [1, 2], \"to\": 8, \"land\": [3, 4]},"
#define CAVE ",\n    {\"id\": 9, \"name\": \"Cave\"}"
#define BOTH "| 1:7@1,2>8 2:8@5,6>7"

static const Conflict CONFLICTS[] = {
    {{"[1, 2]", "[10, 2]"},
     {"1,2", "20,2"},
     "At cell: 10, 2 in the project, but 20, 2 in the source",
     {MAPS "| 1:7@10,2>8 2:8@5,6>7", MAPS "| 1:7@20,2>8 2:8@5,6>7"}},
    {{"Cave", "Pit"},
     {"Cave", "Den"},
     "Name: Pit in the project, but Den",
     {"7=Town 8=Field 9=Pit " BOTH, "7=Town 8=Field 9=Den " BOTH}},
    {{FIRST, ""},
     {"1,2", "20,2"},
     "deleted in the project, but changed",
     {MAPS "| 1:8@5,6>7", MAPS "| 1:7@20,2>8 2:8@5,6>7"}},
    {{"[1, 2]", "[10, 2]"},
     {"7 1,2 -> 8 3,4\n", ""},
     "changed in the project, but deleted",
     {MAPS "| 1:8@5,6>7 2:7@10,2>8", MAPS "| 1:8@5,6>7"}},
    {{CAVE, ""},
     {"7,8\n", "7,8\n7 9,9 -> 9 1,1\n"},
     "deleted in the project, but changed, or given portals",
     {"7=Town 8=Field " BOTH, MAPS BOTH " 3:7@9,9>9"}},
    {{"\"to\": 8", "\"to\": 9"},
     {"[9 Cave]\n", ""},
     "given portals in the project, but deleted",
     {MAPS "| 1:7@1,2>9 2:8@5,6>7", "7=Town 8=Field " BOTH}},
    {{CAVE, CAVE ", {\"id\": 10, \"name\": \"Pit\"}"},
     {"[9 Cave]\n", "[9 Cave]\n[10 Den]\n"},
     "Name: Pit in the project, but Den",
     {MAPS "10=Pit " BOTH, MAPS "10=Den " BOTH}},
};

static void test_conflicts(void)
{
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(CONFLICTS); i++) {
        const Conflict *conflict = &CONFLICTS[i / 2];
        scratch_write("m.txt", TABLE);
        convert(0, "m.txt", PROJECT, "");
        edit_text(PROJECT, conflict->ours[0], conflict->ours[1]);
        edit_text("m.txt", conflict->theirs[0], conflict->theirs[1]);
        const char *before[] = {scratch_text("m.txt"), scratch_text(PROJECT)};

        assert_contains(convert(1, "m.txt", PROJECT, "--update").err, conflict->message);
        const char *said = convert(1, PROJECT, "m.txt", "--update").err;
        assert_contains(said, conflict->message);
        assert_contains(said, "--prefer source");
        g_assert_cmpstr(scratch_text("m.txt"), ==, before[0]);
        g_assert_cmpstr(scratch_text(PROJECT), ==, before[1]);

        convert(0, "m.txt", PROJECT,
                i % 2 == 0 ? "--update --prefer project" : "--update --prefer source");
        convert(0, PROJECT, "m.txt", "--update");
        g_assert_cmpstr(spell_reading("m.txt", NULL), ==, conflict->outcomes[i % 2]);
    }
    assert_contains(convert(2, PROJECT, "m.txt", "--update --prefer me").err, "project or source");
}

static void test_the_project_remembers_how_to_read(void)
{
    scratch_write("d.csv", "from,to\nHere,There\n7,8\n");
    copy_sample("maps.csv");
    convert(0, "d.csv", PROJECT, "--header 2 --column from=Here --column to=There --maps maps.csv");
    edit_text(PROJECT, "Town", "City");
    edit_text("d.csv", "7,8\n", "7,8\n8,9\n");
    convert(0, PROJECT, "d.csv", "--update");
    g_assert_cmpstr(spell_reading(PROJECT, NULL), ==, "7=City 8=Field 9=盐洞 | 1:7>8 2:8>9");
    assert_contains(scratch_text("maps.csv"), "7,City,Coast\n");
}

static void test_a_workbook_is_updated(void)
{
    copy_sample("libreoffice.xlsx");
    convert(0, "libreoffice.xlsx", PROJECT, "--sheet Portals");
    convert(0, PROJECT, "libreoffice.xlsx", "--update");
    edit_text(PROJECT, "Town", "City");
    convert(0, PROJECT, "libreoffice.xlsx", "--update");
    assert_contains(spell_reading("libreoffice.xlsx", NULL), "7=City");
}

static void test_the_wrong_source_is_refused(void)
{
    scratch_write("m.txt", TABLE);
    scratch_write("other.txt", "[1]\n1 1,1 -> 1 2,2\n");
    convert(0, "m.txt", PROJECT, "");
    assert_contains(convert(2, "other.txt", PROJECT, "--update").err, "not the project's source");
    assert_contains(convert(2, PROJECT, "other.txt", "--update").err, "not the project's source");
    g_assert_cmpstr(spell_reading(PROJECT, NULL), ==, MAPS BOTH);
    g_assert_cmpstr(spell_reading("other.txt", NULL), ==, "1 | 1:1@1,1>1");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/convert/designer-and-colleague", test_designer_and_colleague);
    add_test("/convert/conflicts", test_conflicts);
    add_test("/convert/the-project-remembers-how-to-read", test_the_project_remembers_how_to_read);
    add_test("/convert/a-workbook-is-updated", test_a_workbook_is_updated);
    add_test("/convert/the-wrong-source-is-refused", test_the_wrong_source_is_refused);
    return g_test_run();
}
