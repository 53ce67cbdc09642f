#include "graphviz/layout.h"

#include "base/program.h"
#include "base/system.h"
#include "graphviz/protocol.h"

#include <math.h>

#define FARTHEST_RESULT 1e8

static const char *engine_name(const WgLayout *self)
{
    if (self->engine == WG_ENGINE_DOT)
        return "dot";
    if (self->engine == WG_ENGINE_AUTO)
        return self->n_boxes <= WG_MOST_BOXES_FOR_NEATO ? "neato" : "sfdp";
    return self->engine == WG_ENGINE_NEATO ? "neato" : "sfdp";
}

static GBytes *write_request(const WgLayout *self)
{
    const char *engine = engine_name(self);
    g_autoptr(GVariantBuilder) boxes = g_variant_builder_new(G_VARIANT_TYPE("a(ddddb)"));
    g_autoptr(GVariantBuilder) edges = g_variant_builder_new(G_VARIANT_TYPE("a(uud)"));
    for (guint i = 0; i < self->n_boxes; i++) {
        WgBox box = self->boxes[i];
        g_variant_builder_add(boxes, "(ddddb)", box.x, box.y, box.width, box.height,
                              self->pinned[i] && g_str_equal(engine, "neato"));
    }
    for (guint i = 0; i < self->edges->len; i++) {
        WgEdge edge = g_array_index(self->edges, WgEdge, i);
        g_variant_builder_add(edges, "(uud)", edge.from, edge.to,
                              self->lengths != NULL ? self->lengths[i] : 0.0);
    }
    g_autoptr(GVariant) request = g_variant_ref_sink(
        g_variant_new(WG_LAYOUT_REQUEST, engine, self->lengths != NULL, boxes, edges));
    return g_variant_get_data_as_bytes(request);
}

typedef struct {
    GSubprocess *child;
    GAsyncResult *result;
    gboolean hung;
} Exchange;

static void exchange_done_cb(GObject *child, GAsyncResult *result, gpointer data)
{
    ((Exchange *)data)->result = g_object_ref(result);
}

static gboolean patience_over_cb(gpointer data)
{
    Exchange *exchange = data;
    exchange->hung = TRUE;
    g_subprocess_force_exit(exchange->child);
    return G_SOURCE_REMOVE;
}

static GBytes *ask_child(GSubprocess *child, GBytes *request, guint patience,
                         GCancellable *cancellable, GError **error)
{
    Exchange exchange = {child, NULL, FALSE};
    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GSource) timer = g_timeout_source_new(patience * 1000);
    g_source_set_callback(timer, patience_over_cb, &exchange, NULL);
    g_source_attach(timer, context);
    g_main_context_push_thread_default(context);
    g_subprocess_communicate_async(child, request, cancellable, exchange_done_cb, &exchange);
    while (exchange.result == NULL)
        g_main_context_iteration(context, TRUE);
    g_source_destroy(timer);

    g_autoptr(GBytes) reply = NULL;
    gboolean answered = g_subprocess_communicate_finish(child, exchange.result, &reply, NULL, NULL);
    g_object_unref(exchange.result);
    g_subprocess_force_exit(child);
    g_subprocess_wait(child, NULL, NULL);
    while (g_main_context_iteration(context, FALSE))
        continue;
    g_main_context_pop_thread_default(context);

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (exchange.hung)
        wg_fail(error, WG_ERROR_FAILED,
                ngettext("Graphviz did not finish within %u second",
                         "Graphviz did not finish within %u seconds", patience),
                patience);
    else if (!answered || !g_subprocess_get_successful(child))
        wg_fail(error, WG_ERROR_FAILED, _("Graphviz crashed"));
    else
        return g_steal_pointer(&reply);
    return NULL;
}

/* Graphviz can report success and still leave every node at the origin. */
static gboolean is_plausible(const WgVector *centres, gsize n_centres, guint n_boxes)
{
    gboolean spread = n_boxes < 2;
    for (gsize i = 0; i < n_centres; i++) {
        if (!(fabs(centres[i].x) < FARTHEST_RESULT && fabs(centres[i].y) < FARTHEST_RESULT))
            return FALSE;
        spread |= centres[i].x != centres[0].x || centres[i].y != centres[0].y;
    }
    return spread && n_centres == n_boxes;
}

/* Only neato knows of pins. For the others, the result is mirrored and moved to suit them best. */
static void fit_to_pins(const WgLayout *self, const WgVector *centres)
{
    WgVector wanted = {0, 0};
    WgVector got = {0, 0};
    guint n_pins = 0;
    for (guint i = 0; i < self->n_boxes; i++) {
        if (!self->pinned[i])
            continue;
        n_pins++;
        wanted.x += (self->boxes[i].x - wanted.x) / n_pins;
        wanted.y += (self->boxes[i].y - wanted.y) / n_pins;
        got.x += (centres[i].x - got.x) / n_pins;
        got.y += (centres[i].y - got.y) / n_pins;
    }
    WgVector agreement = {0, 0};
    for (guint i = 0; i < self->n_boxes; i++) {
        agreement.x += self->pinned[i] * (self->boxes[i].x - wanted.x) * (centres[i].x - got.x);
        agreement.y += self->pinned[i] * (self->boxes[i].y - wanted.y) * (centres[i].y - got.y);
    }
    for (guint i = 0; i < self->n_boxes; i++) {
        if (self->pinned[i])
            continue;
        self->boxes[i].x = wanted.x + (agreement.x < 0 ? -1 : 1) * (centres[i].x - got.x);
        self->boxes[i].y = wanted.y + (agreement.y < 0 ? -1 : 1) * (centres[i].y - got.y);
    }
}

gboolean wg_layout_run(const WgLayout *self, GCancellable *cancellable, GError **error)
{
    if (self->n_boxes == 0)
        return TRUE;
    /* Otherwise a child that dies before it has read the request takes this process with it. */
    wg_system_survive_broken_pipes();
    g_autofree char *program = wg_program_find_helper(WG_LAYOUT_PROGRAM);
    g_autoptr(GSubprocess) child =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                             G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                         error, program, NULL);
    if (child == NULL)
        return FALSE;
    g_autoptr(GBytes) request = write_request(self);
    g_autoptr(GBytes) bytes = ask_child(child, request, self->patience, cancellable, error);
    if (bytes == NULL)
        return FALSE;

    g_autoptr(GVariant) reply =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(WG_LAYOUT_REPLY), bytes, FALSE));
    gsize n_centres = 0;
    const WgVector *centres = g_variant_get_fixed_array(reply, &n_centres, sizeof(WgVector));
    if (!is_plausible(centres, n_centres, self->n_boxes))
        return wg_fail(error, WG_ERROR_FAILED, _("Graphviz gave no usable positions"));
    fit_to_pins(self, centres);
    return TRUE;
}
