#include "formats/tiled/tiled-object-edit.h"

#include "formats/tiled/tiled-outline.h"
#include "world/edit.h"

#include <math.h>

static WgTiledPlace place_at(const WgTiledUpdate *update, guint index)
{
    return g_array_index(update->world->reader.places, WgTiledPlace, index);
}

static GArray *list_properties(const WgTiledUpdate *update, WgTiledPlace place)
{
    return wg_tiled_list_properties(
        place.object,
        wg_tiled_projects_find(update->world->reader.projects, place.map->file->folder));
}

static WgTiledEdit begin_edit(const WgTiledMapEdit *self, const WgTiledObject *object)
{
    WgTiledObject bare = *object;
    bare.own.json = NULL;
    return (WgTiledEdit){
        .patch = self->patch,
        .is_xml = self->map->file->is_xml,
        .holder = object->own.json,
        .properties = list_properties(self->update, (WgTiledPlace){self->map, object}),
        .inherited = list_properties(self->update, (WgTiledPlace){self->map, &bare}),
        .models = self->update->models};
}

/* `written` is the portal as it will be read, and is taken. */
static void end_edit(const WgTiledMapEdit *self, const WgTiledEdit *edit, WgPortal *written)
{
    if (edit->fault != NULL)
        wg_revision_refuse(self->update->revision, written, edit->fault);
    wg_list_put(&self->update->revision->after->portals, written);
}

static WgJson *new_number(double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return wg_json_new(WG_JSON_NUMBER,
                       g_ascii_formatd(digits, sizeof digits, "%.15g", number + 0.0));
}

static WgTiledWay find_way(const WgTiledUpdate *update, const WgTiledMap *map, const char *id)
{
    int index = wg_list_index_of(update->revision->before->maps, id);
    const WgTiledMap *target = index >= 0 ? update->world->maps->pdata[index] : NULL;
    return (WgTiledWay){map, id, target != NULL ? target->file->path : NULL};
}

/* In the way that the portal of index `model` names its own, unless that is -1. */
static void set_target(const WgTiledMapEdit *self, WgTiledEdit *edit, const char *id, int model)
{
    const WgTiledUpdate *update = self->update;
    const char *name = update->world->reader.roles.to;
    g_autofree char *old = NULL;
    WgTiledWay old_way = {0};
    if (model >= 0) {
        WgTiledPlace place = place_at(update, (guint)model);
        g_autoptr(GArray) properties = list_properties(update, place);
        const WgPortal *portal = update->revision->before->portals->records[model];
        old = wg_tiled_property_dup_text(wg_tiled_find_property(properties, name));
        old_way = find_way(update, place.map, portal->to);
    }
    g_autofree char *text =
        wg_tiled_ids_spell_target(update->ids, find_way(update, self->map, id), old_way, old);
    if (text != NULL)
        wg_tiled_edit_set_role(edit, name, text, "string");
    else
        wg_tiled_edit_refuse(edit, _("it has characters that the format cannot spell"));
}

/* Half a landing is in `extra`, and gives way to a whole one. */
static void drop_half_landing(WgPortal *portal, const WgTiledRoles *roles)
{
    g_autoptr(WgJson) extra = g_steal_pointer(&portal->extra);
    for (guint i = 0; i < wg_json_length(extra); i++) {
        const WgJson *member = wg_json_at(extra, i);
        if (g_ascii_strcasecmp(member->key, roles->to_x) != 0 &&
            g_ascii_strcasecmp(member->key, roles->to_y) != 0)
            wg_extra_add(&portal->extra, NULL, wg_json_ref(member));
    }
}

/* `old` is NULL for a new object. */
static void set_properties(const WgTiledMapEdit *self, WgTiledEdit *edit, const WgPortal *old,
                           WgPortal *written)
{
    const WgTiledRoles *roles = &self->update->world->reader.roles;
    WgWorld *project = self->update->revision->project;
    WgPoint land = written->land;
    if (old == NULL || !wg_point_equal(old->land, land)) {
        wg_tiled_edit_set_role(edit, roles->to_x,
                               land.known ? wg_integer_format(land.x).text : NULL, "int");
        wg_tiled_edit_set_role(edit, roles->to_y,
                               land.known ? wg_integer_format(land.y).text : NULL, "int");
    }
    if (land.known && old != NULL && !old->land.known) {
        drop_half_landing(written, roles);
        drop_half_landing(wg_edit_portal(project, written->id), roles);
    }
    wg_tiled_edit_set_extra(
        edit, old != NULL ? old->extra : NULL, written->extra,
        wg_world_portal(project, written->id)->extra,
        (const char *[]){roles->to, land.known ? roles->to_x : NULL, roles->to_y, NULL});
}

