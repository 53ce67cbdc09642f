/* Making an atlas from nothing, and the memory that its images take. */
#include "benchmarks/generate.h"
#include "benchmarks/measure.h"
#include "draw/atlas-paint.h"
#include "draw/svg.h"
#include "formats/grids/grid-file.h"
#include "support/scratch.h"
#include "world/edit.h"

#include <sys/resource.h>

#define N_IMAGES 1000
#define IMAGE_SIDE 1024

static WgAtlas *new_atlas(const WgWorld *world)
{
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    return wg_atlas_new(&(WgRouteContext){.world = world, .walker = walker}, NULL, NULL);
}

/* As much of `box` as a window would show. */
static void paint(const WgScene *scene, WgPen *pen, WgBox box)
{
    WgCamera camera = {.width = 1366, .height = 768};
    wg_camera_frame(&camera, box, 0, 3);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1366, 768);
    cairo_t *cr = cairo_create(image);
    wg_pen_begin(pen, cr, &camera);
    wg_paint_atlas(&(WgPainting){pen, wg_palette(FALSE), &camera, scene}, FALSE);
    wg_pen_end(pen);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

static void make_first_picture(gpointer world)
{
    g_autoptr(WgAtlas) atlas = new_atlas(world);
    g_autoptr(WgPen) pen = wg_pen_new();
    g_autoptr(WgScene) scene =
        wg_scene_new_for_atlas(world, NULL, &(WgAtlasStaging){atlas, .folds = TRUE}, NULL);
    paint(scene, pen, scene->bounds);
}

static void bench_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    report_budget("atlas of ragnarok, from unread grids to its first picture",
                  measure(make_first_picture, world), 1500);
}

static void bench_growth(void)
{
    g_autoptr(WgWorld) small = generate_world(1500, 7);
    g_autoptr(WgWorld) large = generate_world(15000, 7);
    report_growth("atlas", measure(make_first_picture, small), measure(make_first_picture, large));
}

/* The maps name one file, but each decodes and keeps it for itself. Every map is looked at close
 * enough to need all its pixels. */
static void bench_images(void)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, IMAGE_SIDE, IMAGE_SIDE);
    g_autoptr(GBytes) png = wg_surface_to_png(image);
    cairo_surface_destroy(image);
    const char *path =
        scratch_write_bytes("map.png", g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_content_type_set_mime_dirs((const char *[]){"/usr/share/mime", NULL});
    g_autoptr(WgWorld) world = generate_world(N_IMAGES, 7);
    for (int i = 1; i <= N_IMAGES; i++)
        wg_text_set(&wg_edit_map(world, wg_integer_format(i).text)->image, path);
    double began = read_clock();
    g_autoptr(WgAtlas) atlas = new_atlas(world);
    g_print("atlas of 1,000 images: %.0f ms\n", read_clock() - began);
    g_assert_cmpuint(atlas->problems->len, ==, 0);
    g_autoptr(WgScene) scene = wg_scene_new_for_atlas(world, NULL, &(WgAtlasStaging){atlas}, NULL);
    g_autoptr(WgPen) pen = wg_pen_new();
    for (guint i = 0; i < scene->n_cards; i++) {
        WgBox box = scene->cards[i].box;
        cairo_surface_t *dot = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
        cairo_t *cr = cairo_create(dot);
        wg_pen_begin(pen, cr, &(WgCamera){wg_box_centre(box), IMAGE_SIDE / box.width, 1, 1});
        wg_terrain_paint(scene->cards[i].tile->terrain, pen, wg_palette(FALSE), 0, box);
        wg_pen_end(pen);
        cairo_destroy(cr);
        cairo_surface_destroy(dot);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    long megabytes = usage.ru_maxrss / 1024;
    g_print("%s peak memory with 1,000 images of 1,024 pixels a side: %ld MB (under 1000)\n",
            megabytes < 1000 ? "met   " : "MISSED", megabytes);
}

int main(int argc, char **argv)
{
    benchmark_init(&argc, &argv);
    add_test("/atlas/ragnarok", bench_ragnarok);
    add_test("/atlas/growth", bench_growth);
    add_test("/atlas/images", bench_images);
    return g_test_run();
}
