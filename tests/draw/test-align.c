/* Aligning and spacing, on seeded random boxes. */
#include "draw/align.h"
#include "support/scratch.h"

#define N_BOXES 7

static double measure(WgBox box, WgAlignment how)
{
    const double edges[] = {box.x - box.width / 2,  box.x, box.x + box.width / 2,
                            box.y - box.height / 2, box.y, box.y + box.height / 2};
    return edges[how];
}

static int compare_centres(gconstpointer a, gconstpointer b, gpointer start)
{
    WgAlignment centre = (WgAlignment)(GPOINTER_TO_INT(start) + 1);
    return (int)(measure(*(const WgBox *)a, centre) - measure(*(const WgBox *)b, centre));
}

static void assert_evenly_spaced(WgBox *boxes, WgAlignment start)
{
    WgAlignment end = (WgAlignment)(start + 2);
    g_qsort_with_data(boxes, N_BOXES, sizeof(WgBox), compare_centres, GINT_TO_POINTER(start));
    for (int i = 2; i < N_BOXES; i++)
        g_assert_cmpfloat_with_epsilon(measure(boxes[i], start) - measure(boxes[i - 1], end),
                                       measure(boxes[1], start) - measure(boxes[0], end), 2.1);
}

static void try_one(GRand *dice, WgAlignment how)
{
    const WgBox obstacle = {500, 500, 300, 300};
    WgBox boxes[N_BOXES];
    WgBox bounds = WG_BOX_EMPTY;
    for (int i = 0; i < N_BOXES; i++) {
        boxes[i] = (WgBox){g_rand_int_range(dice, 0, 1000), g_rand_int_range(dice, 0, 1000),
                           g_rand_int_range(dice, 120, 220), g_rand_int_range(dice, 40, 90)};
        bounds = wg_box_union(bounds, boxes[i]);
    }
    g_autoptr(WgRoom) room = wg_room_new(8, 46);
    wg_room_take(room, obstacle);
    wg_align(boxes, N_BOXES, how, room);
    for (int i = 0; i < N_BOXES; i++) {
        g_assert_false(wg_box_overlaps(boxes[i], obstacle));
        for (int j = 0; j < i; j++)
            g_assert_false(wg_box_overlaps(boxes[i], boxes[j]));
        if (how < WG_SPACE_ACROSS)
            g_assert_cmpfloat_with_epsilon(measure(boxes[i], how), measure(bounds, how), 0.6);
    }
    if (how >= WG_SPACE_ACROSS)
        assert_evenly_spaced(boxes, how == WG_SPACE_ACROSS ? WG_ALIGN_LEFT : WG_ALIGN_TOP);
}

static void test_random_boxes(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int round = 0; round < 400; round++)
        try_one(dice, (WgAlignment)(round % (WG_SPACE_DOWN + 1)));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/align/random-boxes", test_random_boxes);
    return g_test_run();
}
