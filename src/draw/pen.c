#include "draw/pen.h"

#include "base/system.h"
#include "draw/proof.h"
#include "draw/svg.h"
#include "draw/tracing.h"

#include <math.h>
#include <pango/pangocairo.h>

#define MOST_LAYOUTS 20000
#define LONGEST_TEXT_BYTES 400
#define BASELINE 0.36 /* below the middle of a line, in sizes */
#define VECTOR_RESOLUTION 2

struct WgPen {
    cairo_t *cr; /* while writing SVG, it only collects paths */
    GString *svg;
    GArray *svg_scales; /* of each group that is open, against the page */
    GArray *traces;
    double traced_resolution;
    WgProof *proof;
    PangoContext *context;
    GHashTable *layouts; /* lettering and text to PangoLayout */
};

WgPen *wg_pen_new(void)
{
    WgPen *self = g_new0(WgPen, 1);
    self->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    self->svg_scales = g_array_new(FALSE, FALSE, sizeof(double));
    self->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);

    /* Unhinted text has the same proportions at every zoom. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(self->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(self->context, FALSE);
    /* With no language to go by, fonts give Chinese characters their Japanese shapes. */
    if (!pango_language_matches(pango_language_get_default(), "zh;ja;ko"))
        pango_context_set_language(self->context, pango_language_from_string("zh-cn"));
    return self;
}

void wg_pen_free(WgPen *self)
{
    g_hash_table_unref(self->layouts);
    g_array_unref(self->svg_scales);
    g_object_unref(self->context);
    g_free(self);
}

