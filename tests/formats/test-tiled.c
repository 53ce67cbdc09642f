/* Maps from the Tiled editor. */
#include "tiled-samples.h"

#include "formats/grids/grid-file.h"

static WgGrid *load_layer(const char *data, GError **error)
{
    g_autofree char *content =
        g_strconcat("<tileset firstgid='5' source='gone/collision.tsx'/><group>"
                    "<layer name='COLLISION' width='3' height='2'>",
                    data, "</layer></group>", NULL);
    return wg_grid_load(write_map("m.tmx", content), error);
}

static void test_a_map(void)
{
    g_autoptr(WgWorld) world = open_sample(&(Sample){"town.tmx"});
    g_assert_cmpstr(spell_record(wg_world_map(world, "town")), ==,
                    "{'id': 'town', 'name': '盐镇', 'size': [3, 2], 'grid': 'town.tmx'}");
    g_assert_cmpstr(
        spell_record(wg_world_portal(world, 1)), ==,
        "{'id': 1, 'from': 'town', 'at': [2, 1], 'to': 'field', 'land': [3, 4], 'name': 'Gate'}");
}

/* The tiles are 0, 5, 6, 1, 0 and 0, and all but the first and last are flipped. */
static void test_every_layer_encoding(void)
{
    static const char *const layers[] = {
        "<data encoding='csv'>\r\n0,2147483653,1073741830,\r\n3758096385,536870912,0\r\n</data>",
        "<data><tile/><tile gid='2147483653'/><tile gid='6'/><tile gid='1'/><tile/><tile/></data>",
        "<data encoding='csv'><chunk x='2' y='0' width='1' height='2'>6,0</chunk>"
        "<chunk x='0' y='1' width='1' height='1'>1</chunk></data>",
        "<data encoding='base64'>\n AAAAAAUAAIAGAABAAQAA4AAAACAAAAAA\n</data>",
        "<data encoding='base64' compression='zlib'>\n "
        "eJxjYGBgYGVgaGBjYHBgZGB4AOQqADEDABUoAc0=\n</data>",
        "<data encoding='base64' compression='gzip'>\n "
        "H4sIAAAAAAACA2NgYGBgZWBoYGNgcGBkYHgA5CoAMQMAGMuJvBgAAAA=\n</data>",
        "<data encoding='base64' compression='zstd'>\n "
        "KLUv/SAYwQAAAAAAAAUAAIAGAABAAQAA4AAAACAAAAAA\n</data>",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
        g_autoptr(WgGrid) grid = load_layer(layers[i], NULL);
        g_assert_cmpstr(spell_grid(grid), ==, "..#/#..");
    }
}

static void test_damaged_layers(void)
{
    static const char *const layers[][2] = {
        {"<data encoding='csv'>0,0,0,0,0</data>", "m.tmx:2: the layer's data is damaged"},
        {"<data encoding='csv'>0,0,0,0,0,0,0</data>", "not 3 by 2 tiles"},
        {"<data encoding='base64' compression='zlib'>AAAA</data>", "damaged"},
        {"", "no data"},
        {"<data><chunk x='?' width='16' height='16'/></data>", "no size"},
        {"<data><chunk width='3' height='2'/><chunk width='3' height='2'/></data>", "overlap"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(load_layer(layers[i][0], &error));
        assert_failed(error, layers[i][1]);
    }
}

static void test_where_objects_stand(void)
{
    scratch_write("t/door.tx", "<template><object type='warp' width='64' height='32'>" TO(
                                   "b") "</object></template>");
    write_map(
        "a.tmx",
        "<objectgroup><object type='PORTAL' x='64' y='16'>" TO(
            "../b.tmx") "</object>"
                        "<object class='teleport' gid='1' x='0' y='32' width='32' height='16'>" TO(
                            "b") "</object>"
                                 "<object type='warp' rotation='90' x='32' width='96' "
                                 "height='32'>" TO(
                                     "b") "</object>"
                                          "<object template='t/door.tx' x='96'/>"
                                          "<object template='t/door.tx'>" TO(
                                              "c") "</object>"
                                                   "<object type='npc'>" TO(
                                                       "b") "</object></objectgroup>"
                                                            "<group offsety='16'><group "
                                                            "offsetx='-32'><objectgroup "
                                                            "offsety='16'>"
                                                            "<object type='warp'>" TO(
                                                                "b") "</object></objectgroup></"
                                                                     "group></group>");
    g_assert_cmpstr(spell_reading("a.tmx", NULL), ==,
                    "a | 1:a@2,1>b 2:a@0,1>b 3:a@0,3>b 4:a@4,1>b 5:a@1,1>c 6:a@-1,2>b");
}

static void test_what_is_not_understood(void)
{
    write_map("w/a.tmx", "<objectgroup>\n<object type='warp'><properties><property name='dest_x' "
                         "value='1'/></properties></object>\n<object type='warp' x='?'>" TO(
                             "b") "</object>\n<object template='gone.tx'/></objectgroup>");
    scratch_write("w/b.tmx", "<map>\n<layer></map>");
    const char *found = spell_reading("w", NULL);
    g_assert_true(g_str_has_prefix(found, "a |\n"));
    assert_contains(found, "w/a.tmx:3: skipped this portal");
    assert_contains(found, "w/a.tmx:4: skipped this portal");
    assert_contains(found, "w/a.tmx:5: skipped this object: its template gone.tx cannot be read");
    assert_contains(found, "w/b.tmx:2: this is not well-formed XML");

    g_autoptr(WgWorld) world = load_world(scratch_path("w"));
    g_assert_cmpuint(g_strv_length(world->synced->unread), ==, 4);
    g_assert_true(g_str_has_prefix(world->synced->unread[1], "a.tmx:3: "));
}

static void test_folders_and_world_files(void)
{
    write_map("w/maps/b.tmx", "");
    write_map("w/maps/a.tmx", "");
    scratch_write("w/maps/all.world",
                  "{\"maps\": [{\"fileName\": \"b.tmx\"}, {\"fileName\": \"c.tmx\"}]}");
    g_assert_cmpstr(spell_reading("w", NULL), ==, "a b |");
    g_assert_cmpstr(spell_reading("w/maps/all.world", NULL), ==,
                    "b |\nw/maps/all.world: 1 map that it lists is not there: c.tmx");
}

static void test_names_can_be_set(void)
{
    write_map("a.tmx", "<objectgroup><object type='Door'><properties><property name='Goal' "
                       "value='b'/></properties></object></objectgroup>");
    WgReadOptions options = {.columns = (char *[]){"type=door,stairs", "to=goal", NULL}};
    g_assert_cmpstr(spell_reading("a.tmx", &options), ==, "a | 1:a@0,0>b");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/tiled/a-map", test_a_map);
    add_test("/tiled/every-layer-encoding", test_every_layer_encoding);
    add_test("/tiled/damaged-layers", test_damaged_layers);
    add_test("/tiled/where-objects-stand", test_where_objects_stand);
    add_test("/tiled/what-is-not-understood", test_what_is_not_understood);
    add_test("/tiled/folders-and-world-files", test_folders_and_world_files);
    add_test("/tiled/names-can-be-set", test_names_can_be_set);
    return g_test_run();
}
