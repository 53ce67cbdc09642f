#include "draw/booklet.h"

#include "routes/spread.h"
#include "world/edit.h"
#include "world/regions.h"

#include <math.h>

#define MOST_REGIONS 500
#define ROW_HEIGHT 15.5
#define COLUMN_WIDTH 200
#define COLUMN_GAP 20
#define NUMBER_WIDTH 24

static const WgLettering ENTRY = {10, FALSE, 0};

struct WgBooklet {
    const WgPlate *cover;
    GPtrArray *regions;       /* of WgPlate */
    GHashTable *page_numbers; /* by region */
    GPtrArray *index;         /* the maps, by title */
    guint n_columns;
    guint n_rows;
};

WgWorld *wg_booklet_divide(const WgWorld *world)
{
    WgWorld *draft = wg_world_dup_with_regions(world);
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        if (map->region == NULL && wg_list_counts(draft->maps, i))
            wg_text_set(&wg_edit_map(draft, map->id)->region, _("Other maps"));
    }
    return draft;
}

static int compare_keys(gconstpointer a, gconstpointer b, gpointer keys)
{
    return strcmp(g_hash_table_lookup(keys, *(gpointer const *)a),
                  g_hash_table_lookup(keys, *(gpointer const *)b));
}

/* As the user's language sorts, with numbers by their value. */
static GPtrArray *sort_maps(const WgWorld *world)
{
    GPtrArray *maps = g_ptr_array_new();
    g_autoptr(GHashTable) keys = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (guint i = 0; i < world->maps->length; i++) {
        WgMap *map = world->maps->records[i];
        if (!wg_list_counts(world->maps, i))
            continue;
        g_autofree char *text = wg_map_describe(map);
        g_autofree char *folded = g_utf8_casefold(text, -1);
        g_hash_table_insert(keys, map, g_utf8_collate_key_for_filename(folded, -1));
        g_ptr_array_add(maps, map);
    }
    g_ptr_array_sort_with_data(maps, compare_keys, keys);
    return maps;
}

static char *describe_region(const WgWorld *world, const char *region)
{
    g_autoptr(WgSelection) maps = wg_select_map_set(world, &(WgMapSet){.region = (char *)region});
    guint count = wg_selection_n_maps(maps);
    return g_strdup_printf(ngettext("%u map", "%u maps", count), count);
}

static gboolean add_regions(WgBooklet *self, const WgRouteContext *context, WgPen *pen,
                            GError **error)
{
    const WgWorld *world = self->cover->figure->world;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int others = FALSE; others <= TRUE; others++) {
        for (guint i = 0; i < world->maps->length; i++) {
            char *region = ((const WgMap *)world->maps->records[i])->region;
            if (!wg_list_counts(world->maps, i) || g_str_equal(region, _("Other maps")) != others ||
                g_hash_table_contains(self->page_numbers, region))
                continue;
            g_ptr_array_add(names, region);
            g_hash_table_insert(self->page_numbers, region, GUINT_TO_POINTER(names->len + 1));
        }
    }
    if (names->len > MOST_REGIONS)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("The world has %u regions, and a booklet may have %d."), names->len,
                       MOST_REGIONS);
    for (guint i = 0; i < names->len; i++) {
        WgFigure *figure =
            wg_figure_new_for_region(self->cover->figure, context, names->pdata[i], error);
        if (figure == NULL)
            return FALSE;
        figure->page_numbers = self->page_numbers;
        g_autofree char *count = describe_region(world, names->pdata[i]);
        g_ptr_array_add(self->regions,
                        wg_plate_new(figure, pen, wg_world_region_title(world, names->pdata[i]),
                                     count, self->cover->size));
        if (!wg_progress_go_on(context->progress, error))
            return FALSE;
    }
    return TRUE;
}

WgBooklet *wg_booklet_new(const WgPlate *cover, const WgRouteContext *context, WgPen *pen,
                          GError **error)
{
    WgVector size = cover->size;
    double margins = 2 * wg_page_margin(size);
    WgBooklet *self = g_new(WgBooklet, 1);
    *self = (WgBooklet){
        .cover = cover,
        .regions = g_ptr_array_new_with_free_func((GDestroyNotify)wg_plate_free),
        .page_numbers = g_hash_table_new(g_str_hash, g_str_equal),
        .index = sort_maps(cover->figure->world),
        .n_columns = (guint)fmax(1, (size.x - margins + COLUMN_GAP) / (COLUMN_WIDTH + COLUMN_GAP)),
        .n_rows = (guint)((size.y - margins - WG_PAGE_TITLE_HEIGHT) / ROW_HEIGHT),
    };
    if (!add_regions(self, context, pen, error))
        g_clear_pointer(&self, wg_booklet_free);
    return self;
}

