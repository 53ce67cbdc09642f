#include "app/panels/distance-view.h"

#include "session/session.h"
#include "world/lookup.h"
#include "world/regions.h"
#include "world/weight-text.h"

#include <math.h>

/* In units of the plane, which are pixels at zoom 1. */
#define CELL_WIDTH 60.0
#define CELL_HEIGHT 22.0

/* In pixels. */
#define ROW_HEADING_WIDTH 190
#define COLUMN_HEADING_HEIGHT 34
#define LINE_HEIGHT 14

#define ZOOM_FOR_NUMBERS 0.7
#define FAR_COLOUR 0xE66100

struct _WgDistanceView {
    WgViewer parent_instance;
    WgRouting *routing;
    WgAnalyzer *analyzer;
    char *query;
    WgWorld *world;  /* NULL when what follows must be made again */
    GPtrArray *rows; /* of maps, by region */
    GPtrArray *columns;
    cairo_surface_t *image;
    WgPoint cursor;
    char *sorts_rows; /* these two are the ids of the column and the row sorted by, or NULL */
    char *sorts_columns;
};

G_DEFINE_FINAL_TYPE(WgDistanceView, wg_distance_view, WG_TYPE_VIEWER)

enum {
    PROP_SESSION = 1,
    PROP_QUERY,
};

static void forget(WgDistanceView *self)
{
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    g_clear_pointer(&self->columns, g_ptr_array_unref);
    g_clear_pointer(&self->image, cairo_surface_destroy);
    g_clear_pointer(&self->world, wg_record_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void sort_axis(WgDistanceView *self, GPtrArray *maps, const char *id, gboolean inbound)
{
    const WgAnalysis *table = wg_analyzer_get_analysis(self->analyzer);
    wg_world_sort_by_region(self->world, maps);
    if (table != NULL && table->weights != NULL && wg_world_map(table->context.world, id) != NULL)
        wg_analysis_sort_farthest(table, maps, id, inbound);
}

static void ensure_axes(WgDistanceView *self)
{
    if (self->world != NULL)
        return;
    self->world = wg_record_ref(wg_document_get_world(wg_routing_get_document(self->routing)));
    self->rows = wg_world_search(self->world, self->query);
    self->columns = wg_world_search(self->world, NULL);
    sort_axis(self, self->rows, self->sorts_rows, TRUE);
    sort_axis(self, self->columns, self->sorts_columns, FALSE);
}

/* NULL while there is no table for the current world. */
static const WgAnalysis *get_table(WgDistanceView *self)
{
    const WgAnalysis *result = wg_analyzer_get_analysis(self->analyzer);
    ensure_axes(self);
    return result != NULL && result->weights != NULL && self->rows->len > 0 ? result : NULL;
}

static gsize index_of(const WgDistanceView *self, const WgMap *map)
{
    return (gsize)wg_list_index_of(self->world->maps, map->id);
}

static WgWeight weight_at(WgDistanceView *self, WgPoint cell)
{
    const WgWeight *weights = g_bytes_get_data(get_table(self)->weights, NULL);
    return weights[index_of(self, self->columns->pdata[cell.x]) * self->world->maps->length +
                   index_of(self, self->rows->pdata[cell.y])];
}

static WgColour colour_for(const WgPalette *palette, WgWeight weight, WgWeight longest)
{
    if (weight == WG_BLOCKED)
        return wg_colour_mix(palette->paper, palette->link, 0.3);
    return wg_colour_mix(palette->paper, FAR_COLOUR,
                         0.85 * (double)weight / (double)MAX(longest, 1));
}

static void make_image(WgDistanceView *self, const WgAnalysis *table, const WgPalette *palette)
{
    WgColour shades[257];
    for (int i = 0; i < 257; i++)
        shades[i] = colour_for(palette, i - 1, 255);
    self->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)self->columns->len,
                                             (int)self->rows->len);
    guint32 *pixels = (gpointer)cairo_image_surface_get_data(self->image);
    gsize stride = (gsize)cairo_image_surface_get_stride(self->image) / sizeof *pixels;
    g_autofree gsize *origins = g_new0(gsize, self->rows->len);
    for (guint y = 0; y < self->rows->len; y++)
        origins[y] = index_of(self, self->rows->pdata[y]);
    double scale = 255.0 / (double)MAX(table->longest, 1);
    for (guint x = 0; x < self->columns->len; x++) {
        const WgWeight *column =
            (const WgWeight *)g_bytes_get_data(table->weights, NULL) +
            index_of(self, self->columns->pdata[x]) * self->world->maps->length;
        for (guint y = 0; y < self->rows->len; y++) {
            WgWeight weight = column[origins[y]];
            pixels[y * stride + x] =
                shades[weight == WG_BLOCKED ? 0 : 1 + (int)((double)weight * scale)];
        }
    }
    cairo_surface_mark_dirty(self->image);
}

