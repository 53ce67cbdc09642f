#include "checks/difference.h"

#include "world/field-text.h"
#include "world/weight-text.h"

/* Where a world is kept, how it is drawn and what is made from it are no part of the game. */
static const char *const IGNORED_SETTINGS[] = {
    "name",   "next_portal_id", "source", "maps", "portals", "views", "exports",
    "layout", "synced",         "folder", "y_up", "speed",   NULL};

static char *dup_grid_sum(const WgAnalysis *analysis, const WgMap *map)
{
    g_autoptr(WgGrid) grid =
        wg_walker_dup_grid(analysis->context.walker, analysis->context.world, map, NULL);
    return g_strdup(grid != NULL ? wg_grid_checksum(grid) : map->grid);
}

/* By their cells, because the two files may be in different folders. */
static gboolean grids_differ(const WgDifference *self, const WgMap *before, const WgMap *after)
{
    if (before->painted == after->painted && g_strcmp0(before->grid, after->grid) == 0 &&
        (before->grid == NULL ||
         g_str_equal(self->before->context.world->folder, self->after->context.world->folder)))
        return FALSE;
    g_autofree char *was = dup_grid_sum(self->before, before);
    g_autofree char *is = dup_grid_sum(self->after, after);
    return g_strcmp0(was, is) != 0;
}

static void compare(WgDifference *self, const WgRecord *before, const WgRecord *after)
{
    const WgRecordType *type = before->type;
    g_autoptr(GPtrArray) details = wg_strings_new();
    for (const WgField *field = type->fields + 1;
         field < type->fields + type->n_fields && before != after; field++) {
        if (wg_field_equal(field, before, after) || field->type == WG_FIELD_GRID ||
            (field->flags & WG_FIELD_MARK) || g_str_equal(field->name, "grid") ||
            (type == &wg_world_type && g_strv_contains(IGNORED_SETTINGS, field->name)))
            continue;
        g_autofree char *was =
            field->type != WG_FIELD_LIST ? wg_field_to_text(field, before) : NULL;
        g_autofree char *is = field->type != WG_FIELD_LIST ? wg_field_to_text(field, after) : NULL;
        if (was != NULL && is != NULL)
            wg_warn(details, "%s %s → %s", field->name, *was != '\0' ? was : _("nothing"),
                    *is != '\0' ? is : _("nothing"));
        else
            wg_warn(details, _("%s changed"), field->name);
    }
    if (type == &wg_map_type && grids_differ(self, (const WgMap *)before, (const WgMap *)after))
        wg_warn(details, _("%s changed"), "grid");
    if (details->len > 0)
        g_array_append_vals(
            self->records,
            &((WgRecordChange){before, after, wg_strings_join(details, _("; "), G_MAXUINT)}), 1);
}

static char *dup_id(const WgList *list, guint index)
{
    return wg_field_to_text(list->type->fields, list->records[index]);
}

/* From each repeated id to a queue of the records that repeat it. */
static GHashTable *list_repeats(const WgList *list)
{
    GHashTable *repeats =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (guint i = 0; i < list->length; i++) {
        g_autofree char *id = wg_list_counts(list, i) ? NULL : dup_id(list, i);
        if (id != NULL && !g_hash_table_contains(repeats, id))
            g_hash_table_insert(repeats, g_strdup(id), g_queue_new());
        if (id != NULL)
            g_queue_push_tail(g_hash_table_lookup(repeats, id), list->records[i]);
    }
    return repeats;
}

