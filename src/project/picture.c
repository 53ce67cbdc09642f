#include "project/picture.h"

#include "project/check.h"
#include "project/comparison.h"

static WgMarks *compare(const WgRouteContext *context, const WgView *view, GPtrArray *warnings,
                        GError **error)
{
    WgRouteContext own = *context;
    own.profile = wg_view_adapt_context(view, context).profile;
    g_autoptr(WgAnalysis) present = wg_project_analyse(&own, WG_CHECK_KEEPS_WEIGHTS, NULL, error);
    g_autofree char *path = wg_world_resolve_path(own.world, view->compare);
    g_autofree char *name = g_filename_display_basename(path);
    WgComparison comparison = {0};
    WgMarks *marks = NULL;
    if (present != NULL &&
        wg_comparison_update(&comparison, path, present, own.progress, warnings, error))
        marks = wg_marks_new_for_difference(comparison.difference, name);
    wg_comparison_clear(&comparison);
    return marks;
}

WgPicture *wg_project_draw(const WgRouteContext *context, const WgView *view, GPtrArray *warnings,
                           GError **error)
{
    if (view->compare == NULL)
        return wg_picture_new(context, view, NULL, error);
    g_autoptr(WgMarks) marks = compare(context, view, warnings, error);
    return marks != NULL ? wg_picture_new(context, view, marks, error) : NULL;
}