static WgBox box_of(WgDistanceView *self, WgPoint cell)
{
    const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(self));
    WgVector centre = wg_camera_to_pixels(
        camera, (WgVector){(cell.x + 0.5) * CELL_WIDTH, (cell.y + 0.5) * CELL_HEIGHT});
    return (WgBox){centre.x, centre.y, CELL_WIDTH * camera->zoom, CELL_HEIGHT * camera->zoom};
}

static WgPoint nearest_cell(WgDistanceView *self, WgVector pixel)
{
    WgVector point = wg_viewer_from_pixels(WG_VIEWER(self), pixel);
    return WG_POINT(CLAMP(floor(point.x / CELL_WIDTH), 0, self->columns->len - 1.0),
                    CLAMP(floor(point.y / CELL_HEIGHT), 0, self->rows->len - 1.0));
}

static WgPoint cell_at(WgDistanceView *self, WgVector pixel)
{
    if (get_table(self) == NULL || pixel.x < ROW_HEADING_WIDTH || pixel.y < COLUMN_HEADING_HEIGHT)
        return WG_NOWHERE;
    WgPoint cell = nearest_cell(self, pixel);
    return wg_box_contains(box_of(self, cell), pixel) ? cell : WG_NOWHERE;
}

static WgPoint cell_of_pair(WgDistanceView *self, const char *from, const char *to)
{
    guint x = 0;
    guint y = 0;
    ensure_axes(self);
    if (g_ptr_array_find(self->rows, wg_world_map(self->world, from), &y) &&
        g_ptr_array_find(self->columns, wg_world_map(self->world, to), &x))
        return WG_POINT(x, y);
    return WG_NOWHERE;
}

WgVector wg_distance_view_locate(WgDistanceView *self, const char *from, const char *to)
{
    return wg_box_centre(box_of(self, cell_of_pair(self, from, to)));
}

static void paint_centred(WgPen *pen, const char *text, WgLettering lettering, WgVector centre,
                          WgColour colour)
{
    centre.x -= wg_pen_measure(pen, text, lettering) / 2;
    wg_pen_text(pen, text, lettering, centre, colour);
}

static void paint_numbers(WgDistanceView *self, WgPen *pen, const WgPalette *palette, WgPoint first,
                          WgPoint last)
{
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            WgWeight weight = weight_at(self, WG_POINT(x, y));
            paint_centred(pen,
                          weight == WG_BLOCKED ? "–" : wg_weight_show(self->world, weight).text,
                          (WgLettering){11, FALSE, CELL_WIDTH},
                          wg_box_centre(box_of(self, WG_POINT(x, y))), palette->text);
        }
    }
}

