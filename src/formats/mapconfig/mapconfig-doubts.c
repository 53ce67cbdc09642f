/* Portals that a table seems to have under another name than "jumpmap". */
#include "base/spelling.h"
#include "formats/mapconfig/mapconfig-rows.h"

#define MOST_LISTED 12

static gboolean is_misspelt(const WgJson *member)
{
    g_autofree char *folded = wg_search_fold(member->key);
    return wg_count_slips("jumpmap", folded) <= 1 && !wg_mapconfig_is_blank(member);
}

gboolean wg_mapconfig_holds_portals(const WgJson *member)
{
    g_autoptr(WgPortal) first =
        wg_json_length(member) > 0 ? wg_mapconfig_read_portal("map", wg_json_at(member, 0)) : NULL;
    return first != NULL;
}

/* Other lists of three numbers are common, so they count only in a world without portals. */
static const WgJson *find_stand_in(const WgMapConfig *config, gboolean has_portals)
{
    for (guint i = 0; i < config->rows->len; i++) {
        const WgMapConfigRow *row = &g_array_index(config->rows, WgMapConfigRow, i);
        for (guint j = 0; row->jumpmap == NULL && j < wg_json_length(row->json); j++) {
            const WgJson *member = wg_json_at(row->json, j);
            if (member->children != NULL &&
                (is_misspelt(member) || (!has_portals && wg_mapconfig_holds_portals(member))))
                return member;
        }
    }
    return NULL;
}

void wg_mapconfig_doubt(WgReading *reading, const WgMapConfig *config)
{
    gboolean has_portals = reading->world->portals->length > 0;
    const WgJson *member = find_stand_in(config, has_portals);
    WgOrigin place = {.path = reading->input.path};
    if (member != NULL) {
        g_autofree char *label = g_strdup_printf(_("Use “%s”"), member->key);
        g_autofree char *choice = g_strconcat("jumpmap=", member->key, NULL);
        place.line = wg_text_line_at(reading->input.text, member->lead);
        wg_doubts_add(reading->doubts, place, &(WgFix){label, WG_READ_COLUMN, choice},
                      _("the member “%s” is only kept as other data, but may mean “jumpmap”"),
                      member->key);
    } else if (!has_portals) {
        const WgJson *first = g_array_index(config->rows, WgMapConfigRow, 0).json;
        g_autoptr(GPtrArray) keys = g_ptr_array_new();
        for (guint i = 0; i < wg_json_length(first); i++)
            g_ptr_array_add(keys, wg_json_at(first, i)->key);
        g_autofree char *seen = wg_strings_join(keys, ", ", MOST_LISTED);
        wg_doubts_add(reading->doubts, place, NULL,
                      _("there are no portals. Looked for a “jumpmap” of [x, y, target map], and "
                        "for a “LinkTo”; the first row has: %s. Another member can be named, as "
                        "with --column jumpmap=NAME or --column link=NAME"),
                      seen);
    }
}
