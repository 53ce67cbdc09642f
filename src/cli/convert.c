#include "base/path.h"
#include "cli/command.h"
#include "formats/sync/source.h"
#include "world/edit.h"

static gboolean is_source_of(const WgWorld *project, const char *path)
{
    g_autofree char *source = wg_source_dup_path(project);
    return source != NULL && wg_path_is_same(source, path);
}

/* Merging with the wrong file would delete all that the project has. */
static gboolean check_kinship(const WgWorld *project, const WgReading *source, GError **error)
{
    guint n_known = project->synced != NULL ? project->synced->maps->length : 0;
    guint n_shared = 0;
    for (guint i = 0; i < n_known; i++)
        n_shared += wg_world_map(source->world,
                                 ((const WgMap *)project->synced->maps->records[i])->id) != NULL;
    return 2 * n_shared >= n_known || is_source_of(project, source->inputs[0].path) ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("%s: this is not the project's source, and has few of its maps"),
                   source->inputs[0].name);
}

static WgMerge *merge(const WgRun *run, const WgWorld *project, const WgReading *source,
                      GError **error)
{
    g_autoptr(WgMerge) ours =
        check_kinship(project, source, error) ? wg_merge_new(project, source, NULL, error) : NULL;
    if (ours == NULL || ours->conflicts->len == 0 || g_strcmp0(run->prefer, "project") == 0)
        return g_steal_pointer(&ours);
    if (run->prefer == NULL) {
        wg_merge_fail(ours, source->inputs[0].name, error);
        return NULL;
    }
    g_autoptr(GHashTable) yielded = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < ours->conflicts->len; i++)
        g_hash_table_add(yielded, ((WgConflict *)ours->conflicts->pdata[i])->key);
    return wg_merge_new(project, source, yielded, error);
}

static gboolean refuse_workbook(const WgReading *source, const WgSourceUpdate *update,
                                GError **error)
{
    for (guint i = 0; i < update->instructions->len; i++)
        wg_print("%s\n", (const char *)update->instructions->pdata[i]);
    wg_print_warnings(update->warnings);
    return wg_fail(error, WG_ERROR_INVALID,
                   _("%s: a workbook is never changed in place. The rows to change by hand are on "
                     "standard output"),
                   source->inputs[0].name);
}

/* The project takes in the source's changes too, or its next update would seem to undo them. */
static gboolean write_to_source(const WgRun *run, const WgReading *project,
                                const WgReadOptions *options, GError **error)
{
    const char *path = run->operands[1];
    g_auto(WgReading) source = {0};
    g_autoptr(WgMerge) merged = wg_source_read(&source, project->world, path, options, error)
                                    ? merge(run, project->world, &source, error)
                                    : NULL;
    g_autoptr(WgSourceUpdate) update =
        merged != NULL ? wg_source_update_new(&source, merged, error) : NULL;
    if (update == NULL ||
        (update->instructions->len > 0 && !refuse_workbook(&source, update, error)) ||
        !wg_source_update_write(update, error))
        return FALSE;
    wg_print_warnings(update->warnings);
    if (project->format != &wg_format_waygate || !is_source_of(project->world, path) ||
        wg_record_equal(project->world, update->project))
        return TRUE;
    wg_print_warnings(merged->changes);
    if (wg_world_save(update->project, run->operands[0], &wg_format_waygate, NULL, error))
        return TRUE;
    g_prefix_error(error, "%s", _("The source was updated, but the project cannot note it: "));
    return FALSE;
}

static gboolean update_from_source(const WgRun *run, const WgWorld *project, GError **error)
{
    g_auto(WgReading) source = {0};
    if (!wg_source_read(&source, project, run->operands[0], &run->read_options, error))
        return FALSE;
    g_autoptr(WgMerge) merged = merge(run, project, &source, error);
    if (merged == NULL)
        return FALSE;
    wg_print_warnings(source.warnings);
    wg_print_warnings(merged->changes);
    wg_source_link(merged->world, &source);
    return wg_record_equal(project, merged->world) ||
           wg_world_save(merged->world, run->operands[1], &wg_format_waygate, NULL, error);
}

static gboolean update(WgRun *run, GError **error)
{
    if (run->prefer != NULL && !g_str_equal(run->prefer, "project") &&
        !g_str_equal(run->prefer, "source"))
        return wg_fail(error, WG_ERROR_INVALID, _("--prefer must be project or source"));
    g_auto(WgReading) first = {0};
    gboolean is_inward = wg_path_has_extension(run->operands[1], WG_PROJECT_EXTENSION);
    gboolean begins_with_project = wg_path_has_extension(run->operands[0], WG_PROJECT_EXTENSION);
    const WgReadOptions *options =
        is_inward || begins_with_project ? &(WgReadOptions){0} : &run->read_options;
    if (!wg_format_read(&first, run->operands[is_inward], options, error))
        return FALSE;
    WgReadOptions for_source = run->read_options;
    for_source.format = run->output_format;
    return is_inward ? update_from_source(run, first.world, error)
                     : write_to_source(run, &first, &for_source, error);
}

static gboolean write_anew(WgRun *run, GError **error)
{
    const char *path = run->operands[1];
    const WgFormat *format = run->output_format != NULL ? wg_format_named(run->output_format, error)
                                                        : wg_format_for_output(path, error);
    g_autoptr(GPtrArray) warnings = wg_strings_new();
    /* A project has its own maps, so there --maps can only name a file to write. */
    const char *maps_path =
        format == &wg_format_csv && wg_path_has_extension(run->operands[0], WG_PROJECT_EXTENSION)
            ? g_steal_pointer(&run->read_options.maps)
            : NULL;
    if (format == NULL || !wg_run_load(run, error) ||
        !(maps_path != NULL ? wg_csv_write(run->world, path, maps_path, warnings, error)
                            : wg_world_save(run->world, path, format, warnings, error)))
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
