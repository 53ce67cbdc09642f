/* Questions about the world: what changed, what is nearest, and how far things are. */
#include "app/dialogs.h"
#include "app/editor/editor-private.h"
#include "base/path.h"
#include "world/lookup.h"

#define MOST_TAGS 40

static void drop_colouring(WgEditor *self, GVariant *parameter)
{
    wg_colouring_set_kind(self->colouring, WG_COLOUR_BY_REGION, NULL);
}

static void colour(WgEditor *self, WgColourBy colour_by, const char *subject)
{
    wg_editor_look_inside(self, NULL);
    wg_colouring_set_kind(self->colouring, colour_by, subject);
}

static void colour_from_here(WgEditor *self, GVariant *parameter)
{
    const WgMap *map = wg_document_get_selected_map(self->document);
    const char *id = map != NULL ? map->id : wg_routing_get_ends(self->routing)->from;
    if (id != NULL)
        colour(self, WG_COLOUR_BY_DISTANCE, id);
    else
        wg_editor_toast(self, _("First select the map to measure from."), FALSE);
}

static void colour_by_tag(WgEditor *self, GVariant *parameter)
{
    colour(self, WG_COLOUR_BY_NEAREST, g_variant_get_string(parameter, NULL));
}

static GMenu *list_tags(WgEditor *self, const char *action)
{
    g_autoptr(GPtrArray) tags = wg_world_list_tags(wg_editor_world(self));
    GMenu *menu = g_menu_new();
    for (guint i = 0; i < MIN(tags->len, MOST_TAGS); i++)
        wg_menu_append_text(menu, tags->pdata[i], action, g_variant_new_string(tags->pdata[i]));
    return menu;
}

static void offer_tags(WgEditor *self)
{
    g_autoptr(GMenu) tags = list_tags(self, "editor.colour-by-tag");
    wg_editor_look_inside(self, NULL);
    if (g_menu_model_get_n_items(G_MENU_MODEL(tags)) > 0)
        wg_menu_show_at(G_MENU_MODEL(tags), GTK_WIDGET(self->canvas), 12, 12);
    else
        wg_editor_toast(self, _("No map has a tag yet. Select some, and fill in Tags."), FALSE);
}

static const char *const *colouring_names(void)
{
    return wg_record_type_find(&wg_view_type, "colouring")->choices;
}

static GVariant *get_colouring(WgEditor *self)
{
    const char *subject = NULL;
    return g_variant_new_string(
        colouring_names()[wg_colouring_get_kind(self->colouring, &subject)]);
}

static void choose_colouring(WgEditor *self, GVariant *parameter)
{
    const char *name = g_variant_get_string(parameter, NULL);
    if (g_str_equal(name, colouring_names()[WG_COLOUR_BY_DISTANCE]))
        colour_from_here(self, NULL);
    else if (g_str_equal(name, colouring_names()[WG_COLOUR_BY_NEAREST]))
        offer_tags(self);
    else if (g_str_equal(name, colouring_names()[WG_COLOUR_BY_BOTTLENECKS]))
        colour(self, WG_COLOUR_BY_BOTTLENECKS, NULL);
    else
        drop_colouring(self, NULL);
}

static void ask_nearest(WgEditor *self, GVariant *parameter)
{
    const char *const sections[][2] = {{_("From here to the nearest"), "editor.nearest"},
                                       {_("To here from the nearest"), "editor.nearest-inbound"}};
    g_autoptr(GMenu) menu = g_menu_new();
    for (gsize i = 0; i < G_N_ELEMENTS(sections); i++) {
        g_autoptr(GMenu) tags = list_tags(self, sections[i][1]);
        wg_menu_append_text(tags, _("Of the Selected Maps"), sections[i][1],
                            g_variant_new_string(""));
        g_menu_append_section(menu, sections[i][0], G_MENU_MODEL(tags));
    }
    wg_route_panel_offer_nearest(self->route_panel, G_MENU_MODEL(menu));
}

