#include "support/random-world.h"

#include "formats/clipboard/clip.h"
#include "formats/clipboard/rows.h"
#include "support/editing.h"
#include "world/regions.h"

#define PICK(rand, choices) ((choices)[g_rand_int_range((rand), 0, G_N_ELEMENTS(choices))])

static gboolean one_in(GRand *rand, int odds)
{
    return g_rand_int_range(rand, 0, odds) == 0;
}

static WgPoint random_cell(GRand *rand, int low, int end)
{
    int x = g_rand_int_range(rand, low, end);
    return WG_POINT(x, g_rand_int_range(rand, low, end));
}

static gconstpointer random_record(GRand *rand, const WgList *list)
{
    return list->records[g_rand_int_range(rand, 0, (gint32)list->length)];
}

static const char *random_map_id(GRand *rand, const WgWorld *world)
{
    return ((const WgMap *)random_record(rand, world->maps))->id;
}

WgPoint random_point(GRand *rand)
{
    if (one_in(rand, 6))
        return WG_NOWHERE;
    return one_in(rand, 8) ? random_cell(rand, -8, 15) : random_cell(rand, 0, 6);
}

WgGrid *random_grid(GRand *rand, int width, int height, int wall_percent)
{
    g_autofree guint8 *cells = g_malloc((gsize)width * (gsize)height);
    for (int i = 0; i < width * height; i++)
        cells[i] = g_rand_int_range(rand, 0, 100) >= wall_percent;
    return wg_grid_new(width, height, cells);
}

static GStrv random_items(GRand *rand)
{
    static const char *const lists[] = {"key", "lantern", "key lantern"};
    return g_strsplit(PICK(rand, lists), " ", -1);
}

static WgMap *random_map(GRand *rand, const char *id)
{
    WgMap *map = wg_map_new(id, NULL);
    map->start = random_point(rand);
    map->enabled = !one_in(rand, 12);
    if (one_in(rand, 2)) {
        WgPoint size = random_cell(rand, 3, 8);
        map->painted = random_grid(rand, size.x, size.y, 35);
    }
    return map;
}

static WgPortal *random_portal(GRand *rand, const WgWorld *world)
{
    static const WgWeight costs[] = {0, 0, 0, 1000, 1000, 1000, 2000, 414, 2500};
    const char *from = one_in(rand, 25) ? "missing" : random_map_id(rand, world);
    const char *to = one_in(rand, 25) ? "missing" : random_map_id(rand, world);
    WgPortal *portal = wg_portal_new(from, to);
    do
        portal->id = g_rand_int_range(rand, 1, (gint32)world->next_portal_id);
    while (wg_world_portal(world, portal->id) != NULL);
    portal->at = random_point(rand);
    portal->land = random_point(rand);
    portal->cost = PICK(rand, costs);
    portal->kind = one_in(rand, 4) ? WG_PORTAL_TELEPORT : WG_PORTAL_BORDER;
    portal->enabled = !one_in(rand, 12);
    portal->level = one_in(rand, 5) ? g_rand_int_range(rand, 1, 4) : 0;
    portal->needs = one_in(rand, 6) ? random_items(rand) : NULL;
    return portal;
}

static WgProfile *profile_new(const char *name, gint64 level, GStrv has)
{
    WgProfile *profile = wg_record_new(&wg_profile_type);
    profile->name = g_strdup(name);
    profile->level = level;
    profile->has = has;
    return profile;
}

