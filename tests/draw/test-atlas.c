/* Where an atlas puts maps, what it folds, and what it makes of their terrain. */
#include "draw/atlas-scene.h"
#include "draw/compass.h"
#include "draw/stickies.h"
#include "draw/svg.h"
#include "formats/grids/grid-file.h"
#include "formats/table.h"
#include "support/cli-runner.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/scratch.h"

#include <math.h>

static WgAtlas *new_atlas(const WgWorld *world, const WgAtlas *earlier)
{
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    return wg_atlas_new(&(WgRouteContext){.world = world, .walker = walker}, earlier, NULL);
}

static WgBox box_of(const WgAtlas *atlas, const char *id)
{
    return wg_atlas_locate(atlas, atlas->world, id);
}

static const char *id_of(const WgWorld *world, guint index)
{
    return ((const WgMap *)world->maps->records[index])->id;
}

static void assert_none_overlap(const WgAtlas *atlas)
{
    const WgWorld *world = atlas->world;
    g_autofree WgBox *boxes = g_new0(WgBox, world->maps->length + 1);
    for (guint i = 0; i < world->maps->length; i++) {
        boxes[i] = box_of(atlas, id_of(world, i));
        for (guint j = 0; j < i; j++)
            if (wg_box_overlaps(boxes[i], boxes[j]))
                g_error("%s overlaps %s", id_of(world, i), id_of(world, j));
    }
}

static gboolean touches_on_side(WgBox from, WgBox to, int dx, int dy)
{
    return fabs(to.x - from.x - dx * (from.width + to.width) / 2) <= 1 &&
           fabs(to.y - from.y - dy * (from.height + to.height) / 2) <= 1;
}

static void test_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgAtlas) atlas = new_atlas(world, NULL);
    g_autoptr(WgCompass) compass = wg_compass_new_for_terrains(world, atlas->terrains, NULL);
    guint n_right = 0;
    for (guint i = 0; i < compass->borders->len; i++) {
        WgBorder border = g_array_index(compass->borders, WgBorder, i);
        n_right += touches_on_side(atlas->tiles[border.from].box, atlas->tiles[border.to].box,
                                   border.dx, border.dy);
    }
    g_test_message("%u borders lead the right way", n_right);
    g_assert_cmpuint(compass->borders->len, ==, 319);
    g_assert_cmpfloat(n_right / 319.0, >=, 0.85);
    g_assert_true(touches_on_side(box_of(atlas, "prontera"), box_of(atlas, "prt_fild05"), -1, 0));
    g_assert_true(touches_on_side(box_of(atlas, "prontera"), box_of(atlas, "prt_fild06"), 1, 0));
    assert_none_overlap(atlas);
}

static void add_map(WgWorld *draft, const char *id)
{
    WgMap *map = wg_map_new(id, NULL);
    map->size = WG_POINT(21, 21);
    g_assert_true(wg_edit_add_map(draft, map, NULL));
}

/* From the middle of one side of a map to the opposite side of another; 0, 0 joins their centres.
 */
static void join(WgWorld *draft, const char *from, const char *to, int dx, int dy)
{
    WgPortal *portal = wg_portal_new(from, to);
    portal->at = WG_POINT(10 + 10 * dx, 10 + 10 * dy);
    portal->land = WG_POINT(10 - 9 * dx, 10 - 9 * dy);
    wg_edit_add_portal(draft, wg_portal_new_return(portal), NULL);
    wg_edit_add_portal(draft, portal, NULL);
}

/* Maps 0 to 48 in rows of 7, with a house in map 24 and a cellar under that. */
static WgWorld *new_country(void)
{
    WgWorld *world = wg_world_new();
    for (int i = 0; i < 49; i++) {
        add_map(world, wg_integer_format(i).text);
        if (i % 7 > 0)
            join(world, wg_integer_format(i - 1).text, wg_integer_format(i).text, 1, 0);
        if (i >= 7)
            join(world, wg_integer_format(i - 7).text, wg_integer_format(i).text, 0, 1);
    }
    add_map(world, "house1");
    add_map(world, "cellar1");
    join(world, "24", "house1", 0, 0);
    join(world, "house1", "cellar1", 0, 0);
    return world;
}

