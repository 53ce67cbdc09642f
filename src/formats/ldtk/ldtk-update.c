/* Moving entities and pointing references elsewhere. Games read the members that begin with "__",
 * and the editor the others, so both are changed. */
#include "formats/ldtk/ldtk-update.h"

#include "formats/engine/engine.h"
#include "world/edit.h"

static const char *find_fixture(const WgPortal *present)
{
    return present->seam ? _("an edge comes from where its levels lie; move them in LDtk") : NULL;
}

static const char *find_fault(const WgWorld *world, const WgPortal *held, const WgPortal *present)
{
    if (present == NULL || !g_str_equal(held->from, present->from))
        return _("entities are added to a level only in LDtk");
    if (held->area.width != present->area.width || held->area.height != present->area.height)
        return _("entities are resized only in LDtk");
    if (g_str_equal(held->from, held->to))
        return _("a reference within one level is no door");
    return wg_engine_find_cell_fault(world, held, present);
}

static const char *find_removal_fault(const WgWorld *world, const WgPortal *present)
{
    return _("references are cleared only in LDtk");
}

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_engine_hold_portal(capacity, portal);
    held->area = wg_area_count_cells(portal->area) > 1 ? portal->area : WG_NO_AREA;
    if (wg_area_is_known(held->area))
        held->at = wg_area_centre(held->area);
    return held;
}

const WgCapacity wg_ldtk_capacity = {
    .format = "ldtk",
    .hold_map = wg_engine_hold_map,
    .hold_portal = hold_portal,
    .engine = &(const WgEngineRules){find_fixture, find_fault, find_removal_fault},
};

typedef struct {
    const WgLdtk *project;
    WgRevision *revision;
    WgPatches *patches;
    GHashTable *shifts; /* a WgLdtkEntity to the WgPoint of cells by which it moves */
} Update;

static const WgPortal *old_portal(const Update *self, const WgLdtkLink *link)
{
    return self->revision->before->portals->records[link->portal];
}

static WgPoint shift_of(const Update *self, const WgLdtkEntity *entity)
{
    const WgPoint *shift = g_hash_table_lookup(self->shifts, entity);
    return shift != NULL ? *shift : WG_POINT(0, 0);
}

static WgArea new_box(const Update *self, const WgLdtkEntity *entity)
{
    WgPoint shift = shift_of(self, entity);
    int size = self->project->cell_size;
    return WG_AREA(entity->box.x + (gint64)shift.x * size, entity->box.y + (gint64)shift.y * size,
                   entity->box.width, entity->box.height);
}

/* The element of a list whose `key` has the value that `wanted` has; NULL if there is none. */
static const WgJson *find_by(const WgJson *list, const char *key, const WgJson *wanted)
{
    for (guint i = 0; wanted != NULL && i < wg_json_length(list); i++)
        if (wg_json_equal(wg_json_get(wg_json_at(list, i), key), wanted))
            return wg_json_at(list, i);
    return NULL;
}

/* An entity's copy in the project's table of contents, if it has one. */
static const WgJson *find_listed(const Update *self, const WgLdtkEntity *entity)
{
    const WgJson *kind = find_by(wg_json_get(self->project->file->root, "toc"), "identifier",
                                 wg_json_get(entity->json, "__identifier"));
    const WgJson *copies = wg_json_get(kind, "instancesData");
    for (guint i = 0; i < wg_json_length(copies); i++)
        if (wg_json_equal(wg_json_get(wg_json_get(wg_json_at(copies, i), "iids"), "entityIid"),
                          wg_json_get(entity->json, "iid")))
            return wg_json_at(copies, i);
    return NULL;
}

static void add_to(WgJsonPatch *patch, const WgJson *number, int amount)
{
    int value = 0;
    if (wg_json_read_int(number, &value))
        wg_json_patch_set_int(patch, number, value + amount);
}

static void move_along(const Update *self, const WgLdtkEntity *entity, guint axis, int pixels)
{
    WgJsonPatch *patch = wg_patches_get(self->patches, entity->level->file);
    const WgJson *position = wg_json_at(wg_json_get(entity->json, "px"), axis);
    const WgJson *cell = wg_json_at(wg_json_get(entity->json, "__grid"), axis);
    int pivot = wg_json_to_int(wg_json_at(wg_json_get(entity->json, "__pivot"), axis), 0);
    int size = MAX(wg_json_to_int(wg_json_get(entity->layer, "__gridSize"), 1), 1);
    add_to(patch, position, pixels);
    add_to(patch, wg_json_get(entity->json, axis == 0 ? "__worldX" : "__worldY"), pixels);
    if (cell != NULL && pixels != 0)
        wg_json_patch_set_int(patch, cell,
                              (wg_json_to_int(position, 0) + pixels - (pivot == 1)) / size);
    add_to(wg_patches_get(self->patches, self->project->file),
           wg_json_get(find_listed(self, entity), axis == 0 ? "worldX" : "worldY"), pixels);
}

