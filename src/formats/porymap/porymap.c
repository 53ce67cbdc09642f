#include "formats/porymap/porymap.h"

WgPoryMap *wg_porymap_find_map(const WgReading *reading, const char *id)
{
    int index = id != NULL ? wg_list_index_of(reading->world->maps, id) : -1;
    return index >= 0 ? ((const WgPoryProject *)reading->parsed)->maps->pdata[index] : NULL;
}

const WgJson *wg_porymap_get_warps(const WgPoryMap *map)
{
    const WgJson *warps = wg_json_get(map->owner->file->root, "warp_events");
    return warps != NULL && warps->type == WG_JSON_ARRAY ? warps : NULL;
}

int wg_porymap_find_destination(const WgJson *warp, const WgPoryMap *target)
{
    const WgJson *wanted = wg_json_get(warp, "dest_warp_id");
    if (target == NULL || wanted == NULL || wanted->text == NULL)
        return -1;
    const WgJson *warps = wg_porymap_get_warps(target);
    for (guint i = 0; i < wg_json_length(warps); i++) {
        const WgJson *name = wg_json_get(wg_json_at(warps, i), "warp_id");
        if (g_str_equal(wanted->text, wg_integer_format(i).text) ||
            (name != NULL && g_strcmp0(name->text, wanted->text) == 0))
            return (int)i;
    }
    return -1;
}
