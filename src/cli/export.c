#include "export/export.h"
#include "cli/command.h"
#include "project/output.h"

static gboolean check_usage(const WgRun *run, GError **error)
{
    gboolean has_out = run->operands[1] != NULL;
    if (!has_out && (run->model != NULL || run->profile != NULL || run->remember))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("--model, --profile and --remember need OUT: the project's own exports "
                         "each have their settings"));
    if (!run->remember)
        return TRUE;
    if (run->check || run->on_foot || run->without_maps != NULL || run->without_portals != NULL)
        return wg_fail(
            error, WG_ERROR_INVALID,
            _("--remember cannot go with --check, --on-foot, --without-map or --without-portal"));
    return run->project.path != NULL ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("%s: only a project can remember an export. Make one with “waygate-cli "
                     "convert”"),
                   run->project.name);
}

/* Starts from the project as it was read, so that no other option ends up in it. */
static gboolean remember(const WgRun *run, GError **error)
{
    const WgProfile *profile = run->context.profile;
    g_autoptr(WgWorld) draft = wg_record_copy(run->project.world);
    wg_export_remember(draft, run->operands[1],
                       run->model != NULL ? (int)run->context.model : WG_UNSET,
                       profile != NULL ? profile->name : NULL);
    if (wg_run_save(&run->project, draft, error))
        return TRUE;
    g_prefix_error(error, "%s", _("The table was written, but the project cannot remember it: "));
    return FALSE;
}

static void print_json(const WgOutputs *tables)
{
    static const char *const statuses[] = {
        [WG_OUTPUT_WRITTEN] = "written",
        [WG_OUTPUT_CURRENT] = "current",
        [WG_OUTPUT_STALE] = "stale",
        [WG_OUTPUT_MISSING] = "missing",
    };
    g_autoptr(WgJson) json = wg_json_new(WG_JSON_OBJECT, NULL);
    WgJson *list = wg_json_add(json, "exports", wg_json_new(WG_JSON_ARRAY, NULL));
    for (guint i = 0; i < tables->items->len; i++) {
        const WgOutput *table = tables->items->pdata[i];
        const WgProfile *profile = table->context.profile;
        WgJson *item = wg_json_add(list, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        wg_json_add(item, "output", wg_json_new_string(table->name));
        wg_json_add(item, "model", wg_json_new_string(wg_model_name(table->context.model)));
        wg_json_add(item, "profile", wg_json_new_string(profile != NULL ? profile->name : NULL));
        wg_json_add(item, "bytes", wg_json_new_integer((gint64)g_bytes_get_size(table->content)));
        wg_json_add(item, "status", wg_json_new_string(statuses[table->status]));
    }
    wg_print_json(json);
}

static void print_text(const WgOutput *table)
{
    g_autofree char *size = g_format_size(g_bytes_get_size(table->content));
    if (table->status == WG_OUTPUT_CURRENT)
        wg_print(_("%s: up to date\n"), table->name);
    else if (table->status == WG_OUTPUT_WRITTEN)
        wg_print(_("%s: written, %s\n"), table->name, size);
    else if (table->status == WG_OUTPUT_MISSING)
        wg_print(_("%s: missing\n"), table->name);
    else
        wg_print(_("%s: stale\n"), table->name);
}

static void print_errors(const WgRun *run, const WgOutputs *tables)
{
    const GPtrArray *errors = tables->errors;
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
        tables->stopped->name, errors->len);
    wg_print_notice(notice);
    if (run->json)
        wg_print_json(json);
}

static WgExit run_export(WgRun *run, GError **error)
{
    if (!check_usage(run, error))
        return WG_EXIT_BAD;
    g_autoptr(WgOutputs) tables = wg_outputs_new(&wg_output_table, &run->context, run->operands[0]);
    tables->inputs = wg_file_set_ref(run->project.files);
    tables->mode = run->check ? WG_OUTPUTS_CHECK : WG_OUTPUTS_WRITE;
    tables->is_forced = run->force;
    if (run->operands[1] != NULL)
        wg_outputs_add(tables, NULL, run->operands[1]);
    else
        wg_outputs_add_saved(tables);
    if (tables->items->len == 0) {
        wg_fail(error, WG_ERROR_INVALID,
                _("%s: there are no exports to repeat. Name a file to write, and add "
                  "--remember to keep it in the project"),
                tables->project_name);
        return WG_EXIT_BAD;
    }
    if (!wg_outputs_run(tables, &run->progress, error))
        return WG_EXIT_BAD;
    if (tables->stopped != NULL) {
        print_errors(run, tables);
        return WG_EXIT_NO;
    }

    gboolean all_current = TRUE;
    for (guint i = 0; i < tables->items->len; i++) {
        const WgOutput *table = tables->items->pdata[i];
        all_current &= table->status == WG_OUTPUT_CURRENT;
        if (!run->json)
            print_text(table);
    }
    if (run->remember && !remember(run, error))
        return WG_EXIT_BAD;
    if (run->json)
        print_json(tables);
    return run->check && !all_current ? WG_EXIT_NO : WG_EXIT_DONE;
}

const WgCommand wg_command_export = {
    "export",
    "FILE [OUT]",
    N_("Write a route table for the game: .json, .lua, .ts, .cs or .h"),
    "  waygate-cli export world.waygate routes.lua\n"
    "  waygate-cli export world.waygate client/routes.ts --model walk --remember\n"
    "  waygate-cli export world.waygate src/routes.namespace.ts\n"
    "  waygate-cli export world.waygate\n"
    "  waygate-cli export world.waygate --check",
    WG_ROUTING_OPTIONS "check force remember ",
    run_export,
};
