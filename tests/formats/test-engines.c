/* Every engine: real games against a separate reading of them, and random edits. */
#include "engine-samples.h"

#include "formats/core/faults.h"
#include "support/editing.h"
#include "support/scratch.h"

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void assert_same_lines(GPtrArray *found, GPtrArray *expected)
{
    g_ptr_array_sort(found, compare_lines);
    g_ptr_array_sort(expected, compare_lines);
    for (guint i = 0; i < MIN(found->len, expected->len); i++)
        g_assert_cmpstr(found->pdata[i], ==, expected->pdata[i]);
    g_assert_cmpuint(found->len, ==, expected->len);
}

static char *spell_way(const WgPortal *portal)
{
    WgArea cells = wg_portal_cells(portal);
    g_autofree char *land = portal->land.known
                                ? g_strdup_printf("%d %d", portal->land.x, portal->land.y)
                                : g_strdup("- -");
    return g_strdup_printf("%s %d %d %d %d %s %s %d%d", portal->from, cells.x, cells.y, cells.width,
                           cells.height, portal->to, land, portal->kind, portal->scripted);
}

/* Of the enabled portals, with or without the seams. */
static GPtrArray *list_ways(const WgWorld *world, gboolean with_seams)
{
    GPtrArray *ways = wg_strings_new();
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        if (portal->enabled && (with_seams || !portal->seam))
            g_ptr_array_add(ways, spell_way(portal));
    }
    return ways;
}

static int to_int(const char *text)
{
    return (int)g_ascii_strtoll(text, NULL, 10);
}

static gboolean has_seam(const WgWorld *world, char **edge, WgPoint at, WgPoint land)
{
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *seam = world->portals->records[i];
        if (seam->seam && wg_area_holds(wg_portal_cells(seam), at) &&
            g_str_equal(seam->from, edge[0]) && g_str_equal(seam->to, edge[5]))
            return seam->land.x - seam->at.x == land.x - at.x &&
                   seam->land.y - seam->at.y == land.y - at.y;
    }
    return FALSE;
}

static WgGrid *load_ground(const WgWorld *world, const char *id)
{
    const WgMap *map = wg_world_map(world, id);
    return map->grid != NULL ? load_map_grid(world, id)
                             : wg_grid_new(map->size.x, map->size.y, NULL);
}

/* Each cell of a whole edge is in a seam just if it is open on both sides. Returns whether the two
 * maps lie as the edge says. */
static gboolean check_edge(const WgWorld *world, char **edge)
{
    g_autoptr(WgGrid) near = load_ground(world, edge[0]);
    g_autoptr(WgGrid) far = load_ground(world, edge[5]);
    WgPoint at = WG_NOWHERE;
    WgPoint land = WG_NOWHERE;
    for (int i = 0, width = to_int(edge[3]); i < width * to_int(edge[4]); i++) {
        at = WG_POINT(to_int(edge[1]) + i % width, to_int(edge[2]) + i / width);
        land = WG_POINT(to_int(edge[6]) + i % width, to_int(edge[7]) + i / width);
        g_assert_cmpint(has_seam(world, edge, at, land), ==,
                        wg_grid_is_walkable(near, at.x, at.y) &&
                            wg_grid_is_walkable(far, land.x, land.y));
    }
    WgPoint from = wg_world_map(world, edge[0])->origin;
    WgPoint to = wg_world_map(world, edge[5])->origin;
    return from.known && to.known &&
           ABS(from.x + at.x - to.x - land.x) + ABS(from.y + at.y - to.y - land.y) == 1;
}

typedef struct {
    const char *name;
    guint n_maps;
    guint n_unresolved;
    const char *map;
    guint n_walkable;
    guint n_placed;   /* edges, at least */
    const char *file; /* if it is not the folder of that name */
} Game;

static void check_portals(const Game *game, const WgWorld *world, const char *path)
{
    g_autofree char *text = read_text(path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_autoptr(GPtrArray) expected = wg_strings_new();
    guint n_placed = 0;
    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", -1);
        const char *kind = words[8];
        if (g_str_equal(kind, "edge"))
            n_placed += (guint)check_edge(world, words);
        else
            wg_warn(expected, "%.*s%d%d", (int)(strlen(*line) - strlen(kind)), *line,
                    !g_str_equal(kind, "touch") && !g_str_equal(kind, "warp"),
                    g_str_equal(kind, "script"));
    }
    g_autoptr(GPtrArray) found = list_ways(world, FALSE);
    assert_same_lines(found, expected);
    g_assert_cmpuint(n_placed, >=, game->n_placed);
}

static gint32 roll(GRand *dice, guint end)
{
    return g_rand_int_range(dice, 0, (gint32)end);
}

