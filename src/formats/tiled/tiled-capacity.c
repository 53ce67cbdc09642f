#include "formats/tiled/tiled-capacity.h"

/* Every property is read as text. */
static WgJson *hold_extra(const WgJson *extra)
{
    WgJson *held = NULL;
    for (guint i = 0; i < wg_json_length(extra); i++) {
        const WgJson *member = wg_json_at(extra, i);
        if (member->type != WG_JSON_NULL && wg_json_get(held, member->key) == NULL)
            wg_extra_add(&held, member->key,
                         member->text != NULL ? wg_json_new_string(member->text)
                                              : wg_json_copy(member));
    }
    return held;
}

static WgMap *hold_map(const WgCapacity *capacity, const WgMap *map)
{
    g_autofree char *name = map->name != NULL ? g_strstrip(g_strdup(map->name)) : NULL;
    WgMap *held = wg_map_new(map->id, name);
    held->extra = hold_extra(map->extra);
    return held;
}

static char *dup_spot(const WgPortal *portal, WgPoint at)
{
    return g_strdup_printf("%d %d %d %d %d %d %d %s", at.known, at.x, at.y, portal->area.x,
                           portal->area.y, portal->area.width, portal->area.height, portal->from);
}

static WgPoint hold_cell(GHashTable *placed, const WgPortal *portal)
{
    const WgPoint cells[] = {portal->at, WG_NOWHERE};
    for (gsize i = 0; i < G_N_ELEMENTS(cells) && placed != NULL; i++) {
        g_autofree char *spot = dup_spot(portal, cells[i]);
        const WgPortal *present = g_hash_table_lookup(placed, spot);
        if (present != NULL)
            return present->at;
    }
    return wg_area_centre(wg_portal_cells(portal));
}

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_portal_new(portal->from, portal->to);
    held->id = portal->id;
    held->at = hold_cell(((const WgTiledCapacity *)capacity)->placed, portal);
    held->area = wg_area_count_cells(portal->area) > 1 ? portal->area : WG_NO_AREA;
    held->land = portal->land;
    held->extra = hold_extra(portal->extra);
    wg_text_set(&held->name, portal->name);
    return held;
}

static const char *find_fault(gconstpointer record, gconstpointer present, const char *encoding)
{
    const WgField *field = wg_record_type_find(((const WgRecord *)record)->type, "extra");
    const WgJson *extra = WG_FIELD_VALUE(WgJson *const, record, field);
    for (guint i = 0; i < wg_json_length(extra); i++)
        if (wg_json_at(extra, i)->text == NULL || *wg_json_at(extra, i)->key == '\0')
            return _("a property must have a name, and be a text, a number, or true or false");
    return NULL;
}

const WgTiledCapacity wg_tiled_usual_capacity = {.capacity = {.format = "tiled",
                                                              .hold_map = hold_map,
                                                              .hold_portal = hold_portal,
                                                              .find_fault = find_fault,
                                                              .needs_cell = TRUE,
                                                              .nests_portals = TRUE,
                                                              .has_file_per_map = TRUE}};

void wg_tiled_capacity_init(WgTiledCapacity *self, const WgWorld *world)
{
    self->capacity = wg_tiled_usual_capacity.capacity;
    self->placed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, wg_record_unref);
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        if (!wg_area_is_known(portal->area))
            continue;
        g_hash_table_insert(self->placed, dup_spot(portal, portal->at), wg_record_ref(portal));
        g_hash_table_insert(self->placed, dup_spot(portal, WG_NOWHERE), wg_record_ref(portal));
    }
}

void wg_tiled_capacity_clear(WgTiledCapacity *self)
{
    g_clear_pointer(&self->placed, g_hash_table_unref);
}
