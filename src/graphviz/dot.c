#include "graphviz/dot.h"

#include "base/limits.h"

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

/* Returns how many bytes the entity takes, or 0 if there is none here. */
static gsize append_entity(GString *out, const char *at)
{
    static const char *const entities[][2] = {{"&amp;", "&"},   {"&lt;", "<"},   {"&gt;", ">"},
                                              {"&quot;", "\""}, {"&apos;", "'"}, {"&nbsp;", " "}};
    for (gsize i = 0; i < G_N_ELEMENTS(entities); i++) {
        if (g_str_has_prefix(at, entities[i][0])) {
            g_string_append(out, entities[i][1]);
            return strlen(entities[i][0]);
        }
    }
    char *end = NULL;
    guint64 code =
        at[1] == '#' ? g_ascii_strtoull(at + 2 + (at[2] == 'x'), &end, at[2] == 'x' ? 16 : 10) : 0;
    if (code == 0 || code > G_MAXINT32 || *end != ';' || !g_unichar_validate((gunichar)code))
        return 0;
    g_string_append_unichar(out, (gunichar)code);
    return (gsize)(end + 1 - at);
}

/* `node` is what "\N" stands for. Of an HTML label, only the text is kept. */
static WgJson *read_string(char *raw, const char *node)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean is_html = node != NULL && aghtmlstr(raw);
    for (const char *c = raw; *c != '\0';) {
        gsize length = *c == '&' ? append_entity(text, c) : 0;
        if (is_html && *c == '<') {
            length = strcspn(c, ">") + (strchr(c, '>') != NULL);
            g_string_append(text, g_ascii_strncasecmp(c, "<br", 3) == 0 ? " " : "");
        } else if (!is_html && *c == '\\' && c[1] != '\0' &&
                   strchr(node != NULL ? "\\nlrN" : "\\n", c[1]) != NULL) {
            length = 2;
            g_string_append(text, c[1] == '\\' ? "\\" : c[1] == 'N' ? node : "\n");
        } else if (length == 0) {
            length = 1;
            g_string_append_c(text, *c);
        }
        c += length;
    }
    g_autofree char *valid = g_utf8_make_valid(text->str, -1);
    return wg_json_new_string(is_html ? g_strstrip(valid) : valid);
}

static WgJson *read_attributes(Agraph_t *graph, void *object, int kind, const char *node)
{
    WgJson *attributes = wg_json_new(WG_JSON_OBJECT, NULL);
    for (Agsym_t *symbol = agnxtattr(graph, kind, NULL); symbol != NULL;
         symbol = agnxtattr(graph, kind, symbol)) {
        char *value = agxget(object, symbol);
        g_autofree char *name = g_utf8_make_valid(symbol->name, -1);
        if (value != NULL && *value != '\0')
            wg_json_add(attributes, name,
                        read_string(value, g_str_equal(name, "label") ? node : NULL));
    }
    return attributes;
}

/* The innermost cluster counts. */
static void find_clusters(Agraph_t *graph, GHashTable *clusters)
{
    for (Agraph_t *inner = agfstsubg(graph); inner != NULL; inner = agnxtsubg(inner)) {
        for (Agnode_t *node = agfstnode(inner);
             node != NULL && g_ascii_strncasecmp(agnameof(inner), "cluster", 7) == 0;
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
    char *label = agget(cluster, (char *)"label");
    if (label != NULL && *label != '\0' &&
        g_strcmp0(label, agget(agroot(cluster), (char *)"label")) != 0)
        return read_string(label, "");
    char *name = agnameof(cluster) + strlen("cluster");
    return read_string(name + (*name == '_'), NULL);
}

static int compare_edges(gconstpointer a, gconstpointer b)
{
    return (int)AGSEQ(*(Agedge_t *const *)a) - (int)AGSEQ(*(Agedge_t *const *)b);
}

static WgJson *read_graph(Agraph_t *graph)
{
    WgJson *json = wg_json_new(WG_JSON_OBJECT, NULL);
    wg_json_add(json, "directed", wg_json_new_boolean(agisdirected(graph)));
    wg_json_add(json, "attributes", read_attributes(graph, graph, AGRAPH, ""));
    WgJson *nodes = wg_json_add(json, "nodes", wg_json_new(WG_JSON_ARRAY, NULL));
    WgJson *edges = wg_json_add(json, "edges", wg_json_new(WG_JSON_ARRAY, NULL));
    g_autoptr(GHashTable) clusters = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) all_edges = g_ptr_array_new();
    find_clusters(graph, clusters);
    for (Agnode_t *node = agfstnode(graph); node != NULL; node = agnxtnode(graph, node)) {
        WgJson *item = wg_json_add(nodes, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        const WgJson *id = wg_json_add(item, "id", read_string(agnameof(node), NULL));
        if (g_hash_table_contains(clusters, node))
            wg_json_add(item, "cluster", name_cluster(g_hash_table_lookup(clusters, node)));
        wg_json_add(item, "attributes", read_attributes(graph, node, AGNODE, id->text));
        for (Agedge_t *edge = agfstout(graph, node); edge != NULL; edge = agnxtout(graph, edge))
            g_ptr_array_add(all_edges, edge);
    }
    g_ptr_array_sort(all_edges, compare_edges);
    for (guint i = 0; i < all_edges->len; i++) {
        Agedge_t *edge = all_edges->pdata[i];
        WgJson *item = wg_json_add(edges, NULL, wg_json_new(WG_JSON_OBJECT, NULL));
        wg_json_add(item, "from", read_string(agnameof(agtail(edge)), NULL));
        wg_json_add(item, "to", read_string(agnameof(aghead(edge)), NULL));
        wg_json_add(item, "attributes", read_attributes(graph, edge, AGEDGE, ""));
    }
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
