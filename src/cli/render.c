#include "base/program.h"
#include "cli/command.h"
#include "draw/arrange.h"
#include "draw/picture.h"
#include "world/field-text.h"

static gboolean set_field(WgView *view, const char *name, const char *argument, GError **error)
{
    g_autofree char *text = argument != NULL ? wg_program_decode_argument(argument) : NULL;
    if (text == NULL ||
        wg_field_set_text(wg_record_type_find(&wg_view_type, name), view, text, error))
        return TRUE;
    g_prefix_error(error, "--%s %s: ", name, text);
    return FALSE;
}

static gboolean set_map(const WgRun *run, char **id, const char *argument, GError **error)
{
    const WgMap *map = argument != NULL ? wg_run_find_map(run, argument, error) : NULL;
    if (map != NULL)
        wg_text_set(id, map->id);
    return argument == NULL || map != NULL;
}

/* Options win over what a view says. */
static gboolean apply_options(const WgRun *run, WgView *view, GError **error)
{
    const WgPictureOptions *options = &run->picture;
    g_autofree char *inside = NULL;
    if (!set_map(run, &view->from, options->route[0], error) ||
        !set_map(run, &view->to, options->route[1], error) ||
        !set_map(run, &inside, options->inside, error) ||
        !wg_run_read_position(run, "--at", run->at, &view->at, error) ||
        !wg_run_read_position(run, "--to-at", run->to_at, &view->to_at, error))
        return FALSE;
    if (options->view == NULL && !run->all && wg_view_frames_route(view, run->world))
        view->show = WG_SHOW_ROUTE;
    if (options->region != NULL)
        view->show = WG_SHOW_REGION;
    if (inside != NULL) {
        view->show = WG_SHOW_INSIDE;
        g_strfreev(view->maps);
        view->maps = g_strdupv((char *[]){inside, NULL});
    }
    view->legend |= options->legend;
    view->steps |= options->steps;
    view->hide_teleports |= options->hide_teleports;
    const char *const texts[][2] = {{"show", options->show},   {"region", options->region},
                                    {"theme", options->theme}, {"scale", options->scale},
                                    {"title", options->title}, {"model", run->model},
                                    {"profile", run->profile}};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        if (!set_field(view, texts[i][0], texts[i][1], error))
            return FALSE;
    return TRUE;
}

/* With a NULL `path` it goes where the view says. One that shows that there is no route is still
 * written. */
static WgExit render(const WgRun *run, const WgView *base, const char *path, GError **error)
{
    g_autoptr(WgView) view = wg_record_copy(base);
    g_autoptr(WgPicture) picture =
        apply_options(run, view, error) ? wg_picture_new(&run->context, view, error) : NULL;
    if (picture == NULL || !(path != NULL ? wg_picture_save(picture, path, error)
                                          : wg_picture_save_view(picture, error))) {
        if (view->name != NULL)
            g_prefix_error(error, _("%s: view “%s”: "), run->reading.inputs[0].name, view->name);
        return WG_EXIT_BAD;
    }
    const WgRoute *route = wg_picture_get_route(picture);
    wg_print_wall(route, wg_picture_get_wall(picture));
    if (route == NULL || route->reachable)
        return WG_EXIT_DONE;
    g_autofree char *notice = wg_route_describe(route);
    wg_print_notice(notice);
    return WG_EXIT_NO;
}

static void note_written(WgJson *written, const char *name)
{
    wg_json_add(wg_json_add(written, NULL, wg_json_new(WG_JSON_OBJECT, NULL)), "output",
                wg_json_new_string(name));
}

static WgExit render_saved(const WgRun *run, const WgView *view, WgJson *written, GError **error)
{
    if (view->path == NULL) {
        wg_fail(error, WG_ERROR_INVALID, _("%s: the view “%s” has no path"),
                run->reading.inputs[0].name, view->name != NULL ? view->name : "");
        return WG_EXIT_BAD;
    }
    WgExit status = render(run, view, NULL, error);
    if (status != WG_EXIT_BAD)
        note_written(written, view->path);
    if (status != WG_EXIT_BAD && !run->json)
        wg_print(_("Wrote %s\n"), view->path);
    return status;
}

/* One view that cannot be drawn does not hold up the others. */
static WgExit render_all(const WgRun *run, WgJson *written, GError **error)
{
    WgExit status = WG_EXIT_DONE;
    if (run->world->views->length == 0) {
        wg_fail(error, WG_ERROR_INVALID,
                _("%s has no views. Save one from Export › Picture in the editor."),
                run->reading.inputs[0].name);
        return WG_EXIT_BAD;
    }
    for (guint i = 0; i < run->world->views->length; i++) {
        g_autoptr(GError) failure = NULL;
        WgExit own = render_saved(run, run->world->views->records[i], written, &failure);
        status = MAX(status, own);
        if (failure != NULL)
            wg_print_notice(failure->message);
    }
    return status;
}

static WgView *choose_view(const WgRun *run, GError **error)
{
    if (run->picture.view == NULL)
        return wg_record_new(&wg_view_type);
    g_autofree char *name = wg_program_decode_argument(run->picture.view);
    const WgView *view = wg_list_find(run->world->views, name);
    g_autofree char *names = wg_list_join_names(run->world->views);
    if (view == NULL)
        wg_fail(error, WG_ERROR_INVALID, _("%s: No view is named “%s”. The world has: %s"),
                run->reading.inputs[0].name, name, names);
    return view != NULL ? wg_record_ref(view) : NULL;
}

static WgExit run_render(WgRun *run, GError **error)
{
    const char *path = run->operands[1];
    WgPictureKind kind = WG_PICTURE_PNG;
    if (run->picture.lone_route != NULL) {
        wg_fail(error, WG_ERROR_INVALID, _("--route takes two maps: FROM TO"));
        return WG_EXIT_BAD;
    }
    if (run->all ? path != NULL || run->picture.view != NULL
                 : path == NULL && run->picture.view == NULL) {
        wg_fail(error, WG_ERROR_INVALID,
                _("Give either a file to write, such as world.png, or --all"));
        return WG_EXIT_BAD;
    }
    g_autoptr(WgView) view = choose_view(run, error);
    if (view == NULL || (path != NULL && !wg_picture_kind_for(path, &kind, error)))
        return WG_EXIT_BAD;
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    wg_arrange_unplaced(run->world, NULL, warnings);
    wg_print_warnings(warnings);
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    WgJson *written = wg_json_add(json, "pictures", wg_json_new(WG_JSON_ARRAY, NULL));
    WgExit status = run->all       ? render_all(run, written, error)
                    : path != NULL ? render(run, view, path, error)
                                   : render_saved(run, view, written, error);
    g_autofree char *name = path != NULL ? g_filename_display_name(path) : NULL;
    if (name != NULL && status != WG_EXIT_BAD)
        note_written(written, name);
    if (run->json && wg_json_length(written) > 0)
        wg_print_json(json);
    return status;
}

const WgCommand wg_command_render = {
    "render",
    "FILE [OUT]",
    N_("Draw a picture as PNG, SVG or PDF"),
    "  waygate-cli render world.waygate route.png --route Harbour Monastery --steps --legend\n"
    "  waygate-cli render world.waygate coast.svg --region Coast --theme dark\n"
    "  waygate-cli render world.waygate --all",
    WG_ROUTING_OPTIONS
    "route at to-at view all show region inside theme scale title legend steps hide-teleports ",
    run_render,
};