/* Zoomed out, only as many maps are named as there is room for. */
static void paint_headings(WgDistanceView *self, WgPen *pen, const WgPalette *palette,
                           WgPoint first, WgPoint last)
{
    const WgCamera *camera = wg_viewer_get_camera(WG_VIEWER(self));
    int down = (int)ceil(LINE_HEIGHT / (CELL_HEIGHT * camera->zoom));
    int across = (int)ceil(0.9 / camera->zoom);
    WgLettering narrow = {10.5, FALSE, CELL_WIDTH * 0.9 - 2};
    wg_pen_fill_box(pen, (WgBox){0, 0, 2 * ROW_HEADING_WIDTH, 2 * camera->height}, 0,
                    palette->card);
    for (int y = first.y / down * down; y <= last.y; y += down) {
        const WgMap *map = self->rows->pdata[y];
        double middle = box_of(self, WG_POINT(0, y)).y;
        wg_pen_text(pen, wg_map_title(map), (WgLettering){11.5, FALSE, 110}, (WgVector){8, middle},
                    g_strcmp0(map->id, self->sorts_columns) == 0 ? palette->accent : palette->text);
        wg_pen_text(pen, map->id, (WgLettering){10.5, FALSE, 64}, (WgVector){122, middle},
                    palette->faint_text);
    }
    wg_pen_fill_box(pen, (WgBox){0, 0, 2 * camera->width, 2 * COLUMN_HEADING_HEIGHT}, 0,
                    palette->card);
    for (int x = first.x / across * across; x <= last.x; x += across) {
        const WgMap *map = self->columns->pdata[x];
        double middle = box_of(self, WG_POINT(x, 0)).x;
        paint_centred(pen, wg_map_title(map), narrow, (WgVector){middle, 10},
                      g_strcmp0(map->id, self->sorts_rows) == 0 ? palette->accent : palette->text);
        paint_centred(pen, map->id, narrow, (WgVector){middle, 24}, palette->faint_text);
    }
    wg_pen_fill_box(pen, (WgBox){0, 0, 2 * ROW_HEADING_WIDTH, 2 * COLUMN_HEADING_HEIGHT}, 0,
                    palette->card);
    wg_pen_text(pen, _("From ↓   To →"), (WgLettering){11.5, TRUE, 0}, (WgVector){8, 17},
                palette->faint_text);
}

static const char *explain_absence(WgDistanceView *self)
{
    if (self->world->maps->length > WG_ANALYSIS_MOST_MAPS)
        return _("This world has too many maps for a table. Use “waygate-cli table”.");
    if (wg_analyzer_get_job(self->analyzer) != NULL)
        return _("Computing all routes…");
    return self->rows->len == 0 ? _("No maps") : _("The routes have not been computed");
}

static void paint(WgViewer *viewer, cairo_t *cr, WgPen *pen)
{
    WgDistanceView *self = WG_DISTANCE_VIEW(viewer);
    const WgCamera *camera = wg_viewer_get_camera(viewer);
    const WgPalette *palette = wg_palette(wg_is_dark());
    const WgAnalysis *table = get_table(self);
    wg_pen_begin(pen, cr, NULL);
    wg_pen_fill_box(pen, (WgBox){0, 0, 2 * camera->width, 2 * camera->height}, 0, palette->paper);
    if (table == NULL) {
        paint_centred(pen, explain_absence(self), (WgLettering){14, FALSE, 0},
                      (WgVector){camera->width / 2, camera->height / 2}, palette->faint_text);
        wg_pen_end(pen);
        return;
    }
    if (self->image == NULL)
        make_image(self, table, palette);
    WgPoint first = nearest_cell(self, (WgVector){ROW_HEADING_WIDTH, COLUMN_HEADING_HEIGHT});
    WgPoint last = nearest_cell(self, (WgVector){camera->width, camera->height});
    wg_pen_image(pen, self->image,
                 wg_box_union(box_of(self, WG_POINT(0, 0)),
                              box_of(self, WG_POINT(self->columns->len - 1, self->rows->len - 1))),
                 FALSE);
    if (camera->zoom >= ZOOM_FOR_NUMBERS)
        paint_numbers(self, pen, palette, first, last);
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    WgPoint chosen = cell_of_pair(self, ends->from, ends->to);
    if (chosen.known)
        wg_pen_stroke_box(pen, box_of(self, chosen), 0, (WgStroke){palette->accent, 2.5, FALSE});
    if (self->cursor.known && gtk_widget_has_focus(GTK_WIDGET(self)) &&
        !wg_point_equal(chosen, self->cursor))
        wg_pen_stroke_box(pen, box_of(self, self->cursor), 0,
                          (WgStroke){palette->text, 1.5, FALSE});
    paint_headings(self, pen, palette, first, last);
    wg_pen_end(pen);
}

