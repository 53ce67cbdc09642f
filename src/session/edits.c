#include "session/edits.h"

#include "draw/geography.h"
#include "draw/stickies.h"
#include "formats/clipboard/clip.h"
#include "session/mark-edits.h"
#include "session/own-fields.h"
#include "world/edit.h"
#include "world/field-text.h"
#include "world/regions.h"
#include "world/settings.h"

char *wg_document_describe_selection(WgDocument *self)
{
    const WgWorld *world = wg_document_get_world(self);
    const WgSelection *selection = wg_document_get_selection(self);
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, world->maps);
    g_autoptr(GPtrArray) portals = wg_selection_records(selection, world->portals);
    g_autofree char *of_maps = wg_selection_n_placed(selection) > maps->len
                                   ? wg_selection_describe_placed(selection)
                                   : wg_world_describe_records(world, maps);
    g_autofree char *of_portals = wg_world_describe_records(world, portals);
    if (of_maps == NULL || of_portals == NULL)
        return g_strdup(of_maps != NULL ? of_maps : of_portals);
    return g_strdup_printf(_("%s and %s"), of_maps, of_portals);
}

void wg_document_delete_selection(WgDocument *self)
{
    const WgSelection *selection = wg_document_get_selection(self);
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autofree char *what = wg_document_describe_selection(self);
    guint n_others = wg_edit_delete(draft, selection) - wg_selection_n_portals(selection);
    g_autofree char *description =
        n_others == 0 ? g_strdup_printf(_("Deleted %s"), what)
                      : g_strdup_printf(ngettext("Deleted %s, and %u portal with it",
                                                 "Deleted %s, and %u portals with it", n_others),
                                        what, n_others);
    wg_document_commit_and_tell(self, draft, description);
}

void wg_document_toggle_enabled(WgDocument *self)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autofree char *what = wg_document_describe_selection(self);
    g_autofree char *disabled = g_strdup_printf(_("Disabled %s"), what);
    g_autofree char *enabled = g_strdup_printf(_("Enabled %s"), what);
    wg_edit_set_enabled(draft, wg_document_get_selection(self), FALSE);
    if (wg_document_commit(self, draft, disabled))
        return;
    wg_edit_set_enabled(draft, wg_document_get_selection(self), TRUE);
    wg_document_commit(self, draft, enabled);
}

void wg_document_fill_regions(WgDocument *self)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    guint n_maps = wg_edit_fill_regions(draft);
    g_autofree char *description =
        g_strdup_printf(ngettext("Gave %u map a region from its id",
                                 "Gave %u maps a region from their ids", n_maps),
                        n_maps);
    if (!wg_document_commit_and_tell(self, draft, description))
        wg_document_tell(self,
                         _("No map without a region shares the start of its id with another"));
}

char *wg_describe_pinning(guint n_maps, gboolean pinned)
{
    return g_strdup_printf(pinned ? ngettext("Pinned %u map", "Pinned %u maps", n_maps)
                                  : ngettext("Unpinned %u map", "Unpinned %u maps", n_maps),
                           n_maps);
}

void wg_document_keep_regions(WgDocument *self)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    guint n_regions = wg_edit_keep_regions(draft);
    g_autofree char *description =
        g_strdup_printf(ngettext("Kept %u region", "Kept %u regions", n_regions), n_regions);
    if (!wg_document_commit_and_tell(self, draft, description))
        wg_document_tell(self, _("Regions are suggested only for a larger world that has none"));
}

void wg_document_set_pins(WgDocument *self, const WgSelection *maps, gboolean pinned)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    guint n_maps = 0;
    for (guint i = 0; i < draft->maps->length; i++) {
        const char *id = ((const WgMap *)draft->maps->records[i])->id;
        if ((maps == NULL || wg_selection_has_map(maps, id)) &&
            wg_world_is_pinned(draft, id) != pinned) {
            wg_edit_place(draft, id, wg_world_position(draft, id), pinned);
            n_maps++;
        }
    }
    g_autofree char *description = wg_describe_pinning(n_maps, pinned);
    wg_document_commit(self, draft, description);
}

gboolean wg_document_paste(WgDocument *self, const char *text, WgVector target,
                           gboolean is_duplicate)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autoptr(WgSelection) pasted = wg_selection_new();
    g_autoptr(GError) error = NULL;
    if (!wg_clip_paste(draft, text, pasted, &error)) {
        wg_document_tell(self, "%s", error->message);
        return FALSE;
    }
    wg_edit_complete_new_records(draft, wg_document_get_world(self));
    wg_arrange_pasted(draft, pasted, target);
    guint n_portals = draft->portals->length - wg_document_get_world(self)->portals->length;
    g_autofree char *maps = wg_selection_describe_placed(pasted);
    g_autofree char *portals =
        g_strdup_printf(ngettext("%u portal", "%u portals", n_portals), n_portals);
    g_autofree char *description = g_strdup_printf(
        is_duplicate ? _("Duplicated %s and %s") : _("Pasted %s and %s"), maps, portals);
    g_autofree char *of_notes =
        g_strdup_printf(is_duplicate ? _("Duplicated %s") : _("Pasted %s"), maps);
    gboolean is_only_notes = n_portals == 0 && wg_selection_n_maps(pasted) == 0;
    wg_document_commit(self, draft, is_only_notes ? of_notes : description);
    wg_document_select(self, pasted);
    return TRUE;
}

static char *describe_setting(const WgRecord *record)
{
    g_autofree char *key = wg_field_to_text(record->type->fields, record);
    if (record->type == &wg_rule_type)
        return *key != '\0' ? g_strdup_printf(_("the rule “%s”"), key) : g_strdup(_("a rule"));
    if (record->type == &wg_profile_type)
        return g_strdup_printf(_("the profile “%s”"), key);
    if (record->type == &wg_waiver_type)
        return g_strdup_printf(_("a waiver of “%s”"), key);
    if (record->type == &wg_view_type)
        return g_strdup_printf(_("the view “%s”"), key);
    return g_strdup_printf(_("the export to %s"), key);
}

gboolean wg_document_put_setting(WgDocument *self, gconstpointer original, gconstpointer record,
                                 GError **error)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autofree char *what = describe_setting(record);
    g_autofree char *description =
        g_strdup_printf(original != NULL ? _("Changed %s") : _("Added %s"), what);
    if (!wg_edit_put_setting(draft, original, record, error))
        return FALSE;
    wg_document_commit(self, draft, description);
    return TRUE;
}

void wg_document_remove_setting(WgDocument *self, gconstpointer record)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autofree char *what = describe_setting(record);
    g_autofree char *description = g_strdup_printf(_("Removed %s"), what);
    if (wg_edit_remove_setting(draft, record, &error))
        wg_document_commit_and_tell(self, draft, description);
    else
        wg_document_tell(self, "%s", error->message);
}
