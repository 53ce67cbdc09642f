#include "session/record-list.h"

G_DEFINE_FINAL_TYPE(WgItem, wg_item, G_TYPE_OBJECT)

static void finalize_item(GObject *object)
{
    wg_record_unref((gpointer)WG_ITEM(object)->record);
    G_OBJECT_CLASS(wg_item_parent_class)->finalize(object);
}

static void wg_item_class_init(WgItemClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize_item;
}

static void wg_item_init(WgItem *self)
{
}

WgItem *wg_item_new(gconstpointer record)
{
    WgItem *self = g_object_new(WG_TYPE_ITEM, NULL);
    self->record = wg_record_ref(record);
    return self;
}

void wg_item_set_record(WgItem *self, gconstpointer record)
{
    G_GNUC_UNUSED g_autoptr(WgRecord) before = (WgRecord *)self->record;
    self->record = wg_record_ref(record);
}

static gboolean holds_at(GListStore *store, guint position, gpointer item)
{
    g_autoptr(WgItem) held = g_list_model_get_item(G_LIST_MODEL(store), position);
    return held == item;
}

void wg_item_store_assign(GListStore *store, const GPtrArray *items)
{
    guint old_end = g_list_model_get_n_items(G_LIST_MODEL(store));
    guint new_end = items->len;
    guint start = 0;
    while (start < MIN(old_end, new_end) && holds_at(store, start, items->pdata[start]))
        start++;
    while (start < MIN(old_end, new_end) &&
           holds_at(store, old_end - 1, items->pdata[new_end - 1])) {
        old_end--;
        new_end--;
    }
    if (old_end > start || new_end > start)
        g_list_store_splice(store, start, old_end - start,
                            new_end > start ? items->pdata + start : NULL, new_end - start);
}

struct _WgRecordList {
    GObject parent_instance;
    WgDocument *document;
    const WgRecordType *type;
    WgList *records;  /* NULL until the items are asked for */
    GPtrArray *items; /* one for each of the records, even if its key repeats */
    GListStore *store;
};

G_DEFINE_FINAL_TYPE(WgRecordList, wg_record_list, G_TYPE_OBJECT)

static int index_of(const WgList *list, gconstpointer record)
{
    const WgField *key = list->type->fields;
    return wg_list_index_of(list, key->type == WG_FIELD_INTEGER
                                      ? (gconstpointer)&WG_FIELD_VALUE(const gint64, record, key)
                                      : WG_FIELD_VALUE(char *const, record, key));
}

/* Where the record that is now at `index` was before the change; -1 if it is new. */
static int find_predecessor(WgRecordList *self, gconstpointer record, guint index)
{
    if (self->records == NULL)
        return -1;
    int before = index_of(self->records, record);
    if (before >= 0 || self->type != &wg_map_type || index >= self->items->len)
        return before;
    g_autofree char *id = g_strdup(((const WgMap *)self->records->records[index])->id);
    wg_document_follow_id(self->document, &id);
    return g_str_equal(id, ((const WgMap *)record)->id) ? (int)index : -1;
}

static void update(WgRecordList *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    const WgList *records = self->type == &wg_map_type ? world->maps : world->portals;
    if (records == self->records)
        return;
    GPtrArray *items = g_ptr_array_new_full(records->length, g_object_unref);
    g_autoptr(GPtrArray) listed = g_ptr_array_sized_new(records->length);
    for (guint i = 0; i < records->length; i++) {
        gconstpointer record = records->records[i];
        gboolean counts = wg_list_counts(records, i);
        int before = counts ? find_predecessor(self, record, i) : -1;
        WgItem *item = before >= 0 ? g_object_ref(self->items->pdata[before]) : wg_item_new(record);
        if (item->record != record)
            wg_item_set_record(item, record);
        g_ptr_array_add(items, item);
        if (counts)
            g_ptr_array_add(listed, item);
    }
    g_clear_pointer(&self->records, wg_list_unref);
    g_ptr_array_unref(self->items);
    self->records = wg_list_ref(records);
    self->items = items;
    wg_item_store_assign(self->store, listed);
}

static void document_changed_cb(WgRecordList *self)
{
    if (self->records != NULL)
        update(self);
}

GListModel *wg_record_list_get_items(WgRecordList *self)
{
    update(self);
    return G_LIST_MODEL(self->store);
}

WgItem *wg_record_list_find(WgRecordList *self, gconstpointer record)
{
    update(self);
    return self->items->pdata[index_of(self->records, record)];
}

static void finalize(GObject *object)
{
    WgRecordList *self = WG_RECORD_LIST(object);
    g_clear_pointer(&self->records, wg_list_unref);
    g_ptr_array_unref(self->items);
    g_object_unref(self->store);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_record_list_parent_class)->finalize(object);
}

static void wg_record_list_class_init(WgRecordListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void wg_record_list_init(WgRecordList *self)
{
    self->items = g_ptr_array_new();
    self->store = g_list_store_new(WG_TYPE_ITEM);
}

WgRecordList *wg_record_list_new(WgDocument *document, const WgRecordType *type)
{
    WgRecordList *self = g_object_new(WG_TYPE_RECORD_LIST, NULL);
    self->document = g_object_ref(document);
    self->type = type;
    wg_observe(document, "changed", G_CALLBACK(document_changed_cb), self);
    return self;
}
