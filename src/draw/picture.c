#include "draw/picture.h"

#include "base/path.h"
#include "draw/booklet.h"
#include "draw/svg.h"
#include "world/page.h"

#include <cairo-pdf.h>
#include <math.h>

/* A plate's pixel in a page's units. The smallest words are then 7 points on paper, and as much at
 * 96 pixels to the inch. */
#define PRINTED_PIXEL 0.8
#define SHOWN_PIXEL (PRINTED_PIXEL * 96 / 72)

#define PRINTED_PNG_SCALE (200.0 / 72)
#define FINEST_SCALE 2.0
#define COMFORTABLE_SIDE 6000.0
#define LONGEST_PNG_SIDE 32000.0
#define LONGEST_PDF_SIDE 14400.0
#define MOST_PIXELS 250e6
#define MOST_PIXELS_UNASKED 60e6

struct WgPicture {
    WgPen *pen;
    WgPage page; /* without a size if the view has none */
    WgVector size;
    double pixel;       /* one of a plate's, in units of `size` */
    WgPlate *plate;     /* the first or only page */
    WgBooklet *booklet; /* may be NULL */
};

static const char *const EXTENSIONS[] = {[WG_PICTURE_PNG] = ".png",
                                         [WG_PICTURE_SVG] = ".svg",
                                         [WG_PICTURE_PDF] = ".pdf",
                                         [WG_PICTURE_HTML] = ".html"};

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
                   _("%s: the name of a picture must end in .png, .svg, .pdf or .html"), name);
}

static gboolean read_page(WgPicture *self, const WgView *view, GError **error)
{
    if (view->booklet && (view->show != WG_SHOW_WORLD || view->style == WG_STYLE_STRIP))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("A booklet shows the whole world, as a graph or an atlas."));
    self->pixel = 1;
    if (view->page == NULL && !view->booklet)
        return TRUE;
    if (!wg_page_parse(view->page != NULL ? view->page : wg_page_name(0), &self->page, error))
        return FALSE;
    self->pixel = self->page.is_printed ? PRINTED_PIXEL : SHOWN_PIXEL;
    return TRUE;
}

static WgWorld *divide(const WgWorld *world, const WgView *view)
{
    if (view->booklet)
        return wg_booklet_divide(world);
    return view->show == WG_SHOW_REGION ? wg_world_dup_with_regions(world) : wg_record_ref(world);
}

WgPicture *wg_picture_new(const WgRouteContext *context, const WgView *view, const WgMarks *marks,
                          GError **error)
{
    g_autoptr(WgPicture) self = g_new0(WgPicture, 1);
    self->pen = wg_pen_new();
    if (!read_page(self, view, error))
        return NULL;
    g_autoptr(WgWorld) divided = divide(context->world, view);
    WgRouteContext own = *context;
    own.world = divided;
    WgFigure *figure = wg_figure_new(&own, view, marks, error);
    if (figure == NULL)
        return NULL;
    const char *title = view->title == NULL && view->booklet ? own.world->name : view->title;
    WgVector room = {self->page.width / self->pixel, self->page.height / self->pixel};
    self->plate = wg_plate_new(figure, self->pen, title, NULL, room);
    self->size = room.x > 0 ? (WgVector){self->page.width, self->page.height} : self->plate->size;
    if (!view->booklet)
        return g_steal_pointer(&self);
    self->booklet = wg_booklet_new(self->plate, &own, self->pen, error);
    return self->booklet != NULL ? g_steal_pointer(&self) : NULL;
}

void wg_picture_free(WgPicture *self)
{
    g_clear_pointer(&self->booklet, wg_booklet_free);
    g_clear_pointer(&self->plate, wg_plate_free);
    wg_pen_free(self->pen);
    g_free(self);
}

const WgRoute *wg_picture_get_route(const WgPicture *self)
{
    return self->plate->figure->route;
}

int wg_picture_get_wall(const WgPicture *self)
{
    return self->plate->figure->wall;
}

void wg_picture_list_problems(const WgPicture *self, GPtrArray *warnings)
{
    const GPtrArray *problems = self->plate->figure->problems;
    for (guint i = 0; i < problems->len; i++)
        wg_warn(warnings, "%s", (const char *)problems->pdata[i]);
}

WgVector wg_picture_get_size(const WgPicture *self)
{
    return self->size;
}

guint wg_picture_count_pages(const WgPicture *self)
{
    return self->booklet != NULL ? wg_booklet_count_pages(self->booklet) : 1;
}

