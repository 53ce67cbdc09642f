/* Edits that need nothing but the selection. */
#include "app/editor/actions.h"

#include "formats/clipboard/clip.h"
#include "session/door-edits.h"
#include "session/edits.h"

static void undo(WgPanel *panel, GVariant *parameter)
{
    wg_document_undo(wg_panel_document(panel));
}

static void redo(WgPanel *panel, GVariant *parameter)
{
    wg_document_redo(wg_panel_document(panel));
}

static void add_return(WgPanel *panel, GVariant *parameter)
{
    wg_document_add_returns(wg_panel_document(panel));
}

static void delete_selection(WgPanel *panel, GVariant *parameter)
{
    wg_document_delete_selection(wg_panel_document(panel));
}

static void toggle_enabled(WgPanel *panel, GVariant *parameter)
{
    wg_document_toggle_enabled(wg_panel_document(panel));
}

static void keep_regions(WgPanel *panel, GVariant *parameter)
{
    wg_document_keep_regions(wg_panel_document(panel));
}

static void fill_regions(WgPanel *panel, GVariant *parameter)
{
    wg_document_fill_regions(wg_panel_document(panel));
}

static void make_home(WgPanel *panel, GVariant *parameter)
{
    WgDocument *document = wg_panel_document(panel);
    wg_document_set_field(document, &wg_world_type, NULL,
                          wg_record_type_find(&wg_world_type, "home"),
                          wg_document_get_selected_map(document)->id, NULL);
}

static void select_none(WgPanel *panel, GVariant *parameter)
{
    wg_document_select(wg_panel_document(panel), NULL);
}

static void copy(WgPanel *panel, GVariant *parameter)
{
    g_autofree char *text = wg_clip_copy(wg_panel_world(panel), wg_panel_selection(panel));
    g_autofree char *what = wg_document_describe_selection(wg_panel_document(panel));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(panel)), text);
    wg_document_tell(wg_panel_document(panel), _("Copied %s"), what);
}

const WgAction wg_edit_actions[] = {
    {"undo", undo, .enabled_by = "document.can-undo"},
    {"redo", redo, .enabled_by = "document.can-redo"},
    {"add-return", add_return, .enabled_by = "document.selects-portals"},
    {"delete", delete_selection, .enabled_by = "document.has-selection"},
    {"toggle-enabled", toggle_enabled, .enabled_by = "document.selects-gameplay"},
    {"keep-regions", keep_regions, .enabled_by = "document.has-maps"},
    {"fill-regions", fill_regions, .enabled_by = "document.has-maps"},
    {"make-home", make_home, .enabled_by = "document.selects-one-map"},
    {"select-none", select_none},
    {"copy", copy, .enabled_by = "document.has-selection"},
    {NULL},
};
