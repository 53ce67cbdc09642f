/* Checks of how portals join cells and maps, which need no search. */
#include "checks/check-private.h"

#include "checks/wide-doors.h"

int wg_compare_by_cell(const WgPortal *a, const WgPortal *b)
{
    if (a->at.x != b->at.x)
        return a->at.x < b->at.x ? -1 : 1;
    return a->at.y != b->at.y ? (a->at.y < b->at.y ? -1 : 1) : wg_compare_by_map(a, b);
}

static int compare_by_cell_and_level(const WgPortal *a, const WgPortal *b)
{
    int order = wg_compare_by_cell(a, b);
    return order != 0 ? order : (a->level > b->level) - (a->level < b->level);
}

static gboolean needs_all_of(const WgPortal *a, const WgPortal *b)
{
    return wg_profile_passes(&(WgProfile){.level = a->level, .has = a->needs}, b);
}

static gboolean clashes(const WgPortal *a, const WgPortal *b)
{
    return !g_str_equal(a->to, b->to) && needs_all_of(a, b) && needs_all_of(b, a);
}

static void report_same_cell(const WgChecking *self, const WgPortal *const *run, guint length)
{
    g_autofree guint8 *is_done = length > 1 ? g_new0(guint8, length) : NULL;
    for (guint first = 0; first + 1 < length; first++) {
        g_autoptr(GPtrArray) alike = g_ptr_array_new();
        const WgPortal *other = NULL;
        for (guint i = first; i < length && !(i == first && is_done[first]); i++) {
            if (!needs_all_of(run[first], run[i]) || !needs_all_of(run[i], run[first]))
                continue;
            is_done[i] = TRUE;
            g_ptr_array_add(alike, (gpointer)run[i]);
            other = other == NULL && !g_str_equal(run[i]->to, run[first]->to) ? run[i] : other;
        }
        if (other == NULL)
            continue;
        g_autofree char *way = wg_world_describe_portal(self->world, run[first]);
        g_autofree char *target = wg_world_describe_map(self->world, other->to);
        wg_finding_say(wg_check_report_run(self, WG_CODE_SAME_CELL,
                                           (const WgPortal *const *)alike->pdata, alike->len),
                       _("The door %s also leads to %s"), way, target);
    }
}

static guint hash_pair(gconstpointer pair)
{
    return (guint)(*(const guint64 *)pair * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> 32);
}

static void check_ways(const WgChecking *self)
{
    const WgList *maps = self->world->maps;
    g_autofree guint64 *pairs = g_new0(guint64, self->open->len + 1);
    g_autofree guint8 *has_exit = g_new0(guint8, maps->length + 1);
    g_autofree guint8 *has_entrance = g_new0(guint8, maps->length + 1);
    g_autoptr(GHashTable) findings = g_hash_table_new(hash_pair, g_int64_equal);
    for (guint i = 0; i < self->open->len; i++) {
        pairs[i] = (guint64)self->ends[i].from << 32 | self->ends[i].to;
        g_hash_table_insert(findings, &pairs[i], NULL);
        has_exit[pairs[i] >> 32] |= pairs[i] >> 32 != (guint32)pairs[i];
        has_entrance[(guint32)pairs[i]] |= pairs[i] >> 32 != (guint32)pairs[i];
    }
    for (guint i = 0; i < self->open->len; i++) {
        const WgPortal *portal = self->open->pdata[i];
        if (g_hash_table_contains(findings, &(guint64){pairs[i] << 32 | pairs[i] >> 32}))
            continue;
        WgFinding *finding = g_hash_table_lookup(findings, &pairs[i]);
        if (finding == NULL) {
            g_autofree char *from = wg_world_describe_map(self->world, portal->from);
            g_autofree char *to = wg_world_describe_map(self->world, portal->to);
            finding = wg_check_report_run(self, WG_CODE_ONE_WAY, &portal, 1);
            wg_finding_add_map(finding, portal->to);
            wg_finding_say(finding, _("%s leads to %s, but no portal leads back"), from, to);
            g_hash_table_insert(findings, &pairs[i], finding);
        }
        wg_finding_add_portal(finding, portal->id);
    }
    for (guint i = 0; i < maps->length; i++) {
        if (has_exit[i] == has_entrance[i])
            continue;
        WgFinding *finding =
            wg_findings_add(self->findings, has_exit[i] ? WG_CODE_NO_ENTRY : WG_CODE_DEAD_END);
        wg_finding_add_map(finding, ((const WgMap *)maps->records[i])->id);
        g_autofree char *name = wg_finding_list_maps(finding, self->world);
        wg_finding_say(finding,
                       has_exit[i] ? _("No portal leads into %s") : _("No portal leads out of %s"),
                       name);
    }
}

/* Those that may share their cell with another, in order. Sorting all would take longer than any
 * other check of a large world. */
static GPtrArray *sift_doors(const GPtrArray *doors)
{
    gsize n_bins = (gsize)doors->len * 16 + 1;
    g_autofree guint8 *counts = g_new0(guint8, n_bins);
    g_autofree gsize *bins = g_new0(gsize, doors->len + 1);
    for (guint i = 0; i < doors->len; i++) {
        const WgPortal *door = doors->pdata[i];
        guint64 cell =
            (guint64)g_str_hash(door->from) << 32 ^ (guint64)door->at.x << 16 ^ (guint64)door->at.y;
        bins[i] = hash_pair(&cell) % n_bins;
        counts[bins[i]] += counts[bins[i]] < 2;
    }
    GPtrArray *sifted = g_ptr_array_new();
    for (guint i = 0; i < doors->len; i++)
        if (counts[bins[i]] > 1)
            g_ptr_array_add(sifted, doors->pdata[i]);
    return sifted;
}

void wg_check_links(const WgChecking *self)
{
    g_autoptr(GPtrArray) doors = g_ptr_array_new();
    for (guint i = 0; i < self->open->len; i++) {
        WgPortal *portal = self->open->pdata[i];
        if (portal->kind == WG_PORTAL_BORDER && portal->at.known)
            g_ptr_array_add(doors, portal);
    }
    g_autoptr(WgWideDoors) wide = wg_wide_doors_new(doors);
    wg_wide_doors_note_overlaps(wide, clashes);
    g_autoptr(GPtrArray) by_cell = wg_wide_doors_list_by_cell(wide);
    g_autoptr(GPtrArray) crowded = sift_doors(by_cell);
    wg_check_each_run(self, crowded, compare_by_cell_and_level, report_same_cell);
    if (self->world->arrival_triggers)
        wg_check_arrivals(self, doors);
    check_ways(self);
}
