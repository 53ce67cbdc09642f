/* A designer's own tests. Each broken rule is one finding, on all the maps that break it. */
#include "checks/check-private.h"

#include "routes/spread.h"
#include "routes/stops.h"
#include "world/record-json.h"
#include "world/weight-text.h"

static char *describe_set(const WgMapSet *set, const WgWorld *world, gboolean is_target)
{
    if (set != NULL && set->map != NULL)
        return wg_world_describe_map(world, set->map);
    if (set != NULL && set->tag != NULL)
        return g_strdup_printf(is_target ? _("the nearest tagged “%s”") : _("each map tagged “%s”"),
                               set->tag);
    if (set != NULL && set->region != NULL)
        return g_strdup_printf(is_target ? _("the nearest in “%s”") : _("each map in “%s”"),
                               set->region);
    return g_strdup(is_target ? _("any map") : _("every map"));
}

char *wg_rule_describe(const WgRule *rule, const WgWorld *world)
{
    g_autofree char *from = describe_set(rule->from, world, FALSE);
    g_autofree char *to = describe_set(rule->to, world, TRUE);
    g_autofree char *passes =
        rule->passes != NULL ? wg_world_describe_map(world, rule->passes) : NULL;
    g_autoptr(GPtrArray) parts = wg_strings_new();
    wg_warn(parts, "%s", rule->never ? _("no route") : _("a route"));
    if (rule->min != WG_UNSET && !rule->never)
        wg_warn(parts, _("at least %s"), wg_weight_spell(world, rule->min).text);
    if (rule->max != WG_UNSET && !rule->never)
        wg_warn(parts, _("at most %s"), wg_weight_spell(world, rule->max).text);
    for (char **stop = rule->via; stop != NULL && *stop != NULL; stop++) {
        g_autofree char *name = wg_world_describe_map(world, *stop);
        wg_warn(parts, _("stopping in %s"), name);
    }
    if (rule->on_foot)
        wg_warn(parts, "%s", _("on foot"));
    if (passes != NULL && !rule->never)
        wg_warn(parts, _("through %s"), passes);
    if (rule->avoids != NULL && !rule->never)
        wg_warn(parts, _("avoiding “%s”"), rule->avoids);
    if (rule->profile != NULL)
        wg_warn(parts, _("for %s"), rule->profile);
    if (rule->model != WG_UNSET)
        wg_warn(parts, _("under %s"), wg_model_name((WgModel)rule->model));
    g_autofree char *demands = wg_strings_join(parts, C_("between phrases", ", "), G_MAXUINT);
    return g_strdup_printf(_("From %s to %s: %s"), from, to, demands);
}

/* What the route from a place meets. */
typedef struct {
    gboolean is_known;
    gboolean passes;
    const WgMap *avoided; /* the first map that it enters and should not, or NULL */
} Course;

typedef struct {
    const WgWorld *world;
    const WgRule *rule;
    const WgGraph *graph;
    const WgBearing *bearings;
    Course *courses; /* per place */
} Trial;

static const WgMap *map_at(const Trial *self, guint32 index)
{
    return self->world->maps->records[index];
}

/* Routes share their ends, so each is followed only as far as one that is known. */
static const Course *follow(const Trial *self, guint32 entry)
{
    const WgRule *rule = self->rule;
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(guint32));
    guint32 next = entry;
    while (next != WG_NO_INDEX && !self->courses[next].is_known) {
        const WgArc *arc = wg_bearing_next_hop(self->graph, self->bearings, next);
        g_array_append_val(places, next);
        next = arc != NULL ? arc->to : WG_NO_INDEX;
    }
    for (guint i = places->len; i-- > 0; next = g_array_index(places, guint32, i)) {
        guint32 place = g_array_index(places, guint32, i);
        const WgMap *entered = next != WG_NO_INDEX ? map_at(self, self->graph->map_of[next]) : NULL;
        Course course = entered != NULL ? self->courses[next] : (Course){TRUE, FALSE, NULL};
        course.passes |= g_strcmp0(map_at(self, self->graph->map_of[place])->id, rule->passes) == 0;
        if (entered != NULL && rule->avoids != NULL &&
            wg_map_set_has(&(WgMapSet){.tag = rule->avoids}, entered))
            course.avoided = entered;
        self->courses[place] = course;
    }
    return &self->courses[entry];
}