static void move_entity(const Update *self, const WgLdtkLink *link)
{
    const WgPortal *portal = wg_engine_find_kept(self->revision, link->portal);
    const WgPortal *old = old_portal(self, link);
    if (portal == NULL || wg_point_equal(portal->at, old->at))
        return;
    WgPoint shift = WG_POINT(portal->at.x - old->at.x, portal->at.y - old->at.y);
    if (g_hash_table_contains(self->shifts, link->entity)) {
        if (!wg_point_equal(shift, shift_of(self, link->entity)))
            wg_revision_refuse(self->revision, portal,
                               _("another portal of the same entity is moved to another cell"));
        return;
    }
    g_hash_table_insert(self->shifts, (gpointer)link->entity, g_memdup2(&shift, sizeof shift));
    move_along(self, link->entity, 0, shift.x * self->project->cell_size);
    move_along(self, link->entity, 1, shift.y * self->project->cell_size);
}

static const WgJson *find_definition(const Update *self, const WgLdtkLink *link)
{
    const WgJson *kinds = wg_json_get(wg_json_get(self->project->file->root, "defs"), "entities");
    const WgJson *kind = find_by(kinds, "uid", wg_json_get(link->entity->json, "defUid"));
    return find_by(wg_json_get(kind, "fieldDefs"), "uid", wg_json_get(link->field, "defUid"));
}

static gboolean may_refer_to(const WgJson *field, const WgLdtkEntity *from, const WgLdtkEntity *to)
{
    const char *rule = wg_json_get_string(field, "allowedRefs");
    const WgJson *kind = wg_json_get(to->json, "defUid");
    if (g_strcmp0(rule, "OnlySame") == 0)
        return wg_json_equal(kind, wg_json_get(from->json, "defUid"));
    if (g_strcmp0(rule, "OnlySpecificEntity") == 0)
        return wg_json_equal(kind, wg_json_get(field, "allowedRefsEntityUid"));
    const WgJson *allowed = wg_json_get(field, "allowedRefTags");
    const WgJson *tags = wg_json_get(to->json, "__tags");
    for (guint i = 0; i < wg_json_length(allowed); i++)
        for (guint j = 0; j < wg_json_length(tags); j++)
            if (wg_json_equal(wg_json_at(allowed, i), wg_json_at(tags, j)))
                return TRUE;
    return g_strcmp0(rule, "OnlyTags") != 0;
}

/* How well an entity fits a landing. One that was not given anew fits any of the old target's kind.
 */
static int rate_target(const Update *self, const WgLdtkLink *link, const WgLdtkEntity *entity,
                       WgPoint land)
{
    WgArea box = new_box(self, entity);
    gboolean is_alike = wg_json_equal(wg_json_get(entity->json, "defUid"),
                                      wg_json_get(link->target->json, "defUid"));
    if (!land.known)
        return is_alike;
    if (wg_point_equal(land, wg_ldtk_centre(self->project, box)))
        return 6 + is_alike;
    if (wg_area_holds(wg_ldtk_cover(self->project, box), land))
        return 4 + is_alike;
    if (wg_area_holds(wg_ldtk_cover(self->project, entity->box), land))
        return 2 + is_alike;
    return is_alike && wg_point_equal(land, old_portal(self, link)->land);
}

/* Refuses, saying where the portal could land, unless one entity fits best. */
static const WgLdtkEntity *find_target(const Update *self, const WgLdtkLink *link,
                                       const WgPortal *portal)
{
    const WgWorld *before = self->revision->before;
    const WgLdtkLevel *level =
        self->project->levels->pdata[wg_list_index_of(before->maps, portal->to)];
    const WgJson *definition = find_definition(self, link);
    g_autoptr(GPtrArray) cells = wg_strings_new();
    const WgLdtkEntity *found = NULL;
    int best = 0;
    for (guint i = 0; i < level->entities->len; i++) {
        const WgLdtkEntity *entity = level->entities->pdata[i];
        if (!may_refer_to(definition, link->entity, entity))
            continue;
        WgPoint cell = wg_ldtk_centre(self->project, new_box(self, entity));
        int rating = rate_target(self, link, entity, portal->land);
        wg_warn(cells, "(%d, %d)", cell.x, cell.y);
        if (rating >= best)
            found = rating > best ? entity : NULL;
        best = MAX(best, rating);
    }
    if (found != NULL)
        return found;
    g_autofree char *list = wg_strings_join(cells, ", ", 10);
    g_autofree char *reason =
        cells->len > 0
            ? g_strdup_printf(_("it must land on one entity that it may refer to: %s"), list)
            : g_strdup(_("that level has no entity that it may refer to"));
    wg_revision_refuse(self->revision, portal, reason);
    return NULL;
}

