#include "session/mark-edits.h"

#include "base/error.h"
#include "world/stickies.h"

void wg_document_put_sticky(WgDocument *self, const WgSticky *original, const WgSticky *sticky)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autoptr(WgSticky) kept = wg_record_copy(sticky);
    gboolean is_new = wg_list_find(draft->stickies, sticky->id) == NULL;
    if (g_strcmp0(original->map, sticky->map) != 0) {
        wg_text_set(&kept->map, original->map);
        wg_sticky_tie(kept, draft, sticky->map);
    }
    wg_list_put(&draft->stickies, wg_record_ref(kept));
    wg_document_commit(self, draft, is_new ? _("Added a sticky note") : _("Changed a sticky note"));
    wg_document_select_record(self, kept);
}

WgRegionStyle *wg_document_dup_region_style(WgDocument *self, const char *region)
{
    const WgRegionStyle *present = wg_list_find(wg_document_get_world(self)->regions, region);
    if (present != NULL)
        return wg_record_copy(present);
    WgRegionStyle *blank = wg_record_new(&wg_region_style_type);
    wg_text_set(&blank->name, region);
    return blank;
}

void wg_document_put_region_style(WgDocument *self, const WgRegionStyle *style)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self);
    g_autofree char *description = g_strdup_printf(_("Changed the region “%s”"), style->name);
    wg_list_put(&draft->regions, wg_record_ref(style));
    if (style->title == NULL && style->colour == NULL && style->record.unknown == NULL)
        wg_list_remove(&draft->regions, style);
    wg_document_commit(self, draft, description);
}

char *wg_selection_describe_placed(const WgSelection *selection)
{
    guint n_maps = wg_selection_n_maps(selection);
    guint n_stickies = wg_selection_count(selection, &wg_sticky_type);
    g_autofree char *maps = g_strdup_printf(ngettext("%u map", "%u maps", n_maps), n_maps);
    g_autofree char *stickies =
        g_strdup_printf(ngettext("%u sticky note", "%u sticky notes", n_stickies), n_stickies);
    if (n_maps > 0 && n_stickies > 0)
        return g_strdup_printf(_("%s and %s"), maps, stickies);
    return g_strdup(n_stickies > 0 ? stickies : maps);
}
