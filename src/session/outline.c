#include "session/outline.h"

#include "draw/geography.h"
#include "world/lookup.h"
#include "world/regions.h"

struct _WgOutline {
    WgObservable parent_instance;
    WgDocument *document;
    WgRecordList *list;
    WgViewFilter *filter;
    char *query;
    WgList *maps; /* those that the items were made from */
    WgList *styles;
    GHashTable *regions;
    WgGeography *geography; /* NULL until it is needed */
    GHashTable *headings;   /* by region, or by "" for none */
    GListStore *store;
};

G_DEFINE_FINAL_TYPE(WgOutline, wg_outline, WG_TYPE_OBSERVABLE)

GListModel *wg_outline_get_items(WgOutline *self)
{
    return G_LIST_MODEL(self->store);
}

gboolean wg_outline_is_searching(WgOutline *self)
{
    return *self->query != '\0';
}

gboolean wg_outline_has_regions(WgOutline *self)
{
    return g_hash_table_size(self->regions) > 0;
}

/* Colours depend on which regions are neighbours only when there are too few to go round. */
WgColour wg_outline_get_colour(WgOutline *self, const WgMap *map)
{
    const WgWorld *world = wg_document_get_world(self->document);
    int number =
        map->region != NULL ? GPOINTER_TO_INT(g_hash_table_lookup(self->regions, map->region)) : 0;
    if (g_hash_table_size(self->regions) <= WG_N_REGION_COLOURS)
        return wg_world_region_colour(world, map->region, wg_region_colour(number - 1));
    if (self->geography == NULL)
        self->geography = wg_geography_new(world);
    return wg_world_region_colour(world, map->region,
                                  wg_geography_colour_of(self->geography, world, map));
}

static gboolean finds_nothing(WgOutline *self)
{
    return wg_outline_is_searching(self) &&
           g_list_model_get_n_items(G_LIST_MODEL(self->store)) == 0;
}

static WgItem *get_heading(WgOutline *self, const WgMap *map)
{
    const char *region = map->region != NULL ? map->region : "";
    WgItem *heading = g_hash_table_lookup(self->headings, region);
    if (heading == NULL) {
        heading = wg_item_new(map);
        heading->is_heading = TRUE;
        g_hash_table_insert(self->headings, g_strdup(region), heading);
    }
    return heading;
}

static void rebuild(WgOutline *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    g_hash_table_unref(self->regions);
    g_clear_pointer(&self->maps, wg_list_unref);
    g_clear_pointer(&self->styles, wg_list_unref);
    self->maps = wg_list_ref(world->maps);
    self->styles = wg_list_ref(world->regions);
    self->regions = wg_world_number_regions(world);

    gboolean is_grouped = !wg_outline_is_searching(self) && g_hash_table_size(self->regions) > 0;
    g_autoptr(GPtrArray) maps = wg_world_search(world, self->query);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    if (is_grouped)
        wg_world_sort_by_region(world, maps);
    for (guint i = 0; i < maps->len; i++) {
        const WgMap *map = maps->pdata[i];
        const WgMap *above = i > 0 ? maps->pdata[i - 1] : NULL;
        if (is_grouped && (above == NULL || g_strcmp0(above->region, map->region) != 0))
            g_ptr_array_add(items, get_heading(self, map));
        if (!is_grouped || map->region == NULL ||
            !wg_view_filter_is_folded(self->filter, map->region))
            g_ptr_array_add(items, wg_record_list_find(self->list, map));
    }
    wg_item_store_assign(self->store, items);
    wg_observable_changed(self);
}

void wg_outline_update(WgOutline *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    g_clear_pointer(&self->geography, wg_geography_free);
    if (self->maps != world->maps || self->styles != world->regions)
        rebuild(self);
}

void wg_outline_select(WgOutline *self, const WgItem *item)
{
    const WgMap *map = item->record;
    const WgList *maps = wg_document_get_world(self->document)->maps;
    g_autoptr(WgSelection) selection = wg_selection_new();
    if (!item->is_heading)
        wg_selection_set_record(selection, map, TRUE);
    for (guint i = 0; item->is_heading && i < maps->length; i++)
        if (g_strcmp0(((const WgMap *)maps->records[i])->region, map->region) == 0)
            wg_selection_set_record(selection, maps->records[i], TRUE);
    wg_document_select(self->document, selection);
}

static void finalize(GObject *object)
{
    WgOutline *self = WG_OUTLINE(object);
    g_clear_pointer(&self->styles, wg_list_unref);
    g_clear_pointer(&self->geography, wg_geography_free);
    g_object_unref(self->store);
    g_hash_table_unref(self->headings);
    g_hash_table_unref(self->regions);
    g_clear_pointer(&self->maps, wg_list_unref);
    g_free(self->query);
    g_object_unref(self->filter);
    g_object_unref(self->list);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_outline_parent_class)->finalize(object);
}

static void wg_outline_class_init(WgOutlineClass *klass)
{
    const WgProperty properties[] = {
        {"query", G_TYPE_STRING, .offset = offsetof(WgOutline, query)},
        {"finds-nothing", G_TYPE_BOOLEAN, .get = G_CALLBACK(finds_nothing)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_outline_init(WgOutline *self)
{
    self->query = g_strdup("");
    self->regions = g_hash_table_new(g_str_hash, g_str_equal);
    self->headings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    self->store = g_list_store_new(WG_TYPE_ITEM);
}

WgOutline *wg_outline_new(WgDocument *document, WgRecordList *maps, WgViewFilter *filter)
{
    WgOutline *self = g_object_new(WG_TYPE_OUTLINE, NULL);
    self->document = g_object_ref(document);
    self->list = g_object_ref(maps);
    self->filter = g_object_ref(filter);
    wg_observable_update(self);
    g_signal_connect(self, "notify::query", G_CALLBACK(rebuild), NULL);
    wg_observe(filter, "changed", G_CALLBACK(rebuild), self);
    return self;
}
