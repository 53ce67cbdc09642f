/* Keeps the canvas's scene, a graph or an atlas, in step with the session. */
#include "app/canvas/canvas-private.h"

#include "draw/atlas-scene.h"

#define MOST_MAPS_STAGED_AT_ONCE 400

const WgWorld *wg_canvas_get_world(WgCanvas *self)
{
    return self->preview != NULL ? self->preview : wg_document_get_world(self->document);
}

void wg_canvas_take_route(WgCanvas *self)
{
    const WgRoute *route = wg_routing_get_result(self->routing)->route;
    g_clear_pointer(&self->drawn_route, wg_drawn_route_unref);
    g_clear_pointer(&self->route, wg_route_unref);
    self->route = route != NULL ? wg_route_ref(route) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* How far a new atlas has moved the map in the middle of the view. */
static WgVector measure_drift(WgCanvas *self, const WgScene *next)
{
    const WgScene *scene = self->scene;
    if (scene == NULL || scene->atlas == NULL || next->atlas == NULL || scene->atlas == next->atlas)
        return (WgVector){0, 0};
    const WgCard *card =
        wg_scene_card_at(scene, wg_viewer_get_camera(WG_VIEWER(self))->centre, WG_TILE_WIDTH);
    const WgTile *tile =
        card != NULL && card->map != NULL ? wg_atlas_find(next->atlas, card->map->id) : NULL;
    if (tile == NULL || wg_world_is_pinned_in_atlas(next->world, card->map->id))
        return (WgVector){0, 0};
    return (WgVector){tile->box.x - card->tile->box.x, tile->box.y - card->tile->box.y};
}

/* Takes `scene`. */
static void set_scene(WgCanvas *self, WgScene *scene)
{
    WgVector drift = measure_drift(self, scene);
    g_clear_pointer(&self->drawn_route, wg_drawn_route_unref);
    g_clear_pointer(&self->scene, wg_scene_unref);
    self->scene = scene;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "scene-changed");
    WgVector centre = wg_viewer_get_camera(WG_VIEWER(self))->centre;
    if (drift.x != 0 || drift.y != 0)
        wg_viewer_centre_on(WG_VIEWER(self), (WgVector){centre.x + drift.x, centre.y + drift.y});
}

guint wg_canvas_choose_folding(WgCanvas *self)
{
    const WgAtlas *atlas = wg_atlas_keeper_get_atlas(self->keeper);
    double zoom = wg_viewer_get_camera(WG_VIEWER(self))->zoom;
    if (atlas != NULL)
        return atlas->has_hosts && zoom < WG_ZOOM_FOR_BRANCHES;
    if (wg_colouring_get_marks(self->colouring) != NULL || self->filter->around != NULL)
        return 0;
    return wg_folding_choose_size(wg_canvas_get_world(self), zoom);
}

static WgScene *stage(const WgWorld *world, const WgFilter *filter, const WgRoute *route,
                      const char *home, const WgAtlasStaging *plan, guint folding)
{
    if (plan->atlas != NULL)
        return wg_scene_new_for_atlas(world, filter, plan, home);
    return wg_scene_new_folded(world, filter, route, home, &(WgFolding){folding, plan->unfolded});
}

/* It borrows. Its atlas is NULL for a graph. */
static WgAtlasStaging plan_atlas(WgCanvas *self)
{
    self->folding = wg_canvas_choose_folding(self);
    return (WgAtlasStaging){.atlas = wg_atlas_keeper_get_atlas(self->keeper),
                            .trail = wg_atlas_keeper_get_trail(self->keeper),
                            .folds = self->folding > 0,
                            .unfolded = wg_document_get_selection(self->document)};
}

void wg_canvas_refresh(WgCanvas *self)
{
    const WgWorld *world = wg_canvas_get_world(self);
    WgAtlasStaging plan = plan_atlas(self);
    wg_job_cancel(&self->staging);
    wg_canvas_take_route(self);
    set_scene(self, stage(world, self->filter, self->route, self->home, &plan, self->folding));
}

typedef struct {
    WgWorld *world;
    gboolean hide_teleports;
    char *home;
    WgRoute *route;
    WgAtlas *atlas; /* these two are for an atlas */
    WgTrail *trail;
    guint folding;
    WgSelection *unfolded;
    WgScene *scene;
} Staging;

static gboolean stage_work(gpointer data, WgProgress *progress, GError **error)
{
    Staging *staging = data;
    g_auto(WgFilter) filter;
    wg_filter_init(&filter, &(WgView){.hide_teleports = staging->hide_teleports});
    WgAtlasStaging plan = {staging->atlas, staging->trail, staging->folding > 0, staging->unfolded};
    staging->scene =
        stage(staging->world, &filter, staging->route, staging->home, &plan, staging->folding);
    return TRUE;
}

static void stage_done(gpointer owner, gpointer data, const GError *error)
{
    set_scene(owner, g_steal_pointer(&((Staging *)data)->scene));
}

static void free_staging(gpointer data)
{
    Staging *staging = data;
    wg_record_unref(staging->world);
    g_clear_pointer(&staging->route, wg_route_unref);
    g_clear_pointer(&staging->atlas, wg_atlas_unref);
    g_clear_pointer(&staging->trail, wg_trail_unref);
    g_clear_pointer(&staging->unfolded, wg_selection_free);
    g_clear_pointer(&staging->scene, wg_scene_unref);
    g_free(staging->home);
    g_free(staging);
}

gboolean wg_canvas_is_filtered(WgCanvas *self)
{
    const WgFilter *filter = self->filter;
    return filter->route_only || filter->around != NULL || g_hash_table_size(filter->folded) > 0;
}

void wg_canvas_restage(WgCanvas *self)
{
    static const WgJobKind kind = {stage_work, stage_done, free_staging, .yields_to_frame = TRUE};
    WgAtlasStaging plan = plan_atlas(self);
    if (self->scene->world->maps->length <= MOST_MAPS_STAGED_AT_ONCE ||
        wg_canvas_is_filtered(self)) {
        wg_canvas_refresh(self);
        return;
    }
    wg_canvas_take_route(self);
    if (self->scene->atlas != NULL && self->scene->trail != plan.trail)
        set_scene(self, wg_scene_new_retraced(self->scene, plan.trail));
    Staging *staging = g_new(Staging, 1);
    *staging = (Staging){.world = wg_record_ref(wg_canvas_get_world(self)),
                         .hide_teleports = self->filter->hide_teleports,
                         .home = g_strdup(self->home),
                         .atlas = plan.atlas != NULL ? wg_atlas_ref(plan.atlas) : NULL,
                         .trail = plan.trail != NULL ? wg_trail_ref(plan.trail) : NULL,
                         .route = self->route != NULL ? wg_route_ref(self->route) : NULL,
                         .folding = self->folding,
                         .unfolded = plan.folds ? wg_selection_copy(plan.unfolded) : NULL};
    wg_job_start(&self->staging, &kind, self, staging);
}

void wg_canvas_catch_up(WgCanvas *self)
{
    if (self->staging != NULL)
        wg_canvas_refresh(self);
}
