#include "formats/clipboard/clip-marks.h"

#include "world/regions.h"
#include "world/stickies.h"

void wg_clip_pack_marks(WgWorld *piece, const WgWorld *world, const WgSelection *selection)
{
    g_autoptr(GHashTable) regions = wg_world_number_regions(piece);
    for (guint i = 0; i < world->regions->length; i++)
        if (g_hash_table_contains(regions, wg_record_get_key(world->regions->records[i])))
            wg_list_append(&piece->regions, wg_record_ref(world->regions->records[i]));
    for (guint i = 0; i < world->stickies->length; i++) {
        if (!wg_sticky_goes_with(world->stickies->records[i], selection))
            continue;
        WgSticky *sticky = wg_record_copy(world->stickies->records[i]);
        if (wg_world_map(piece, sticky->map) == NULL)
            wg_sticky_tie(sticky, world, NULL);
        wg_list_append(&piece->stickies, sticky);
    }
}

void wg_clip_paste_stickies(WgWorld *draft, const WgWorld *piece, GHashTable *new_ids,
                            WgSelection *pasted)
{
    for (guint i = 0; i < piece->stickies->length; i++) {
        WgSticky *sticky = wg_sticky_new(piece->stickies->records[i]);
        if (sticky->map != NULL)
            wg_text_set(&sticky->map, g_hash_table_lookup(new_ids, sticky->map));
        wg_selection_set_record(pasted, sticky, sticky->map == NULL);
        wg_list_append(&draft->stickies, sticky);
    }
}

void wg_clip_paste_region_styles(WgWorld *draft, const WgWorld *piece)
{
    g_autoptr(GHashTable) regions = wg_world_number_regions(draft);
    for (guint i = 0; i < piece->regions->length; i++)
        if (!g_hash_table_contains(regions, wg_record_get_key(piece->regions->records[i])))
            wg_list_put(&draft->regions, wg_record_ref(piece->regions->records[i]));
}
