#include "app/dialogs.h"
#include "app/editor/editor-private.h"
#include "world/edit.h"
#include "world/regions.h"

static gboolean can_undo(WgEditor *self)
{
    return wg_document_peek_undo(self->document) != NULL;
}

static gboolean can_redo(WgEditor *self)
{
    return wg_document_peek_redo(self->document) != NULL;
}

static gboolean selects_portals(WgEditor *self)
{
    return wg_selection_n_portals(wg_editor_selection(self)) > 0;
}

static void undo(WgEditor *self, GVariant *parameter)
{
    wg_document_undo(self->document);
}

static void redo(WgEditor *self, GVariant *parameter)
{
    wg_document_redo(self->document);
}

static void add_map(WgEditor *self, GVariant *parameter)
{
    wg_editor_look_inside(self, NULL);
    wg_canvas_begin_map(self->canvas);
}

static void add_portal(WgEditor *self, GVariant *parameter)
{
    wg_editor_look_inside(self, NULL);
    wg_canvas_begin_portal(self->canvas);
}

static void add_return(WgEditor *self, GVariant *parameter)
{
    g_autoptr(GPtrArray) portals =
        wg_selection_records(wg_editor_selection(self), wg_editor_world(self)->portals);
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autoptr(WgSelection) added = wg_selection_new();
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < portals->len && error == NULL; i++)
        wg_selection_set_portal(
            added, wg_edit_add_portal(draft, wg_portal_new_return(portals->pdata[i]), &error),
            TRUE);
    if (error != NULL) {
        wg_editor_toast(self, error->message, FALSE);
        return;
    }
    g_autofree char *description = g_strdup_printf(
        ngettext("Added %u return portal", "Added %u return portals", portals->len), portals->len);
    wg_document_commit(self->document, draft, description);
    wg_document_select(self->document, added);
}

static void delete_selection(WgEditor *self, GVariant *parameter)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autofree char *what = wg_editor_describe_selection(self);
    guint n_selected = wg_selection_n_portals(wg_editor_selection(self));
    guint n_others = wg_edit_delete(draft, wg_editor_selection(self)) - n_selected;
    g_autofree char *description =
        n_others == 0 ? g_strdup_printf(_("Deleted %s"), what)
                      : g_strdup_printf(ngettext("Deleted %s, and %u portal with it",
                                                 "Deleted %s, and %u portals with it", n_others),
                                        what, n_others);
    wg_document_commit(self->document, draft, description);
    wg_editor_toast(self, description, TRUE);
}

static void toggle_enabled(WgEditor *self, GVariant *parameter)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    g_autofree char *what = wg_editor_describe_selection(self);
    g_autofree char *disabled = g_strdup_printf(_("Disabled %s"), what);
    g_autofree char *enabled = g_strdup_printf(_("Enabled %s"), what);
    wg_edit_set_enabled(draft, wg_editor_selection(self), FALSE);
    if (wg_document_commit(self->document, draft, disabled))
        return;
    wg_edit_set_enabled(draft, wg_editor_selection(self), TRUE);
    wg_document_commit(self->document, draft, enabled);
}

static void rename_selection(WgEditor *self, GVariant *parameter)
{
    wg_inspector_focus_field(self->inspector, "name");
}

static void make_home(WgEditor *self, GVariant *parameter)
{
    g_autofree char *id = g_strdup(wg_document_get_selected_map(self->document)->id);
    wg_document_set_field(self->document, &wg_world_type, NULL,
                          wg_record_type_find(&wg_world_type, "home"), id, NULL);
}

static void fill_regions(WgEditor *self, GVariant *parameter)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    guint n_maps = wg_edit_fill_regions(draft);
    g_autofree char *description =
        g_strdup_printf(ngettext("Gave %u map a region from its id",
                                 "Gave %u maps a region from their ids", n_maps),
                        n_maps);
    if (wg_document_commit(self->document, draft, description))
        wg_editor_toast(self, description, TRUE);
    else
        wg_editor_toast(self, _("No map without a region shares the start of its id with another"),
                        FALSE);
}

static void select_all(WgEditor *self, GVariant *parameter)
{
    wg_canvas_catch_up(self->canvas);
    const WgScene *scene = wg_canvas_get_scene(self->canvas);
    g_autoptr(WgSelection) selection = wg_selection_new();
    for (guint i = 0; i < scene->n_cards; i++)
        wg_scene_select_card(scene, &scene->cards[i], selection, TRUE);
    wg_document_select(self->document, selection);
}

static void select_none(WgEditor *self, GVariant *parameter)
{
    wg_document_select(self->document, NULL);
}

static void grid_chosen_cb(gpointer owner, const char *path)
{
    if (path != NULL)
        wg_interior_page_attach_grid(WG_EDITOR(owner)->interior, path);
}

static void attach_grid(WgEditor *self, GVariant *parameter)
{
    WgFileQuestion question = {_("Attach a Grid"), NULL, wg_editor_world(self)->folder,
                               _("Grids and masks"), "map gz fld2 png"};
    wg_dialog_choose_file(self, &question, grid_chosen_cb);
}

static gboolean shows_grid(WgEditor *self)
{
    const WgMap *map = wg_interior_view_get_map(wg_editor_get_interior(self));
    return map != NULL && (map->grid != NULL || map->painted != NULL);
}

static void remove_grid(WgEditor *self, GVariant *parameter)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    WgMap *map = wg_edit_map(draft, wg_interior_view_get_map(wg_editor_get_interior(self))->id);
    g_autofree char *name = wg_world_describe_map(draft, map->id);
    g_autofree char *description = g_strdup_printf(_("Removed the grid of %s"), name);
    g_clear_pointer(&map->grid, g_free);
    g_clear_pointer(&map->painted, wg_grid_unref);
    wg_document_commit(self->document, draft, description);
    wg_editor_toast(self, description, TRUE);
}

const WgEditorAction wg_editor_edit_actions[] = {
    {"undo", undo, can_undo},
    {"redo", redo, can_redo},
    {"add-map", add_map},
    {"add-portal", add_portal, wg_editor_selects_one_map},
    {"add-return", add_return, selects_portals},
    {"delete", delete_selection, wg_editor_selects_anything},
    {"toggle-enabled", toggle_enabled, wg_editor_selects_anything},
    {"rename", rename_selection},
    {"make-home", make_home, wg_editor_selects_one_map},
    {"fill-regions", fill_regions, wg_editor_has_maps},
    {"select-all", select_all, wg_editor_has_maps},
    {"select-none", select_none},
    {"attach-grid", attach_grid, wg_editor_is_inside},
    {"remove-grid", remove_grid, shows_grid},
    {NULL},
};