GArray *wg_picture_list_places(const WgPicture *self, WgPictureKind kind, double scale)
{
    GArray *places = wg_figure_list_places(self->plate->figure);
    for (guint i = 0; i < places->len; i++) {
        WgBox *box = &g_array_index(places, WgMapPlace, i).box;
        box->x += self->plate->corner.x;
        box->y += self->plate->corner.y;
        *box = wg_box_scale(*box, self->pixel * (kind == WG_PICTURE_SVG ? 1 : scale));
    }
    return places;
}

static void paint(const WgPicture *self, guint page)
{
    const WgFigure *figure = self->plate->figure;
    WgBox paper = wg_box_grow(wg_box_between((WgVector){0, 0}, self->size), self->size.x);
    if (figure->view->theme != WG_THEME_TRANSPARENT)
        wg_pen_fill_box(self->pen, paper, 0, figure->palette->paper);
    wg_pen_push(self->pen, (WgVector){0, 0}, self->pixel);
    if (page == 1)
        wg_plate_paint(self->plate, self->pen);
    if (self->booklet != NULL)
        wg_booklet_paint(self->booklet, self->pen, page);
    wg_pen_pop(self->pen);
}

static void paint_on(const WgPicture *self, guint page, cairo_surface_t *surface, double scale)
{
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    wg_pen_begin(self->pen, cr, NULL);
    paint(self, page);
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

static double find_good_png_scale(const WgPicture *self)
{
    if (self->page.is_printed)
        return PRINTED_PNG_SCALE;
    if (self->page.width > 0)
        return self->page.is_in_points ? FINEST_SCALE : 1;
    return fmin(CLAMP(COMFORTABLE_SIDE / fmax(self->size.x, self->size.y), 1, FINEST_SCALE),
                sqrt(MOST_PIXELS_UNASKED / (self->size.x * self->size.y)));
}

gboolean wg_picture_choose_scale(const WgPicture *self, WgPictureKind kind, double *scale,
                                 GError **error)
{
    WgWeight asked = self->plate->figure->view->scale;
    double side = fmax(self->size.x, self->size.y);
    double most = kind == WG_PICTURE_PDF ? LONGEST_PDF_SIDE / side : INFINITY;
    *scale = 1;
    if (self->booklet != NULL && kind != WG_PICTURE_PDF)
        return wg_fail(error, WG_ERROR_INVALID, _("A booklet must be a PDF."));
    if (kind == WG_PICTURE_PNG) {
        most = fmin(LONGEST_PNG_SIDE / side, sqrt(MOST_PIXELS / (self->size.x * self->size.y)));
        *scale = find_good_png_scale(self);
    } else if (self->page.width > 0) {
        return TRUE;
    }
    *scale = asked != WG_UNSET ? (double)asked / WG_WEIGHT_ONE : fmin(*scale, most);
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

cairo_surface_t *wg_picture_to_image(const WgPicture *self, guint page, double scale,
                                     GError **error)
{
    cairo_surface_t *image = allocate(self, scale);
    if (image != NULL) {
        paint_on(self, page, image, scale);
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
    cairo_surface_t *image = wg_picture_to_image(self, 1, scale, error);
    GBytes *png = image != NULL ? wg_surface_to_png(image) : NULL;
    if (image != NULL && png == NULL)
        refuse(self, scale, scale / 2, error);
    cairo_surface_destroy(image);
    return png;
}

static GBytes *to_svg(const WgPicture *self, double scale)
{
    GString *svg = g_string_new(NULL);
    wg_svg_open(svg, self->size, scale, self->page.is_in_points ? "pt" : "", self->plate->title);
    wg_pen_begin_svg(self->pen, svg);
    paint(self, 1);
    wg_pen_end(self->pen);
    wg_svg_close(svg);
    return g_string_free_to_bytes(svg);
}

static void add_bookmark(const WgPicture *self, cairo_surface_t *pdf, guint page)
{
    const char *heading =
        self->booklet != NULL ? wg_booklet_get_heading(self->booklet, page) : NULL;
    g_autofree char *link = g_strdup_printf("page=%u", page);
    g_autofree char *line = heading != NULL ? wg_pen_make_line(heading) : NULL;
    if (line != NULL)
        cairo_pdf_surface_add_outline(pdf, CAIRO_PDF_OUTLINE_ROOT, line, link, 0);
}

static GBytes *to_pdf(const WgPicture *self, double scale, GError **error)
{
    g_autoptr(GByteArray) pdf = g_byte_array_new();
    cairo_surface_t *page = cairo_pdf_surface_create_for_stream(
        wg_append_bytes, pdf, self->size.x * scale, self->size.y * scale);
    cairo_pdf_surface_set_metadata(page, CAIRO_PDF_METADATA_CREATE_DATE, "");
    for (guint number = 1; number <= wg_picture_count_pages(self); number++) {
        paint_on(self, number, page, scale);
        add_bookmark(self, page, number);
        cairo_surface_show_page(page);
    }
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