WgWorld *random_world(guint32 seed)
{
    static const char *const ids[] = {"101", "cave", "0101", "7", "盐洞", "-3", "a,b"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    WgWorld *world = wg_world_new();
    world->moves = one_in(rand, 3) ? 4 : 8;
    world->next_portal_id = 100;

    int n_maps = seed < 2 ? (int)seed : g_rand_int_range(rand, 2, G_N_ELEMENTS(ids) + 1);
    for (int i = 0; i < n_maps; i++)
        wg_list_append(&world->maps, random_map(rand, ids[i]));
    for (int i = n_maps > 0 ? g_rand_int_range(rand, n_maps, 21) : 0; i > 0; i--)
        wg_list_append(&world->portals, random_portal(rand, world));
    wg_list_append(&world->profiles, profile_new("newcomer", 0, NULL));
    wg_list_append(&world->profiles, profile_new("veteran", 2, random_items(rand)));
    return world;
}

static void add_map(WgWorld *draft, GRand *rand)
{
    g_autofree char *id = wg_edit_propose_map_id(draft);
    g_assert_true(wg_edit_add_map(draft, wg_map_new(id, one_in(rand, 2) ? "新" : NULL), NULL));
}

static void add_portal(WgWorld *draft, GRand *rand)
{
    const char *from = random_map_id(rand, draft);
    WgPortal *portal = wg_portal_new(from, random_map_id(rand, draft));
    portal->at = random_cell(rand, -2, 4);
    g_assert_cmpint(wg_edit_add_portal(draft, portal, NULL), >, 0);
}

static void change_map(WgWorld *draft, GRand *rand)
{
    g_autofree char *free_id = wg_edit_propose_map_id(draft);
    const char *const changes[][2] = {{"id", free_id},           {"id", free_id}, {"name", "Inn"},
                                      {"name", "\"盐\\洞\""},    {"name", ""},    {"tags", "a, b"},
                                      {"extra", "{\"bgm\": 7}"}, {"extra", ""},   {"start", "1, 2"},
                                      {"region", "East"}};
    const char *const *change = PICK(rand, changes);
    set_field(draft, random_record(rand, draft->maps), change[0], change[1]);
}

static void change_portal(WgWorld *draft, GRand *rand)
{
    const char *id = random_map_id(rand, draft);
    const char *const changes[][2] = {
        {"from", id},    {"to", id},    {"at", "5, 6"},       {"at", "-5, 6"},
        {"cost", "2.5"}, {"extra", ""}, {"scripted", "true"}, {"extra", "{\"more\": [1]}"}};
    const char *const *change = PICK(rand, changes);
    if (draft->portals->length > 0)
        set_field(draft, random_record(rand, draft->portals), change[0], change[1]);
}

static void change_world(WgWorld *draft, GRand *rand)
{
    const char *const changes[][2] = {
        {"home", random_map_id(rand, draft)}, {"model", "walk"}, {"moves", "4"}, {"name", "W"}};
    const char *const *change = PICK(rand, changes);
    set_field(draft, draft, change[0], change[1]);
}

static WgSelection *random_selection(const WgWorld *world, GRand *rand)
{
    WgSelection *selection = wg_selection_new();
    if (world->maps->length > 1 && one_in(rand, 2))
        wg_selection_set_map(selection, random_map_id(rand, world), TRUE);
    for (int i = g_rand_int_range(rand, 0, 3); i > 0 && world->portals->length > 0; i--)
        wg_selection_set_record(selection, random_record(rand, world->portals), TRUE);
    return selection;
}

static void delete_some(WgWorld *draft, GRand *rand)
{
    g_autoptr(WgSelection) selection = random_selection(draft, rand);
    wg_edit_delete(draft, selection);
}

static void switch_some(WgWorld *draft, GRand *rand)
{
    g_autoptr(WgSelection) selection = random_selection(draft, rand);
    wg_edit_set_enabled(draft, selection, one_in(rand, 2));
}

static void move_some(WgWorld *draft, GRand *rand)
{
    g_autoptr(WgSelection) selection = random_selection(draft, rand);
    wg_edit_move(draft, selection, g_rand_int_range(rand, -99, 99), 10);
}

static void duplicate_map(WgWorld *draft, GRand *rand)
{
    g_autoptr(WgSelection) selection = select_maps(random_map_id(rand, draft));
    g_autoptr(WgSelection) pasted = wg_selection_new();
    g_autofree char *clip = wg_clip_copy(draft, selection);
    g_assert_true(wg_clip_paste(draft, clip, pasted, NULL));
}

static void paste_row(WgWorld *draft, GRand *rand)
{
    g_autoptr(WgSelection) pasted = wg_selection_new();
    g_assert_true(wg_rows_paste(draft, &wg_map_type, "\tPasted\n", pasted, NULL));
}

static void paint(WgWorld *draft, GRand *rand)
{
    WgMap *map = wg_edit_map(draft, random_map_id(rand, draft));
    g_autoptr(WgGrid) before = map->painted != NULL ? map->painted : wg_grid_new(6, 6, NULL);
    WgPoint cell = random_cell(rand, 0, 6);
    map->painted = wg_grid_paint(before, &cell, 1, one_in(rand, 2));
}

static void fill_regions(WgWorld *draft, GRand *rand)
{
    wg_edit_fill_regions(draft);
}

void random_edit(WgWorld *draft, GRand *rand)
{
    static void (*const edits[])(WgWorld *, GRand *) = {
        add_map,       add_portal,   add_portal,  change_map,  change_map,  change_portal,
        change_portal, change_world, delete_some, delete_some, switch_some, move_some,
        duplicate_map, paste_row,    paint,       fill_regions};
    (draft->maps->length == 0 ? add_map : PICK(rand, edits))(draft, rand);
}
