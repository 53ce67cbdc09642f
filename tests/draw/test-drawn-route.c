/* A route seen from afar, when its cards are enlarged and must step aside. */
#include "draw/drawn-route.h"
#include "support/editing.h"
#include "support/scratch.h"

#include <math.h>

#define N_MAPS 10

/* Each bit of `turns` sends the route on to the right, or else down. */
static WgWorld *build_staircase(guint turns)
{
    WgWorld *world = wg_world_new();
    WgPoint place = WG_POINT(0, 0);
    for (int i = 0; i < N_MAPS; i++) {
        WgDigits id = wg_integer_format(i);
        wg_edit_add_map(world, wg_map_new(id.text, NULL), NULL);
        wg_edit_place(world, id.text, place, FALSE);
        if (i > 0)
            wg_edit_add_portal(world, wg_portal_new(wg_integer_format(i - 1).text, id.text), NULL);
        place =
            turns >> i & 1 ? WG_POINT(place.x + 200, place.y) : WG_POINT(place.x, place.y + 100);
    }
    return world;
}

/* Whether the centres of `c` and `d` lie on opposite sides of the line through `a` and `b`. */
static gboolean straddles(WgBox a, WgBox b, WgBox c, WgBox d)
{
    double side_of_c = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    double side_of_d = (b.x - a.x) * (d.y - a.y) - (b.y - a.y) * (d.x - a.x);
    return side_of_c * side_of_d < -1;
}

static gboolean crosses_itself(const WgStop *stops)
{
    for (int i = 1; i < N_MAPS; i++)
        for (int j = 1; j < i - 1; j++)
            if (straddles(stops[i - 1].box, stops[i].box, stops[j - 1].box, stops[j].box) &&
                straddles(stops[j - 1].box, stops[j].box, stops[i - 1].box, stops[i].box))
                return TRUE;
    return FALSE;
}

static void assert_readable(const WgStop *stops, double zoom)
{
    for (int i = 0; i < N_MAPS; i++) {
        WgBox box = stops[i].box;
        g_assert_cmpfloat(stops[i].scale * zoom, >, WG_ZOOM_FOR_NAMES);
        for (int j = 0; j < i; j++)
            g_assert_true(fabs(box.x - stops[j].box.x) > box.width ||
                          fabs(box.y - stops[j].box.y) > box.height);
    }
}

/* The share of all staircases whose route, seen at `zoom`, crosses itself. */
static double tangled_share(double zoom)
{
    const guint n_staircases = 1U << (N_MAPS - 1);
    double n_tangled = 0;
    for (guint turns = 0; turns < n_staircases; turns++) {
        g_autoptr(WgWorld) world = build_staircase(turns);
        g_autoptr(WgRoute) route =
            wg_route_find(&(WgRouteContext){world, WG_MODEL_HOPS}, &(WgRouteEnds){"0", "9"}, NULL);
        g_autoptr(WgScene) scene = wg_scene_new(world, NULL, NULL, NULL);
        g_autoptr(WgDrawnRoute) drawn_route = wg_drawn_route_new(scene, route, zoom, NULL);
        g_assert_cmpuint(drawn_route->stops->len, ==, N_MAPS);
        assert_readable((const WgStop *)drawn_route->stops->data, zoom);
        n_tangled += crosses_itself((const WgStop *)drawn_route->stops->data);
    }
    return n_tangled / n_staircases;
}

/* A route folds up to stay near its maps, so from very far a few do cross themselves. */
static void test_a_distant_route_seldom_tangles(void)
{
    g_assert_cmpfloat(tangled_share(0.2), <, 0.05);
    g_assert_cmpfloat(tangled_share(0.03), <, 0.25);
}

/* Maps in a row, each with a portal to the next. */
static WgWorld *build_road(int n_maps)
{
    WgWorld *world = wg_world_new();
    for (int i = 0; i < n_maps; i++) {
        WgDigits id = wg_integer_format(i);
        wg_edit_add_map(world, wg_map_new(id.text, NULL), NULL);
        wg_edit_place(world, id.text, WG_POINT(200 * i, 0), FALSE);
        if (i > 0)
            wg_edit_add_portal(world, wg_portal_new(wg_integer_format(i - 1).text, id.text), NULL);
    }
    return world;
}

