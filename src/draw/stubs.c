#include "draw/stubs.h"

#include "draw/atlas-scene.h"
#include "draw/stickies.h"

#include <math.h>

#define REACH 30 /* from a map to its label */
#define REACH_PER_STUB 7
#define MOST_IN_A_RING 20
#define GAP 4
#define HEAD_LENGTH 7
#define NAME_COLUMNS 34
#define LONGEST_TITLE 44

static const WgLettering LETTERING = {10.5, FALSE, 0};

static void clear_stub(gpointer data)
{
    WgStub *stub = data;
    g_ptr_array_unref(stub->portals);
    g_free(stub->label);
}

static gboolean has_namesake(const GArray *stubs, const WgMap *map)
{
    for (guint i = 0; i < stubs->len; i++) {
        const WgMap *other = g_array_index(stubs, WgStub, i).beyond;
        if (other != map && g_str_equal(wg_map_title(other), wg_map_title(map)))
            return TRUE;
    }
    return FALSE;
}

static char *make_label(const WgFigure *figure, const GArray *stubs, const WgMap *map)
{
    g_autofree char *title = wg_map_dup_short_title(map);
    char *name = has_namesake(stubs, map) || g_utf8_strlen(title, -1) > LONGEST_TITLE
                     ? wg_world_describe_map_briefly(figure->world, map->id, NAME_COLUMNS)
                     : g_steal_pointer(&title);
    guint page = figure->page_numbers != NULL && map->region != NULL
                     ? GPOINTER_TO_UINT(g_hash_table_lookup(figure->page_numbers, map->region))
                     : 0;
    if (page == 0)
        return name;
    /* Translators: a map's name, and the page of the booklet that shows it. */
    char *label = g_strdup_printf(_("%s, p. %u"), name, page);
    g_free(name);
    return label;
}

static gboolean is_exit(const WgFigure *figure, const WgPortal *portal)
{
    return portal->enabled && wg_scene_card(figure->scene, portal->from) != NULL &&
           wg_scene_card(figure->scene, portal->to) == NULL &&
           wg_world_map(figure->world, portal->to) != NULL;
}

GArray *wg_stubs_new(const WgFigure *figure)
{
    const WgList *portals = figure->world->portals;
    GArray *stubs = g_array_new(FALSE, FALSE, sizeof(WgStub));
    g_array_set_clear_func(stubs, clear_stub);
    g_autoptr(GHashTable) exits = g_hash_table_new(g_str_hash, g_str_equal);
    WgPortalKind last = figure->view->hide_teleports ? WG_PORTAL_BORDER : WG_PORTAL_TELEPORT;
    for (WgPortalKind kind = WG_PORTAL_BORDER; kind <= last; kind++) {
        for (guint i = 0; i < portals->length; i++) {
            WgPortal *portal = portals->records[i];
            if (portal->kind != kind || !wg_list_counts(portals, i) || !is_exit(figure, portal))
                continue;
            if (!g_hash_table_contains(exits, portal->to)) {
                WgStub stub = {wg_world_map(figure->world, portal->to), g_ptr_array_new()};
                g_array_append_val(stubs, stub);
                g_hash_table_insert(exits, portal->to, stub.portals);
            }
            g_ptr_array_add(g_hash_table_lookup(exits, portal->to), portal);
        }
    }
    for (guint i = 0; i < stubs->len; i++) {
        WgStub *stub = &g_array_index(stubs, WgStub, i);
        stub->label = make_label(figure, stubs, stub->beyond);
    }
    return stubs;
}

WgBox wg_stub_measure_label(WgPen *pen, const char *label)
{
    return wg_pen_measure_pill(pen, label, LETTERING, (WgVector){0, 0});
}

double wg_stubs_measure(const GArray *stubs, WgPen *pen)
{
    double area = 0;
    for (guint i = 0; stubs != NULL && i < stubs->len; i++) {
        WgBox box = wg_stub_measure_label(pen, g_array_index(stubs, WgStub, i).label);
        area += (box.width + GAP) * (box.height + GAP);
    }
    return area;
}

/* Its card, or in an atlas its door. */
static WgBox locate_source(const WgFigure *figure, const WgPortal *portal)
{
    const WgCard *tile = figure->atlas != NULL ? wg_scene_tile(figure->scene, portal->from) : NULL;
    WgBox box = wg_scene_card(figure->scene, portal->from)->box;
    if (tile != NULL && portal->at.known) {
        WgVector door = wg_card_locate_cell(tile, portal->at);
        box = (WgBox){door.x, door.y, 0, 0};
    }
    return wg_camera_box_to_pixels(&figure->camera, box);
}

static WgVector locate_in_world(const WgFigure *figure, const char *id)
{
    WgPoint point = wg_world_position(figure->world, id);
    return figure->atlas != NULL ? wg_box_centre(wg_atlas_locate(figure->atlas, figure->world, id))
                                 : (WgVector){point.x, point.y};
}

/* Of length 1. */
static WgVector find_bearing(const WgFigure *figure, const WgPortal *portal)
{
    WgVector from = locate_in_world(figure, portal->from);
    WgVector to = locate_in_world(figure, portal->to);
    double length = wg_vector_distance(from, to);
    return length > 0 ? (WgVector){(to.x - from.x) / length, (to.y - from.y) / length}
                      : (WgVector){1, 0};
}

