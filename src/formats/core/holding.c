#include "formats/core/holding.h"

#include "formats/core/faults.h"
#include "world/record-json.h"

typedef struct {
    const WgCapacity *capacity;
    const WgWorld *world;
    const WgSynced *present;
    WgWorld *held;
    GPtrArray *lost;
    GPtrArray *refused;
    GHashTable *folded_ids;
    GHashTable *twins; /* a held portal by its maps and cells */
} Holding;

static void note_lost(const Holding *self, const char *what)
{
    if (!g_ptr_array_find_with_equal_func(self->lost, what, g_str_equal, NULL))
        g_ptr_array_add(self->lost, g_strdup(what));
}

/* Whatever their types. */
static gboolean reads_the_same(const WgJson *held, const WgJson *whole)
{
    for (guint i = 0; i < wg_json_length(whole); i++) {
        const WgJson *member = wg_json_at(whole, i);
        if (member->text == NULL ||
            g_strcmp0(member->text, wg_extra_get_text(held, member->key)) != 0)
            return FALSE;
    }
    return TRUE;
}

/* Not a value that the file has in a way of its own, or one cell that was given as an area. */
static gboolean is_lost(const WgField *field, gconstpointer held, gconstpointer whole,
                        gconstpointer present)
{
    if (field->type == WG_FIELD_AREA)
        return !wg_area_equal(wg_portal_cells(held), wg_portal_cells(whole));
    if (field->type == WG_FIELD_OBJECT &&
        reads_the_same(WG_FIELD_VALUE(WgJson *const, held, field),
                       WG_FIELD_VALUE(WgJson *const, whole, field)))
        return FALSE;
    return !wg_field_equal(field, held, whole) &&
           (present == NULL || !wg_field_equal(field, present, whole));
}

static void note_lost_fields(const Holding *self, const WgRecord *held, gconstpointer whole)
{
    const WgRecordType *type = held->type;
    gconstpointer present = wg_synced_find(self->present, held);
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++) {
        if (!is_lost(field, held, whole, present))
            continue;
        const char *name = field->type == WG_FIELD_GRID ? "grid" : field->name;
        /* Translators: the name of a field in the world file, such as "region". */
        g_autofree char *what =
            g_strdup_printf(type == &wg_map_type ? _("“%s” of maps") : _("“%s” of portals"), name);
        gboolean is_switch = type == &wg_map_type && g_str_equal(name, "enabled");
        note_lost(self, is_switch ? _("which maps are disabled") : what);
    }
}

static void hold_map(const Holding *self, const WgMap *map)
{
    const WgMap *fixed =
        self->capacity->engine != NULL ? wg_synced_find(self->present, &map->record) : NULL;
    WgMap *held = self->capacity->hold_map(self->capacity, fixed != NULL ? fixed : map);
    const char *fault = wg_faults_find(self->capacity, self->world, self->present, held);
    if (!g_str_equal(held->id, map->id)) {
        g_autoptr(WgJson) json = wg_record_to_json(held);
        g_autofree char *spelled = wg_json_to_text(json);
        wg_warn(self->refused, _("map %s has characters that it cannot spell: %s"), map->id,
                spelled);
    } else if (fault != NULL) {
        g_ptr_array_add(self->refused, wg_faults_describe(self->world, map, fault));
    } else if (self->capacity->ignores_case &&
               !g_hash_table_add(self->folded_ids, g_ascii_strdown(map->id, -1))) {
        wg_warn(self->refused, _("map %s differs from another only in letter case"), map->id);
    }
    note_lost_fields(self, &held->record, map);
    wg_list_append(&self->held->maps, held);
}

/* Whether the game would find a map for an id that has none here. */
static gboolean is_miscased(const Holding *self, const char *id)
{
    if (!self->capacity->ignores_case || wg_world_map(self->world, id) != NULL)
        return FALSE;
    g_autofree char *folded = g_ascii_strdown(id, -1);
    return g_hash_table_contains(self->folded_ids, folded);
}

static char *dup_twin_key(const WgPortal *portal)
{
    return g_strdup_printf("%s %d %d %s %d %d", portal->from, portal->at.x, portal->at.y,
                           portal->to, portal->land.x, portal->land.y);
}