static void compare_lists(WgDifference *self, const WgList *before, const WgList *after,
                          const WgPortal *const *partners)
{
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) repeats = list_repeats(before);
    for (guint i = 0; i < after->length; i++) {
        gconstpointer record = after->records[i];
        gconstpointer key = after->type == &wg_map_type ? (gconstpointer)((const WgMap *)record)->id
                                                        : &((const WgPortal *)record)->id;
        gconstpointer earlier = partners != NULL ? partners[i] : wg_list_find(before, key);
        /* A record that repeats an id is compared with whatever repeated it before. */
        if (!wg_list_counts(after, i) && partners == NULL) {
            g_autofree char *id = dup_id(after, i);
            GQueue *queue = g_hash_table_lookup(repeats, id);
            earlier = queue != NULL ? g_queue_pop_head(queue) : NULL;
        }
        if (earlier != NULL && g_hash_table_add(kept, (gpointer)earlier))
            compare(self, earlier, record);
        else
            g_array_append_vals(self->records, &((WgRecordChange){NULL, record, NULL}), 1);
    }
    for (guint i = 0; i < before->length; i++)
        if (!g_hash_table_contains(kept, before->records[i]))
            g_array_append_vals(self->records, &((WgRecordChange){before->records[i], NULL, NULL}),
                                1);
}

/* Those of `findings` that `others` lacks. */
static GPtrArray *subtract(const GPtrArray *findings, GHashTable *ids, const GPtrArray *others,
                           GHashTable *other_ids)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GPtrArray *rest = wg_findings_new();
    for (guint i = 0; i < others->len; i++)
        g_hash_table_add(keys, wg_finding_dup_key(others->pdata[i], other_ids));
    for (guint i = 0; i < findings->len; i++) {
        g_autofree char *key = wg_finding_dup_key(findings->pdata[i], ids);
        if (!g_hash_table_contains(keys, key) &&
            ((const WgFinding *)findings->pdata[i])->waiver == NULL)
            g_ptr_array_add(rest, wg_finding_ref(findings->pdata[i]));
    }
    return rest;
}

static void clear_change(gpointer change)
{
    g_free(((WgRecordChange *)change)->details);
}

WgDifference *wg_difference_new(const WgAnalysis *before, const WgAnalysis *after,
                                const WgComparing *how, GError **error)
{
    g_autoptr(WgDifference) self = g_atomic_rc_box_new0(WgDifference);
    const WgWorld *was = before->context.world;
    const WgWorld *is = after->context.world;
    self->before = wg_analysis_ref(before);
    self->after = wg_analysis_ref(after);
    self->records = g_array_new(FALSE, FALSE, sizeof(WgRecordChange));
    g_array_set_clear_func(self->records, clear_change);
    for (int fate = 0; fate < WG_N_ROUTE_FATES; fate++)
        self->worst[fate] = g_array_new(FALSE, FALSE, sizeof(WgRouteChange));
    compare(self, &was->record, &is->record);
    compare_lists(self, was->maps, is->maps, NULL);
    compare_lists(self, was->portals, is->portals, how->partners);

    g_autoptr(GHashTable) ids =
        how->partners != NULL ? g_hash_table_new(g_int64_hash, g_int64_equal) : NULL;
    for (guint i = 0; ids != NULL && i < is->portals->length; i++)
        if (how->partners[i] != NULL)
            g_hash_table_insert(ids, &((WgPortal *)is->portals->records[i])->id,
                                (gpointer)&how->partners[i]->id);
    self->new_findings = subtract(after->findings, ids, before->findings, NULL);
    self->fixed_findings = subtract(before->findings, NULL, after->findings, ids);
    return how->skips_routes || wg_difference_compare_routes(self, how->progress, error)
               ? g_steal_pointer(&self)
               : NULL;
}

WgDifference *wg_difference_ref(const WgDifference *self)
{
    return g_atomic_rc_box_acquire((WgDifference *)self);
}

static void clear(gpointer data)
{
    WgDifference *self = data;
    wg_analysis_unref(self->before);
    wg_analysis_unref(self->after);
    g_array_unref(self->records);
    for (int fate = 0; fate < WG_N_ROUTE_FATES; fate++)
        g_array_unref(self->worst[fate]);
    g_ptr_array_unref(self->new_findings);
    g_ptr_array_unref(self->fixed_findings);
}

