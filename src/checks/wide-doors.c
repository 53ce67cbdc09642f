#include "checks/wide-doors.h"

#include "routes/model.h"

typedef struct {
    const WgPortal *portal;
    GArray *cells; /* of WgPoint; those that matter */
} Wide;

struct WgWideDoors {
    const GPtrArray *doors;
    GHashTable *by_map; /* to an array of Wide */
    GHashTable *by_portal;
    GPtrArray *copies;
};

static void free_wide(gpointer data)
{
    g_array_unref(((Wide *)data)->cells);
    g_free(data);
}

WgWideDoors *wg_wide_doors_new(const GPtrArray *doors)
{
    WgWideDoors *self = g_new(WgWideDoors, 1);
    *self = (WgWideDoors){.doors = doors,
                          .by_map = g_hash_table_new_full(g_str_hash, g_str_equal, NULL,
                                                          (GDestroyNotify)g_ptr_array_unref),
                          .by_portal = g_hash_table_new_full(NULL, NULL, NULL, free_wide),
                          .copies = g_ptr_array_new_with_free_func(wg_record_unref)};
    for (guint i = 0; i < doors->len; i++) {
        WgPortal *portal = doors->pdata[i];
        if (!wg_area_is_known(wg_model_portal_area(portal)))
            continue;
        Wide *wide = g_new(Wide, 1);
        *wide = (Wide){portal, g_array_new(FALSE, FALSE, sizeof(WgPoint))};
        if (!g_hash_table_contains(self->by_map, portal->from))
            g_hash_table_insert(self->by_map, portal->from, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(self->by_map, portal->from), wide);
        g_hash_table_insert(self->by_portal, portal, wide);
    }
    return self;
}

void wg_wide_doors_free(WgWideDoors *self)
{
    g_hash_table_unref(self->by_map);
    g_hash_table_unref(self->by_portal);
    g_ptr_array_unref(self->copies);
    g_free(self);
}

static gboolean has_noted(const Wide *wide, WgPoint cell)
{
    for (guint i = 0; i < wide->cells->len; i++)
        if (wg_point_equal(g_array_index(wide->cells, WgPoint, i), cell))
            return TRUE;
    return FALSE;
}

void wg_wide_doors_note(WgWideDoors *self, const char *map, WgPoint cell)
{
    const GPtrArray *wides = g_hash_table_lookup(self->by_map, map);
    for (guint i = 0; wides != NULL && i < wides->len; i++) {
        const Wide *wide = wides->pdata[i];
        if (!wg_area_holds(wide->portal->area, cell))
            continue;
        /* Then all that hold it have. */
        if (has_noted(wide, cell))
            return;
        g_array_append_val(wide->cells, cell);
    }
}

static WgPoint find_clash(const WgWideDoors *self, const WgPortal *door,
                          gboolean (*clashes)(const WgPortal *, const WgPortal *))
{
    const GPtrArray *wides = g_hash_table_lookup(self->by_map, door->from);
    for (guint i = 0; i < wides->len; i++) {
        const WgPortal *other = ((const Wide *)wides->pdata[i])->portal;
        WgArea shared = wg_area_intersect(door->area, other->area);
        if (wg_area_is_known(shared) && clashes(door, other))
            return WG_POINT(shared.x, shared.y);
    }
    return WG_NOWHERE;
}

void wg_wide_doors_note_overlaps(WgWideDoors *self,
                                 gboolean (*clashes)(const WgPortal *, const WgPortal *))
{
    for (guint i = 0; i < self->doors->len && g_hash_table_size(self->by_portal) > 0; i++) {
        const WgPortal *door = self->doors->pdata[i];
        gboolean is_wide = g_hash_table_contains(self->by_portal, door);
        wg_wide_doors_note(self, door->from, is_wide ? find_clash(self, door, clashes) : door->at);
    }
}

GPtrArray *wg_wide_doors_list_by_cell(WgWideDoors *self)
{
    GPtrArray *list = g_ptr_array_sized_new(self->doors->len);
    for (guint i = 0; i < self->doors->len; i++) {
        const Wide *wide = g_hash_table_lookup(self->by_portal, self->doors->pdata[i]);
        if (wide == NULL)
            g_ptr_array_add(list, self->doors->pdata[i]);
        for (guint j = 0; wide != NULL && j < wide->cells->len; j++) {
            WgPortal *copy = wg_record_copy(wide->portal);
            copy->at = g_array_index(wide->cells, WgPoint, j);
            g_ptr_array_add(self->copies, copy);
            g_ptr_array_add(list, copy);
        }
    }
    return list;
}
