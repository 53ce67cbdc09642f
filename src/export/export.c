#include "export/export.h"

#include "base/path.h"
#include "export/language.h"
#include "export/replay.h"
#include "export/tabulate.h"

GBytes *wg_export_generate(const WgRouteContext *context, const WgLanguage *language,
                           GError **error)
{
    g_autoptr(WgGraph) graph = wg_model_build_graph(context, NULL, error);
    if (graph == NULL || !wg_tabulate_check_size(graph, error))
        return NULL;
    g_autoptr(WgTable) table = wg_table_new(graph, WG_ALGORITHM_AUTO, error);
    g_autoptr(WgPack) pack =
        table != NULL ? wg_tabulate(context->world, graph, table, error) : NULL;
    if (pack == NULL || !wg_language_check_size(language, pack, error) ||
        !wg_replay(pack, table, context->progress, error))
        return NULL;
    return wg_language_write(language, context, pack);
}

GPtrArray *wg_export_find_errors(const WgRouteContext *context, GError **error)
{
    /* The options add only warnings. */
    g_autoptr(GPtrArray) findings = wg_check(context, NULL, &(WgCheckOptions){0}, error);
    if (findings == NULL)
        return NULL;
    GPtrArray *errors = wg_findings_new();
    for (guint i = 0; i < findings->len; i++) {
        const WgFinding *finding = findings->pdata[i];
        if (wg_finding_severity(finding) == WG_SEVERITY_ERROR && finding->waiver == NULL)
            g_ptr_array_add(errors, wg_finding_ref(finding));
    }
    return errors;
}

gboolean wg_export_prepare_context(const WgExport *self, WgRouteContext *context, GError **error)
{
    const WgWorld *world = context->world;
    const WgProfile *profile =
        self->profile != NULL ? wg_list_find(world->profiles, self->profile) : NULL;
    if (self->path == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("An export has no path"));
    if (self->profile != NULL && profile == NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("The export “%s” is for the profile “%s”, which the world does not have"),
                       self->path, self->profile);
    context->model = self->model != WG_UNSET ? (WgModel)self->model : world->model;
    context->profile = profile;
    return TRUE;
}

gboolean wg_export_refers_to(const WgWorld *world, const char *reference, const char *path)
{
    g_autofree char *resolved = reference != NULL ? wg_world_resolve_path(world, reference) : NULL;
    return resolved != NULL && wg_path_is_same(resolved, path);
}

gboolean wg_export_check_path(const WgWorld *world, const char *project_path, const char *path,
                              GError **error)
{
    const WgSource *source = world->source;
    gboolean is_source = source != NULL && (wg_export_refers_to(world, source->path, path) ||
                                            wg_export_refers_to(world, source->maps, path));
    if (!is_source && (project_path == NULL || !wg_path_is_same(project_path, path)))
        return TRUE;
    wg_fail(error, WG_ERROR_INVALID,
            _("the world is read from this file, so a route table cannot replace it"));
    return wg_path_locate_error(path, error);
}

void wg_export_remember(WgWorld *draft, const char *path, int model, const char *profile)
{
    const WgExport *known = NULL;
    for (guint i = 0; i < draft->exports->length && known == NULL; i++)
        if (wg_export_refers_to(draft, ((const WgExport *)draft->exports->records[i])->path, path))
            known = draft->exports->records[i];
    WgExport *export = known != NULL ? wg_record_copy(known) : wg_record_new(&wg_export_type);
    if (known == NULL)
        export->path = wg_world_refer_to(draft, path);
    export->model = model;
    wg_text_set(&export->profile, profile);
    wg_list_put(&draft->exports, export);
}
