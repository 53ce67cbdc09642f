/* The three kinds of grid file. */
#include "formats/grids/grid-file.h"
#include "support/editing.h"
#include "support/scratch.h"

#include <gio/gio.h>
#include <png.h>

#define CELLS "..#/#.#"

static void assert_cells(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgGrid) grid = wg_grid_load(path, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(spell_grid(grid), ==, CELLS);
}

static void assert_refused(const char *path, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(wg_grid_load(path, &error));
    assert_failed(error, message);
}

static void test_moving_ai(void)
{
    assert_cells(scratch_write("a.map", "type octile\nheight 2\nwidth 3\nmap\n.G@\nTSW\n"));
    assert_cells(
        scratch_write("a.map", "\uFEFFtype octile\r\nwidth 3\r\nheight\t2\r\nmap\r\n..O \r\n@.@"));
    g_autoptr(WgGrid) grid = parse_grid(CELLS);
    g_autofree char *text = wg_grid_to_text(grid);
    g_assert_cmpstr(text, ==, "type octile\nheight 2\nwidth 3\nmap\n..@\n@.@\n");
}

static void test_broken_moving_ai(void)
{
    static const char *const cases[][2] = {
        {"", "a.map:1: a .map grid begins"},
        {"type octile\nheight two\n", "a.map:2: a .map grid begins"},
        {"type octile\nheight 0\nwidth 1\nmap\n", "a.map:4: the grid has no cells"},
        {"type octile\nheight 8193\nwidth 1\nmap\n", "limit of 8192"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n.\n", "a.map:6: this row does not fit"},
        {"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "a.map:6: this row does not fit"},
        {"type octile\nheight 2\nwidth 2\nmap\n..", "after 1 of its 2 rows"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(scratch_write("a.map", cases[i][0]), cases[i][1]);
}

static void test_fld2(void)
{
    static const guint8 plain[] = {3, 0, 2, 0, 1, 5, 0, 4, 3, 2};
    guint8 packed[100];
    gsize n_read = 0;
    gsize size = 0;
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_converter_convert(G_CONVERTER(gzip), plain, sizeof plain, packed, sizeof packed,
                        G_CONVERTER_INPUT_AT_END, &n_read, &size, NULL);
    assert_cells(scratch_write_bytes("a.fld2.gz", packed, size));
    assert_cells(scratch_write_bytes("a.fld2", plain, sizeof plain));

    for (gsize kept = 0; kept < size; kept++)
        assert_refused(scratch_write_bytes("a.fld2.gz", packed, kept),
                       "a.fld2.gz: the grid is damaged");
    const gsize checksum_from_end = 8;
    packed[size - checksum_from_end] ^= 1;
    assert_refused(scratch_write_bytes("a.fld2.gz", packed, size), "damaged");
    assert_refused(scratch_write_bytes("a.fld2", "\xFF\xFF\xFF\xFF", 4), "limit of 8192");
}

static const char *write_png(png_uint_32 format, const guint8 *pixels)
{
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 3, .height = 2, .format = format};
    guint8 file[1024];
    png_alloc_size_t size = sizeof file;
    g_assert_true(png_image_write_to_memory(&image, file, &size, 0, pixels, 0, NULL));
    return scratch_write_bytes("a.png", file, size);
}

static void test_png(void)
{
    static const guint8 grey[] = {255, 128, 127, 0, 200, 50};
    /* White, transparent and black; dark blue, yellow and dark grey. */
    static const guint8 colours[][4] = {{255, 255, 255, 255}, {0, 0, 0, 0},
                                        {0, 0, 0, 255},       {0, 0, 160, 255},
                                        {255, 255, 0, 255},   {60, 60, 60, 255}};
    assert_cells(write_png(PNG_FORMAT_GRAY, grey));
    assert_cells(write_png(PNG_FORMAT_RGBA, (const guint8 *)colours));

    g_autofree char *whole = read_text(scratch_path("a.png"));
    assert_refused(scratch_write_bytes("a.png", whole, 60),
                   "a.png: the PNG picture cannot be read");
    assert_refused(scratch_write("a.png", ""), "a.png: the PNG picture cannot be read");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/grids/moving-ai", test_moving_ai);
    add_test("/grids/broken-moving-ai", test_broken_moving_ai);
    add_test("/grids/fld2", test_fld2);
    add_test("/grids/png", test_png);
    return g_test_run();
}
