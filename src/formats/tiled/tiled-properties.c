#include "formats/tiled/tiled-properties.h"

#include "formats/core/capacity.h"
#include "formats/syntax/xml-tree.h"

#include <string.h>

/* For one object. It ends a class that holds itself, which Tiled never saves. */
#define MOST_CLASS_VALUES 1000

typedef struct {
    const WgTiledClasses *classes;
    GArray *found;
    GPtrArray *outer_names; /* each hides a whole property of that name from a later source */
    guint n_class_values;
} Collector;

static void add_all(Collector *self, WgTiledSource source, WgTiledNode list, const char *outer);

static void add_scalar(Collector *self, WgTiledProperty property)
{
    for (guint i = 0; i < self->found->len; i++)
        if (g_str_equal(g_array_index(self->found, WgTiledProperty, i).name, property.name))
            return;
    const WgJson *value = property.value.json;
    property.name = g_strdup(property.name);
    property.text = value != NULL && value->type != WG_JSON_NULL ? value->text : "";
    g_array_append_val(self->found, property);
}

static const WgJson *find_value(const WgJson *entry)
{
    static const char *const KEYS[] = {"value", "default", "properties", WG_XML_TEXT};
    for (gsize i = 0; i < G_N_ELEMENTS(KEYS); i++)
        if (wg_json_get(entry, KEYS[i]) != NULL)
            return wg_json_get(entry, KEYS[i]);
    return NULL;
}

static void add(Collector *self, WgTiledProperty property)
{
    const WgJson *entry = property.entry;
    const char *type = wg_tiled_get_text(entry, "type");
    const WgJson *value = property.value.json;
    gboolean is_class = g_strcmp0(type, "class") == 0;
    if (!is_class && g_strcmp0(type, "list") != 0 && (value == NULL || value->text != NULL)) {
        property.is_path = g_strcmp0(type, "file") == 0;
        add_scalar(self, property);
        return;
    }
    add_all(self, property.source, property.value, property.name);
    const char *class = wg_tiled_get_text(entry, "propertytype");
    if (class == NULL)
        class = wg_tiled_get_text(entry, "propertyType");
    if (is_class && self->n_class_values++ < MOST_CLASS_VALUES)
        add_all(self, WG_TILED_FROM_CLASS, wg_tiled_classes_find(self->classes, class, NULL),
                property.name);
}

static gboolean claim_name(Collector *self, const char *name)
{
    if (name == NULL ||
        g_ptr_array_find_with_equal_func(self->outer_names, name, g_str_equal, NULL))
        return FALSE;
    g_ptr_array_add(self->outer_names, (char *)name);
    return TRUE;
}

/* An array of entries, or else bare values by name, as JSON has a class's members. */
static void add_all(Collector *self, WgTiledSource source, WgTiledNode list, const char *outer)
{
    gboolean has_entries = list.json != NULL && list.json->type == WG_JSON_ARRAY;
    for (guint i = 0; i < wg_json_length(list.json); i++) {
        const WgJson *item = wg_json_at(list.json, i);
        const WgJson *entry = has_entries ? item : NULL;
        const char *name = has_entries ? wg_tiled_get_text(entry, "name") : item->key;
        if (outer == NULL && !claim_name(self, name))
            continue;
        WgDigits index = wg_integer_format(i);
        g_autofree char *whole = outer != NULL
                                     ? g_strjoin(".", outer, name != NULL ? name : index.text, NULL)
                                     : g_strdup(name);
        const WgJson *value = entry != NULL && entry->text == NULL ? find_value(entry) : item;
        add(self, (WgTiledProperty){.name = whole,
                                    .is_member = outer != NULL,
                                    .source = source,
                                    .entry = entry,
                                    .value = {list.file, value}});
    }
}

static void clear_property(gpointer data)
{
    g_free(((WgTiledProperty *)data)->name);
}

static GArray *collect(const WgTiledNode lists[WG_TILED_FROM_CLASS + 1],
                       const WgTiledClasses *classes)
{
    g_autoptr(GPtrArray) outer_names = g_ptr_array_new();
    Collector self = {.classes = classes,
                      .found = g_array_new(FALSE, FALSE, sizeof(WgTiledProperty)),
                      .outer_names = outer_names};
    g_array_set_clear_func(self.found, clear_property);
    for (WgTiledSource source = WG_TILED_OWN; source <= WG_TILED_FROM_CLASS; source++)
        add_all(&self, source, lists[source], NULL);
    return self.found;
}

static WgTiledNode properties_of(WgTiledNode holder)
{
    return (WgTiledNode){holder.file, wg_json_get(holder.json, "properties")};
}

static GArray *collect_for_map(const WgTiledMap *map, WgTiledNode own,
                               const WgTiledClasses *classes)
{
    const char *class = wg_tiled_get_text(map->file->root, "class");
    const WgTiledNode lists[] = {[WG_TILED_OWN] = properties_of(own),
                                 [WG_TILED_FROM_CLASS] =
                                     wg_tiled_classes_find(classes, class, "map")};
    return collect(lists, classes);
}

GArray *wg_tiled_list_map_defaults(const WgTiledMap *map, const WgTiledClasses *classes)
{
    return collect_for_map(map, (WgTiledNode){0}, classes);
}

GArray *wg_tiled_list_map_properties(const WgTiledMap *map, const WgTiledClasses *classes)
{
    return collect_for_map(map, (WgTiledNode){map->file, map->file->root}, classes);
}

GArray *wg_tiled_list_properties(const WgTiledObject *object, const WgTiledClasses *classes)
{
    const WgTiledNode lists[] = {[WG_TILED_OWN] = properties_of(object->own),
                                 [WG_TILED_FROM_TEMPLATE] = properties_of(object->template),
                                 [WG_TILED_FROM_TILE] = object->tile_properties,
                                 [WG_TILED_FROM_CLASS] =
                                     wg_tiled_classes_find(classes, object->class, "object")};
    return collect(lists, classes);
}

const WgTiledProperty *wg_tiled_find_property(const GArray *properties, const char *name)
{
    for (guint i = 0; i < properties->len; i++)
        if (g_ascii_strcasecmp(g_array_index(properties, WgTiledProperty, i).name, name) == 0)
            return &g_array_index(properties, WgTiledProperty, i);
    return NULL;
}

char *wg_tiled_property_dup_text(const WgTiledProperty *self)
{
    g_autofree char *text = g_strstrip(g_strdup(self != NULL ? self->text : ""));
    return *text != '\0' ? g_steal_pointer(&text) : NULL;
}

WgJson *wg_tiled_properties_to_extra(const GArray *properties, const WgTiledProperty *const *used,
                                     guint n_used)
{
    WgJson *extra = NULL;
    for (guint i = 0; i < properties->len; i++) {
        const WgTiledProperty *property = &g_array_index(properties, WgTiledProperty, i);
        guint place = 0;
        while (place < n_used && used[place] != property)
            place++;
        if (place == n_used)
            wg_extra_add(&extra, property->name, wg_json_new_string(property->text));
    }
    return extra;
}