static void fit(WgViewer *viewer, WgCamera *camera)
{
    *camera = (WgCamera){
        {camera->width / 2 - ROW_HEADING_WIDTH, camera->height / 2 - COLUMN_HEADING_HEIGHT},
        1,
        camera->width,
        camera->height};
}

/* The table stays against its headings, as in a spreadsheet. */
static void constrain(WgViewer *viewer, WgCamera *camera)
{
    WgDistanceView *self = WG_DISTANCE_VIEW(viewer);
    ensure_axes(self);
    WgVector least = {(camera->width / 2 - ROW_HEADING_WIDTH) / camera->zoom,
                      (camera->height / 2 - COLUMN_HEADING_HEIGHT) / camera->zoom};
    WgVector most = {self->columns->len * CELL_WIDTH - camera->width / 2 / camera->zoom,
                     self->rows->len * CELL_HEIGHT - camera->height / 2 / camera->zoom};
    camera->centre = (WgVector){fmax(least.x, fmin(camera->centre.x, most.x)),
                                fmax(least.y, fmin(camera->centre.y, most.y))};
}

static void show_route(WgDistanceView *self, WgPoint cell)
{
    if (!cell.known)
        return;
    g_autoptr(WgMap) from = wg_record_ref(self->rows->pdata[cell.y]);
    g_autoptr(WgMap) to = wg_record_ref(self->columns->pdata[cell.x]);
    self->cursor = cell;
    wg_routing_set_ends(self->routing, &(WgRouteEnds){.from = from->id, .to = to->id});
    gtk_widget_activate_action(GTK_WIDGET(self), "editor.reveal-route", NULL);
}

/* Sorting by the same map again goes back to the order of regions. */
static void sort_by(WgDistanceView *self, char **key, const WgMap *map)
{
    wg_text_set(key, g_strcmp0(*key, map->id) != 0 ? map->id : NULL);
    forget(self);
}

static gboolean is_on_heading(WgDistanceView *self, WgVector pixel)
{
    return get_table(self) != NULL &&
           (pixel.x < ROW_HEADING_WIDTH) != (pixel.y < COLUMN_HEADING_HEIGHT);
}

static void press(WgViewer *viewer, WgVector pixel, int n_presses, GdkModifierType state)
{
    WgDistanceView *self = WG_DISTANCE_VIEW(viewer);
    if (!is_on_heading(self, pixel))
        show_route(self, cell_at(self, pixel));
    else if (pixel.x < ROW_HEADING_WIDTH)
        sort_by(self, &self->sorts_columns, self->rows->pdata[nearest_cell(self, pixel).y]);
    else
        sort_by(self, &self->sorts_rows, self->columns->pdata[nearest_cell(self, pixel).x]);
}

static char *describe_cell(WgDistanceView *self, WgPoint cell)
{
    g_autofree char *from =
        wg_world_describe_map(self->world, ((WgMap *)self->rows->pdata[cell.y])->id);
    g_autofree char *to =
        wg_world_describe_map(self->world, ((WgMap *)self->columns->pdata[cell.x])->id);
    WgWeight weight = weight_at(self, cell);
    return g_strdup_printf("%s → %s: %s", from, to,
                           weight == WG_BLOCKED ? _("No route")
                                                : wg_weight_spell(self->world, weight).text);
}

static char *describe(WgViewer *viewer, WgVector pixel)
{
    if (is_on_heading(WG_DISTANCE_VIEW(viewer), pixel))
        return g_strdup(_("Click to sort by this map's distances, farthest first"));
    WgPoint cell = cell_at(WG_DISTANCE_VIEW(viewer), pixel);
    return cell.known ? describe_cell(WG_DISTANCE_VIEW(viewer), cell) : NULL;
}