/* How the route from `entry` breaks the rule, or NULL if it does not. */
static char *find_breach(const Trial *self, guint32 entry)
{
    const WgRule *rule = self->rule;
    WgKey key = entry != WG_NO_INDEX ? self->bearings[entry].key : WG_KEY_NONE;
    if (!wg_key_exists(key))
        return g_strdup(rule->never ? NULL : _("does not exist"));
    WgDigits weight = wg_weight_spell(self->world, key.weight);
    if (rule->never)
        return key.hops == 0 && rule->from == NULL
                   ? NULL
                   : g_strdup_printf(_("exists, and weighs %s"), weight.text);
    if (rule->max != WG_UNSET && key.weight > rule->max)
        return g_strdup_printf(_("weighs %s, more than %s"), weight.text,
                               wg_weight_spell(self->world, rule->max).text);
    if (key.weight < rule->min)
        return g_strdup_printf(_("weighs %s, less than %s"), weight.text,
                               wg_weight_spell(self->world, rule->min).text);

    const Course *course = follow(self, entry);
    if (course->avoided != NULL) {
        g_autofree char *name = wg_world_describe_map(self->world, course->avoided->id);
        return g_strdup_printf(_("enters %s, which is tagged “%s”"), name, rule->avoids);
    }
    if (rule->passes == NULL || course->passes)
        return NULL;
    g_autofree char *name = wg_world_describe_map(self->world, rule->passes);
    return g_strdup_printf(_("does not pass %s"), name);
}

static char *dup_title(const WgRule *rule, const WgWorld *world)
{
    return rule->name != NULL ? g_strdup(rule->name) : wg_rule_describe(rule, world);
}

/* A rule without a name goes by its record, which no language and no map's name changes. */
static WgFinding *report(const WgChecking *self, const WgRule *rule)
{
    WgFinding *finding = wg_findings_add(self->findings, WG_CODE_RULE);
    g_autoptr(WgJson) json = rule->name == NULL ? wg_record_to_json(rule) : NULL;
    finding->rule = wg_record_ref(rule);
    finding->subject = json != NULL ? wg_json_to_text(json) : g_strdup(rule->name);
    return finding;
}

static void describe_worst(const Trial *self, WgFinding *finding, guint32 map)
{
    guint32 entry = wg_graph_entry(self->graph, map);
    g_autofree char *breach = find_breach(self, entry);
    finding->from = g_strdup(map_at(self, map)->id);
    if (entry != WG_NO_INDEX && wg_key_exists(self->bearings[entry].key))
        finding->to = g_strdup(map_at(self, self->bearings[entry].map)->id);
    for (const WgArc *arc = NULL;
         finding->to != NULL &&
         (arc = wg_bearing_next_hop(self->graph, self->bearings, entry)) != NULL;
         entry = arc->to)
        wg_finding_add_portal(finding,
                              ((const WgPortal *)self->world->portals->records[arc->portal])->id);

    g_autofree char *from = wg_world_describe_map(self->world, finding->from);
    g_autofree char *to = finding->to != NULL ? wg_world_describe_map(self->world, finding->to)
                                              : describe_set(self->rule->to, self->world, TRUE);
    g_autofree char *title = dup_title(self->rule, self->world);
    guint n_others = finding->maps->len - 1;
    g_autofree char *others = g_strdup_printf(
        ngettext(". %u other map breaks it too", ". %u other maps break it too", n_others),
        n_others);
    /* Translators: a rule's name, two maps, words such as “does not exist”, and an addition. */
    wg_finding_say(finding, _("“%s”: the route from %s to %s %s%s"), title, from, to, breach,
                   n_others > 0 ? others : "");
}

/* `graph` has a layer for each stop, if the rule has any. */
static WgBearing *spread_to_targets(const WgWorld *world, const WgRule *rule, const WgGraph *graph)
{
    g_autoptr(WgSelection) targets = wg_select_map_set(world, rule->to);
    if (rule->via == NULL)
        return wg_spread_to_maps(graph, world, targets);
    g_autofree guint8 *is_goal = g_new0(guint8, graph->n_places + 1);
    for (guint32 place = 0; place < graph->n_places; place++)
        is_goal[place] =
            wg_stops_are_made(graph, place) &&
            wg_selection_has_record(targets, world->maps->records[graph->map_of[place]]);
    return wg_spread_to(graph, is_goal);
}

