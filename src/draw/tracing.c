#include "draw/tracing.h"

#include <math.h>

static void clear_trace(gpointer data)
{
    WgTrace *trace = data;
    g_free(trace->text);
    g_clear_pointer(&trace->image, cairo_surface_destroy);
}

GArray *wg_traces_new(void)
{
    GArray *traces = g_array_new(FALSE, FALSE, sizeof(WgTrace));
    g_array_set_clear_func(traces, clear_trace);
    return traces;
}

static void add(GArray *traces, cairo_t *cr, WgTrace trace)
{
    cairo_user_to_device(cr, &trace.origin.x, &trace.origin.y);
    cairo_user_to_device_distance(cr, &trace.size.x, &trace.size.y);
    g_array_append_val(traces, trace);
}

static char *spell_path(cairo_t *cr, const cairo_path_t *path, WgVector origin)
{
    static const char letters[] = {[CAIRO_PATH_MOVE_TO] = 'M',
                                   [CAIRO_PATH_LINE_TO] = 'L',
                                   [CAIRO_PATH_CURVE_TO] = 'C',
                                   [CAIRO_PATH_CLOSE_PATH] = 'Z'};
    GString *text = g_string_new(NULL);
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *part = &path->data[i];
        g_string_append_c(text, letters[part->header.type]);
        for (int j = 1; j < part->header.length; j++) {
            WgVector way = {part[j].point.x - origin.x, part[j].point.y - origin.y};
            cairo_user_to_device_distance(cr, &way.x, &way.y);
            g_string_append_printf(text, "%s%ld %ld", j > 1 ? " " : "", lround(way.x * 10),
                                   lround(way.y * 10));
        }
        if (part->header.type == CAIRO_PATH_CLOSE_PATH)
            break;
    }
    return g_string_free(text, FALSE);
}

void wg_traces_add_path(GArray *traces, cairo_t *cr, WgStroke stroke)
{
    cairo_path_t *path = cairo_copy_path(cr);
    if (path->num_data > 1) {
        WgVector origin = {path->data[1].point.x, path->data[1].point.y};
        add(traces, cr,
            (WgTrace){.kind = stroke.width > 0 ? WG_TRACE_STROKE : WG_TRACE_FILL,
                      .colour = stroke.colour,
                      .origin = origin,
                      .size = {0, stroke.width},
                      .text = spell_path(cr, path, origin),
                      .is_dashed = stroke.dashed});
    }
    cairo_path_destroy(path);
    cairo_new_path(cr);
}

void wg_traces_add_text(GArray *traces, cairo_t *cr, const char *text, WgLettering lettering,
                        WgVector origin, double width, WgColour colour)
{
    add(traces, cr,
        (WgTrace){.kind = WG_TRACE_TEXT,
                  .colour = colour,
                  .origin = origin,
                  .size = {width, lettering.size},
                  .text = g_strdup(text),
                  .is_bold = lettering.bold,
                  .has_halo = lettering.has_halo,
                  .halo = lettering.halo});
}

void wg_traces_add_image(GArray *traces, cairo_t *cr, cairo_surface_t *image, WgBox box,
                         WgColour ink)
{
    add(traces, cr,
        (WgTrace){.kind = WG_TRACE_IMAGE,
                  .colour = ink,
                  .origin = {box.x - box.width / 2, box.y - box.height / 2},
                  .size = {box.width, box.height},
                  .image = cairo_surface_reference(image)});
}
