#include "graphviz/dot.h"

#include "base/limits.h"
#include "graphviz/label.h"

#include <cgraph.h>
#include <stdlib.h>
#include <string.h>

/* cgraph's lexer takes only so much of a string in one piece. */
#define LONGEST_PIECE 4000

void wg_dot_write_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    gsize piece_start = out->len;
    for (const char *c = text; *c != '\0'; c++) {
        /* cgraph keeps names that begin with "%" for itself. */
        if (*c == '&' || *c == '\r' || (*c == '%' && c == text))
            g_string_append_printf(out, "&#%d;", *c);
        else if (*c == '"' || *c == '\\' || *c == '\n')
            g_string_append_printf(out, "\\%c", *c == '\n' ? 'n' : *c);
        else
            g_string_append_c(out, *c);
        if (out->len - piece_start >= LONGEST_PIECE && (c[1] & 0xC0) != 0x80)
            piece_start = g_string_append(out, "\" + \"")->len;
    }
    g_string_append_c(out, '"');
}

static WgJson *read_string(const char *raw)
{
    g_autofree char *text = wg_label_read_plain(raw);
    return wg_json_new_string(text);
}

static WgJson *read_label(char *raw, WgLabelContext context)
{
    context.is_html = aghtmlstr(raw);
    context.is_record &= !context.is_html;
    g_autofree char *text = wg_label_read(raw, &context);
    return wg_json_new_string(text);
}

/* Never NULL. */
static const char *get_attribute(void *object, const char *name)
{
    const char *value = agget(object, (char *)name);
    return value != NULL ? value : "";
}

/* cgraph makes up a name that begins with "%" for a graph that has none. */
static const char *get_graph_name(Agraph_t *graph)
{
    const char *name = agnameof(graph);
    return name != NULL && *name != '%' ? name : "";
}

static WgJson *read_attributes(Agraph_t *graph, void *object, int kind, WgLabelContext context)
{
    WgJson *attributes = wg_json_new(WG_JSON_OBJECT, NULL);
    context.graph = get_graph_name(graph);
    for (Agsym_t *symbol = agnxtattr(graph, kind, NULL); symbol != NULL;
         symbol = agnxtattr(graph, kind, symbol)) {
        char *value = agxget(object, symbol);
        g_autofree char *name = g_utf8_make_valid(symbol->name, -1);
        if (value != NULL && *value != '\0')
            wg_json_add(attributes, name,
                        g_str_equal(name, "label") ? read_label(value, context)
                                                   : read_string(value));
    }
    return attributes;
}

static gboolean has_cluster_name(Agraph_t *graph)
{
    return g_ascii_strncasecmp(get_graph_name(graph), "cluster", strlen("cluster")) == 0;
}

static gboolean has_own_label(Agraph_t *graph)
{
    const char *label = get_attribute(graph, "label");
    return *label != '\0' && !g_str_equal(label, get_attribute(agroot(graph), "label"));
}

/* One with neither a name nor a label would give a region no name. */
static gboolean is_cluster(Agraph_t *graph)
{
    const char *flag = get_attribute(graph, "cluster");
    gboolean is_flagged = g_ascii_strcasecmp(flag, "true") == 0 ||
                          g_ascii_strcasecmp(flag, "yes") == 0 ||
                          g_ascii_strtoll(flag, NULL, 10) > 0;
    return has_cluster_name(graph) ||
           (is_flagged && (*get_graph_name(graph) != '\0' || has_own_label(graph)));
}

/* The innermost cluster counts. */
static void find_clusters(Agraph_t *graph, GHashTable *clusters)
{
    for (Agraph_t *inner = agfstsubg(graph); inner != NULL; inner = agnxtsubg(inner)) {
        for (Agnode_t *node = is_cluster(inner) ? agfstnode(inner) : NULL; node != NULL;
             node = agnxtnode(inner, node))
            g_hash_table_insert(clusters, node, inner);
        find_clusters(inner, clusters);
    }
}

static gboolean is_deeper(Agraph_t *graph, int depth)
{
    for (Agraph_t *inner = agfstsubg(graph); inner != NULL; inner = agnxtsubg(inner))
        if (depth == 1 || is_deeper(inner, depth - 1))
            return TRUE;
    return FALSE;
}

