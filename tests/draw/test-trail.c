/* A route seen from afar, when its cards are enlarged and must step aside. */
#include "draw/trail.h"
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
        g_assert_cmpfloat(box.width * zoom, >, WG_ZOOM_FOR_DETAIL * stops[i].card->box.width);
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
            wg_route_find(&(WgTravel){world, WG_MODEL_HOPS}, &(WgJourney){"0", "9"}, NULL);
        g_autoptr(WgScene) scene = wg_scene_new(world, NULL, NULL, NULL);
        g_autoptr(WgTrail) trail = wg_trail_new(scene, route, zoom);
        g_assert_cmpuint(trail->stops->len, ==, N_MAPS);
        assert_readable((const WgStop *)trail->stops->data, zoom);
        n_tangled += crosses_itself((const WgStop *)trail->stops->data);
    }
    return n_tangled / n_staircases;
}

/* A route folds up to stay near its maps, so from very far a few do cross themselves. */
static void test_a_distant_route_seldom_tangles(void)
{
    g_assert_cmpfloat(tangled_share(0.2), <, 0.05);
    g_assert_cmpfloat(tangled_share(0.03), <, 0.25);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/trail/a-distant-route-seldom-tangles", test_a_distant_route_seldom_tangles);
    return g_test_run();
}
