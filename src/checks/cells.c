/* Checks of where portals stand and land. A wide door is many portals, so each finding is on all of
 * one map's that have the same fault. */
#include "checks/check-private.h"

typedef enum {
    NO_CELL,
    NO_LANDING,
    CELL_OUTSIDE,
    LANDING_OUTSIDE,
    CELL_IN_WALL,
    LANDING_IN_WALL,
    LANDING_BLOCKED,
    CUT_OFF,
    N_FAULTS,
} Fault;

static const WgCode CODES[N_FAULTS] = {
    WG_CODE_UNPLACED,  WG_CODE_UNPLACED,  WG_CODE_OUT_OF_BOUNDS, WG_CODE_OUT_OF_BOUNDS,
    WG_CODE_WALLED_IN, WG_CODE_WALLED_IN, WG_CODE_LANDS_IN_WALL, WG_CODE_WALLED_IN};

typedef struct {
    WgGrid *grid;
    WgPoint origin;
    WgPoint size;
    WgFinding *findings[N_FAULTS];
} Ground;

static void say(WgFinding *finding, Fault fault, const char *map, const char *portals)
{
    guint n = finding->portals->len;
    switch (fault) {
    case NO_CELL:
        wg_finding_say(finding,
                       ngettext("In %s, portal %s has no cell to stand on",
                                "In %s, portals %s have no cell to stand on", n),
                       map, portals);
        break;
    case NO_LANDING:
        wg_finding_say(finding,
                       ngettext("In %s, portal %s has no cell to land on",
                                "In %s, portals %s have no cell to land on", n),
                       map, portals);
        break;
    case CELL_OUTSIDE:
        wg_finding_say(finding,
                       ngettext("In %s, portal %s stands outside the map",
                                "In %s, portals %s stand outside the map", n),
                       map, portals);
        break;
    case LANDING_OUTSIDE:
        wg_finding_say(finding,
                       ngettext("In %s, portal %s lands outside the map",
                                "In %s, portals %s land outside the map", n),
                       map, portals);
        break;
    case CELL_IN_WALL:
        wg_finding_say(finding,
                       ngettext("In %s, portal %s stands far from any walkable cell",
                                "In %s, portals %s stand far from any walkable cell", n),
                       map, portals);
        break;
    case LANDING_IN_WALL:
        wg_finding_say(finding,
                       ngettext("In %s, portal %s lands far from any walkable cell",
                                "In %s, portals %s land far from any walkable cell", n),
                       map, portals);
        break;
    case LANDING_BLOCKED:
        wg_finding_say(finding,
                       ngettext("In %s, portal %s lands on a blocked cell",
                                "In %s, portals %s land on a blocked cell", n),
                       map, portals);
        break;
    default:
        wg_finding_say(finding,
                       ngettext("In %s, nobody who arrives can walk to portal %s",
                                "In %s, nobody who arrives can walk to portals %s", n),
                       map, portals);
        break;
    }
}

static gboolean is_of_landing(Fault fault)
{
    return fault == NO_LANDING || fault == LANDING_OUTSIDE || fault == LANDING_IN_WALL ||
           fault == LANDING_BLOCKED;
}

static void report(const WgChecking *self, Ground *ground, Fault fault, const char *map,
                   const WgPortal *portal)
{
    if (ground->findings[fault] == NULL) {
        ground->findings[fault] = wg_findings_add(self->findings, CODES[fault]);
        ground->findings[fault]->subject = g_strdup(is_of_landing(fault) ? "land" : "at");
        wg_finding_add_map(ground->findings[fault], map);
    }
    wg_finding_add_portal(ground->findings[fault], portal->id);
}

static void load_ground(const WgChecking *self, const WgMap *map, Ground *ground)
{
    g_autoptr(GError) error = NULL;
    ground->grid = wg_walker_dup_grid(self->context->walker, self->world, map, &error);
    ground->size = map->size.known || ground->grid == NULL ? map->size : wg_grid_end(ground->grid);
    ground->origin = ground->grid != NULL ? wg_grid_origin(ground->grid) : WG_POINT(0, 0);
    if (error == NULL)
        return;
    WgFinding *finding = wg_findings_add(self->findings, WG_CODE_MISSING_GRID);
    g_autofree char *name = wg_world_describe_map(self->world, map->id);
    g_autofree char *folder = g_strconcat(self->world->folder, G_DIR_SEPARATOR_S, NULL);
    wg_finding_add_map(finding, map->id);
    wg_finding_say(finding, _("%s is taken as open ground. %s"), name,
                   error->message +
                       (g_str_has_prefix(error->message, folder) ? strlen(folder) : 0));
}

static gboolean is_outside(const Ground *ground, WgPoint cell)
{
    return cell.known && ground->size.known &&
           (cell.x < ground->origin.x - 1 || cell.y < ground->origin.y - 1 ||
            cell.x > ground->size.x || cell.y > ground->size.y);
}

/* A door may well hang over the map's edge. */
static gboolean stands_outside(const Ground *ground, const WgPortal *portal)
{
    return is_outside(ground, wg_area_nearest_cell(wg_portal_cells(portal), portal->at));
}

