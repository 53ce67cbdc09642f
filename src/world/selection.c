#include "world/selection.h"

typedef struct {
    const WgRecordType *type;
    GHashTable *keys; /* of strings, or of gint64 */
} Set;

/* These two sets are always there, and first. */
enum {
    MAPS,
    PORTALS
};

struct WgSelection {
    Set *sets;
    guint n_sets;
};

static gboolean has_integer_keys(const WgRecordType *type)
{
    return type->fields[0].type == WG_FIELD_INTEGER;
}

/* NULL if nothing of that type was ever selected. */
static const Set *find_set(const WgSelection *self, const WgRecordType *type)
{
    for (guint i = 0; i < self->n_sets; i++)
        if (self->sets[i].type == type)
            return &self->sets[i];
    return NULL;
}

static const Set *ensure_set(WgSelection *self, const WgRecordType *type)
{
    const Set *found = find_set(self, type);
    if (found != NULL)
        return found;
    self->sets = g_renew(Set, self->sets, self->n_sets + 1);
    self->sets[self->n_sets] = (Set){
        .type = type,
        .keys = has_integer_keys(type)
                    ? g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)
                    : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    return &self->sets[self->n_sets++];
}

static void set_key(const Set *set, gconstpointer key, gboolean selected)
{
    if (!selected)
        g_hash_table_remove(set->keys, key);
    else if (has_integer_keys(set->type))
        g_hash_table_add(set->keys, g_memdup2(key, sizeof(gint64)));
    else
        g_hash_table_add(set->keys, g_strdup(key));
}

WgSelection *wg_selection_new(void)
{
    WgSelection *self = g_new0(WgSelection, 1);
    ensure_set(self, &wg_map_type);
    ensure_set(self, &wg_portal_type);
    return self;
}

WgSelection *wg_selection_copy(const WgSelection *self)
{
    WgSelection *copy = wg_selection_new();
    for (guint i = 0; i < self->n_sets; i++) {
        const Set *set = ensure_set(copy, self->sets[i].type);
        GHashTableIter iter;
        gpointer key = NULL;
        g_hash_table_iter_init(&iter, self->sets[i].keys);
        while (g_hash_table_iter_next(&iter, &key, NULL))
            set_key(set, key, TRUE);
    }
    return copy;
}

void wg_selection_free(WgSelection *self)
{
    for (guint i = 0; i < self->n_sets; i++)
        g_hash_table_unref(self->sets[i].keys);
    g_free(self->sets);
    g_free(self);
}

void wg_selection_set_map(WgSelection *self, const char *id, gboolean selected)
{
    set_key(&self->sets[MAPS], id, selected);
}

void wg_selection_set_portal(WgSelection *self, gint64 id, gboolean selected)
{
    set_key(&self->sets[PORTALS], &id, selected);
}

void wg_selection_set_record(WgSelection *self, gconstpointer record, gboolean selected)
{
    gconstpointer key = wg_record_get_key(record);
    if (key != NULL)
        set_key(ensure_set(self, ((const WgRecord *)record)->type), key, selected);
}

gboolean wg_selection_has_record(const WgSelection *self, gconstpointer record)
{
    const Set *set = self != NULL ? find_set(self, ((const WgRecord *)record)->type) : NULL;
    gconstpointer key = wg_record_get_key(record);
    return set != NULL && key != NULL && g_hash_table_contains(set->keys, key);
}

gboolean wg_selection_has_map(const WgSelection *self, const char *id)
{
    return self != NULL && g_hash_table_contains(self->sets[MAPS].keys, id);
}

gboolean wg_selection_has_portal(const WgSelection *self, gint64 id)
{
    return self != NULL && g_hash_table_contains(self->sets[PORTALS].keys, &id);
}

guint wg_selection_count(const WgSelection *self, const WgRecordType *type)
{
    const Set *set = find_set(self, type);
    return set != NULL ? g_hash_table_size(set->keys) : 0;
}

guint wg_selection_n_maps(const WgSelection *self)
{
    return g_hash_table_size(self->sets[MAPS].keys);
}

guint wg_selection_n_portals(const WgSelection *self)
{
    return g_hash_table_size(self->sets[PORTALS].keys);
}

guint wg_selection_n_placed(const WgSelection *self)
{
    return wg_selection_n_maps(self) + wg_selection_count(self, &wg_sticky_type);
}

static gboolean is_within(const WgSelection *self, const WgSelection *other)
{
    for (guint i = 0; i < self->n_sets; i++) {
        const Set *set = find_set(other, self->sets[i].type);
        GHashTableIter iter;
        gpointer key = NULL;
        g_hash_table_iter_init(&iter, self->sets[i].keys);
        while (g_hash_table_iter_next(&iter, &key, NULL))
            if (set == NULL || !g_hash_table_contains(set->keys, key))
                return FALSE;
    }
    return TRUE;
}

gboolean wg_selection_equal(const WgSelection *a, const WgSelection *b)
{
    for (guint i = 0; i < b->n_sets; i++)
        if (wg_selection_count(a, b->sets[i].type) != g_hash_table_size(b->sets[i].keys))
            return FALSE;
    return is_within(a, b);
}

GPtrArray *wg_selection_records(const WgSelection *self, const WgList *list)
{
    GPtrArray *records = g_ptr_array_new();
    guint wanted = wg_selection_count(self, list->type);
    for (guint i = 0; i < list->length && records->len < wanted; i++)
        if (wg_selection_has_record(self, list->records[i]) && wg_list_counts(list, i))
            g_ptr_array_add(records, list->records[i]);
    return records;
}

static gboolean is_missing(gpointer key, gpointer value, gpointer list)
{
    return list == NULL || wg_list_find(list, key) == NULL;
}

void wg_selection_prune(WgSelection *self, const WgWorld *world)
{
    for (guint i = 0; i < self->n_sets; i++) {
        const WgField *field = wg_world_find_list_field(self->sets[i].type);
        g_hash_table_foreach_remove(self->sets[i].keys, is_missing,
                                    field != NULL ? WG_FIELD_VALUE(WgList *, world, field) : NULL);
    }
}
