/* The look of a region. Sticky notes belong to the canvas, and a map's marks to the inspector. */
#include "app/editor/actions.h"
#include "app/forms/form.h"
#include "session/mark-edits.h"

static gboolean style_entered_cb(gpointer panel, WgForm *form, gconstpointer original,
                                 gpointer style, GError **error)
{
    wg_document_put_region_style(wg_panel_document(panel), style);
    return TRUE;
}

static void style_region(WgPanel *panel, GVariant *parameter)
{
    WgDocument *document = wg_panel_document(panel);
    g_autoptr(WgRegionStyle) style =
        wg_document_dup_region_style(document, wg_document_get_selected_region(document));
    g_autofree char *title = g_strdup_printf(_("Region “%s”"), style->name);
    WgForm *form = wg_form_new(document, style);
    wg_form_add_field(form, "title", style->name);
    wg_form_add_field(form, "colour", _("Automatic"));
    wg_form_ask(form, panel, title, _("Apply"), style_entered_cb);
}

const WgAction wg_mark_actions[] = {
    {"style-region", style_region, .enabled_by = "document.selects-region"},
    {NULL},
};