void wg_pen_begin(WgPen *self, cairo_t *cr, const WgCamera *camera)
{
    self->cr = cr;
    if (camera != NULL)
        wg_pen_push(self, wg_camera_to_pixels(camera, (WgVector){0, 0}), camera->zoom);
    else
        cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

static cairo_t *draw_on_nothing(void)
{
    cairo_surface_t *nothing = cairo_image_surface_create(CAIRO_FORMAT_A8, 0, 0);
    cairo_t *cr = cairo_create(nothing);
    cairo_surface_destroy(nothing);
    return cr;
}

void wg_pen_begin_svg(WgPen *self, GString *svg)
{
    self->cr = draw_on_nothing();
    self->svg = svg;
}

void wg_pen_begin_tracing(WgPen *self, GArray *traces, double resolution)
{
    self->cr = draw_on_nothing();
    self->traces = traces;
    self->traced_resolution = resolution;
}

void wg_pen_proofread(WgPen *self, WgBox frame, void (*paint)(gconstpointer, WgPen *),
                      gconstpointer subject)
{
    cairo_t *cr = self->cr;
    GString *svg = g_steal_pointer(&self->svg);
    self->cr = draw_on_nothing();
    self->proof = wg_proof_new();
    paint(subject, self);
    cairo_destroy(self->cr);
    self->cr = cr;
    self->svg = svg;
    wg_proof_judge(self->proof, frame);
    paint(subject, self);
    g_clear_pointer(&self->proof, wg_proof_free);
}

void wg_pen_end(WgPen *self)
{
    gboolean owns_cr = self->svg != NULL || self->traces != NULL;
    self->svg = NULL;
    self->traces = NULL;
    (owns_cr ? cairo_destroy : cairo_restore)(g_steal_pointer(&self->cr));
}

static double get_svg_scale(const WgPen *self)
{
    const GArray *scales = self->svg_scales;
    return scales->len > 0 ? g_array_index(scales, double, scales->len - 1) : 1;
}

static void push_svg_scale(WgPen *self, double scale)
{
    scale *= get_svg_scale(self);
    g_array_append_val(self->svg_scales, scale);
}

double wg_pen_get_resolution(const WgPen *self)
{
    if (self->svg != NULL)
        return VECTOR_RESOLUTION * get_svg_scale(self);
    if (self->traces != NULL)
        return self->traced_resolution;
    WgVector unit = {1, 0};
    cairo_user_to_device_distance(self->cr, &unit.x, &unit.y);
    gboolean is_pdf = cairo_surface_get_type(cairo_get_target(self->cr)) == CAIRO_SURFACE_TYPE_PDF;
    return hypot(unit.x, unit.y) * (is_pdf ? VECTOR_RESOLUTION : 1);
}

void wg_pen_push(WgPen *self, WgVector origin, double scale)
{
    if (self->svg != NULL) {
        push_svg_scale(self, scale);
        wg_svg_push(self->svg, origin, scale);
        return;
    }
    cairo_save(self->cr);
    cairo_translate(self->cr, origin.x, origin.y);
    cairo_scale(self->cr, scale, scale);
}

void wg_pen_push_clip(WgPen *self, WgBox box)
{
    if (self->svg != NULL) {
        push_svg_scale(self, 1);
        wg_svg_clip(self->svg, box);
        return;
    }
    cairo_save(self->cr);
    cairo_new_path(self->cr);
    cairo_rectangle(self->cr, box.x - box.width / 2, box.y - box.height / 2, box.width, box.height);
    cairo_clip(self->cr);
}

void wg_pen_pop(WgPen *self)
{
    if (self->svg == NULL) {
        cairo_restore(self->cr);
        return;
    }
    g_array_set_size(self->svg_scales, self->svg_scales->len - 1);
    wg_svg_pop(self->svg);
}

static void set_colour(WgPen *self, WgColour colour)
{
    cairo_set_source_rgb(self->cr, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0);
}

static void fill(WgPen *self, WgColour colour)
{
    set_colour(self, colour);
    if (self->svg != NULL)
        wg_svg_fill(self->svg, self->cr, colour);
    else if (self->traces != NULL)
        wg_traces_add_path(self->traces, self->cr, (WgStroke){.colour = colour});
    else
        cairo_fill(self->cr);
}

static void stroke_path(WgPen *self, WgStroke stroke)
{
    double dashes[] = {stroke.width * WG_DASH_LENGTH, stroke.width * WG_DASH_GAP};
    set_colour(self, stroke.colour);
    cairo_set_line_width(self->cr, stroke.width);
    cairo_set_dash(self->cr, dashes, stroke.dashed ? 2 : 0, 0);
    if (self->svg != NULL)
        wg_svg_stroke(self->svg, self->cr, stroke);
    else if (self->traces != NULL)
        wg_traces_add_path(self->traces, self->cr, stroke);
    else
        cairo_stroke(self->cr);
}

static void trace_box(WgPen *self, WgBox box, double radius)
{
    cairo_new_path(self->cr);
    if (radius <= 0) {
        cairo_rectangle(self->cr, box.x - box.width / 2, box.y - box.height / 2, box.width,
                        box.height);
        return;
    }
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(self->cr, box.x + (box.width / 2 - radius) * (corner % 3 == 0 ? 1 : -1),
                  box.y + (box.height / 2 - radius) * (corner < 2 ? 1 : -1), radius,
                  corner * G_PI_2, (corner + 1) * G_PI_2);
    cairo_close_path(self->cr);
}

void wg_pen_fill_box(WgPen *self, WgBox box, double radius, WgColour colour)
{
    trace_box(self, box, radius);
    fill(self, colour);
}

void wg_pen_stroke_box(WgPen *self, WgBox box, double radius, WgStroke stroke)
{
    trace_box(self, box, radius);
    stroke_path(self, stroke);
}

static void trace_line(WgPen *self, const WgVector *points, guint n_points)
{
    cairo_new_path(self->cr);
    for (guint i = 0; i < n_points; i++)
        cairo_line_to(self->cr, points[i].x, points[i].y);
}

void wg_pen_fill_polygon(WgPen *self, const WgVector *points, guint n_points, WgColour colour)
{
    trace_line(self, points, n_points);
    fill(self, colour);
}

void wg_pen_stroke_line(WgPen *self, const WgVector *points, guint n_points, WgStroke stroke)
{
    trace_line(self, points, n_points);
    stroke_path(self, stroke);
}

void wg_pen_stroke_curve(WgPen *self, const WgCurve *curve, WgStroke stroke)
{
    const WgVector *p = curve->points;
    trace_line(self, p, 1);
    cairo_curve_to(self->cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    stroke_path(self, stroke);
}

void wg_pen_arrowhead(WgPen *self, const WgCurve *curve, double length, WgColour colour)
{
    WgVector tip = curve->points[3];
    WgVector before = wg_curve_shorten(curve, 0, length).points[3];
    double stretch = length / fmax(wg_vector_distance(before, tip), 1e-6);
    WgVector back = {(before.x - tip.x) * stretch, (before.y - tip.y) * stretch};
    const double spread = 0.45;
    WgVector corners[] = {tip,
                          {tip.x + back.x - back.y * spread, tip.y + back.y + back.x * spread},
                          {tip.x + back.x + back.y * spread, tip.y + back.y - back.x * spread}};
    wg_pen_fill_polygon(self, corners, G_N_ELEMENTS(corners), colour);
}

void wg_pen_image(WgPen *self, cairo_surface_t *image, WgBox box, gboolean flipped)
{
    if (self->svg != NULL) {
        wg_svg_image(self->svg, image, box, flipped);
        return;
    }
    double width = cairo_image_surface_get_width(image);
    double height = cairo_image_surface_get_height(image);
    wg_pen_push(self, wg_box_centre(box), 1);
    cairo_scale(self->cr, box.width / width, box.height / height * (flipped ? -1 : 1));
    cairo_set_source_surface(self->cr, image, -width / 2, -height / 2);
    cairo_pattern_set_filter(cairo_get_source(self->cr), CAIRO_FILTER_NEAREST);
    cairo_paint(self->cr);
    wg_pen_pop(self);
}

static cairo_surface_t *colour_mask(cairo_surface_t *mask, WgColour ink)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(mask),
                                   cairo_image_surface_get_height(mask));
    WgPen own = {.cr = cairo_create(image)};
    set_colour(&own, ink);
    cairo_mask_surface(own.cr, mask, 0, 0);
    cairo_destroy(own.cr);
    return image;
}

