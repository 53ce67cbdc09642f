#include "draw/arrange.h"

#include "draw/chart.h"
#include "draw/neighbours.h"
#include "draw/sets.h"
#include "world/edit.h"

#include <math.h>

#define NARROWEST_CARD 120
#define CARD_PADDING 34
#define CARD_GAP 30
#define LEAST_GAP 8
#define FEWEST_MAPS_OF_A_LAND 3
#define NONE G_MAXUINT32

double wg_estimate_ems(const char *text)
{
    double ems = 0;
    for (const char *c = text; *c != '\0' && ems < WG_WIDEST_CARD; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        ems += g_unichar_iswide(character) ? 1 : g_unichar_isupper(character) ? 0.7 : 0.56;
    }
    return ems;
}

double wg_card_width(const char *title, const char *subtitle)
{
    double text = fmax(14 * wg_estimate_ems(title), 11.5 * wg_estimate_ems(subtitle));
    return 2 * ceil(CLAMP(text + CARD_PADDING, NARROWEST_CARD, WG_WIDEST_CARD) / 2);
}

WgBox wg_card_box(const WgWorld *world, const WgMap *map)
{
    WgPoint position = wg_world_position(world, map->id);
    double width = wg_card_width(wg_map_title(map), map->id);
    if (map->icon != WG_ICON_NONE)
        width += WG_CARD_ICON_WIDTH;
    return (WgBox){position.x, position.y, width, WG_CARD_HEIGHT};
}

typedef struct {
    WgEdge edge;
    int rank; /* 0 for a border, 1 for teleports both ways, 2 for a teleport one way */
} Tie;

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    return ((const Tie *)a)->rank - ((const Tie *)b)->rank;
}

/* One per pair of boxes that portals join, strongest first. */
static GArray *list_ties(const WgWorld *world, const guint32 *box_of)
{
    g_autoptr(WgNeighbours) neighbours = wg_neighbours_new(world);
    GArray *ties = g_array_new(FALSE, FALSE, sizeof(Tie));
    for (guint map = 0; map < neighbours->n_maps; map++) {
        for (guint i = neighbours->starts[map]; i < neighbours->starts[map + 1]; i++) {
            WgNeighbour other = neighbours->all[i];
            if (other.map < map || box_of[map] == NONE || box_of[other.map] == NONE)
                continue;
            Tie tie = {{box_of[map], box_of[other.map]},
                       other.leads_here && other.is_led_to ? 1 : 2};
            if (!other.is_led_to)
                tie.edge = (WgEdge){tie.edge.to, tie.edge.from};
            if (other.by_border)
                tie.rank = 0;
            g_array_append_val(ties, tie);
        }
    }
    g_array_sort(ties, compare_ranks);
    return ties;
}

/* Teleports would pull far regions into a knot, so one counts only if nothing else joins its ends.
 * With `keeps_lands_apart`, one end must also have little else. */
static GArray *list_edges(const WgWorld *world, const guint32 *box_of, guint n_boxes,
                          gboolean keeps_lands_apart)
{
    g_autoptr(GArray) ties = list_ties(world, box_of);
    g_autoptr(WgSets) groups = wg_sets_new(n_boxes);
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(WgEdge));
    for (guint i = 0; i < ties->len; i++) {
        const Tie *tie = &g_array_index(ties, Tie, i);
        if (tie->rank > 0 && keeps_lands_apart &&
            MIN(groups->sizes[wg_sets_find(groups, tie->edge.from)],
                groups->sizes[wg_sets_find(groups, tie->edge.to)]) >= FEWEST_MAPS_OF_A_LAND)
            continue;
        if (wg_sets_join(groups, tie->edge.from, tie->edge.to) || tie->rank == 0)
            g_array_append_val(edges, tie->edge);
    }
    return edges;
}

static void place(WgWorld *draft, const WgMap *map, WgBox box)
{
    wg_edit_place(draft, map->id, WG_POINT(round(box.x), round(box.y)), FALSE);
}

/* The room that placed maps take up, but for those in `moving`. */
static WgRoom *inspect_room(const WgWorld *world, const WgSelection *moving, double gap)
{
    WgRoom *room = wg_room_new(gap, WG_CARD_HEIGHT);
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        if (wg_world_position(world, map->id).known && !wg_selection_has_map(moving, map->id))
            wg_room_take(room, wg_card_box(world, map));
    }
    return room;
}

static void keep_centre(WgBox *boxes, guint n_boxes, WgBox before)
{
    WgBox after = WG_BOX_EMPTY;
    for (guint i = 0; i < n_boxes; i++)
        after = wg_box_union(after, boxes[i]);
    for (guint i = 0; i < n_boxes; i++) {
        boxes[i].x += before.x - after.x;
        boxes[i].y += before.y - after.y;
    }
}

