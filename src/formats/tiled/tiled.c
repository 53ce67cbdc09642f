/* Maps from the Tiled editor: a folder of .tmx files, a .world file that lists them, or just one.
 */
#include "base/json-reader.h"
#include "base/path.h"
#include "formats/core/format.h"
#include "formats/tiled/tiled-grid.h"
#include "world/edit.h"
#include "world/record-json.h"

#include <math.h>
#include <string.h>

#define EXTENSIONS ".tmx .world"
#define FOLDERS_BELOW 3

typedef struct {
    WgReading *reading;
    char *const *choices;
    const char *path;
    const xmlNode *root;
    const char *map_id;
} Reader;

/* An object, and the one in its template that it falls back on. */
typedef struct {
    const xmlNode *own;
    const xmlNode *template;
} Object;

static const char *chosen(const Reader *self, const char *role, const char *usual)
{
    return wg_choices_get(self->choices, role) != NULL ? wg_choices_get(self->choices, role)
                                                       : usual;
}

static const xmlNode *holder_of(Object object, const char *attribute)
{
    return wg_xml_get(object.own, attribute) != NULL ? object.own : object.template;
}

static double get_number(Object object, const char *attribute)
{
    return wg_xml_get_number(holder_of(object, attribute), attribute, 0);
}

static void collect_properties(const xmlNode *node, WgJson **extra)
{
    for (const xmlNode *property = wg_xml_child(wg_xml_child(node, "properties"), "property");
         property != NULL; property = wg_xml_next(property)) {
        const char *name = wg_xml_get(property, "name");
        g_autofree char *value = wg_xml_get(property, "value") != NULL
                                     ? g_strdup(wg_xml_get(property, "value"))
                                     : wg_xml_dup_text(property);
        if (name != NULL && wg_json_get(*extra, name) == NULL)
            wg_extra_add(extra, name, wg_json_new_string(value));
    }
}

/* Moves a property, in any letter case, out of `*extra`. NULL if there is none, or it is empty. */
static char *take_property(WgJson **extra, const char *name)
{
    char *value = NULL;
    for (guint i = 0; i < wg_json_length(*extra) && value == NULL; i++) {
        if (g_ascii_strcasecmp(wg_json_at(*extra, i)->key, name) == 0) {
            value = g_strstrip(g_strdup(wg_json_at(*extra, i)->text));
            g_ptr_array_remove_index((*extra)->children, i);
        }
    }
    if (wg_json_length(*extra) == 0)
        g_clear_pointer(extra, wg_json_unref);
    if (value != NULL && *value == '\0')
        g_clear_pointer(&value, g_free);
    return value;
}

static gboolean is_portal(const Reader *self, const char *type)
{
    g_autofree char *lower = g_utf8_strdown(type != NULL ? type : "", -1);
    g_autofree char *wanted = g_utf8_strdown(chosen(self, "type", "warp,portal,teleport"), -1);
    g_auto(GStrv) types = g_strsplit(wanted, ",", -1);
    return g_strv_contains((const char **)types, lower);
}

/* The cell at the object's centre. A tile object hangs up from its position, and others down. */
static WgPoint locate(const Reader *self, Object object)
{
    double tile_height = wg_xml_get_number(self->root, "tileheight", 0);
    double tile_width = g_strcmp0(wg_xml_get(self->root, "orientation"), "isometric") == 0
                            ? tile_height
                            : wg_xml_get_number(self->root, "tilewidth", 0);
    double across = get_number(object, "width") / 2;
    double down = get_number(object, "height") /
                  (wg_xml_get(holder_of(object, "gid"), "gid") != NULL ? -2 : 2);
    double angle = get_number(object, "rotation") * G_PI / 180;
    double x = get_number(object, "x") + across * cos(angle) - down * sin(angle);
    double y = get_number(object, "y") + across * sin(angle) + down * cos(angle);
    for (const xmlNode *layer = object.own->parent; layer != self->root; layer = layer->parent) {
        x += wg_xml_get_number(layer, "offsetx", 0);
        y += wg_xml_get_number(layer, "offsety", 0);
    }
    x = floor(x / tile_width + 1e-9);
    y = floor(y / tile_height + 1e-9);
    return fabs(x) < G_MAXINT32 && fabs(y) < G_MAXINT32 ? WG_POINT(x, y) : WG_NOWHERE;
}

static gboolean read_landing(const char *x, const char *y, WgPoint *land)
{
    gint64 values[2] = {0, 0};
    if (x == NULL || y == NULL)
        return x == y;
    if (!wg_decimal_parse(x, 0, &values[0]) || !wg_decimal_parse(y, 0, &values[1]) ||
        ABS(values[0]) > G_MAXINT32 || ABS(values[1]) > G_MAXINT32)
        return FALSE;
    *land = WG_POINT(values[0], values[1]);
    return TRUE;
}

