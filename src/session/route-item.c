#include "session/route-item.h"

struct _WgRouteItem {
    WgObservable parent_instance;
    WgRouteWords words;
};

G_DEFINE_FINAL_TYPE(WgRouteItem, wg_route_item, WG_TYPE_OBSERVABLE)

static const WgProperty TEXTS[] = {
    {"badge", G_TYPE_STRING, .offset = offsetof(WgRouteItem, words.badge)},
    {"title", G_TYPE_STRING, .offset = offsetof(WgRouteItem, words.title)},
    {"id", G_TYPE_STRING, .offset = offsetof(WgRouteItem, words.id)},
    {"detail", G_TYPE_STRING, .offset = offsetof(WgRouteItem, words.detail)},
    {"split", G_TYPE_STRING, .offset = offsetof(WgRouteItem, words.split)},
    {"weight", G_TYPE_STRING, .offset = offsetof(WgRouteItem, words.weight)},
    {"whole", G_TYPE_STRING, .offset = offsetof(WgRouteItem, words.whole)},
};

static void finalize(GObject *object)
{
    for (gsize i = 0; i < G_N_ELEMENTS(TEXTS); i++)
        g_free(G_STRUCT_MEMBER(char *, object, TEXTS[i].offset));
    g_free(WG_ROUTE_ITEM(object)->words.key);
    G_OBJECT_CLASS(wg_route_item_parent_class)->finalize(object);
}

static void wg_route_item_class_init(WgRouteItemClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, TEXTS, G_N_ELEMENTS(TEXTS));
}

static void wg_route_item_init(WgRouteItem *self)
{
}

WgRouteItem *wg_route_item_new(WgRouteWords words)
{
    WgRouteItem *self = g_object_new(WG_TYPE_ROUTE_ITEM, NULL);
    self->words = words;
    return self;
}

const WgRouteWords *wg_route_item_get_words(WgRouteItem *self)
{
    return &self->words;
}

gboolean wg_route_item_reads_alike(WgRouteItem *a, WgRouteItem *b)
{
    for (gsize i = 0; i < G_N_ELEMENTS(TEXTS); i++)
        if (g_strcmp0(G_STRUCT_MEMBER(char *, a, TEXTS[i].offset),
                      G_STRUCT_MEMBER(char *, b, TEXTS[i].offset)) != 0)
            return FALSE;
    return a->words.is_walled == b->words.is_walled;
}

void wg_route_items_append(GListStore *items, WgRouteWords words)
{
    g_autoptr(WgRouteItem) item = wg_route_item_new(words);
    g_list_store_append(items, item);
}

const char *wg_route_items_get_key(GListStore *items, guint index)
{
    g_autoptr(WgRouteItem) item = g_list_model_get_item(G_LIST_MODEL(items), index);
    return item != NULL ? item->words.key : NULL;
}

guint wg_route_items_find(GListStore *items, const char *key)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(items)); i++)
        if (g_strcmp0(wg_route_items_get_key(items, i), key) == 0)
            return i;
    return G_MAXUINT;
}