static gboolean is_in_wall(const WgChecking *self, const Ground *ground, WgPoint cell, WgArea area)
{
    return wg_model_walks(self->context->model) && cell.known && ground->grid != NULL &&
           !wg_area_is_known(wg_walk_find_goal(ground->grid, cell, area));
}

static gboolean is_blocked(const Ground *ground, WgPoint cell)
{
    if (!cell.known || ground->grid == NULL)
        return FALSE;
    WgPoint size = wg_grid_size(ground->grid);
    return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y &&
           !wg_grid_is_walkable(ground->grid, cell.x, cell.y);
}

static void report_blocked_landing(const WgChecking *self, Ground *ground, const WgPortal *portal)
{
    report(self, ground, LANDING_BLOCKED, portal->to, portal);
    WgFinding *finding = ground->findings[LANDING_BLOCKED];
    WgPoint nearest = wg_walk_snap(ground->grid, portal->land);
    if (finding->landings == NULL)
        finding->landings = g_array_new(FALSE, FALSE, sizeof nearest);
    g_array_append_val(finding->landings, nearest);
}

/* Per portal: whether it stands in a map that has arrivals, none of which can walk to it. */
static guint8 *find_cut_off(const WgChecking *self)
{
    const WgGraph *graph = self->graph;
    g_autofree guint8 *is_arrival = g_new0(guint8, graph->n_places + 1);
    g_autofree guint8 *is_walked = g_new0(guint8, self->world->portals->length + 1);
    guint8 *is_cut_off = g_new0(guint8, self->world->portals->length + 1);
    for (guint32 i = 0; i < graph->first_arc[graph->n_places]; i++)
        is_arrival[graph->arcs[i].to] = TRUE;
    for (guint32 place = 0; place < graph->n_places; place++) {
        for (guint32 i = graph->first_arc[place];
             i < graph->first_arc[place + 1] &&
             (is_arrival[place] || wg_model_standing_point(graph, place).known);
             i++) {
            guint32 portal = graph->arcs[i].portal;
            is_walked[portal] |= graph->arcs[i].weight != WG_BLOCKED;
            is_cut_off[portal] = !is_walked[portal];
        }
    }
    return is_cut_off;
}

static void check_portal(const WgChecking *self, Ground *grounds, WgEnds ends, gboolean is_cut_off,
                         gboolean has_landings)
{
    const WgList *maps = self->world->maps;
    const WgPortal *portal = self->world->portals->records[ends.portal];
    Ground *here = &grounds[ends.from];
    Ground *there = &grounds[ends.to];
    if (!portal->at.known &&
        (wg_model_walks(self->context->model) || (self->options->needs_cell && !portal->scripted)))
        report(self, here, NO_CELL, portal->from, portal);
    else if (!portal->land.known &&
             ((has_landings && !((const WgMap *)maps->records[ends.to])->start.known) ||
              (self->options->needs_landing && !portal->scripted)))
        report(self, there, NO_LANDING, portal->to, portal);
    if (stands_outside(here, portal))
        report(self, here, CELL_OUTSIDE, portal->from, portal);
    if (is_outside(there, portal->land))
        report(self, there, LANDING_OUTSIDE, portal->to, portal);
    if (is_in_wall(self, here, portal->at, wg_model_portal_area(portal)))
        report(self, here, CELL_IN_WALL, portal->from, portal);
    else if (is_cut_off)
        report(self, here, CUT_OFF, portal->from, portal);
    if (is_in_wall(self, there, portal->land, WG_NO_AREA))
        report(self, there, LANDING_IN_WALL, portal->to, portal);
    else if (is_blocked(there, portal->land))
        report_blocked_landing(self, there, portal);
}

void wg_check_cells(const WgChecking *self)
{
    const WgWorld *world = self->world;
    g_autofree Ground *grounds = g_new0(Ground, world->maps->length + 1);
    g_autofree guint8 *is_cut_off = find_cut_off(self);
    gboolean has_landings = self->context->model == WG_MODEL_WALK &&
                            wg_model_describe_lack(world, WG_MODEL_WALK) == NULL;
    for (guint32 i = 0; i < world->maps->length && wg_progress_go_on(self->context->progress, NULL);
         i++)
        if (wg_graph_entry(self->graph, i) != WG_NO_INDEX)
            load_ground(self, world->maps->records[i], &grounds[i]);
    for (guint i = 0; i < self->open->len; i++)
        check_portal(self, grounds, self->ends[i], is_cut_off[self->ends[i].portal], has_landings);
    for (guint i = 0; i < world->maps->length; i++) {
        for (Fault fault = 0; fault < N_FAULTS; fault++) {
            WgFinding *finding = grounds[i].findings[fault];
            g_autofree char *map = finding != NULL ? wg_finding_list_maps(finding, world) : NULL;
            g_autofree char *portals = finding != NULL ? wg_finding_list_portals(finding) : NULL;
            if (finding != NULL)
                say(finding, fault, map, portals);
        }
        g_clear_pointer(&grounds[i].grid, wg_grid_unref);
    }
}
