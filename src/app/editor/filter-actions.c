/* Showing less of a large world. */
#include "app/editor/editor-private.h"
#include "world/regions.h"

static WgFilter *get_filter(WgEditor *self)
{
    return wg_canvas_get_filter(self->canvas);
}

static void refit(WgEditor *self)
{
    wg_canvas_refresh(self->canvas);
    wg_viewer_fit(WG_VIEWER(self->canvas));
}

static GVariant *hides_teleports(WgEditor *self)
{
    return g_variant_new_boolean(get_filter(self)->hide_teleports);
}

static void toggle_teleports(WgEditor *self, GVariant *parameter)
{
    get_filter(self)->hide_teleports ^= TRUE;
    wg_canvas_refresh(self->canvas);
}

static GVariant *shows_route_only(WgEditor *self)
{
    return g_variant_new_boolean(get_filter(self)->route_only);
}

static gboolean can_toggle_route_only(WgEditor *self)
{
    return wg_editor_has_route(self) || get_filter(self)->route_only;
}

static void toggle_route_only(WgEditor *self, GVariant *parameter)
{
    get_filter(self)->route_only ^= TRUE;
    wg_canvas_refresh(self->canvas);
    wg_canvas_frame_route(self->canvas, FALSE);
}

static GVariant *get_steps_around(WgEditor *self)
{
    return g_variant_new_uint32(get_filter(self)->around != NULL ? get_filter(self)->n_steps : 0);
}

static gboolean can_show_around(WgEditor *self)
{
    return wg_editor_selects_one_map(self) || get_filter(self)->around != NULL;
}

static void show_around(WgEditor *self, GVariant *parameter)
{
    WgFilter *filter = get_filter(self);
    const WgMap *map = wg_document_get_selected_map(self->document);
    filter->n_steps = g_variant_get_uint32(parameter);
    filter->route_only = FALSE;
    if (filter->n_steps == 0 || map != NULL)
        wg_text_set(&filter->around, filter->n_steps > 0 ? map->id : NULL);
    refit(self);
}

static void fold_region(WgEditor *self, GVariant *parameter)
{
    const char *region = g_variant_get_string(parameter, NULL);
    if (!g_hash_table_remove(get_filter(self)->folded, region))
        g_hash_table_add(get_filter(self)->folded, g_strdup(region));
    wg_canvas_refresh(self->canvas);
}

/* NULL if the first selected map has none. */
static const char *find_selected_region(WgEditor *self)
{
    g_autoptr(GPtrArray) maps =
        wg_selection_records(wg_editor_selection(self), wg_editor_world(self)->maps);
    return maps->len > 0 ? ((const WgMap *)maps->pdata[0])->region : NULL;
}

static gboolean selects_region(WgEditor *self)
{
    return find_selected_region(self) != NULL;
}

static void fold_selected(WgEditor *self, GVariant *parameter)
{
    g_autoptr(GVariant) region =
        g_variant_ref_sink(g_variant_new_string(find_selected_region(self)));
    fold_region(self, region);
}

static void fold_all(WgEditor *self, GVariant *parameter)
{
    g_autoptr(GHashTable) regions = wg_world_number_regions(wg_editor_world(self));
    GHashTableIter iter;
    gpointer region = NULL;
    for (g_hash_table_iter_init(&iter, regions); g_hash_table_iter_next(&iter, &region, NULL);)
        g_hash_table_add(get_filter(self)->folded, g_strdup(region));
    if (g_hash_table_size(regions) == 0)
        wg_editor_toast(self, _("No map has a region yet. Try Edit › Fill In Regions from Ids."),
                        FALSE);
    else
        refit(self);
}

static gboolean has_folded(WgEditor *self)
{
    return g_hash_table_size(get_filter(self)->folded) > 0;
}

static void unfold_all(WgEditor *self, GVariant *parameter)
{
    g_hash_table_remove_all(get_filter(self)->folded);
    wg_canvas_refresh(self->canvas);
}

static void show_all(WgEditor *self, GVariant *parameter)
{
    WgFilter *filter = get_filter(self);
    filter->hide_teleports = filter->route_only = FALSE;
    wg_text_set(&filter->around, NULL);
    wg_canvas_refresh(self->canvas);
}

const WgEditorAction wg_editor_filter_actions[] = {
    {"hide-teleports", toggle_teleports, NULL, NULL, hides_teleports},
    {"route-only", toggle_route_only, can_toggle_route_only, NULL, shows_route_only},
    {"around", show_around, can_show_around, "u", get_steps_around},
    {"fold-region", fold_region, NULL, "s"},
    {"fold-selected", fold_selected, selects_region},
    {"fold-all", fold_all, wg_editor_has_maps},
    {"unfold-all", unfold_all, has_folded},
    {"show-all", show_all},
    {NULL},
};
