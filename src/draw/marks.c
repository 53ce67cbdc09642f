#include "draw/marks-private.h"

#include "routes/spread.h"
#include "world/weight-text.h"

#define NEAR_COLOUR 0x2EC27E
#define MIDDLE_COLOUR 0xF5C211
#define FAR_COLOUR 0xE01B24
#define BOTTLENECK_COLOUR 0xE66100

static void free_mark(gpointer data)
{
    WgMark *mark = data;
    g_free(mark->label);
    g_free(mark->from);
    g_free(mark->to);
    g_free(mark);
}

static WgMarks *marks_new(void)
{
    WgMarks *self = g_atomic_rc_box_new0(WgMarks);
    self->maps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_mark);
    self->portals = g_ptr_array_new_with_free_func(free_mark);
    return self;
}

WgMarks *wg_marks_ref(const WgMarks *self)
{
    return g_atomic_rc_box_acquire((WgMarks *)self);
}

static void clear_marks(gpointer data)
{
    WgMarks *self = data;
    g_free(self->caption);
    g_hash_table_unref(self->maps);
    g_ptr_array_unref(self->portals);
    g_clear_pointer(&self->earlier, wg_record_unref);
    g_clear_pointer(&self->ranking, g_array_unref);
    g_clear_pointer(&self->unreachable, g_ptr_array_unref);
    g_clear_pointer(&self->suggestions, g_array_unref);
    g_clear_pointer(&self->progression, wg_progression_free);
    g_clear_pointer(&self->world, wg_record_unref);
}

void wg_marks_unref(WgMarks *self)
{
    g_atomic_rc_box_release_full(self, clear_marks);
}

WgMark *wg_marks_add(WgMarks *self, gconstpointer record, WgColour colour, char *label)
{
    WgMark *mark = g_new(WgMark, 1);
    *mark = (WgMark){.colour = colour, .label = label};
    if (((const WgRecord *)record)->type == &wg_map_type) {
        g_hash_table_insert(self->maps, g_strdup(((const WgMap *)record)->id), mark);
    } else {
        mark->from = g_strdup(((const WgPortal *)record)->from);
        mark->to = g_strdup(((const WgPortal *)record)->to);
        g_ptr_array_add(self->portals, mark);
    }
    return mark;
}

const WgMark *wg_marks_find(const WgMarks *self, const WgMap *map)
{
    return self != NULL && map != NULL ? g_hash_table_lookup(self->maps, map->id) : NULL;
}

void wg_marks_add_rest(WgMarks *self, const char *label)
{
    const WgList *maps = self->world->maps;
    for (guint i = 0; i < maps->length; i++)
        if (wg_marks_find(self, maps->records[i]) == NULL)
            wg_marks_add(self, maps->records[i], WG_NO_ROUTE_COLOUR, g_strdup(label));
}

WgColour wg_colour_for_distance(double share)
{
    return share < 0.5 ? wg_colour_mix(NEAR_COLOUR, MIDDLE_COLOUR, 2 * share)
                       : wg_colour_mix(MIDDLE_COLOUR, FAR_COLOUR, 2 * share - 1);
}

static gboolean mark_distances(WgMarks *self, const WgRouteContext *context, const WgView *question,
                               GError **error)
{
    self->unreachable = g_ptr_array_new();
    self->ranking = wg_rank_farthest(context, &(WgRouteEnds){.from = question->colouring_map},
                                     question->inbound, self->unreachable, error);
    if (self->ranking == NULL)
        return FALSE;
    const WgRanked *ranking = (const WgRanked *)(gpointer)self->ranking->data;
    WgWeight farthest = self->ranking->len > 0 ? ranking[0].key.weight : 0;
    for (guint i = 0; i < self->ranking->len; i++)
        wg_marks_add(
            self, ranking[i].map,
            wg_colour_for_distance((double)ranking[i].key.weight / (double)MAX(farthest, 1)),
            g_strdup(wg_weight_show(self->world, ranking[i].key.weight).text));
    g_autofree char *name = wg_world_describe_map(self->world, question->colouring_map);
    g_autofree char *most = wg_weight_describe(self->world, self->model, farthest);
    self->caption =
        g_strdup_printf(question->inbound ? _("Distance to %s: green is near, red is %s")
                                          : _("Distance from %s: green is near, red is %s"),
                        name, most);
    wg_marks_add_rest(self, _("no route"));
    return TRUE;
}

static gboolean mark_nearest(WgMarks *self, const WgRouteContext *context, const char *tag,
                             GError **error)
{
    const WgWorld *world = context->world;
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, error);
    if (graph == NULL || !wg_graph_weigh_all(graph, error))
        return FALSE;
    g_autoptr(WgSelection) tagged = wg_select_map_set(world, &(WgMapSet){.tag = (char *)tag});
    g_autofree WgBearing *bearings = wg_spread_to_maps(graph, world, tagged);
    g_autofree int *numbers = g_new0(int, graph->n_maps + 1);
    for (guint32 map = 0; map < graph->n_maps; map++)
        numbers[map + 1] =
            numbers[map] + wg_selection_has_record(tagged, world->maps->records[map]);
    for (guint32 map = 0; map < graph->n_maps; map++) {
        guint32 entry = wg_graph_entry(graph, map);
        if (entry == WG_NO_INDEX || !wg_key_exists(bearings[entry].key))
            continue;
        const WgBearing *bearing = &bearings[entry];
        wg_marks_add(self, world->maps->records[map], wg_region_colour(numbers[bearing->map]),
                     bearing->map == map
                         ? g_strdup(tag)
                         : g_strdup_printf("%s · %s",
                                           wg_weight_show(world, bearing->key.weight).text,
                                           wg_map_title(world->maps->records[bearing->map])));
    }
    self->caption = g_strdup_printf(_("The nearest map tagged “%s”"), tag != NULL ? tag : "");
    wg_marks_add_rest(self, _("no route"));
    return TRUE;
}