/* With the maps that stay, on the whole, where they are. */
static void keep_near_pins(const WgWorld *world, const WgSelection *moving, WgBox *boxes)
{
    WgVector shift = {0, 0};
    guint n_pins = 0;
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        if (wg_selection_has_map(moving, map->id))
            continue;
        WgBox box = wg_card_box(world, map);
        n_pins++;
        shift.x += (box.x - boxes[i].x - shift.x) / n_pins;
        shift.y += (box.y - boxes[i].y - shift.y) / n_pins;
    }
    for (guint i = 0; i < world->maps->length; i++) {
        boxes[i].x += shift.x;
        boxes[i].y += shift.y;
    }
}

static gboolean chart(WgWorld *draft, const WgSelection *moving, WgWalker *walker,
                      GCancellable *cancellable, GError **error)
{
    const WgList *maps = draft->maps;
    g_autofree guint32 *box_of = g_new0(guint32, maps->length + 1);
    g_autofree WgBox *boxes = g_new0(WgBox, maps->length + 1);
    WgBox bounds = WG_BOX_EMPTY;
    for (guint i = 0; i < maps->length; i++) {
        box_of[i] = i;
        boxes[i] = wg_card_box(draft, maps->records[i]);
        bounds = wg_box_union(bounds, boxes[i]);
    }
    g_autoptr(GArray) edges = list_edges(draft, box_of, maps->length, TRUE);
    WgRouteContext context = {
        .world = draft, .walker = walker, .progress = &(WgProgress){.cancellable = cancellable}};
    if (!wg_chart_lay_out(&context, edges, boxes, error))
        return FALSE;
    keep_centre(boxes, maps->length, bounds);
    keep_near_pins(draft, moving, boxes);
    g_autoptr(WgRoom) room = inspect_room(draft, moving, CARD_GAP);
    for (guint i = 0; i < maps->length; i++)
        if (wg_list_counts(maps, i) && wg_selection_has_record(moving, maps->records[i]))
            place(draft, maps->records[i], wg_room_take_near(room, boxes[i]));
    return TRUE;
}

static gboolean holds_all_maps(const WgSelection *selection, const WgWorld *world)
{
    for (guint i = 0; i < world->maps->length; i++)
        if (!wg_selection_has_map(selection, ((const WgMap *)world->maps->records[i])->id))
            return FALSE;
    return TRUE;
}

/* Lays out the maps in `scope`, or all, of which only those in `moving` get new places. */
static gboolean lay_out(WgWorld *draft, WgEngine engine, const WgSelection *scope,
                        const WgSelection *moving, WgWalker *walker, GCancellable *cancellable,
                        GError **error)
{
    /* Graphviz can work round pins only in a small world. */
    gboolean is_whole = scope == NULL && draft->maps->length > WG_MOST_BOXES_FOR_NEATO;
    if (engine == WG_ENGINE_AUTO && (is_whole || holds_all_maps(moving, draft)))
        return chart(draft, moving, walker, cancellable, error);
    const WgList *maps = draft->maps;
    g_autofree guint32 *box_of = g_new0(guint32, maps->length + 1);
    g_autofree WgBox *boxes = g_new0(WgBox, maps->length + 1);
    g_autofree gboolean *pinned = g_new0(gboolean, maps->length + 1);
    WgBox bounds = WG_BOX_EMPTY;
    guint n_boxes = 0;
    for (guint i = 0; i < maps->length; i++) {
        const WgMap *map = maps->records[i];
        box_of[i] = NONE;
        if (!wg_list_counts(maps, i) || (scope != NULL && !wg_selection_has_map(scope, map->id)))
            continue;
        boxes[n_boxes] = wg_card_box(draft, map);
        pinned[n_boxes] = !wg_selection_has_map(moving, map->id);
        bounds = wg_box_union(bounds, boxes[n_boxes]);
        box_of[i] = n_boxes++;
    }
    g_autoptr(GArray) edges = list_edges(draft, box_of, n_boxes, FALSE);
    WgLayout layout = {engine, boxes, pinned, n_boxes, edges, WG_LAYOUT_PATIENCE};
    if (!wg_layout_run(&layout, cancellable, error))
        return FALSE;
    if (wg_selection_n_maps(moving) == n_boxes)
        keep_centre(boxes, n_boxes, bounds);

    g_autoptr(WgRoom) room = inspect_room(draft, moving, CARD_GAP);
    for (guint i = 0; i < maps->length; i++)
        if (box_of[i] != NONE && !pinned[box_of[i]])
            place(draft, maps->records[i], wg_room_take_near(room, boxes[box_of[i]]));
    return TRUE;
}

