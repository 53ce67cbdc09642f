#include "benchmarks/igraph-rival.h"

#include <igraph.h>

/* igraph aborts on any error of its own. */
struct IgraphRival {
    igraph_t graph;
    igraph_vector_t weights;
    igraph_matrix_t distances;
    gboolean weighted;
};

IgraphRival *igraph_rival_new(const WgGraph *graph, gboolean weighted)
{
    g_assert_cmpuint(graph->n_places, ==, graph->n_maps);
    IgraphRival *self = g_new0(IgraphRival, 1);
    igraph_vector_int_t ends;
    igraph_vector_int_init(&ends, 0);
    igraph_vector_init(&self->weights, 0);
    for (guint32 place = 0; place < graph->n_places; place++) {
        for (guint32 i = graph->first_arc[place]; i < graph->first_arc[place + 1]; i++) {
            igraph_vector_int_push_back(&ends, place);
            igraph_vector_int_push_back(&ends, graph->arcs[i].to);
            igraph_vector_push_back(&self->weights, (double)graph->arcs[i].weight);
        }
    }
    igraph_create(&self->graph, &ends, graph->n_places, IGRAPH_DIRECTED);
    igraph_vector_int_destroy(&ends);
    igraph_matrix_init(&self->distances, graph->n_maps, graph->n_maps);
    self->weighted = weighted;
    return self;
}

void igraph_rival_free(IgraphRival *self)
{
    igraph_matrix_destroy(&self->distances);
    igraph_vector_destroy(&self->weights);
    igraph_destroy(&self->graph);
    g_free(self);
}

void igraph_rival_run(gpointer rival)
{
    IgraphRival *self = rival;
    if (self->weighted)
        igraph_distances_dijkstra(&self->graph, &self->distances, igraph_vss_all(),
                                  igraph_vss_all(), &self->weights, IGRAPH_OUT);
    else
        igraph_distances(&self->graph, &self->distances, igraph_vss_all(), igraph_vss_all(),
                         IGRAPH_OUT);
}

void igraph_rival_assert_equal(const IgraphRival *self, const WgWeight *weights)
{
    igraph_integer_t n_maps = igraph_vcount(&self->graph);
    for (igraph_integer_t to = 0; to < n_maps; to++) {
        for (igraph_integer_t from = 0; from < n_maps; from++) {
            double found = igraph_matrix_get(&self->distances, from, to);
            WgWeight weight = found == IGRAPH_INFINITY
                                  ? WG_BLOCKED
                                  : (WgWeight)found * (self->weighted ? 1 : WG_WEIGHT_ONE);
            g_assert_cmpint(*weights++, ==, weight);
        }
    }
}