static WgJson *name_cluster(Agraph_t *cluster)
{
    const char *name = get_graph_name(cluster);
    if (has_own_label(cluster))
        return read_label(agget(cluster, (char *)"label"), (WgLabelContext){.graph = name});
    if (!has_cluster_name(cluster))
        return read_string(name);
    name += strlen("cluster");
    return read_string(name + (*name == '_'));
}

static WgJson *read_node(Agraph_t *graph, Agnode_t *node, Agraph_t *cluster)
{
    WgJson *item = wg_json_new(WG_JSON_OBJECT, NULL);
    const WgJson *id = wg_json_add(item, "id", read_string(agnameof(node)));
    const char *shape = get_attribute(node, "shape");
    WgLabelContext context = {.node = id->text,
                              .is_record =
                                  g_str_equal(shape, "record") || g_str_equal(shape, "Mrecord")};
    if (cluster != NULL)
        wg_json_add(item, "cluster", name_cluster(cluster));
    wg_json_add(item, "attributes", read_attributes(graph, node, AGNODE, context));
    return item;
}

static WgJson *read_edge(Agraph_t *graph, Agedge_t *edge)
{
    WgJson *item = wg_json_new(WG_JSON_OBJECT, NULL);
    const char *tail = wg_json_add(item, "from", read_string(agnameof(agtail(edge))))->text;
    const char *head = wg_json_add(item, "to", read_string(agnameof(aghead(edge))))->text;
    const char *tail_port = get_attribute(edge, "tailport");
    const char *head_port = get_attribute(edge, "headport");
    g_autofree char *name = g_strconcat(tail, *tail_port != '\0' ? ":" : "", tail_port,
                                        agisdirected(graph) ? "->" : "--", head,
                                        *head_port != '\0' ? ":" : "", head_port, NULL);
    wg_json_add(item, "attributes",
                read_attributes(graph, edge, AGEDGE,
                                (WgLabelContext){.edge = name, .tail = tail, .head = head}));
    return item;
}

static int compare_edges(gconstpointer a, gconstpointer b)
{
    return (int)AGSEQ(*(Agedge_t *const *)a) - (int)AGSEQ(*(Agedge_t *const *)b);
}

static WgJson *read_graph(Agraph_t *graph)
{
    WgJson *json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "directed", wg_json_new_boolean(agisdirected(graph)));
    wg_json_add(json, "attributes", read_attributes(graph, graph, AGRAPH, (WgLabelContext){0}));
    WgJson *nodes = wg_json_add(json, "nodes", wg_json_new(WG_JSON_ARRAY, NULL));
    WgJson *edges = wg_json_add(json, "edges", wg_json_new(WG_JSON_ARRAY, NULL));
    g_autoptr(GHashTable) clusters = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) all_edges = g_ptr_array_new();
    find_clusters(graph, clusters);
    for (Agnode_t *node = agfstnode(graph); node != NULL; node = agnxtnode(graph, node)) {
        wg_json_add(nodes, NULL, read_node(graph, node, g_hash_table_lookup(clusters, node)));
        for (Agedge_t *edge = agfstout(graph, node); edge != NULL; edge = agnxtout(graph, edge))
            g_ptr_array_add(all_edges, edge);
    }
    g_ptr_array_sort(all_edges, compare_edges);
    for (guint i = 0; i < all_edges->len; i++)
        wg_json_add(edges, NULL, read_edge(graph, all_edges->pdata[i]));
    return json;
}

/* cgraph keeps its parser's state in globals, and its callbacks take no data of ours. */
static GMutex lock;
static struct {
    const char *rest;
    const char *fault; /* where reading had got to at a syntax error */
    GString *messages;
    guint n_made[AGEDGE + 1];
} parser;

static gboolean is_too_large(void)
{
    return parser.n_made[AGNODE] > WG_MAX_MAPS || parser.n_made[AGEDGE] > WG_MAX_PORTALS;
}

static int collect_message(char *message)
{
    if (parser.fault == NULL && strstr(message, "syntax error") != NULL)
        parser.fault = parser.rest;
    g_string_append(parser.messages, message);
    return 0;
}

