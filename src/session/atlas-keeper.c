#include "session/atlas-keeper.h"

#include "session/edits.h"
#include "session/job.h"
#include "world/edit.h"

struct _WgAtlasKeeper {
    WgObservable parent_instance;
    WgRouting *routing;
    WgDocument *document;
    WgViewpoint *viewpoint;
    WgAtlas *atlas;
    gboolean is_outdated; /* since the last job began */
    WgJob *mapping;
    WgTrail *trail;
    WgJob *tracking;
};

G_DEFINE_FINAL_TYPE(WgAtlasKeeper, wg_atlas_keeper, WG_TYPE_OBSERVABLE)

/* For either job. Its result takes the place of the earlier one that it is given. */
typedef struct {
    WgWorld *world;
    WgWalker *walker;
    WgAtlas *atlas;
    WgTrail *trail;
} Work;

static void free_work(gpointer data)
{
    Work *work = data;
    wg_record_unref(work->world);
    wg_walker_unref(work->walker);
    g_clear_pointer(&work->atlas, wg_atlas_unref);
    g_clear_pointer(&work->trail, wg_trail_unref);
    g_free(work);
}

static Work *work_new(WgAtlasKeeper *self)
{
    Work *work = g_new0(Work, 1);
    work->world = wg_record_ref(wg_document_get_world(self->document));
    work->walker = wg_walker_ref(wg_document_get_walker(self->document));
    return work;
}

static gboolean is_shown(WgAtlasKeeper *self)
{
    return wg_viewpoint_get_style(self->viewpoint) == WG_STYLE_ATLAS;
}

static gboolean map_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    g_autoptr(WgAtlas) earlier = work->atlas;
    WgRouteContext context = {.world = work->world, .walker = work->walker, .progress = progress};
    work->atlas = wg_atlas_new(&context, earlier, error);
    return work->atlas != NULL;
}

static void start_mapping(WgAtlasKeeper *self);

static void map_done(gpointer owner, gpointer data, const GError *error)
{
    WgAtlasKeeper *self = owner;
    g_clear_pointer(&self->atlas, wg_atlas_unref);
    self->atlas = g_steal_pointer(&((Work *)data)->atlas);
    start_mapping(self);
    wg_observable_changed(self);
}

/* An edit does not cancel the job, whose images and grids the next one will use again. */
static void start_mapping(WgAtlasKeeper *self)
{
    static const WgJobKind kind = {map_work, map_done, free_work, .yields_to_frame = TRUE};
    if (!is_shown(self) || !self->is_outdated || self->mapping != NULL)
        return;
    Work *work = work_new(self);
    work->atlas = self->atlas != NULL ? wg_atlas_ref(self->atlas) : NULL;
    self->is_outdated = FALSE;
    wg_job_start(&self->mapping, &kind, self, work);
}

static gboolean track_work(gpointer data, WgProgress *progress, GError **error)
{
    Work *work = data;
    g_autoptr(WgTrail) earlier = work->trail;
    WgRouteContext context = {.world = work->world, .walker = work->walker, .progress = progress};
    work->trail = wg_trail_new_after(&context, earlier->route, earlier);
    return TRUE;
}

static void track_done(gpointer owner, gpointer data, const GError *error)
{
    WgAtlasKeeper *self = owner;
    wg_trail_unref(self->trail);
    self->trail = g_steal_pointer(&((Work *)data)->trail);
    wg_observable_changed(self);
}

static void follow_route(WgAtlasKeeper *self)
{
    static const WgJobKind kind = {track_work, track_done, free_work, .yields_to_frame = TRUE};
    const WgRoute *route = is_shown(self) ? wg_routing_get_result(self->routing)->route : NULL;
    if (route == (self->trail != NULL ? self->trail->route : NULL))
        return;
    g_autoptr(WgTrail) earlier = g_steal_pointer(&self->trail);
    wg_job_cancel(&self->tracking);
    if (route == NULL)
        return;
    self->trail = wg_trail_new_after(NULL, route, earlier);
    Work *work = work_new(self);
    work->trail = wg_trail_ref(self->trail);
    wg_job_start(&self->tracking, &kind, self, work);
}