static gboolean has_unlike_twin(const Holding *self, const WgPortal *held)
{
    g_autofree char *key = dup_twin_key(held);
    const WgPortal *twin = g_hash_table_lookup(self->twins, key);
    return twin != NULL && !wg_json_equal(twin->extra, held->extra) &&
           !(wg_synced_has(self->present, twin) && wg_synced_has(self->present, held));
}

/* NULL if it can be written. */
static const char *find_obstacle(const Holding *self, const WgPortal *portal, const WgPortal *held)
{
    const WgCapacity *capacity = self->capacity;
    if (wg_world_portal(self->world, portal->id) != portal)
        return _("it repeats the id of another");
    if (capacity->nests_portals && wg_world_map(self->world, portal->from) == NULL)
        return _("the map that it stands in does not exist");
    if (capacity->needs_cell && !portal->at.known)
        return _("it has no cell");
    if (capacity->needs_landing && !portal->land.known)
        return _("it has no cell to land on");
    if (!g_str_equal(held->from, portal->from) || !g_str_equal(held->to, portal->to))
        return _("it has characters that the format cannot spell");
    if (is_miscased(self, portal->from) || is_miscased(self, portal->to))
        return _("it names a map in another letter case, which the game would ignore");
    if (capacity->merges_twins && has_unlike_twin(self, held))
        return _("another portal joins the same two cells, and the game keeps only one of them");
    return wg_faults_find(capacity, self->world, self->present, held);
}

static void hold_portal(const Holding *self, const WgPortal *portal)
{
    const WgPortal *present = wg_synced_find(self->present, &portal->record);
    g_autoptr(WgPortal) held = wg_capacity_hold_portal(self->capacity, portal, present);
    const char *obstacle = find_obstacle(self, portal, held);
    gboolean stays = wg_faults_is_fixed(self->capacity, present);
    if (held->scripted != portal->scripted && !stays) {
        note_lost(self, _("scripted portals"));
    } else if (held->enabled != portal->enabled && !stays) {
        note_lost(self, _("disabled portals"));
    } else if (obstacle != NULL) {
        g_ptr_array_add(self->refused, wg_faults_describe(self->world, portal, obstacle));
    } else {
        if (self->capacity->merges_twins)
            g_hash_table_insert(self->twins, dup_twin_key(held), held);
        note_lost_fields(self, &held->record, portal);
        wg_list_append(&self->held->portals, g_steal_pointer(&held));
    }
}

static gboolean is_unnamed(gconstpointer map, gconstpointer named)
{
    return !g_hash_table_contains((GHashTable *)named, ((const WgMap *)map)->id);
}

static void drop_maps_without_portals(const Holding *self)
{
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->held->portals->length; i++) {
        const WgPortal *portal = self->held->portals->records[i];
        g_hash_table_add(named, portal->from);
        g_hash_table_add(named, portal->to);
    }
    if (wg_list_remove_if(&self->held->maps, is_unnamed, named) > 0)
        note_lost(self, _("maps without portals"));
}

WgWorld *wg_capacity_hold(const WgCapacity *capacity, const WgWorld *world, const WgSynced *present,
                          GPtrArray *warnings, GError **error)
{
    g_autoptr(WgWorld) held = wg_record_copy(world);
    g_autoptr(GPtrArray) lost = wg_strings_new();
    g_autoptr(GPtrArray) refused = wg_strings_new();
    g_autoptr(GHashTable) folded_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) twins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Holding self = {capacity, world, present, held, lost, refused, folded_ids, twins};
    wg_field_reset(wg_record_type_find(&wg_world_type, "maps"), held);
    wg_field_reset(wg_record_type_find(&wg_world_type, "portals"), held);
    for (guint i = 0; i < world->maps->length; i++) {
        if (wg_list_counts(world->maps, i))
            hold_map(&self, world->maps->records[i]);
        else
            note_lost(&self, _("maps that repeat an id"));
    }
    for (guint i = 0; i < world->portals->length; i++)
        hold_portal(&self, world->portals->records[i]);
    if (capacity->implies_maps)
        drop_maps_without_portals(&self);

    wg_faults_list_removals(capacity, NULL, world, present, refused);
    if (!wg_capacity_check_refused(capacity, refused, error))
        return NULL;
    g_autofree char *list = wg_strings_join(lost, C_("between names", ", "), G_MAXUINT);
    if (lost->len > 0)
        wg_warn(warnings, _("This %s file has no place for these, so they are not written: %s."),
                capacity->format, list);
    return g_steal_pointer(&held);
}
