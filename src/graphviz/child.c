/* The layout process: a request on standard input, positions on standard output. It keeps to the
 * calls that are the same from Graphviz 2.42 to 14, and never passes on a user's text. */
#include "base/system.h"
#include "graphviz/protocol.h"

#include <glib.h>
#include <gvc.h>
#include <stdio.h>

#define POINTS_PER_INCH_TEXT "72"

static void set(void *object, const char *name, const char *value)
{
    agsafeset(object, (char *)name, (char *)value, (char *)"");
}

static void set_inches(void *object, const char *name, double points)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    set(object, name, g_ascii_formatd(text, sizeof text, "%.3f", points / 72));
}

static void configure(Agraph_t *graph, const char *engine, gboolean has_pins, gboolean is_sketch)
{
    agattr(graph, AGNODE, (char *)"shape", (char *)"box");
    agattr(graph, AGNODE, (char *)"fixedsize", (char *)"true");
    agattr(graph, AGNODE, (char *)"label", (char *)"");
    set(graph, "splines", "");
    set(graph, "start", "1");
    if (g_str_equal(engine, "dot")) {
        set(graph, "rankdir", "LR");
        set(graph, "nodesep", "0.45");
        set(graph, "ranksep", "1.1");
        set(graph, "splines", "line");
        set(graph, "nslimit", "4");
        set(graph, "mclimit", "0.5");
        return;
    }
    agattr(graph, AGEDGE, (char *)"len", (char *)"2.2");
    if (has_pins) {
        /* Only these together return pins exactly; removing overlaps would move them. */
        set(graph, "mode", "KK");
        set(graph, "inputscale", POINTS_PER_INCH_TEXT);
        set(graph, "notranslate", "true");
        return;
    }
    set(graph, "pack", "40");
    set(graph, "repulsiveforce", "1.5");
    if (is_sketch) {
        /* The parts are moved afterwards, and fitting a thousand together takes Graphviz seconds.
         */
        set(graph, "packmode", "array");
        set(graph, "overlap", g_str_equal(engine, "sfdp") ? "prism0" : "true");
        set(graph, "inputscale", POINTS_PER_INCH_TEXT);
        set(graph, "maxiter", "150");
        set(graph, "quadtree", "fast");
        return;
    }
    set(graph, "overlap", "prism");
    set(graph, "sep", "+24");
}

static GVariant *read_request(void)
{
    GByteArray *input = g_byte_array_new();
    guint8 chunk[65536];
    while (!feof(stdin) && !ferror(stdin))
        g_byte_array_append(input, chunk, (guint)fread(chunk, 1, sizeof chunk, stdin));
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(input);
    return g_variant_ref_sink(
        g_variant_new_from_bytes(G_VARIANT_TYPE(WG_LAYOUT_REQUEST), bytes, TRUE));
}

static gboolean add_nodes(Agraph_t *graph, GVariantIter *boxes, gboolean is_sketch,
                          GPtrArray *nodes)
{
    gboolean has_pins = FALSE;
    double box[4];
    gboolean pinned = FALSE;
    while (g_variant_iter_next(boxes, "(ddddb)", &box[0], &box[1], &box[2], &box[3], &pinned)) {
        g_autofree char *name = g_strdup_printf("n%u", nodes->len);
        g_autofree char *position =
            g_strdup_printf("%d,%d%s", (int)box[0], (int)-box[1], pinned ? "!" : "");
        Agnode_t *node = agnode(graph, name, TRUE);
        set_inches(node, "width", box[2]);
        set_inches(node, "height", box[3]);
        if (pinned || is_sketch)
            set(node, "pos", position);
        has_pins |= pinned;
        g_ptr_array_add(nodes, node);
    }
    return has_pins;
}

static void add_edges(Agraph_t *graph, GVariantIter *edges, gboolean is_sketch,
                      const GPtrArray *nodes)
{
    double length = 0;
    for (guint32 from = 0, to = 0; g_variant_iter_next(edges, "(uud)", &from, &to, &length);) {
        if (from >= nodes->len || to >= nodes->len)
            continue;
        Agedge_t *edge = agedge(graph, nodes->pdata[from], nodes->pdata[to], NULL, TRUE);
        if (is_sketch)
            set_inches(edge, "len", length);
    }
}

int main(void)
{
    wg_system_use_binary_streams();
    g_autoptr(GVariant) request = read_request();
    g_autofree char *engine = NULL;
    g_autoptr(GVariantIter) boxes = NULL;
    g_autoptr(GVariantIter) edges = NULL;
    gboolean is_sketch = FALSE;
    g_variant_get(request, WG_LAYOUT_REQUEST, &engine, &is_sketch, &boxes, &edges);

    GVC_t *context = gvContext();
    Agraph_t *graph =
        agopen((char *)"world", g_str_equal(engine, "dot") ? Agdirected : Agundirected, NULL);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    configure(graph, engine, add_nodes(graph, boxes, is_sketch, nodes), is_sketch);
    add_edges(graph, edges, is_sketch, nodes);
    if (gvLayout(context, graph, engine) != 0)
        return 1;

    g_autoptr(GVariantBuilder) centres = g_variant_builder_new(G_VARIANT_TYPE(WG_LAYOUT_REPLY));
    for (guint i = 0; i < nodes->len; i++) {
        Agnode_t *node = nodes->pdata[i];
        g_variant_builder_add(centres, "(dd)", ND_coord(node).x, -ND_coord(node).y);
    }
    g_autoptr(GVariant) reply = g_variant_ref_sink(g_variant_builder_end(centres));
    if (nodes->len > 0)
        fwrite(g_variant_get_data(reply), 1, g_variant_get_size(reply), stdout);
    /* Graphviz cannot free all that it takes; a leak checker would turn that into a failure. */
    _Exit(fflush(stdout) != 0);
}
