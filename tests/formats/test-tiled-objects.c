/* What Tiled's objects inherit, where they stand, and what is said of those nearly understood. */
#include "tiled-samples.h"

#include "formats/tiled/tiled-properties.h"

#define OBJECTS(list) "<objectgroup>" list "</objectgroup>"
#define LANDING(x, y) PROPERTY("dest_x", x) PROPERTY("dest_y", y)

static void test_samples(void)
{
    static const char *const samples[][2] = {
        {"tile-class", "a@2,2>b@1,1\n"},
        {"positions", "center@2,3>b@1,1\nhex@2,8>b@1,1\niso-offset@3,4>b@1,1\niso-tile@2,3>b@1,1\n"
                      "polygon@4,4>b@1,1\nstaggered@2,8>b@1,1\ntopleft@2,3>b@1,1\n"},
        {"files/f", "a@0,0>b@3,4\na@0,0>b {'dest_x': '3'}\n"},
        {"class-properties",
         "a@0,0>b {'dest_x': '3'}\na@0,0>b {'gate.level': '5', 'locked': 'true'}\n"},
        {"arrival-only", "a@1,1>b@1,1\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        copy_tiled_sample(samples[i][0]);
        g_assert_cmpstr(spell_portals(samples[i][0]), ==, samples[i][1]);
        g_assert_null(strchr(spell_reading(samples[i][0], NULL), '\n'));
    }
    g_assert_cmpstr(spell_tiled_doubts("arrival-only", NULL), ==, "");
    assert_contains(spell_tiled_doubts("files/f", NULL),
                    "a.tmx:3: 1 portal has no landing, since it "
                    "lacks dest_y");
}

/* Each source sets one property more than the one before it. The template has a numbering of tiles
 * of its own. */
static void write_heirs(void)
{
    write_json("game.tiled-project",
               "{'propertyTypes': [{'name': 'Warp', 'type': 'class', 'useAs': ['object'], "
               "'members': [{'name': 'a', 'value': 'class'}, {'name': 'b', 'value': 'class'}, "
               "{'name': 'c', 'value': 'class'}, {'name': 'd', 'value': 'class'}]}]}");
    write_json("sets/doors.tsj",
               "{'tilewidth': 32, 'tileheight': 16, 'tiles': [{'id': 2, 'class': 'Warp', "
               "'properties': [{'name': 'a', 'value': 'tile'}, {'name': 'b', 'value': 'tile'}, "
               "{'name': 'c', 'value': 'tile'}, "
               "{'name': 'dest_map', 'type': 'file', 'value': '../maps/in/b.tmx'}]}]}");
    write_json("sets/door.tj",
               "{'tileset': {'firstgid': 1, 'source': 'doors.tsj'}, 'object': {'gid': 3, "
               "'properties': [{'name': 'a', 'value': 'tj'}, {'name': 'b', 'value': 'tj'}]}}");
    write_map("maps/b.tmx", "");
    write_map("maps/in/b.tmx", "");
    write_map("maps/a.tmx", "<tileset firstgid='1'/><tileset firstgid='10' "
                            "source='../sets/doors.tsj'/><objectgroup>\n"
                            "<object template='../sets/door.tj' y='16'><properties>"
                            "<property name='a' value='own'/></properties></object>\n"
                            "<object gid='2147483660' x='32' y='16'/>\n"
                            "<object gid='3'/></objectgroup>");
}

static void test_the_order_of_inheritance(void)
{
    write_heirs();
    g_assert_cmpstr(spell_portals("maps"), ==,
                    "a@0,0>in/b {'a': 'own', 'b': 'tj', 'c': 'tile', 'd': 'class'}\n"
                    "a@1,0>in/b {'a': 'tile', 'b': 'tile', 'c': 'tile', 'd': 'class'}\n");
    g_auto(WgReading) reading = {0};
    g_assert_true(wg_format_read(&reading, scratch_path("maps/a.tmx"), NULL, NULL));
    g_assert_true(wg_file_set_has(reading.files, scratch_path("game.tiled-project")));
    g_assert_true(wg_file_set_has(reading.files, scratch_path("sets/doors.tsj")));
    g_assert_true(wg_file_set_has(reading.files, scratch_path("sets/door.tj")));
    g_assert_false(wg_file_set_has(reading.files, scratch_path(".")));
}

static const char *spell_span(WgTiledNode node)
{
    g_autofree char *text =
        g_strndup(node.file->text->data + node.json->start, node.json->end - node.json->start);
    return g_intern_string(text);
}

static void test_values_know_their_places(void)
{
    write_heirs();
    g_autoptr(WgFileSet) files = wg_file_set_new();
    g_autoptr(WgTiledShelf) shelf = wg_tiled_shelf_new(files);
    g_autoptr(WgTiledMap) map = wg_tiled_map_read(files, shelf, scratch_path("maps/a.tmx"), NULL);
    const WgTiledObject *objects = &g_array_index(map->objects, WgTiledObject, 0);
    g_autoptr(GArray) properties = wg_tiled_list_properties(objects, &(WgTiledClasses){0});
    static const char *const expected[][2] = {{"a", "'own'"}, {"b", "\"tj\""}, {"c", "\"tile\""}};
    for (WgTiledSource source = WG_TILED_OWN; source < WG_TILED_FROM_CLASS; source++) {
        const WgTiledProperty *found = wg_tiled_find_property(properties, expected[source][0]);
        g_assert_cmpint(found->source, ==, source);
        g_assert_cmpstr(spell_span(found->value), ==, expected[source][1]);
    }
    g_assert_cmpstr(spell_span(objects[1].own), ==, "<object gid='2147483660' x='32' y='16'/>");

    scratch_write("odd.tmx", "<?xml version='1.0' encoding='GBK'?><!DOCTYPE map SYSTEM 'a>b' "
                             "[<!-- ' <object/> --><!ELEMENT map ANY>]><map><?pi <a> ?>"
                             "<a b='\xB5\xD8/>'><![CDATA[<object/>]]></a><objectgroup>"
                             "<object\r\n name = \"'&amp;>\"><!--><object/>--></object >"
                             "</objectgroup></map>");
    g_autoptr(WgTiledMap) odd = wg_tiled_map_read(files, shelf, scratch_path("odd.tmx"), NULL);
    objects = &g_array_index(odd->objects, WgTiledObject, 0);
    g_assert_cmpstr(objects->name, ==, "'&>");
    g_assert_cmpstr(spell_span(objects->own), ==,
                    "<object\r\n name = \"'&amp;>\"><!--><object/>--></object >");
}

static void test_classes_of_a_project(void)
{
    write_json("p.tiled-project",
               "{'objectTypesFile': 'types.xml', 'propertyTypes': ["
               "{'name': 'warp', 'useAs': ['object'], 'members': [{'name': 'dest_y', 'value': 7}]},"
               "{'name': 'teleport', 'useAs': ['layer'], 'members': [{'name': 'n', 'value': 1}]},"
               "{'name': 'Town', 'useAs': ['map'], 'members': [{'name': 'safe', 'value': true}]},"
               "{'name': 'Gate', 'members': [{'name': 'level', 'value': 1}, {'name': 'key', "
               "'type': 'class', 'propertyType': 'Key', 'value': {'uses': 2}}]},"
               "{'name': 'Key', 'members': [{'name': 'id', 'value': 0}, "
               "{'name': 'uses', 'value': 1}]}]}");
    scratch_write("types.xml",
                  "<objecttypes><objecttype name='portal'>"
                  "<property name='dest_map' default='old'/></objecttype></objecttypes>");
    write_json("a.tmj",
               "{'class': 'Town', 'tilewidth': 1, 'tileheight': 1, 'layers': [{'objects': ["
               "{'type': 'warp', 'properties': {'dest_map': 'b', 'dest_x': 3}}, {'type': 'portal'},"
               "{'type': 'teleport', 'properties': [{'name': 'dest_map', 'value': 5}, {'name': 'g',"
               "'type': 'class', 'propertytype': 'Gate', 'value': {'key': {'id': 9}}},"
               "{'name': 'l', 'type': 'list', 'value': [{'type': 'int', 'value': 4}]}]}]}]}");
    g_assert_cmpstr(spell_portals("a.tmj"), ==,
                    "a@0,0>b@3,7\na@0,0>old\n"
                    "a@0,0>5 {'g.key.id': '9', 'g.level': '1', 'g.key.uses': '2', 'l.0': '4'}\n");
    g_autoptr(WgWorld) world = load_world(scratch_path("a.tmj"));
    g_assert_cmpstr(wg_extra_get_text(wg_world_map(world, "a")->extra, "safe"), ==, "true");

    write_json("p.tiled-project", "{\n,");
    assert_contains(spell_tiled_doubts("a.tmj", NULL), "cannot be read (p.tiled-project:2: ");
}

/* The first cell, the centre and the last. The tiles are 32 by 16. */
static const char *spell_cells(const char *layout, const char *tileset, const char *object)
{
    g_autofree char *text = g_strdup_printf(
        "<map tilewidth='32' tileheight='16' %s><tileset firstgid='1' tilewidth='64' "
        "tileheight='32' %s</tileset><objectgroup><object %s</object></objectgroup></map>",
        layout, tileset, object);
    g_autoptr(WgFileSet) files = wg_file_set_new();
    g_autoptr(WgTiledShelf) shelf = wg_tiled_shelf_new(files);
    g_autoptr(WgTiledMap) map = wg_tiled_map_read(files, shelf, scratch_write("m.tmx", text), NULL);
    WgTiledCells cells = g_array_index(map->objects, WgTiledObject, 0).cells;
    g_autofree char *spelled =
        g_strdup_printf("%d,%d %d,%d %d,%d", cells.first.x, cells.first.y, cells.centre.x,
                        cells.centre.y, cells.last.x, cells.last.y);
    return cells.centre.known ? g_intern_string(spelled) : "nowhere";
}

static void test_the_cells_of_shapes(void)
{
    static const char *const cases[][4] = {
        {"", ">", "x='32' y='16' width='96' height='32'>", "1,1 2,2 3,2"},
        {"", ">", "x='32' y='16' width='96' height='32'><ellipse/>", "1,1 2,2 3,2"},
        {"", ">", "x='32' y='16' width='96' height='32'><point/>", "1,1 1,1 1,1"},
        {"", ">", "x='64' width='48' height='32' rotation='90'>", "1,0 1,1 1,2"},
        {"", ">", "x='96' y='8'><polyline points='0,0 -96,0'/>", "0,0 1,0 2,0"},
        {"", ">", "rotation='180'><polygon points='0,0 96,0 0,48'/>", "-3,-3 -2,-2 -1,-1"},
        {"", ">", "><polygon points='0,0 96,?'/>", "nowhere"},
        {"", ">", "x='1e30'>", "nowhere"},
        {"", ">", "gid='1' y='32'>", "0,0 1,1 1,1"},
        {"", "objectalignment='bottomright'>", "gid='1'>", "-2,-2 -1,-1 -1,-1"},
        {"", "objectalignment='top'>", "gid='1' width='192' height='16'>", "-3,0 0,0 2,0"},
        {"", "objectalignment='left'>", "gid='1' rotation='-90'>", "-1,-4 0,-2 0,-1"},
        {"", "><tileoffset x='64' y='32'/>", "gid='1' width='32' height='16'>", "1,0 1,0 1,0"},
        {"", "><tile id='0'><image width='96' height='16'/></tile>", "gid='1'>", "0,-1 1,-1 2,-1"},
        {"orientation='isometric'", ">", "x='16' y='32' width='48' height='16'>", "1,2 2,2 3,2"},
        {"orientation='isometric'", ">", "width='16' height='16' rotation='180'>",
         "-1,-1 -1,-1 -1,-1"},
        {"orientation='oblique' skewx='16'", ">", "x='32' y='64' width='32' height='16'>",
         "1,4 1,4 1,4"},
        {"orientation='oblique' skewx='32'", ">", "gid='1' y='64' width='16' height='48'>",
         "0,1 1,2 3,3"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i][2]);
        g_assert_cmpstr(spell_cells(cases[i][0], cases[i][1], cases[i][2]), ==, cases[i][3]);
    }
}

