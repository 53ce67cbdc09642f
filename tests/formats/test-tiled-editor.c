/* Tiled itself as the judge, through its command line. */
#include "tiled-samples.h"

#include "formats/grids/grid-file.h"
#include "formats/tiled/tiled-map.h"

#define N_POINTS 300

static char *describe(const char *path)
{
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgGrid) grid = wg_grid_load(path, NULL);
    g_autoptr(WgMap) map = wg_record_copy(world->maps->records[0]);
    wg_text_set(&map->grid, grid != NULL ? wg_grid_checksum(grid) : NULL);
    GString *text = g_string_new(spell_record(map));
    g_assert_cmpuint(world->portals->length, >, 0);
    for (guint i = 0; i < world->portals->length; i++)
        g_string_append(text, spell_record(world->portals->records[i]));
    return g_string_free(text, FALSE);
}

static void assert_export_reads_alike(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *exported = g_strdup_printf("%.*s.tmj", (int)strlen(name) - 4, name);
    if (!run_tiled("json", path, exported))
        return;
    g_autofree char *expected = describe(path);
    g_autofree char *found = describe(scratch_path(exported));
    g_assert_cmpstr(found, ==, expected);
}

static void test_json_exports_read_alike(void)
{
    static const char *const maps[] = {"tile-class/a.tmx",         "positions/center.tmx",
                                       "positions/iso-offset.tmx", "positions/polygon.tmx",
                                       "positions/hex.tmx",        "infinite/neg/a.tmx",
                                       "infinite/empty/a.tmx",     "class-properties/a.tmx"};
    copy_tiled_sample(".");
    for (gsize i = 0; i < G_N_ELEMENTS(maps); i++)
        assert_export_reads_alike(scratch_path(maps[i]));
}

static void test_a_real_map_reads_alike(void)
{
    const char *path = real_world_path("mana/maps/001-2.tmx");
    if (path != NULL)
        assert_export_reads_alike(path);
}

/* Scattered points, on layers with offsets and for an odd size of tile too. */
static void write_points(const char *layout, GRand *random)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "<map width='9' height='9' %s><objectgroup offsetx='37' offsety='-90'>",
                    layout);
    for (int i = 0; i < N_POINTS; i++)
        g_string_append_printf(text, "<object x='%d.137' y='%d.719'/>",
                               g_rand_int_range(random, -300, 300),
                               g_rand_int_range(random, -300, 300));
    g_string_append(text, "</objectgroup></map>");
    scratch_write("points.tmx", text->str);
}

static char *list_cells(void)
{
    g_autoptr(WgFileSet) files = wg_file_set_new();
    g_autoptr(WgTiledShelf) shelf = wg_tiled_shelf_new(files);
    g_autoptr(WgTiledMap) map = wg_tiled_map_read(files, shelf, scratch_path("points.tmx"), NULL);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < N_POINTS; i++) {
        WgPoint cell = g_array_index(map->objects, WgTiledObject, i).cells.centre;
        g_string_append_printf(text, "%d,%d ", cell.x, cell.y);
    }
    return g_string_free(text, FALSE);
}

#define TILES(orientation, width, height) \
    "orientation='" orientation "' tilewidth='" width "' tileheight='" height "' "

static void test_cells_in_every_orientation(void)
{
    static const char *const layouts[] = {
        TILES("orthogonal", "24", "17"),
        TILES("isometric", "64", "20"),
        TILES("staggered", "64", "32") "staggeraxis='y' staggerindex='odd'",
        TILES("staggered", "48", "20") "staggeraxis='y' staggerindex='even'",
        TILES("staggered", "64", "32") "staggeraxis='x' staggerindex='odd'",
        TILES("staggered", "30", "44") "staggeraxis='x' staggerindex='even'",
        TILES("hexagonal", "28", "32") "staggeraxis='y' staggerindex='odd' hexsidelength='16'",
        TILES("hexagonal", "14", "12") "staggeraxis='y' staggerindex='even' hexsidelength='6'",
        TILES("hexagonal", "60", "31") "staggeraxis='x' staggerindex='odd' hexsidelength='30'",
        TILES("hexagonal", "32", "28") "staggeraxis='x' staggerindex='even' hexsidelength='10'",
    };
    scratch_write(
        "tiled/extensions/cells.js",
        "tiled.registerMapFormat('cells', {name: 'Cells', extension: 'cells',\n"
        "  write: function(map, path) {\n"
        "    var file = new TextFile(path, TextFile.WriteOnly), layer = map.layerAt(0);\n"
        "    layer.objects.forEach(function(object) {\n"
        "      var at = map.pixelToScreen(object.x, object.y);\n"
        "      var cell = map.screenToTile(at.x + layer.offset.x, at.y + layer.offset.y);\n"
        "      file.write(Math.floor(cell.x) + ',' + Math.floor(cell.y) + ' ');\n"
        "    });\n"
        "    file.commit();\n"
        "  }});\n");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_test_message("%s", layouts[i]);
        write_points(layouts[i], random);
        if (!run_tiled("cells", "points.tmx", "points.cells"))
            return;
        g_autofree char *found = list_cells();
        g_assert_cmpstr(found, ==, scratch_text("points.cells"));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/tiled/json-exports-read-alike", test_json_exports_read_alike);
    add_test("/tiled/a-real-map-reads-alike", test_a_real_map_reads_alike);
    add_test("/tiled/cells-in-every-orientation", test_cells_in_every_orientation);
    return g_test_run();
}
