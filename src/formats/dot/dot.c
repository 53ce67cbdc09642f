/* Graphviz files: nodes are maps, edges are portals, clusters are regions, and Waygate's fields are
 * attributes of the same name. */
#include "graphviz/dot.h"

#include "base/json-reader.h"
#include "base/path.h"
#include "formats/core/format.h"
#include "formats/core/slips.h"
#include "world/edit.h"
#include "world/field-text.h"
#include "world/regions.h"

#define EXTENSIONS ".dot .gv"

/* These say how a graph looks, and are neither kept nor lost. */
static const char *const LOOKS[] = {"label",     "dir",       "style",    "shape",     "color",
                                    "fillcolor", "fontname",  "fontsize", "fontcolor", "penwidth",
                                    "arrowhead", "arrowtail", "pos",      "lp",        "width",
                                    "height",    "key",       NULL};

static const char *const WORLD_FIELDS[] = {"name", "home", "model", "moves", NULL};

/* The attribute, outside strings and comments. */
static const char CHARSET_PATTERN[] =
    "(?:\\bcharset|\"charset\")\\s*=\\s*\"?([\\w-]+)|"
    "(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|/\\*.*?\\*/|(?://|^#)[^\\r\\n]*+)(*SKIP)(*FAIL)";

static gboolean is_graph(const char *path, const char *text)
{
    return wg_path_has_any_extension(path, EXTENSIONS) ||
           g_regex_match_simple("^(strict\\s+)?(di)?graph\\b[^\\n{,;]*\\s*\\{",
                                wg_json_skip_blanks(text), G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static gboolean recognize(const WgInput *input)
{
    return is_graph(input->path, input->text->data);
}

static gboolean is_one_of(const char *word, const char *pattern)
{
    return word != NULL && g_regex_match_simple(pattern, word, G_REGEX_CASELESS, 0);
}

/* Graphviz knows no other charsets than these and UTF-8. */
static const char *find_encoding(const char *path, GBytes *bytes)
{
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (text == NULL || !is_graph(path, text))
        return NULL;
    g_autoptr(GRegex) regex =
        g_regex_new(CHARSET_PATTERN, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    g_autofree char *charset = g_match_info_fetch(match, 1);
    if (!g_str_is_ascii(charset))
        return NULL;
    if (is_one_of(charset, "^(latin-?1|l1|iso[-_]?8859-1|iso-ir-100)$"))
        return "ISO-8859-1";
    return is_one_of(charset, "^big-?5$") ? "BIG5" : NULL;
}

/* Such nodes and edges are there only to steer the layout. */
static gboolean is_invisible(const WgJson *item)
{
    const char *style = wg_extra_get_text(wg_json_get(item, "attributes"), "style");
    return style != NULL && strstr(style, "invis") != NULL;
}

static gboolean is_edge_invisible(const WgJson *edge)
{
    static const char *const colours[] = {"invis", "none", "transparent", NULL};
    const char *colour = wg_extra_get_text(wg_json_get(edge, "attributes"), "color");
    return is_invisible(edge) || (colour != NULL && g_strv_contains(colours, colour));
}

/* NULL for the fields that the graph's structure gives, and for marks: `image` is Graphviz's own.
 */
static const WgField *find_field(const WgRecord *record, const char *name)
{
    const WgField *field = wg_record_type_find(record->type, name);
    if (record->type == &wg_world_type)
        return g_strv_contains(WORLD_FIELDS, name) ? field : NULL;
    if (field == NULL || (field->flags & WG_FIELD_MARK))
        return NULL;
    return field->label != NULL && field->type != WG_FIELD_MAP_ID ? field : NULL;
}

/* A name that came with version 2 may be a team's own, such as area=North. */
static const WgField *find_field_for(const WgRecord *record, const WgJson *attribute)
{
    const WgField *field = find_field(record, attribute->key);
    if (field == NULL || !(field->flags & WG_FIELD_VERSION_2))
        return field;
    g_autoptr(WgRecord) trial = wg_record_new(record->type);
    return wg_field_set_text(field, trial, attribute->text, NULL) ? field : NULL;
}

static gboolean read_attributes(gpointer record, const WgJson *attributes, WgJson **extra,
                                GError **error)
{
    for (guint i = 0; i < wg_json_length(attributes); i++) {
        const WgJson *attribute = wg_json_at(attributes, i);
        const WgField *field = find_field_for(record, attribute);
        if (field != NULL && (field->type == WG_FIELD_TEXT || field->type == WG_FIELD_MAP_ID)) {
            wg_text_set(&WG_FIELD_VALUE(char *, record, field), attribute->text);
        } else if (field != NULL && !wg_field_set_text(field, record, attribute->text, error)) {
            g_prefix_error(error, _("“%s” is “%s”: "), attribute->key, attribute->text);
            return FALSE;
        }
    }
    for (guint i = 0; i < wg_json_length(attributes) && extra != NULL; i++) {
        const WgJson *attribute = wg_json_at(attributes, i);
        gboolean is_portal_id =
            g_str_equal(attribute->key, "id") && wg_portal_id_parse(attribute->text) != 0;
        if (find_field_for(record, attribute) == NULL && !g_strv_contains(LOOKS, attribute->key) &&
            !is_portal_id && wg_json_get(*extra, attribute->key) == NULL)
            wg_extra_add(extra, NULL, wg_json_ref(attribute));
    }
    return TRUE;
}

static gboolean read_node(WgReading *reading, const WgJson *node, GError **error)
{
    const WgJson *attributes = wg_json_get(node, "attributes");
    const char *id = wg_extra_get_text(node, "id");
    const char *label = wg_extra_get_text(attributes, "label");
    g_autoptr(GError) problem = NULL;
    if (*id == '\0' || wg_world_map(reading->world, id) != NULL)
        return TRUE;
    WgMap *map = wg_map_new(id, g_strcmp0(label, id) != 0 ? label : NULL);
    wg_text_set(&map->region, wg_extra_get_text(node, "cluster"));
    if (!read_attributes(map, attributes, &map->extra, &problem))
        wg_warn(reading->warnings, _("%s: some fields of node %s are not read: %s"),
                reading->input.name, id, problem->message);
    return wg_edit_add_map(reading->world, map, error);
}

static gboolean read_edge(WgReading *reading, const WgJson *edge, gboolean is_directed, GArray *ids,
                          GError **error)
{
    const WgJson *attributes = wg_json_get(edge, "attributes");
    const char *direction = wg_extra_get_text(attributes, "dir") != NULL
                                ? wg_extra_get_text(attributes, "dir")
                            : is_directed ? "forward"
                                          : "both";
    const char *ends[] = {wg_extra_get_text(edge, "from"), wg_extra_get_text(edge, "to")};
    gboolean is_backward = g_str_equal(direction, "back");
    g_autoptr(WgPortal) portal = wg_portal_new(ends[is_backward], ends[!is_backward]);
    g_autoptr(GError) problem = NULL;
    wg_text_set(&portal->name, wg_extra_get_text(attributes, "label"));
    if (portal->from == NULL || portal->to == NULL ||
        !read_attributes(portal, attributes, &portal->extra, &problem)) {
        wg_warn(reading->warnings, _("%s: skipped the edge from %s to %s: %s"), reading->input.name,
                ends[0], ends[1], problem != NULL ? problem->message : _("a node has no name"));
        return TRUE;
    }
    gint64 numbers[] = {wg_extra_get_text(attributes, "id") != NULL
                            ? wg_portal_id_parse(wg_extra_get_text(attributes, "id"))
                            : 0,
                        0};
    gboolean is_pair = !is_backward && !g_str_equal(direction, "forward");
    g_array_append_vals(ids, numbers, is_pair ? 2 : 1);
    g_autoptr(WgPortal) back = wg_record_copy(portal);
    wg_text_set(&back->from, portal->to);
    wg_text_set(&back->to, portal->from);
    back->at = portal->land;
    back->land = portal->at;
    back->area = WG_NO_AREA;
    back->seam = FALSE;
    return wg_edit_add_portal(reading->world, g_steal_pointer(&portal), error) != 0 &&
           (!is_pair || wg_edit_add_portal(reading->world, g_steal_pointer(&back), error) != 0);
}

/* The ends of the edges that can be seen. */
static GHashTable *list_linked_nodes(const WgJson *edges)
{
    GHashTable *linked = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < wg_json_length(edges); i++) {
        const WgJson *edge = wg_json_at(edges, i);
        if (is_edge_invisible(edge))
            continue;
        g_hash_table_add(linked, (char *)wg_extra_get_text(edge, "from"));
        g_hash_table_add(linked, (char *)wg_extra_get_text(edge, "to"));
    }
    return linked;
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    const WgText *text = reading->input.text;
    g_autoptr(WgJson) graph = wg_dot_read(text, error);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(gint64));
    if (graph == NULL)
        return FALSE;
    const WgJson *nodes = wg_json_get(graph, "nodes");
    const WgJson *edges = wg_json_get(graph, "edges");
    g_autoptr(GHashTable) linked = list_linked_nodes(edges);
    for (guint i = 0; i < wg_json_length(nodes); i++) {
        const WgJson *node = wg_json_at(nodes, i);
        if (is_invisible(node) && !g_hash_table_contains(linked, wg_extra_get_text(node, "id")))
            continue;
        if (!read_node(reading, node, error))
            return wg_text_locate_error(text, 0, error);
    }
    gboolean is_directed = *wg_extra_get_text(graph, "directed") == 't';
    for (guint i = 0; i < wg_json_length(edges); i++) {
        const WgJson *edge = wg_json_at(edges, i);
        if (!is_edge_invisible(edge) && !read_edge(reading, edge, is_directed, ids, error))
            return wg_text_locate_error(text, 0, error);
    }
    wg_doubt_twin_ids(reading);
    wg_doubt_portal_extras(reading);
    if (g_hash_table_size(linked) == 0 && reading->world->maps->length > 0)
        wg_doubts_add(reading->doubts, (WgOrigin){.path = reading->input.path}, NULL,
                      _("there are no portals: visible edges such as “a -> b” were looked for "
                        "(nodes: %u, invisible edges: %u)"),
                      wg_json_length(nodes), wg_json_length(edges));
    wg_reading_number_portals(reading, ids, 0);
    /* Graphviz has a "model" of its own, so a value that is not Waygate's is no mistake. */
    read_attributes(reading->world, wg_json_get(graph, "attributes"), NULL, NULL);
    return reading->world->maps->length > 0 ||
           wg_text_fail(text, 0, error, _("the graph has no nodes"));
}

static void write_attribute(GString *out, const char *name, const char *value)
{
    g_string_append_printf(out, "%s%s=", out->str[out->len - 1] == '[' ? "" : ", ", name);
    wg_dot_write_string(out, value);
}

static void write_fields(GString *out, const WgRecord *record)
{
    for (const WgField *field = record->type->fields;
         field < record->type->fields + record->type->n_fields; field++) {
        g_autofree char *text =
            find_field(record, field->name) != NULL && !wg_field_is_default(field, record)
                ? wg_field_to_text(field, record)
                : NULL;
        if (text != NULL)
            write_attribute(out, field->name, text);
    }
    g_string_append(out, "];\n");
}

static void write_clusters(GString *out, const WgWorld *world)
{
    g_autoptr(GPtrArray) maps = g_ptr_array_new();
    for (guint i = 0; i < world->maps->length; i++)
        if (((const WgMap *)world->maps->records[i])->region != NULL)
            g_ptr_array_add(maps, world->maps->records[i]);
    wg_world_sort_by_region(world, maps);
    for (guint i = 0, n_clusters = 0; i < maps->len; i++) {
        const WgMap *map = maps->pdata[i];
        if (i == 0 || !g_str_equal(map->region, ((const WgMap *)maps->pdata[i - 1])->region)) {
            g_string_append_printf(out, "%s  subgraph cluster_%u { label=", i > 0 ? " }\n" : "",
                                   ++n_clusters);
            wg_dot_write_string(out, map->region);
            g_string_append_c(out, ';');
        }
        g_string_append_c(out, ' ');
        wg_dot_write_string(out, map->id);
    }
    g_string_append(out, maps->len > 0 ? " }\n" : "");
}

/* Not by cgraph, whose writer reorders edges and cannot end a text with a backslash. */
static gboolean write_world(const WgWriting *writing, GError **error)
{
    const WgWorld *world = writing->world;
    g_autoptr(GString) out =
        g_string_new("digraph world {\n  node [shape=box, style=rounded];\n  graph [");
    write_fields(out, &world->record);
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        wg_dot_write_string(g_string_append(out, "  "), map->id);
        write_attribute(g_string_append(out, " ["), "label", wg_map_title(map));
        write_fields(out, &map->record);
    }
    write_clusters(out, world);
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        wg_dot_write_string(g_string_append(out, "  "), portal->from);
        wg_dot_write_string(g_string_append(out, " -> "), portal->to);
        write_attribute(g_string_append(out, " ["), "id", wg_integer_format(portal->id).text);
        if (!portal->enabled || portal->kind == WG_PORTAL_TELEPORT)
            write_attribute(out, "style", portal->enabled ? "dashed" : "dotted");
        write_fields(out, &portal->record);
    }
    wg_file_set_put_text(writing->files, writing->path, g_string_append(out, "}\n")->str);
    return TRUE;
}

static WgMap *hold_map(const WgCapacity *capacity, const WgMap *map)
{
    WgMap *held = wg_record_copy(map);
    for (guint i = 0; i < wg_map_type.n_fields; i++)
        if (wg_map_type.fields[i].flags & WG_FIELD_MARK)
            wg_field_reset(&wg_map_type.fields[i], held);
    g_clear_pointer(&held->painted, wg_grid_unref);
    g_clear_pointer(&held->record.unknown, wg_json_unref);
    return held;
}

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_record_copy(portal);
    g_clear_pointer(&held->record.unknown, wg_json_unref);
    return held;
}

const WgFormat wg_format_dot = {
    .name = "dot",
    .title = N_("Graphviz DOT…"),
    .noun = N_("a DOT graph"),
    .extensions = EXTENSIONS,
    .find_encoding = find_encoding,
    .recognize = recognize,
    .read = read_world,
    .write = write_world,
    .capacity = &(const WgCapacity){"dot", hold_map, hold_portal},
};
