/* What makes a large graph readable: folding, regions, labels and the route's way between cards. */
#include "draw/outlines.h"
#include "draw/paint.h"
#include "support/editing.h"
#include "support/scratch.h"

#define N_MAPS 120

static const char *id_at(const WgWorld *world, guint index)
{
    return ((const WgMap *)world->maps->records[index])->id;
}

static void join(WgWorld *world, const char *a, const char *b)
{
    wg_edit_add_portal(world, wg_portal_new(a, b), NULL);
    wg_edit_add_portal(world, wg_portal_new(b, a), NULL);
}

/* A tree of chains and towns, with a few loops and gates. Its cards are strewn at random. */
static WgWorld *grow_world(guint32 seed)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    WgWorld *world = wg_world_new();
    world->model = WG_MODEL_COST;
    for (int i = 0; i < N_MAPS; i++) {
        g_autofree char *id = g_strdup_printf("m%d", i);
        wg_edit_add_map(world, wg_map_new(id, NULL), NULL);
        wg_edit_place(world, id,
                      WG_POINT(i % 11 * 230 + g_rand_int_range(rand, 0, 60),
                               i / 11 * 130 + g_rand_int_range(rand, 0, 40)),
                      FALSE);
        int other = g_rand_int_range(rand, 0, MAX(i, 1));
        if (i > 0)
            join(world, id, id_at(world, (guint)(i % 3 == 0 ? other / 20 * 20 : other)));
        if (i % 17 == 16)
            join(world, id, id_at(world, (guint)g_rand_int_range(rand, 0, i)));
    }
    for (guint i = 0; i < world->portals->length; i += 3)
        set_field(world, world->portals->records[i], "level", "40");
    return world;
}

static WgRoute *find_route(const WgWorld *world, guint from, guint to)
{
    return wg_route_find(&(WgRouteContext){world, WG_MODEL_COST},
                         &(WgRouteEnds){id_at(world, from), id_at(world, to)}, NULL);
}

static gboolean is_shown(const WgScene *scene, const char *id)
{
    return g_str_equal(wg_scene_card(scene, id)->map->id, id);
}

/* Every portal of a folded map stays among the maps of its card. */
static void assert_only_branches_fold(const WgScene *scene)
{
    const WgWorld *world = scene->world;
    guint n_maps = 0;
    for (guint i = 0; i < scene->n_cards; i++)
        n_maps += 1 + scene->cards[i].n_folded;
    g_assert_cmpuint(n_maps, ==, world->maps->length);
    g_assert_cmpuint(scene->n_hidden, ==, 0);
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        if (!is_shown(scene, portal->from))
            g_assert_true(wg_scene_card(scene, portal->from) == wg_scene_card(scene, portal->to));
    }
}

static void test_branches_fold_but_for_the_route(void)
{
    for (guint32 seed = 0; seed < 10; seed++) {
        g_autoptr(WgWorld) world = grow_world(seed);
        g_autoptr(WgRoute) route = find_route(world, N_MAPS - 1, N_MAPS - 2);
        const double zooms[] = {0.4, 0.3, 0.15, 0.04};
        guint n_cards = N_MAPS;
        for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++) {
            WgFolding folding = {wg_folding_choose_size(world, zooms[i])};
            g_autoptr(WgScene) scene = wg_scene_new_folded(world, NULL, route, NULL, &folding);
            assert_only_branches_fold(scene);
            g_assert_cmpuint(scene->n_cards, <=, n_cards);
            g_assert_cmpint(scene->n_cards == N_MAPS, ==, i == 0);
            n_cards = scene->n_cards;
            g_assert_true(is_shown(scene, route->from->id));
            for (guint j = 0; j < route->n_steps; j++)
                g_assert_true(is_shown(scene, route->steps[j].portal->to));
        }
    }
}

static void test_a_selected_map_unfolds(void)
{
    g_autoptr(WgWorld) world = grow_world(1);
    g_autoptr(WgScene) folded = wg_scene_new_folded(world, NULL, NULL, NULL, &(WgFolding){12});
    for (guint i = 0; i < N_MAPS; i++) {
        g_autoptr(WgSelection) selection = select_maps(id_at(world, i));
        g_autoptr(WgScene) scene =
            wg_scene_new_folded(world, NULL, NULL, NULL, &(WgFolding){12, selection});
        g_assert_true(is_shown(scene, id_at(world, i)));
        g_assert_cmpuint(wg_scene_card(scene, id_at(world, i))->n_folded, ==, 0);
        g_assert_cmpuint(scene->n_cards, <, N_MAPS);
        g_assert_cmpuint(scene->n_cards, >=, folded->n_cards);
    }
}

