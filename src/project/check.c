#include "project/check.h"

#include "formats/sync/source.h"

static WgCheckOptions choose_options(const WgWorld *world, WgCheckFlags flags)
{
    const WgCapacity *capacity = wg_source_get_capacity(world);
    return (WgCheckOptions){
        .legacy = (flags & WG_CHECK_LEGACY) != 0,
        .needs_cell = capacity != NULL && capacity->needs_cell,
        .needs_landing = capacity != NULL && capacity->needs_landing,
    };
}

GPtrArray *wg_project_check(const WgRouteContext *context, WgCheckFlags flags, GError **error)
{
    WgCheckOptions options = choose_options(context->world, flags);
    return wg_check(context, NULL, &options, error);
}

WgAnalysis *wg_project_analyse(const WgRouteContext *context, WgCheckFlags flags,
                               const WgAnalysis *earlier, GError **error)
{
    WgCheckOptions options = choose_options(context->world, flags);
    return wg_analysis_new(context, &options, (flags & WG_CHECK_KEEPS_WEIGHTS) != 0, earlier,
                           error);
}

GPtrArray *wg_project_find_errors(const WgRouteContext *context, GError **error)
{
    g_autoptr(GPtrArray) findings = wg_project_check(context, 0, error);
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
