#include "session/viewpoint.h"

struct _WgViewpoint {
    WgObservable parent_instance;
    WgDocument *document;
    char *inside;
    char *drawer_page;
    char *style;
    gboolean draws_doors;
    gboolean shows_sidebar;
    gboolean shows_minimap;
    WgCamera camera;
};

G_DEFINE_FINAL_TYPE(WgViewpoint, wg_viewpoint, WG_TYPE_OBSERVABLE)

const WgMap *wg_viewpoint_get_inside(WgViewpoint *self)
{
    return wg_world_map(wg_document_get_world(self->document), self->inside);
}

void wg_viewpoint_look_inside(WgViewpoint *self, const char *id)
{
    g_object_set(self, "inside", id, NULL);
}

const char *wg_viewpoint_find_selected_place(WgViewpoint *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    const WgMap *map = wg_document_get_selected_map(self->document);
    if (map != NULL)
        return map->id;
    g_autoptr(GPtrArray) portals =
        wg_selection_records(wg_document_get_selection(self->document), world->portals);
    if (portals->len == 0)
        return NULL;
    const WgPortal *portal = portals->pdata[0];
    map = wg_world_map(world, g_strcmp0(self->inside, portal->to) == 0 ? portal->to : portal->from);
    return map != NULL ? map->id : NULL;
}

const char *wg_viewpoint_get_drawer_page(WgViewpoint *self)
{
    return self->drawer_page;
}

void wg_viewpoint_open_drawer(WgViewpoint *self, const char *page)
{
    g_object_set(self, "drawer-page", page, NULL);
}

WgStyle wg_viewpoint_get_style(WgViewpoint *self)
{
    return g_strcmp0(self->style, "atlas") == 0 ? WG_STYLE_ATLAS : WG_STYLE_GRAPH;
}

void wg_viewpoint_set_style(WgViewpoint *self, WgStyle style)
{
    g_object_set(self, "style", style == WG_STYLE_ATLAS ? "atlas" : "graph", NULL);
}

static gboolean is_atlas(WgViewpoint *self)
{
    return wg_viewpoint_get_style(self) == WG_STYLE_ATLAS;
}

gboolean wg_viewpoint_draws_doors(WgViewpoint *self)
{
    return self->draws_doors && is_atlas(self);
}

gboolean wg_viewpoint_is_selection_pinned(WgViewpoint *self)
{
    const WgWorld *world = wg_document_get_world(self->document);
    g_autoptr(GPtrArray) maps =
        wg_selection_records(wg_document_get_selection(self->document), world->maps);
    for (guint i = 0; i < maps->len; i++) {
        const char *id = ((const WgMap *)maps->pdata[i])->id;
        if (!(is_atlas(self) ? wg_world_is_pinned_in_atlas : wg_world_is_pinned)(world, id))
            return FALSE;
    }
    return maps->len > 0;
}

const WgCamera *wg_viewpoint_get_camera(WgViewpoint *self)
{
    return &self->camera;
}

void wg_viewpoint_set_camera(WgViewpoint *self, const WgCamera *camera)
{
    self->camera = *camera;
}

static gboolean is_inside(WgViewpoint *self)
{
    return wg_viewpoint_get_inside(self) != NULL;
}

static gboolean can_look_inside(WgViewpoint *self)
{
    return wg_viewpoint_find_selected_place(self) != NULL;
}

static gboolean shows_grid(WgViewpoint *self)
{
    const WgMap *map = wg_viewpoint_get_inside(self);
    return map != NULL && (map->grid != NULL || map->painted != NULL);
}

static void document_changed_cb(WgViewpoint *self)
{
    wg_document_follow_id(self->document, &self->inside);
    if (!is_inside(self))
        g_clear_pointer(&self->inside, g_free);
    wg_observable_update(self);
}

static void finalize(GObject *object)
{
    WgViewpoint *self = WG_VIEWPOINT(object);
    g_free(self->inside);
    g_free(self->drawer_page);
    g_free(self->style);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_viewpoint_parent_class)->finalize(object);
}

static void wg_viewpoint_class_init(WgViewpointClass *klass)
{
    const WgProperty properties[] = {
        {"inside", G_TYPE_STRING, .offset = offsetof(WgViewpoint, inside)},
        {"drawer-page", G_TYPE_STRING, .offset = offsetof(WgViewpoint, drawer_page)},
        {"shows-sidebar", G_TYPE_BOOLEAN, .offset = offsetof(WgViewpoint, shows_sidebar)},
        {"shows-minimap", G_TYPE_BOOLEAN, .offset = offsetof(WgViewpoint, shows_minimap)},
        {"style", G_TYPE_STRING, .offset = offsetof(WgViewpoint, style)},
        {"draws-doors", G_TYPE_BOOLEAN, .offset = offsetof(WgViewpoint, draws_doors)},
        {"is-atlas", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_atlas)},
        {"selection-pinned", G_TYPE_BOOLEAN, .get = G_CALLBACK(wg_viewpoint_is_selection_pinned)},
        {"is-inside", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_inside)},
        {"can-look-inside", G_TYPE_BOOLEAN, .get = G_CALLBACK(can_look_inside)},
        {"shows-grid", G_TYPE_BOOLEAN, .get = G_CALLBACK(shows_grid)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_viewpoint_init(WgViewpoint *self)
{
    self->drawer_page = g_strdup("");
    self->style = g_strdup("graph");
    self->shows_sidebar = TRUE;
    self->shows_minimap = TRUE;
}

WgViewpoint *wg_viewpoint_new(WgDocument *document)
{
    WgViewpoint *self = g_object_new(WG_TYPE_VIEWPOINT, NULL);
    self->document = g_object_ref(document);
    wg_observable_update(self);
    wg_observe(document, "changed", G_CALLBACK(document_changed_cb), self);
    wg_observe(document, "selection-changed", G_CALLBACK(wg_observable_update), self);
    return self;
}
