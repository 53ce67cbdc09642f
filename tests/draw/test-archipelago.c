/* Where land goes that no border ties to the rest, in the atlas and in the graph. */
#include "draw/arrange.h"
#include "draw/atlas.h"
#include "support/editing.h"
#include "support/scratch.h"

#include <math.h>

#define N_COUNTRY_MAPS 49

static void add_maps(WgWorld *draft, int first, int end)
{
    for (int id = first; id < end; id++) {
        WgMap *map = wg_map_new(wg_integer_format(id).text, NULL);
        map->size = WG_POINT(21, 21);
        g_assert_true(wg_edit_add_map(draft, map, NULL));
    }
}

/* Both ways, from one side of a map to the opposite side of another; 0, 0 joins their centres. */
static void join(WgWorld *draft, int from, int to, WgVector way, WgPortalKind kind)
{
    WgPortal *portal = wg_portal_new(wg_integer_format(from).text, wg_integer_format(to).text);
    portal->at = WG_POINT(10 + 10 * way.x, 10 + 10 * way.y);
    portal->land = WG_POINT(10 - 9 * way.x, 10 - 9 * way.y);
    portal->kind = kind;
    wg_edit_add_portal(draft, wg_portal_new_return(portal), NULL);
    wg_edit_add_portal(draft, portal, NULL);
}

/* Maps from 0, in 7 rows of 7. */
static WgWorld *new_country(void)
{
    WgWorld *world = wg_world_new();
    add_maps(world, 0, N_COUNTRY_MAPS);
    for (int i = 0; i < N_COUNTRY_MAPS; i++) {
        if (i % 7 > 0)
            join(world, i - 1, i, (WgVector){1, 0}, WG_PORTAL_BORDER);
        if (i >= 7)
            join(world, i - 7, i, (WgVector){0, 1}, WG_PORTAL_BORDER);
    }
    return world;
}

static GArray *list_tiles(const WgWorld *world)
{
    g_autoptr(WgAtlas) atlas = wg_atlas_new(&(WgRouteContext){.world = world}, NULL, NULL);
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(WgBox));
    for (guint i = 0; i < world->maps->length; i++)
        g_array_append_val(boxes, atlas->tiles[i].box);
    return boxes;
}

static GArray *list_cards(const WgWorld *world)
{
    g_autoptr(WgWorld) draft = wg_record_copy(world);
    g_assert_true(wg_arrange(draft, WG_ENGINE_AUTO, NULL, NULL, NULL, NULL));
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(WgBox));
    for (guint i = 0; i < world->maps->length; i++) {
        WgBox box = wg_card_box(draft, draft->maps->records[i]);
        g_array_append_val(boxes, box);
    }
    return boxes;
}

static double measure_distance(const GArray *boxes, guint a, guint b)
{
    return wg_vector_distance(wg_box_centre(g_array_index(boxes, WgBox, a)),
                              wg_box_centre(g_array_index(boxes, WgBox, b)));
}

/* The town is larger than the pass that leads to it, and a ship joins it to the far corner. */
static void test_a_town_lies_by_its_road(void)
{
    enum {
        PASS = N_COUNTRY_MAPS,
        TOWN,
        SUBURB,
    };
    g_autoptr(WgWorld) world = new_country();
    add_maps(world, PASS, SUBURB + 1);
    join(world, 0, PASS, (WgVector){0, 0}, WG_PORTAL_BORDER);
    join(world, PASS, TOWN, (WgVector){0, 0}, WG_PORTAL_BORDER);
    join(world, TOWN, SUBURB, (WgVector){1, 0}, WG_PORTAL_BORDER);
    join(world, TOWN, N_COUNTRY_MAPS - 1, (WgVector){0, 0}, WG_PORTAL_TELEPORT);
    g_autoptr(GArray) tiles = list_tiles(world);
    g_assert_cmpfloat(measure_distance(tiles, TOWN, 0), <, 2 * measure_distance(tiles, 0, 1));
}