void wg_booklet_free(WgBooklet *self)
{
    g_ptr_array_unref(self->regions);
    g_hash_table_unref(self->page_numbers);
    g_ptr_array_unref(self->index);
    g_free(self);
}

static guint first_index_page(const WgBooklet *self)
{
    return self->regions->len + 2;
}

guint wg_booklet_count_pages(const WgBooklet *self)
{
    guint on_a_page = self->n_columns * self->n_rows;
    return first_index_page(self) - 1 + (self->index->len + on_a_page - 1) / on_a_page;
}

const char *wg_booklet_get_heading(const WgBooklet *self, guint page)
{
    if (page == 1)
        return self->cover->title;
    if (page < first_index_page(self))
        return ((const WgPlate *)self->regions->pdata[page - 2])->title;
    return page == first_index_page(self) ? _("Index of maps") : NULL;
}

static void paint_number(WgPen *pen, guint number, WgVector right, WgColour colour)
{
    WgDigits digits = wg_integer_format(number);
    right.x -= wg_pen_measure(pen, digits.text, ENTRY);
    wg_pen_text(pen, digits.text, ENTRY, right, colour);
}

/* The id is never cut for the sake of the name, since names repeat. */
static void paint_entry(const WgBooklet *self, WgPen *pen, const WgMap *map, WgVector left,
                        double width)
{
    const WgPalette *palette = self->cover->figure->palette;
    WgLettering id = {ENTRY.size, FALSE, width / 2};
    WgLettering title = {ENTRY.size, FALSE, width - NUMBER_WIDTH};
    title.most_width -= map->name != NULL ? wg_pen_measure(pen, map->id, id) + 5 : 0;
    wg_pen_text(pen, wg_map_title(map), title, left, palette->text);
    if (map->name != NULL)
        wg_pen_text(pen, map->id, id,
                    (WgVector){left.x + wg_pen_measure(pen, map->name, title) + 5, left.y},
                    palette->faint_text);
    double end = left.x + wg_pen_measure(pen, wg_map_title(map), title) +
                 (map->name != NULL ? wg_pen_measure(pen, map->id, id) + 5 : 0);
    WgVector leader[] = {{end + 4, left.y + 3}, {left.x + width - NUMBER_WIDTH + 4, left.y + 3}};
    if (leader[0].x < leader[1].x)
        wg_pen_stroke_line(pen, leader, 2, (WgStroke){palette->card_edge, 0.4, TRUE});
    paint_number(pen, GPOINTER_TO_UINT(g_hash_table_lookup(self->page_numbers, map->region)),
                 (WgVector){left.x + width, left.y}, palette->accent);
}

static void paint_index(const WgBooklet *self, WgPen *pen, guint part)
{
    WgVector size = self->cover->size;
    double margin = wg_page_margin(size);
    double stride = (size.x - 2 * margin + COLUMN_GAP) / self->n_columns;
    guint first = part * self->n_columns * self->n_rows;
    guint count = MIN(self->index->len - first, self->n_columns * self->n_rows);
    guint n_down = (count + self->n_columns - 1) / self->n_columns;
    wg_page_paint_title(pen, self->cover->figure->palette, _("Index of maps"), size);
    for (guint i = 0; i < count; i++) {
        guint column = i / n_down;
        WgVector left = {margin + column * stride,
                         margin + WG_PAGE_TITLE_HEIGHT + (i % n_down + 0.5) * ROW_HEIGHT};
        paint_entry(self, pen, self->index->pdata[first + i], left, stride - COLUMN_GAP);
    }
}

void wg_booklet_paint(const WgBooklet *self, WgPen *pen, guint page)
{
    WgVector size = self->cover->size;
    double margin = wg_page_margin(size);
    if (page >= first_index_page(self))
        paint_index(self, pen, page - first_index_page(self));
    else if (page > 1)
        wg_plate_paint(self->regions->pdata[page - 2], pen);
    if (margin > 2 * ENTRY.size)
        paint_number(pen, page, (WgVector){size.x - margin, size.y - margin * 0.6},
                     self->cover->figure->palette->faint_text);
}
