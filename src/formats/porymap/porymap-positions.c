/* Positions in the world, from connections. These need not agree round a loop, so maps are joined
 * into sheets one connection at a time, and one that would lay a map on another is passed over. */
#include "formats/porymap/porymap.h"

#include <math.h>

#define GAP 12           /* cells between sheets */
#define FARTHEST 1000000 /* that an origin may be */

typedef struct {
    const WgList *maps;
    WgArea *boxes;   /* per map, within its sheet */
    GArray **sheets; /* per map, the indexes of the maps on its sheet, which they all share */
} Layout;

static WgArea shift(WgArea box, WgPoint by)
{
    return WG_AREA(box.x + by.x, box.y + by.y, box.width, box.height);
}

static gboolean would_overlap(const Layout *self, const GArray *fixed, const GArray *moved,
                              WgPoint by)
{
    for (guint i = 0; i < moved->len; i++) {
        WgArea box = shift(self->boxes[g_array_index(moved, guint, i)], by);
        if (ABS(box.x) > FARTHEST || ABS(box.y) > FARTHEST)
            return TRUE;
        for (guint j = 0; j < fixed->len; j++)
            if (wg_area_is_known(
                    wg_area_intersect(box, self->boxes[g_array_index(fixed, guint, j)])))
                return TRUE;
    }
    return FALSE;
}

static void apply(const Layout *self, const WgPoryJoin *join)
{
    GArray *fixed = self->sheets[join->from];
    g_autoptr(GArray) moved = g_array_ref(self->sheets[join->to]);
    WgArea from = self->boxes[join->from];
    WgArea to = self->boxes[join->to];
    WgPoint by = WG_POINT(from.x + join->offset.x - to.x, from.y + join->offset.y - to.y);
    if (fixed == moved || would_overlap(self, fixed, moved, by))
        return;
    for (guint i = 0; i < moved->len; i++) {
        guint map = g_array_index(moved, guint, i);
        self->boxes[map] = shift(self->boxes[map], by);
        g_array_unref(self->sheets[map]);
        self->sheets[map] = g_array_ref(fixed);
        g_array_append_val(fixed, map);
    }
}

static char *dup_key(guint from, guint to, int x, int y)
{
    return g_strdup_printf("%u %u %d %d", from, to, x, y);
}

/* Those that both maps agree on go first. */
static void join_all(const Layout *self, const GArray *joins)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < joins->len; i++) {
        const WgPoryJoin *join = &g_array_index(joins, WgPoryJoin, i);
        g_autofree char *mirror = dup_key(join->to, join->from, -join->offset.x, -join->offset.y);
        if (g_hash_table_contains(seen, mirror))
            apply(self, join);
        g_hash_table_add(seen, dup_key(join->from, join->to, join->offset.x, join->offset.y));
    }
    for (guint i = 0; i < joins->len; i++)
        apply(self, &g_array_index(joins, WgPoryJoin, i));
}

typedef struct {
    const GArray *maps;
    WgArea bounds;
} Sheet;

static int compare_heights(gconstpointer a, gconstpointer b)
{
    return ((const Sheet *)b)->bounds.height - ((const Sheet *)a)->bounds.height;
}

/* Those of two maps or more, tallest first. */
static GArray *list_sheets(const Layout *self)
{
    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    for (guint map = 0; map < self->maps->length; map++) {
        Sheet sheet = {.maps = self->sheets[map]};
        if (sheet.maps->len < 2 || g_array_index(sheet.maps, guint, 0) != map)
            continue;
        for (guint i = 0; i < sheet.maps->len; i++)
            sheet.bounds =
                wg_area_unite(sheet.bounds, self->boxes[g_array_index(sheet.maps, guint, i)]);
        g_array_append_val(sheets, sheet);
    }
    g_array_sort(sheets, compare_heights);
    return sheets;
}

/* In rows, that together are somewhat wider than tall. */
static void lay_out(const Layout *self, const GArray *sheets)
{
    double total = 0;
    for (guint i = 0; i < sheets->len; i++)
        total += (double)wg_area_count_cells(g_array_index(sheets, Sheet, i).bounds);
    gint64 x = 0;
    gint64 y = 0;
    gint64 bottom = 0;
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = &g_array_index(sheets, Sheet, i);
        if (x > 0 && (double)(x + sheet->bounds.width) > sqrt(2 * total)) {
            x = 0;
            y = bottom + GAP;
        }
        if (MAX(x + sheet->bounds.width, y + sheet->bounds.height) > FARTHEST)
            continue;
        for (guint j = 0; j < sheet->maps->len; j++) {
            guint map = g_array_index(sheet->maps, guint, j);
            ((WgMap *)self->maps->records[map])->origin = WG_POINT(
                x + self->boxes[map].x - sheet->bounds.x, y + self->boxes[map].y - sheet->bounds.y);
        }
        x += sheet->bounds.width + GAP;
        bottom = MAX(bottom, y + sheet->bounds.height);
    }
}

void wg_porymap_place_maps(WgWorld *draft, const GArray *joins)
{
    guint n_maps = draft->maps->length;
    g_autofree WgArea *boxes = g_new0(WgArea, n_maps + 1);
    g_autofree GArray **members = g_new0(GArray *, n_maps + 1);
    Layout self = {draft->maps, boxes, members};
    for (guint i = 0; i < n_maps; i++) {
        WgPoint size = ((const WgMap *)draft->maps->records[i])->size;
        boxes[i] = WG_AREA(0, 0, size.x, size.y);
        members[i] = g_array_new(FALSE, FALSE, sizeof(guint));
        g_array_append_val(members[i], i);
    }
    join_all(&self, joins);
    g_autoptr(GArray) sheets = list_sheets(&self);
    lay_out(&self, sheets);
    for (guint i = 0; i < n_maps; i++)
        g_array_unref(members[i]);
}
