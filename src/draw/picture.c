#include "draw/picture.h"

#include "base/path.h"
#include "draw/caption.h"
#include "draw/svg.h"

#include <cairo-pdf.h>
#include <math.h>

#define MARGIN 32
#define TITLE_HEIGHT 62
#define GAP 12
#define LEAST_WIDTH_FOR_WORDS 720
#define WIDTH_FOR_PLAIN_WORDS 1500 /* on a wider page they grow with it */

#define FINEST_SCALE 2.0
#define COMFORTABLE_SIDE 6000.0
#define LONGEST_PNG_SIDE 32000.0
#define LONGEST_PDF_SIDE 14400.0
#define MOST_PIXELS 250e6
#define MOST_PIXELS_UNASKED 60e6

struct WgPicture {
    WgView *view;
    WgFigure *figure;
    WgPen *pen;
    WgVector size;
    double word_scale;
    double top; /* of the figure */
};

static const char *const EXTENSIONS[] = {
    [WG_PICTURE_PNG] = ".png", [WG_PICTURE_SVG] = ".svg", [WG_PICTURE_PDF] = ".pdf"};

const char *wg_picture_extension(WgPictureKind kind)
{
    return EXTENSIONS[kind];
}

gboolean wg_picture_kind_for(const char *path, WgPictureKind *kind, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    for (*kind = 0; *kind < G_N_ELEMENTS(EXTENSIONS); (*kind)++)
        if (wg_path_has_extension(path, EXTENSIONS[*kind]))
            return TRUE;
    return wg_fail(error, WG_ERROR_INVALID,
                   _("%s: the name of a picture must end in .png, .svg or .pdf"), name);
}

/* That is also where a missing route is explained. */
static gboolean lists_steps(const WgPicture *self)
{
    return self->view->steps || (self->figure->route != NULL && !self->figure->route->reachable);
}

/* From the origin downwards, in units of `word_scale`. Returns the height. */
static double paint_caption(const WgPicture *self, gboolean only_measures)
{
    WgCaption caption = {self->pen, self->figure, self->size.x / self->word_scale - 2 * MARGIN,
                         only_measures};
    double (*parts[])(const WgCaption *) = {lists_steps(self) ? wg_caption_paint_steps : NULL,
                                            self->view->legend ? wg_caption_paint_legend : NULL};
    double y = GAP;
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!only_measures)
            wg_pen_push(self->pen, (WgVector){MARGIN, y}, 1);
        double height = parts[i] != NULL ? parts[i](&caption) : 0;
        y += height > 0 ? height + GAP : 0;
        if (!only_measures)
            wg_pen_pop(self->pen);
    }
    return y > GAP ? y + GAP : 0;
}

WgPicture *wg_picture_new(const WgRouteContext *context, const WgView *view, GError **error)
{
    WgFigure *figure = wg_figure_new(context, view, error);
    if (figure == NULL)
        return NULL;
    WgPicture *self = g_new(WgPicture, 1);
    *self = (WgPicture){wg_record_ref(view), figure, wg_pen_new()};
    gboolean has_words = view->title != NULL || view->legend || lists_steps(self);
    self->size.x = fmax(figure->camera.width, has_words ? LEAST_WIDTH_FOR_WORDS : 0);
    self->word_scale = fmax(1, self->size.x / WIDTH_FOR_PLAIN_WORDS);
    self->top = view->title != NULL ? ceil(TITLE_HEIGHT * self->word_scale) : 0;
    self->size.y =
        self->top + figure->camera.height + ceil(paint_caption(self, TRUE) * self->word_scale);
    return self;
}

void wg_picture_free(WgPicture *self)
{
    wg_record_unref(self->view);
    wg_figure_free(self->figure);
    wg_pen_free(self->pen);
    g_free(self);
}

const WgRoute *wg_picture_get_route(const WgPicture *self)
{
    return self->figure->route;
}

int wg_picture_get_wall(const WgPicture *self)
{
    return self->figure->wall;
}

WgVector wg_picture_get_size(const WgPicture *self)
{
    return self->size;
}

static void paint(const WgPicture *self)
{
    const WgFigure *figure = self->figure;
    WgPen *pen = self->pen;
    WgVector size = self->size;
    double bottom = self->top + figure->camera.height;
    gboolean is_cropped = self->view->show == WG_SHOW_AREA || self->view->show == WG_SHOW_ROUTE;
    if (self->view->theme != WG_THEME_TRANSPARENT)
        wg_pen_fill_box(pen, wg_box_grow(wg_box_between((WgVector){0, 0}, size), size.x), 0,
                        figure->palette->paper);
    if (self->view->title != NULL)
        wg_pen_text(
            pen, self->view->title,
            (WgLettering){22 * self->word_scale, TRUE, size.x - 2 * MARGIN * self->word_scale},
            (WgVector){MARGIN * self->word_scale, self->top * 0.55}, figure->palette->text);
    wg_pen_push(pen, (WgVector){floor((size.x - figure->camera.width) / 2), self->top}, 1);
    wg_figure_paint(figure, pen);
    wg_pen_pop(pen);

    WgStroke rule = {figure->palette->pill, 1.5 * self->word_scale, FALSE};
    if (self->top > 0 && is_cropped)
        wg_pen_stroke_line(pen, (WgVector[]){{0, self->top}, {size.x, self->top}}, 2, rule);
    if (bottom < size.y) {
        wg_pen_stroke_line(pen, (WgVector[]){{0, bottom}, {size.x, bottom}}, 2, rule);
        wg_pen_push(pen, (WgVector){0, bottom}, self->word_scale);
        paint_caption(self, FALSE);
        wg_pen_pop(pen);
    }
}

