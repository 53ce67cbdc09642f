/* The graph or the atlas: its levels of detail, and the geometry that a route is drawn from. */
#include "draw/atlas-scene.h"
#include "draw/stickies.h"
#include "web/parts.h"

#include <math.h>

#define ZOOM_STEP 1.42
#define CLOSEST_ATLAS 1.25
#define LEAST_PIXELS 300 /* the farthest level fits a phone */

void wg_web_add_point(WgJson *list, WgVector point)
{
    wg_json_add(list, NULL, wg_json_new_integer(llround(point.x)));
    wg_json_add(list, NULL, wg_json_new_integer(llround(point.y)));
}

static void add_box(WgJson *list, WgBox box)
{
    wg_web_add_point(list, (WgVector){box.x - box.width / 2, box.y - box.height / 2});
    wg_web_add_point(list, (WgVector){box.x + box.width / 2, box.y + box.height / 2});
}

static WgScene *stage_for(const WgCharting *self, const WgAtlas *atlas, double zoom)
{
    const WgWorld *world = self->context->world;
    const WgMap *home = wg_world_find_home(world);
    const char *home_id = home != NULL ? home->id : NULL;
    g_auto(WgFilter) filter;
    wg_filter_init(&filter, &(WgView){.hide_teleports = self->view->hide_teleports});
    if (atlas != NULL) {
        WgAtlasStaging staging = {.atlas = atlas, .folds = zoom < WG_ZOOM_FOR_BRANCHES};
        return wg_scene_new_for_atlas(world, &filter, &staging, home_id);
    }
    WgFolding folding = {.most_maps = wg_folding_choose_size(world, zoom)};
    return wg_scene_new_folded(world, &filter, NULL, home_id, &folding);
}

WgScene *wg_web_stage(const WgCharting *self, const WgAtlas *atlas)
{
    return stage_for(self, atlas, 1);
}

static double step_back(const WgScene *scene, double zoom)
{
    return scene->atlas == NULL && zoom > WG_ZOOM_FOR_NAMES ? WG_ZOOM_FOR_NAMES : zoom / ZOOM_STEP;
}

static gboolean add_levels(const WgCharting *self, const WgScene *whole, WgJson *list,
                           GError **error)
{
    double side = fmax(whole->bounds.width, whole->bounds.height);
    double zoom = whole->atlas != NULL ? CLOSEST_ATLAS : WG_ZOOM_FOR_DETAIL;
    for (;;) {
        if (!wg_progress_go_on(self->context->progress, error))
            return FALSE;
        g_autoptr(WgScene) scene = stage_for(self, whole->atlas, zoom);
        GString *text = g_string_new(NULL);
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        wg_web_write_level(text, scene, zoom, self->pen, self->album);
        WgJson *level = wg_json_add(list, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        g_ascii_formatd(digits, sizeof digits, "%.8g", zoom);
        wg_json_add(level, "zoom", wg_json_new(WG_JSON_NUMBER, digits));
        wg_json_add(level, "number", wg_json_new_integer(self->levels->len));
        wg_json_add(level, "hasDots",
                    wg_json_new_boolean(whole->atlas == NULL && zoom < WG_ZOOM_FOR_NAMES));
        g_ptr_array_add(self->levels, g_string_free(text, FALSE));
        if (side * zoom <= LEAST_PIXELS)
            return TRUE;
        zoom = step_back(whole, zoom);
    }
}

/* FALSE if it has no line. */
static gboolean trace_portal(const WgScene *scene, const WgPortal *portal, WgCurve *curve)
{
    if (scene->atlas != NULL)
        return wg_scene_trace_portal(scene, portal, curve);
    const WgCard *from = wg_scene_card(scene, portal->from);
    const WgCard *to = wg_scene_card(scene, portal->to);
    if (from == NULL || to == NULL || from == to)
        return FALSE;
    const WgLink *link = wg_scene_link(scene, from, to);
    if (link == NULL)
        *curve = wg_curve_between(from->box, to->box, 0, 0);
    else
        *curve = link->cards[0] == from ? link->curve : wg_curve_reverse(&link->curve);
    return TRUE;
}

static void add_curves(WgJson *list, const WgScene *scene)
{
    const WgList *portals = scene->world->portals;
    for (guint i = 0; i < portals->length; i++) {
        WgJson *points = wg_web_add_list(list, NULL);
        WgCurve curve;
        if (!trace_portal(scene, portals->records[i], &curve))
            continue;
        for (gsize j = 0; j < G_N_ELEMENTS(curve.points); j++)
            wg_web_add_point(points, curve.points[j]);
    }
}

WgJson *wg_web_describe_chart(const WgCharting *self, const WgScene *scene, GError **error)
{
    g_autoptr(WgJson) chart = wg_json_new(WG_JSON_OBJECT, NULL);
    g_autoptr(WgStickies) stickies = wg_stickies_new(scene, self->pen);
    add_box(wg_web_add_list(chart, "bounds"), wg_box_union(scene->bounds, stickies->bounds));
    WgJson *boxes = wg_web_add_list(chart, "boxes");
    WgJson *starts = wg_web_add_list(chart, "starts");
    for (guint i = 0; i < scene->world->maps->length; i++) {
        const WgMap *map = scene->world->maps->records[i];
        const WgCard *card = wg_scene_card(scene, map->id);
        add_box(wg_web_add_list(boxes, NULL), card->box);
        wg_web_add_point(wg_web_add_list(starts, NULL), wg_card_locate_cell(card, map->start));
    }
    add_curves(wg_web_add_list(chart, "curves"), scene);
    if (scene->atlas != NULL)
        wg_json_add(chart, "walks", wg_web_describe_walks(self, scene));
    if (!add_levels(self, scene, wg_web_add_list(chart, "levels"), error))
        return NULL;
    return g_steal_pointer(&chart);
}
