/* Records of one type in file order, found by key. Where keys repeat, the first record counts. */
#pragma once

#include "world/key-index.h"
#include "world/record.h"

typedef struct {
    const WgRecordType *type;
    gpointer *records;
    guint length;

    /* Private. */
    guint capacity;
    WgKeyIndex index;
    gatomicrefcount refs;
} WgList;

WgList *wg_list_new(const WgRecordType *type);
WgList *wg_list_ref(const WgList *self);
void wg_list_unref(WgList *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WgList, wg_list_unref)

/* `key` is a string, or points to a gint64. These give -1 and NULL if no record has it. */
int wg_list_index_of(const WgList *self, gconstpointer key);
gconstpointer wg_list_find(const WgList *self, gconstpointer key);

/* FALSE for a record whose key an earlier one has. */
gboolean wg_list_counts(const WgList *self, guint index);

/* These first replace `*self` with a copy if it is shared. They take `record`. */
void wg_list_append(WgList **self, gpointer record);
void wg_list_replace(WgList **self, guint index, gpointer record);

/* Replaces the record that has the same key, or else appends. */
void wg_list_put(WgList **self, gpointer record);

/* Returns how many records `doomed` chose. It sees the list as it was before the call. */
guint wg_list_remove_if(WgList **self, gboolean (*doomed)(gconstpointer record, gconstpointer data),
                        gconstpointer data);

/* Removes this very record, and no other with its key. */
void wg_list_remove(WgList **self, gconstpointer record);

/* For a message: the first few keys, which must be text, or else "none". */
char *wg_list_join_names(const WgList *self);