/* Each corner has an inn, and each inn a door into one room that no portal leaves. */
static void test_a_shared_room_pulls_nothing(void)
{
    static const int corners[] = {0, 6, 42, 48};
    const int room = N_COUNTRY_MAPS + G_N_ELEMENTS(corners);
    g_autoptr(WgWorld) world = new_country();
    add_maps(world, N_COUNTRY_MAPS, room + 1);
    for (int inn = N_COUNTRY_MAPS; inn < room; inn++) {
        join(world, corners[inn - N_COUNTRY_MAPS], inn, (WgVector){0, 0}, WG_PORTAL_BORDER);
        wg_edit_add_portal(
            world, wg_portal_new(wg_integer_format(inn).text, wg_integer_format(room).text), NULL);
    }
    g_autoptr(GArray) tiles = list_tiles(world);
    g_autoptr(GArray) cards = list_cards(world);
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++) {
        g_assert_cmpfloat(measure_distance(tiles, N_COUNTRY_MAPS + i, corners[i]), <,
                          1.5 * measure_distance(tiles, 0, 1));
        g_assert_cmpfloat(measure_distance(cards, N_COUNTRY_MAPS + i, corners[i]), <,
                          1.5 * measure_distance(cards, 0, 1));
    }
}

/* The share of a coarse grid over the boxes that has any in it. A trail fills little. */
static double measure_cover(const GArray *boxes)
{
    enum {
        SIDE = 8
    };
    gboolean is_covered[SIDE][SIDE] = {0};
    guint n_covered = 0;
    WgBox whole = WG_BOX_EMPTY;
    for (guint i = 0; i < boxes->len; i++)
        whole = wg_box_union(whole, g_array_index(boxes, WgBox, i));
    g_assert_cmpfloat(fmax(whole.width / whole.height, whole.height / whole.width), <, 2.5);
    for (guint i = 0; i < boxes->len; i++) {
        WgBox box = g_array_index(boxes, WgBox, i);
        int column = (int)(SIDE * ((box.x - whole.x) / whole.width + 0.5));
        int row = (int)(SIDE * ((box.y - whole.y) / whole.height + 0.5));
        n_covered += !is_covered[row][column];
        is_covered[row][column] = TRUE;
    }
    return (double)n_covered / (SIDE * SIDE);
}

static void assert_packed(GArray *owned_boxes)
{
    g_autoptr(GArray) boxes = owned_boxes;
    g_assert_cmpfloat(measure_cover(boxes), >, 0.7);
    for (guint i = 0; i < boxes->len; i++)
        for (guint j = 0; j < i; j++)
            g_assert_false(
                wg_box_overlaps(g_array_index(boxes, WgBox, i), g_array_index(boxes, WgBox, j)));
}

/* A game's server lists hundreds of maps that only scripts lead to. */
static void test_many_parts_fill_the_screen(void)
{
    const int n_maps = 1300;
    for (int part_size = 1; part_size <= 3; part_size++) {
        g_autoptr(WgWorld) world = new_country();
        add_maps(world, N_COUNTRY_MAPS, n_maps);
        for (int i = N_COUNTRY_MAPS; i < n_maps; i++)
            if ((i - N_COUNTRY_MAPS) % part_size > 0)
                join(world, i - 1, i, (WgVector){part_size == 2, 0}, WG_PORTAL_BORDER);
        assert_packed(list_tiles(world));
        assert_packed(list_cards(world));
    }
}

static void test_a_world_without_portals(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    add_maps(world, 0, 300);
    assert_packed(list_tiles(world));
    assert_packed(list_cards(world));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/archipelago/a-town-lies-by-its-road", test_a_town_lies_by_its_road);
    add_test("/archipelago/a-shared-room-pulls-nothing", test_a_shared_room_pulls_nothing);
    add_test("/archipelago/many-parts-fill-the-screen", test_many_parts_fill_the_screen);
    add_test("/archipelago/a-world-without-portals", test_a_world_without_portals);
    return g_test_run();
}
