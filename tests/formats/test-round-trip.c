/* Whole new files read back with all that their format holds. */
#include "samples.h"

#include "support/editing.h"
#include "support/random-world.h"
#include "support/scratch.h"

#define DRAGON "龙门 \"东\" <1>&amp;\\N\\"
#define ALL_OF_A_MAP "id name region tags start size grid enabled note extra"
#define ALL_OF_A_PORTAL "id from at to land name kind cost level needs enabled scripted note extra"

typedef struct {
    const char *name;
    const char *map_fields;
    const char *portal_fields;
    const char *maps; /* a second file */
} Target;

static const Target TARGETS[] = {
    {"w.waygate", ALL_OF_A_MAP, ALL_OF_A_PORTAL},
    {"w.xlsx", ALL_OF_A_MAP, ALL_OF_A_PORTAL},
    {"w.dot", ALL_OF_A_MAP, ALL_OF_A_PORTAL},
    {"w.csv", ALL_OF_A_MAP, ALL_OF_A_PORTAL, "maps.csv"},
    {"w.csv", "id name", ALL_OF_A_PORTAL},
    {"w.tsv", "id name", ALL_OF_A_PORTAL},
    {"w.json", "id name extra", "from at to"},
    {"MapInfo.txt", "id name", "from at to land"},
    {"portals.txt", "", "from at to land"},
    {NULL},
};

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void list_records(GPtrArray *lines, const WgList *records, const char *names)
{
    g_auto(GStrv) fields = g_strsplit(names, " ", -1);
    for (guint i = 0; i < records->length && fields[0] != NULL; i++) {
        const WgPortal *portal = records->type == &wg_portal_type ? records->records[i] : NULL;
        g_autoptr(WgRecord) part = wg_record_new(records->type);
        for (guint j = 0; fields[j] != NULL; j++)
            wg_field_copy(wg_record_type_find(records->type, fields[j]), part, records->records[i]);
        if (portal == NULL || strstr(names, "enabled") || (portal->enabled && !portal->scripted))
            g_ptr_array_add(lines, (char *)spell_record(part));
    }
}

static char *list_fields(const WgWorld *world, const Target *target)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    list_records(lines, world->maps, target->map_fields);
    list_records(lines, world->portals, target->portal_fields);
    g_ptr_array_sort(lines, compare_lines);
    return wg_strings_join(lines, "\n", G_MAXUINT);
}

/* FALSE if it is refused. */
static gboolean round_trip(const WgWorld *world, const Target *target, GError **error)
{
    const char *path = scratch_path(target->name);
    const char *maps = target->maps != NULL ? scratch_path(target->maps) : NULL;
    if (!wg_sync_write_new(world, path, NULL, maps, NULL, error))
        return FALSE;
    g_autoptr(GError) problem = NULL;
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    g_autoptr(WgWorld) again = load_with_warnings(path, maps, warnings, &problem);
    g_assert_no_error(problem);
    g_autofree char *said = wg_strings_join(warnings, "\n", G_MAXUINT);
    g_autofree char *found = list_fields(again, target);
    g_autofree char *right = list_fields(world, target);
    g_assert_cmpstr(said, ==, "");
    g_assert_cmpstr(found, ==, right);
    return TRUE;
}

static void test_random_worlds(void)
{
    for (guint32 seed = 2; seed < (g_test_thorough() ? 600 : 40); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(WgWorld) world = random_world(seed);
        wg_text_set(&world->folder, scratch_path("."));
        complete_portals(world);
        for (int i = 0; i < 12; i++)
            random_edit(world, rand);
        wg_edit_add_map(world, wg_map_new("end", NULL), NULL);
        wg_edit_add_portal(world, wg_portal_new("end", "end"), NULL);
        for (const Target *target = TARGETS; target->name != NULL; target++) {
            g_autoptr(GError) error = NULL;
            g_test_message("seed %u, %s", seed, target->name);
            if (strstr(target->portal_fields, "enabled") == NULL)
                complete_portals(world);
            if (g_str_equal(target->name, "MapInfo.txt"))
                suit_to_games(world);
            round_trip(world, target, &error);
            g_assert_no_error(error);
        }
    }
}

static WgWorld *make_pair(const char *id, const char *name)
{
    WgWorld *world = wg_world_new();
    wg_edit_add_map(world, wg_map_new(id, name), NULL);
    wg_edit_add_map(world, wg_map_new("101", NULL), NULL);
    wg_edit_add_portal(world, wg_portal_new(id, "101"), NULL);
    wg_edit_add_portal(world, wg_portal_new("101", id), NULL);
    complete_portals(world);
    wg_text_set(&wg_edit_map(world, id)->region, name);
    wg_text_set(&wg_edit_portal(world, 1)->name, name);
    return world;
}

