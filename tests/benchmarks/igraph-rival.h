/* What tables are measured against: igraph's distances between all pairs, without next hops. */
#pragma once

#include "routes/graph.h"

typedef struct IgraphRival IgraphRival;

/* Every map must be one place. Unless `weighted`, it searches breadth first. */
IgraphRival *igraph_rival_new(const WgGraph *graph, gboolean weighted);
void igraph_rival_free(IgraphRival *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(IgraphRival, igraph_rival_free)

/* A Work. Its graph and its matrix are made beforehand. */
void igraph_rival_run(gpointer rival);

/* Aborts unless the last run found `weights`, which is as wg_table_fill_weights() leaves it. */
void igraph_rival_assert_equal(const IgraphRival *self, const WgWeight *weights);