static gboolean read_object(const Reader *self, const xmlNode *node, GError **error)
{
    g_autoptr(xmlDoc) template =
        wg_tiled_load_beside(self->reading->files, self->path, wg_xml_get(node, "template"));
    Object object = {node, wg_xml_child(xmlDocGetRootElement(template), "object")};
    g_autofree char *file = g_filename_display_name(self->path);
    if (wg_xml_get(node, "template") != NULL && object.template == NULL &&
        wg_xml_get(node, "type") == NULL && wg_xml_get(node, "class") == NULL)
        wg_warn(self->reading->warnings,
                _("%s:%ld: skipped this object: its template %s cannot be read"), file,
                xmlGetLineNo(node), wg_xml_get(node, "template"));
    if (!is_portal(self, wg_xml_get(holder_of(object, "type"), "type")) &&
        !is_portal(self, wg_xml_get(holder_of(object, "class"), "class")))
        return TRUE;
    g_autoptr(WgPortal) portal = wg_portal_new(self->map_id, NULL);
    const char *names[] = {chosen(self, "to", "dest_map"), chosen(self, "to_x", "dest_x"),
                           chosen(self, "to_y", "dest_y")};
    collect_properties(object.own, &portal->extra);
    collect_properties(object.template, &portal->extra);
    g_autofree char *target = take_property(&portal->extra, names[0]);
    g_autofree char *x = take_property(&portal->extra, names[1]);
    g_autofree char *y = take_property(&portal->extra, names[2]);
    portal->at = locate(self, object);
    portal->to = target != NULL && wg_path_has_extension(target, ".tmx") ? wg_path_stem(target)
                                                                         : g_strdup(target);
    wg_text_set(&portal->name, wg_xml_get(holder_of(object, "name"), "name"));
    if (portal->to != NULL && *portal->to != '\0' && portal->at.known &&
        read_landing(x, y, &portal->land)) {
        gint64 id = wg_edit_add_portal(self->reading->world, g_steal_pointer(&portal), error);
        wg_reading_note_origin(self->reading, self->path, (guint)xmlGetLineNo(node));
        return id != 0;
    }
    wg_warn(self->reading->warnings,
            _("%s:%ld: skipped this portal: expected a position, a map in “%s”, and whole numbers "
              "in “%s” and “%s”"),
            file, xmlGetLineNo(node), names[0], names[1], names[2]);
    return TRUE;
}

static gboolean read_objects(const Reader *self, const xmlNode *parent, GError **error)
{
    for (const xmlNode *node = parent->children; node != NULL; node = node->next)
        if (((wg_xml_is(node, "group") || wg_xml_is(node, "objectgroup")) &&
             !read_objects(self, node, error)) ||
            (wg_xml_is(node, "object") && !read_object(self, node, error)))
            return FALSE;
    return TRUE;
}

static gboolean read_map(WgReading *reading, const char *path, char *const *choices, GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_autoptr(GBytes) bytes = wg_file_set_read(reading->files, path, &problem);
    g_autoptr(xmlDoc) document = bytes != NULL ? wg_xml_parse(path, bytes, &problem) : NULL;
    g_autofree char *stem = wg_path_stem(path);
    g_autofree char *id = g_filename_display_name(stem);
    g_autofree char *name = g_filename_display_name(path);
    const xmlNode *root = xmlDocGetRootElement(document);
    if (problem == NULL && (!wg_xml_is(root, "map") || *id == '\0'))
        wg_fail(&problem, WG_ERROR_INVALID, _("%s:1: this is not a Tiled map"), name);
    else if (problem == NULL && wg_world_map(reading->world, id) != NULL)
        wg_fail(&problem, WG_ERROR_INVALID, _("%s:1: another map's file has this name"), name);
    if (g_error_matches(problem, WG_ERROR, WG_ERROR_LIMIT))
        return wg_fail(error, WG_ERROR_LIMIT, "%s", problem->message);
    if (problem != NULL) {
        wg_warn(reading->warnings, _("%s; the map is skipped"), problem->message);
        return TRUE;
    }
    WgMap *map = wg_map_new(id, NULL);
    double size[] = {wg_xml_get_number(root, "width", 0), wg_xml_get_number(root, "height", 0)};
    collect_properties(root, &map->extra);
    map->name = take_property(&map->extra, "name");
    if (wg_tiled_find_collision(root) != NULL) {
        map->grid = wg_world_refer_to(reading->world, path);
        wg_tiled_note_tilesets(reading->files, path, root);
    }
    if (size[0] >= 1 && size[1] >= 1 && fmax(size[0], size[1]) < G_MAXINT32 &&
        wg_xml_get_number(root, "infinite", 0) == 0)
        map->size = WG_POINT(size[0], size[1]);
    if (!wg_edit_add_map(reading->world, map, error))
        return wg_path_locate_error(path, error);
    wg_reading_note_origin(reading, path, (guint)xmlGetLineNo(root));
    Reader reader = {
        .reading = reading, .choices = choices, .path = path, .root = root, .map_id = id};
    if (!read_objects(&reader, root, error))
        return wg_path_locate_error(path, error);
    return TRUE;
}

