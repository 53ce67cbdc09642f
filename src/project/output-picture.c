#include "draw/arrange.h"
#include "draw/picture.h"
#include "project/output-kind.h"

static gboolean prepare(const WgOutputs *outputs, WgOutput *output, GError **error)
{
    const WgView *view = output->settings;
    if (output->is_saved && view->path == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: the view “%s” has no path"),
                       outputs->project_name, view->name != NULL ? view->name : "");
    if (output->is_saved)
        output->path = wg_world_resolve_path(outputs->context.world, view->path);
    return TRUE;
}

static GBytes *make(WgOutput *output, GError **error)
{
    g_autoptr(WgPicture) picture = wg_picture_new(&output->context, output->settings, error);
    WgPictureKind kind = WG_PICTURE_PNG;
    if (picture == NULL || !wg_picture_kind_for(output->path, &kind, error))
        return NULL;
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
