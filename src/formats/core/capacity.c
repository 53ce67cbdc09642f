#include "formats/core/capacity.h"

#include "world/record-json.h"

#define MOST_LISTED 50

void wg_extra_add(WgJson **extra, const char *key, WgJson *value)
{
    if (*extra == NULL)
        *extra = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(*extra, key, value);
}

const char *wg_extra_get_text(const WgJson *extra, const char *key)
{
    const WgJson *member = wg_json_get(extra, key);
    return member != NULL && member->type != WG_JSON_NULL ? member->text : NULL;
}

typedef struct {
    const WgCapacity *capacity;
    const WgWorld *world;
    const WgSynced *present;
    WgWorld *held;
    GPtrArray *lost;
    GPtrArray *refused;
    gboolean *has_misspelling;
} Holding;

static void note_lost(const Holding *self, const char *what)
{
    if (!g_ptr_array_find_with_equal_func(self->lost, what, g_str_equal, NULL))
        g_ptr_array_add(self->lost, g_strdup(what));
}

static void note_lost_fields(const Holding *self, const WgRecord *held, gconstpointer whole)
{
    const WgRecordType *type = held->type;
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++) {
        if (wg_field_equal(field, held, whole))
            continue;
        const char *name = field->type == WG_FIELD_GRID ? "grid" : field->name;
        /* Translators: the name of a field in the world file, such as "region". */
        g_autofree char *what =
            g_strdup_printf(type == &wg_map_type ? _("“%s” of maps") : _("“%s” of portals"), name);
        note_lost(self, g_str_equal(name, "enabled") ? _("which maps are disabled") : what);
    }
}

static gboolean can_spell(const Holding *self, gconstpointer held, gconstpointer present)
{
    gboolean can = self->capacity->can_spell == NULL ||
                   (present != NULL && wg_record_equal(held, present)) ||
                   self->capacity->can_spell(held);
    *self->has_misspelling |= !can;
    return can;
}

static void hold_map(const Holding *self, const WgMap *map, GHashTable *folded_ids)
{
    WgMap *held = self->capacity->hold_map(self->capacity, map);
    const WgMap *present =
        self->present != NULL ? wg_list_find(self->present->maps, map->id) : NULL;
    if (!g_str_equal(held->id, map->id) || !can_spell(self, held, present)) {
        g_autoptr(WgJson) json = wg_record_to_json(held);
        g_autofree char *spelled = wg_json_to_text(json);
        wg_warn(self->refused, _("map %s has characters that it cannot spell: %s"), map->id,
                spelled);
    } else if (self->capacity->ignores_case &&
               !g_hash_table_add(folded_ids, g_ascii_strdown(map->id, -1))) {
        wg_warn(self->refused, _("map %s differs from another only in letter case"), map->id);
    }
    note_lost_fields(self, &held->record, map);
    wg_list_append(&self->held->maps, held);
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
    if (!g_str_equal(held->from, portal->from) || !g_str_equal(held->to, portal->to) ||
        !can_spell(self, held,
                   self->present != NULL ? wg_list_find(self->present->portals, &portal->id)
                                         : NULL))
        return _("it has characters that the format cannot spell");
    return NULL;
}

static void hold_portal(const Holding *self, const WgPortal *portal)
{
    g_autoptr(WgPortal) held = self->capacity->hold_portal(self->capacity, portal);
    const char *obstacle = find_obstacle(self, portal, held);
    if (held->scripted != portal->scripted) {
        note_lost(self, _("scripted portals"));
    } else if (held->enabled != portal->enabled) {
        note_lost(self, _("disabled portals"));
    } else if (obstacle != NULL) {
        wg_warn(self->refused, _("portal %s (%s → %s): %s"), wg_integer_format(portal->id).text,
                portal->from, portal->to, obstacle);
    } else {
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
    gboolean has_misspelling = FALSE;
    Holding self = {capacity, world, present, held, lost, refused, &has_misspelling};
    wg_field_reset(wg_record_type_find(&wg_world_type, "maps"), held);
    wg_field_reset(wg_record_type_find(&wg_world_type, "portals"), held);
    for (guint i = 0; i < world->maps->length; i++) {
        if (wg_list_counts(world->maps, i))
            hold_map(&self, world->maps->records[i], folded_ids);
        else
            note_lost(&self, _("maps that repeat an id"));
    }
    for (guint i = 0; i < world->portals->length; i++)
        hold_portal(&self, world->portals->records[i]);
    if (capacity->implies_maps)
        drop_maps_without_portals(&self);

    g_autofree char *list = refused->len > 0
                                ? wg_strings_join(refused, "\n  ", MOST_LISTED)
                                : wg_strings_join(lost, C_("between names", ", "), G_MAXUINT);
    if (refused->len > 0) {
        g_autofree char *explained = has_misspelling && capacity->spelling_rule != NULL
                                         ? g_strconcat(list, "\n", _(capacity->spelling_rule), NULL)
                                         : g_strdup(list);
        wg_fail(error, WG_ERROR_INVALID, _("the %s format cannot hold these:\n  %s"),
                capacity->format, explained);
        return NULL;
    }
    if (lost->len > 0)
        wg_warn(warnings, _("This %s file has no place for these, so they are not written: %s."),
                capacity->format, list);
    return g_steal_pointer(&held);
}