static void test_doors_give_the_compass(void)
{
    g_autoptr(WgWorld) world = new_country();
    for (int y_up = FALSE; y_up <= TRUE; y_up++) {
        world->y_up = y_up;
        g_autoptr(WgAtlas) atlas = new_atlas(world, NULL);
        g_assert_true(touches_on_side(box_of(atlas, "8"), box_of(atlas, "9"), 1, 0));
        g_assert_true(touches_on_side(box_of(atlas, "8"), box_of(atlas, "15"), 0, y_up ? -1 : 1));
        g_assert_null(atlas->lack);
        assert_none_overlap(atlas);
    }
}

static void test_origins_are_to_scale(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 2, 'maps': [{'id': 1, 'size': [10, 10], 'origin': [0, 0]},"
        "{'id': 2, 'size': [30, 10], 'origin': [10, 0]}, {'id': 3, 'size': [10, 20], 'origin': "
        "[0, -20]}, {'id': 4, 'size': [10, 10], 'origin': [1, 1]}, {'id': 5},"
        "{'id': 6, 'size': [10, 10], 'origin': [100, 0]},"
        "{'id': 7, 'size': [10, 10], 'origin': [100, 8]}]}");
    g_autoptr(WgAtlas) atlas = new_atlas(world, NULL);
    g_assert_true(touches_on_side(box_of(atlas, "1"), box_of(atlas, "2"), 1, 0));
    g_assert_true(touches_on_side(box_of(atlas, "1"), box_of(atlas, "3"), 0, -1));
    g_assert_cmpfloat_with_epsilon(box_of(atlas, "2").width / box_of(atlas, "1").width, 3, 0.01);

    /* Maps that share a margin meet in its middle, and their cells stay where they are. */
    g_assert_true(touches_on_side(box_of(atlas, "6"), box_of(atlas, "7"), 0, 1));
    g_autoptr(WgScene) scene = wg_scene_new_for_atlas(world, NULL, &(WgAtlasStaging){atlas}, NULL);
    g_assert_cmpfloat_with_epsilon(wg_card_locate_cell(wg_scene_tile(scene, "6"), WG_POINT(0, 9)).y,
                                   wg_card_locate_cell(wg_scene_tile(scene, "7"), WG_POINT(0, 1)).y,
                                   1);
    assert_none_overlap(atlas);
}

static void test_pins_move_only_what_they_cover(void)
{
    g_autoptr(WgWorld) world = new_country();
    g_autoptr(WgAtlas) before = new_atlas(world, NULL);
    g_autoptr(WgWorld) draft = wg_record_copy(world);
    WgBox covered = box_of(before, "20");
    wg_edit_place_in_atlas(draft, "0", WG_POINT(covered.x, covered.y));
    g_autoptr(WgAtlas) after = new_atlas(draft, before);
    g_assert_cmpfloat(box_of(after, "0").x, ==, covered.x);
    assert_none_overlap(after);
    for (guint i = 0; i < world->maps->length; i++) {
        g_assert_true(before->tiles[i].terrain == after->tiles[i].terrain);
        if (i != 20)
            g_assert_true(touches_on_side(before->tiles[i].box, after->tiles[i].box, 0, 0));
    }
}

static void test_awkward_worlds(void)
{
    for (guint32 seed = 0; seed < 150; seed++) {
        g_autoptr(WgWorld) world = random_world(seed);
        g_autoptr(WgAtlas) atlas = new_atlas(world, NULL);
        assert_none_overlap(atlas);
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        g_autoptr(WgSelection) moved = select_maps(seed > 0 ? id_of(world, 0) : "");
        wg_atlas_drop(atlas, draft, moved, (WgVector){seed * 7.0, 130});
        g_autoptr(WgAtlas) after = new_atlas(draft, atlas);
        assert_none_overlap(after);
    }
}

static gboolean reaches(const WgNeighbours *neighbours, guint from, guint to, guint avoided,
                        gboolean *seen)
{
    if (from == avoided || seen[from])
        return FALSE;
    seen[from] = TRUE;
    gboolean found = from == to;
    for (guint i = neighbours->starts[from]; i < neighbours->starts[from + 1] && !found; i++)
        found = reaches(neighbours, neighbours->all[i].map, to, avoided, seen);
    return found;
}

