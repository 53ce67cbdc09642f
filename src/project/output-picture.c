#include "base/path.h"
#include "draw/arrange.h"
#include "project/output-kind.h"
#include "project/picture.h"
#include "web/web-page.h"
#include "world/record-json.h"

#include <math.h>

static gboolean prepare(const WgOutputs *outputs, WgOutput *output, GError **error)
{
    const WgView *view = output->settings;
    if (output->is_saved && view->path == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: the view “%s” has no path"),
                       outputs->project_name, view->name != NULL ? view->name : "");
    if (output->is_saved)
        output->path = wg_world_resolve_path(outputs->context.world, view->path);
    WgPictureKind kind = WG_PICTURE_PNG;
    if (!wg_picture_kind_for(output->path, &kind, error))
        return FALSE;
    output->is_web_page = kind == WG_PICTURE_HTML;
    if (!output->is_web_page || wg_web_page_check(&output->context, view, error))
        return TRUE;
    wg_path_locate_error(output->path, error);
    return FALSE;
}

static void add_id(WgJson *object, const char *name, const WgMap *map)
{
    wg_json_add(object, name, wg_field_to_json(wg_map_type.fields, map));
}

static WgJson *describe_places(const GArray *places)
{
    WgJson *json = wg_json_new(WG_JSON_OBJECT, NULL);
    WgJson *shown = wg_json_add(json, "maps", wg_json_new(WG_JSON_ARRAY, NULL));
    WgJson *folded = wg_json_add(json, "folded", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < places->len; i++) {
        const WgMapPlace *place = &g_array_index(places, WgMapPlace, i);
        WgJson *item = wg_json_add(place->into != NULL ? folded : shown, NULL,
                                   wg_json_new(WG_JSON_OBJECT, NULL));
        add_id(item, "map", place->map);
        if (place->into != NULL) {
            add_id(item, "into", place->into);
            continue;
        }
        WgBox box = place->box;
        double numbers[] = {box.x - box.width / 2, box.y - box.height / 2, box.width, box.height};
        WgJson *list = wg_json_add(item, "box", wg_json_new(WG_JSON_ARRAY, NULL));
        for (gsize j = 0; j < G_N_ELEMENTS(numbers); j++)
            wg_json_add(list, NULL,
                        wg_json_new_weight((WgWeight)round(numbers[j] * WG_WEIGHT_ONE)));
    }
    return json;
}

static GBytes *make_web_page(WgOutput *output, GError **error)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(WgMapPlace));
    GBytes *page =
        wg_web_page_generate(&output->context, output->settings, places, output->warnings, error);
    if (page == NULL)
        wg_path_locate_error(output->path, error);
    output->places = describe_places(places);
    return page;
}

static GBytes *make(WgOutput *output, GError **error)
{
    if (output->is_web_page)
        return make_web_page(output, error);
    WgPictureKind kind = WG_PICTURE_PNG;
    double scale = 1;
    if (!wg_picture_kind_for(output->path, &kind, error))
        return NULL;
    g_autoptr(WgPicture) picture =
        wg_project_draw(&output->context, output->settings, output->warnings, error);
    if (picture == NULL || !wg_picture_choose_scale(picture, kind, &scale, error))
        return NULL;
    wg_picture_list_problems(picture, output->warnings);
    g_autoptr(GArray) places = wg_picture_list_places(picture, kind, scale);
    output->places = describe_places(places);
    const WgRoute *route = wg_picture_get_route(picture);
    if (wg_picture_get_wall(picture) >= 0)
        output->wall = wg_route_describe_wall(route, wg_picture_get_wall(picture));
    if (route != NULL && !route->reachable)
        output->no_route = wg_route_describe(route);
    return wg_picture_encode(picture, kind, error);
}

static void locate_error(const WgOutputs *outputs, WgOutput *output)
{
    const WgView *view = output->settings;
    gboolean has_path = output->path != NULL || view->path != NULL;
    if (view->name != NULL && has_path)
        g_prefix_error(&output->error, _("%s: view “%s”: "), outputs->project_name, view->name);
}

const WgOutputKind wg_output_picture = {
    .saved = "views",
    .refusal = N_("the world is read from this file, so a picture cannot replace it"),
    .complete_world = wg_arrange_unplaced,
    .prepare = prepare,
    .make = make,
    .locate_error = locate_error,
};
