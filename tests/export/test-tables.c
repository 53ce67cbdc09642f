/* What a route table holds, and what is refused. */
#include "base/json-reader.h"
#include "base/limits.h"
#include "export/export.h"
#include "export/language.h"
#include "export/replay.h"
#include "export/tabulate.h"
#include "export/worlds.h"
#include "formats/grids/grid-file.h"
#include "support/random-world.h"
#include "support/reference.h"
#include "support/scratch.h"
#include "world/edit.h"
#include "world/record-json.h"

#define N_SEEDS 150

static GBytes *generate(const WgWorld *world, WgModel model, const char *name, GError **error)
{
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    return wg_export_generate(&(WgRouteContext){world, model, NULL, walker},
                              wg_language_for_path(name, NULL), error);
}

static WgJson *generate_json(const WgWorld *world, WgModel model)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = generate(world, model, "routes.json", NULL);
    g_autoptr(WgText) text = wg_text_decode("routes.json", bytes, "UTF-8", NULL);
    WgJson *json = wg_json_read(text, WG_JSON_STRICT, &error);
    g_assert_no_error(error);
    return json;
}

static gint64 member(const WgJson *object, const char *name)
{
    return g_ascii_strtoll(wg_json_get(object, name)->text, NULL, 10);
}

static const WgJson *item(const WgJson *json, const char *list, gint64 index)
{
    return wg_json_at(wg_json_get(json, list), (guint)index);
}

/* This and the next follow docs/exports.md, and nothing in the product. */
static gint64 bits(const WgJson *json, const WgJson *map, gint64 start, gint64 count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    gint64 value = 0;
    for (gint64 bit = start; bit < start + count; bit++) {
        const char *line = item(json, "packed", member(map, "first_line") + bit / 6 / 96)->text;
        value = value * 2 + ((strchr(digits, line[bit / 6 % 96]) - digits) >> (5 - bit % 6) & 1);
    }
    return value;
}

static ReferenceRoute read_route(const WgJson *json, gint64 from, gint64 to)
{
    ReferenceRoute route = {.reachable = TRUE};
    for (gint64 place = 0; from != to;) {
        const WgJson *map = item(json, "maps", from);
        gint64 pattern_bits = member(map, "pattern_bits");
        gint64 weight_bits = member(map, "weight_bits");
        gint64 choice_bits = member(map, "choice_bits");
        gint64 places = member(map, "places");
        gint64 portals = member(map, "portals");
        gint64 weights = wg_json_length(wg_json_get(json, "maps")) * pattern_bits;
        gint64 patterns = weights + places * portals * weight_bits;
        gint64 pattern = bits(json, map, to * pattern_bits, pattern_bits);
        gint64 choice =
            bits(json, map, patterns + (pattern * places + place) * choice_bits, choice_bits);
        if (choice == 0)
            return (ReferenceRoute){.reachable = FALSE};
        const WgJson *portal = item(json, "portals", member(map, "first_portal") + choice - 1);
        gint64 arc = place * portals + choice - 1;
        route.weight += bits(json, map, weights + arc * weight_bits, weight_bits) - 1;
        route.portals[route.n_steps++] = member(portal, "id");
        from = member(portal, "to");
        place = member(portal, "landing");
    }
    return route;
}

static void assert_json_agrees(const WgWorld *world, WgModel model)
{
    g_autoptr(WgJson) json = generate_json(world, model);
    guint n_maps = wg_json_length(wg_json_get(json, "maps"));
    guint n_enabled = 0;
    for (guint i = 0; i < world->maps->length; i++)
        n_enabled += ((const WgMap *)world->maps->records[i])->enabled;
    g_assert_cmpuint(n_maps, ==, n_enabled);
    g_assert_cmpint(member(json, "waygate_routes"), ==, 1);
    g_assert_cmpstr(wg_json_get(json, "model")->text, ==, wg_model_name(model));

    for (guint pair = 0; pair < n_maps * n_maps; pair++) {
        WgRouteEnds ends = {wg_json_get(item(json, "maps", pair / n_maps), "id")->text,
                            wg_json_get(item(json, "maps", pair % n_maps), "id")->text};
        ReferenceRoute expected = reference_route(world, model, NULL, &ends);
        ReferenceRoute read = read_route(json, pair / n_maps, pair % n_maps);
        g_assert_cmpint(read.reachable, ==, expected.reachable);
        if (!expected.reachable)
            continue;
        g_assert_cmpint(read.weight, ==, expected.weight);
        g_assert_cmpmem(read.portals, read.n_steps * sizeof(gint64), expected.portals,
                        expected.n_steps * sizeof(gint64));
    }
}

static void test_json_against_reference(void)
{
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(WgWorld) world = random_world(seed);
        for (WgModel model = WG_MODEL_HOPS; model <= WG_MODEL_WALK; model++)
            assert_json_agrees(world, model);
    }
}

static void test_json_keeps_text(void)
{
    g_autoptr(WgWorld) world = awkward_world();
    g_autoptr(WgJson) json = generate_json(world, WG_MODEL_COST);
    for (guint i = 0; i < world->maps->length; i++) {
        g_autoptr(WgJson) id = wg_map_id_to_json(((const WgMap *)world->maps->records[i])->id);
        g_assert_true(wg_json_equal(wg_json_get(item(json, "maps", i), "id"), id));
    }
}