static gboolean fit_object(const WgTiledMapEdit *self, WgTiledEdit *edit,
                           const WgTiledObject *object, WgPortal *written, WgTiledFit *fit)
{
    const char *fault =
        wg_tiled_object_fit(object, &self->map->layout, wg_portal_cells(written), fit);
    if (fault != NULL) {
        wg_tiled_edit_refuse(edit, "%s", fault);
        return FALSE;
    }
    written->at = fit->centre;
    wg_edit_portal(self->update->revision->project, written->id)->at = fit->centre;
    return TRUE;
}

static void set_number(const WgTiledEdit *edit, const char *key, double number)
{
    if (fabs(wg_tiled_get_number(edit->holder, key, 0) - number) > 1e-9)
        wg_tiled_patch_set(edit->patch, edit->holder, key, new_number(number));
}

static void set_name(WgTiledEdit *edit, const WgTiledObject *object, const char *name)
{
    if (name == NULL && wg_tiled_get_text(object->template.json, "name") != NULL)
        wg_tiled_edit_refuse(
            edit,
            _("“%s” comes from a template, a tile or a class, so it can be changed "
              "but not removed"),
            "name");
    wg_tiled_edit_check_text(edit, name != NULL ? name : "");
    wg_tiled_patch_set(edit->patch, edit->holder, "name",
                       wg_json_new_string(name != NULL ? name : ""));
}

void wg_tiled_change_object(WgTiledMapEdit *self, guint index, const WgPortal *portal)
{
    const WgPortal *old = self->update->revision->before->portals->records[index];
    const WgTiledObject *object = place_at(self->update, index).object;
    g_auto(WgTiledEdit) edit = begin_edit(self, object);
    WgPortal *written = wg_record_copy(portal);
    WgTiledFit fit;
    if (wg_area_equal(wg_portal_cells(old), wg_portal_cells(portal))) {
        written->at = old->at;
    } else if (fit_object(self, &edit, object, written, &fit)) {
        set_number(&edit, "x", fit.box.position.x);
        set_number(&edit, "y", fit.box.position.y);
        if (fit.is_resized) {
            set_number(&edit, "width", fit.box.size.x);
            set_number(&edit, "height", fit.box.size.y);
        }
    }
    if (g_strcmp0(old->name, portal->name) != 0)
        set_name(&edit, object, portal->name);
    if (!g_str_equal(old->to, portal->to))
        set_target(self, &edit, portal->to, (int)index);
    set_properties(self, &edit, old, written);
    end_edit(self, &edit, written);
}

static const char *choose_layer_name(const WgTiledMapEdit *self)
{
    const char *name =
        self->model >= 0
            ? wg_tiled_get_text(place_at(self->update, (guint)self->model).object->layer.json,
                                "name")
            : NULL;
    return name != NULL ? name : "Portals";
}

/* That of the model, or one that is named like it, or else the last that is not for walls. */
static WgTiledLayer choose_layer(const WgTiledMapEdit *self)
{
    if (self->model >= 0 && place_at(self->update, (guint)self->model).map == self->map)
        return place_at(self->update, (guint)self->model).object->layer;
    WgTiledLayer chosen = {0};
    for (guint i = 0; i < self->map->object_layers->len; i++) {
        WgTiledLayer layer = g_array_index(self->map->object_layers, WgTiledLayer, i);
        const char *name = wg_tiled_get_text(layer.json, "name");
        if (g_strcmp0(name, choose_layer_name(self)) == 0)
            return layer;
        if (name == NULL || g_ascii_strcasecmp(name, "collision") != 0)
            chosen = layer;
    }
    return chosen;
}

/* NULL if portals need none. */
static char *choose_class(const WgTiledMapEdit *self)
{
    if (self->model >= 0)
        return g_strdup(place_at(self->update, (guint)self->model).object->class);
    g_auto(GStrv) classes = g_strsplit(self->update->world->reader.roles.classes, ",", 2);
    return classes[0] != NULL && !g_str_equal(g_strstrip(classes[0]), "*") ? g_strdup(classes[0])
                                                                           : NULL;
}

static gint64 pass_id(gint64 next, const WgJson *json, const char *key, int step)
{
    double id = wg_tiled_get_number(json, key, 0) + step;
    return id > (double)next && id < G_MAXINT32 ? (gint64)id : next;
}

static gint64 take_object_id(WgTiledMapEdit *self)
{
    const GArray *objects = self->map->objects;
    if (self->next_id == 0) {
        self->next_id = pass_id(1, self->map->file->root, "nextobjectid", 0);
        for (guint i = 0; i < objects->len; i++)
            self->next_id =
                pass_id(self->next_id, g_array_index(objects, WgTiledObject, i).own.json, "id", 1);
    }
    return self->next_id++;
}

