#include "session/stops.h"

/* It borrows the ids. */
static GPtrArray *list_stops(WgRouting *self)
{
    GPtrArray *stops = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (char **stop = wg_routing_get_ends(self)->via; stop != NULL && *stop != NULL; stop++)
        g_ptr_array_add(stops, *stop);
    return stops;
}

static void set_stops(WgRouting *self, const GPtrArray *stops, gboolean in_any_order)
{
    WgRouteEnds ends = *wg_routing_get_ends(self);
    ends.via = stops->len > 0 ? (GStrv)stops->pdata : NULL;
    ends.in_any_order = in_any_order && stops->len > 1;
    wg_routing_set_ends(self, &ends);
}

void wg_routing_add_stop(WgRouting *self, const char *id)
{
    g_autoptr(GPtrArray) stops = list_stops(self);
    g_ptr_array_add(stops, (char *)id);
    set_stops(self, stops, wg_routing_get_ends(self)->in_any_order);
}

void wg_routing_remove_stop(WgRouting *self, guint index)
{
    g_autoptr(GPtrArray) stops = list_stops(self);
    if (index >= stops->len)
        return;
    g_ptr_array_remove_index(stops, index);
    set_stops(self, stops, wg_routing_get_ends(self)->in_any_order);
}

void wg_routing_move_stop(WgRouting *self, guint index, guint new_index)
{
    g_autoptr(GPtrArray) stops = list_stops(self);
    if (index >= stops->len || new_index >= stops->len || index == new_index)
        return;
    g_ptr_array_insert(stops, (int)new_index, g_ptr_array_remove_index(stops, index));
    set_stops(self, stops, FALSE);
}

void wg_routing_set_best_order(WgRouting *self, gboolean is_on)
{
    g_autoptr(GPtrArray) stops = list_stops(self);
    set_stops(self, stops, is_on);
}
