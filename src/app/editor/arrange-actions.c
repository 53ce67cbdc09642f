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

static void arrange(WgPanel *panel, GVariant *engine)
{
    wg_session_arrange(wg_panel_session(panel), find_engine(engine), NULL);
}

static void arrange_selection(WgPanel *panel, GVariant *engine)
{
    wg_session_arrange(wg_panel_session(panel), find_engine(engine), wg_panel_selection(panel));
}

static void toggle_pinned(WgPanel *panel, GVariant *parameter)
{
    WgDocument *document = wg_panel_document(panel);
    wg_document_set_pins(document, wg_panel_selection(panel),
                         !wg_document_is_selection_pinned(document));
}

static void unpin_all(WgPanel *panel, GVariant *parameter)
{
    wg_document_set_pins(wg_panel_document(panel), NULL, FALSE);
}

const WgAction wg_arrange_actions[] = {
    {"arrange", arrange, "s", .enabled_by = "document.has-maps"},
    {"arrange-selection", arrange_selection, "s", .enabled_by = "document.selects-several-maps"},
    {"pinned", toggle_pinned, .enabled_by = "document.selects-maps",
     .state = "document.selection-pinned"},
    {"unpin-all", unpin_all, .enabled_by = "document.has-maps"},
    {NULL},
};
