/* Pictures made without a display. */
#include "draw/picture.h"
#include "support/scratch.h"
#include "world/edit.h"

#include <libxml/parser.h>
#include <png.h>

#define AWKWARD_NAME "龙门 \"东\" <1>&amp;"

typedef struct {
    guint width;
    guint n_pixels;
    guint n_paper;
    guint n_text;
    guint n_accent;
    guint n_clear;
} Census;

static WgWorld *three_maps(void)
{
    WgWorld *world = parse_world(
        "{'waygate': 1, 'maps': [{'id': 1, 'name': 'Harbour', 'region': 'Coast', 'size': [30, 20], "
        "'start': [2, 2]},"
        "{'id': 2, 'region': 'Coast'}, {'id': 3, 'name': 'Far Hill', 'region': 'Inland'}],"
        "'portals': [{'id': 1, 'from': 1, 'at': [25, 15], 'to': 2, 'cost': 2.5}, {'id': 2, 'from': "
        "2, 'to': 3}],"
        "'layout': [{'map': 1, 'pos': [0, 0]}, {'map': 2, 'pos': [400, 100]}, {'map': 3, 'pos': "
        "[900, 100]}]}");
    wg_text_set(&wg_edit_map(world, "2")->name, AWKWARD_NAME);
    return world;
}

static GBytes *draw_view(const WgWorld *world, const WgView *view, WgPictureKind kind,
                         GError **error)
{
    g_autoptr(WgWalker) walker = wg_walker_new(NULL, NULL);
    g_autoptr(WgPicture) picture =
        wg_picture_new(&(WgRouteContext){world, world->model, NULL, walker}, view, NULL, error);
    return picture != NULL ? wg_picture_encode(picture, kind, error) : NULL;
}

/* `choices` are a view's members, with ' for ". */
static GBytes *draw(const WgWorld *world, const char *choices, WgPictureKind kind, GError **error)
{
    g_autofree char *json = g_strdup_printf("{'waygate': 1, 'views': [{%s}]}", choices);
    g_autoptr(WgWorld) holder = parse_world(json);
    return draw_view(world, holder->views->records[0], kind, error);
}

static Census count_pixels(const WgWorld *world, const char *choices)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = draw(world, choices, WG_PICTURE_PNG, &error);
    g_assert_no_error(error);
    png_image image = {.version = PNG_IMAGE_VERSION};
    g_assert_true(png_image_begin_read_from_memory(&image, g_bytes_get_data(png, NULL),
                                                   g_bytes_get_size(png)));
    image.format = PNG_FORMAT_RGBA;
    gsize size = (gsize)image.width * image.height * 4;
    g_autofree guint8 *pixels = g_malloc0(size);
    g_assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));

    const WgPalette *palette = wg_palette(strstr(choices, "dark") != NULL);
    Census census = {image.width, image.width * image.height};
    for (gsize i = 0; i < size; i += 4) {
        WgColour colour = (WgColour)(pixels[i] << 16 | pixels[i + 1] << 8 | pixels[i + 2]);
        census.n_paper += colour == palette->paper;
        census.n_text += colour == palette->text;
        census.n_accent += colour == palette->accent;
        census.n_clear += pixels[i + 3] == 0;
    }
    return census;
}

/* As an XML parser finds it. It lives as long as the program. */
static const char *read_svg(const WgWorld *world, const char *choices)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) svg = draw(world, choices, WG_PICTURE_SVG, &error);
    g_assert_no_error(error);
    xmlDoc *document = xmlReadMemory(g_bytes_get_data(svg, NULL), (int)g_bytes_get_size(svg), NULL,
                                     NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlChar *content = xmlNodeGetContent(xmlDocGetRootElement(document));
    const char *text = g_intern_string((const char *)content);
    xmlFree(content);
    xmlFreeDoc(document);
    return text;
}

static void test_cards_and_a_route_show(void)
{
    static const char *const pairs[][2] = {
        {"", "'from': 1, 'to': 2"}, {"'theme': 'dark'", "'theme': 'dark', 'from': 1, 'to': 2"}};
    g_autoptr(WgWorld) world = three_maps();
    for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
        Census plain = count_pixels(world, pairs[i][0]);
        g_assert_cmpuint(plain.n_paper, >, plain.n_pixels / 3);
        g_assert_cmpuint(plain.n_text, >, 50);
        g_assert_cmpuint(plain.n_clear, ==, 0);
        g_assert_cmpuint(count_pixels(world, pairs[i][1]).n_accent, >, plain.n_accent + 1000);
    }
    Census clear = count_pixels(world, "'theme': 'transparent'");
    g_assert_cmpuint(clear.n_clear, >, clear.n_pixels / 3);
}

static void test_an_empty_world(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    Census census = count_pixels(world, "");
    g_assert_cmpuint(census.n_paper, ==, census.n_pixels);
}

static void test_scales(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = three_maps();
    g_assert_cmpuint(count_pixels(world, "'scale': 3").width, ==,
                     (guint64)3 * count_pixels(world, "'scale': 1").width);

    wg_edit_place(world, "3", WG_POINT(100000, 0), FALSE);
    g_assert_cmpuint(count_pixels(world, "").width, <=, 32000);
    g_assert_null(draw(world, "'scale': 2", WG_PICTURE_PNG, &error));
    assert_failed(error, "Scale 0.31 would fit");
    g_assert_cmpuint(count_pixels(world, "'scale': 0.31").width, >, 31000);
    g_assert_null(draw(world, "'scale': 1", WG_PICTURE_PDF, &error));
    assert_failed(error, "Scale 0.14 would fit");
}

