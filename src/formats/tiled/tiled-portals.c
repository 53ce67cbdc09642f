#include "formats/tiled/tiled-portals.h"

#include "base/path.h"
#include "base/spelling.h"
#include "world/edit.h"

#include <string.h>

/* An object with its properties. */
typedef struct {
    const WgTiledMap *map;
    const WgTiledObject *object;
    GArray *properties;
    const WgTiledProperty *to; /* each may be NULL, or empty */
    const WgTiledProperty *to_x;
    const WgTiledProperty *to_y;
    gboolean has_target;
    gboolean has_portal_class;
} Candidate;

static void candidate_clear(Candidate *self)
{
    g_array_unref(self->properties);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Candidate, candidate_clear)

static const char *choose(char *const *choices, const char *role, const char *usual)
{
    const char *chosen = wg_choices_get(choices, role);
    return chosen != NULL ? chosen : usual;
}

WgTiledRoles wg_tiled_choose_roles(char *const *choices)
{
    return (WgTiledRoles){.classes = choose(choices, "type", "warp,portal,teleport"),
                          .to = choose(choices, "to", "dest_map"),
                          .to_x = choose(choices, "to_x", "dest_x"),
                          .to_y = choose(choices, "to_y", "dest_y")};
}

static gboolean is_listed(const char *list, const char *class)
{
    g_autofree char *wanted = g_strstrip(g_utf8_strdown(class != NULL ? class : "", -1));
    g_autofree char *lower = g_utf8_strdown(list, -1);
    g_auto(GStrv) classes = g_strsplit(lower, ",", -1);
    for (guint i = 0; classes[i] != NULL; i++)
        if (g_str_equal(g_strstrip(classes[i]), wanted))
            return TRUE;
    return FALSE;
}

static gboolean is_filled(const WgTiledProperty *property)
{
    g_autofree char *text = wg_tiled_property_dup_text(property);
    return text != NULL;
}

static Candidate examine(const WgTiledReader *self, const WgTiledMap *map, guint index)
{
    const WgTiledObject *object = &g_array_index(map->objects, WgTiledObject, index);
    GArray *properties =
        wg_tiled_list_properties(object, wg_tiled_projects_find(self->projects, map->file->folder));
    const WgTiledProperty *to = wg_tiled_find_property(properties, self->roles.to);
    gboolean has_target = is_filled(to);
    return (Candidate){.map = map,
                       .object = object,
                       .properties = properties,
                       .to = to,
                       .to_x = wg_tiled_find_property(properties, self->roles.to_x),
                       .to_y = wg_tiled_find_property(properties, self->roles.to_y),
                       .has_target = has_target,
                       .has_portal_class = is_listed(self->roles.classes, object->class) ||
                                           (has_target && is_listed(self->roles.classes, "*"))};
}

void wg_tiled_follow_portals(const WgTiledReader *self, const WgTiledMap *map, GPtrArray *paths)
{
    for (guint i = 0; i < map->objects->len; i++) {
        g_auto(Candidate) found = examine(self, map, i);
        char *path =
            found.has_portal_class ? wg_tiled_ids_find_unlisted(self->ids, map, found.to) : NULL;
        if (path != NULL)
            g_ptr_array_add(paths, path);
    }
}

static void doubt(const WgTiledReader *self, const Candidate *found, WgTiledDoubt kind,
                  const char *word)
{
    wg_tiled_doubts_note(self->doubts, kind, found->object->own, word);
}

/* "dest_y" is one slip from "dest_x", but the last letter says which is which. */
static gboolean is_slip_for(const char *name, const char *wanted)
{
    return *name != '\0' && wg_find_near_miss(name, (const char *[]){wanted, NULL}) != NULL &&
           g_ascii_tolower(name[strlen(name) - 1]) == g_ascii_tolower(wanted[strlen(wanted) - 1]);
}

static gboolean doubt_coordinate(const WgTiledReader *self, const Candidate *found,
                                 WgTiledDoubt kind, const char *wanted)
{
    for (guint i = 0; i < found->properties->len; i++) {
        const WgTiledProperty *property = &g_array_index(found->properties, WgTiledProperty, i);
        if (is_filled(property) && is_slip_for(property->name, wanted)) {
            doubt(self, found, kind, property->name);
            return TRUE;
        }
    }
    return FALSE;
}

static void doubt_landing(const WgTiledReader *self, const Candidate *found)
{
    gboolean has_x = is_filled(found->to_x);
    gboolean has_y = is_filled(found->to_y);
    gboolean slips_x =
        !has_x && doubt_coordinate(self, found, WG_TILED_DOUBT_X_NAME, self->roles.to_x);
    gboolean slips_y =
        !has_y && doubt_coordinate(self, found, WG_TILED_DOUBT_Y_NAME, self->roles.to_y);
    if (has_x != has_y && !slips_x && !slips_y)
        doubt(self, found, WG_TILED_DOUBT_HALF_LANDING,
              has_x ? self->roles.to_y : self->roles.to_x);
}

/* Any number may be a map's id, so on an object of another class only a file's name counts. */
static gboolean seems_target(const WgTiledReader *self, const Candidate *found,
                             const WgTiledProperty *property)
{
    if (property == found->to_x || property == found->to_y || !is_filled(property))
        return FALSE;
    if (wg_find_near_miss(property->name, (const char *[]){self->roles.to, NULL}) != NULL ||
        wg_path_has_any_extension(property->text, ".tmx .tmj"))
        return TRUE;
    if (!found->has_portal_class)
        return FALSE;
    g_autofree char *id = wg_tiled_ids_dup_target(self->ids, found->map, property);
    return wg_world_map(self->reading->world, id) != NULL;
}