static void try_rule(const WgChecking *checking, const WgRule *rule, const WgGraph *graph)
{
    const WgWorld *world = checking->world;
    g_autofree WgBearing *bearings = spread_to_targets(world, rule, graph);
    g_autofree Course *courses = g_new0(Course, graph->n_places + 1);
    Trial self = {world, rule, graph, bearings, courses};
    WgFinding *finding = NULL;
    guint32 worst = 0;
    WgKey worst_key = WG_KEY_ZERO;
    for (guint32 map = 0; map < graph->n_maps; map++) {
        guint32 entry = wg_graph_entry(graph, map);
        gboolean is_asked =
            entry != WG_NO_INDEX ||
            (rule->from != NULL && rule->from->map != NULL && wg_list_counts(world->maps, map));
        g_autofree char *breach = is_asked && wg_map_set_has(rule->from, map_at(&self, map))
                                      ? find_breach(&self, entry)
                                      : NULL;
        WgKey key = entry != WG_NO_INDEX ? bearings[entry].key : WG_KEY_NONE;
        if (breach == NULL)
            continue;
        if (finding == NULL || (rule->max != WG_UNSET && wg_key_less(worst_key, key))) {
            worst = map;
            worst_key = key;
        }
        finding = finding != NULL ? finding : report(checking, rule);
        wg_finding_add_map(finding, map_at(&self, map)->id);
    }
    if (finding != NULL)
        describe_worst(&self, finding, worst);
}

/* A rule that names nothing would otherwise pass for ever. */
static gboolean check_names(const WgChecking *self, const WgRule *rule)
{
    const char *ids[] = {rule->from != NULL ? rule->from->map : NULL,
                         rule->to != NULL ? rule->to->map : NULL, rule->passes};
    g_autofree char *problem =
        rule->to == NULL ? g_strdup(_("it does not say where the route should lead")) : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(ids) && problem == NULL; i++)
        if (ids[i] != NULL && wg_world_map(self->world, ids[i]) == NULL)
            problem = g_strdup_printf(_("there is no map %s"), ids[i]);
    for (char **stop = rule->via; stop != NULL && *stop != NULL && problem == NULL; stop++) {
        if (wg_world_map(self->world, *stop) == NULL)
            problem = g_strdup_printf(_("there is no map %s"), *stop);
        else if (stop - rule->via == WG_MOST_STOPS)
            problem = g_strdup_printf(_("it has more than %d stops"), WG_MOST_STOPS);
    }
    if (problem == NULL && rule->profile != NULL &&
        wg_list_find(self->world->profiles, rule->profile) == NULL)
        problem = g_strdup_printf(_("there is no profile “%s”"), rule->profile);
    if (problem != NULL) {
        g_autofree char *title = dup_title(rule, self->world);
        wg_finding_say(report(self, rule), _("“%s” cannot be tested: %s"), title, problem);
    }
    return problem == NULL;
}

static gboolean check_rule(const WgChecking *self, const WgRule *rule, GError **error)
{
    WgRouteContext context = *self->context;
    if (rule->model != WG_UNSET)
        context.model = (WgModel)rule->model;
    if (rule->profile != NULL)
        context.profile = wg_list_find(self->world->profiles, rule->profile);
    context.on_foot |= rule->on_foot;
    gboolean is_own = context.model != self->context->model ||
                      context.profile != self->context->profile ||
                      context.on_foot != self->context->on_foot;
    g_autoptr(WgGraph) own = is_own ? wg_model_build_graph(&context, NULL, error) : NULL;
    if (is_own && (own == NULL || !wg_graph_weigh_all(own, error)))
        return FALSE;
    const WgGraph *graph = is_own ? own : self->graph;
    g_autoptr(WgGraph) layered = NULL;
    if (rule->via != NULL) {
        layered = wg_stops_build_graph(graph, self->world, rule->via, error);
        if (layered == NULL)
            return FALSE;
    }
    try_rule(self, rule, layered != NULL ? layered : graph);
    return TRUE;
}

gboolean wg_check_rules(const WgChecking *self, GError **error)
{
    const WgList *rules = self->world->rules;
    for (guint i = 0; i < rules->length && wg_progress_go_on(self->context->progress, NULL); i++)
        if (check_names(self, rules->records[i]) && !check_rule(self, rules->records[i], error))
            return FALSE;
    return TRUE;
}

static gboolean has_any(const WgWorld *world, const WgMapSet *set)
{
    for (guint i = 0; i < world->maps->length; i++)
        if (wg_map_set_has(set, world->maps->records[i]))
            return TRUE;
    return FALSE;
}

char *wg_rule_describe_doubt(const WgRule *rule, const WgWorld *world)
{
    const WgMapSet *sets[] = {rule->from, rule->to, &(WgMapSet){.tag = rule->avoids}};
    for (gsize i = 0; i < G_N_ELEMENTS(sets); i++) {
        if (sets[i] == NULL)
            continue;
        if (sets[i]->tag != NULL && !has_any(world, &(WgMapSet){.tag = sets[i]->tag}))
            return g_strdup_printf(_("No map is tagged “%s”."), sets[i]->tag);
        if (sets[i]->region != NULL && !has_any(world, &(WgMapSet){.region = sets[i]->region}))
            return g_strdup_printf(_("No map is in the region “%s”."), sets[i]->region);
    }
    return NULL;
}
