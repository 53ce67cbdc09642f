/* Connections: the seams between maps that lie side by side, and diving. */
#include "formats/porymap/porymap.h"

#include "formats/porymap/porymap-grid.h"

typedef struct {
    WgReading *reading;
    WgPoryMap *from;
    WgPoryMap *to;
    const char *direction;
    int offset;
    WgOrigin origin;
    const char *place;
} Connection;

/* One that cannot be read is open ground here, and a finding once a route needs it. */
static const WgGrid *load_grid(WgReading *reading, WgPoryMap *map)
{
    if (map->grid != NULL || map->blocks == NULL ||
        wg_file_set_probe(reading->files, map->blocks) != WG_FILE_PLAIN)
        return map->grid;
    g_autofree char *detail =
        wg_porymap_describe_grid(map->map->size, ((const WgPoryProject *)reading->parsed)->mask);
    map->grid = wg_porymap_read_grid(reading->files, map->blocks, detail, NULL);
    return map->grid;
}

static gboolean report(const Connection *self, const char *cause)
{
    g_autofree char *place = g_strconcat(self->from->map->id, " ", self->place, NULL);
    wg_engine_report_unresolved(self->reading, self->origin, place, cause);
    return TRUE;
}

static gboolean add_dive(const Connection *self, GError **error)
{
    WgPoint size = self->from->map->size;
    WgPortal *portal = wg_portal_new(self->from->map->id, self->to->map->id);
    wg_portal_set_area(portal, WG_AREA(0, 0, size.x, size.y));
    portal->land = portal->at;
    portal->kind = WG_PORTAL_TELEPORT;
    return wg_engine_add_portal(self->reading, portal, self->origin, self->place, error);
}

static WgPoint turn(gboolean is_row, int along, int across)
{
    return is_row ? WG_POINT(along, across) : WG_POINT(across, along);
}

/* `is_row`: the other map is above or below. `is_before`: it is above, or on the left. */
static gboolean add_edge(const Connection *self, gboolean is_row, gboolean is_before, GArray *joins,
                         GError **error)
{
    const WgList *maps = self->reading->world->maps;
    WgPoint own = turn(is_row, self->from->map->size.x, self->from->map->size.y);
    WgPoint other = turn(is_row, self->to->map->size.x, self->to->map->size.y);
    int start = MAX(0, self->offset);
    int length = MIN(own.x, self->offset + other.x) - start;
    if (length <= 0)
        return report(self, _("at this offset the two maps do not touch"));
    WgPoryJoin join = {.from = (guint)wg_list_index_of(maps, self->from->map->id),
                       .to = (guint)wg_list_index_of(maps, self->to->map->id),
                       .offset = turn(is_row, self->offset, is_before ? -other.y : own.y)};
    g_array_append_val(joins, join);

    WgPoint first = turn(is_row, start, is_before ? 0 : own.y - 1);
    WgPoint size = turn(is_row, length, 1);
    WgEdge edge = {.from = self->from->map->id,
                   .to = self->to->map->id,
                   .cells = WG_AREA(first.x, first.y, size.x, size.y),
                   .land = turn(is_row, start - self->offset, is_before ? other.y - 1 : 0),
                   .from_grid = load_grid(self->reading, self->from),
                   .to_grid = load_grid(self->reading, self->to)};
    return wg_engine_add_seams(self->reading, &edge, self->origin, self->place, error);
}

static gboolean has_size(const WgPoryMap *map)
{
    WgPoint size = map->map->size;
    return size.known && wg_area_is_valid(WG_AREA(0, 0, size.x, size.y));
}

static gboolean add_connection(const Connection *self, GArray *joins, GError **error)
{
    static const struct {
        const char *name;
        gboolean is_row;
        gboolean is_before;
    } SIDES[] = {
        {"up", TRUE, TRUE}, {"down", TRUE, FALSE}, {"left", FALSE, TRUE}, {"right", FALSE, FALSE}};
    if (self->to == NULL)
        return report(self, _("the map that it leads to does not exist"));
    if (!has_size(self->from) || !has_size(self->to))
        return report(self, _("the size of one of its maps is not known"));
    if (g_strcmp0(self->direction, "dive") == 0 || g_strcmp0(self->direction, "emerge") == 0)
        return add_dive(self, error);
    for (gsize i = 0; i < G_N_ELEMENTS(SIDES) && self->offset != G_MININT; i++)
        if (g_strcmp0(self->direction, SIDES[i].name) == 0)
            return add_edge(self, SIDES[i].is_row, SIDES[i].is_before, joins, error);
    return report(self, _("it needs a known direction and a whole offset"));
}

gboolean wg_porymap_read_connections(WgReading *reading, WgPoryMap *map, GArray *joins,
                                     GError **error)
{
    if (wg_json_get_flag(map->file->root, "connections_no_include"))
        return TRUE;
    const WgJson *connections = wg_json_get(map->file->root, "connections");
    for (guint i = 0; i < wg_json_length(connections); i++) {
        const WgJson *json = wg_json_at(connections, i);
        g_autofree char *place = g_strdup_printf("connections[%u]", i);
        Connection self = {.reading = reading,
                           .from = map,
                           .to = wg_porymap_find_map(reading, wg_json_get_string(json, "map")),
                           .direction = wg_json_get_string(json, "direction"),
                           .offset = wg_json_to_int(wg_json_get(json, "offset"), G_MININT),
                           .origin = wg_engine_file_locate(map->file, json),
                           .place = place};
        if (!add_connection(&self, joins, error))
            return FALSE;
    }
    return TRUE;
}