static WgJson *new_object(WgTiledMapEdit *self, const char *name, const char *class, WgTiledBox box)
{
    gboolean is_xml = self->map->file->is_xml;
    gboolean says_class =
        self->model >= 0 &&
        wg_json_get(place_at(self->update, (guint)self->model).object->own.json, "class") != NULL;
    WgJson *json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "id", wg_json_new_integer(take_object_id(self)));
    if (name != NULL || !is_xml)
        wg_json_add(json, "name", wg_json_new_string(name != NULL ? name : ""));
    if (class != NULL || !is_xml)
        wg_json_add(json, says_class ? "class" : "type",
                    wg_json_new_string(class != NULL ? class : ""));
    wg_json_add(json, "x", new_number(box.position.x));
    wg_json_add(json, "y", new_number(box.position.y));
    wg_json_add(json, "width", new_number(box.size.x));
    wg_json_add(json, "height", new_number(box.size.y));
    if (!is_xml) {
        wg_json_add(json, "rotation", wg_json_new_integer(0));
        wg_json_add(json, "visible", wg_json_new_boolean(TRUE));
    }
    return json;
}

/* A new object has the defaults of its class. */
static void take_defaults(const WgTiledMapEdit *self, const GArray *inherited, WgPortal *portal)
{
    const WgTiledRoles *roles = &self->update->world->reader.roles;
    const WgTiledProperty *used[] = {wg_tiled_find_property(inherited, roles->to),
                                     wg_tiled_find_property(inherited, roles->to_x),
                                     wg_tiled_find_property(inherited, roles->to_y)};
    g_autoptr(WgJson) defaults = wg_tiled_properties_to_extra(inherited, used, G_N_ELEMENTS(used));
    g_autoptr(WgJson) own = g_steal_pointer(&portal->extra);
    for (guint i = 0; i < wg_json_length(own); i++)
        wg_extra_add(&portal->extra, NULL, wg_json_ref(wg_json_at(own, i)));
    for (guint i = 0; i < wg_json_length(defaults); i++)
        if (wg_json_get(own, wg_json_at(defaults, i)->key) == NULL)
            wg_extra_add(&portal->extra, NULL, wg_json_ref(wg_json_at(defaults, i)));
}

void wg_tiled_add_object(WgTiledMapEdit *self, const WgPortal *portal)
{
    g_autofree char *class = choose_class(self);
    WgTiledObject object = {.own = {self->map->file}, .class = class, .layer = choose_layer(self)};
    g_auto(WgTiledEdit) edit = begin_edit(self, &object);
    WgPortal *written = wg_record_copy(portal);
    WgTiledFit fit;
    fit_object(self, &edit, &object, written, &fit);
    wg_tiled_edit_check_text(&edit, portal->name != NULL ? portal->name : "");
    WgJson *json = new_object(self, portal->name, class, fit.box);
    edit.fresh = wg_json_add(json, "properties", wg_json_new(WG_JSON_ARRAY, NULL));
    if (self->model >= 0)
        edit.likeness = list_properties(self->update, place_at(self->update, (guint)self->model));
    set_target(self, &edit, portal->to, self->model);
    set_properties(self, &edit, NULL, written);
    take_defaults(self, edit.inherited, written);
    take_defaults(self, edit.inherited,
                  wg_edit_portal(self->update->revision->project, portal->id));
    end_edit(self, &edit, written);

    if (object.layer.json != NULL) {
        wg_tiled_patch_add(self->patch, object.layer.json, "objects", json);
        return;
    }
    if (self->new_objects == NULL)
        self->new_objects = wg_json_new(WG_JSON_ARRAY, NULL);
    wg_json_add(self->new_objects, NULL, json);
}

static void add_layer(WgTiledMapEdit *self)
{
    const WgJson *root = self->map->file->root;
    gint64 id = pass_id(1, root, "nextlayerid", 0);
    for (guint i = 0; i < self->map->layers->len; i++)
        id = pass_id(id, self->map->layers->pdata[i], "id", 1);
    WgJson *layer = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(layer, "id", wg_json_new_integer(id));
    wg_json_add(layer, "name", wg_json_new_string(choose_layer_name(self)));
    if (!self->map->file->is_xml) {
        wg_json_add(layer, "type", wg_json_new_string("objectgroup"));
        wg_json_add(layer, "draworder", wg_json_new_string("topdown"));
        wg_json_add(layer, "opacity", wg_json_new_integer(1));
        wg_json_add(layer, "visible", wg_json_new_boolean(TRUE));
        wg_json_add(layer, "x", wg_json_new_integer(0));
        wg_json_add(layer, "y", wg_json_new_integer(0));
    }
    wg_json_add(layer, "objects", g_steal_pointer(&self->new_objects));
    wg_tiled_patch_add(self->patch, root, "layers", layer);
    wg_tiled_patch_set(self->patch, root, "nextlayerid", wg_json_new_integer(id + 1));
}

void wg_tiled_finish_objects(WgTiledMapEdit *self)
{
    if (self->new_objects != NULL)
        add_layer(self);
    if (self->next_id != 0)
        wg_tiled_patch_set(self->patch, self->map->file->root, "nextobjectid",
                           wg_json_new_integer(self->next_id));
}
