#include "world/list.h"

#include "base/error.h"

#include <string.h>

#define MOST_NAMES 20

static gboolean has_integer_keys(const WgList *self)
{
    return self->type->fields[0].type == WG_FIELD_INTEGER;
}

WgList *wg_list_new(const WgRecordType *type)
{
    WgList *self = g_new0(WgList, 1);
    self->type = type;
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
    wg_key_index_clear(&self->index);
    for (guint i = 0; i < self->length; i++)
        wg_record_unref(self->records[i]);
    g_free(self->records);
    g_free(self);
}

static inline guint64 print_of(const WgList *self, gconstpointer key)
{
    return has_integer_keys(self) ? (guint64) * (const gint64 *)key : wg_key_print_of_text(key);
}

/* The slot that has `key`, or else the free one where it belongs. */
static inline WgKeySlot *find_slot(const WgList *self, gconstpointer key, guint64 print)
{
    gboolean is_exact = has_integer_keys(self) || !(print & WG_KEY_PRINT_IS_HASH);
    WgKeySlot *slot = NULL;
    do
        slot = wg_key_index_probe(&self->index, print, slot);
    while (!is_exact && slot->number != 0 &&
           strcmp(key, wg_record_get_key(self->records[slot->number - 1])) != 0);
    return slot;
}

int wg_list_index_of(const WgList *self, gconstpointer key)
{
    if (key == NULL || self->index.n_keys == 0)
        return -1;
    return (int)find_slot(self, key, print_of(self, key))->number - 1;
}

gconstpointer wg_list_find(const WgList *self, gconstpointer key)
{
    int index = wg_list_index_of(self, key);
    return index >= 0 ? self->records[index] : NULL;
}

gboolean wg_list_counts(const WgList *self, guint index)
{
    return self->index.n_keys == self->length ||
           wg_list_index_of(self, wg_record_get_key(self->records[index])) == (int)index;
}

static void add_to_index(WgList *self, guint index)
{
    gconstpointer key = wg_record_get_key(self->records[index]);
    if (key == NULL)
        return;
    wg_key_index_reserve(&self->index, self->index.n_keys + 1);
    guint64 print = print_of(self, key);
    WgKeySlot *slot = find_slot(self, key, print);
    if (slot->number == 0) {
        *slot = (WgKeySlot){print, index + 1};
        self->index.n_keys++;
    }
}

static void index_afresh(WgList *self)
{
    wg_key_index_clear(&self->index);
    wg_key_index_reserve(&self->index, self->length);
    for (guint i = 0; i < self->length; i++)
        add_to_index(self, i);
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

/* With one record to spare, so that appending to a copy does not move it again. */
static WgList *new_with_room_of(const WgList *other)
{
    WgList *self = wg_list_new(other->type);
    self->capacity = other->length + 1;
    self->records = g_new(gpointer, self->capacity);
    return self;
}

static WgList *unshare(WgList **self)
{
    if (g_atomic_ref_count_compare(&(*self)->refs, 1))
        return *self;
    g_autoptr(WgList) shared = *self;
    WgList *copy = new_with_room_of(shared);
    for (guint i = 0; i < shared->length; i++)
        copy->records[copy->length++] = wg_record_ref(shared->records[i]);
    copy->index = wg_key_index_copy(&shared->index);
    return *self = copy;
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
    if (!wg_field_equal(&list->type->fields[0], old, record))
        index_afresh(list);
}

void wg_list_put(WgList **self, gpointer record)
{
    int index = wg_list_index_of(*self, wg_record_get_key(record));
    if (index >= 0)
        wg_list_replace(self, (guint)index, record);
    else
        wg_list_append(self, record);
}

guint wg_list_remove_if(WgList **self, gboolean (*doomed)(gconstpointer record, gconstpointer data),
                        gconstpointer data)
{
    g_autoptr(WgList) kept = new_with_room_of(*self);
    for (guint i = 0; i < (*self)->length; i++)
        if (!doomed((*self)->records[i], data))
            kept->records[kept->length++] = wg_record_ref((*self)->records[i]);
    guint n_removed = (*self)->length - kept->length;
    if (n_removed > 0) {
        index_afresh(kept);
        wg_list_unref(*self);
        *self = g_steal_pointer(&kept);
    }
    return n_removed;
}

static gboolean is_same(gconstpointer record, gconstpointer other)
{
    return record == other;
}

void wg_list_remove(WgList **self, gconstpointer record)
{
    wg_list_remove_if(self, is_same, record);
}

char *wg_list_join_names(const WgList *self)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < self->length; i++)
        if (!wg_field_is_default(self->type->fields, self->records[i]))
            g_ptr_array_add(names, WG_FIELD_VALUE(char *, self->records[i], self->type->fields));
    return names->len > 0 ? wg_strings_join(names, ", ", MOST_NAMES) : g_strdup(_("none"));
}
