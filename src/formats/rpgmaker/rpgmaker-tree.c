/* The editor's tree of maps as regions. */
#include "formats/rpgmaker/rpgmaker.h"

#include "base/limits.h"

#define NO_PARENT (-1)

static int *list_parents(const WgWorld *world, const WgJson *infos)
{
    int *parents = g_new0(int, world->maps->length + 1);
    for (guint i = 0; i < world->maps->length; i++)
        parents[i] = NO_PARENT;
    for (guint i = 0; i < wg_json_length(infos); i++) {
        const WgJson *info = wg_json_at(infos, i);
        int id = wg_json_to_int(wg_json_get(info, "id"), -1);
        int parent = wg_json_to_int(wg_json_get(info, "parentId"), 0);
        int index = wg_list_index_of(world->maps, wg_integer_format(id).text);
        if (index >= 0)
            parents[index] = wg_list_index_of(world->maps, wg_integer_format(parent).text);
    }
    return parents;
}

/* The outermost map above or at this one that has maps under it, but no more than half of the
 * world, as a world map has. Failing that, the innermost with any. A damaged tree may loop. */
static int find_head(const int *parents, const guint *sizes, guint n_maps, int map)
{
    int head = NO_PARENT;
    for (int depth = 0; map != NO_PARENT && depth < WG_MAX_NESTING; depth++) {
        if (sizes[map] > 1 && (head == NO_PARENT || 2 * sizes[map] <= n_maps))
            head = map;
        map = parents[map];
    }
    return head;
}

void wg_rpg_assign_regions(WgWorld *draft, const WgJson *infos)
{
    guint n_maps = draft->maps->length;
    g_autofree int *parents = list_parents(draft, infos);
    g_autofree guint *sizes = g_new0(guint, n_maps + 1);
    for (guint i = 0; i < n_maps; i++)
        for (int map = (int)i, depth = 0; map != NO_PARENT && depth < WG_MAX_NESTING;
             map = parents[map], depth++)
            sizes[map]++;
    for (guint i = 0; i < n_maps; i++) {
        int head = find_head(parents, sizes, n_maps, (int)i);
        if (head != NO_PARENT)
            wg_text_set(&((WgMap *)draft->maps->records[i])->region,
                        wg_map_title(draft->maps->records[head]));
    }
}
