/* Checks of the records as they stand in the file. */
#include "checks/check-private.h"

#include "world/field-text.h"

#define MOST_LINES 8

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

static char *describe_repeat(const WgWorld *world, const WgRecord *repeat, const char *id)
{
    if (repeat->type == &wg_map_type)
        return g_strdup_printf(_("Both “%s” and “%s” have the map id %s; only the first counts"),
                               wg_map_title(wg_world_map(world, id)),
                               wg_map_title((const WgMap *)repeat), id);
    g_autofree char *way = wg_world_describe_portal(world, (const WgPortal *)repeat);
    return g_strdup_printf(_("The portal %s has the id %s of an earlier one, and does not count"),
                           way, id);
}

/* `namesakes` are all the records with one id, in file order. */
static void report_id(const WgChecking *self, const GPtrArray *namesakes)
{
    const WgRecord *repeat = namesakes->pdata[1];
    WgFinding *finding = wg_findings_add(self->findings, WG_CODE_DUPLICATE_ID);
    g_autofree char *id = wg_field_to_text(repeat->type->fields, repeat);
    if (repeat->type == &wg_map_type) {
        wg_finding_add_map(finding, id);
    } else {
        finding->subject = g_strdup(id);
        wg_finding_add_portal(finding, ((const WgPortal *)repeat)->id);
    }
    g_autofree char *message = describe_repeat(self->world, repeat, id);
    g_autoptr(GPtrArray) lines = wg_strings_new();
    for (guint i = 0; i < namesakes->len; i++)
        if (((const WgRecord *)namesakes->pdata[i])->line > 0)
            wg_warn(lines, _("line %u"), ((const WgRecord *)namesakes->pdata[i])->line);
    g_autofree char *list = wg_strings_join(lines, C_("between names", ", "), MOST_LINES);
    if (lines->len == namesakes->len)
        wg_finding_say(finding, C_("a message and its lines", "%s (%s)"), message, list);
    else
        wg_finding_say(finding, "%s", message);
}

static void check_ids(const WgChecking *self, const WgList *list)
{
    g_autoptr(GHashTable) by_first = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < list->length; i++) {
        if (wg_list_counts(list, i))
            continue;
        gpointer first = (gpointer)wg_list_find(list, wg_record_get_key(list->records[i]));
        GPtrArray *namesakes = g_hash_table_lookup(by_first, first);
        if (namesakes == NULL) {
            namesakes = g_ptr_array_new();
            g_ptr_array_add(namesakes, first);
            g_ptr_array_add(groups, namesakes);
            g_hash_table_insert(by_first, first, namesakes);
        }
        g_ptr_array_add(namesakes, list->records[i]);
    }
    for (guint i = 0; i < groups->len; i++)
        report_id(self, groups->pdata[i]);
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
