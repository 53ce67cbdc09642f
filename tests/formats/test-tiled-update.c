/* The very bytes that Write to Source changes in Tiled's maps, and what it refuses. */
#include "tiled-samples.h"

/* Its portals 1 and 2 are in the cave, and 3 to 5 in the town. */
static WgWorld *open_game(void)
{
    copy_tiled_sample("game");
    return load_world(scratch_path("game"));
}

static void set_portal(WgWorld *draft, gint64 id, const char *field, const char *text)
{
    set_field(draft, wg_world_portal(draft, id), field, text);
}

/* `changes` are pairs of an old text and a new one, in which ' stands for ". */
static void assert_changed(const char *name, const char *const *changes)
{
    g_autofree char *path = g_build_filename(source_path("tests/data/tiled"), name, NULL);
    g_autofree char *original = read_text(path);
    g_autoptr(GString) expected = g_string_new(original);
    for (guint i = 0; changes[i] != NULL; i += 2) {
        g_autofree char *old = requote(changes[i]);
        g_autofree char *new = requote(changes[i + 1]);
        g_assert_cmpuint(g_string_replace(expected, old, new, 0), ==, 1);
    }
    g_assert_cmpstr(scratch_text(name), ==, expected->str);
}

static void test_an_objects_cells_are_its_area(void)
{
    g_autoptr(WgWorld) world = open_game();
    assert_contains(spell_record(wg_world_portal(world, 3)), "'at': [3, 1], 'area': [2, 1, 3, 1]");
    assert_contains(spell_record(wg_world_portal(world, 4)), "'at': [5, 5], 'to'");
}

static void test_only_what_changed_is_written(void)
{
    g_autoptr(WgWorld) project = open_game();
    set_portal(project, 3, "area", "2, 1, 4, 1");
    set_portal(project, 3, "to", "moor");
    set_portal(project, 4, "land", "3, 9");
    set_portal(project, 5, "at", "8, 6");
    set_portal(project, 5, "to", "inn");
    write_to_source(&project);
    const char *overridden = "y='83'>\n   <properties>\n"
                             "    <property name='dest_y' type='int' value='9'/>\n"
                             "   </properties>\n  </object>";
    assert_changed("game/town.tmx",
                   (const char *[]){"width='96'", "width='128'", "value='field'", "value='moor'",
                                    "x='200.5'", "x='232.5'", "cave.tmj", "inside/inn.tmx",
                                    "y='83'/>", overridden, NULL});
    assert_changed("game/cave.tmj", (const char *[]){NULL});
    assert_changed("game/door.tx", (const char *[]){NULL});
}

static void test_adding_and_deleting(void)
{
    g_autoptr(WgWorld) project = open_game();
    WgPortal *portal = wg_portal_new("field", "town");
    portal->at = WG_POINT(1, 2);
    wg_edit_add_portal(project, portal, NULL);
    delete_portal(project, 4);
    write_to_source(&project);
    assert_changed(
        "game/town.tmx",
        (const char *[]){"  <object id='2' template='door.tx' x='155' y='83'/>\n", "", NULL});
    assert_changed(
        "game/field.tmx",
        (const char *[]){"nextobjectid='1'", "nextobjectid='2'", "offsety='7'/>",
                         "offsety='7'>\n"
                         "  <object id='1' type='warp' x='20' y='62' width='32' height='32'>\n"
                         "   <properties>\n"
                         "    <property name='dest_map' value='town'/>\n"
                         "   </properties>\n  </object>\n </objectgroup>",
                         NULL});
}

static void assert_refused(const WgWorld *project, const char *name, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(plan_update(project, scratch_path(name), &error));
    assert_failed(error, message);
}

static void test_refusals_name_record_and_reason(void)
{
    static const struct {
        gint64 id;
        const char *field;
        const char *text;
        const char *message;
    } cases[] = {
        {3, "extra", "{\"locked\": \"very\"}",
         "portal 3 (town → field): “locked” is of the type bool"},
        {3, "extra", "{\"keys\": [1]}", "portal 3 (town → field): a property must"},
        {3, "extra", "{\"Dest_Map\": 1}", "means something else"},
        {3, "name", "a\001b", "control character"},
        {4, "extra", "", "portal 4 (town → inn): “sound” comes from a template"},
        {4, "land", "", "“dest_x” comes from a template"},
        {4, "name", "", "“name” comes from a template"},
        {4, "at", "", "it has no cell"},
    };
    g_autoptr(WgWorld) world = open_game();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) project = wg_record_copy(world);
        set_portal(project, cases[i].id, cases[i].field, cases[i].text);
        assert_refused(project, "game", cases[i].message);
    }
    g_autoptr(WgWorld) renamed = wg_record_copy(world);
    set_field(renamed, wg_world_map(renamed, "moor"), "id", "heath");
    assert_refused(renamed, "game", "map heath: maps are added");
    delete_map(world, "moor");
    assert_refused(world, "game", "map moor: maps are deleted");
}

