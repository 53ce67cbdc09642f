#include "formats/ldtk/ldtk-links.h"

#include "formats/engine/engine.h"
#include "formats/ldtk/ldtk-choices.h"
#include "formats/ldtk/ldtk-levels.h"

#include <math.h>

#define FARTHEST 1e8

static double get_number(const WgJson *json)
{
    double number =
        json != NULL && json->type == WG_JSON_NUMBER ? g_ascii_strtod(json->text, NULL) : 0;
    return CLAMP(number, -FARTHEST, FARTHEST);
}

/* Where an entity of this length begins on an axis. */
static int find_start(const WgLdtkEntity *entity, guint axis, int length)
{
    double pivot = get_number(wg_json_at(wg_json_get(entity->json, "__pivot"), axis));
    double pixel = get_number(wg_json_at(wg_json_get(entity->json, "px"), axis));
    double offset =
        get_number(wg_json_get(entity->layer, axis == 0 ? "__pxTotalOffsetX" : "__pxTotalOffsetY"));
    return (int)(floor(pixel - length * CLAMP(pivot, -1, 2) + 0.5) + offset);
}

static void list_entities(WgLdtk *self, WgLdtkLevel *level, const WgJson *layer)
{
    const WgJson *instances = wg_json_get(layer, "entityInstances");
    for (guint i = 0; i < wg_json_length(instances); i++) {
        const WgJson *json = wg_json_at(instances, i);
        const char *iid = wg_json_get_string(json, "iid");
        if (iid == NULL)
            continue;
        WgLdtkEntity *entity = g_new(WgLdtkEntity, 1);
        *entity = (WgLdtkEntity){.json = json, .layer = layer, .level = level};
        int width = (int)fmax(get_number(wg_json_get(json, "width")), 1);
        int height = (int)fmax(get_number(wg_json_get(json, "height")), 1);
        entity->box =
            WG_AREA(find_start(entity, 0, width), find_start(entity, 1, height), width, height);
        g_ptr_array_add(level->entities, entity);
        g_hash_table_insert(self->entities, (char *)iid, entity);
    }
}

static const char *name_of(const WgJson *instance)
{
    const char *name = wg_json_get_string(instance, "__identifier");
    return name != NULL ? name : "?";
}

static gboolean read_link(WgLdtk *self, WgReading *reading, WgLdtkLink link, const WgJson *value,
                          GError **error)
{
    const WgLdtkEntity *entity = link.entity;
    const char *iid = wg_json_get_string(value, "entityIid");
    link.target = iid != NULL ? g_hash_table_lookup(self->entities, iid) : NULL;
    if (value->type == WG_JSON_NULL || (link.target != NULL && link.target->level == entity->level))
        return TRUE;
    WgArea cells = wg_ldtk_cover(self, entity->box);
    WgOrigin origin = wg_engine_file_locate(entity->level->file, entity->json);
    g_autofree char *place =
        g_strdup_printf("%s, %s.%s (%d, %d)", entity->level->id, name_of(entity->json),
                        name_of(link.field), cells.x, cells.y);
    if (link.target == NULL || !wg_area_is_valid(cells)) {
        wg_engine_report_unresolved(reading, origin, place,
                                    link.target == NULL
                                        ? _("the entity that it refers to does not exist")
                                        : _("the entity is too large"));
        return TRUE;
    }
    WgPortal *portal = wg_portal_new(entity->level->id, link.target->level->id);
    portal->at = wg_area_centre(cells);
    wg_portal_set_area(portal, wg_area_count_cells(cells) > 1 ? cells : WG_NO_AREA);
    portal->land = wg_ldtk_centre(self, link.target->box);
    portal->kind = WG_PORTAL_TELEPORT;
    portal->extra = wg_ldtk_read_fields(entity->json);
    wg_text_set(&portal->name, name_of(entity->json));
    link.portal = reading->world->portals->length;
    g_array_append_val(self->links, link);
    return wg_engine_add_portal(reading, portal, origin, place, error);
}

static gboolean read_entity(WgLdtk *self, WgReading *reading, const WgLdtkEntity *entity,
                            GError **error)
{
    const WgJson *fields = wg_json_get(entity->json, "fieldInstances");
    for (guint i = 0; i < wg_json_length(fields); i++) {
        WgLdtkLink link = {.entity = entity, .field = wg_json_at(fields, i)};
        const WgJson *value = wg_json_get(link.field, "__value");
        if (value == NULL || !wg_ldtk_is_reference(link.field) ||
            !wg_ldtk_is_door(&reading->options, name_of(entity->json), name_of(link.field)))
            continue;
        gboolean is_array = value->type == WG_JSON_ARRAY;
        for (; link.index < (is_array ? wg_json_length(value) : 1); link.index++)
            if (!read_link(self, reading, link, is_array ? wg_json_at(value, link.index) : value,
                           error))
                return FALSE;
    }
    return TRUE;
}

gboolean wg_ldtk_read_links(WgLdtk *self, WgReading *reading, GError **error)
{
    for (guint i = 0; i < self->levels->len; i++) {
        WgLdtkLevel *level = self->levels->pdata[i];
        const WgJson *layers = wg_json_get(level->content, "layerInstances");
        for (guint j = 0; j < wg_json_length(layers); j++)
            list_entities(self, level, wg_json_at(layers, j));
    }
    for (guint i = 0; i < self->levels->len; i++) {
        const GPtrArray *entities = ((const WgLdtkLevel *)self->levels->pdata[i])->entities;
        for (guint j = 0; j < entities->len; j++)
            if (!read_entity(self, reading, entities->pdata[j], error))
                return FALSE;
    }
    return TRUE;
}