static void document_changed_cb(WgAtlasKeeper *self)
{
    self->is_outdated = TRUE;
    start_mapping(self);
}

static void style_changed_cb(WgAtlasKeeper *self)
{
    /* Images may have changed on disk while the graph was shown. */
    document_changed_cb(self);
    follow_route(self);
    wg_observable_changed(self);
}

const WgAtlas *wg_atlas_keeper_get_atlas(WgAtlasKeeper *self)
{
    return is_shown(self) ? self->atlas : NULL;
}

const WgTrail *wg_atlas_keeper_get_trail(WgAtlasKeeper *self)
{
    return self->trail;
}

void wg_atlas_keeper_set_pins(WgAtlasKeeper *self, const WgSelection *maps, gboolean pinned)
{
    g_autoptr(WgWorld) draft = wg_document_draft(self->document);
    guint n_maps = 0;
    for (guint i = 0; i < draft->maps->length; i++) {
        const char *id = ((const WgMap *)draft->maps->records[i])->id;
        WgBox box = wg_atlas_locate(self->atlas, draft, id);
        if ((maps != NULL && !wg_selection_has_map(maps, id)) || box.width < 0 ||
            wg_world_is_pinned_in_atlas(draft, id) == pinned)
            continue;
        wg_edit_place_in_atlas(draft, id, pinned ? WG_POINT(box.x, box.y) : WG_NOWHERE);
        n_maps++;
    }
    g_autofree char *description = wg_describe_pinning(n_maps, pinned);
    wg_document_commit(self->document, draft, description);
}

static gboolean is_awaited(WgAtlasKeeper *self)
{
    return is_shown(self) && self->atlas == NULL;
}

static char *dup_note(WgAtlasKeeper *self)
{
    const WgAtlas *atlas = wg_atlas_keeper_get_atlas(self);
    if (atlas == NULL)
        return is_awaited(self) ? g_strdup(_("Drawing the atlas…")) : NULL;
    return atlas->problems->len > 0 ? wg_strings_join(atlas->problems, "\n", 2)
                                    : g_strdup(atlas->lack);
}

static gboolean has_note(WgAtlasKeeper *self)
{
    g_autofree char *note = dup_note(self);
    return note != NULL;
}

static void finalize(GObject *object)
{
    WgAtlasKeeper *self = WG_ATLAS_KEEPER(object);
    wg_job_cancel(&self->mapping);
    wg_job_cancel(&self->tracking);
    g_clear_pointer(&self->atlas, wg_atlas_unref);
    g_clear_pointer(&self->trail, wg_trail_unref);
    g_object_unref(self->viewpoint);
    g_object_unref(self->routing);
    G_OBJECT_CLASS(wg_atlas_keeper_parent_class)->finalize(object);
}

static void wg_atlas_keeper_class_init(WgAtlasKeeperClass *klass)
{
    const WgProperty properties[] = {
        {"awaited", G_TYPE_BOOLEAN, .get = G_CALLBACK(is_awaited)},
        {"note", G_TYPE_STRING, .dup = G_CALLBACK(dup_note)},
        {"has-note", G_TYPE_BOOLEAN, .get = G_CALLBACK(has_note)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_atlas_keeper_init(WgAtlasKeeper *self)
{
}

WgAtlasKeeper *wg_atlas_keeper_new(WgRouting *routing, WgViewpoint *viewpoint)
{
    WgAtlasKeeper *self = g_object_new(WG_TYPE_ATLAS_KEEPER, NULL);
    self->routing = g_object_ref(routing);
    self->document = wg_routing_get_document(routing);
    self->viewpoint = g_object_ref(viewpoint);
    wg_observable_update(self);
    wg_observe(self->document, "changed", G_CALLBACK(document_changed_cb), self);
    wg_observe(routing, "changed", G_CALLBACK(follow_route), self);
    wg_observe(viewpoint, "notify::style", G_CALLBACK(style_changed_cb), self);
    return self;
}
