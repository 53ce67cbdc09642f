#include "draw/compass.h"
#include "formats/grids/grid-file.h"
#include "support/editing.h"
#include "support/scratch.h"

static void test_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    g_autoptr(WgCompass) compass = wg_compass_new(world, walker, NULL);
    guint n_honoured = 0;
    for (guint i = 0; i < compass->borders->len; i++) {
        WgBorder *b = &g_array_index(compass->borders, WgBorder, i);
        n_honoured += wg_compass_honours(compass, b);
    }
    g_assert_cmpuint(compass->borders->len, ==, 319);
    g_assert_cmpuint(n_honoured, >=, 272);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/atlas/ragnarok", test_ragnarok);
    return g_test_run();
}