static void test_shapes_move_but_keep_their_size(void)
{
    static const char *const names[] = {"polygon", "center", "iso-tile", "iso-offset", "topleft"};
    copy_tiled_sample("positions");
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = g_strdup_printf("positions/%s.tmx", names[i]);
        g_autoptr(WgWorld) project = load_world(scratch_path(name));
        wg_portal_set_at(wg_edit_portal(project, 1), WG_POINT(40, 50));
        write_to_source(&project);
        assert_contains(spell_portals(name), "@40,50>");
    }
    g_autoptr(WgWorld) project = load_world(scratch_path("positions/polygon.tmx"));
    set_portal(project, 1, "area", "0, 0, 17, 1");
    assert_refused(project, "positions/polygon.tmx", "a point or a polygon");
}

static void test_a_new_object_takes_the_defaults_of_its_class(void)
{
    write_json("g.tiled-project", "{'propertyTypes': [{'type': 'class', 'name': 'warp', 'members': "
                                  "[{'name': 'fade', 'type': 'int', 'value': 3}]}]}");
    g_autoptr(WgWorld) project = load_world(write_map("a.tmx", ""));
    WgPortal *portal = wg_portal_new("a", "a");
    portal->at = WG_POINT(1, 1);
    wg_edit_add_portal(project, portal, NULL);
    write_to_source(&project);
    g_assert_cmpstr(spell_portals("a.tmx"), ==, "a@1,1>a {'fade': '3'}\n");
    g_assert_cmpstr(wg_extra_get_text(wg_world_portal(project, 1)->extra, "fade"), ==, "3");
    g_assert_null(strstr(scratch_text("a.tmx"), "fade"));
}

static void test_a_world_gives_positions_and_keeps_its_houses(void)
{
    write_map("a.tmx", WARP_TO("house"));
    write_map("house.tmx", "");
    write_map("m_2_-1.tmx", "");
    g_autoptr(WgWorld) project = load_world(write_json(
        "w.world", "{'maps': [{'fileName': 'a.tmx', 'x': 64, 'y': -48}], 'patterns': [{'regexp': "
                   "'m_(.*)_(.*)[.]tmx', 'multiplierX': 96, 'multiplierY': 32, 'offsetX': 320}]}"));
    assert_contains(spell_record(wg_world_map(project, "a")), "'origin': [2, -3]");
    assert_contains(spell_record(wg_world_map(project, "m_2_-1")), "'origin': [16, -2]");
    g_assert_false(wg_world_map(project, "house")->origin.known);
    delete_portal(project, 1);
    assert_refused(project, "w.world", "map house: no portal would lead to it");
    delete_map(project, "house");
    write_to_source(&project);
    g_assert_cmpstr(spell_portals("w.world"), ==, "");
}

/* As the first release saved it, with edits that were never written. */
static void test_a_project_from_before_areas(void)
{
    g_autoptr(WgWorld) project = open_game();
    for (gint64 id = 1; id <= 5; id++)
        wg_edit_portal(project, id)->area = WG_NO_AREA;
    g_autoptr(WgSynced) synced = wg_synced_new(project);
    wg_edit_set_synced(project, synced);
    g_autoptr(WgSourceUpdate) unedited = plan_update(project, scratch_path("game"), NULL);
    g_assert_false(unedited->changes_files);
    g_assert_cmpuint(unedited->warnings->len, ==, 0);

    set_portal(project, 3, "at", "3, 7");
    delete_portal(project, 1);
    g_autoptr(WgMerge) merge = wg_source_merge(project, NULL);
    g_assert_cmpuint(merge->conflicts->len, ==, 0);
    g_assert_cmpuint(merge->changes->len, ==, 1);
    write_to_source(&project);
    assert_changed("game/town.tmx", (const char *[]){"y='19'", "y='115'", NULL});
    g_assert_null(strstr(scratch_text("game/cave.tmj"), "town.tmx"));
}

static void test_both_sides_merge(void)
{
    g_autoptr(WgWorld) project = open_game();
    g_autoptr(WgWorld) colleague = wg_record_copy(project);
    set_portal(colleague, 4, "area", "4, 5, 3, 1");
    set_portal(colleague, 3, "land", "8, 8");
    write_to_source(&colleague);
    set_portal(project, 4, "at", "5, 9");
    write_to_source(&project);
    assert_contains(spell_record(wg_world_portal(project, 4)), "'area': [4, 9, 3, 1]");
    assert_contains(spell_portals("game"), "town@3,1>field@8,8");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/tiled-update/an-objects-cells-are-its-area", test_an_objects_cells_are_its_area);
    add_test("/tiled-update/only-what-changed-is-written", test_only_what_changed_is_written);
    add_test("/tiled-update/adding-and-deleting", test_adding_and_deleting);
    add_test("/tiled-update/refusals-name-record-and-reason", test_refusals_name_record_and_reason);
    add_test("/tiled-update/shapes-move-but-keep-their-size", test_shapes_move_but_keep_their_size);
    add_test("/tiled-update/a-new-object-takes-the-defaults-of-its-class",
             test_a_new_object_takes_the_defaults_of_its_class);
    add_test("/tiled-update/a-world-gives-positions-and-keeps-its-houses",
             test_a_world_gives_positions_and_keeps_its_houses);
    add_test("/tiled-update/a-project-from-before-areas", test_a_project_from_before_areas);
    add_test("/tiled-update/both-sides-merge", test_both_sides_merge);
    return g_test_run();
}
