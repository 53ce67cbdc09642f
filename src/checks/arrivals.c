/* What happens on arrival, in a world where landing on a door fires it. */
#include "checks/check-private.h"

#include "checks/wide-doors.h"
#include "routes/groups.h"

/* The index of the first of `doors`, which are sorted by cell, that stands on this one; or -1. */
static int find_door(const GPtrArray *doors, const char *map, WgPoint cell)
{
    WgPortal wanted = {.from = (char *)map, .at = cell};
    guint low = 0;
    for (guint high = doors->len; low < high;) {
        guint middle = (low + high) / 2;
        if (wg_compare_by_cell(doors->pdata[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return cell.known && low < doors->len && wg_compare_by_cell(doors->pdata[low], &wanted) == 0
               ? (int)low
               : -1;
}

static WgPoint find_landing(const WgChecking *self, const WgPortal *portal)
{
    return portal->land.known ? portal->land : wg_world_map(self->world, portal->to)->start;
}

static int find_door_under(const WgChecking *self, const GPtrArray *doors, const WgPortal *portal)
{
    return find_door(doors, portal->to, find_landing(self, portal));
}

static int compare_doors(gconstpointer a, gconstpointer b)
{
    return wg_compare_by_cell(*(const WgPortal *const *)a, *(const WgPortal *const *)b);
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static int compare_maps(gconstpointer a, gconstpointer b, gpointer maps)
{
    return wg_list_index_of(maps, *(char *const *)a) - wg_list_index_of(maps, *(char *const *)b);
}

/* That of the file, without repeats. */
static void put_maps_in_order(WgFinding *finding, const WgWorld *world)
{
    g_autoptr(GPtrArray) ids = g_steal_pointer(&finding->maps);
    finding->maps = wg_strings_new();
    g_ptr_array_sort_with_data(ids, compare_maps, world->maps);
    for (guint i = 0; i < ids->len; i++)
        wg_finding_add_map(finding, ids->pdata[i]);
}

/* A graph with a place for each cell that has a door, which is that of the first door there. */
static void check_bounces(const WgChecking *self, const GPtrArray *doors, GHashTable *looping)
{
    g_autofree guint32 *first_arc = g_new0(guint32, doors->len + 1);
    g_autofree guint32 *cell_of = g_new0(guint32, doors->len + 1);
    g_autofree WgArc *arcs = g_new0(WgArc, doors->len + 1);
    for (guint i = 0; i < doors->len; i++) {
        const WgPortal *door = doors->pdata[i];
        int landing = find_door_under(self, doors, door);
        cell_of[i] = (guint32)find_door(doors, door->from, door->at);
        arcs[i] = (WgArc){landing >= 0 ? 0 : WG_BLOCKED, (guint32)MAX(landing, 0), i};
        first_arc[cell_of[i] + 1]++;
    }
    for (guint i = 0; i < doors->len; i++)
        first_arc[i + 1] += first_arc[i];
    g_autofree guint32 *group_of = wg_graph_find_groups(
        &(WgGraph){.n_places = doors->len, .first_arc = first_arc, .arcs = arcs});
    g_autofree WgFinding **findings = g_new0(WgFinding *, doors->len + 1);
    for (guint i = 0; i < doors->len; i++) {
        const WgPortal *door = doors->pdata[i];
        WgFinding **finding = &findings[group_of[cell_of[i]]];
        if (arcs[i].weight == WG_BLOCKED || group_of[arcs[i].to] != group_of[cell_of[i]])
            continue;
        *finding = *finding != NULL ? *finding : wg_findings_add(self->findings, WG_CODE_BOUNCE);
        if (g_hash_table_add(looping, (gpointer)&door->id))
            wg_finding_add_portal(*finding, door->id);
        wg_finding_add_map(*finding, door->from);
    }
    for (guint i = 0; i < doors->len; i++) {
        if (findings[i] == NULL)
            continue;
        g_array_sort(findings[i]->portals, compare_ids);
        put_maps_in_order(findings[i], self->world);
        g_autofree char *portals = wg_finding_list_portals(findings[i]);
        g_autofree char *maps = wg_finding_list_maps(findings[i], self->world);
        wg_finding_say(findings[i],
                       _("Each of the portals %s lands on the next, in a loop through %s"), portals,
                       maps);
    }
}

static void report_carried(const WgChecking *self, WgFinding *finding, const GPtrArray *doors,
                           guint first)
{
    const WgPortal *door = doors->pdata[first];
    g_autofree char *portals = wg_finding_list_portals(finding);
    g_autofree char *way = wg_world_describe_portal(self->world, door);
    wg_finding_say(finding,
                   ngettext("Portal %s lands on portal %s, %s, which carries the player on",
                            "Portals %s land on portal %s, %s, which carries the player on",
                            finding->portals->len),
                   portals, wg_integer_format(door->id).text, way);
    wg_finding_add_map(finding, door->from);
    for (guint i = first; i < doors->len && wg_compare_by_cell(doors->pdata[i], door) == 0; i++)
        wg_finding_add_portal(finding, ((const WgPortal *)doors->pdata[i])->id);
}

/* One finding for each cell: the portals that land there, and then the doors that stand there. */
static void check_landings(const WgChecking *self, const GPtrArray *doors, GHashTable *looping)
{
    g_autofree WgFinding **findings = g_new0(WgFinding *, doors->len + 1);
    for (guint i = 0; i < self->open->len; i++) {
        const WgPortal *portal = self->open->pdata[i];
        int door = find_door_under(self, doors, portal);
        if (door < 0 || g_hash_table_contains(looping, &portal->id))
            continue;
        if (findings[door] == NULL)
            findings[door] = wg_findings_add(self->findings, WG_CODE_LANDS_ON_PORTAL);
        wg_finding_add_portal(findings[door], portal->id);
    }
    for (guint i = 0; i < doors->len; i++)
        if (findings[i] != NULL)
            report_carried(self, findings[i], doors, i);
}

void wg_check_arrivals(const WgChecking *self, const GPtrArray *doors)
{
    g_autoptr(WgWideDoors) wide = wg_wide_doors_new(doors);
    for (guint i = 0; i < self->open->len; i++) {
        const WgPortal *portal = self->open->pdata[i];
        wg_wide_doors_note(wide, portal->to, find_landing(self, portal));
    }
    g_autoptr(GPtrArray) by_cell = wg_wide_doors_list_by_cell(wide);
    g_autoptr(GHashTable) looping = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_ptr_array_sort(by_cell, compare_doors);
    check_bounces(self, by_cell, looping);
    check_landings(self, by_cell, looping);
}
