#include "project/compare.h"

#include "formats/sync/versions.h"

static WgAnalysis *analyse(const WgVersion *version, const WgWorld *lined_up, WgCheckFlags flags,
                           GError **error)
{
    if (version->analysis != NULL && wg_record_equal(lined_up, version->context.world))
        return wg_analysis_ref(version->analysis);
    WgRouteContext context = version->context;
    context.world = lined_up;
    return wg_project_analyse(&context, flags, version->similar, error);
}

/* A grid that neither side can read is no new problem, but it makes the walks wrong. */
static void warn_of_grids(const WgRouteContext *context, GPtrArray *warnings)
{
    if (warnings != NULL && wg_model_walks(context->model))
        g_ptr_array_extend_and_steal(warnings,
                                     wg_walker_list_problems(context->walker, context->world));
}

WgDifference *wg_project_compare(const WgVersion *earlier, const WgVersion *later,
                                 WgCheckFlags flags, GPtrArray *warnings, GError **error)
{
    g_autoptr(WgWorld) old_world = wg_record_copy(earlier->context.world);
    g_autoptr(WgWorld) new_world = wg_record_copy(later->context.world);
    wg_borrow_grid_folder(old_world, new_world);
    wg_borrow_grid_folder(new_world, old_world);

    g_autoptr(WgAnalysis) before = analyse(earlier, old_world, flags, error);
    if (before == NULL)
        return NULL;
    g_autoptr(WgAnalysis) after = analyse(later, new_world, flags, error);
    if (after == NULL)
        return NULL;
    g_autofree const WgPortal **partners = wg_match_versions(
        before->context.world, after->context.world, earlier->has_ids && later->has_ids);
    WgComparing how = {.partners = partners, .progress = earlier->context.progress};
    WgDifference *difference = wg_difference_new(before, after, &how, error);
    if (difference != NULL)
        warn_of_grids(&after->context, warnings);
    return difference;
}
