/* Doors, as they are derived from portals. */
#include "support/editing.h"
#include "support/scratch.h"
#include "world/doors.h"

static WgPortal *add(WgWorld *world, const char *from, const char *to, WgPoint at)
{
    WgPortal *portal = wg_portal_new(from, to);
    portal->at = at;
    wg_edit_add_portal(world, portal, NULL);
    return portal;
}

static void test_a_run_is_one_door(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    add(world, "a", "b", WG_POINT(5, 9))->needs = g_strsplit("rope key", " ", -1);
    add(world, "b", "a", WG_NOWHERE);
    add(world, "a", "b", WG_POINT(6, 7))->needs = g_strsplit("key rope", " ", -1);
    add(world, "a", "b", WG_POINT(5, 8))->needs = g_strsplit("rope key", " ", -1);
    add(world, "a", "b", WG_POINT(G_MAXINT32, 0));
    add(world, "a", "b", WG_POINT(G_MININT32, 0));
    g_autoptr(WgDoors) doors = wg_doors_new(world, "a");
    g_assert_cmpuint(doors->length, ==, 3);
    g_assert_null(wg_doors_find(doors, 2));
    const WgDoor *door = wg_doors_find(doors, 3);
    g_assert_true(door == doors->doors);
    g_assert_cmpuint(door->n_portals, ==, 3);
    g_assert_cmpint(door->portals[0]->id, ==, 3);
    g_assert_cmpint(door->portals[2]->id, ==, 1);
    g_assert_cmpint(door->middle->id, ==, 3);
    g_assert_true(wg_area_equal(door->bounds, WG_AREA(5, 7, 2, 3)));

    g_assert_true(wg_doors_are_current(doors, world));
    wg_edit_portal(world, 4)->enabled = FALSE;
    g_assert_false(wg_doors_are_current(doors, world));
}

static gboolean touch(const WgPortal *a, const WgPortal *b)
{
    return a->area.width == 0 && b->area.width == 0 && a->at.known && b->at.known &&
           ABS(a->at.x - b->at.x) <= 1 && ABS(a->at.y - b->at.y) <= 1 && *a->from == *b->from &&
           *a->to == *b->to && a->kind == b->kind && a->level == b->level &&
           a->enabled == b->enabled && (a->needs == NULL) == (b->needs == NULL);
}

static void add_random_portal(WgWorld *world, GRand *rand)
{
    int oddity = g_rand_int_range(rand, 0, 20);
    int x = g_rand_int_range(rand, -4, 4);
    WgPoint at = WG_POINT(x, g_rand_int_range(rand, -4, 4));
    WgPortal *portal =
        add(world, oddity == 0 ? "b" : "a", oddity == 1 ? "c" : "b", oddity == 2 ? WG_NOWHERE : at);
    portal->kind = oddity == 3 ? WG_PORTAL_TELEPORT : WG_PORTAL_BORDER;
    portal->level = oddity == 4;
    portal->enabled = oddity != 5;
    portal->needs = oddity == 6 ? g_strsplit("key", " ", -1) : NULL;
    portal->area = oddity == 7 ? WG_AREA(at.x, at.y, 2, 1) : WG_NO_AREA;
}

static void test_random_doors_are_the_touching_groups(void)
{
    enum {
        N = 30
    };
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(WgWorld) world = wg_world_new();
        int group[N];
        for (int i = 0; i < N; i++) {
            add_random_portal(world, rand);
            group[i] = i;
        }
        for (int round = 0; round < N; round++)
            for (int i = 0; i < N * N; i++)
                if (touch(world->portals->records[i / N], world->portals->records[i % N]))
                    group[i / N] = MIN(group[i / N], group[i % N]);
        g_autoptr(WgDoors) doors = wg_doors_new(world, NULL);
        for (int i = 0; i < N * N; i++)
            g_assert_cmpint(wg_doors_find(doors, i / N + 1) == wg_doors_find(doors, i % N + 1), ==,
                            group[i / N] == group[i % N]);
        for (const WgDoor *door = doors->doors; door < doors->doors + doors->length; door++)
            for (guint i = 0; i < door->n_portals; i++)
                g_assert_true(wg_doors_find(doors, door->portals[i]->id) == door);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/doors/a-run-is-one-door", test_a_run_is_one_door);
    add_test("/doors/random-doors", test_random_doors_are_the_touching_groups);
    return g_test_run();
}
