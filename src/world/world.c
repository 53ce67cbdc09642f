#include "world/world.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/path.h"

WgWorld *wg_world_new(void)
{
    WgWorld *self = wg_record_new(&wg_world_type);
    self->folder = g_get_current_dir();
    return self;
}

WgWorld *wg_world_new_beside(const char *path)
{
    WgWorld *self = wg_record_new(&wg_world_type);
    self->folder = wg_path_folder(path);
    return self;
}

WgSynced *wg_synced_new(const WgWorld *held)
{
    WgSynced *self = wg_record_new(&wg_synced_type);
    wg_list_unref(self->maps);
    wg_list_unref(self->portals);
    self->maps = wg_list_ref(held->maps);
    self->portals = wg_list_ref(held->portals);
    return self;
}

WgMap *wg_map_new(const char *id, const char *name)
{
    WgMap *self = wg_record_new(&wg_map_type);
    wg_text_set(&self->id, id);
    wg_text_set(&self->name, name);
    return self;
}

WgPortal *wg_portal_new(const char *from, const char *to)
{
    WgPortal *self = wg_record_new(&wg_portal_type);
    wg_text_set(&self->from, from);
    wg_text_set(&self->to, to);
    return self;
}

const WgField *wg_world_find_list_field(const WgRecordType *type)
{
    for (guint i = 0; i < wg_world_type.n_fields; i++)
        if (wg_world_type.fields[i].type == WG_FIELD_LIST &&
            wg_world_type.fields[i].element == type)
            return &wg_world_type.fields[i];
    return NULL;
}

const WgMap *wg_world_map(const WgWorld *self, const char *id)
{
    return wg_list_find(self->maps, id);
}

const WgPortal *wg_world_portal(const WgWorld *self, gint64 id)
{
    return wg_list_find(self->portals, &id);
}

WgPoint wg_world_position(const WgWorld *self, const char *id)
{
    const WgPlacement *placement = wg_list_find(self->layout, id);
    return placement != NULL ? placement->pos : WG_NOWHERE;
}

gboolean wg_world_is_pinned_in_atlas(const WgWorld *self, const char *id)
{
    const WgPlacement *placement = wg_list_find(self->layout, id);
    return placement != NULL && placement->atlas.known;
}

gboolean wg_world_is_pinned(const WgWorld *self, const char *id)
{
    const WgPlacement *placement = wg_list_find(self->layout, id);
    return placement != NULL && placement->pinned;
}

const char *wg_world_find_portal_place(const WgWorld *self, gint64 id)
{
    const WgSynced *synced = self->synced;
    if (synced == NULL || synced->places == NULL ||
        g_strv_length(synced->places) != synced->portals->length)
        return NULL;
    int index = wg_list_index_of(synced->portals, &id);
    return index >= 0 ? synced->places[index] : NULL;
}

char *wg_world_resolve_path(const WgWorld *self, const char *path)
{
    g_autofree char *portable = g_strdelimit(g_strdup(path), "\\", '/');
    return g_canonicalize_filename(portable, self->folder);
}

char *wg_world_refer_to(const WgWorld *self, const char *path)
{
    g_autofree char *relative = wg_path_relative(self->folder, path);
    return g_utf8_make_valid(relative, -1);
}

const char *wg_map_title(const WgMap *self)
{
    return self->name != NULL ? self->name : self->id;
}

char *wg_map_describe(const WgMap *self)
{
    if (g_str_equal(wg_map_title(self), self->id))
        return g_strdup(self->id);
    /* Translators: a map's name and its id. */
    return g_strdup_printf(_("%s (%s)"), self->name, self->id);
}

char *wg_world_describe_map(const WgWorld *self, const char *id)
{
    const WgMap *map = wg_world_map(self, id);
    return map != NULL ? wg_map_describe(map) : g_strdup(id);
}

char *wg_world_describe_map_briefly(const WgWorld *self, const char *id, int columns)
{
    const WgMap *map = wg_world_map(self, id);
    const char *end = map != NULL && map->name != NULL ? map->name : "";
    for (int room = MAX(columns - (int)strlen(id), columns / 3); *end != '\0' && room > 0;
         end = g_utf8_next_char(end))
        room -= g_unichar_iswide(g_utf8_get_char(end)) ? 2 : 1;
    if (map == NULL || *end == '\0')
        return wg_world_describe_map(self, id);
    g_autofree char *start = g_strdup_printf("%.*s…", (int)(end - map->name), map->name);
    return g_strdup_printf(_("%s (%s)"), start, id);
}