/* Taking a host away cuts its guests off from some map that they could reach. */
static void test_hosts_cut_off_their_branches(void)
{
    guint n_guests = 0;
    for (guint32 seed = 2; seed < 400; seed++) {
        g_autoptr(WgWorld) world = random_world(seed);
        g_autoptr(WgNeighbours) neighbours = wg_neighbours_new(world);
        g_autofree guint *hosts = wg_neighbours_find_hosts(neighbours);
        guint n_maps = neighbours->n_maps;
        for (guint map = 0; map < n_maps; map++) {
            if (hosts[map] == WG_NO_HOST)
                continue;
            g_autofree gboolean *with = g_new0(gboolean, n_maps);
            g_autofree gboolean *without = g_new0(gboolean, n_maps);
            reaches(neighbours, map, WG_NO_HOST, WG_NO_HOST, with);
            reaches(neighbours, map, WG_NO_HOST, hosts[map], without);
            g_assert_true(with[hosts[map]]);
            for (guint other = 0; other < n_maps; other++)
                g_assert_false(without[other] && hosts[other] == WG_NO_HOST);
            n_guests++;
        }
    }
    g_assert_cmpuint(n_guests, >, 20);
}

static void test_branches_fold(void)
{
    g_autoptr(WgWorld) world = new_country();
    g_autoptr(WgAtlas) atlas = new_atlas(world, NULL);
    WgAtlasStaging staging = {.atlas = atlas, .folds = TRUE};
    g_autoptr(WgScene) folded = wg_scene_new_for_atlas(world, NULL, &staging, NULL);
    g_assert_cmpuint(folded->n_cards, ==, 49);
    g_assert_cmpuint(folded->n_hidden, ==, 0);
    g_assert_true(wg_scene_card(folded, "cellar1") == wg_scene_card(folded, "24"));
    g_assert_cmpuint(wg_scene_card(folded, "24")->n_folded, ==, 2);

    WgRouteContext context = {world, WG_MODEL_HOPS};
    g_autoptr(WgRoute) route = wg_route_find(&context, &(WgRouteEnds){"0", "house1"}, NULL);
    g_autoptr(WgTrail) trail = wg_trail_new(&context, route);
    staging.trail = trail;
    g_autoptr(WgScene) routed = wg_scene_new_for_atlas(world, NULL, &staging, NULL);
    g_assert_nonnull(wg_scene_tile(routed, "house1"));
    g_assert_null(wg_scene_tile(routed, "cellar1"));

    g_autoptr(WgScene) retraced = wg_scene_new_retraced(folded, trail);
    const WgCard *stop = wg_scene_card(retraced, "24");
    g_assert_true(stop->is_on_route);
    g_assert_false(wg_scene_card(folded, "24")->is_on_route);
    g_assert_nonnull(wg_scene_link(retraced, stop, wg_scene_card(retraced, "25")));

    g_autoptr(WgSelection) host = select_maps("24");
    staging.unfolded = host;
    g_autoptr(WgScene) opened = wg_scene_new_for_atlas(world, NULL, &staging, NULL);
    g_assert_cmpuint(opened->n_cards, ==, 51);
}

static void test_trail_goes_round_walls(void)
{
    g_autoptr(WgWorld) world =
        parse_world("{'waygate': 1, 'maps': [{'id': 1, 'start': [0, 0]}, {'id': 2}],"
                    "'portals': [{'id': 1, 'from': 1, 'at': [4, 0], 'to': 2}]}");
    wg_edit_map(world, "1")->painted = parse_grid("..#../..#../.....");
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {world, WG_MODEL_WALK, NULL, walker};
    g_autoptr(WgRoute) route = wg_route_find(&context, &(WgRouteEnds){"1", "2"}, NULL);
    g_autoptr(WgTrail) straight = wg_trail_new_after(NULL, route, NULL);
    g_autoptr(WgTrail) trail = wg_trail_new_after(&context, route, straight);
    g_assert_cmpuint(straight->walks[0].cells->len, ==, 2);
    gboolean passes_the_gap = FALSE;
    for (guint i = 0; i < trail->walks[0].cells->len; i++)
        passes_the_gap |=
            wg_point_equal(g_array_index(trail->walks[0].cells, WgPoint, i), WG_POINT(2, 2));
    g_assert_true(passes_the_gap);
}

