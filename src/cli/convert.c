#include "base/path.h"
#include "cli/command.h"
#include "formats/source.h"
#include "world/edit.h"

/* The project must know what its source now holds, or the next update would seem a conflict. */
static gboolean remember_sync(const WgRun *run, const WgSourceUpdate *update, GError **error)
{
    const WgWorld *project = run->reading.world;
    g_autofree char *source = wg_source_dup_path(project);
    if (run->reading.format != &wg_format_waygate || source == NULL ||
        !wg_path_is_same(source, update->path) ||
        (project->synced != NULL && wg_record_equal(project->synced, update->synced)))
        return TRUE;
    g_autoptr(WgWorld) draft = wg_record_copy(project);
    wg_edit_set_synced(draft, update->synced);
    if (wg_world_save(draft, run->operands[0], &wg_format_waygate, NULL, error))
        return TRUE;
    g_prefix_error(error, "%s", _("The source was updated, but the project cannot note it: "));
    return FALSE;
}

static gboolean update_in_place(const WgRun *run, const char *path, GError **error)
{
    g_autoptr(WgSourceUpdate) update = wg_source_plan_update(run->world, path, error);
    if (update == NULL || !wg_source_update_write(update, error))
        return FALSE;
    wg_print_warnings(update->warnings);
    return remember_sync(run, update, error);
}

static gboolean write_anew(const WgRun *run, const char *path, GError **error)
{
    const WgFormat *format = run->output_format != NULL ? wg_format_named(run->output_format, error)
                                                        : wg_format_for_output(path, error);
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    if (format == NULL || !wg_world_save(run->world, path, format, warnings, error))
        return FALSE;
    wg_print_warnings(warnings);
    return TRUE;
}

static WgExit run_convert(WgRun *run, GError **error)
{
    const char *path = run->operands[1];
    if (!(run->update ? update_in_place : write_anew)(run, path, error))
        return g_error_matches(*error, WG_ERROR, WG_ERROR_CONFLICT) ? WG_EXIT_NO : WG_EXIT_BAD;
    if (run->json) {
        g_autofree char *name = g_filename_display_name(path);
        g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
        wg_json_add(json, "output", wg_json_new_string(name));
        wg_print_json(json);
    }
    return WG_EXIT_DONE;
}

const WgCommand wg_command_convert = {
    "convert",
    "FILE OUT",
    N_("Write a world in another format, or back to its source"),
    "  waygate-cli convert MapConfig.json world.waygate\n"
    "  waygate-cli convert world.waygate MapConfig.json --update\n"
    "  waygate-cli convert world.waygate NewConfig.txt --to mapconfig",
    WG_INPUT_OPTIONS "to update ",
    run_convert,
};