static void test_unknown_types_are_said_with_their_option(void)
{
    copy_tiled_sample("own-type");
    copy_tiled_sample("misspelt-type");
    assert_contains(spell_tiled_doubts("own-type", NULL),
                    "a.tmx:4: 1 object has a map in “dest_map”, but "
                    "its type (doorway)");
    assert_contains(spell_tiled_doubts("own-type", NULL),
                    "--column type=warp,portal,teleport,doorway\n");
    g_assert_cmpstr(spell_tiled_doubts("own-type", "type=warp,portal,teleport,doorway"), ==, "");
    assert_contains(spell_tiled_doubts("misspelt-type", NULL),
                    "teleport,wrap\nmisspelt-type/a.tmx:4: ");
    assert_contains(spell_tiled_doubts("misspelt-type", NULL), "--column \"type=*\"");
    g_assert_cmpstr(spell_tiled_doubts("misspelt-type", "type=*"), ==, "");
    g_assert_cmpstr(
        spell_reading("misspelt-type", &(WgReadOptions){.columns = (char *[]){"type=*", NULL}}), ==,
        "a | 1:a@1,1>a 2:a@2,1>a 3:a@3,1>a");
}

static void test_what_is_nearly_understood(void)
{
    static const char *const cases[][2] = {
        {OBJECTS("<object type='warp'>" PROPERTIES(PROPERTY("goal", "a")) "</object>"), "to=goal"},
        {OBJECTS("<object type='warp'>" PROPERTIES(PROPERTY("destMap", "z")) "</object>"),
         "to=destMap"},
        {OBJECTS("<object>" PROPERTIES(PROPERTY("next", "z.tmx")) "</object>"), "to=next"},
        {OBJECTS("<object type='warp'>" PROPERTIES(PROPERTY("dest_map", "a")
                                                       PROPERTY("destY", "1")) "</object>"),
         "--column to_y=destY\n"},
        {OBJECTS("<object type='npc'/><object type='chest'/>"), "the types seen are: npc, chest"},
        {"<tileset firstgid='1' source='gone.tsx'/>" OBJECTS("<object gid='1'/>"),
         "cannot be read: gone.tsx"},
        {OBJECTS("<object type='warp' template='gone.tx'>" TO("a") "</object>"),
         "cannot be read: gone.tx"},
        {"<layer name='Collisions'/><objectgroup name='collision'/>", "Collisions, collision"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_map("a.tmx", cases[i][0]);
        assert_contains(spell_tiled_doubts("a.tmx", NULL), cases[i][1]);
    }
    scratch_write("a.tmx", "<map orientation='round'/>");
    assert_contains(spell_tiled_doubts("a.tmx", NULL), "taken for orthogonal: round");
    write_map("a.tmx", OBJECTS("<object type='warp'>" PROPERTIES(LANDING("1", "2")) "</object>"));
    assert_contains(spell_reading("a.tmx", NULL), "a.tmx:2: skipped this portal");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/tiled/samples", test_samples);
    add_test("/tiled/the-order-of-inheritance", test_the_order_of_inheritance);
    add_test("/tiled/values-know-their-places", test_values_know_their_places);
    add_test("/tiled/classes-of-a-project", test_classes_of_a_project);
    add_test("/tiled/the-cells-of-shapes", test_the_cells_of_shapes);
    add_test("/tiled/unknown-types-are-said", test_unknown_types_are_said_with_their_option);
    add_test("/tiled/what-is-nearly-understood", test_what_is_nearly_understood);
    return g_test_run();
}
