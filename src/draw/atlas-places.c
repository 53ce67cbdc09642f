/* Where an atlas has each map, and moving maps by hand. */
#include "draw/atlas.h"

#include "draw/archipelago.h"
#include "world/edit.h"

#include <math.h>

#define MOST_STRETCH 1.6
#define MOST_STRETCH_OF_AN_IMAGE 1.2

const WgTile *wg_atlas_find(const WgAtlas *self, const char *id)
{
    int index = wg_list_index_of(self->world->maps, id);
    return index >= 0 ? &self->tiles[index] : NULL;
}

WgBox wg_atlas_locate(const WgAtlas *self, const WgWorld *world, const char *id)
{
    const WgTile *tile = wg_atlas_find(self, id);
    const WgPlacement *placement = wg_list_find(world->layout, id);
    if (tile == NULL)
        return WG_BOX_EMPTY;
    if (placement == NULL || !placement->atlas.known)
        return tile->box;
    return (WgBox){placement->atlas.x, placement->atlas.y, tile->box.width, tile->box.height};
}

WgBox wg_tile_get_ground(const WgTile *self, WgBox box)
{
    const WgTerrain *terrain = self->terrain;
    if (self->ground.width > 0)
        return (WgBox){box.x + self->ground.x, box.y + self->ground.y, self->ground.width,
                       self->ground.height};
    if (terrain->grid == NULL && terrain->thumbnail == NULL)
        return box;
    double stretch = terrain->thumbnail != NULL ? MOST_STRETCH_OF_AN_IMAGE : MOST_STRETCH;
    WgBox fitted = wg_terrain_fit(terrain, box);
    return (WgBox){box.x, box.y, fmin(box.width, fitted.width * stretch),
                   fmin(box.height, fitted.height * stretch)};
}

void wg_atlas_move(const WgAtlas *self, WgWorld *draft, const WgSelection *selection,
                   WgVector offset)
{
    g_autoptr(GPtrArray) maps = wg_selection_records(selection, draft->maps);
    for (guint i = 0; i < maps->len; i++) {
        const WgMap *map = maps->pdata[i];
        WgBox box = wg_atlas_locate(self, draft, map->id);
        if (box.width >= 0)
            wg_edit_place_in_atlas(draft, map->id,
                                   WG_POINT(round(box.x + offset.x), round(box.y + offset.y)));
    }
}

/* Puts the selected maps' boxes in `moving`, and returns the room that the others take. */
static WgRoom *inspect_room(const WgAtlas *self, const WgWorld *draft, const WgSelection *selection,
                            GArray *moving)
{
    WgRoom *room = wg_room_new(0, WG_TILE_WIDTH / 4.0);
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        WgBox box = wg_atlas_locate(self, draft, map->id);
        if (box.width < 0)
            continue;
        /* Those that fold may be out of sight, and will make way. */
        if (wg_selection_has_map(selection, map->id))
            g_array_append_val(moving, box);
        else if (wg_atlas_find(self, map->id)->host == WG_NO_HOST ||
                 wg_world_is_pinned_in_atlas(draft, map->id))
            wg_room_take(room, box);
    }
    return room;
}

WgPoint wg_atlas_find_free_place(const WgAtlas *self, const WgWorld *world, WgVector point)
{
    g_autoptr(GArray) tile = g_array_new(FALSE, FALSE, sizeof(WgBox));
    g_autoptr(WgSelection) none = wg_selection_new();
    g_autoptr(WgRoom) room = inspect_room(self, world, none, tile);
    WgBox box = {0, 0, self->pitch.x, self->pitch.y};
    g_array_append_val(tile, box);
    WgVector place = wg_find_berth(room, tile, 0, point, wg_atlas_get_stride(self));
    return WG_POINT(place.x, place.y);
}

void wg_atlas_drop(const WgAtlas *self, WgWorld *draft, const WgSelection *selection,
                   WgVector offset)
{
    g_autoptr(GArray) moving = g_array_new(FALSE, FALSE, sizeof(WgBox));
    g_autoptr(WgRoom) room = inspect_room(self, draft, selection, moving);
    wg_atlas_move(self, draft, selection,
                  wg_find_berth(room, moving, 0, offset, wg_atlas_get_stride(self)));
}

void wg_atlas_stride(const WgAtlas *self, WgWorld *draft, const WgSelection *selection,
                     WgVector direction, gboolean is_long)
{
    g_autoptr(GArray) moving = g_array_new(FALSE, FALSE, sizeof(WgBox));
    g_autoptr(WgRoom) room = inspect_room(self, draft, selection, moving);
    double share = is_long ? 1 : 0.25;
    WgVector stride = {direction.x * self->pitch.x * share, direction.y * self->pitch.y * share};
    WgVector moved = stride;
    for (guint i = 0; i < moving->len;) {
        WgBox box = g_array_index(moving, WgBox, i++);
        if (!wg_room_is_free(room,
                             (WgBox){box.x + moved.x, box.y + moved.y, box.width, box.height})) {
            moved = (WgVector){moved.x + stride.x, moved.y + stride.y};
            i = 0;
        }
    }
    wg_atlas_move(self, draft, selection, moved);
}
