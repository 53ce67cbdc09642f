#include "routes/graph.h"

#include "routes/workers.h"

#include <string.h>

void wg_graph_free(WgGraph *self)
{
    self->free_model(self->model);
    g_free(self->first_place);
    g_free(self->map_of);
    g_free(self->first_arc);
    g_free(self->arcs);
    g_free(self->weighed);
    g_free(self);
}

WgKey *wg_keys_new(const WgGraph *self)
{
    WgKey *keys = g_new0(WgKey, self->n_places + 1);
    for (guint32 place = 0; place < self->n_places; place++)
        keys[place] = WG_KEY_NONE;
    return keys;
}

static gboolean weigh(WgGraph *self, guint32 first, guint32 count, GError **error)
{
    if (count == 0 || memchr(self->weighed + first, FALSE, count) == NULL)
        return TRUE;
    if (!wg_progress_go_on(self->progress, error) || !self->weigh(self, first, count, error))
        return FALSE;
    memset(self->weighed + first, TRUE, count);
    return TRUE;
}

gboolean wg_graph_weigh_place(WgGraph *self, guint32 place, GError **error)
{
    return weigh(self, place, 1, error);
}

typedef struct {
    WgGraph *graph;
    int next_map;
} Weighing;

static gpointer weigh_maps(gpointer data)
{
    Weighing *weighing = data;
    WgGraph *self = weighing->graph;
    for (;;) {
        guint32 map = (guint32)g_atomic_int_add(&weighing->next_map, 1);
        if (map >= self->n_maps ||
            !weigh(self, self->first_place[map],
                   self->first_place[map + 1] - self->first_place[map], NULL))
            return NULL;
        wg_progress_advance(self->progress);
    }
}

gboolean wg_graph_weigh_all(WgGraph *self, GError **error)
{
    if (self->n_places == 0 || memchr(self->weighed, FALSE, self->n_places) == NULL)
        return TRUE;
    Weighing weighing = {self, 0};
    wg_progress_begin(self->progress, self->n_maps);
    wg_workers_run(g_get_num_processors(), weigh_maps, &weighing);
    return wg_progress_go_on(self->progress, error);
}