void wg_pen_smooth_image(WgPen *self, cairo_surface_t *image, WgBox box, WgColour ink)
{
    gboolean is_mask = cairo_surface_get_content(image) == CAIRO_CONTENT_ALPHA;
    if (self->svg != NULL) {
        cairo_surface_t *coloured =
            is_mask ? colour_mask(image, ink) : cairo_surface_reference(image);
        wg_svg_smooth_image(self->svg, coloured, box);
        cairo_surface_destroy(coloured);
        return;
    }
    if (self->traces != NULL) {
        wg_traces_add_image(self->traces, self->cr, image, box, ink);
        return;
    }
    wg_pen_push_clip(self, box);
    cairo_translate(self->cr, box.x - box.width / 2, box.y - box.height / 2);
    cairo_scale(self->cr, box.width / cairo_image_surface_get_width(image),
                box.height / cairo_image_surface_get_height(image));
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(image);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
    if (is_mask) {
        set_colour(self, ink);
        cairo_mask(self->cr, pattern);
    } else {
        cairo_set_source(self->cr, pattern);
        cairo_paint(self->cr);
    }
    cairo_pattern_destroy(pattern);
    wg_pen_pop(self);
}

char *wg_pen_make_line(const char *text)
{
    GString *line = g_string_new(NULL);
    for (; *text != '\0' && line->len < LONGEST_TEXT_BYTES; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        g_string_append_unichar(line, g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029 ||
                                              c == 0xFFFE || c == 0xFFFF
                                          ? ' '
                                          : c);
    }
    return g_string_free(line, FALSE);
}

/* Pango would hide the end and keep it, and a search of a PDF or SVG should find what is shown. */
static void shorten(PangoLayout *layout, const char *line, WgLettering lettering)
{
    int end = 0;
    pango_layout_line_x_to_index(pango_layout_get_line_readonly(layout, 0),
                                 (int)((lettering.most_width - lettering.size) * PANGO_SCALE), &end,
                                 NULL);
    g_autofree char *start = g_strchomp(g_strndup(line, (gsize)end));
    g_autofree char *cut = g_strconcat(start, "…", NULL);
    pango_layout_set_text(layout, cut, -1);
}