static void write_image(const char *name, int width, int height, gsize n_cut_bytes)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(image);
    cairo_set_source_rgb(cr, 1, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    g_autoptr(GBytes) png = wg_surface_to_png(image);
    scratch_write_bytes(name, g_bytes_get_data(png, NULL), g_bytes_get_size(png) - n_cut_bytes);
    cairo_surface_destroy(image);
}

/* The colour at a cell, with the terrain painted over 200 pixels a side. */
static WgColour sample(const WgTerrain *terrain, WgPoint cell)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 200, 200);
    cairo_t *cr = cairo_create(image);
    g_autoptr(WgPen) pen = wg_pen_new();
    WgBox box = {100, 100, 200, 200};
    wg_pen_begin(pen, cr, NULL);
    wg_terrain_paint(terrain, pen, wg_palette(FALSE), 0x0000FF, box);
    wg_pen_end(pen);
    cairo_destroy(cr);
    WgVector point = wg_terrain_locate(terrain, box, cell);
    g_assert_true(wg_point_equal(wg_terrain_cell_at(terrain, box, point), cell));
    const guint32 *pixels = (gconstpointer)cairo_image_surface_get_data(image);
    WgColour colour = pixels[(int)point.y * 200 + (int)point.x] & 0xFFFFFF;
    cairo_surface_destroy(image);
    return colour;
}

static void test_bad_images_give_way_to_grids(void)
{
    static const char *const cases[][2] = {{"good.png", NULL},
                                           {"gone.png", "gone.png"},
                                           {"cut.png", "damaged"},
                                           {"text.png", "not a PNG or JPEG"},
                                           {"wide.png", "9000 × 1 pixels"}};
    /* GdkPixbuf knows files by the system's types, which a test's own folders would hide. */
    g_content_type_set_mime_dirs((const char *[]){"/usr/share/mime", NULL});
    write_image("good.png", 300, 300, 0);
    write_image("cut.png", 300, 300, 200);
    write_image("wide.png", 9000, 1, 0);
    scratch_write("text.png", "A note to self");
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) world = parse_world("{'waygate': 1, 'maps': [{'id': 7}]}");
        WgMap *map = wg_edit_map(world, "7");
        world->y_up = i % 2 == 1;
        map->painted = parse_grid("#../.../...");
        wg_text_set(&map->image, scratch_path(cases[i / 2][0]));
        g_autoptr(WgAtlas) atlas = new_atlas(world, NULL);
        const WgTerrain *terrain = atlas->tiles[0].terrain;
        if (cases[i / 2][1] == NULL) {
            g_assert_cmpuint(atlas->problems->len, ==, 0);
            g_assert_cmphex(sample(terrain, WG_POINT(0, 0)), ==, 0xFF0000);
            continue;
        }
        WgColour wall = wg_terrain_colour(terrain, wg_palette(FALSE), 0x0000FF);
        assert_contains(atlas->problems->pdata[0], cases[i / 2][1]);
        assert_contains(atlas->problems->pdata[0], "map 7");
        g_assert_cmphex(sample(terrain, WG_POINT(0, 0)), ==, wall);
        g_assert_cmphex(sample(terrain, WG_POINT(0, 2)), !=, wall);
    }
}

static void test_says_what_it_lacks(void)
{
    scratch_write("bare.csv", "from,to\n1,2\n2,1\n");
    scratch_write("doors.csv", "from,x,y,to,to_x,to_y\n1,9,5,2,0,5\n2,0,5,1,9,5\n");
    assert_contains(run_cli(0, "render bare.csv a.svg --style atlas").err, "no portal has a cell");
    assert_contains(run_cli(0, "render doors.csv a.svg --style atlas").err,
                    "No map has a size or a grid");
}