static gboolean key_pressed_cb(WgDistanceView *self, guint key)
{
    WgViewer *viewer = WG_VIEWER(self);
    WgVector direction;
    gboolean moves = wg_key_get_direction(key, &direction);
    if (get_table(self) == NULL || !(moves || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
        return FALSE;
    self->cursor = WG_POINT(CLAMP(self->cursor.x + direction.x, 0, self->columns->len - 1.0),
                            CLAMP(self->cursor.y + direction.y, 0, self->rows->len - 1.0));
    g_autofree char *description = describe_cell(self, self->cursor);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    WgBox box = box_of(self, self->cursor);
    const WgCamera *camera = wg_viewer_get_camera(viewer);
    WgVector shift = {fmax(0, box.x + box.width / 2 - camera->width) +
                          fmin(0, box.x - box.width / 2 - ROW_HEADING_WIDTH),
                      fmax(0, box.y + box.height / 2 - camera->height) +
                          fmin(0, box.y - box.height / 2 - COLUMN_HEADING_HEIGHT)};
    wg_viewer_centre_on(viewer, (WgVector){camera->centre.x + shift.x / camera->zoom,
                                           camera->centre.y + shift.y / camera->zoom});
    if (!moves)
        show_route(self, self->cursor);
    return TRUE;
}

static void set_query(WgDistanceView *self, const char *query)
{
    if (g_str_equal(query, self->query != NULL ? self->query : ""))
        return;
    wg_text_set(&self->query, query);
    self->cursor = WG_NOWHERE;
    forget(self);
    wg_viewer_zoom_by(WG_VIEWER(self), 1);
}

static void routing_changed_cb(WgDistanceView *self)
{
    if (self->world != NULL &&
        self->world->maps != wg_document_get_world(wg_routing_get_document(self->routing))->maps)
        forget(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void set_session(WgDistanceView *self, WgSession *session)
{
    if (session == NULL || self->routing != NULL)
        return;
    self->routing = wg_session_get_routing(session);
    self->analyzer = wg_session_get_analyzer(session);
    wg_observe(self->routing, "changed", G_CALLBACK(routing_changed_cb), self);
    wg_observe(self->analyzer, "changed", G_CALLBACK(forget), self);
    wg_viewer_fit(WG_VIEWER(self));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_SESSION)
        set_session(WG_DISTANCE_VIEW(object), g_value_get_object(value));
    else
        set_query(WG_DISTANCE_VIEW(object), g_value_get_string(value));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, WG_DISTANCE_VIEW(object)->query);
}

static void dispose(GObject *object)
{
    forget(WG_DISTANCE_VIEW(object));
    g_clear_pointer(&WG_DISTANCE_VIEW(object)->query, g_free);
    g_clear_pointer(&WG_DISTANCE_VIEW(object)->sorts_rows, g_free);
    g_clear_pointer(&WG_DISTANCE_VIEW(object)->sorts_columns, g_free);
    G_OBJECT_CLASS(wg_distance_view_parent_class)->dispose(object);
}

static void wg_distance_view_class_init(WgDistanceViewClass *klass)
{
    WgViewerClass *viewer_class = WG_VIEWER_CLASS(klass);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    GParamSpec *specs[] = {
        [PROP_SESSION] = g_param_spec_object("session", NULL, NULL, WG_TYPE_SESSION, flags),
        [PROP_QUERY] = g_param_spec_string("query", NULL, NULL, NULL, flags | G_PARAM_READABLE),
    };
    G_OBJECT_CLASS(klass)->set_property = set_property;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_object_class_install_properties(G_OBJECT_CLASS(klass), G_N_ELEMENTS(specs), specs);
    viewer_class->least_zoom = 0.005;
    viewer_class->most_zoom = 1.5;
    viewer_class->wheel_scrolls = TRUE;
    viewer_class->paint = paint;
    viewer_class->fit = fit;
    viewer_class->constrain = constrain;
    viewer_class->press = press;
    viewer_class->describe = describe;
}

static void wg_distance_view_init(WgDistanceView *self)
{
    wg_observe(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(forget), self);
    wg_widget_on_key(GTK_WIDGET(self), GTK_PHASE_CAPTURE, G_CALLBACK(key_pressed_cb), self);
}
