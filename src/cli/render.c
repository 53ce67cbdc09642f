#include "base/program.h"
#include "cli/command.h"
#include "draw/picture.h"
#include "project/output.h"
#include "web/web-page.h"
#include "world/field-text.h"
#include "world/regions.h"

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
        !wg_run_find_stops(run, &view->via, error) ||
        !wg_run_read_position(run, "--at", run->at, &view->at, error) ||
        !wg_run_read_position(run, "--to-at", run->to_at, &view->to_at, error))
        return FALSE;
    view->booklet |= options->booklet;
    if (options->compare != NULL) {
        g_free(view->compare);
        view->compare = wg_world_refer_to(run->world, options->compare);
    }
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
    view->on_foot |= run->on_foot;
    view->hide_notes |= options->hide_notes;
    view->hide_fields |= options->hide_fields;
    const char *region =
        options->region != NULL ? wg_world_look_up_region(run->world, options->region) : NULL;
    const char *const texts[][2] = {
        {"show", options->show},   {"region", region},        {"theme", options->theme},
        {"scale", options->scale}, {"title", options->title}, {"model", run->model},
        {"profile", run->profile}, {"style", options->style}, {"page", options->page}};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        if (!set_field(view, texts[i][0], texts[i][1], error))
            return FALSE;
    return TRUE;
}

/* With a NULL `path` it goes where the view says. */
static void add_picture(const WgRun *run, WgOutputs *pictures, const WgView *base, const char *path)
{
    g_autoptr(WgView) view = wg_record_copy(base);
    WgOutput *picture = wg_outputs_add(pictures, view, path);
    if (path != NULL || view->path != NULL)
        apply_options(run, view, &picture->error);
}

static void report_contents(const WgRun *run, const WgView *view, WgJson *item)
{
    WgWebContents held = wg_web_page_count(run->world, view);
    WgJson *counts = wg_json_add(item, "contains", wg_json_new(WG_JSON_OBJECT, NULL));
    wg_json_add(counts, "maps", wg_json_new_integer(held.n_maps));
    wg_json_add(counts, "portals", wg_json_new_integer(held.n_portals));
    wg_json_add(counts, "notes", wg_json_new_integer(held.n_notes));
    wg_json_add(counts, "fields", wg_json_new_integer(held.n_fields));
    if (run->json)
        return;
    g_autofree char *sentences = wg_web_page_describe(run->world, view);
    wg_print("%s\n", sentences);
    if (held.n_notes + held.n_fields > 0)
        wg_print("%s\n", _("To keep those private, add --hide-notes or --hide-fields."));
}

/* One that shows that there is no route is still written. */
static WgExit report(const WgRun *run, const WgOutput *picture, WgJson *written)
{
    if (picture->error != NULL) {
        wg_print_notice(picture->error->message);
        return WG_EXIT_BAD;
    }
    if (picture->wall != NULL) {
        g_autofree char *notice = g_strdup_printf(_("%s Try --model walk."), picture->wall);
        wg_print_notice(notice);
    }
    if (picture->no_route != NULL)
        wg_print_notice(picture->no_route);
    const WgView *view = picture->settings;
    WgJson *item = wg_json_add(written, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
    wg_json_add(item, "output", wg_json_new_string(picture->is_saved ? view->path : picture->name));
    wg_json_add(item, "maps", wg_json_ref(wg_json_get(picture->places, "maps")));
    wg_json_add(item, "folded", wg_json_ref(wg_json_get(picture->places, "folded")));
    if (picture->is_saved && !run->json)
        wg_print(_("Wrote %s\n"), view->path);
    if (picture->is_web_page)
        report_contents(run, view, item);
    return picture->no_route != NULL ? WG_EXIT_NO : WG_EXIT_DONE;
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
                run->project.name, name, names);
    return view != NULL ? wg_record_ref(view) : NULL;
}

static gboolean check_usage(const WgRun *run, GError **error)
{
    gboolean names_one = run->operands[1] != NULL || run->picture.view != NULL;
    if (run->picture.lone_route != NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("--route takes two maps: FROM TO"));
    if (run->all == names_one)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("Give either a file to write, such as world.png, or --all"));
    return TRUE;
}

static gboolean add_pictures(const WgRun *run, WgOutputs *pictures, GError **error)
{
    const WgList *views = run->world->views;
    if (run->all && views->length == 0)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s has no views. Save one from Export › Picture in the editor."),
                       pictures->project_name);
    if (run->all) {
        for (guint i = 0; i < views->length; i++)
            add_picture(run, pictures, views->records[i], NULL);
        return TRUE;
    }
    const char *path = run->operands[1];
    WgPictureKind kind = WG_PICTURE_PNG;
    g_autoptr(WgView) view = choose_view(run, error);
    if (view == NULL || (path != NULL && !wg_picture_kind_for(path, &kind, error)))
        return FALSE;
    add_picture(run, pictures, view, path);
    return TRUE;
}

static WgExit run_render(WgRun *run, GError **error)
{
    if (!check_usage(run, error))
        return WG_EXIT_BAD;
    g_autoptr(WgOutputs) pictures =
        wg_outputs_new(&wg_output_picture, &run->context, run->operands[0]);
    pictures->inputs = wg_file_set_ref(run->project.files);
    if (!add_pictures(run, pictures, error))
        return WG_EXIT_BAD;
    if (!wg_outputs_run(pictures, &run->progress, error))
        return WG_EXIT_BAD;
    wg_print_warnings(pictures->warnings);

    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    WgJson *written = wg_json_add(json, "pictures", wg_json_new(WG_JSON_ARRAY, NULL));
    WgExit status = WG_EXIT_DONE;
    for (guint i = 0; i < pictures->items->len; i++) {
        WgExit own = report(run, pictures->items->pdata[i], written);
        status = MAX(status, own);
    }
    if (run->json && wg_json_length(written) > 0)
        wg_print_json(json);
    return status;
}

const WgCommand wg_command_render = {
    "render",
    "FILE [OUT]",
    N_("Draw a picture as PNG, SVG or PDF, or make a web page"),
    "  waygate-cli render world.waygate route.png --route Harbour Monastery --steps --legend\n"
    "  waygate-cli render world.waygate coast.svg --region Coast --theme dark\n"
    "  waygate-cli render world.waygate guide.png --route Harbour Monastery --style strip\n"
    "  waygate-cli render world.waygate world.pdf --style atlas --page A4 --booklet\n"
    "  waygate-cli render world.waygate world.html --hide-notes\n"
    "  waygate-cli render world.waygate --all",
    WG_ROUTING_OPTIONS
    "route at to-at view all show region inside theme scale title legend steps hide-teleports "
    "via style page booklet compare hide-notes hide-fields ",
    run_render,
};
