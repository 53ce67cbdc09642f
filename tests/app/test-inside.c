/* Walking, and the view inside a map. */
#include "app/input.h"

static WgInteriorView *view(void)
{
    return the_part(WG_TYPE_INTERIOR_VIEW);
}

static WgVector cell(int x, int y)
{
    return wg_interior_view_locate(view(), WG_POINT(x, y));
}

static void open_walk(const char *path, const char *from, const char *to)
{
    WgOpening *opening = wg_opening_new(path);
    opening->model = g_strdup("walk");
    opening->route[0] = g_strdup(from);
    opening->route[1] = g_strdup(to);
    launch(opening);
}

static void test_offers_walking(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    assert_screen_says("in Border Keep (3001), the portal of step 4 is behind a wall");
    click("Use Walking");
    g_assert_cmpstr(route_portals(), ==, "3 17 29 31 33 76 46");
    assert_screen_says("\n195\n");
    assert_screen_says(" + portal 1\n");
    g_assert_false(screen_says("behind a wall"));
    press("ctrl+z");
    g_assert_cmpint(the_world()->model, ==, WG_MODEL_COST);
}

static void test_painting_reroutes(void)
{
    const char *path = scratch_copy_sample();
    const char *imported = scratch_copy(scratch_path("saltmarsh.grids/3001.map"), "art/keep.map");
    g_autofree char *original = read_text(imported);
    open_walk(path, "2001", "3002");
    const char *long_way = route_portals();
    find_map("Border Keep");
    press("Return");
    choose("editor.attach-grid");
    choose_file(imported);
    assert_screen_says("2 areas walled off from each other · art/keep.map");
    assert_controls_are_named();

    click("Clear");
    drag(view(), cell(25, 13), cell(30, 13), FALSE);
    g_assert_cmpstr(route_portals(), ==, "35 37");
    g_assert_cmpuint(wg_interior_view_get_interior(view())->n_areas, ==, 1);
    press("ctrl+z");
    g_assert_cmpstr(route_portals(), ==, long_way);
    press("ctrl+shift+z ctrl+s");

    g_autofree char *after = read_text(imported);
    g_assert_cmpstr(after, ==, original);
    g_autoptr(WgWorld) saved = load_world(path);
    g_assert_true(wg_grid_is_walkable(wg_world_map(saved, "3001")->painted, 27, 13));
}

static void test_drag_markers(void)
{
    open_walk(scratch_copy_sample(), "1004", "2001");
    click_card("1004", DOUBLE_CLICK);
    drag(view(), cell(20, 15), cell(29, 5), FALSE);
    g_assert_cmpint(the_route()->weight, ==, 11000);
    drag(view(), cell(39, 5), cell(33, 5), FALSE);
    g_assert_cmpint(the_route()->weight, ==, 5000);
    press("Right");
    g_assert_cmpint(the_route()->weight, ==, 6000);
    drag(view(), cell(1, 15), cell(6, 20), FALSE);
    g_assert_true(wg_point_equal(wg_world_portal(the_world(), 9)->land, WG_POINT(6, 20)));

    click_at(view(), cell(34, 5), DOUBLE_CLICK);
    g_assert_cmpstr(wg_interior_view_get_map(view())->id, ==, "2001");
    click_at(view(), cell(4, 25), RIGHT_CLICK);
    click("Route to Here");
    g_assert_cmpint(the_route()->last_walk, ==, 3000);
    press("Escape");
    g_assert_null(wg_interior_view_get_map(view()));
}

static void test_missing_grid(void)
{
    scratch_copy_sample();
    scratch_write("saltmarsh.grids/3001.map", "no grid");
    open_walk(scratch_path("saltmarsh.waygate"), "2001", "3002");
    g_assert_cmpstr(route_portals(), ==, "35 37");
    press("alt+1");
    assert_screen_says("3001.map");
}

static void test_real_ragnarok(void)
{
    static const char *const maps[] = {"prontera", "yuno",        "rachel",
                                       "yuno",     "yuno_fild04", "yuno_fild03"};
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    open_walk(path, "prontera", "yuno_fild03");
    g_assert_cmpstr(route_portals(), ==, "52 60 69 1860 1885");
    assert_screen_says("\n465\n");
    assert_screen_says("486 maps · 2964 portals · 160560 routes");
    assert_route_is_readable();
    choose("editor.walk-route");
    for (guint i = 0; i < G_N_ELEMENTS(maps); i++) {
        const WgInterior *interior = wg_interior_view_get_interior(view());
        gboolean is_crossed = i > 0 && i < the_route()->n_steps;
        g_assert_cmpstr(interior->map->id, ==, maps[i]);
        g_assert_nonnull(interior->grid);
        g_assert_cmpint(interior->walks->len > 0, ==, is_crossed);
        press("Next");
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/inside/offers-walking", test_offers_walking);
    driver_add("/inside/painting-reroutes", test_painting_reroutes);
    driver_add("/inside/drag-markers", test_drag_markers);
    driver_add("/inside/missing-grid", test_missing_grid);
    driver_add("/inside/real-ragnarok", test_real_ragnarok);
    return driver_run();
}