static const struct {
    const char *text;
    const char *no_name_in;
    const char *no_id_in;
} AWKWARD[] = {
    {"=1+1", "", "portals.txt"},
    {"0101", "", ""},
    {"a,b;c", "MapInfo.txt", "MapInfo.txt portals.txt"},
    {DRAGON, "MapInfo.txt", "MapInfo.txt portals.txt"},
    {"'0101", "", "portals.txt"},
    {"_x0041_", "", ""},
    {"##1", "", "portals.txt w.csv w.tsv w.xlsx"},
    {"%1", "", "portals.txt"},
    {"{a}", "", "portals.txt"},
    {"null", "", ""},
    {"from", "", ""},
};

static void assert_survives_unless(const WgWorld *world, const char *refusers)
{
    for (const Target *target = TARGETS; target->name != NULL; target++) {
        g_autoptr(GError) error = NULL;
        g_test_message("%s in %s", spell_world(world), target->name);
        round_trip(world, target, &error);
        if (strstr(refusers, target->name) != NULL)
            assert_failed(error, "format cannot hold these");
        g_assert_no_error(error);
    }
}

static void test_awkward_names(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(AWKWARD); i++) {
        g_autoptr(WgWorld) world = make_pair("7", AWKWARD[i].text);
        assert_survives_unless(world, AWKWARD[i].no_name_in);
    }
}

static void test_awkward_ids(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(AWKWARD); i++) {
        g_autoptr(WgWorld) world = make_pair(AWKWARD[i].text, NULL);
        assert_survives_unless(world, AWKWARD[i].no_id_in);
    }
}

static void test_awkward_names_in_place(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        for (gsize i = 0; i < G_N_ELEMENTS(AWKWARD) && g_str_has_suffix(sample->name, "csv"); i++) {
            if (strstr(AWKWARD[i].no_id_in, "csv") != NULL)
                continue;
            g_autoptr(WgWorld) world = open_sample(sample);
            set_field(world, wg_world_map(world, "7"), "name", AWKWARD[i].text);
            set_field(world, wg_world_map(world, "8"), "id", AWKWARD[i].text);
            write_to_source(&world);
            g_autoptr(WgWorld) again = reopen_sample(sample);
            g_assert_cmpstr(((WgPortal *)again->portals->records[0])->to, ==, AWKWARD[i].text);
            if (wg_world_map(again, "9")->name != NULL)
                g_assert_cmpstr(wg_world_map(again, "7")->name, ==, AWKWARD[i].text);
        }
    }
}

static void save(const WgWorld *world, const char *name)
{
    const char *path = scratch_path(name);
    g_assert_true(wg_world_save(world, path, wg_format_for_output(path, NULL), NULL, NULL));
}

static void test_no_cell_is_a_formula(void)
{
    g_autoptr(WgWorld) world = make_pair("@a", "=1+1");
    save(world, "w.csv");
    assert_contains(scratch_text("w.csv"), "\n1,'@a,'=1+1,");
}

static void test_lua_loads_the_table(void)
{
    g_autoptr(WgWorld) world = make_pair("0101", DRAGON "\n]]");
    set_field(world, wg_world_map(world, "101"), "extra", "{\"end\": [1.5, {\"a b\": true}]}");
    save(world, "w.lua");
    scratch_write("show.lua", "local t = dofile('w.lua')\n"
                              "local door = t[101].jumpmap[1]\n"
                              "print(t[door[3]].name, door[1], door[2], door[3],\n"
                              "      t[101]['end'][1], t[101]['end'][2]['a b'])");
    for (const char *const *lua = (const char *[]){"lua5.1", "lua5.4", NULL}; *lua != NULL; lua++) {
        const char *printed = run_program(*lua, "show.lua");
        if (printed != NULL)
            g_assert_cmpstr(printed, ==, DRAGON "\n]]\t2\t1\t0101\t1.5\ttrue\n");
    }
}

static void test_graphviz_shows_names_literally(void)
{
    g_autoptr(WgWorld) world = make_pair("a\\", DRAGON);
    save(world, "w.dot");
    const char *svg = run_program("dot", "-Tsvg w.dot");
    if (svg != NULL)
        assert_contains(svg, ">龙门 &quot;东&quot; &lt;1&gt;&amp;amp;\\N\\</text>");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/round-trip/random-worlds", test_random_worlds);
    add_test("/round-trip/awkward-names", test_awkward_names);
    add_test("/round-trip/awkward-ids", test_awkward_ids);
    add_test("/round-trip/awkward-names-in-place", test_awkward_names_in_place);
    add_test("/round-trip/no-cell-is-a-formula", test_no_cell_is_a_formula);
    add_test("/round-trip/lua-loads-the-table", test_lua_loads_the_table);
    add_test("/round-trip/graphviz-shows-names-literally", test_graphviz_shows_names_literally);
    return g_test_run();
}