static void replace(WgJsonPatch *patch, const WgJson *old, const WgJson *value)
{
    if (old != NULL && value != NULL && !wg_json_equal(old, value))
        wg_json_patch_replace(patch, old, value);
}

/* `values` is one reference or an array of them, or NULL. */
static void point_at(const Update *self, WgJsonPatch *patch, const WgJson *values, guint index,
                     const WgLdtkEntity *target)
{
    const WgJson *value =
        values != NULL && values->type == WG_JSON_ARRAY ? wg_json_at(values, index) : values;
    const WgJson *world = target->level->world;
    replace(patch, wg_json_get(value, "entityIid"), wg_json_get(target->json, "iid"));
    replace(patch, wg_json_get(value, "layerIid"), wg_json_get(target->layer, "iid"));
    replace(patch, wg_json_get(value, "levelIid"), wg_json_get(target->level->json, "iid"));
    replace(patch, wg_json_get(value, "worldIid"),
            wg_json_get(world, world == self->project->file->root ? "dummyWorldIid" : "iid"));
}

static void retarget(const Update *self, const WgLdtkLink *link, const WgLdtkEntity *target)
{
    WgJsonPatch *patch = wg_patches_get(self->patches, link->entity->level->file);
    const WgJson *own = wg_json_at(wg_json_get(link->field, "realEditorValues"), link->index);
    const char *name = wg_json_get_string(link->field, "__identifier");
    const WgJson *listed = wg_json_get(find_listed(self, link->entity), "fields");
    point_at(self, patch, wg_json_get(link->field, "__value"), link->index, target);
    replace(patch, wg_json_at(wg_json_get(own, "params"), 0), wg_json_get(target->json, "iid"));
    if (name != NULL)
        point_at(self, wg_patches_get(self->patches, self->project->file),
                 wg_json_get(listed, name), link->index, target);
}

static void follow(const Update *self, const WgLdtkLink *link, const WgLdtkEntity *target)
{
    const WgPortal *portal = wg_engine_find_kept(self->revision, link->portal);
    WgArea cells = wg_ldtk_cover(self->project, new_box(self, link->entity));
    WgPoint land = wg_ldtk_centre(self->project, new_box(self, target));
    gboolean is_carried = !wg_point_equal(portal->at, wg_area_centre(cells));
    if (!is_carried && wg_point_equal(portal->land, land))
        return;
    g_autofree char *sentence =
        is_carried ? g_strdup(_("it moves too, since it is in the same entity."))
                   : g_strdup_printf(_("it lands on its entity, at %d, %d."), land.x, land.y);
    wg_revision_warn(self->revision, portal, sentence);
    gint64 id = portal->id;
    WgWorld *drafts[] = {self->revision->after, self->revision->project};
    for (gsize i = 0; i < G_N_ELEMENTS(drafts); i++) {
        WgPortal *edited = wg_edit_portal(drafts[i], id);
        edited->land = land;
        if (!is_carried)
            continue;
        edited->at = wg_area_centre(cells);
        edited->area = wg_area_count_cells(cells) > 1 ? cells : WG_NO_AREA;
    }
}

static void update_link(const Update *self, const WgLdtkLink *link)
{
    const WgPortal *portal = wg_engine_find_kept(self->revision, link->portal);
    const WgPortal *old = old_portal(self, link);
    if (portal == NULL)
        return;
    gboolean keeps_target =
        g_str_equal(portal->to, old->to) && wg_point_equal(portal->land, old->land);
    const WgLdtkEntity *target = keeps_target ? link->target : find_target(self, link, portal);
    if (target == NULL)
        return;
    if (target != link->target)
        retarget(self, link, target);
    if (target != link->target && wg_json_get_flag(find_definition(self, link), "symmetricalRef"))
        wg_revision_warn(self->revision, portal,
                         _("only this way is changed, though LDtk would also point the new target "
                           "back at it."));
    follow(self, link, target);
}

gboolean wg_ldtk_update(const WgReading *reading, WgRevision *revision, GError **error)
{
    g_autoptr(WgPatches) patches = wg_patches_new();
    g_autoptr(GHashTable) shifts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Update self = {reading->parsed, revision, patches, shifts};
    const GArray *links = self.project->links;
    for (guint i = 0; i < links->len; i++)
        move_entity(&self, &g_array_index(links, WgLdtkLink, i));
    for (guint i = 0; i < links->len; i++)
        update_link(&self, &g_array_index(links, WgLdtkLink, i));
    return wg_patches_finish(patches, revision, error);
}