static PangoLayout *lay_out(WgPen *self, const char *text, WgLettering lettering)
{
    g_autofree char *key = g_strdup_printf("%d %d %d %s", (int)(lettering.size * 10),
                                           lettering.bold, (int)lettering.most_width, text);
    PangoLayout *layout = g_hash_table_lookup(self->layouts, key);
    if (layout != NULL)
        return layout;
    if (g_hash_table_size(self->layouts) >= MOST_LAYOUTS)
        g_hash_table_remove_all(self->layouts);

    PangoFontDescription *font = pango_font_description_from_string(wg_system_get_font_families());
    pango_font_description_set_absolute_size(font, lettering.size * PANGO_SCALE);
    pango_font_description_set_weight(font,
                                      lettering.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    layout = pango_layout_new(self->context);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    g_autofree char *line = wg_pen_make_line(text);
    pango_layout_set_text(layout, line, -1);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    int width = 0;
    pango_layout_get_size(layout, &width, NULL);
    if (lettering.most_width > 0 && width > lettering.most_width * PANGO_SCALE)
        shorten(layout, line, lettering);
    g_hash_table_insert(self->layouts, g_steal_pointer(&key), layout);
    return layout;
}

double wg_pen_measure(WgPen *self, const char *text, WgLettering lettering)
{
    int width = 0;
    pango_layout_get_size(lay_out(self, text, lettering), &width, NULL);
    return (double)width / PANGO_SCALE;
}

GPtrArray *wg_pen_wrap(WgPen *self, const char *text, WgLettering lettering, guint most_lines)
{
    g_autoptr(PangoLayout) layout = pango_layout_copy(lay_out(self, "", lettering));
    g_autofree char *cut = g_strndup(text, (gsize)most_lines * LONGEST_TEXT_BYTES);
    g_autofree char *start = g_utf8_make_valid(cut, -1);
    pango_layout_set_single_paragraph_mode(layout, FALSE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, (int)(lettering.most_width * PANGO_SCALE));
    pango_layout_set_text(layout, g_strdelimit(start, "\t", ' '), -1);
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (const GSList *link = pango_layout_get_lines_readonly(layout);
         link != NULL && lines->len < most_lines; link = link->next) {
        const PangoLayoutLine *line = link->data;
        g_ptr_array_add(lines,
                        g_strchomp(g_strndup(start + line->start_index, (gsize)line->length)));
    }
    return lines;
}

/* A line is as tall as its fonts say, which is what a PDF reader selects. */
static gboolean passes_proof(WgPen *self, const char *text, WgLettering lettering, WgVector left)
{
    if (self->proof == NULL)
        return TRUE;
    PangoRectangle line;
    pango_layout_line_get_extents(pango_layout_get_line_readonly(lay_out(self, text, lettering), 0),
                                  NULL, &line);
    WgBox box =
        wg_box_scale((WgBox){line.width / 2.0, line.y + line.height / 2.0, line.width, line.height},
                     1.0 / PANGO_SCALE);
    box.x += left.x;
    box.y += left.y + lettering.size * BASELINE;
    WgVector size = {lettering.size, 0};
    cairo_user_to_device(self->cr, &box.x, &box.y);
    cairo_user_to_device_distance(self->cr, &box.width, &box.height);
    cairo_user_to_device_distance(self->cr, &size.x, &size.y);
    return wg_proof_admits(self->proof, box, size.x);
}

static void show_text(WgPen *self, const char *text, WgLettering lettering, WgVector left,
                      WgColour colour)
{
    /* By the baseline, because a Chinese font's line is taller than a Latin one's. */
    WgVector origin = {left.x, left.y + lettering.size * BASELINE};
    PangoLayout *layout = lay_out(self, text, lettering);
    if (self->svg != NULL) {
        wg_svg_text(self->svg, pango_layout_get_text(layout), lettering, origin,
                    wg_pen_measure(self, text, lettering), colour);
        return;
    }
    if (self->traces != NULL) {
        wg_traces_add_text(self->traces, self->cr, pango_layout_get_text(layout), lettering, origin,
                           wg_pen_measure(self, text, lettering), colour);
        return;
    }
    if (lettering.has_halo) {
        cairo_new_path(self->cr);
        cairo_move_to(self->cr, origin.x, origin.y);
        pango_cairo_layout_line_path(self->cr, pango_layout_get_line_readonly(layout, 0));
        stroke_path(self, (WgStroke){lettering.halo, WG_HALO_SHARE * lettering.size, FALSE});
    }
    set_colour(self, colour);
    cairo_move_to(self->cr, origin.x, origin.y);
    pango_cairo_show_layout_line(self->cr, pango_layout_get_line_readonly(layout, 0));
}

void wg_pen_text(WgPen *self, const char *text, WgLettering lettering, WgVector left,
                 WgColour colour)
{
    if (passes_proof(self, text, lettering, left))
        show_text(self, text, lettering, left, colour);
}

WgBox wg_pen_measure_pill(WgPen *self, const char *text, WgLettering lettering, WgVector centre)
{
    double height = lettering.size * 1.65;
    double width = wg_pen_measure(self, text, lettering) + lettering.size;
    return (WgBox){centre.x, centre.y, fmax(width, height), height};
}

void wg_pen_pill(WgPen *self, const char *text, WgLettering lettering, WgVector centre,
                 WgColour ground, WgColour ink)
{
    WgBox box = wg_pen_measure_pill(self, text, lettering, centre);
    centre.x -= wg_pen_measure(self, text, lettering) / 2;
    if (!passes_proof(self, text, lettering, centre))
        return;
    wg_pen_fill_box(self, box, box.height / 2, ground);
    show_text(self, text, lettering, centre, ink);
}