static void paint_on(const WgPicture *self, cairo_surface_t *surface, double scale)
{
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    wg_pen_begin(self->pen, cr, NULL);
    paint(self);
    wg_pen_end(self->pen);
    cairo_destroy(cr);
}

static gboolean refuse(const WgPicture *self, double scale, double fitting, GError **error)
{
    double step = fitting >= 0.1 ? 10 : 1;
    return wg_fail(error, WG_ERROR_INVALID,
                   _("At scale %s the picture would be %.0f × %.0f, which is too large. Scale %s "
                     "would fit, and so would SVG."),
                   wg_weight_format((WgWeight)round(scale * WG_WEIGHT_ONE)).text,
                   self->size.x * scale, self->size.y * scale,
                   wg_weight_format((WgWeight)(floor(fitting * WG_WEIGHT_ONE / step) * step)).text);
}

gboolean wg_picture_choose_scale(const WgPicture *self, WgPictureKind kind, double *scale,
                                 GError **error)
{
    double side = fmax(self->size.x, self->size.y);
    double area = self->size.x * self->size.y;
    double most = kind == WG_PICTURE_PNG   ? fmin(LONGEST_PNG_SIDE / side, sqrt(MOST_PIXELS / area))
                  : kind == WG_PICTURE_PDF ? LONGEST_PDF_SIDE / side
                                           : INFINITY;
    double good = kind == WG_PICTURE_PNG ? fmin(CLAMP(COMFORTABLE_SIDE / side, 1, FINEST_SCALE),
                                                sqrt(MOST_PIXELS_UNASKED / area))
                                         : 1;
    *scale = self->view->scale != WG_UNSET ? (double)self->view->scale / WG_WEIGHT_ONE
                                           : fmin(good, most);
    return *scale <= most || refuse(self, *scale, most, error);
}

static cairo_surface_t *allocate(const WgPicture *self, double scale)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MAX(1, (int)round(self->size.x * scale)),
                                   MAX(1, (int)round(self->size.y * scale)));
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
        g_clear_pointer(&image, cairo_surface_destroy);
    return image;
}

cairo_surface_t *wg_picture_to_image(const WgPicture *self, double scale, GError **error)
{
    cairo_surface_t *image = allocate(self, scale);
    if (image != NULL) {
        paint_on(self, image, scale);
        return image;
    }
    double fitting = scale;
    while (image == NULL && fitting > 0.001)
        image = allocate(self, fitting /= 2);
    cairo_surface_destroy(image);
    refuse(self, scale, fitting, error);
    return NULL;
}

static GBytes *to_png(const WgPicture *self, double scale, GError **error)
{
    cairo_surface_t *image = wg_picture_to_image(self, scale, error);
    GBytes *png = image != NULL ? wg_surface_to_png(image) : NULL;
    if (image != NULL && png == NULL)
        refuse(self, scale, scale / 2, error);
    cairo_surface_destroy(image);
    return png;
}

static GBytes *to_svg(const WgPicture *self, double scale)
{
    GString *svg = g_string_new(NULL);
    wg_svg_open(svg, self->size, scale, self->view->title);
    wg_pen_begin_svg(self->pen, svg);
    paint(self);
    wg_pen_end(self->pen);
    wg_svg_close(svg);
    return g_string_free_to_bytes(svg);
}

static GBytes *to_pdf(const WgPicture *self, double scale, GError **error)
{
    g_autoptr(GByteArray) pdf = g_byte_array_new();
    cairo_surface_t *page = cairo_pdf_surface_create_for_stream(
        wg_append_bytes, pdf, self->size.x * scale, self->size.y * scale);
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_CREATE_DATE, "");
    paint_on(self, page, scale);
    cairo_surface_finish(page);
    cairo_status_t status = cairo_surface_status(page);
    cairo_surface_destroy(page);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_byte_array_free_to_bytes(g_steal_pointer(&pdf));
    wg_fail(error, WG_ERROR_FAILED, _("The picture cannot be made: %s"),
            cairo_status_to_string(status));
    return NULL;
}

GBytes *wg_picture_encode(const WgPicture *self, WgPictureKind kind, GError **error)
{
    double scale = 1;
    if (!wg_picture_choose_scale(self, kind, &scale, error))
        return NULL;
    if (kind == WG_PICTURE_SVG)
        return to_svg(self, scale);
    return kind == WG_PICTURE_PDF ? to_pdf(self, scale, error) : to_png(self, scale, error);
}
