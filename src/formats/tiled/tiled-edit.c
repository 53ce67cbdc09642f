#include "formats/tiled/tiled-edit.h"

#define INTEGER "-?(0|[1-9][0-9]*)"

void wg_tiled_edit_clear(WgTiledEdit *self)
{
    g_clear_pointer(&self->properties, g_array_unref);
    g_clear_pointer(&self->inherited, g_array_unref);
    g_clear_pointer(&self->likeness, g_array_unref);
    g_clear_pointer(&self->fault, g_free);
}

void wg_tiled_edit_refuse(WgTiledEdit *self, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (self->fault == NULL)
        self->fault = g_strdup_vprintf(format, args);
    va_end(args);
}

static gboolean matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_DOLLAR_ENDONLY, 0);
}

void wg_tiled_edit_check_text(WgTiledEdit *self, const char *text)
{
    if (self->is_xml && matches("[\\x01-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{FFFE}\\x{FFFF}]", text))
        wg_tiled_edit_refuse(self, _("it has a control character, which XML cannot hold"));
}

static const WgTiledProperty *find_exactly(const GArray *properties, const char *name)
{
    for (guint i = 0; i < properties->len; i++)
        if (g_str_equal(g_array_index(properties, WgTiledProperty, i).name, name))
            return &g_array_index(properties, WgTiledProperty, i);
    return NULL;
}

/* That of a value which comes without one. */
static const char *guess_type(const WgJson *value)
{
    if (value != NULL && value->type == WG_JSON_NUMBER)
        return matches("^" INTEGER "$", value->text) ? "int" : "float";
    return value != NULL && value->type == WG_JSON_BOOLEAN ? "bool" : "string";
}

static const char *get_type(const WgTiledProperty *property)
{
    const char *type = wg_tiled_get_text(property->entry, "type");
    if (type != NULL)
        return type;
    const WgJson *value = property->value.json;
    return value != NULL && value->type == WG_JSON_NUMBER ? "float" : guess_type(value);
}

/* NULL if Tiled would read the text as another value. */
static WgJson *new_value(const char *type, const char *text)
{
    static const struct {
        const char *type;
        WgJsonType json;
        const char *pattern;
    } kinds[] = {{"int", WG_JSON_NUMBER, "^-?(0|[1-9][0-9]{0,8}|1[0-9]{9})$"},
                 {"object", WG_JSON_NUMBER, "^(0|[1-9][0-9]{0,8})$"},
                 {"float", WG_JSON_NUMBER, "^" INTEGER "(\\.[0-9]+)?([eE][-+]?[0-9]+)?$"},
                 {"bool", WG_JSON_BOOLEAN, "^(true|false)$"},
                 {"color", WG_JSON_STRING, "^(#([0-9a-fA-F]{2}){3,4})?$"}};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_str_equal(type, kinds[i].type))
            return matches(kinds[i].pattern, text) ? wg_json_new(kinds[i].json, text) : NULL;
    return wg_json_new_string(text);
}

static void add_entry(WgTiledEdit *self, const char *name, const char *type,
                      const WgTiledProperty *model, WgJson *value)
{
    const WgJson *old = model != NULL ? model->entry : NULL;
    const char *class = wg_tiled_get_text(old, "propertytype");
    class = class != NULL ? class : wg_tiled_get_text(old, "propertyType");
    WgJson *entry = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(entry, "name", wg_json_new_string(name));
    if (!self->is_xml || !g_str_equal(type, "string"))
        wg_json_add(entry, "type", wg_json_new_string(type));
    if (class != NULL)
        wg_json_add(entry, "propertytype", wg_json_new_string(class));
    wg_json_add(entry, "value", value);
    if (self->holder != NULL)
        wg_tiled_patch_add(self->patch, self->holder, "properties", entry);
    else
        wg_json_add(self->fresh, NULL, entry);
}

static const WgTiledProperty *find_model(const WgTiledEdit *self, const char *name)
{
    const WgTiledProperty *near =
        self->likeness != NULL ? find_exactly(self->likeness, name) : NULL;
    return near != NULL ? near : g_hash_table_lookup(self->models, name);
}

static void set(WgTiledEdit *self, const char *name, const char *text, const char *type)
{
    const WgTiledProperty *present = find_exactly(self->properties, name);
    const WgTiledProperty *model = present != NULL ? present : find_model(self, name);
    if (present != NULL && g_str_equal(present->text, text))
        return;
    wg_tiled_edit_check_text(self, name);
    wg_tiled_edit_check_text(self, text);
    type = model != NULL ? get_type(model) : type;
    gboolean is_own = present != NULL && present->source == WG_TILED_OWN;
    if (!is_own && model != NULL && model->is_member) {
        wg_tiled_edit_refuse(self, _("“%s” is a member of a class, and must first be set in Tiled"),
                             name);
        return;
    }
    WgJson *value = new_value(type, text);
    if (value == NULL)
        wg_tiled_edit_refuse(self, _("“%s” is of the type %s in Tiled, and cannot be “%s”"), name,
                             type, text);
    else if (!is_own)
        add_entry(self, name, type, model, value);
    else if (present->value.json != NULL)
        wg_tiled_patch_replace(self->patch, present->value.json, value);
    else
        wg_tiled_patch_set(self->patch, present->entry, "value", value);
}

static void unset(WgTiledEdit *self, const WgTiledProperty *property)
{
    if (property->is_member || find_exactly(self->inherited, property->name) != NULL)
        wg_tiled_edit_refuse(
            self,
            _("“%s” comes from a template, a tile or a class, so it can be changed "
              "but not removed"),
            property->name);
    else
        wg_tiled_patch_remove(self->patch, self->holder, "properties",
                              property->entry != NULL ? property->entry : property->value.json);
}

void wg_tiled_edit_set_role(WgTiledEdit *self, const char *name, const char *text, const char *type)
{
    const WgTiledProperty *present = wg_tiled_find_property(self->properties, name);
    g_autofree char *old = wg_tiled_property_dup_text(present);
    const WgTiledProperty *model = present;
    if (model == NULL && self->likeness != NULL)
        model = wg_tiled_find_property(self->likeness, name);
    if (text != NULL)
        set(self, model != NULL ? model->name : name, text, type);
    else if (present != NULL && old != NULL)
        unset(self, present);
}

static gboolean is_role(const char *const *roles, const char *name)
{
    for (guint i = 0; roles[i] != NULL; i++)
        if (g_ascii_strcasecmp(roles[i], name) == 0)
            return TRUE;
    return FALSE;
}

void wg_tiled_edit_set_extra(WgTiledEdit *self, const WgJson *before, const WgJson *after,
                             const WgJson *typed, const char *const *roles)
{
    for (guint i = 0; i < self->properties->len; i++) {
        const WgTiledProperty *property = &g_array_index(self->properties, WgTiledProperty, i);
        const char *name = property->name;
        if (wg_json_get(before, name) != NULL && wg_json_get(after, name) == NULL &&
            !is_role(roles, name))
            unset(self, property);
    }
    for (guint i = 0; i < wg_json_length(after); i++) {
        const WgJson *member = wg_json_at(after, i);
        if (wg_json_equal(member, wg_json_get(before, member->key)))
            continue;
        if (is_role(roles, member->key))
            wg_tiled_edit_refuse(
                self, _("its field “%s” has the name of a property that means something else"),
                member->key);
        else
            set(self, member->key, member->text, guess_type(wg_json_get(typed, member->key)));
    }
}