/* The stops from map 0 to map `to`, whose cards are gone. */
static GArray *find_stops(const WgWorld *world, const char *to, double zoom, WgShifts *shifts)
{
    g_autoptr(WgRoute) route =
        wg_route_find(&(WgRouteContext){world, WG_MODEL_HOPS}, &(WgRouteEnds){"0", to}, NULL);
    g_autoptr(WgScene) scene = wg_scene_new(world, NULL, NULL, NULL);
    g_autoptr(WgDrawnRoute) drawn_route = wg_drawn_route_new(scene, route, zoom, shifts);
    return g_array_ref(drawn_route->stops);
}

static WgBox box_at(GArray *stops, guint index)
{
    return g_array_index(stops, WgStop, index).box;
}

static void test_a_long_route_has_dots_between_its_cards(void)
{
    g_autoptr(WgWorld) world = build_road(40);
    g_autoptr(GArray) far = find_stops(world, "39", 0.05, NULL);
    g_autoptr(GArray) near = find_stops(world, "39", WG_ZOOM_FOR_NAMES, NULL);
    for (guint i = 1; i < far->len; i++) {
        g_assert_cmpint(g_array_index(far, WgStop, i).is_dot, ==,
                        (i % 4 != 0 || i == 36) && i != 39);
        g_assert_cmpfloat(box_at(far, i).x, >, box_at(far, i - 1).x);
        g_assert_false(wg_box_overlaps(box_at(far, i), box_at(far, i - 1)));
        g_assert_false(g_array_index(near, WgStop, i).is_dot);
        g_assert_cmpfloat(box_at(near, i).x, ==, 200 * i);
    }
}

static void test_stops_keep_their_places_through_an_edit(void)
{
    WgShifts shifts = {0};
    g_autoptr(WgWorld) world = build_road(N_MAPS);
    g_autoptr(GArray) before = find_stops(world, "9", 0.2, &shifts);
    wg_edit_place(world, "0", WG_POINT(-300, 900), TRUE);
    g_autoptr(GArray) after = find_stops(world, "8", 0.2, &shifts);
    g_assert_cmpfloat_with_epsilon(box_at(after, 0).x, box_at(before, 0).x - 300, 0.01);
    g_assert_cmpfloat_with_epsilon(box_at(after, 0).y, box_at(before, 0).y + 900, 0.01);
    for (guint i = 1; i < after->len; i++)
        g_assert_cmpfloat_with_epsilon(box_at(after, i).x, box_at(before, i).x, 0.01);

    g_autoptr(GArray) closer = find_stops(world, "8", 0.4, &shifts);
    g_autoptr(GArray) fresh = find_stops(world, "8", 0.4, NULL);
    for (guint i = 0; i < fresh->len; i++)
        g_assert_cmpfloat(box_at(closer, i).x, ==, box_at(fresh, i).x);
    wg_shifts_clear(&shifts);
}

static void test_stops_that_were_asked_for_have_flags(void)
{
    g_autoptr(WgWorld) world = build_road(80);
    WgRouteEnds ends = {"0", "79", .via = (char *[]){"31", "32", NULL}};
    g_autoptr(WgRoute) route = wg_route_find(&(WgRouteContext){world, WG_MODEL_HOPS}, &ends, NULL);
    g_autoptr(WgScene) scene = wg_scene_new(world, NULL, NULL, NULL);
    g_autoptr(WgDrawnRoute) drawn_route = wg_drawn_route_new(scene, route, 0.03, NULL);
    const WgStop *stops = (const WgStop *)drawn_route->stops->data;
    for (guint i = 0; i < 80; i++) {
        g_assert_cmpuint(stops[i].flag, ==, i == 31 || i == 32 ? i - 30 : 0);
        g_assert_false(stops[i].flag > 0 && stops[i].is_dot);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/drawn-route/a-distant-route-seldom-tangles", test_a_distant_route_seldom_tangles);
    add_test("/drawn-route/a-long-route-has-dots", test_a_long_route_has_dots_between_its_cards);
    add_test("/drawn-route/stops-keep-their-places", test_stops_keep_their_places_through_an_edit);
    add_test("/drawn-route/flags", test_stops_that_were_asked_for_have_flags);
    return g_test_run();
}
