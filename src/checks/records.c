/* Checks of the records as they stand in the file. */
#include "checks/check-private.h"

#include "world/field-text.h"

static void check_dangling(const WgChecking *self, const WgPortal *portal)
{
    const WgMap *from = wg_world_map(self->world, portal->from);
    const WgMap *to = wg_world_map(self->world, portal->to);
    if (from != NULL && to != NULL)
        return;
    WgFinding *finding = wg_findings_add(self->findings, WG_CODE_DANGLING);
    g_autofree char *way = wg_world_describe_portal(self->world, portal);
    if (from != NULL || to != NULL)
        wg_finding_add_map(finding, from != NULL ? from->id : to->id);
    wg_finding_add_portal(finding, portal->id);
    wg_finding_say(finding, _("Portal %s, %s: there is no map %s"),
                   wg_integer_format(portal->id).text, way, to == NULL ? portal->to : portal->from);
}

static void check_ids(const WgChecking *self, const WgList *list)
{
    g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < list->length; i++) {
        char *id =
            wg_list_counts(list, i) ? NULL : wg_field_to_text(list->type->fields, list->records[i]);
        if (id == NULL || !g_hash_table_add(reported, id))
            continue;
        WgFinding *finding = wg_findings_add(self->findings, WG_CODE_DUPLICATE_ID);
        if (list->type == &wg_map_type) {
            wg_finding_add_map(finding, id);
            wg_finding_say(
                finding, _("Both “%s” and “%s” have the map id %s; only the first counts"),
                wg_map_title(wg_world_map(self->world, id)), wg_map_title(list->records[i]), id);
        } else {
            g_autofree char *way = wg_world_describe_portal(self->world, list->records[i]);
            finding->subject = g_strdup(id);
            wg_finding_add_portal(finding, ((const WgPortal *)list->records[i])->id);
            wg_finding_say(finding,
                           _("The portal %s has the id %s of an earlier one, and does not count"),
                           way, id);
        }
    }
}

/* Line numbers shift with every edit, so such a finding goes by its cause and its turn among those.
 */
static void check_unread_lines(const WgChecking *self)
{
    char *const *lines = self->world->synced != NULL ? self->world->synced->unread : NULL;
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; lines != NULL && lines[i] != NULL; i++) {
        char *cause = strstr(lines[i], ": ") != NULL ? strstr(lines[i], ": ") + 2 : lines[i];
        guint turn = GPOINTER_TO_UINT(g_hash_table_lookup(counts, cause)) + 1;
        WgFinding *finding = wg_findings_add(self->findings, WG_CODE_UNREADABLE_LINE);
        g_hash_table_insert(counts, cause, GUINT_TO_POINTER(turn));
        finding->subject = g_strdup_printf("%u: %s", turn, cause);
        wg_finding_say(finding, "%s", lines[i]);
    }
}

void wg_check_records(const WgChecking *self)
{
    for (guint i = 0, n_open = 0; i < self->world->portals->length; i++) {
        if (n_open < self->open->len && self->ends[n_open].portal == i)
            n_open++;
        else if (wg_list_counts(self->world->portals, i))
            check_dangling(self, self->world->portals->records[i]);
    }
    check_ids(self, self->world->maps);
    check_ids(self, self->world->portals);
    check_unread_lines(self);
}