gboolean wg_arrange(WgWorld *draft, WgEngine engine, const WgSelection *selection, WgWalker *walker,
                    GCancellable *cancellable, GError **error)
{
    g_autoptr(WgSelection) moving = wg_selection_new();
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        const WgPlacement *placement = wg_list_find(draft->layout, map->id);
        if ((placement == NULL || !placement->pinned || !placement->pos.known) &&
            (selection == NULL || wg_selection_has_map(selection, map->id)))
            wg_selection_set_map(moving, map->id, TRUE);
    }
    return wg_selection_n_maps(moving) == 0 ||
           lay_out(draft, engine, selection, moving, walker, cancellable, error);
}

static void place_near(WgWorld *draft, WgRoom *room, const char *id, WgPoint near)
{
    const WgMap *map = wg_world_map(draft, id);
    if (map == NULL || !near.known || wg_world_position(draft, id).known)
        return;
    WgBox box = wg_card_box(draft, map);
    place(draft, map, wg_room_take_near(room, (WgBox){near.x, near.y, box.width, box.height}));
}

void wg_arrange_beside_neighbours(WgWorld *draft)
{
    g_autoptr(WgRoom) room = inspect_room(draft, NULL, CARD_GAP);
    /* A few passes, for chains of new maps whose portals are listed from the far end. */
    for (int pass = 0; pass < 8; pass++) {
        for (guint i = 0; i < draft->portals->length; i++) {
            const WgPortal *portal = draft->portals->records[i];
            place_near(draft, room, portal->to, wg_world_position(draft, portal->from));
            place_near(draft, room, portal->from, wg_world_position(draft, portal->to));
        }
    }
    WgPoint last = WG_POINT(0, 0);
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        place_near(draft, room, map->id, last);
        last = wg_world_position(draft, map->id);
    }
}

void wg_arrange_unplaced(WgWorld *draft, WgWalker *walker, GCancellable *cancellable,
                         GPtrArray *warnings)
{
    g_autoptr(WgSelection) unplaced = wg_selection_new();
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        wg_selection_set_map(unplaced, map->id, !wg_world_position(draft, map->id).known);
    }
    if (wg_selection_n_maps(unplaced) == 0)
        return;
    g_autoptr(GError) error = NULL;
    if (2 * wg_selection_n_maps(unplaced) > draft->maps->length &&
        lay_out(draft, WG_ENGINE_AUTO, NULL, unplaced, walker, cancellable, &error))
        return;
    if (error != NULL)
        wg_warn(warnings, _("%s, so the maps are placed simply. Try another engine under Arrange."),
                error->message);
    wg_arrange_beside_neighbours(draft);
}

void wg_arrange_block(WgWorld *draft, const WgSelection *selection, WgVector target)
{
    g_autoptr(WgRoom) room = inspect_room(draft, selection, CARD_GAP);
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, draft->maps);
    WgBox block = WG_BOX_EMPTY;
    for (guint i = 0; i < maps->len; i++)
        block = wg_box_union(block, wg_card_box(draft, maps->pdata[i]));
    if (maps->len == 0)
        return;
    WgBox found = wg_room_take_near(room, (WgBox){target.x, target.y, block.width, block.height});
    for (guint i = 0; i < maps->len; i++) {
        WgBox box = wg_card_box(draft, maps->pdata[i]);
        box.x += round(found.x - block.x);
        box.y += round(found.y - block.y);
        place(draft, maps->pdata[i], box);
        wg_edit_place_in_atlas(draft, ((const WgMap *)maps->pdata[i])->id, WG_NOWHERE);
    }
}

void wg_arrange_nudge(WgWorld *draft, const WgSelection *selection)
{
    g_autoptr(WgRoom) room = inspect_room(draft, selection, LEAST_GAP);
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, draft->maps);
    for (guint i = 0; i < maps->len; i++) {
        const WgMap *map = maps->pdata[i];
        const WgPlacement *placement = wg_list_find(draft->layout, map->id);
        WgBox box = wg_room_take_near(room, wg_card_box(draft, map));
        WgPoint position = WG_POINT(round(box.x), round(box.y));
        if (placement == NULL || !wg_point_equal(placement->pos, position))
            wg_edit_place(draft, map->id, position, placement != NULL && placement->pinned);
    }
}

void wg_arrange_stride(WgWorld *draft, const WgSelection *selection, WgPoint stride)
{
    g_autoptr(WgRoom) room = inspect_room(draft, selection, LEAST_GAP);
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, draft->maps);
    WgPoint moved = stride;
    for (guint i = 0; i < maps->len;) {
        WgBox box = wg_card_box(draft, maps->pdata[i++]);
        if (!wg_room_is_free(room,
                             (WgBox){box.x + moved.x, box.y + moved.y, box.width, box.height})) {
            moved = WG_POINT(moved.x + stride.x, moved.y + stride.y);
            i = 0;
        }
    }
    wg_edit_move(draft, selection, moved.x, moved.y);
}
