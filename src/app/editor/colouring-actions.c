/* Questions about the world: what changed, and how far things are. */
#include "app/dialogs.h"
#include "app/editor/actions.h"
#include "base/path.h"

static WgColouring *get_colouring(WgPanel *panel)
{
    return wg_session_get_colouring(wg_panel_session(panel));
}

static void drop_colouring(WgPanel *panel, GVariant *parameter)
{
    wg_colouring_set_kind(get_colouring(panel), WG_COLOUR_BY_REGION, NULL);
}

static void colour(WgPanel *panel, WgColourBy colour_by, const char *subject)
{
    wg_viewpoint_look_inside(wg_panel_viewpoint(panel), NULL);
    wg_colouring_set_kind(get_colouring(panel), colour_by, subject);
}

static void colour_from_here(WgPanel *panel, GVariant *parameter)
{
    const WgMap *map = wg_document_get_selected_map(wg_panel_document(panel));
    const char *id = map != NULL ? map->id : wg_routing_get_ends(wg_panel_routing(panel))->from;
    if (id != NULL)
        colour(panel, WG_COLOUR_BY_DISTANCE, id);
    else
        wg_document_tell(wg_panel_document(panel), _("First select the map to measure from."));
}

static void colour_by_tag(WgPanel *panel, GVariant *parameter)
{
    colour(panel, WG_COLOUR_BY_NEAREST, g_variant_get_string(parameter, NULL));
}

static void choose_colouring(WgPanel *panel, GVariant *parameter)
{
    const char *const *names = wg_record_type_find(&wg_view_type, "colouring")->choices;
    const char *name = g_variant_get_string(parameter, NULL);
    if (g_str_equal(name, names[WG_COLOUR_BY_DISTANCE]))
        colour_from_here(panel, NULL);
    else if (g_str_equal(name, names[WG_COLOUR_BY_NEAREST]))
        wg_session_activate(wg_panel_session(panel), "offer-tags", NULL);
    else if (g_str_equal(name, names[WG_COLOUR_BY_BOTTLENECKS]))
        colour(panel, WG_COLOUR_BY_BOTTLENECKS, NULL);
    else if (g_str_equal(name, names[WG_COLOUR_BY_REGION]))
        drop_colouring(panel, NULL);
    else
        wg_session_activate(wg_panel_session(panel), "ask", parameter);
}

static void file_chosen_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    WgPanel *panel = WG_PANEL(source);
    g_autofree char *path = wg_dialog_choose_file_finish(result);
    if (path == NULL)
        return;
    wg_viewpoint_look_inside(wg_panel_viewpoint(panel), NULL);
    wg_colouring_compare(get_colouring(panel), path);
    wg_viewpoint_open_drawer(wg_panel_viewpoint(panel), "changes");
}

static void compare(WgPanel *panel, GVariant *parameter)
{
    g_autofree char *own = wg_session_propose_file(wg_panel_session(panel), "");
    g_autofree char *folder = wg_path_folder(own);
    g_autofree char *suffixes = wg_formats_join_suffixes();
    WgFileQuestion question = {
        .title = _("Compare With an Earlier Version"),
        .folder = folder,
        .kind = _("Worlds"),
        .suffixes = suffixes,
    };
    wg_dialog_choose_file_async(panel, &question, file_chosen_cb, NULL);
}

static void show_impact(WgPanel *panel, GVariant *parameter)
{
    if (wg_colouring_get_comparison(get_colouring(panel)) != NULL)
        drop_colouring(panel, NULL);
    wg_viewpoint_open_drawer(wg_panel_viewpoint(panel), "changes");
}

static void compare_routes(WgPanel *panel, GVariant *parameter)
{
    wg_analyzer_compare_routes(wg_session_get_analyzer(wg_panel_session(panel)));
}

static void show_change(WgPanel *panel, GVariant *parameter)
{
    const WgDifference *changes = wg_colouring_get_changes(get_colouring(panel), NULL);
    WgRouteEnds ends = {0};
    g_variant_get(parameter, "(&s&s)", &ends.from, &ends.to);
    wg_viewpoint_look_inside(wg_panel_viewpoint(panel), NULL);
    wg_routing_set_ends(wg_panel_routing(panel), &ends);
    wg_session_reveal(wg_panel_session(panel), WG_REVEAL_ROUTE);
    if (changes != NULL)
        wg_colouring_recall_route(get_colouring(panel), &changes->before->context);
}

/* The parameter has some maps' ids, and perhaps a portal's. */
static void show_record(WgPanel *panel, GVariant *parameter)
{
    g_autofree const char **maps = NULL;
    gboolean has_portal = FALSE;
    gint64 portal = 0;
    g_variant_get(parameter, "(^a&smx)", &maps, &has_portal, &portal);
    g_autoptr(WgSelection) selection = wg_selection_new();
    for (guint i = 0; maps[i] != NULL; i++)
        wg_selection_set_map(selection, maps[i], TRUE);
    wg_selection_set_portal(selection, portal, has_portal);
    wg_session_point_at(wg_panel_session(panel), selection);
}

const WgAction wg_colouring_actions[] = {
    {"colour", choose_colouring, "s", .enabled_by = "document.has-maps", .state = "colouring.kind"},
    {"colour-from-here", colour_from_here, .enabled_by = "document.selects-one-map"},
    {"colour-by-tag", colour_by_tag, "s"},
    {"drop-colouring", drop_colouring},
    {"compare", compare},
    {"show-impact", show_impact},
    {"compare-routes", compare_routes},
    {"show-change", show_change, "(ss)"},
    {"show-record", show_record, "(asmx)"},
    {NULL},
};
