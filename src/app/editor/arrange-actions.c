/* Where the cards stand. */
#include "app/editor/actions.h"

#include "session/arranging.h"
#include "session/edits.h"

static WgEngine find_engine(GVariant *name)
{
    static const char *const names[] = {
        [WG_ENGINE_DOT] = "dot", [WG_ENGINE_NEATO] = "neato", [WG_ENGINE_SFDP] = "sfdp"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_strcmp0(names[i], g_variant_get_string(name, NULL)) == 0)
            return (WgEngine)i;
    return WG_ENGINE_AUTO;
}

static void arrange_maps(WgPanel *panel, GVariant *engine, const WgSelection *maps)
{
    if (wg_viewpoint_get_style(wg_panel_viewpoint(panel)) == WG_STYLE_GRAPH)
        wg_session_arrange(wg_panel_session(panel), find_engine(engine), maps);
    else
        wg_document_tell(wg_panel_document(panel),
                         _("The atlas arranges itself. Arrange › Unpin frees dragged maps."));
}

static void arrange(WgPanel *panel, GVariant *engine)
{
    arrange_maps(panel, engine, NULL);
}

static void arrange_selection(WgPanel *panel, GVariant *engine)
{
    arrange_maps(panel, engine, wg_panel_selection(panel));
}

static void set_pins(WgPanel *panel, const WgSelection *maps, gboolean pinned)
{
    WgAtlasKeeper *keeper = wg_session_get_atlas_keeper(wg_panel_session(panel));
    if (wg_atlas_keeper_get_atlas(keeper) != NULL)
        wg_atlas_keeper_set_pins(keeper, maps, pinned);
    else
        wg_document_set_pins(wg_panel_document(panel), maps, pinned);
}

static void toggle_pinned(WgPanel *panel, GVariant *parameter)
{
    set_pins(panel, wg_panel_selection(panel),
             !wg_viewpoint_is_selection_pinned(wg_panel_viewpoint(panel)));
}

static void unpin_all(WgPanel *panel, GVariant *parameter)
{
    set_pins(panel, NULL, FALSE);
}

const WgAction wg_arrange_actions[] = {
    {"arrange", arrange, "s", .enabled_by = "document.has-maps"},
    {"arrange-selection", arrange_selection, "s", .enabled_by = "document.selects-several-maps"},
    {"pinned", toggle_pinned, .enabled_by = "document.selects-maps",
     .state = "viewpoint.selection-pinned"},
    {"unpin-all", unpin_all, .enabled_by = "document.has-maps"},
    {NULL},
};