/* Those of a hub stand further off, where there is room for all of them. */
static double measure_reach(const GArray *stubs, const WgStub *stub)
{
    const char *from = ((const WgPortal *)stub->portals->pdata[0])->from;
    guint count = 0;
    for (guint i = 0; i < stubs->len && count < MOST_IN_A_RING; i++) {
        const WgPortal *portal = g_array_index(stubs, WgStub, i).portals->pdata[0];
        count += g_str_equal(portal->from, from);
    }
    return fmax(REACH, count * REACH_PER_STUB);
}

WgBox wg_stubs_place(GArray *stubs, const WgFigure *figure, WgPen *pen, WgBox frame)
{
    const WgCamera *camera = &figure->camera;
    const WgScene *scene = figure->scene;
    g_autoptr(WgRoom) room = wg_room_new(GAP, 24);
    g_autoptr(WgDrawnRoute) route = wg_figure_draw_route(figure, camera->zoom);
    for (const WgCard *card = scene->cards; card < scene->cards + scene->n_cards; card++) {
        const WgStop *stop = wg_drawn_route_stop(route, card);
        WgBox box = wg_camera_box_to_pixels(camera, stop != NULL ? stop->box : card->box);
        wg_room_take(room, wg_box_grow(box, figure->atlas != NULL ? HEAD_LENGTH : 2 * HEAD_LENGTH));
    }
    g_autoptr(WgStickies) stickies = wg_figure_place_stickies(figure, pen, camera->zoom);
    for (guint i = 0; i < stickies->n_slips; i++)
        wg_room_take(room, wg_camera_box_to_pixels(camera, stickies->slips[i].box));
    WgBox bounds = WG_BOX_EMPTY;
    for (guint i = 0; i < stubs->len; i++) {
        WgStub *stub = &g_array_index(stubs, WgStub, i);
        WgBox source = locate_source(figure, stub->portals->pdata[0]);
        WgVector way = find_bearing(figure, stub->portals->pdata[0]);
        WgBox box = wg_stub_measure_label(pen, stub->label);
        double apart = measure_reach(stubs, stub);
        double reach = fmin(((source.width + box.width) / 2 + apart) / fmax(fabs(way.x), 1e-6),
                            ((source.height + box.height) / 2 + apart) / fmax(fabs(way.y), 1e-6));
        box.x = source.x + way.x * reach;
        box.y = source.y + way.y * reach;
        stub->box = frame.width >= 0 ? wg_room_take_within(room, box, wg_box_grow(frame, -1))
                                     : wg_room_take_near(room, box);
        bounds = wg_box_union(bounds, stub->box);
    }
    return bounds;
}

void wg_stubs_move(GArray *stubs, WgVector offset)
{
    for (guint i = 0; i < stubs->len; i++) {
        g_array_index(stubs, WgStub, i).box.x += offset.x;
        g_array_index(stubs, WgStub, i).box.y += offset.y;
    }
}

static void paint_arrows(const WgFigure *figure, WgPen *pen, const WgStub *stub)
{
    g_autoptr(GHashTable) sources = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < stub->portals->len; i++) {
        const WgPortal *portal = stub->portals->pdata[i];
        if (!g_hash_table_add(sources, (gpointer)wg_scene_card(figure->scene, portal->from)))
            continue;
        gboolean is_teleport = portal->kind == WG_PORTAL_TELEPORT;
        WgColour colour =
            wg_colour_mix(figure->palette->link, figure->palette->paper, is_teleport ? 0.35 : 0);
        WgCurve curve = wg_curve_between(locate_source(figure, portal), stub->box, 0, 1);
        WgCurve shaft = wg_curve_shorten(&curve, 0, HEAD_LENGTH * 0.8);
        wg_pen_stroke_curve(pen, &shaft, (WgStroke){colour, 1, is_teleport});
        wg_pen_arrowhead(pen, &curve, HEAD_LENGTH, colour);
    }
}

void wg_stubs_paint_arrows(const WgFigure *figure, WgPen *pen)
{
    for (guint i = 0; figure->stubs != NULL && i < figure->stubs->len; i++)
        if (g_array_index(figure->stubs, WgStub, i).box.width >= 0)
            paint_arrows(figure, pen, &g_array_index(figure->stubs, WgStub, i));
}

void wg_stub_paint_label(WgPen *pen, const WgPalette *palette, const char *label, WgVector centre)
{
    wg_pen_pill(pen, label, LETTERING, centre, wg_colour_mix(palette->pill, palette->paper, 0.3),
                wg_colour_mix(palette->faint_text, palette->text, 0.4));
}

void wg_stubs_paint_labels(const WgFigure *figure, WgPen *pen)
{
    for (guint i = 0; figure->stubs != NULL && i < figure->stubs->len; i++) {
        const WgStub *stub = &g_array_index(figure->stubs, WgStub, i);
        if (stub->box.width >= 0)
            wg_stub_paint_label(pen, figure->palette, stub->label, wg_box_centre(stub->box));
    }
}
