#include "benchmarks/generate.h"

#include "world/edit.h"

#define COLUMN_WIDTH 260
#define ROW_HEIGHT 120
#define REGION_SIDE 10
#define MAP_SIDE 200
#define MAPS_PER_TOWN 50

/* The maps lie on a square lattice, row by row. */
typedef struct {
    WgWorld *world;
    GRand *rand;
    guint n_maps;
    guint side;
} Generator;

static WgWeight random_cost(GRand *rand)
{
    return g_rand_int_range(rand, 1, 101) * WG_WEIGHT_ONE;
}

static guint random_below(const Generator *self, guint end)
{
    return (guint)g_rand_int_range(self->rand, 0, (gint32)end);
}

static WgPoint random_cell(const Generator *self)
{
    guint x = random_below(self, MAP_SIDE);
    return WG_POINT(x, random_below(self, MAP_SIDE));
}

static const char *id_at(const Generator *self, guint index)
{
    return ((const WgMap *)self->world->maps->records[index])->id;
}

static Generator start_with_maps(GRand *rand, guint n_maps)
{
    Generator self = {wg_world_new(), rand, n_maps, 1};
    self.world->model = WG_MODEL_COST;
    while (self.side * self.side < n_maps)
        self.side++;
    for (guint i = 0; i < n_maps; i++) {
        guint column = i % self.side;
        guint row = i / self.side;
        g_autofree char *name = g_strdup_printf("Map %u", i + 1);
        WgMap *map = wg_map_new(wg_integer_format(i + 1).text, name);
        map->region = g_strdup_printf("Region %u-%u", column / REGION_SIDE, row / REGION_SIDE);
        map->size = WG_POINT(MAP_SIDE, MAP_SIDE);
        map->start = random_cell(&self);
        wg_list_append(&self.world->maps, map);
        wg_edit_place(self.world, map->id, WG_POINT(column * COLUMN_WIDTH, row * ROW_HEIGHT),
                      FALSE);
    }
    return self;
}

static WgPortal *add_portal(Generator *self, guint from, guint to, WgPortalKind kind)
{
    WgPortal *portal = wg_portal_new(id_at(self, from), id_at(self, to));
    portal->kind = kind;
    portal->at = random_cell(self);
    portal->land = random_cell(self);
    portal->cost = random_cost(self->rand);
    wg_edit_add_portal(self->world, portal, NULL);
    return portal;
}

static void join(Generator *self, guint a, guint b, WgPortalKind kind)
{
    WgPortal *back = wg_portal_new_return(add_portal(self, a, b, kind));
    back->cost = random_cost(self->rand);
    wg_edit_add_portal(self->world, back, NULL);
}

/* One border each connects the world and leaves dead ends; a second closes a loop. */
static void add_borders(Generator *self)
{
    for (guint i = 1; i < self->n_maps; i++) {
        gboolean has_left = i % self->side > 0;
        gboolean has_above = i >= self->side;
        gboolean both = random_below(self, 100) < 35;
        gboolean prefers_left = g_rand_boolean(self->rand);
        if (has_left && (both || prefers_left || !has_above))
            join(self, i, i - 1, WG_PORTAL_BORDER);
        if (has_above && (both || !prefers_left || !has_left))
            join(self, i, i - self->side, WG_PORTAL_BORDER);
    }
}

static void add_teleports(Generator *self)
{
    guint n_towns = self->n_maps / MAPS_PER_TOWN;
    g_autofree guint *towns = g_new0(guint, n_towns + 1);
    for (guint i = 0; i < n_towns; i++)
        towns[i] = i * MAPS_PER_TOWN + random_below(self, MAPS_PER_TOWN);
    for (guint i = 1; i < n_towns; i++) {
        join(self, towns[i], towns[random_below(self, i)], WG_PORTAL_TELEPORT);
        add_portal(self, towns[i], towns[random_below(self, i)], WG_PORTAL_TELEPORT);
        for (guint way_home = 0; way_home < 3; way_home++)
            add_portal(self, towns[i] - 1 - random_below(self, MAPS_PER_TOWN), towns[i],
                       WG_PORTAL_TELEPORT);
    }
}

WgWorld *generate_world(guint n_maps, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Generator self = start_with_maps(rand, n_maps);
    add_borders(&self);
    add_teleports(&self);
    return self.world;
}

WgWorld *generate_dense_world(guint n_maps, guint n_exits, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Generator self = start_with_maps(rand, n_maps);
    for (guint from = 0; from < n_maps; from++)
        for (guint i = 0; i < n_exits; i++)
            add_portal(&self, from, random_below(&self, n_maps), WG_PORTAL_TELEPORT);
    return self.world;
}

void randomize_costs(WgWorld *draft, guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    for (guint i = 0; i < draft->portals->length; i++) {
        WgPortal *portal = wg_record_copy(draft->portals->records[i]);
        portal->cost = random_cost(rand);
        wg_list_replace(&draft->portals, i, portal);
    }
}
