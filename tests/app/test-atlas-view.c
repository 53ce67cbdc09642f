/* The atlas as a second view of the editor. */
#include "app/input.h"
#include "draw/atlas-scene.h"
#include "world/edit.h"

static WgCanvas *canvas(void)
{
    return the_part(WG_TYPE_CANVAS);
}

static const WgScene *scene(void)
{
    return wg_canvas_get_scene(canvas());
}

/* Two maps of 10 cells a side, the second east of the first, and a third apart. */
static void open_atlas(void)
{
    g_autofree char *text = requote(
        "{'waygate': 1, 'model': 'walk', 'maps': [{'id': 1, 'size': [10, 10], 'start': [2, 2]},"
        "{'id': 2, 'size': [10, 10]}, {'id': 3, 'size': [10, 10]}], 'portals': ["
        "{'id': 1, 'from': 1, 'at': [9, 5], 'to': 2, 'land': [1, 5]},"
        "{'id': 2, 'from': 2, 'at': [0, 5], 'to': 1, 'land': [8, 5]}]}");
    open_route(scratch_write("three.waygate", text), "1", "2");
    click_card("2", CLICK);
    click("Atlas");
}

static WgVector pixel_of(const char *map_id, int x, int y)
{
    return wg_camera_to_pixels(wg_viewer_get_camera(WG_VIEWER(canvas())),
                               wg_card_locate_cell(wg_scene_tile(scene(), map_id), WG_POINT(x, y)));
}

static void test_switching_and_pinning(void)
{
    open_atlas();
    g_assert_nonnull(scene()->atlas);
    g_assert_true(scene()->trail->route == the_route());
    g_assert_cmpstr(wg_document_get_selected_map(the_document())->id, ==, "2");
    WgBox west = locate_card("1");
    g_assert_cmpfloat_with_epsilon(locate_card("2").x, west.x + west.width, 2);

    WgPoint in_graph = wg_world_position(the_world(), "1");
    drag(canvas(), pixel_of("1", 5, 5), pixel_of("2", 5, 4), FALSE);
    g_assert_true(wg_world_is_pinned_in_atlas(the_world(), "1"));
    g_assert_true(wg_point_equal(wg_world_position(the_world(), "1"), in_graph));
    assert_cards_do_not_overlap();
    choose("editor.unpin-all");
    g_assert_cmpfloat_with_epsilon(locate_card("1").x, west.x, 1);
    g_assert_cmpfloat_with_epsilon(locate_card("1").y, west.y, 1);

    press("d");
    g_assert_false(the_route()->reachable);
    press("ctrl+m");
    g_assert_null(scene()->atlas);
}

static void test_doors(void)
{
    open_atlas();
    drag(canvas(), pixel_of("1", 9, 5), pixel_of("1", 9, 2), FALSE);
    g_assert_true(wg_point_equal(wg_world_portal(the_world(), 1)->at, WG_POINT(9, 2)));
    drag(canvas(), pixel_of("2", 1, 5), pixel_of("3", 4, 6), FALSE);
    g_assert_cmpstr(wg_world_portal(the_world(), 1)->to, ==, "3");
    g_assert_true(wg_point_equal(wg_world_portal(the_world(), 1)->land, WG_POINT(4, 6)));
    g_assert_false(the_route()->reachable);

    press("ctrl+0 w");
    drag(canvas(), pixel_of("3", 5, 3), pixel_of("2", 6, 7), TRUE);
    g_assert_cmpuint(the_world()->portals->length, ==, 3);
    g_assert_true(wg_point_equal(wg_world_portal(the_world(), 3)->at, WG_POINT(5, 3)));
    g_assert_true(wg_point_equal(wg_world_portal(the_world(), 3)->land, WG_POINT(6, 7)));
    g_assert_cmpstr(route_portals(), ==, "1 3");
}

/* Its scenes are made by a worker, and the route is drawn on the old tiles meanwhile. */
static void test_large_world(void)
{
    g_autoptr(GString) sheet = g_string_new("from,x,y,to,to_x,to_y\n");
    for (int i = 1; i <= 401; i++)
        g_string_append_printf(sheet, "%d,5,5,%d,5,5\n", i, i % 401 + 1);
    open_route(scratch_write("ring.csv", sheet->str), "1", "3");
    click("Atlas");
    assert_screen_says("No map has a size or a grid");
    g_autoptr(WgWorld) draft = wg_document_draft(the_document());
    wg_text_set(&wg_edit_portal(draft, 1)->to, "3");
    wg_document_commit(the_document(), draft, "Retargeted");
    g_assert_cmpuint(wg_canvas_get_drawn_route(canvas())->legs->len, ==, 1);
    settle();
    g_assert_true(scene()->atlas->world == the_world() && scene()->world == the_world());
}

/* A town of 300 houses is too large to fit unfolded, and too small when folded to stay so. */
static void test_fitting_what_is_folded(void)
{
    g_autoptr(GString) sheet = g_string_new("from,x,y,to,to_x,to_y\n");
    for (int i = 1; i <= 300; i++)
        g_string_append_printf(sheet, "town,5,5,%d,5,5\n%d,5,5,town,5,5\n", i, i);
    open_file(scratch_write("town.csv", sheet->str));
    click("Atlas");
    for (int round = 0; round < 2; round++) {
        const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(canvas()));
        g_assert_cmpuint(scene()->n_cards, ==, 1);
        g_assert_cmpfloat_with_epsilon(camera->zoom, WG_ZOOM_FOR_BRANCHES, 0.01);
        g_assert_cmpfloat_with_epsilon(locate_card("town").x, camera->width / 2, 1);
        press("ctrl+0");
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/atlas/switching-and-pinning", test_switching_and_pinning);
    driver_add("/atlas/doors", test_doors);
    driver_add("/atlas/large-world", test_large_world);
    driver_add("/atlas/fitting-what-is-folded", test_fitting_what_is_folded);
    return driver_run();
}