char *wg_list_maps(const GPtrArray *maps, guint most)
{
    g_autoptr(GPtrArray) names = wg_strings_new();
    for (guint i = 0; i < maps->len; i++)
        g_ptr_array_add(names, i < most ? wg_map_describe(maps->pdata[i]) : NULL);
    return wg_strings_join(names, C_("between names", ", "), most);
}

char *wg_world_describe_gifts(const WgWorld *self, const WgMap *map)
{
    const char *goal = g_strcmp0(self->goal, map->id) == 0 ? _("Goal") : NULL;
    if (map->gives == NULL)
        return g_strdup(goal);
    g_autofree char *things = g_strjoinv(C_("between names", ", "), map->gives);
    return goal != NULL ? g_strdup_printf("%s + %s", goal, things)
                        : g_strdup_printf("+ %s", things);
}

char *wg_world_describe_portal(const WgWorld *self, const WgPortal *portal)
{
    g_autofree char *from = wg_world_describe_map(self, portal->from);
    g_autofree char *to = wg_world_describe_map(self, portal->to);
    if (!portal->at.known)
        return g_strdup_printf("%s → %s", from, to);
    return g_strdup_printf(_("%s → %s at %d, %d"), from, to, portal->at.x, portal->at.y);
}

char *wg_portal_describe_gate(const WgPortal *self)
{
    g_autoptr(GPtrArray) parts = wg_strings_new();
    if (self->level > 0)
        wg_warn(parts, _("level %s"), wg_integer_format(self->level).text);
    for (guint i = 0; self->needs != NULL && self->needs[i] != NULL; i++)
        g_ptr_array_add(parts, g_strdup(self->needs[i]));
    return wg_strings_join(parts, ", ", G_MAXUINT);
}

char *wg_portal_describe_briefly(const WgPortal *portal)
{
    g_autoptr(GPtrArray) parts = wg_strings_new();
    const char *kind = portal->kind == WG_PORTAL_BORDER ? _("border") : _("teleport");
    WgDigits id = wg_integer_format(portal->id);
    if (portal->at.known)
        /* Translators: “border”, the portal's id, and its cell. */
        wg_warn(parts, _("%s %s at %d, %d"), kind, id.text, portal->at.x, portal->at.y);
    else
        wg_warn(parts, "%s %s", kind, id.text);
    if (portal->name != NULL)
        g_ptr_array_add(parts, g_strdup(portal->name));
    if (wg_portal_is_gated(portal))
        g_ptr_array_add(parts, wg_portal_describe_gate(portal));
    return wg_strings_join(parts, " · ", G_MAXUINT);
}

char *wg_world_describe_records(const WgWorld *self, const GPtrArray *records)
{
    guint count = records->len;
    if (count == 0)
        return NULL;
    const WgRecord *first = records->pdata[0];
    if (first->type == &wg_map_type)
        return count == 1 ? wg_world_describe_map(self, ((const WgMap *)first)->id)
                          : g_strdup_printf(ngettext("%u map", "%u maps", count), count);
    return count == 1 ? g_strdup_printf(_("portal %s"),
                                        wg_integer_format(((const WgPortal *)first)->id).text)
                      : g_strdup_printf(ngettext("%u portal", "%u portals", count), count);
}

gboolean wg_portal_is_gated(const WgPortal *self)
{
    return self->level > 0 || self->needs != NULL;
}

gboolean wg_profile_passes(const WgProfile *self, const WgPortal *portal)
{
    if (self == NULL)
        return TRUE;
    for (guint i = 0; portal->needs != NULL && portal->needs[i] != NULL; i++)
        if (self->has == NULL || !g_strv_contains((const char **)self->has, portal->needs[i]))
            return FALSE;
    return self->level >= portal->level;
}

gint64 wg_portal_id_parse(const char *text)
{
    gint64 id = 0;
    return g_ascii_string_to_signed(text, 10, 1, WG_MAX_NUMERIC_ID, &id, NULL) ? id : 0;
}

gboolean wg_map_set_has(const WgMapSet *self, const WgMap *map)
{
    return self == NULL ||
           ((self->map == NULL || g_str_equal(self->map, map->id)) &&
            (self->region == NULL || g_strcmp0(self->region, map->region) == 0) &&
            (self->tag == NULL ||
             (map->tags != NULL && g_strv_contains((const char **)map->tags, self->tag))));
}