static void doubt_target(const WgTiledReader *self, const Candidate *found)
{
    for (guint i = 0; i < found->properties->len; i++) {
        const WgTiledProperty *property = &g_array_index(found->properties, WgTiledProperty, i);
        if (seems_target(self, found, property)) {
            doubt(self, found, WG_TILED_DOUBT_TARGET_NAME, property->name);
            return;
        }
    }
}

static gboolean read_coordinate(const WgTiledProperty *property, gint32 *coordinate)
{
    g_autofree char *text = wg_tiled_property_dup_text(property);
    gint64 value = 0;
    if (text != NULL &&
        (!wg_decimal_parse(text, 0, &value) || value < -G_MAXINT32 || value > G_MAXINT32))
        return FALSE;
    *coordinate = (gint32)value;
    return TRUE;
}

static void skip_portal(const WgTiledReader *self, const Candidate *found)
{
    WgTiledNode own = found->object->own;
    wg_warn(self->reading->warnings,
            _("%s:%ld: skipped this portal: expected a position, a map in “%s”, and whole numbers "
              "in “%s” and “%s”"),
            own.file->text->name, (long)wg_tiled_node_locate(own).line, self->roles.to,
            self->roles.to_x, self->roles.to_y);
}

static gboolean add_portal(const WgTiledReader *self, const Candidate *found, const char *from,
                           GError **error)
{
    WgPoint land = WG_POINT(0, 0);
    if (!found->object->cells.centre.known || !read_coordinate(found->to_x, &land.x) ||
        !read_coordinate(found->to_y, &land.y)) {
        skip_portal(self, found);
        return TRUE;
    }
    gboolean has_x = is_filled(found->to_x);
    gboolean has_y = is_filled(found->to_y);
    const WgTiledProperty *used[] = {found->to, found->to_x, found->to_y};
    WgPortal *portal = wg_portal_new(from, NULL);
    portal->to = wg_tiled_ids_dup_target(self->ids, found->map, found->to);
    portal->at = found->object->cells.centre;
    portal->area = wg_tiled_cells_to_area(found->object->cells);
    portal->land = has_x && has_y ? land : WG_NOWHERE;
    /* Half a landing is kept as it is. */
    portal->extra = wg_tiled_properties_to_extra(found->properties, used, has_x == has_y ? 3 : 1);
    wg_text_set(&portal->name, found->object->name);
    doubt_landing(self, found);
    if (wg_world_map(self->reading->world, portal->to) == NULL &&
        wg_tiled_ids_count(self->ids, portal->to) > 1)
        doubt(self, found, WG_TILED_DOUBT_TWO_MAPS, portal->to);
    if (wg_edit_add_portal(self->reading->world, portal, error) == 0)
        return wg_path_locate_error(found->map->file->path, error);
    g_array_append_vals(self->places, &((WgTiledPlace){found->map, found->object}), 1);
    WgOrigin origin = wg_tiled_node_locate(found->object->own);
    wg_reading_note_origin(self->reading, origin.path, origin.line);
    return TRUE;
}

static gboolean sets_itself(const WgTiledProperty *property)
{
    return is_filled(property) && property->source == WG_TILED_OWN;
}

/* A portal's class without a target marks where others arrive, unless more was plainly meant. */
static void pass_over(const WgTiledReader *self, const Candidate *found)
{
    const WgTiledObject *object = found->object;
    doubt(self, found, WG_TILED_DOUBT_NO_PORTALS, object->class);
    if (object->lost_template != NULL && (object->class == NULL || found->has_portal_class))
        wg_warn(self->reading->warnings,
                _("%s:%ld: skipped this object: its template %s cannot be read"),
                object->own.file->text->name, (long)wg_tiled_node_locate(object->own).line,
                object->lost_template);
    else if (found->has_target && object->class != NULL)
        doubt(self, found, WG_TILED_DOUBT_CLASS, object->class);
    else if (found->has_target)
        doubt(self, found, WG_TILED_DOUBT_NO_CLASS, NULL);
    else
        doubt_target(self, found);
    if (found->has_portal_class && object->lost_template == NULL &&
        (sets_itself(found->to_x) || sets_itself(found->to_y)))
        skip_portal(self, found);
}

gboolean wg_tiled_add_portals(const WgTiledReader *self, const WgTiledMap *map, GError **error)
{
    g_autofree char *id = wg_tiled_ids_dup(self->ids, map->file->path);
    for (guint i = 0; i < map->objects->len; i++) {
        g_auto(Candidate) found = examine(self, map, i);
        const WgTiledObject *object = found.object;
        if (object->lost_tileset != NULL && (object->class == NULL || found.has_portal_class))
            doubt(self, &found, WG_TILED_DOUBT_LOST_FILE, object->lost_tileset);
        if (!found.has_portal_class || !found.has_target) {
            pass_over(self, &found);
            continue;
        }
        if (object->lost_template != NULL)
            doubt(self, &found, WG_TILED_DOUBT_LOST_FILE, object->lost_template);
        if (!add_portal(self, &found, id, error))
            return FALSE;
    }
    return TRUE;
}