/* In the folder itself or, if it has none, in those below it. */
static void list_folder(WgFileSet *files, const char *folder, const char *pattern, int depth,
                        GPtrArray *paths)
{
    g_autoptr(GPtrArray) names = wg_file_set_list_folder(files, folder);
    g_autoptr(GPtrArray) entries = wg_strings_new();
    for (guint i = 0; i < names->len; i++)
        if (pattern == NULL || g_regex_match_simple(pattern, names->pdata[i], G_REGEX_RAW, 0))
            g_ptr_array_add(entries, g_build_filename(folder, names->pdata[i], NULL));
    guint n_before = paths->len;
    for (guint i = 0; i < entries->len; i++)
        if (wg_path_has_extension(entries->pdata[i], ".tmx"))
            g_ptr_array_add(paths, g_strdup(entries->pdata[i]));
    gboolean descends = depth > 0 && paths->len == n_before;
    for (guint i = 0; i < entries->len && descends; i++)
        list_folder(files, entries->pdata[i], pattern, depth - 1, paths);
}

static gboolean list_world(WgReading *reading, GPtrArray *paths, GError **error)
{
    const WgInput *input = &reading->input;
    g_autoptr(WgJson) json = wg_json_read(input->text, WG_JSON_LENIENT, error);
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    g_autofree char *folder = g_path_get_dirname(input->path);
    const WgJson *maps = wg_json_get(json, "maps");
    const WgJson *patterns = wg_json_get(json, "patterns");
    for (guint i = 0; i < wg_json_length(maps); i++) {
        const char *name = wg_extra_get_text(wg_json_at(maps, i), "fileName");
        g_autofree char *path =
            name != NULL ? g_canonicalize_filename(name, reading->world->folder) : NULL;
        if (path != NULL && wg_file_set_probe(reading->files, path) == WG_FILE_PLAIN)
            g_ptr_array_add(paths, g_steal_pointer(&path));
        else if (name != NULL)
            g_ptr_array_add(missing, (char *)name);
    }
    for (guint i = 0; i < wg_json_length(patterns); i++)
        if (wg_extra_get_text(wg_json_at(patterns, i), "regexp") != NULL)
            list_folder(reading->files, folder,
                        wg_extra_get_text(wg_json_at(patterns, i), "regexp"), 0, paths);
    g_autofree char *list = wg_strings_join(missing, ", ", 20);
    if (missing->len > 0)
        wg_warn(reading->warnings,
                ngettext("%s: %u map that it lists is not there: %s",
                         "%s: %u maps that it lists are not there: %s", missing->len),
                input->name, missing->len, list);
    return json != NULL;
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    const WgInput *input = &reading->input;
    g_autoptr(GPtrArray) paths = wg_strings_new();
    if (input->bytes == NULL)
        list_folder(reading->files, input->path, NULL, FOLDERS_BELOW, paths);
    else if (input->text == NULL || *wg_json_skip_blanks(input->text->data) != '{')
        g_ptr_array_add(paths, g_strdup(input->path));
    else if (!list_world(reading, paths, error))
        return FALSE;
    for (guint i = 0; i < paths->len; i++)
        if (!read_map(reading, paths->pdata[i], options->columns, error))
            return FALSE;
    if (reading->world->maps->length == 0 && reading->warnings->len > 0)
        return wg_fail(error, WG_ERROR_INVALID, "%s", (const char *)reading->warnings->pdata[0]);
    return reading->world->maps->length > 0 ||
           wg_fail(error, WG_ERROR_INVALID, _("%s: there are no .tmx maps here"), input->name);
}

static gboolean recognize(const WgInput *input)
{
    return input->bytes == NULL || wg_path_has_any_extension(input->path, EXTENSIONS);
}

const WgFormat wg_format_tiled = {
    .name = "tiled",
    .noun = N_("a folder of Tiled maps"),
    .extensions = EXTENSIONS,
    .recognize = recognize,
    .is_binary = TRUE,
    .read = read_world,
};
