#include "draw/svg.h"

#include <math.h>

#define SHARP_SIDE 1600

#define FONTS \
    "Cantarell, 'Noto Sans', 'Segoe UI', 'Noto Sans CJK SC', 'Microsoft YaHei', sans-serif"

/* Like g_string_append(), with each “%” replaced by the next number, in any locale. */
static void append(GString *svg, const char *pattern, const double *numbers)
{
    for (; *pattern != '\0'; pattern++) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        if (*pattern == '%')
            g_string_append(svg, g_ascii_formatd(digits, sizeof digits, "%.6g", *numbers++));
        else
            g_string_append_c(svg, *pattern);
    }
}

static void append_text(GString *svg, const char *text)
{
    g_autofree char *line = wg_pen_make_line(text);
    g_autofree char *escaped = g_markup_escape_text(line, -1);
    g_string_append(svg, escaped);
}

void wg_svg_open(GString *svg, WgVector size, double scale, const char *unit, const char *title)
{
    g_autofree char *pattern = g_strconcat(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%",
        unit, "\" height=\"%", unit,
        "\" viewBox=\"0 0 % %\" stroke-linejoin=\"round\" font-family=\"" FONTS "\">\n", NULL);
    append(svg, pattern, (double[]){size.x * scale, size.y * scale, size.x, size.y});
    if (title != NULL) {
        g_string_append(svg, "<title>");
        append_text(svg, title);
        g_string_append(svg, "</title>\n");
    }
}

void wg_svg_close(GString *svg)
{
    g_string_append(svg, "</svg>\n");
}

void wg_svg_push(GString *svg, WgVector origin, double scale)
{
    append(svg,
           scale != 1 ? "<g transform=\"translate(% %) scale(%)\">\n"
                      : "<g transform=\"translate(% %)\">\n",
           (double[]){origin.x, origin.y, scale});
}

void wg_svg_clip(GString *svg, WgBox box)
{
    gsize id = svg->len;
    g_string_append_printf(svg, "<clipPath id=\"clip%zu\">", id);
    append(svg, "<rect x=\"%\" y=\"%\" width=\"%\" height=\"%\"/></clipPath>\n",
           (double[]){box.x - box.width / 2, box.y - box.height / 2, box.width, box.height});
    g_string_append_printf(svg, "<g clip-path=\"url(#clip%zu)\">\n", id);
}

void wg_svg_pop(GString *svg)
{
    g_string_append(svg, "</g>\n");
}

static void open_path(GString *svg, cairo_t *cr)
{
    static const char letters[] = {[CAIRO_PATH_MOVE_TO] = 'M',
                                   [CAIRO_PATH_LINE_TO] = 'L',
                                   [CAIRO_PATH_CURVE_TO] = 'C',
                                   [CAIRO_PATH_CLOSE_PATH] = 'Z'};
    cairo_path_t *path = cairo_copy_path(cr);
    g_string_append(svg, "<path d=\"");
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *part = &path->data[i];
        g_string_append_c(svg, letters[part->header.type]);
        for (int j = 1; j < part->header.length; j++)
            append(
                svg, j > 1 ? " % %" : "% %",
                (double[]){round(part[j].point.x * 100) / 100, round(part[j].point.y * 100) / 100});
        if (part->header.type == CAIRO_PATH_CLOSE_PATH)
            break;
    }
    cairo_path_destroy(path);
    cairo_new_path(cr);
}

void wg_svg_fill(GString *svg, cairo_t *cr, WgColour colour)
{
    open_path(svg, cr);
    g_string_append_printf(svg, "\" fill=\"#%06x\"/>\n", colour);
}

void wg_svg_stroke(GString *svg, cairo_t *cr, WgStroke stroke)
{
    open_path(svg, cr);
    g_string_append_printf(svg, "\" fill=\"none\" stroke=\"#%06x\"", stroke.colour);
    append(svg,
           stroke.dashed ? " stroke-width=\"%\" stroke-dasharray=\"% %\"/>\n"
                         : " stroke-width=\"%\"/>\n",
           (double[]){stroke.width, stroke.width * WG_DASH_LENGTH, stroke.width * WG_DASH_GAP});
}

void wg_svg_text(GString *svg, const char *text, WgLettering lettering, WgVector origin,
                 double width, WgColour colour)
{
    append(
        svg,
        "<text x=\"%\" y=\"%\" font-size=\"%\" textLength=\"%\" lengthAdjust=\"spacingAndGlyphs\"",
        (double[]){origin.x, origin.y, lettering.size, width});
    if (lettering.has_halo) {
        g_string_append_printf(svg, " paint-order=\"stroke\" stroke=\"#%06x\"", lettering.halo);
        append(svg, " stroke-width=\"%\"", (double[]){WG_HALO_SHARE * lettering.size});
    }
    g_string_append_printf(svg, "%s fill=\"#%06x\">", lettering.bold ? " font-weight=\"bold\"" : "",
                           colour);
    append_text(svg, text);
    g_string_append(svg, "</text>\n");
}

cairo_status_t wg_append_bytes(void *array, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(array, data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *wg_surface_to_png(cairo_surface_t *image)
{
    g_autoptr(GByteArray) png = g_byte_array_new();
    if (cairo_surface_write_to_png_stream(image, wg_append_bytes, png) != CAIRO_STATUS_SUCCESS)
        return NULL;
    return g_byte_array_free_to_bytes(g_steal_pointer(&png));
}

/* Some viewers smooth an image whatever they are told, which would blur the cells of a small grid.
 */
static GBytes *enlarge_to_png(cairo_surface_t *image)
{
    int width = cairo_image_surface_get_width(image);
    int height = cairo_image_surface_get_height(image);
    int factor = MAX(1, SHARP_SIDE / MAX(1, MAX(width, height)));
    cairo_surface_t *large =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * factor, height * factor);
    cairo_t *cr = cairo_create(large);
    cairo_scale(cr, factor, factor);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_destroy(cr);
    GBytes *png = wg_surface_to_png(large);
    cairo_surface_destroy(large);
    return png;
}

static void append_png(GString *svg, GBytes *png, WgBox box, gboolean flipped,
                       const char *rendering)
{
    if (png == NULL)
        return;
    g_autofree char *base64 = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    append(
        svg,
        "<image transform=\"translate(% %) scale(1 %)\" x=\"%\" y=\"%\" width=\"%\" height=\"%\" ",
        (double[]){box.x, box.y, flipped ? -1 : 1, -box.width / 2, -box.height / 2, box.width,
                   box.height});
    g_string_append_printf(
        svg, "preserveAspectRatio=\"none\" %sxlink:href=\"data:image/png;base64,%s\"/>\n",
        rendering, base64);
}

void wg_svg_image(GString *svg, cairo_surface_t *image, WgBox box, gboolean flipped)
{
    g_autoptr(GBytes) png = enlarge_to_png(image);
    append_png(svg, png, box, flipped,
               "image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\" ");
}

void wg_svg_smooth_image(GString *svg, cairo_surface_t *image, WgBox box)
{
    g_autoptr(GBytes) png = wg_surface_to_png(image);
    append_png(svg, png, box, FALSE, "");
}
