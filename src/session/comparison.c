#include "session/comparison.h"

#include "draw/arrange.h"
#include "formats/sync/versions.h"
#include "session/analyzer.h"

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

static WgWorld *read_earlier(WgComparison *self, const char *path, const WgWorld *present,
                             GError **error)
{
    g_auto(WgReading) reading = {0};
    if (!wg_format_read(&reading, path, &(WgReadOptions){0}, error))
        return NULL;
    WgWorld *earlier = wg_record_copy(reading.world);
    self->has_ids = wg_reading_has_ids(&reading);
    wg_borrow_grid_folder(earlier, present);
    place_among(earlier, present);
    return earlier;
}

gboolean wg_comparison_update(WgComparison *self, const char *path, const WgAnalysis *present,
                              WgProgress *progress, GError **error)
{
    g_autoptr(WgDifference) last = g_steal_pointer(&self->difference);
    const WgWorld *world = present->context.world;
    g_autoptr(WgWorld) earlier = last != NULL ? wg_record_copy(last->before->context.world)
                                              : read_earlier(self, path, world, error);
    if (earlier == NULL)
        return FALSE;
    /* Weights under two models say nothing when they are compared. */
    earlier->model = world->model;
    WgRouteContext context = present->context;
    context.world = earlier;
    g_autoptr(WgAnalysis) before =
        wg_analyzer_run(&context, last != NULL ? last->before : NULL, progress, error);
    g_autofree const WgPortal **partners = wg_match_versions(earlier, world, self->has_ids);
    if (before != NULL)
        self->difference =
            wg_difference_new(before, present, &(WgComparing){partners, FALSE, progress}, error);
    return self->difference != NULL;
}

void wg_comparison_copy(WgComparison *self, const WgComparison *other)
{
    *self = *other;
    if (self->difference != NULL)
        wg_difference_ref(self->difference);
}

void wg_comparison_clear(WgComparison *self)
{
    g_clear_pointer(&self->difference, wg_difference_unref);
}