/* "Here" is the route's end on that side, or else the selected map, or else its other end. */
static void find_nearest(WgEditor *self, const char *tag, gboolean inbound)
{
    const WgRouteEnds *ends = wg_routing_get_ends(self->routing);
    const WgMap *selected = *tag != '\0' ? wg_document_get_selected_map(self->document) : NULL;
    const char *candidates[] = {inbound ? ends->to : ends->from,
                                selected != NULL ? selected->id : NULL,
                                inbound ? ends->from : ends->to};
    const WgMap *here = NULL;
    gsize index = 0;
    while (index < G_N_ELEMENTS(candidates) &&
           (here = wg_world_map(wg_editor_world(self), candidates[index])) == NULL)
        index++;
    if (here == NULL || (*tag == '\0' && !wg_editor_selects_maps(self))) {
        wg_editor_toast(self,
                        here == NULL ? _("First choose a map in From or To.")
                                     : _("First select the maps to choose among."),
                        FALSE);
        return;
    }
    if (index > 0)
        wg_routing_set_ends(self->routing,
                            &(WgRouteEnds){inbound ? NULL : here->id, inbound ? here->id : NULL});
    wg_nearest_list_ask(wg_route_panel_get_nearest(self->route_panel), *tag != '\0' ? tag : NULL,
                        wg_editor_selection(self), inbound);
}

static void nearest(WgEditor *self, GVariant *parameter)
{
    find_nearest(self, g_variant_get_string(parameter, NULL), FALSE);
}

static void nearest_inbound(WgEditor *self, GVariant *parameter)
{
    find_nearest(self, g_variant_get_string(parameter, NULL), TRUE);
}

static void file_chosen_cb(gpointer owner, const char *path)
{
    WgEditor *self = owner;
    if (path == NULL)
        return;
    wg_editor_look_inside(self, NULL);
    wg_colouring_compare(self->colouring, path);
    wg_editor_open_drawer(self, "changes");
}

static void compare(WgEditor *self, GVariant *parameter)
{
    g_autofree char *own = wg_editor_propose_file(self, "");
    g_autofree char *folder = wg_path_folder(own);
    wg_dialog_choose_file(self,
                          &(WgFileQuestion){_("Compare With an Earlier Version"), NULL, folder,
                                            _("Worlds"), WG_WORLD_SUFFIXES},
                          file_chosen_cb);
}

static void show_impact(WgEditor *self, GVariant *parameter)
{
    if (wg_colouring_get_comparison(self->colouring) != NULL)
        drop_colouring(self, NULL);
    wg_editor_open_drawer(self, "changes");
}

static void compare_routes(WgEditor *self, GVariant *parameter)
{
    wg_analyzer_compare_routes(self->analyzer);
}

static void show_change(WgEditor *self, GVariant *parameter)
{
    const WgDifference *changes = wg_colouring_get_changes(self->colouring, NULL);
    WgRouteEnds ends = {0};
    g_variant_get(parameter, "(&s&s)", &ends.from, &ends.to);
    wg_editor_look_inside(self, NULL);
    wg_routing_set_ends(self->routing, &ends);
    wg_canvas_frame_route(self->canvas, FALSE);
    if (changes != NULL)
        wg_colouring_recall_route(self->colouring, &changes->before->context);
}

/* For a portal that is gone, the maps that it joined. */
static void show_record(WgEditor *self, GVariant *parameter)
{
    const WgDifference *changes = wg_colouring_get_changes(self->colouring, NULL);
    guint index = g_variant_get_uint32(parameter);
    if (changes == NULL || index >= changes->records->len)
        return;
    const WgRecordChange *change = &g_array_index(changes->records, WgRecordChange, index);
    const WgRecord *record = change->after != NULL ? change->after : change->before;
    g_autoptr(WgSelection) selection = wg_selection_new();
    if (change->after == NULL && record->type == &wg_portal_type) {
        wg_selection_set_map(selection, ((const WgPortal *)record)->from, TRUE);
        wg_selection_set_map(selection, ((const WgPortal *)record)->to, TRUE);
    } else if (record->type != &wg_world_type) {
        wg_selection_set_record(selection, record, TRUE);
    }
    wg_editor_point_at(self, selection);
}

const WgEditorAction wg_editor_colouring_actions[] = {
    {"colour", choose_colouring, wg_editor_has_maps, "s", get_colouring},
    {"colour-from-here", colour_from_here, wg_editor_selects_one_map},
    {"colour-by-tag", colour_by_tag, NULL, "s"},
    {"drop-colouring", drop_colouring},
    {"ask-nearest", ask_nearest, wg_editor_has_maps},
    {"nearest", nearest, NULL, "s"},
    {"nearest-inbound", nearest_inbound, NULL, "s"},
    {"compare", compare},
    {"show-impact", show_impact},
    {"compare-routes", compare_routes},
    {"show-change", show_change, NULL, "(ss)"},
    {"show-record", show_record, NULL, "u"},
    {NULL},
};
