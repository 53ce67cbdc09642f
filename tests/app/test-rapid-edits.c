/* Edits that come faster than the workers can answer them. */
#include "app/input.h"
#include "draw/arrange.h"
#include "formats/grids/grid-file.h"
#include "formats/table.h"
#include "support/editing.h"
#include "support/random-world.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define N_EDITS 1000

/* Large enough for its backdrop to be painted by a worker too. */
static void open_busy_editor(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    for (int i = 0; i < 2; i++) {
        choose("editor.select-all");
        choose("editor.duplicate");
    }
    choose("editor.select-none");
    choose("editor.drawer::problems");
    choose("editor.colour::bottlenecks");
    choose("editor.nearest::bank");
}

static void edit(GRand *rand)
{
    g_autoptr(WgWorld) draft = wg_document_draft(the_document());
    random_edit(draft, rand);
    wg_arrange_beside_neighbours(draft);
    wg_document_commit(the_document(), draft, "Edited");
}

/* Some results arrive, and most are overtaken. */
static void breathe(GRand *rand)
{
    for (int turns = g_rand_int_range(rand, -3, 4); turns > 0; turns--)
        g_main_context_iteration(NULL, FALSE);
}

static void assert_matches_a_fresh_computation(void)
{
    WgRouting *routing = wg_session_get_routing(the_session());
    const WgAnalysis *analysis = wg_analyzer_get_analysis(wg_session_get_analyzer(the_session()));
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    WgRouteContext context = {the_world(), the_world()->model, wg_routing_get_profile(routing),
                              walker};
    g_autoptr(WgAnalysis) fresh = wg_analyzer_run(&context, NULL, NULL, NULL);
    gsize size = (gsize)the_world()->maps->length * the_world()->maps->length * sizeof(WgWeight);
    g_assert_cmpmem(g_bytes_get_data(analysis->weights, NULL), size,
                    g_bytes_get_data(fresh->weights, NULL), size);
    g_assert_cmpuint(analysis->findings->len, ==, fresh->findings->len);
    for (guint i = 0; i < fresh->findings->len; i++)
        g_assert_cmpstr(((const WgFinding *)analysis->findings->pdata[i])->message, ==,
                        ((const WgFinding *)fresh->findings->pdata[i])->message);

    g_autoptr(WgMarks) marks =
        wg_marks_new(&context, &(WgView){.colouring = WG_COLOUR_BY_BOTTLENECKS}, NULL);
    const WgMarks *shown = wg_colouring_get_marks(wg_session_get_colouring(the_session()));
    g_assert_cmpuint(g_hash_table_size(shown->maps), ==, g_hash_table_size(marks->maps));
    g_assert_cmpuint(shown->portals->len, ==, marks->portals->len);

    const WgRouteEnds *ends = wg_routing_get_ends(routing);
    if (wg_world_map(the_world(), ends->from) != NULL &&
        wg_world_map(the_world(), ends->to) != NULL)
        g_assert_cmpstr(spell_route(the_route()), ==,
                        route_between(&context, ends->from, ends->to));
}

static void test_the_last_results_are_right(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    open_busy_editor();
    for (int i = 1; i <= N_EDITS; i++) {
        int dice = g_rand_int_range(rand, 0, 20);
        if (dice == 0) {
            g_autoptr(WgWorld) draft = wg_document_draft(the_document());
            draft->model = (WgModel)g_rand_int_range(rand, WG_MODEL_HOPS, WG_MODEL_WALK + 1);
            wg_document_commit(the_document(), draft, "Chose a model");
        } else if (dice < 6) {
            (dice < 5 ? wg_document_undo : wg_document_redo)(the_document());
        } else {
            edit(rand);
        }
        breathe(rand);
        if (i % (N_EDITS / 10) != 0)
            continue;
        settle();
        assert_matches_a_fresh_computation();
        const WgMap *from = the_world()->maps->records[0];
        const WgMap *to = the_world()->maps->records[the_world()->maps->length / 5];
        wg_routing_set_ends(wg_session_get_routing(the_session()),
                            &(WgRouteEnds){from->id, to->id});
    }
}

static void test_a_huge_world_is_staged_by_a_worker(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    for (int i = 0; i < 1600; i++) {
        g_autofree char *id = g_strdup(wg_integer_format(i).text);
        wg_edit_add_map(world, wg_map_new(id, NULL), NULL);
        wg_edit_place(world, id, WG_POINT(i % 40 * 200, i / 40 * 100), FALSE);
        wg_edit_add_portal(world, wg_portal_new(id, wg_integer_format((i + 1) % 1600).text), NULL);
    }
    g_assert_true(
        wg_world_save(world, scratch_path("ring.waygate"), &wg_format_waygate, NULL, NULL));
    open_route(scratch_path("ring.waygate"), "0", "3");
    WgCanvas *canvas = the_part(WG_TYPE_CANVAS);
    wg_document_select_record(the_document(), wg_world_map(the_world(), "2"));
    gtk_widget_activate_action(GTK_WIDGET(the_editor()), "editor.delete", NULL);
    g_assert_cmpuint(wg_canvas_get_drawn_route(canvas)->legs->len, ==, 0);
    wg_document_undo(the_document());
    settle();
    g_assert_true(wg_canvas_get_scene(canvas)->world == the_world());
    g_assert_cmpuint(wg_canvas_get_drawn_route(canvas)->legs->len, ==, 3);
    assert_screen_says("there is now a route, of weight 3");
    wg_document_redo(the_document());
    settle();
    g_assert_cmpuint(wg_canvas_get_scene(canvas)->n_cards, ==, 1599);

    /* The panels wait for the canvas, and then catch up. */
    assert_screen_says("No route");
    assert_screen_says("• ring");
    assert_screen_says("1599 maps · 1598 portals");
    g_assert_true(wg_document_set_field(the_document(), &wg_world_type, NULL,
                                        wg_record_type_find(&wg_world_type, "home"), "77", NULL));
    settle();
    assert_screen_says("\n77\n");
}

#ifdef __GLIBC__
/* Each edit is undone, so the history stays two worlds long. */
static gssize measure_heap_after_edits(GRand *rand, int n_edits)
{
    for (int i = 0; i < n_edits / 2; i++) {
        edit(rand);
        breathe(rand);
        wg_document_undo(the_document());
        breathe(rand);
    }
    settle();
    struct mallinfo2 heap = mallinfo2();
    return (gssize)(heap.uordblks + heap.hblkhd);
}

/* One table of this world is 100 KB, and one world's list of portals 10 KB. Caches of text and of
 * glyphs take up the allowance. */
static void test_memory_does_not_grow(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    open_busy_editor();
    gssize warm = measure_heap_after_edits(rand, N_EDITS / 2);
    gssize growth = measure_heap_after_edits(rand, N_EDITS) - warm;
    g_test_message("The heap grew by %" G_GSSIZE_FORMAT " bytes", growth);
    g_assert_cmpint(growth, <, (gssize)N_EDITS * 4096);
}
#endif

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/rapid-edits/the-last-results-are-right", test_the_last_results_are_right);
    driver_add("/rapid-edits/a-huge-world-is-staged-by-a-worker",
               test_a_huge_world_is_staged_by_a_worker);
#ifdef __GLIBC__
    driver_add("/rapid-edits/memory-does-not-grow", test_memory_does_not_grow);
#endif
    return driver_run();
}
