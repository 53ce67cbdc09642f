#include "world/list.h"

#include "base/error.h"

#define MOST_NAMES 20

static gboolean has_integer_keys(const WgList *self)
{
    return self->type->fields[0].type == WG_FIELD_INTEGER;
}

static gconstpointer key_of(const WgList *self, gconstpointer record)
{
    const WgField *field = &self->type->fields[0];
    if (has_integer_keys(self))
        return &WG_FIELD_VALUE(const gint64, record, field);
    return WG_FIELD_VALUE(char *const, record, field);
}

WgList *wg_list_new(const WgRecordType *type)
{
    WgList *self = g_new0(WgList, 1);
    self->type = type;
    self->index = has_integer_keys(self) ? g_hash_table_new(g_int64_hash, g_int64_equal)
                                         : g_hash_table_new(g_str_hash, g_str_equal);
    g_atomic_ref_count_init(&self->refs);
    return self;
}

WgList *wg_list_ref(const WgList *self)
{
    g_atomic_ref_count_inc(&((WgList *)self)->refs);
    return (WgList *)self;
}

void wg_list_unref(WgList *self)
{
    if (!g_atomic_ref_count_dec(&self->refs))
        return;
    g_hash_table_unref(self->index);
    for (guint i = 0; i < self->length; i++)
        wg_record_unref(self->records[i]);
    g_free(self->records);
    g_free(self);
}

int wg_list_index_of(const WgList *self, gconstpointer key)
{
    return key != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(self->index, key)) - 1 : -1;
}

gconstpointer wg_list_find(const WgList *self, gconstpointer key)
{
    int index = wg_list_index_of(self, key);
    return index >= 0 ? self->records[index] : NULL;
}

gboolean wg_list_counts(const WgList *self, guint index)
{
    return g_hash_table_size(self->index) == self->length ||
           wg_list_index_of(self, key_of(self, self->records[index])) == (int)index;
}

static void add_to_index(WgList *self, guint index)
{
    gconstpointer key = key_of(self, self->records[index]);
    if (key != NULL && !g_hash_table_contains(self->index, key))
        g_hash_table_insert(self->index, (gpointer)key, GUINT_TO_POINTER(index + 1));
}

static void append(WgList *self, gpointer record)
{
    if (self->length == self->capacity) {
        self->capacity = MAX(8, self->capacity * 2);
        self->records = g_renew(gpointer, self->records, self->capacity);
    }
    self->records[self->length] = record;
    add_to_index(self, self->length++);
}

static WgList *unshare(WgList **self)
{
    if (g_atomic_ref_count_compare(&(*self)->refs, 1))
        return *self;
    g_autoptr(WgList) shared = *self;
    *self = wg_list_new(shared->type);
    for (guint i = 0; i < shared->length; i++)
        append(*self, wg_record_ref(shared->records[i]));
    return *self;
}

void wg_list_append(WgList **self, gpointer record)
{
    append(unshare(self), record);
}

void wg_list_replace(WgList **self, guint index, gpointer record)
{
    WgList *list = unshare(self);
    g_autoptr(WgRecord) old = list->records[index];
    list->records[index] = record;

    /* The index borrows its keys from the records, so even an equal key is handed over. */
    if (!wg_field_equal(&list->type->fields[0], old, record)) {
        g_hash_table_remove_all(list->index);
        for (guint i = 0; i < list->length; i++)
            add_to_index(list, i);
    } else if (wg_list_index_of(list, key_of(list, old)) == (int)index) {
        g_hash_table_replace(list->index, (gpointer)key_of(list, record),
                             GUINT_TO_POINTER(index + 1));
    }
}

void wg_list_put(WgList **self, gpointer record)
{
    int index = wg_list_index_of(*self, key_of(*self, record));
    if (index >= 0)
        wg_list_replace(self, (guint)index, record);
    else
        wg_list_append(self, record);
}

guint wg_list_remove_if(WgList **self, gboolean (*doomed)(gconstpointer record, gconstpointer data),
                        gconstpointer data)
{
    g_autoptr(WgList) kept = wg_list_new((*self)->type);
    for (guint i = 0; i < (*self)->length; i++)
        if (!doomed((*self)->records[i], data))
            append(kept, wg_record_ref((*self)->records[i]));
    guint n_removed = (*self)->length - kept->length;
    if (n_removed > 0) {
        wg_list_unref(*self);
        *self = g_steal_pointer(&kept);
    }
    return n_removed;
}

char *wg_list_join_names(const WgList *self)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < self->length; i++)
        if (!wg_field_is_default(self->type->fields, self->records[i]))
            g_ptr_array_add(names, WG_FIELD_VALUE(char *, self->records[i], self->type->fields));
    return names->len > 0 ? wg_strings_join(names, ", ", MOST_NAMES) : g_strdup(_("none"));
}
