#include "formats/core/slips.h"

#include "base/spelling.h"

#define MOST_LISTED 5

char *wg_describe_twin_ids(const char *list)
{
    return g_strdup_printf(_("these are read as different maps, though they differ only in letter "
                             "case or in how they are typed: %s"),
                           list);
}

void wg_doubt_twin_ids(WgReading *reading)
{
    const WgList *maps = reading->world->maps;
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) pairs = wg_strings_new();
    WgOrigin origin = {0};
    for (guint i = 0; i < maps->length; i++) {
        const WgMap *map = maps->records[i];
        g_autofree char *folded = wg_search_fold(map->id);
        const char *twin = g_hash_table_lookup(firsts, folded);
        if (twin == NULL) {
            g_hash_table_insert(firsts, g_steal_pointer(&folded), map->id);
            continue;
        }
        if (pairs->len == 0)
            origin = wg_reading_find_origin(reading, map);
        wg_warn(pairs, _("“%s” and “%s”"), twin, map->id);
    }
    if (pairs->len == 0)
        return;
    g_autofree char *list = wg_strings_join(pairs, C_("between names", ", "), MOST_LISTED);
    g_autofree char *cause = wg_describe_twin_ids(list);
    wg_doubts_add(reading->doubts, origin, NULL, "%s", cause);
}

void wg_doubt_portal_extras(WgReading *reading)
{
    static const char *const fields[] = {"cost", "level", "needs", "enabled", NULL};
    const WgList *portals = reading->world->portals;
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < portals->length; i++) {
        const WgPortal *portal = portals->records[i];
        for (guint j = 0; j < wg_json_length(portal->extra); j++) {
            const char *key = wg_json_at(portal->extra, j)->key;
            const char *meant =
                g_hash_table_add(seen, (char *)key) ? wg_find_near_miss(key, fields) : NULL;
            if (meant != NULL)
                wg_doubts_add(reading->doubts, wg_reading_find_origin(reading, portal), NULL,
                              _("“%s” is only kept as other data, but may mean “%s”"), key, meant);
        }
    }
}
