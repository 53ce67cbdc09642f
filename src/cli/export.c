#include "export/export.h"
#include "base/file.h"
#include "base/path.h"
#include "cli/command.h"

/* One file to write or to check. */
typedef struct {
    char *path;
    char *name; /* what messages call it */
    const WgLanguage *language;
    WgRouteContext context;
    GBytes *content;
    gboolean is_missing;
    gboolean is_current;
} Target;

static void free_target(gpointer data)
{
    Target *target = data;
    g_free(target->path);
    g_free(target->name);
    g_clear_pointer(&target->content, g_bytes_unref);
    g_free(target);
}

static gboolean check_usage(const WgRun *run, GError **error)
{
    gboolean has_out = run->operands[1] != NULL;
    if (!has_out && (run->model != NULL || run->profile != NULL || run->remember))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("--model, --profile and --remember need OUT: the project's own exports "
                         "each have their settings"));
    if (!run->remember)
        return TRUE;
    if (run->check || run->without_maps != NULL || run->without_portals != NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("--remember cannot go with --check, --without-map or --without-portal"));
    return run->reading.format == &wg_format_waygate ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("%s: only a project can remember an export. Make one with “waygate-cli "
                     "convert”"),
                   run->reading.inputs[0].name);
}

/* Refuses now what would fail after the slow work, or after other files have been written. */
static gboolean check_destination(const WgRun *run, const GPtrArray *earlier, const char *path,
                                  GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *folder = wg_path_folder(path);
    if (!wg_export_check_path(run->world, run->operands[0], path, error))
        return FALSE;
    for (guint i = 0; i < earlier->len; i++)
        if (wg_path_is_same(((const Target *)earlier->pdata[i])->path, path))
            return wg_fail(error, WG_ERROR_INVALID, _("%s: two exports write this file"), name);
    return run->check || g_file_test(folder, G_FILE_TEST_IS_DIR) ||
           wg_fail(error, WG_ERROR_INVALID, _("%s: cannot be written: its folder does not exist"),
                   name);
}

static gboolean add_target(const WgRun *run, GPtrArray *targets, const char *path,
                           const WgRouteContext *context, GError **error)
{
    const WgLanguage *language = wg_language_for_path(path, error);
    if (language == NULL || !check_destination(run, targets, path, error))
        return FALSE;
    Target target = {g_strdup(path), g_filename_display_name(path), language, *context};
    g_ptr_array_add(targets, g_memdup2(&target, sizeof target));
    return TRUE;
}

/* An export's path as the user would type it, given how they named the project. */
static char *locate(const WgRun *run, const WgExport *export)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *path = wg_world_resolve_path(run->world, export->path);
    g_autofree char *relative = wg_path_relative(here, path);
    return !g_path_is_absolute(run->operands[0]) && !g_str_has_prefix(relative, "..")
               ? g_steal_pointer(&relative)
               : g_steal_pointer(&path);
}