/* Each town has a chain of fields, which leads on to the next town. */
static WgWorld *build_towns(const char *const *prefixes, const char *const *names)
{
    WgWorld *world = wg_world_new();
    for (guint i = 0; names[i] != NULL; i++) {
        guint town = world->maps->length;
        for (guint j = 0; j < 10; j++) {
            g_autofree char *id = g_strdup_printf("%s_%u", prefixes[i], 10 * i + j);
            wg_edit_add_map(world, wg_map_new(id, j == 0 ? names[i] : NULL), NULL);
            if (town + j > 0)
                join(world, id, id_at(world, j > 0 && j < 8 ? town : town + j - 1));
        }
    }
    return world;
}

static void test_regions_are_derived_and_kept(void)
{
    const char *const names[] = {"Prontera, the capital city", "Geffen", "Payon", "Geffen", NULL};
    const char *const prefixes[][4] = {{"prt", "gef", "pay", "new"}, {"map", "map", "map", "map"}};
    for (gsize i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        g_autoptr(WgWorld) world = build_towns(prefixes[i], names);
        g_autoptr(WgScene) derived = wg_scene_new(world, NULL, NULL, NULL);
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        g_assert_cmpuint(wg_edit_keep_regions(draft), ==, 4);
        g_assert_cmpuint(wg_edit_keep_regions(draft), ==, 0);
        g_autoptr(WgScene) kept = wg_scene_new(draft, NULL, NULL, NULL);
        for (guint j = 0; j < derived->n_cards; j++) {
            g_assert_null(derived->cards[j].map->region);
            g_assert_cmpstr(kept->cards[j].map->region, ==, derived->cards[j].region);
            g_assert_cmpuint(kept->cards[j].tint, ==, derived->cards[j].tint);
        }
        g_assert_cmpstr(kept->cards[3].region, ==, "Prontera");
        g_assert_cmpstr(kept->cards[13].region, ==, "Geffen");
        assert_contains(kept->cards[33].region, "Geffen (");
    }
}

/* Rows of twelve, so that colours in turn would give each column one. */
static void test_neighbours_differ_in_colour_and_lie_in_their_outlines(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    for (int i = 0; i < 48; i++) {
        WgMap *map = wg_map_new(wg_integer_format(i).text, NULL);
        map->region = g_strdup(map->id);
        wg_edit_add_map(world, map, NULL);
        wg_edit_place(world, id_at(world, (guint)i), WG_POINT(i % 12 * 300, i / 12 * 200), FALSE);
    }
    join(world, "0", "36");
    g_autoptr(WgScene) scene = wg_scene_new(world, NULL, NULL, NULL);
    const GArray *rings = wg_scene_get_outlines(scene);
    g_assert_cmpuint(rings->len, ==, 48);
    g_assert_cmpuint(scene->cards[0].tint, !=, scene->cards[36].tint);
    for (guint i = 0; i < 48; i++) {
        const WgOutlineRing *ring = &g_array_index(rings, WgOutlineRing, i);
        for (guint j = 0; j < 48; j++) {
            const WgCard *card = &scene->cards[j];
            WgVector corner = {card->box.x + card->box.width / 2,
                               card->box.y - card->box.height / 2};
            g_assert_cmpint(wg_outline_ring_contains(ring, corner), ==,
                            card->region_number == ring->region);
            if (i != j && wg_box_overlaps(wg_box_grow(scene->cards[i].box, 200), card->box))
                g_assert_cmpuint(scene->cards[i].tint, !=, card->tint);
        }
    }
}

static void test_the_route_passes_through_no_other_card(void)
{
    guint n_detours = 0;
    for (guint32 seed = 0; seed < 12; seed++) {
        g_autoptr(WgWorld) world = grow_world(seed);
        g_autoptr(WgRoute) route = find_route(world, N_MAPS - 1 - seed, 60 + seed);
        g_autoptr(WgScene) scene = wg_scene_new(world, NULL, NULL, NULL);
        g_autoptr(WgDrawnRoute) drawn = wg_drawn_route_new(scene, route, 1, NULL);
        for (guint i = 0; i < scene->n_cards; i++)
            g_assert_cmpint(wg_drawn_route_touches(drawn, scene->cards[i].box), ==,
                            wg_drawn_route_stop(drawn, &scene->cards[i]) != NULL);
        for (guint i = 0; i < drawn->legs->len; i++) {
            const WgLeg *leg = &g_array_index(drawn->legs, WgLeg, i);
            n_detours += leg->detour != NULL;
            g_assert_nonnull(wg_drawn_route_leg_at(drawn, wg_leg_at(leg, 0.4), 3));
        }
    }
    g_assert_cmpuint(n_detours, >, 20);
}