void wg_difference_unref(WgDifference *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

gboolean wg_difference_is_empty(const WgDifference *self)
{
    for (int fate = 0; fate < WG_N_ROUTE_FATES; fate++)
        if (self->n_routes[fate] > 0)
            return FALSE;
    return self->records->len == 0;
}

char *wg_difference_describe_fate(const WgDifference *self, WgRouteFate fate)
{
    gulong n = (gulong)self->n_routes[fate];
    return g_strdup_printf(
        fate == WG_ROUTE_LOST     ? ngettext("%lu route lost", "%lu routes lost", n)
        : fate == WG_ROUTE_LONGER ? ngettext("%lu route longer", "%lu routes longer", n)
        : fate == WG_ROUTE_GAINED ? ngettext("%lu route gained", "%lu routes gained", n)
                                  : ngettext("%lu route shorter", "%lu routes shorter", n),
        n);
}

static void summarize_findings(const GPtrArray *findings, gboolean are_new, GPtrArray *parts)
{
    g_autoptr(GPtrArray) codes = g_ptr_array_new();
    guint count = findings->len - wg_findings_count(findings, WG_SEVERITY_INFO);
    for (guint i = 0; i < count; i++)
        if (i == 0 || ((const WgFinding *)findings->pdata[i])->code !=
                          ((const WgFinding *)findings->pdata[i - 1])->code)
            g_ptr_array_add(
                codes, (char *)_(wg_codes[((const WgFinding *)findings->pdata[i])->code].label));
    g_autofree char *list = wg_strings_join(codes, C_("between names", ", "), 3);
    if (count > 0)
        wg_warn(parts,
                are_new ? ngettext("%u new problem (%s)", "%u new problems (%s)", count)
                        : ngettext("%u problem gone (%s)", "%u problems gone (%s)", count),
                count, list);
}

char *wg_difference_summarize(const WgDifference *self)
{
    g_autoptr(GPtrArray) parts = wg_strings_new();
    for (WgRouteFate fate = 0; fate < WG_N_ROUTE_FATES; fate++)
        if (self->n_routes[fate] > 0)
            g_ptr_array_add(parts, wg_difference_describe_fate(self, fate));
    if (self->mean_change != 0)
        wg_warn(parts, _("%s%s on average"), self->mean_change > 0 ? "+" : "−",
                wg_weight_show(self->after->context.world, ABS(self->mean_change)).text);
    summarize_findings(self->new_findings, TRUE, parts);
    summarize_findings(self->fixed_findings, FALSE, parts);
    return parts->len > 0 ? wg_strings_join(parts, " · ", G_MAXUINT) : NULL;
}

char *wg_difference_describe_record(const WgDifference *self, const WgRecordChange *change)
{
    const WgRecord *record = change->after != NULL ? change->after : change->before;
    const WgWorld *world = (change->after != NULL ? self->after : self->before)->context.world;
    if (record->type == &wg_world_type)
        return g_strdup_printf(_("Changed the world: %s"), change->details);
    g_autofree char *name = record->type == &wg_map_type
                                ? wg_map_describe((const WgMap *)record)
                                : wg_world_describe_portal(world, (const WgPortal *)record);
    g_autofree char *what =
        record->type == &wg_map_type
            ? g_strdup_printf(_("map %s"), name)
            : g_strdup_printf(_("portal %s, %s"),
                              wg_integer_format(((const WgPortal *)record)->id).text, name);
    if (change->details != NULL)
        return g_strdup_printf(_("Changed %s: %s"), what, change->details);
    return g_strdup_printf(change->after != NULL ? _("Added %s") : _("Removed %s"), what);
}

char *wg_difference_describe_route(const WgDifference *self, const WgRouteChange *change)
{
    g_autofree char *from = wg_world_describe_map(self->after->context.world, change->from);
    g_autofree char *to = wg_world_describe_map(self->after->context.world, change->to);
    WgDigits before = wg_weight_spell(self->after->context.world, MAX(change->before, 0));
    WgDigits after = wg_weight_spell(self->after->context.world, MAX(change->after, 0));
    /* Translators: two maps, and the weight of the route between them before and after a change. */
    return g_strdup_printf(_("%s to %s: was %s, now %s"), from, to,
                           change->before != WG_BLOCKED ? before.text : _("no route"),
                           change->after != WG_BLOCKED ? after.text : _("no route"));
}
