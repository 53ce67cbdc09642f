#include "base/path.h"
#include "cli/command.h"
#include "project/sync.h"

static gboolean read_preference(const char *argument, WgPreference *preference, GError **error)
{
    if (argument == NULL)
        *preference = WG_PREFER_NEITHER;
    else if (g_str_equal(argument, "project"))
        *preference = WG_PREFER_PROJECT;
    else if (g_str_equal(argument, "source"))
        *preference = WG_PREFER_SOURCE;
    else
        return wg_fail(error, WG_ERROR_INVALID, _("--prefer must be project or source"));
    return TRUE;
}

/* The project takes in the source's changes too, or its next update would seem to undo them. */
static gboolean write_to_source(const WgProject *project, WgSync *sync, GError **error)
{
    if (!wg_sync_plan(sync, error))
        return FALSE;
    const WgSourceUpdate *update = sync->update;
    if (!wg_sync_write(sync, error))
        return FALSE;
    wg_print_warnings(update->warnings);
    if (project->path == NULL || !wg_sync_is_source(project->world, sync->source.input.path) ||
        wg_record_equal(project->world, update->project))
        return TRUE;
    wg_print_warnings(sync->merge->changes);
    if (wg_run_save(project, update->project, error))
        return TRUE;
    g_prefix_error(error, "%s", _("The source was updated, but the project cannot note it: "));
    return FALSE;
}

static gboolean update_from_source(const WgProject *project, const WgSync *sync, GError **error)
{
    wg_print_doubts(sync->source.doubts);
    wg_print_warnings(sync->source.warnings);
    wg_print_warnings(sync->merge->changes);
    wg_source_link(sync->merge->world, &sync->source);
    return wg_run_save(project, sync->merge->world, error);
}

static gboolean update(WgRun *run, GError **error)
{
    WgPreference preference = WG_PREFER_NEITHER;
    if (!read_preference(run->prefer, &preference, error))
        return FALSE;
    gboolean is_inward = wg_path_has_extension(run->operands[1], WG_PROJECT_EXTENSION);
    const char *ours = run->operands[is_inward ? 1 : 0];
    const char *theirs = run->operands[is_inward ? 0 : 1];
    gboolean is_project = wg_path_has_extension(ours, WG_PROJECT_EXTENSION);
    if (!wg_project_open(&run->project, ours, is_project ? NULL : &run->read_options, error))
        return FALSE;

    if (is_inward && run->project.path == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: this is not a project"), run->project.name);

    g_autoptr(WgSync) sync = wg_sync_new();
    WgReadOptions options = run->read_options;
    if (!is_inward)
        options.format = run->output_format;
    if (!wg_sync_read(sync, run->project.world, theirs, &options, error))
        return FALSE;
    g_autoptr(GError) refusal = NULL;
    if (!wg_sync_settle(sync, preference, &refusal)) {
        if (refusal->code != WG_ERROR_CONFLICT) {
            g_propagate_error(error, g_steal_pointer(&refusal));
            return FALSE;
        }
        return wg_fail(error, WG_ERROR_CONFLICT, "%s\n%s", refusal->message,
                       _("Settle them one by one in the editor, or all with --prefer project or "
                         "--prefer source."));
    }
    return is_inward ? update_from_source(&run->project, sync, error)
                     : write_to_source(&run->project, sync, error);
}

static gboolean write_anew(WgRun *run, GError **error)
{
    const char *path = run->operands[1];
    const WgFormat *format = run->output_format != NULL ? wg_format_named(run->output_format, error)
                                                        : wg_format_for_output(path, error);
    if (format == NULL)
        return FALSE;
    /* A project has its own maps, so there --maps can only name a file to write. */
    g_autofree char *maps =
        format->splits_maps && wg_path_has_extension(run->operands[0], WG_PROJECT_EXTENSION)
            ? g_steal_pointer(&run->read_options.maps)
            : NULL;
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    if (!wg_run_load(run, error))
        return FALSE;
    if (!wg_sync_write_new(run->world, path, format, maps, warnings, error))
        return FALSE;
    wg_print_warnings(warnings);
    return TRUE;
}

static WgExit run_convert(WgRun *run, GError **error)
{
    if (!(run->update ? update : write_anew)(run, error))
        return g_error_matches(*error, WG_ERROR, WG_ERROR_CONFLICT) ? WG_EXIT_NO : WG_EXIT_BAD;
    if (run->json) {
        g_autofree char *name = g_filename_display_name(run->operands[1]);
        g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
        wg_json_add(json, "output", wg_json_new_string(name));
        wg_print_json(json);
    }
    return WG_EXIT_DONE;
}

const WgCommand wg_command_convert = {
    "convert",
    "FILE OUT",
    N_("Write a world in another format, or merge a project and its source"),
    "  waygate-cli convert MapConfig.json world.waygate\n"
    "  waygate-cli convert world.waygate MapConfig.json --update\n"
    "  waygate-cli convert MapConfig.json world.waygate --update\n"
    "  waygate-cli convert doors.xlsx world.waygate --column from=Src --column to=Dst\n"
    "  waygate-cli convert world.waygate links.txt --to mir",
    WG_INPUT_OPTIONS "to update prefer ",
    run_convert,
    .loads_itself = TRUE,
};
