#include "formats/tiled/tiled-update.h"

#include "formats/tiled/tiled-object-edit.h"

/* A property's name to the first that has it, among the maps' and among the portals'. */
typedef struct {
    GHashTable *of_maps;
    GHashTable *of_portals;
    GPtrArray *lists;
} Models;

static void models_clear(Models *self)
{
    g_hash_table_unref(self->of_maps);
    g_hash_table_unref(self->of_portals);
    g_ptr_array_unref(self->lists);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Models, models_clear)

static const WgTiledClasses *find_classes(const WgTiledWorld *world, const WgTiledMap *map)
{
    return wg_tiled_projects_find(world->reader.projects, map->file->folder);
}

static void add_models(const Models *self, GHashTable *table, GArray *properties)
{
    g_ptr_array_add(self->lists, properties);
    for (guint i = 0; i < properties->len; i++) {
        WgTiledProperty *property = &g_array_index(properties, WgTiledProperty, i);
        if (!g_hash_table_contains(table, property->name))
            g_hash_table_insert(table, property->name, property);
    }
}

static Models collect_models(const WgTiledWorld *world)
{
    Models self = {g_hash_table_new(g_str_hash, g_str_equal),
                   g_hash_table_new(g_str_hash, g_str_equal),
                   g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    for (guint i = 0; i < world->maps->len; i++) {
        const WgTiledMap *map = world->maps->pdata[i];
        add_models(&self, self.of_maps,
                   wg_tiled_list_map_properties(map, find_classes(world, map)));
    }
    for (guint i = 0; i < world->reader.places->len; i++) {
        WgTiledPlace place = g_array_index(world->reader.places, WgTiledPlace, i);
        add_models(&self, self.of_portals,
                   wg_tiled_list_properties(place.object, find_classes(world, place.map)));
    }
    return self;
}

/* For each map of `before`, an array of the portals of `after` that stand in it. */
static GPtrArray *group_portals(const WgRevision *revision)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < revision->before->maps->length; i++)
        g_ptr_array_add(groups, g_ptr_array_new_with_free_func(wg_record_unref));
    for (guint i = 0; i < revision->after->portals->length; i++) {
        const WgPortal *portal = revision->after->portals->records[i];
        int map = wg_list_index_of(revision->before->maps, portal->from);
        g_ptr_array_add(groups->pdata[map], wg_record_ref(portal));
    }
    return groups;
}

/* A byte per map: whether it will still be read, being listed or led to from one that is. */
static guint8 *find_read_maps(const WgTiledUpdate *self, const GPtrArray *groups)
{
    guint8 *is_read = g_new0(guint8, groups->len + 1);
    g_autofree guint *queue = g_new0(guint, groups->len + 1);
    guint length = 0;
    for (; length < MIN(self->world->n_listed, groups->len); length++) {
        queue[length] = length;
        is_read[length] = TRUE;
    }
    for (guint next = 0; next < length; next++) {
        const GPtrArray *portals = groups->pdata[queue[next]];
        for (guint i = 0; i < portals->len; i++) {
            int to = wg_list_index_of(self->revision->before->maps,
                                      ((const WgPortal *)portals->pdata[i])->to);
            if (to >= 0 && !is_read[to]) {
                is_read[to] = TRUE;
                queue[length++] = (guint)to;
            }
        }
    }
    return is_read;
}

static void refuse_map(const WgTiledUpdate *self, const char *id, const char *fault)
{
    g_autofree char *name = wg_world_describe_map(self->revision->before, id);
    wg_warn(self->revision->refused, _("map %s: %s"), name, fault);
}