/* The lexer knows only "\n" as a line end. It gets no more than a line or a graph at a time, since
 * newer versions forget what they have read ahead, and their line number, after each graph. */
static int feed(void *channel, char *buffer, int size)
{
    int length = 0;
    for (; length < size && *parser.rest != '\0' && !is_too_large(); parser.rest++) {
        if (length > 0 && (buffer[length - 1] == '\n' || buffer[length - 1] == '}'))
            break;
        parser.rest += parser.rest[0] == '\r' && parser.rest[1] == '\n';
        buffer[length++] = (char)(*parser.rest == '\r' ? '\n' : *parser.rest);
    }
    return length;
}

/* "{a b …} -> {c d …}" makes millions of edges from one line. One that gets no id is not made. */
static long count_object(void *state, int kind, char *name, IDTYPE *id, int creates)
{
    if (creates && kind == AGEDGE && is_too_large())
        return FALSE;
    if (creates && (kind == AGNODE || kind == AGEDGE))
        parser.n_made[kind]++;
    return AgIdDisc.map(state, kind, name, id, creates);
}

static void explain(const WgText *text, guint n_graphs, GError **error)
{
    gsize n_read = parser.fault != NULL ? (gsize)(parser.fault - text->data) : 0;
    const char *near = strstr(parser.messages->str, "near ");
    g_autofree char *place = near != NULL
                                 ? g_utf8_make_valid(near + strlen("near "),
                                                     (gssize)strcspn(near + strlen("near "), "\n"))
                                 : g_strdup(_("the end"));
    if (is_too_large())
        wg_fail(error, WG_ERROR_LIMIT,
                _("%s:1: the graph passes the limit of %d maps or %d portals"), text->name,
                WG_MAX_MAPS, WG_MAX_PORTALS);
    else if (n_graphs > 1)
        wg_fail(error, WG_ERROR_INVALID, _("%s:1: there are %u graphs here, and a world is one"),
                text->name, n_graphs);
    else
        wg_fail(error, WG_ERROR_INVALID, _("%s:%u: this is not valid DOT, near %s"), text->name,
                wg_text_line_at(text, MAX(n_read, 1) - 1), place);
}

/* The lexer's state outlives a file, so one that ends in a string, a comment or an HTML label would
 * spoil the next. Each round closes one of them, until a graph can be read again. */
static void reset_lexer(Agdisc_t *discipline, gsize most_open)
{
    Agraph_t *graph = NULL;
    for (gsize round = 0; round <= most_open && graph == NULL; round++) {
        memset(parser.n_made, 0, sizeof parser.n_made);
        parser.rest = "// \" */ >\ngraph {}";
        graph = agread(&parser, discipline);
    }
    if (graph != NULL)
        agclose(graph);
}

WgJson *wg_dot_read(const WgText *text, GError **error)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    g_autoptr(GString) messages = g_string_new(NULL);
    Agiodisc_t input = AgIoDisc;
    Agiddisc_t ids = AgIdDisc;
    Agdisc_t discipline = AgDefaultDisc;
    discipline.id = &ids;
    discipline.io = &input;
    input.afread = feed;
    ids.map = count_object;
    parser.rest = text->data;
    parser.messages = messages;
    parser.fault = NULL;
    agseterrf(collect_message);
    agreseterrors();

    g_autoptr(WgJson) json = NULL;
    guint n_graphs = 0;
    for (Agraph_t *graph = NULL; (graph = agread(&parser, &discipline)) != NULL; agclose(graph))
        if (++n_graphs == 1 && !is_too_large() && !is_deeper(graph, WG_MAX_NESTING))
            json = read_graph(graph);
    if (n_graphs != 1 || is_too_large() || agreseterrors() > AGWARN) {
        explain(text, n_graphs, error);
        g_clear_pointer(&json, wg_json_unref);
    } else if (json == NULL) {
        wg_fail(error, WG_ERROR_LIMIT, _("%s:1: subgraphs are nested deeper than the limit of %d"),
                text->name, WG_MAX_NESTING);
    }
    reset_lexer(&discipline, text->length);
    agseterrf(NULL);
    return g_steal_pointer(&json);
}
