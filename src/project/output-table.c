#include "base/path.h"
#include "export/export.h"
#include "project/output-kind.h"

/* An export's path as the user would type it, given how they named the project. */
static char *locate(const WgOutputs *outputs, const WgExport *export)
{
    g_autofree char *path = wg_world_resolve_path(outputs->context.world, export->path);
    if (outputs->project == NULL || g_path_is_absolute(outputs->project))
        return g_steal_pointer(&path);
    g_autofree char *here = g_get_current_dir();
    g_autofree char *relative = wg_path_relative(here, path);
    return g_str_has_prefix(relative, "..") ? g_steal_pointer(&path) : g_steal_pointer(&relative);
}

static gboolean apply_settings(const WgExport *export, WgRouteContext *context, GError **error)
{
    const WgWorld *world = context->world;
    if (export->path == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("An export has no path"));
    context->model = export->model != WG_UNSET ? (WgModel) export->model : world->model;
    context->profile =
        export->profile != NULL ? wg_list_find(world->profiles, export->profile) : NULL;
    if (export->profile != NULL && context->profile == NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("The export “%s” is for the profile “%s”, which the world does not have"),
                       export->path, export->profile);
    return TRUE;
}

static gboolean prepare(const WgOutputs *outputs, WgOutput *output, GError **error)
{
    const WgExport *export = output->settings;
    if (export != NULL && !apply_settings(export, &output->context, error)) {
        g_prefix_error(error, "%s: ", outputs->project_name);
        return FALSE;
    }
    if (export != NULL && output->is_saved)
        output->path = locate(outputs, export);
    return wg_language_for_path(output->path, error) != NULL;
}

static GBytes *make(WgOutput *output, GError **error)
{
    GBytes *table =
        wg_export_generate(&output->context, wg_language_for_path(output->path, NULL), error);
    if (table == NULL)
        wg_path_locate_error(output->path, error);
    return table;
}

const WgOutputKind wg_output_table = {
    .saved = "exports",
    .refusal = N_("the world is read from this file, so a route table cannot replace it"),
    .goes_together = TRUE,
    .prepare = prepare,
    .make = make,
};