static void change_map(const WgTiledMapEdit *self, const WgMap *old, const WgMap *map,
                       GHashTable *models)
{
    const WgTiledClasses *classes = find_classes(self->update->world, self->map);
    g_auto(WgTiledEdit) edit = {.patch = self->patch,
                                .is_xml = self->map->file->is_xml,
                                .holder = self->map->file->root,
                                .properties = wg_tiled_list_map_properties(self->map, classes),
                                .inherited = wg_tiled_list_map_defaults(self->map, classes),
                                .models = models};
    if (g_strcmp0(old->name, map->name) != 0)
        wg_tiled_edit_set_role(&edit, "name", map->name, "string");
    wg_tiled_edit_set_extra(&edit, old->extra, map->extra,
                            wg_world_map(self->update->revision->project, map->id)->extra,
                            (const char *[]){"name", NULL});
    if (edit.fault != NULL)
        refuse_map(self->update, map->id, edit.fault);
}

/* The map's portals in `before` are those from `first` to before `end`. */
static void change_objects(WgTiledMapEdit *self, guint first, guint end, const GPtrArray *portals)
{
    const WgRevision *revision = self->update->revision;
    for (guint i = first; i < end; i++) {
        const WgPortal *old = revision->before->portals->records[i];
        const WgPortal *portal = wg_world_portal(revision->after, old->id);
        const WgTiledObject *object =
            g_array_index(self->update->world->reader.places, WgTiledPlace, i).object;
        if (portal == NULL || !g_str_equal(portal->from, old->from))
            wg_tiled_patch_remove(self->patch, object->layer.json, "objects", object->own.json);
        else if (!wg_record_equal(old, portal))
            wg_tiled_change_object(self, i, portal);
    }
    for (guint i = 0; i < portals->len; i++) {
        const WgPortal *portal = portals->pdata[i];
        const WgPortal *old = wg_world_portal(revision->before, portal->id);
        if (old == NULL || !g_str_equal(old->from, portal->from))
            wg_tiled_add_object(self, portal);
    }
    wg_tiled_finish_objects(self);
}

static guint skip_portals_of(const WgTiledWorld *world, guint first, const WgTiledMap *map)
{
    const GArray *places = world->reader.places;
    while (first < places->len && g_array_index(places, WgTiledPlace, first).map == map)
        first++;
    return first;
}

static gboolean update_maps(const WgTiledUpdate *self, GHashTable *map_models, GError **error)
{
    WgRevision *revision = self->revision;
    g_autoptr(GPtrArray) groups = group_portals(revision);
    g_autofree guint8 *is_read = find_read_maps(self, groups);
    for (guint i = 0, first = 0, end = 0; i < groups->len; i++, first = end) {
        const WgTiledMap *source = self->world->maps->pdata[i];
        const WgMap *old = revision->before->maps->records[i];
        const WgMap *map = wg_world_map(revision->after, old->id);
        end = skip_portals_of(self->world, first, source);
        if (map == NULL && is_read[i])
            refuse_map(self, old->id, wg_engine_rules_find_map_fault(FALSE));
        if (map != NULL && !is_read[i])
            refuse_map(self, old->id,
                       _("no portal would lead to it, and the .world does not list it; add it "
                         "there in Tiled, or delete the map here"));
        if (map == NULL)
            continue;
        g_autoptr(WgTiledPatch) patch = wg_tiled_patch_new(source->file);
        WgTiledMapEdit edit = {
            .update = self, .map = source, .patch = patch, .model = (int)end - 1};
        if (end == 0 && revision->before->portals->length > 0)
            edit.model = 0;
        change_map(&edit, old, map, map_models);
        change_objects(&edit, first, end, groups->pdata[i]);
        WgInput input = {.path = source->file->path, .text = source->file->text};
        if (!wg_revision_take_text(revision, &input, wg_tiled_patch_finish(patch), error))
            return FALSE;
    }
    return TRUE;
}

gboolean wg_tiled_update(const WgReading *reading, WgRevision *revision, GError **error)
{
    const WgTiledWorld *world = reading->parsed;
    g_autoptr(WgTiledIds) ids = wg_tiled_ids_share(world->reader.ids, revision->files);
    g_auto(Models) models = collect_models(world);
    WgTiledUpdate self = {world, revision, ids, models.of_portals};
    return update_maps(&self, models.of_maps, error);
}
