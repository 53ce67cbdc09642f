/* A painting as numbers. Most of its strokes repeat a shape and a style, which are written once. */
#include "draw/stickies.h"
#include "web/parts.h"

#include <math.h>

/* Room round the scene for its labels: in its own units, and from afar in pixels. */
#define MARGIN 130
#define LEAST_MARGIN_PIXELS 17

/* Pixels of terrain for a usual map, in a small world and in a large one. */
#define FINE_TERRAIN 500.0
#define COARSE_TERRAIN 250.0
#define MOST_FINE_MAPS 150

/* A JSON array in which no item is twice. */
typedef struct {
    GString *text;
    GHashTable *numbers;
} Catalogue;

static Catalogue catalogue_new(void)
{
    return (Catalogue){g_string_new(NULL),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

static void catalogue_clear(Catalogue *self)
{
    g_string_free(self->text, TRUE);
    g_hash_table_unref(self->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Catalogue, catalogue_clear)

/* Takes `item`. */
static guint number_item(Catalogue *self, char *item)
{
    gpointer known = NULL;
    if (g_hash_table_lookup_extended(self->numbers, item, NULL, &known)) {
        g_free(item);
        return GPOINTER_TO_UINT(known);
    }
    guint number = g_hash_table_size(self->numbers);
    g_string_append(self->text, number > 0 ? "," : "");
    g_string_append(self->text, item);
    g_hash_table_insert(self->numbers, item, GUINT_TO_POINTER(number));
    return number;
}

static long tenths(double pixels)
{
    return lround(pixels * 10);
}

static GArray *trace_scene(const WgScene *scene, double zoom, WgPen *pen, gboolean is_dark)
{
    g_autoptr(WgStickies) stickies = wg_stickies_new(scene, pen);
    WgBox seen = wg_box_grow(wg_box_union(scene->bounds, stickies->bounds),
                             fmax(MARGIN, LEAST_MARGIN_PIXELS / zoom));
    WgCamera camera = {wg_box_centre(seen), zoom, seen.width * zoom, seen.height * zoom};
    WgPainting painting = {.pen = pen,
                           .palette = wg_palette(is_dark),
                           .camera = &camera,
                           .scene = scene,
                           .stickies = stickies};
    double terrain = scene->world->maps->length > MOST_FINE_MAPS ? COARSE_TERRAIN : FINE_TERRAIN;
    GArray *traces = wg_traces_new();
    wg_pen_begin_tracing(pen, traces, terrain / WG_TILE_WIDTH);
    wg_pen_push(pen, (WgVector){0, 0}, zoom);
    wg_paint_world(&painting, FALSE);
    wg_paint_stickies(&painting, NULL);
    wg_pen_pop(pen);
    wg_pen_end(pen);
    return traces;
}

static const char *name_kind(const WgTrace *trace)
{
    switch (trace->kind) {
    case WG_TRACE_FILL:
        return "fill";
    case WG_TRACE_STROKE:
        return trace->is_dashed ? "dashes" : "line";
    case WG_TRACE_TEXT:
        return trace->is_bold ? "bold" : "text";
    default:
        return cairo_surface_get_content(trace->image) == CAIRO_CONTENT_ALPHA ? "mask" : "image";
    }
}

static char *spell_style(const WgTrace *light, const WgTrace *dark)
{
    g_autofree char *halo =
        light->has_halo ? g_strdup_printf(",[\"#%06x\",\"#%06x\"]", light->halo, dark->halo) : NULL;
    return g_strdup_printf("[\"%s\",%ld,[\"#%06x\",\"#%06x\"]%s]", name_kind(light),
                           light->image == NULL ? tenths(light->size.y) : 0, light->colour,
                           dark->colour, halo != NULL ? halo : "");
}

static char *spell_shape(const WgTrace *trace, double zoom, WgAlbum *album)
{
    if (trace->kind == WG_TRACE_IMAGE)
        return g_strdup_printf("[%u,%ld,%ld]", wg_album_add(album, trace, zoom),
                               tenths(trace->size.x), tenths(trace->size.y));
    if (trace->kind != WG_TRACE_TEXT)
        return g_strconcat("\"", trace->text, "\"", NULL);
    GString *shape = g_string_new("[");
    wg_json_write_string(shape, trace->text);
    g_string_append_printf(shape, ",%ld,%ld]", tenths(trace->size.x), tenths(trace->size.y));
    return g_string_free(shape, FALSE);
}

static void write_folded(GString *out, const WgScene *scene)
{
    const WgList *maps = scene->world->maps;
    const char *comma = "";
    for (guint i = 0; i < maps->length; i++) {
        const WgMap *map = maps->records[i];
        const WgCard *card = wg_scene_card(scene, map->id);
        if (card != NULL && card->map == map)
            continue;
        g_string_append_printf(out, "%s%u", comma, i);
        comma = ",";
    }
}

void wg_web_write_level(GString *out, const WgScene *scene, double zoom, WgPen *pen, WgAlbum *album)
{
    g_autoptr(GArray) light = trace_scene(scene, zoom, pen, FALSE);
    g_autoptr(GArray) dark = trace_scene(scene, zoom, pen, TRUE);
    g_return_if_fail(light->len == dark->len);
    g_auto(Catalogue) styles = catalogue_new();
    g_auto(Catalogue) shapes = catalogue_new();
    g_string_append(out, "{\"strokes\":[");
    WgVector last = {0, 0};
    for (guint i = 0; i < light->len; i++) {
        const WgTrace *trace = &g_array_index(light, WgTrace, i);
        guint style = number_item(&styles, spell_style(trace, &g_array_index(dark, WgTrace, i)));
        guint shape = number_item(&shapes, spell_shape(trace, zoom, album));
        g_string_append_printf(out, "%s%u,%u,%ld,%ld", i > 0 ? "," : "", style, shape,
                               tenths(trace->origin.x) - tenths(last.x),
                               tenths(trace->origin.y) - tenths(last.y));
        last = trace->origin;
    }
    g_string_append_printf(out, "],\"styles\":[%s],\"shapes\":[%s],\"folded\":[", styles.text->str,
                           shapes.text->str);
    write_folded(out, scene);
    g_string_append(out, "]}");
}
