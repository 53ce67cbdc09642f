#include "bulk.h"

#include <png.h>
#include <sys/resource.h>

#define CHUNK 65536

static GOutputStream *create(const char *name)
{
    g_autoptr(GFile) file = g_file_new_for_path(scratch_path(name));
    g_file_delete(file, NULL, NULL);
    g_autoptr(GOutputStream) plain = G_OUTPUT_STREAM(g_file_create(file, 0, NULL, NULL));
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1);
    return g_str_has_suffix(name, ".gz") ? g_converter_output_stream_new(plain, G_CONVERTER(gzip))
                                         : g_object_ref(plain);
}

static void put(GOutputStream *stream, gconstpointer data, gsize size)
{
    g_assert_true(g_output_stream_write_all(stream, data, size, NULL, NULL, NULL));
}

static void flush(GOutputStream *stream, GString *text)
{
    put(stream, g_strdelimit(text->str, "'", '"'), text->len);
    g_string_truncate(text, 0);
}

void write_bulk(Bulk bulk)
{
    g_autoptr(GOutputStream) stream = create(bulk.name);
    g_autoptr(GString) text = g_string_new(bulk.head);
    g_auto(GStrv) parts = g_strsplit(bulk.unit, "@", -1);
    for (guint number = 1; number <= bulk.count; number++) {
        for (guint i = 0; parts[i] != NULL; i++) {
            if (i > 0)
                g_string_append(text, wg_integer_format(number).text);
            g_string_append(text, parts[i]);
        }
        if (text->len >= CHUNK)
            flush(stream, text);
    }
    flush(stream, g_string_append(text, bulk.tail));
}

static void write_grid(const char *name, int width, int height)
{
    gsize n_cells = (gsize)width * (gsize)height;
    g_autofree char *cells = g_strnfill(n_cells, '\xFF');
    if (g_str_has_suffix(name, ".png")) {
        png_image image = {.version = PNG_IMAGE_VERSION,
                           .width = (png_uint_32)width,
                           .height = (png_uint_32)height,
                           .flags = PNG_IMAGE_FLAG_FAST};
        g_assert_true(png_image_write_to_file(&image, scratch_path(name), 0, cells, 0, NULL));
    } else if (g_str_has_suffix(name, ".map")) {
        g_autofree char *head =
            g_strdup_printf("type octile\nheight %d\nwidth %d\nmap\n", height, width);
        g_autofree char *row = g_strnfill((gsize)width + 1, '.');
        row[width] = '\n';
        write_bulk((Bulk){name, head, row, (guint)height, ""});
    } else {
        g_autoptr(GOutputStream) stream = create(name);
        put(stream, (guint16[]){GUINT16_TO_LE(width), GUINT16_TO_LE(height)}, 4);
        put(stream, cells, n_cells);
    }
}

void write_grid_world(const char *name, int width, int height)
{
    g_autofree char *world =
        g_strdup_printf("{'waygate': 1, 'model': 'walk', 'maps': [{'id': 1, 'grid': '%s'}]}", name);
    write_grid(name, width, height);
    write_bulk((Bulk){"w.waygate", world, "", 0, ""});
}

/* The hub's start is a place too, and its way out a portal. */
void write_hub_world(guint count)
{
    write_bulk((Bulk){
        "w.waygate", "{'waygate': 1, 'model': 'walk', 'maps': [{'id': 1}, {'id': 2}], 'portals': [",
        "{'id': @, 'from': 1, 'at': [@, 0], 'to': 1, 'land': [@, 1]},\n", count - 1,
        "{'id': 99999, 'from': 1, 'at': [0, 0], 'to': 2}]}"});
}

static void impose(gpointer data)
{
    const Cap *cap = data;
    rlim_t bytes = (rlim_t)cap->megabytes << 20;
    /* Not the address space, of which each thread reserves much that it never uses. */
    setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
    setrlimit(RLIMIT_CPU, &(struct rlimit){cap->seconds, cap->seconds});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

CliOutput run_capped(Cap cap, int status, const char *arguments)
{
    g_autoptr(GSubprocess) child = start_cli(arguments, impose, &cap);
    return finish_cli(child, status);
}
