/* What a page says of each map and portal. */
#include "base/error.h"
#include "web/parts.h"
#include "world/own-fields.h"
#include "world/regions.h"

static void add_flag(WgJson *item, const char *key, gboolean is_set)
{
    if (is_set)
        wg_json_add(item, key, wg_json_new_boolean(TRUE));
}

static void add_private(WgJson *item, const WgView *view, const char *note, const WgJson *extra)
{
    wg_web_add_text(item, "note", view->hide_notes ? NULL : note);
    if (view->hide_fields || wg_json_length(extra) == 0)
        return;
    WgJson *fields = wg_web_add_list(item, "fields");
    for (guint i = 0; i < wg_json_length(extra); i++) {
        WgJson *field = wg_web_add_list(fields, NULL);
        g_autofree char *value = wg_own_value_to_text(wg_json_at(extra, i));
        wg_web_add_text(field, NULL, wg_json_at(extra, i)->key);
        wg_web_add_text(field, NULL, value);
    }
}

static void add_marks(WgJson *list, const WgWorld *world, const WgCard *card)
{
    const WgMap *map = card->map;
    const WgField *icon = wg_record_type_find(&wg_map_type, "icon");
    g_autofree char *gifts = wg_world_describe_gifts(world, map);
    wg_web_add_text(list, NULL, card->is_home ? _("Home") : NULL);
    wg_web_add_text(list, NULL,
                    map->icon != WG_ICON_NONE ? _(icon->choice_labels[map->icon]) : NULL);
    wg_web_add_text(list, NULL, gifts);
    for (char **tag = map->tags; tag != NULL && *tag != NULL; tag++)
        wg_web_add_text(list, NULL, *tag);
}

static void add_map(WgJson *list, const WgScene *scene, const WgView *view, const WgMap *map)
{
    const WgCard *card = wg_scene_card(scene, map->id);
    WgJson *item = wg_json_add(list, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
    g_autofree char *colour = g_strdup_printf("#%06x", card->tint);
    g_autofree char *brief = wg_map_dup_short_title(map);
    wg_web_add_text(item, "id", map->id);
    wg_web_add_text(item, "title", wg_map_title(map));
    wg_web_add_text(item, "brief", g_str_equal(brief, wg_map_title(map)) ? NULL : brief);
    wg_web_add_text(item, "region", wg_world_region_title(scene->world, card->region));
    wg_web_add_text(item, "colour", colour);
    wg_json_add(item, "importance", wg_json_new_integer(card->standing->importance));
    add_marks(wg_web_add_list(item, "marks"), scene->world, card);
    add_flag(item, "isDisabled", !map->enabled);
    add_private(item, view, map->note, map->extra);
}

static void add_portal(WgJson *list, const WgDoors *doors, const WgWorld *world, const WgView *view,
                       const WgPortal *portal)
{
    const WgDoor *door = wg_doors_find(doors, portal->id);
    WgJson *item = wg_json_add(list, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
    g_autofree char *about = wg_portal_describe_briefly(portal);
    wg_json_add(item, "id", wg_json_new_integer(portal->id));
    wg_json_add(item, "from", wg_json_new_integer(wg_list_index_of(world->maps, portal->from)));
    wg_json_add(item, "to", wg_json_new_integer(wg_list_index_of(world->maps, portal->to)));
    wg_web_add_text(item, "about", about);
    add_flag(item, "leaps", portal->kind == WG_PORTAL_TELEPORT);
    add_flag(item, "isGated", wg_portal_is_gated(portal));
    add_flag(item, "isDisabled", !portal->enabled);
    add_flag(item, "isFlank", door != NULL && door->middle != portal);
    add_private(item, view, portal->note, portal->extra);
}

void wg_web_add_gazetteer(WgJson *data, const WgScene *graph, const WgView *view)
{
    const WgWorld *world = graph->world;
    g_autoptr(WgDoors) doors = wg_doors_new(world, NULL);
    WgJson *maps = wg_web_add_list(data, "maps");
    WgJson *portals = wg_web_add_list(data, "portals");
    WgJson *notes = wg_web_add_list(data, "notes");
    for (guint i = 0; i < world->maps->length; i++)
        add_map(maps, graph, view, world->maps->records[i]);
    for (guint i = 0; i < world->portals->length; i++)
        add_portal(portals, doors, world, view, world->portals->records[i]);
    for (guint i = 0; i < world->stickies->length; i++) {
        const WgSticky *sticky = world->stickies->records[i];
        WgJson *item = wg_json_add(notes, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        int map = sticky->map != NULL ? wg_list_index_of(world->maps, sticky->map) : -1;
        wg_web_add_text(item, "text", sticky->text != NULL ? sticky->text : "");
        wg_json_add(item, "map", wg_json_new_integer(map));
    }
}
