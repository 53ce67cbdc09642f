/* Pictures made without a display. */
#include "draw/palette.h"
#include "draw/picture.h"
#include "support/scratch.h"

#include <png.h>

typedef struct {
    guint width;
    guint n_pixels;
    guint n_paper;
    guint n_text;
    guint n_accent;
} Census;

static Census count_pixels(const WgPicture *picture)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = wg_picture_to_png(picture, &error);
    g_assert_no_error(error);
    png_image image = {.version = PNG_IMAGE_VERSION};
    g_assert_true(png_image_begin_read_from_memory(&image, g_bytes_get_data(png, NULL),
                                                   g_bytes_get_size(png)));
    image.format = PNG_FORMAT_RGB;
    gsize size = (gsize)image.width * image.height * 3;
    g_autofree guint8 *pixels = g_malloc0(size);
    g_assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));

    const WgPalette *palette = wg_palette(picture->dark);
    Census census = {image.width, image.width * image.height};
    for (gsize i = 0; i < size; i += 3) {
        WgColour colour = (WgColour)(pixels[i] << 16 | pixels[i + 1] << 8 | pixels[i + 2]);
        census.n_paper += colour == palette->paper;
        census.n_text += colour == palette->text;
        census.n_accent += colour == palette->accent;
    }
    return census;
}

static void test_cards_and_a_route_show(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'maps': [{'id': 1, 'name': 'Harbour'}, {'id': 2, 'name': '盐洞'}],"
        "'portals': [{'id': 1, 'from': 1, 'to': 2}],"
        "'layout': [{'map': 1, 'pos': [0, 0]}, {'map': 2, 'pos': [400, 100]}]}");
    g_autoptr(WgRoute) route =
        wg_route_find(&(WgTravel){world, WG_MODEL_COST}, &(WgJourney){"1", "2"}, NULL);
    g_autoptr(WgScene) scene = wg_scene_new(world, NULL, NULL, NULL);
    for (int dark = FALSE; dark <= TRUE; dark++) {
        Census plain = count_pixels(&(WgPicture){scene, NULL, NULL, dark});
        Census routed = count_pixels(&(WgPicture){scene, route, NULL, dark});
        g_assert_cmpuint(plain.n_paper, >, plain.n_pixels / 2);
        g_assert_cmpuint(plain.n_text, >, 50);
        g_assert_cmpuint(routed.n_accent, >, plain.n_accent + 1000);
    }
}

static void test_an_empty_world(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    g_autoptr(WgScene) scene = wg_scene_new(world, NULL, NULL, NULL);
    Census census = count_pixels(&(WgPicture){scene});
    g_assert_cmpuint(census.n_paper, ==, census.n_pixels);
}

static void test_maps_far_apart(void)
{
    g_autoptr(WgWorld) world =
        parse_world("{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}],"
                    "'layout': [{'map': 1, 'pos': [0, 0]}, {'map': 2, 'pos': [100000, 0]}]}");
    g_autoptr(WgScene) scene = wg_scene_new(world, NULL, NULL, NULL);
    Census census = count_pixels(&(WgPicture){scene});
    g_assert_cmpuint(census.width, <=, 16001);
    g_assert_cmpuint(census.n_paper, <, census.n_pixels);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/picture/cards-and-a-route-show", test_cards_and_a_route_show);
    add_test("/picture/an-empty-world", test_an_empty_world);
    add_test("/picture/maps-far-apart", test_maps_far_apart);
    return g_test_run();
}