static void test_subjects(void)
{
    static const struct {
        const char *choices;
        const char *shown;
        const char *left_out;
    } cases[] = {
        {"", "Coast", "Route"},
        {"'legend': true", "Inland", "Route"},
        {"'title': 'A <b>title</b>'", "A <b>title</b>", "Both ways"},
        {"'show': 'region', 'region': 'Inland'", "Far Hill", AWKWARD_NAME},
        {"'show': 'region', 'region': 'Coast', 'legend': true", "Far Hill", "Inland"},
        {"'show': 'maps', 'maps': [3]", "Far Hill", "Harbour"},
        {"'show': 'area', 'centre': [0, 0], 'size': [300, 200]", "Harbour", "Far Hill"},
        {"'show': 'route', 'from': 1, 'to': 2", "2.5", "Far Hill"},
        {"'from': 1, 'to': 3, 'steps': true", "weight 3.5 under cost, 2 portals", "Both ways"},
        {"'from': 1, 'to': 3, 'steps': true, 'model': 'hops'", "weight 2 under hops", "2.5"},
        {"'from': 3, 'to': 1", "No open portal", "Both ways"},
        {"'colouring': 'distance', 'colouring_map': 2", "no route", "3.5"},
        {"'show': 'inside', 'maps': [1]", AWKWARD_NAME, "Far Hill"},
    };
    g_autoptr(WgWorld) world = three_maps();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *text = read_svg(world, cases[i].choices);
        g_test_message("%s", cases[i].choices);
        assert_contains(text, cases[i].shown);
        g_assert_null(strstr(text, cases[i].left_out));
    }
}

static void test_a_walk_shows_inside(void)
{
    g_autoptr(WgWorld) world = three_maps();
    Census plain = count_pixels(world, "'show': 'inside', 'maps': [1]");
    Census walked =
        count_pixels(world, "'show': 'inside', 'maps': [1], 'from': 1, 'to': 2, 'model': 'walk'");
    g_assert_cmpuint(walked.n_accent, >, plain.n_accent + 1000);
}

static void test_what_is_gone_is_named(void)
{
    static const char *const cases[][2] = {
        {"'from': 1, 'to': 9", "Map 9 no longer exists"},
        {"'profile': 'ghost'", "No profile is named “ghost”"},
        {"'show': 'region', 'region': 'Sky'",
         "No map is in the region “Sky”. The regions are: Coast, Inland"},
        {"'show': 'maps', 'maps': [9]", "no such maps"},
        {"'show': 'route'", "No route is chosen"},
        {"'show': 'inside'", "No map is selected"},
        {"'show': 'area'", "needs a centre and a size"},
    };
    g_autoptr(WgWorld) world = three_maps();
    g_autoptr(GError) error = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_null(draw(world, cases[i][0], WG_PICTURE_SVG, &error));
        assert_failed(error, cases[i][1]);
    }
}

static void test_the_same_bytes_again(void)
{
    g_autoptr(WgWorld) world = three_maps();
    for (WgPictureKind kind = WG_PICTURE_PNG; kind <= WG_PICTURE_PDF; kind++) {
        g_autoptr(GBytes) first = draw(world, "'from': 1, 'to': 3, 'legend': true", kind, NULL);
        g_autoptr(GBytes) second = draw(world, "'from': 1, 'to': 3, 'legend': true", kind, NULL);
        g_assert_true(g_bytes_equal(first, second));
    }
}

typedef struct {
    const WgWorld *world;
    int first_percent;
} Series;

/* Each scale needs glyphs that are in no cache. */
static gpointer draw_series(gpointer data)
{
    const Series *series = data;
    GPtrArray *pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (int i = 0; i < 10; i++) {
        g_autoptr(WgView) view = wg_record_new(&wg_view_type);
        view->scale = (WgWeight)(series->first_percent + i) * WG_WEIGHT_ONE / 100;
        g_ptr_array_add(pictures, draw_view(series->world, view, WG_PICTURE_PNG, NULL));
        g_assert_nonnull(pictures->pdata[i]);
    }
    return pictures;
}

/* As the editor's workers do. */
static void test_threads_draw_at_once(void)
{
    g_autoptr(WgWorld) world = three_maps();
    Series series[] = {{world, 60}, {world, 70}, {world, 80}};
    GThread *threads[G_N_ELEMENTS(series)];
    GPtrArray *results[G_N_ELEMENTS(series)];
    for (gsize i = 0; i < G_N_ELEMENTS(series); i++)
        threads[i] = g_thread_new("draw", draw_series, &series[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(series); i++)
        results[i] = g_thread_join(threads[i]);
    for (gsize i = 0; i < G_N_ELEMENTS(series); i++) {
        g_autoptr(GPtrArray) together = results[i];
        g_autoptr(GPtrArray) alone = draw_series(&series[i]);
        for (guint j = 0; j < alone->len; j++)
            g_assert_true(g_bytes_equal(alone->pdata[j], together->pdata[j]));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/picture/cards-and-a-route-show", test_cards_and_a_route_show);
    add_test("/picture/an-empty-world", test_an_empty_world);
    add_test("/picture/scales", test_scales);
    add_test("/picture/subjects", test_subjects);
    add_test("/picture/a-walk-shows-inside", test_a_walk_shows_inside);
    add_test("/picture/what-is-gone-is-named", test_what_is_gone_is_named);
    add_test("/picture/threads-draw-at-once", test_threads_draw_at_once);
    add_test("/picture/the-same-bytes-again", test_the_same_bytes_again);
    return g_test_run();
}
