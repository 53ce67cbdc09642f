#include "project/comparison.h"

#include "draw/arrange.h"
#include "formats/sync/versions.h"
#include "project/compare.h"
#include "project/project.h"

static gboolean are_drawn_alike(const WgWorld *earlier, const WgWorld *present)
{
    guint n_alike = 0;
    for (guint i = 0; i < earlier->layout->length; i++) {
        const WgPlacement *placement = earlier->layout->records[i];
        n_alike += wg_point_equal(placement->pos, wg_world_position(present, placement->map));
    }
    return 2 * n_alike > earlier->maps->length;
}

/* Maps that are gone are drawn where they were, or else beside the neighbours that they had. */
static void place_among(WgWorld *earlier, const WgWorld *present)
{
    if (are_drawn_alike(earlier, present))
        return;
    g_autoptr(WgWorld) both = wg_record_copy(present);
    for (guint i = 0; i < earlier->maps->length; i++)
        if (wg_world_map(both, ((const WgMap *)earlier->maps->records[i])->id) == NULL)
            wg_list_append(&both->maps, wg_record_ref(earlier->maps->records[i]));
    wg_field_copy(wg_record_type_find(&wg_world_type, "portals"), both, earlier);
    wg_arrange_beside_neighbours(both);
    wg_field_copy(wg_record_type_find(&wg_world_type, "layout"), earlier, both);
}

static gboolean read_earlier(WgComparison *self, const char *path, const WgWorld *present,
                             GPtrArray *warnings, GError **error)
{
    g_auto(WgProject) project = {0};
    if (!wg_project_open(&project, path, NULL, error))
        return FALSE;
    self->earlier = wg_record_copy(project.world);
    self->has_ids = project.has_ids;
    place_among(self->earlier, present);
    for (guint i = 0; i < project.warnings->len; i++)
        wg_warn(warnings, "%s", (const char *)project.warnings->pdata[i]);
    return TRUE;
}

/* As on the command line, a version is weighed under its own model, and its own idea of the chosen
 * profile. */
static gboolean adopt_world(WgRouteContext *context, const WgWorld *world, const char *path,
                            GError **error)
{
    const WgProfile *chosen = context->profile;
    context->world = world;
    context->model = world->model;
    context->profile = chosen != NULL ? wg_list_find(world->profiles, chosen->name) : NULL;
    if (chosen == NULL || context->profile != NULL)
        return TRUE;
    g_autofree char *file = g_filename_display_name(path);
    g_autofree char *names = wg_list_join_names(world->profiles);
    return wg_fail(error, WG_ERROR_INVALID, _("%s: No profile is named “%s”. The world has: %s"),
                   file, chosen->name, names);
}

gboolean wg_comparison_update(WgComparison *self, const char *path, const WgAnalysis *present,
                              WgProgress *progress, GPtrArray *warnings, GError **error)
{
    g_autoptr(WgDifference) last = g_steal_pointer(&self->difference);
    if (last == NULL && !read_earlier(self, path, present->context.world, warnings, error))
        return FALSE;
    WgVersion later = {
        .context = present->context, .has_ids = TRUE, .analysis = present, .similar = present};
    later.context.progress = progress;
    WgVersion earlier = {.context = later.context,
                         .has_ids = self->has_ids,
                         .similar = last != NULL ? last->before : NULL};
    if (!adopt_world(&earlier.context, self->earlier, path, error))
        return FALSE;
    self->difference = wg_project_compare(&earlier, &later, WG_CHECK_KEEPS_WEIGHTS,
                                          last == NULL ? warnings : NULL, error);
    return self->difference != NULL;
}

void wg_comparison_copy(WgComparison *self, const WgComparison *other)
{
    *self = *other;
    if (self->earlier != NULL)
        wg_record_ref(self->earlier);
    if (self->difference != NULL)
        wg_difference_ref(self->difference);
}

void wg_comparison_clear(WgComparison *self)
{
    g_clear_pointer(&self->earlier, wg_record_unref);
    g_clear_pointer(&self->difference, wg_difference_unref);
}