static void test_only_gameplay_counts(void)
{
    g_autoptr(WgWorld) world = joined_world(10, 3);
    g_autoptr(WgWorld) redrawn = wg_record_copy(world);
    const WgMap *first = world->maps->records[0];
    wg_text_set(&redrawn->name, "Another name");
    wg_text_set(&wg_edit_map(redrawn, first->id)->name, "Renamed");
    wg_edit_place(redrawn, first->id, WG_POINT(500, 500), TRUE);
    wg_export_remember(redrawn, scratch_path("routes.lua"), WG_UNSET, NULL);
    for (guint i = 0; i < world->portals->length; i++)
        wg_list_replace(&redrawn->portals, i,
                        wg_record_ref(world->portals->records[world->portals->length - 1 - i]));
    g_autoptr(WgWorld) changed = wg_record_copy(world);
    wg_list_append(&changed->maps, wg_map_new("new", NULL));

    for (guint i = 0; wg_language_at(i) != NULL; i++) {
        const char *name = wg_language_at(i)->extension;
        g_autoptr(GBytes) before = generate(world, WG_MODEL_WALK, name, NULL);
        g_autoptr(GBytes) same = generate(redrawn, WG_MODEL_WALK, name, NULL);
        g_autoptr(GBytes) other = generate(changed, WG_MODEL_WALK, name, NULL);
        g_assert_true(g_bytes_equal(before, same));
        g_assert_false(g_bytes_equal(before, other));
    }
}

static void test_replay_finds_damage(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = chain_world(3, WG_WEIGHT_ONE);
    g_autoptr(WgGraph) graph =
        wg_model_build_graph(&(WgRouteContext){world, WG_MODEL_COST}, NULL, NULL);
    g_autoptr(WgTable) table = wg_table_new(graph, WG_ALGORITHM_AUTO, NULL);
    g_autoptr(WgPack) pack = wg_tabulate(world, graph, table, NULL);
    g_assert_true(wg_replay(pack, table, NULL));

    /* The first map's digits hold its pattern numbers, its portal's weight and its choices. */
    for (char *digit = pack->lines->pdata[0]; *digit != '\0'; digit++) {
        char intact = *digit;
        *digit = 'A';
        g_assert_false(wg_replay(pack, table, &error));
        assert_failed(error, "is not the shortest one");
        *digit = intact;
    }
    pack->portals[1].to = 0;
    g_assert_false(wg_replay(pack, table, &error));
    assert_failed(error, "from “1” to “2”");
}

static void assert_refused(const WgWorld *world, WgModel model, const char *part)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(generate(world, model, "routes.lua", &error));
    g_assert_error(error, WG_ERROR, WG_ERROR_LIMIT);
    assert_contains(error->message, part);
}

static void test_heavy_route(void)
{
    g_autoptr(WgWorld) world = chain_world(1001, WG_MAX_COST * WG_WEIGHT_ONE);
    assert_refused(world, WG_MODEL_COST, "from “0” to “1000” weighs 1000000000000;");
    wg_edit_portal(world, 1)->cost--;
    g_autoptr(GBytes) lighter = generate(world, WG_MODEL_COST, "routes.lua", NULL);
    g_assert_nonnull(lighter);
}

static void test_size_limits(void)
{
    g_autoptr(WgWorld) many_maps = chain_world(WG_EXPORT_MOST_MAPS + 1, WG_WEIGHT_ONE);
    assert_refused(many_maps, WG_MODEL_COST, "limit of 10000 maps");

    g_autoptr(WgWorld) hub = chain_world(1, 0);
    for (int i = 0; i < 1000; i++)
        add_portal(hub, "0", "0", 0)->land = WG_POINT(i, 0);
    assert_refused(hub, WG_MODEL_WALK, "limit of 1000000 arcs");
    while (hub->portals->length <= WG_EXPORT_MOST_PORTALS)
        add_portal(hub, "0", "0", 0);
    assert_refused(hub, WG_MODEL_COST, "limit of 50000 portals");
}

static void test_language_limit(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    g_ptr_array_set_size(lines, 80001);
    WgPack pack = {.lines = lines};
    g_assert_true(wg_language_check_size(wg_language_for_path("a.lua", NULL), &pack, NULL));
    g_assert_false(wg_language_check_size(wg_language_for_path("a.cs", NULL), &pack, &error));
    assert_failed(error, "in C# has a limit of 80000 lines");
}

static void test_cancelling(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = chain_world(3, WG_WEIGHT_ONE);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    WgProgress progress = {cancellable};
    g_cancellable_cancel(cancellable);
    g_assert_null(wg_export_generate(&(WgRouteContext){world, WG_MODEL_COST, .progress = &progress},
                                     wg_language_at(0), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/tables/json-against-reference", test_json_against_reference);
    add_test("/tables/json-keeps-text", test_json_keeps_text);
    add_test("/tables/only-gameplay-counts", test_only_gameplay_counts);
    add_test("/tables/replay-finds-damage", test_replay_finds_damage);
    add_test("/tables/heavy-route", test_heavy_route);
    add_test("/tables/size-limits", test_size_limits);
    add_test("/tables/language-limit", test_language_limit);
    add_test("/tables/cancelling", test_cancelling);
    return g_test_run();
}