static void mark_counts(WgMarks *self, const WgList *records, const guint32 *counts)
{
    for (guint i = 0; i < records->length; i++)
        if (counts[i] > 0)
            wg_marks_add(self, records->records[i], BOTTLENECK_COLOUR,
                         g_strdup_printf(_("cuts off %u"), counts[i]));
}

static gboolean mark_bottlenecks(WgMarks *self, const WgRouteContext *context, GError **error)
{
    g_autoptr(WgBottlenecks) found = wg_bottlenecks_find(context, error);
    if (found == NULL)
        return FALSE;
    mark_counts(self, context->world->maps, found->by_map);
    mark_counts(self, context->world->portals, found->by_portal);
    self->caption = g_strdup(g_hash_table_size(self->maps) + self->portals->len > 0
                                 ? _("Maps and portals whose loss cuts others off from home")
                                 : _("No one map or portal would cut others off from home"));
    return TRUE;
}

static gboolean answer(WgMarks *self, const WgRouteContext *context, const WgView *question,
                       GError **error)
{
    const char *id = question->colouring_map;
    gboolean needs_map = question->colouring == WG_COLOUR_BY_DISTANCE ||
                         (question->colouring == WG_COLOUR_BY_SUGGESTIONS && id != NULL);
    if (needs_map && wg_world_map(context->world, id) == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("Map %s no longer exists."),
                       id != NULL ? id : "");
    switch (question->colouring) {
    case WG_COLOUR_BY_DISTANCE:
        return mark_distances(self, context, question, error);
    case WG_COLOUR_BY_NEAREST:
        return mark_nearest(self, context, question->colouring_tag, error);
    case WG_COLOUR_BY_STAGES:
        return wg_marks_add_stages(self, context, question, error);
    case WG_COLOUR_BY_SUGGESTIONS:
        return wg_marks_add_suggestions(self, context, question, error);
    default:
        return mark_bottlenecks(self, context, error);
    }
}

WgMarks *wg_marks_new(const WgRouteContext *context, const WgView *question, GError **error)
{
    g_autoptr(WgMarks) self = marks_new();
    self->world = wg_record_ref(context->world);
    self->model = context->model;
    return answer(self, context, question, error) ? g_steal_pointer(&self) : NULL;
}

WgMarks *wg_marks_new_for_difference(const WgDifference *difference, const char *other_name)
{
    WgMarks *self = marks_new();
    self->earlier = wg_record_ref(difference->before->context.world);
    self->caption = g_strdup_printf(_("Changes since %s"), other_name);
    for (guint i = 0; i < difference->records->len; i++) {
        const WgRecordChange *change = &g_array_index(difference->records, WgRecordChange, i);
        if (change->after == NULL)
            wg_marks_add(self, change->before, WG_REMOVED_COLOUR, g_strdup(_("removed")))->is_gone =
                TRUE;
        else if (change->before == NULL)
            wg_marks_add(self, change->after, WG_ADDED_COLOUR, g_strdup(_("added")));
        else if (((const WgRecord *)change->after)->type != &wg_world_type)
            wg_marks_add(self, change->after, WG_CHANGED_COLOUR, g_strdup(change->details));
    }
    return self;
}

void wg_badges_clear(WgBadges *self)
{
    g_clear_pointer(&self->errors, wg_selection_free);
    g_clear_pointer(&self->warnings, wg_selection_free);
}

gboolean wg_badges_update(WgBadges *self, const GPtrArray *findings, const WgWorld *world)
{
    WgBadges badges = {wg_selection_new(), wg_selection_new()};
    for (guint i = 0; findings != NULL && i < findings->len; i++) {
        const WgFinding *finding = findings->pdata[i];
        WgSeverity severity = wg_finding_severity(finding);
        WgSelection *maps = severity == WG_SEVERITY_ERROR ? badges.errors : badges.warnings;
        if (finding->waiver != NULL || severity == WG_SEVERITY_INFO)
            continue;
        for (guint j = 0; j < finding->maps->len; j++)
            wg_selection_set_map(maps, finding->maps->pdata[j], TRUE);
        for (guint j = 0; j < finding->portals->len && finding->maps->len == 0; j++) {
            const WgPortal *portal =
                wg_world_portal(world, g_array_index(finding->portals, gint64, j));
            if (portal != NULL)
                wg_selection_set_map(maps, portal->from, TRUE);
        }
    }
    gboolean differ = self->errors == NULL || !wg_selection_equal(badges.errors, self->errors) ||
                      !wg_selection_equal(badges.warnings, self->warnings);
    wg_badges_clear(self);
    *self = badges;
    return differ;
}
