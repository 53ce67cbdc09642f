#include "session/view-filter.h"

#include "world/regions.h"

struct _WgViewFilter {
    WgObservable parent_instance;
    WgDocument *document;
    WgFilter filter;
};

G_DEFINE_FINAL_TYPE(WgViewFilter, wg_view_filter, WG_TYPE_OBSERVABLE)

const WgFilter *wg_view_filter_get(WgViewFilter *self)
{
    return &self->filter;
}

void wg_view_filter_show_around(WgViewFilter *self, const char *id, guint n_steps)
{
    self->filter.n_steps = n_steps;
    self->filter.route_only = FALSE;
    if (n_steps == 0 || id != NULL)
        wg_text_set(&self->filter.around, n_steps > 0 ? id : NULL);
    wg_observable_changed(self);
}

gboolean wg_view_filter_is_folded(WgViewFilter *self, const char *region)
{
    return region != NULL && g_hash_table_contains(self->filter.folded, region);
}

void wg_view_filter_set_folded(WgViewFilter *self, const char *region, gboolean is_folded)
{
    if (is_folded)
        g_hash_table_add(self->filter.folded, g_strdup(region));
    else
        g_hash_table_remove(self->filter.folded, region);
    wg_observable_changed(self);
}

gboolean wg_view_filter_fold_all(WgViewFilter *self)
{
    g_autoptr(GHashTable) regions = wg_world_number_regions(wg_document_get_world(self->document));
    GHashTableIter iter;
    gpointer region = NULL;
    for (g_hash_table_iter_init(&iter, regions); g_hash_table_iter_next(&iter, &region, NULL);)
        g_hash_table_add(self->filter.folded, g_strdup(region));
    wg_observable_changed(self);
    return g_hash_table_size(regions) > 0;
}

void wg_view_filter_unfold_all(WgViewFilter *self)
{
    g_hash_table_remove_all(self->filter.folded);
    wg_observable_changed(self);
}

void wg_view_filter_show_all(WgViewFilter *self)
{
    self->filter.hide_teleports = FALSE;
    wg_view_filter_show_around(self, NULL, 0);
}

static guint get_steps_around(WgViewFilter *self)
{
    return self->filter.around != NULL ? self->filter.n_steps : 0;
}

static gboolean can_show_around(WgViewFilter *self)
{
    return self->filter.around != NULL ||
           wg_selection_n_maps(wg_document_get_selection(self->document)) == 1;
}

static gboolean has_folded(WgViewFilter *self)
{
    return g_hash_table_size(self->filter.folded) > 0;
}

void wg_view_filter_store(WgViewFilter *self, WgView *view)
{
    g_autofree char **folded = (char **)g_hash_table_get_keys_as_array(self->filter.folded, NULL);
    view->hide_teleports = self->filter.hide_teleports;
    view->route_only = self->filter.route_only;
    view->reach = get_steps_around(self);
    wg_text_set(&view->around, self->filter.around);
    g_strfreev(view->folded);
    view->folded = has_folded(self) ? g_strdupv(folded) : NULL;
}

void wg_view_filter_restore(WgViewFilter *self, const WgView *view)
{
    wg_filter_clear(&self->filter);
    wg_filter_init(&self->filter, view);
    wg_observable_changed(self);
}

static void document_changed_cb(WgViewFilter *self)
{
    wg_document_follow_id(self->document, &self->filter.around);
}

static void finalize(GObject *object)
{
    WgViewFilter *self = WG_VIEW_FILTER(object);
    wg_filter_clear(&self->filter);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_view_filter_parent_class)->finalize(object);
}

static void wg_view_filter_class_init(WgViewFilterClass *klass)
{
    const WgProperty properties[] = {
        {"hide-teleports", G_TYPE_BOOLEAN, .offset = offsetof(WgViewFilter, filter.hide_teleports)},
        {"route-only", G_TYPE_BOOLEAN, .offset = offsetof(WgViewFilter, filter.route_only)},
        {"steps-around", G_TYPE_UINT, .get = G_CALLBACK(get_steps_around)},
        {"can-show-around", G_TYPE_BOOLEAN, .get = G_CALLBACK(can_show_around)},
        {"has-folded", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_folded)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_view_filter_init(WgViewFilter *self)
{
    wg_filter_init(&self->filter, &(WgView){0});
}

WgViewFilter *wg_view_filter_new(WgDocument *document)
{
    WgViewFilter *self = g_object_new(WG_TYPE_VIEW_FILTER, NULL);
    self->document = g_object_ref(document);
    wg_observe(document, "changed", G_CALLBACK(document_changed_cb), self);
    wg_observe(document, "selection-changed", G_CALLBACK(wg_observable_update), self);
    return self;
}
