#include "world/selection.h"

struct WgSelection {
    GHashTable *maps;    /* of strings */
    GHashTable *portals; /* of gint64 */
};

WgSelection *wg_selection_new(void)
{
    WgSelection *self = g_new(WgSelection, 1);
    self->maps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->portals = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return self;
}

WgSelection *wg_selection_copy(const WgSelection *self)
{
    WgSelection *copy = wg_selection_new();
    GHashTableIter iter;
    gpointer id = NULL;
    for (g_hash_table_iter_init(&iter, self->maps); g_hash_table_iter_next(&iter, &id, NULL);)
        wg_selection_set_map(copy, id, TRUE);
    for (g_hash_table_iter_init(&iter, self->portals); g_hash_table_iter_next(&iter, &id, NULL);)
        wg_selection_set_portal(copy, *(gint64 *)id, TRUE);
    return copy;
}

void wg_selection_free(WgSelection *self)
{
    g_hash_table_unref(self->maps);
    g_hash_table_unref(self->portals);
    g_free(self);
}

void wg_selection_set_map(WgSelection *self, const char *id, gboolean selected)
{
    if (selected)
        g_hash_table_add(self->maps, g_strdup(id));
    else
        g_hash_table_remove(self->maps, id);
}

void wg_selection_set_portal(WgSelection *self, gint64 id, gboolean selected)
{
    if (selected)
        g_hash_table_add(self->portals, g_memdup2(&id, sizeof id));
    else
        g_hash_table_remove(self->portals, &id);
}

static gboolean is_map(gconstpointer record)
{
    return ((const WgRecord *)record)->type == &wg_map_type;
}

void wg_selection_set_record(WgSelection *self, gconstpointer record, gboolean selected)
{
    if (is_map(record))
        wg_selection_set_map(self, ((const WgMap *)record)->id, selected);
    else
        wg_selection_set_portal(self, ((const WgPortal *)record)->id, selected);
}

gboolean wg_selection_has_record(const WgSelection *self, gconstpointer record)
{
    return is_map(record) ? wg_selection_has_map(self, ((const WgMap *)record)->id)
                          : wg_selection_has_portal(self, ((const WgPortal *)record)->id);
}

gboolean wg_selection_has_map(const WgSelection *self, const char *id)
{
    return self != NULL && g_hash_table_contains(self->maps, id);
}

gboolean wg_selection_has_portal(const WgSelection *self, gint64 id)
{
    return self != NULL && g_hash_table_contains(self->portals, &id);
}

guint wg_selection_n_maps(const WgSelection *self)
{
    return g_hash_table_size(self->maps);
}

guint wg_selection_n_portals(const WgSelection *self)
{
    return g_hash_table_size(self->portals);
}

static gboolean sets_equal(GHashTable *a, GHashTable *b)
{
    GHashTableIter iter;
    gpointer id = NULL;
    for (g_hash_table_iter_init(&iter, a); g_hash_table_iter_next(&iter, &id, NULL);)
        if (!g_hash_table_contains(b, id))
            return FALSE;
    return g_hash_table_size(a) == g_hash_table_size(b);
}

gboolean wg_selection_equal(const WgSelection *a, const WgSelection *b)
{
    return sets_equal(a->maps, b->maps) && sets_equal(a->portals, b->portals);
}

GPtrArray *wg_selection_records(const WgSelection *self, const WgList *list)
{
    GPtrArray *records = g_ptr_array_new();
    guint wanted = g_hash_table_size(list->type == &wg_map_type ? self->maps : self->portals);
    for (guint i = 0; i < list->length && records->len < wanted; i++)
        if (wg_selection_has_record(self, list->records[i]) && wg_list_counts(list, i))
            g_ptr_array_add(records, list->records[i]);
    return records;
}

static gboolean is_missing(gpointer id, gpointer value, gpointer list)
{
    return wg_list_find(list, id) == NULL;
}

void wg_selection_prune(WgSelection *self, const WgWorld *world)
{
    g_hash_table_foreach_remove(self->maps, is_missing, world->maps);
    g_hash_table_foreach_remove(self->portals, is_missing, world->portals);
}