static void test_the_route_alone_is_drawn_together(void)
{
    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(WgWorld) world = grow_world(seed);
        g_autoptr(WgRoute) route = find_route(world, N_MAPS - 1, 66);
        g_auto(WgFilter) filter;
        wg_filter_init(&filter, &(WgView){.route_only = TRUE});
        g_autoptr(WgScene) scene = wg_scene_new(world, &filter, route, NULL);
        WgCamera camera = {.width = 800, .height = 620};
        wg_camera_frame(&camera, scene->bounds, 48, 1);
        g_assert_cmpfloat(camera.zoom, >=, WG_ZOOM_FOR_NAMES);
        for (guint i = 0; i < scene->n_cards; i++)
            for (guint j = 0; j < i; j++)
                g_assert_false(wg_box_overlaps(scene->cards[i].box, scene->cards[j].box));
    }
}

static void paint(gconstpointer subject, WgPen *pen)
{
    WgPainting painting = *(const WgPainting *)subject;
    painting.pen = pen;
    wg_pen_push(pen, wg_camera_to_pixels(painting.camera, (WgVector){0, 0}), painting.camera->zoom);
    wg_paint_world(&painting, TRUE);
    wg_paint_highlights(&painting, painting.route, NULL);
    wg_pen_pop(pen);
}

static guint count_texts(WgPen *pen, const WgPainting *painting, gboolean proofreads)
{
    g_autoptr(GString) svg = g_string_new(NULL);
    wg_pen_begin_svg(pen, svg);
    if (proofreads)
        wg_pen_proofread(pen, (WgBox){0, 0, 9000, 9000}, paint, painting);
    else
        paint(painting, pen);
    wg_pen_end(pen);
    return g_string_replace(svg, "<text", "", 0);
}

/* Proofreading drops the words that are too small for a page, or lie under others. */
static void test_no_label_covers_another_or_is_too_small(void)
{
    g_autoptr(WgPen) pen = wg_pen_new();
    g_autoptr(WgWorld) world = grow_world(3);
    g_autoptr(WgRoute) route = find_route(world, N_MAPS - 1, 66);
    g_autoptr(WgMarks) bottlenecks =
        wg_marks_new(&(WgRouteContext){world, WG_MODEL_COST},
                     &(WgView){.colouring = WG_COLOUR_BY_BOTTLENECKS}, NULL);
    const double zooms[] = {0.12, 0.3, 0.55, 0.9};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(zooms); i++) {
        WgFolding folding = {wg_folding_choose_size(world, zooms[i / 2])};
        g_autoptr(WgScene) scene = wg_scene_new_folded(world, NULL, route, NULL, &folding);
        g_autoptr(WgDrawnRoute) drawn = wg_drawn_route_new(scene, route, zooms[i / 2], NULL);
        WgCamera camera = {wg_box_centre(scene->bounds), zooms[i / 2], 1600, 1200};
        WgPainting painting = {.palette = wg_palette(FALSE),
                               .camera = &camera,
                               .scene = scene,
                               .marks = i % 2 == 0 ? NULL : bottlenecks,
                               .route = drawn};
        g_test_message("zoom %g", camera.zoom);
        guint n_texts = count_texts(pen, &painting, FALSE);
        g_assert_cmpuint(n_texts, >, 15);
        g_assert_cmpuint(count_texts(pen, &painting, TRUE), ==, n_texts);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/graph/branches-fold-but-for-the-route", test_branches_fold_but_for_the_route);
    add_test("/graph/a-selected-map-unfolds", test_a_selected_map_unfolds);
    add_test("/graph/regions-are-derived-and-kept", test_regions_are_derived_and_kept);
    add_test("/graph/neighbours-differ-in-colour",
             test_neighbours_differ_in_colour_and_lie_in_their_outlines);
    add_test("/graph/the-route-passes-through-no-other-card",
             test_the_route_passes_through_no_other_card);
    add_test("/graph/the-route-alone-is-drawn-together", test_the_route_alone_is_drawn_together);
    add_test("/graph/no-label-covers-another", test_no_label_covers_another_or_is_too_small);
    return g_test_run();
}