static const WgMap *pick_cell(const WgWorld *world, GRand *dice, WgPoint *cell)
{
    const WgMap *map = world->maps->records[roll(dice, world->maps->length)];
    *cell = WG_POINT(roll(dice, 3) + 1, roll(dice, 4));
    return map;
}

/* Returns the draft's edited portal, or NULL if one was deleted. */
static const WgPortal *edit_at_random(WgWorld *draft, GRand *dice)
{
    WgPoint at = WG_NOWHERE;
    WgPoint land = WG_NOWHERE;
    const WgMap *from = pick_cell(draft, dice, &at);
    const WgMap *to = pick_cell(draft, dice, &land);
    const WgPortal *old = draft->portals->records[roll(dice, draft->portals->length)];
    int choice = roll(dice, 8);
    gint64 id = choice < 2 ? add_portal(draft, from->id, at, to->id, land) : old->id;
    if (choice == 2) {
        delete_portal(draft, id);
        return NULL;
    }
    WgPortal *portal = wg_edit_portal(draft, id);
    if (choice == 3 && !portal->scripted && !wg_area_is_known(portal->area))
        portal->enabled = !portal->enabled;
    if (choice == 4 || choice == 5)
        wg_portal_set_at(portal, at);
    if (choice == 5)
        wg_text_set(&portal->from, from->id);
    if (choice > 5) {
        wg_text_set(&portal->to, to->id);
        portal->land = land;
    }
    if (wg_area_is_known(portal->area) && !portal->seam && choice > 3)
        portal->at = wg_area_centre(portal->area);
    return portal;
}

/* What the files would hold is what the project then has, and a second update has nothing to do. */
static void check_update(const WgSourceUpdate *update, const char *path)
{
    g_auto(WgReading) again = {.files = wg_file_set_copy(update->files)};
    g_assert_true(wg_format_read(&again, path, NULL, NULL));
    g_autoptr(WgWorld) plain = wg_record_copy(update->project);
    for (guint i = 0; i < plain->portals->length; i++) {
        WgPortal *portal = wg_edit_portal(plain, ((WgPortal *)plain->portals->records[i])->id);
        const WgPortal *synced = wg_list_find(plain->synced->portals, &portal->id);
        portal->kind = synced != NULL ? synced->kind : portal->kind;
    }
    g_autoptr(GPtrArray) found = list_ways(again.world, TRUE);
    g_autoptr(GPtrArray) expected = list_ways(plain, TRUE);
    assert_same_lines(found, expected);
    g_autoptr(WgMerge) merge = wg_merge_new(update->project, &again, NULL, NULL);
    g_assert_true(wg_merge_is_empty(merge));
}

static void test_random_edits(gconstpointer bundle)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(17);
    g_autoptr(WgWorld) world = NULL;
    guint n_written = 0;
    for (int round = 0; round < 150; round++) {
        if (round % 15 == 0) {
            g_clear_pointer(&world, wg_record_unref);
            world = open_game(bundle);
        }
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        g_autoptr(GError) error = NULL;
        for (int i = roll(dice, 3); i > 0 && draft->portals->length > 2; i--)
            edit_at_random(draft, dice);
        const WgPortal *last = edit_at_random(draft, dice);
        g_autoptr(WgSourceUpdate) update = plan_update(draft, scratch_path(GAME), &error);
        g_autofree char *mark =
            wg_capacity_describe_misfit(wg_source_get_capacity(world), world, draft);
        if (update == NULL) {
            assert_failed(error, "format cannot hold these:\n  portal ");
            continue;
        }
        g_assert_cmpstr(mark, ==, NULL);
        check_update(update, scratch_path(GAME));
        const WgPortal *kept = last != NULL ? wg_world_portal(update->project, last->id) : NULL;
        if (last != NULL && (kept == NULL || !wg_record_equal(kept, last)))
            g_assert_cmpuint(update->warnings->len, >, 0);
        g_assert_true(wg_file_set_commit(update->files, NULL));
        n_written += (guint)update->changes_files;
        wg_record_unref(world);
        world = wg_record_ref(update->project);
    }
    g_assert_cmpuint(n_written, >, 40);
}

/* Those that the engine can hold. The files change only in memory. */
static void edit_real_game(const WgReading *reading)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GRand) dice = g_rand_new_with_seed(17);
    g_autoptr(WgWorld) world = wg_record_ref(reading->world);
    for (int n_edits = 0; n_edits < 40;) {
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        edit_at_random(draft, dice);
        g_autofree char *mark = wg_capacity_describe_misfit(reading->capacity, world, draft);
        if (mark != NULL)
            continue;
        wg_record_unref(world);
        world = g_steal_pointer(&draft);
        n_edits++;
    }
    g_autoptr(WgMerge) merge = wg_merge_new(world, reading, NULL, NULL);
    g_autoptr(WgSourceUpdate) update = wg_source_update_new(reading, merge, &error);
    g_assert_no_error(error);
    g_assert_true(update->changes_files);
    check_update(update, reading->input.path);
}