static gboolean list_targets(const WgRun *run, GPtrArray *targets, GError **error)
{
    const WgList *exports = run->world->exports;
    if (run->operands[1] != NULL)
        return add_target(run, targets, run->operands[1], &run->context, error);
    if (exports->length == 0)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s: there are no exports to repeat. Name a file to write, and add "
                         "--remember to keep it in the project"),
                       run->reading.inputs[0].name);
    for (guint i = 0; i < exports->length; i++) {
        WgRouteContext context = run->context;
        if (!wg_export_prepare_context(exports->records[i], &context, error))
            return wg_path_locate_error(run->operands[0], error);
        g_autofree char *path = locate(run, exports->records[i]);
        if (!add_target(run, targets, path, &context, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean generate(Target *target, GError **error)
{
    target->content = wg_export_generate(&target->context, target->language, error);
    if (target->content == NULL)
        return wg_path_locate_error(target->path, error);
    target->is_missing = !g_file_test(target->path, G_FILE_TEST_EXISTS);
    if (target->is_missing)
        return TRUE;
    if (!g_file_test(target->path, G_FILE_TEST_IS_REGULAR))
        return wg_fail(error, WG_ERROR_INVALID, _("%s: cannot be written: it is not a plain file"),
                       target->name);
    g_autoptr(GBytes) present = wg_file_read(target->path, error);
    target->is_current = present != NULL && g_bytes_equal(present, target->content);
    return present != NULL;
}

/* Starts from the project as it was read, so that no other option ends up in it. */
static gboolean remember(const WgRun *run, GError **error)
{
    const WgProfile *profile = run->context.profile;
    g_autoptr(WgWorld) draft = wg_record_copy(run->reading.world);
    wg_export_remember(draft, run->operands[1],
                       run->model != NULL ? (int)run->context.model : WG_UNSET,
                       profile != NULL ? profile->name : NULL);
    if (wg_record_equal(draft, run->reading.world) ||
        wg_world_save(draft, run->operands[0], &wg_format_waygate, NULL, error))
        return TRUE;
    g_prefix_error(error, "%s", _("The table was written, but the project cannot remember it: "));
    return FALSE;
}

static const char *status_of(const WgRun *run, const Target *target)
{
    if (target->is_current)
        return "current";
    if (!run->check)
        return "written";
    return target->is_missing ? "missing" : "stale";
}

static void print_json(const WgRun *run, const GPtrArray *targets)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    WgJson *list = wg_json_add(json, "exports", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = targets->pdata[i];
        const WgProfile *profile = target->context.profile;
        WgJson *item = wg_json_add(list, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        wg_json_add(item, "output", wg_json_new_string(target->name));
        wg_json_add(item, "model", wg_json_new_string(wg_model_name(target->context.model)));
        wg_json_add(item, "profile", wg_json_new_string(profile != NULL ? profile->name : NULL));
        wg_json_add(item, "bytes", wg_json_new_integer((gint64)g_bytes_get_size(target->content)));
        wg_json_add(item, "status", wg_json_new_string(status_of(run, target)));
    }
    wg_print_json(json);
}

static void print_text(const WgRun *run, const Target *target)
{
    g_autofree char *size = g_format_size(g_bytes_get_size(target->content));
    if (target->is_current)
        wg_print(_("%s: up to date\n"), target->name);
    else if (!run->check)
        wg_print(_("%s: written, %s\n"), target->name, size);
    else if (target->is_missing)
        wg_print(_("%s: missing\n"), target->name);
    else
        wg_print(_("%s: stale\n"), target->name);
}

static void print_errors(const WgRun *run, const Target *target, const GPtrArray *errors)
{
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "exports", wg_json_new(WG_JSON_ARRAY, NULL));
    WgJson *list = wg_json_add(json, "errors", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < errors->len; i++) {
        g_autofree char *line = wg_describe_finding(errors->pdata[i]);
        wg_print_notice(line);
        wg_json_add(list, NULL, wg_finding_to_json(errors->pdata[i]));
    }
    g_autofree char *notice = g_strdup_printf(
        ngettext("%s: the world has %u error, so nothing was written. Fix or waive it, or add "
                 "--force",
                 "%s: the world has %u errors, so nothing was written. Fix or waive them, or add "
                 "--force",
                 errors->len),
        target->name, errors->len);
    wg_print_notice(notice);
    if (run->json)
        wg_print_json(json);
}

/* Each target has its own model and profile, under which a rule may break. */
static WgExit stop_at_errors(const WgRun *run, const GPtrArray *targets, GError **error)
{
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = targets->pdata[i];
        g_autoptr(GPtrArray) errors = wg_export_find_errors(&target->context, error);
        if (errors == NULL) {
            wg_path_locate_error(target->path, error);
            return WG_EXIT_BAD;
        }
        if (errors->len > 0) {
            print_errors(run, target, errors);
            return WG_EXIT_NO;
        }
    }
    return WG_EXIT_DONE;
}

static WgExit run_export(WgRun *run, GError **error)
{
    g_autoptr(GPtrArray) targets = g_ptr_array_new_with_free_func(free_target);
    if (!check_usage(run, error) || !list_targets(run, targets, error))
        return WG_EXIT_BAD;
    for (guint i = 0; i < targets->len; i++)
        if (!generate(targets->pdata[i], error))
            return WG_EXIT_BAD;
    /* Only now, so that a world past the limits of a table is refused before any walk is measured.
     */
    WgExit verdict = run->check || run->force ? WG_EXIT_DONE : stop_at_errors(run, targets, error);
    if (verdict != WG_EXIT_DONE)
        return verdict;

    gboolean all_current = TRUE;
    for (guint i = 0; i < targets->len; i++) {
        const Target *target = targets->pdata[i];
        all_current &= target->is_current;
        if (!run->check && !wg_file_replace(target->path, target->content, error))
            return WG_EXIT_BAD;
        if (!run->json)
            print_text(run, target);
    }
    if (run->remember && !remember(run, error))
        return WG_EXIT_BAD;
    if (run->json)
        print_json(run, targets);
    return run->check && !all_current ? WG_EXIT_NO : WG_EXIT_DONE;
}

const WgCommand wg_command_export = {
    "export",
    "FILE [OUT]",
    N_("Write a route table for the game: .json, .lua, .ts, .cs or .h"),
    "  waygate-cli export world.waygate routes.lua\n"
    "  waygate-cli export world.waygate client/routes.ts --model walk --remember\n"
    "  waygate-cli export world.waygate\n"
    "  waygate-cli export world.waygate --check",
    WG_ROUTING_OPTIONS "check force remember ",
    run_export,
};
