/* Showing less of a large world. */
#include "app/editor/actions.h"

static WgViewFilter *get_filter(WgPanel *panel)
{
    return wg_session_get_filter(wg_panel_session(panel));
}

static void show_around(WgPanel *panel, GVariant *n_steps)
{
    const WgMap *map = wg_document_get_selected_map(wg_panel_document(panel));
    wg_view_filter_show_around(get_filter(panel), map != NULL ? map->id : NULL,
                               g_variant_get_uint32(n_steps));
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_ALL);
}

static void toggle_folded(WgViewFilter *filter, const char *region)
{
    wg_view_filter_set_folded(filter, region, !wg_view_filter_is_folded(filter, region));
}

static void fold_region(WgPanel *panel, GVariant *region)
{
    toggle_folded(get_filter(panel), g_variant_get_string(region, NULL));
}

static void fold_selected(WgPanel *panel, GVariant *parameter)
{
    toggle_folded(get_filter(panel), wg_document_get_selected_region(wg_panel_document(panel)));
}

static void fold_all(WgPanel *panel, GVariant *parameter)
{
    if (wg_view_filter_fold_all(get_filter(panel)))
        wg_session_reveal(wg_panel_session(panel), WG_REVEAL_ALL);
    else
        wg_document_tell(wg_panel_document(panel),
                         _("No map has a region yet. Try Edit › Fill In Regions from Ids."));
}

static void unfold_all(WgPanel *panel, GVariant *parameter)
{
    wg_view_filter_unfold_all(get_filter(panel));
}

static void show_all(WgPanel *panel, GVariant *parameter)
{
    wg_view_filter_show_all(get_filter(panel));
}

const WgAction wg_filter_actions[] = {
    {"hide-teleports", .state = "filter.hide-teleports"},
    {"route-only", .state = "filter.route-only"},
    {"around", show_around, "u", .enabled_by = "filter.can-show-around",
     .state = "filter.steps-around"},
    {"fold-region", fold_region, "s"},
    {"fold-selected", fold_selected, .enabled_by = "document.selects-region"},
    {"fold-all", fold_all, .enabled_by = "document.has-maps"},
    {"unfold-all", unfold_all, .enabled_by = "filter.has-folded"},
    {"show-all", show_all},
    {NULL},
};