/* Each door is moved, or takes the landing of another. */
static void edit_references(const WgReading *reading)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GRand) dice = g_rand_new_with_seed(17);
    g_autoptr(WgWorld) draft = wg_record_copy(reading->world);
    const WgList *portals = reading->world->portals;
    guint first = 0;
    while (((const WgPortal *)portals->records[first])->seam)
        first++;
    for (guint i = first; i < portals->length; i++) {
        WgPortal *portal = wg_edit_portal(draft, ((const WgPortal *)portals->records[i])->id);
        const WgPortal *other =
            portals->records[first + (guint)roll(dice, portals->length - first)];
        if (i % 2 == 0 || g_str_equal(other->to, portal->from)) {
            wg_portal_set_at(portal, WG_POINT(8 + roll(dice, 4), 8 + roll(dice, 4)));
            continue;
        }
        wg_text_set(&portal->to, other->to);
        portal->land = other->land;
    }
    g_autoptr(WgMerge) merge = wg_merge_new(draft, reading, NULL, NULL);
    g_autoptr(WgSourceUpdate) update = wg_source_update_new(reading, merge, &error);
    g_assert_no_error(error);
    g_assert_true(update->changes_files);
    check_update(update, reading->input.path);
}

static void check_grid(const Game *game, const WgWorld *world)
{
    g_autoptr(WgGrid) grid = load_ground(world, game->map);
    WgPoint size = wg_grid_size(grid);
    guint n_walkable = 0;
    for (int i = 0; i < size.x * size.y; i++)
        n_walkable += (guint)wg_grid_is_walkable(grid, i % size.x, i / size.x);
    g_assert_cmpuint(n_walkable, ==, game->n_walkable);
}

static void test_real_game(gconstpointer data)
{
    const Game *game = data;
    const char *folder = real_world_path("engines");
    if (folder == NULL)
        return;
    g_autofree char *path =
        g_build_filename(folder, game->file != NULL ? game->file : game->name, NULL);
    g_autofree char *list = g_strdup_printf("%s/expected/%s.txt", folder, game->name);
    g_auto(WgReading) reading = {0};
    g_assert_true(wg_format_read(&reading, path, NULL, NULL));
    g_assert_cmpuint(reading.world->maps->length, ==, game->n_maps);
    g_assert_cmpuint(reading.warnings->len, ==, game->n_unresolved);
    check_portals(game, reading.world, list);

    if (game->map != NULL)
        check_grid(game, reading.world);

    g_autoptr(WgMerge) merge = wg_merge_new(reading.world, &reading, NULL, NULL);
    g_autoptr(WgSourceUpdate) update = wg_source_update_new(&reading, merge, NULL);
    g_assert_false(update->changes_files);
    g_assert_cmpuint(update->warnings->len, ==, 0);
    (reading.format == &wg_format_ldtk ? edit_references : edit_real_game)(&reading);
}

static void test_real_rpgmaker(void)
{
    test_real_game(&(Game){"rpgmaker", 143, 0, "113", 1356});
}

static void test_real_porymap(void)
{
    test_real_game(&(Game){"porymap", 425, 19, "MAP_PALLET_TOWN", 282, .n_placed = 110});
}

static void test_real_athena(void)
{
    test_real_game(&(Game){"athena", 1265, 34, "prontera", 61014});
}

#define LDTK(name, ...)                                 \
    &(Game)                                             \
    {                                                   \
        name, __VA_ARGS__, .file = "ldtk/" name ".ldtk" \
    }

static void test_real_ldtk(void)
{
    test_real_game(LDTK("WorldMap_GridVania_layout", 21, 0, "Entrance", 190, 64));
    test_real_game(LDTK("WorldMap_Free_layout", 12, 0, NULL, 0, 24));
    test_real_game(LDTK("multiWorldsTest", 13, 0, "Horizontal_Level_0", 256, 14));
}

static void test_random_rpgmaker(void)
{
    test_random_edits("game.rpgmaker");
}

static void test_random_porymap(void)
{
    test_random_edits("game.porymap");
}

static void test_random_athena(void)
{
    test_random_edits("game.athena");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/engines/random-edits/rpgmaker", test_random_rpgmaker);
    add_test("/engines/random-edits/porymap", test_random_porymap);
    add_test("/engines/random-edits/athena", test_random_athena);
    add_test("/engines/real/rpgmaker", test_real_rpgmaker);
    add_test("/engines/real/porymap", test_real_porymap);
    add_test("/engines/real/athena", test_real_athena);
    add_test("/engines/real/ldtk", test_real_ldtk);
    return g_test_run();
}