/* Nine maps a side, that touch. */
static WgWorld *new_continent(void)
{
    g_autoptr(GString) json = g_string_new("{'waygate': 2, 'maps': [");
    for (int i = 0; i < 81; i++)
        g_string_append_printf(json, "%s{'id': %d, 'size': [10, 10], 'origin': [%d, %d]}",
                               i > 0 ? "," : "", i, i % 9 * 10, i / 9 * 10);
    return parse_world(g_string_append(json, "]}")->str);
}

static void test_a_new_note_stays_by_its_map(void)
{
    g_autoptr(WgWorld) world = new_continent();
    g_autoptr(WgAtlas) atlas = new_atlas(world, NULL);
    g_autoptr(WgScene) scene = wg_scene_new_for_atlas(world, NULL, &(WgAtlasStaging){atlas}, NULL);
    g_autoptr(WgPen) pen = wg_pen_new();
    g_autoptr(WgStickies) stickies = wg_stickies_new(scene, pen);
    const WgCard *inland = wg_scene_card(scene, "40");
    g_assert_true(wg_box_contains(box_of(atlas, "31"), wg_stickies_find_place(stickies, inland)));
    WgVector at_sea = wg_stickies_find_place(stickies, wg_scene_card(scene, "4"));
    for (guint i = 0; i < scene->n_cards; i++)
        g_assert_false(wg_box_contains(scene->cards[i].box, at_sea));
}

static void test_an_open_rim_is_not_drawn(void)
{
    guint8 walkable[100 * 100];
    for (int i = 0; i < 100 * 100; i++)
        walkable[i] = i % 100 != 98;
    g_autoptr(WgWorld) world =
        parse_world("{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}],"
                    "'portals': [{'id': 1, 'from': 1, 'at': [0, 0], 'to': 2}]}");
    wg_edit_map(world, "1")->painted = wg_grid_new(100, 100, walkable);
    g_autoptr(WgAtlas) atlas = new_atlas(world, NULL);
    WgArea shown = ((const WgTerrain *)atlas->terrains->pdata[0])->shown;
    g_assert_cmpint(shown.x, ==, 0);
    g_assert_cmpint(shown.width, ==, 99);
    g_assert_cmpint(shown.height, ==, 100);
}

static void test_the_legend_explains_only_counts_that_show(void)
{
    g_autoptr(WgWorld) world = new_country();
    g_assert_true(wg_world_save(world, scratch_path("w.waygate"), &wg_format_waygate, NULL, NULL));
    gboolean seen[2] = {FALSE, FALSE};
    for (int height = 240; height <= 720; height += 240) {
        g_autofree char *command =
            g_strdup_printf("render w.waygate a.svg --style atlas --legend --page 600x%d", height);
        run_cli(0, command);
        g_autofree char *svg = NULL;
        g_assert_true(g_file_get_contents(scratch_path("a.svg"), &svg, NULL, NULL));
        g_auto(GStrv) parts = g_strsplit(svg, ">+", -1);
        gboolean explains = strstr(svg, "Maps behind") != NULL;
        guint n_counts = g_strv_length(parts) - 1 - explains;
        g_assert_cmpint(explains, ==, n_counts > 0);
        seen[explains] = TRUE;
    }
    g_assert_true(seen[FALSE] && seen[TRUE]);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/atlas/ragnarok", test_ragnarok);
    add_test("/atlas/compass", test_doors_give_the_compass);
    add_test("/atlas/origins", test_origins_are_to_scale);
    add_test("/atlas/pins", test_pins_move_only_what_they_cover);
    add_test("/atlas/awkward-worlds", test_awkward_worlds);
    add_test("/atlas/hosts", test_hosts_cut_off_their_branches);
    add_test("/atlas/folding", test_branches_fold);
    add_test("/atlas/trail", test_trail_goes_round_walls);
    add_test("/atlas/bad-images", test_bad_images_give_way_to_grids);
    add_test("/atlas/lack", test_says_what_it_lacks);
    add_test("/atlas/new-note", test_a_new_note_stays_by_its_map);
    add_test("/atlas/open-rim", test_an_open_rim_is_not_drawn);
    add_test("/atlas/legend", test_the_legend_explains_only_counts_that_show);
    return g_test_run();
}
