/* Undo and redo. */
#include "base/path.h"
#include "formats/waygate/world-file.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/scratch.h"
#include "world/history.h"

/* All that saving would write, painted grids included. */
static char *dup_bytes(const WgWorld *world)
{
    g_autofree char *text = wg_world_file_to_text(world);
    GString *bytes = g_string_new(text);
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        g_string_append(bytes, map->painted != NULL ? spell_grid(map->painted) : "-");
    }
    return g_string_free(bytes, FALSE);
}

static void assert_current(const WgHistory *history, const char *bytes)
{
    g_autofree char *current = dup_bytes(wg_history_current(history));
    g_assert_cmpstr(current, ==, bytes);
}

static void test_random_edits_undo_and_redo(void)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(WgWorld) world = random_world(seed);
        g_autoptr(WgHistory) history = wg_history_new(world);
        g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(states, dup_bytes(world));
        for (int i = 0; i < 60; i++) {
            g_autoptr(WgWorld) draft = wg_history_draft(history);
            random_edit(draft, rand);
            g_autofree char *bytes = dup_bytes(draft);
            gboolean differs = !g_str_equal(bytes, states->pdata[states->len - 1]);
            g_assert_cmpint(wg_history_push(history, draft, "Edit", NULL), ==, differs);
            if (differs)
                g_ptr_array_add(states, g_steal_pointer(&bytes));
        }
        for (guint i = states->len - 1; i-- > 0;) {
            wg_history_undo(history);
            assert_current(history, states->pdata[i]);
        }
        g_assert_null(wg_history_peek_undo(history));
        for (guint i = 1; i < states->len; i++) {
            wg_history_redo(history);
            assert_current(history, states->pdata[i]);
        }
        g_assert_null(wg_history_peek_redo(history));
    }
}

static WgHistory *history_of_one_map(void)
{
    g_autoptr(WgWorld) world = parse_world("{'waygate': 1, 'maps': [{'id': 1}]}");
    return wg_history_new(world);
}

static gint64 add_portal(WgHistory *history, const char *description)
{
    g_autoptr(WgWorld) draft = wg_history_draft(history);
    gint64 id = wg_edit_add_portal(draft, wg_portal_new("1", "1"), NULL);
    g_assert_true(wg_history_push(history, draft, description, NULL));
    return id;
}

static void move_card(WgHistory *history, int x, const char *gesture)
{
    g_autoptr(WgWorld) draft = wg_history_draft(history);
    wg_edit_place(draft, "1", WG_POINT(x, 0), TRUE);
    g_assert_true(wg_history_push(history, draft, "Move", gesture));
}

static guint undo_all(WgHistory *history)
{
    guint n_steps = 0;
    for (; wg_history_peek_undo(history) != NULL; n_steps++)
        wg_history_undo(history);
    return n_steps;
}

static void test_an_edit_after_undo(void)
{
    g_autoptr(WgHistory) history = history_of_one_map();
    g_assert_cmpint(add_portal(history, "First"), ==, 1);
    wg_history_undo(history);
    g_autoptr(WgWorld) untouched = wg_history_draft(history);
    g_assert_false(wg_history_push(history, untouched, "Nothing", NULL));
    g_assert_cmpstr(wg_history_peek_redo(history), ==, "First");

    g_assert_cmpint(add_portal(history, "Second"), ==, 2);
    g_assert_null(wg_history_peek_redo(history));
    g_assert_cmpstr(wg_history_peek_undo(history), ==, "Second");
}

static void test_a_gesture_is_one_step(void)
{
    g_autoptr(WgHistory) history = history_of_one_map();
    for (int x = 1; x <= 6; x++)
        move_card(history, x, x <= 3 ? "first drag" : "second drag");
    wg_history_undo(history);
    g_assert_cmpint(wg_world_position(wg_history_current(history), "1").x, ==, 3);
    move_card(history, 9, "second drag");
    g_assert_cmpuint(undo_all(history), ==, 2);
}

static void test_steps_are_bounded(void)
{
    g_autoptr(WgHistory) history = history_of_one_map();
    for (int x = 1; x <= WG_HISTORY_STEPS + 5; x++)
        move_card(history, x, NULL);
    g_assert_cmpuint(undo_all(history), ==, WG_HISTORY_STEPS);
    g_assert_cmpint(wg_world_position(wg_history_current(history), "1").x, ==, 5);
}

/* Two grids take turns, so that each step counts as 8 MB without taking them. */
static void test_memory_is_bounded(void)
{
    g_autoptr(WgHistory) history = history_of_one_map();
    g_autoptr(WgGrid) even = wg_grid_new(8192, 8192, NULL);
    g_autoptr(WgGrid) odd = wg_grid_new(8192, 8191, NULL);
    for (int i = 0; i < 50; i++) {
        g_autoptr(WgWorld) draft = wg_history_draft(history);
        WgMap *map = wg_edit_map(draft, "1");
        g_clear_pointer(&map->painted, wg_grid_unref);
        map->painted = wg_grid_ref(i % 2 == 0 ? even : odd);
        wg_history_push(history, draft, "Paint", NULL);
    }
    g_assert_cmpuint(undo_all(history), ==, WG_HISTORY_BYTES / (8192 * 8192 / 8));
}

static void rename_map(WgHistory *history, const char *id, const char *name)
{
    g_autoptr(WgWorld) draft = wg_history_draft(history);
    wg_text_set(&wg_edit_map(draft, id)->name, name);
    g_assert_true(wg_history_push(history, draft, "Rename", NULL));
}

/* In /a, with two renamings of the second map. Both maps have grids and are synced. */
static WgHistory *history_with_grids(void)
{
    g_autoptr(WgWorld) world = wg_world_new_beside("/a/w.waygate");
    wg_edit_add_map(world, wg_map_new("1", NULL), NULL);
    wg_edit_add_map(world, wg_map_new("2", NULL), NULL);
    wg_text_set(&wg_edit_map(world, "1")->grid, "1.map");
    wg_text_set(&wg_edit_map(world, "2")->grid, "2.map");
    world->synced = wg_synced_new(world);
    WgHistory *history = wg_history_new(world);
    rename_map(history, "2", "First");
    rename_map(history, "2", "Second");
    return history;
}

static void test_a_new_folder_copies_only_what_differs(void)
{
    g_autofree char *a = wg_path_absolute("/a");
    g_autofree char *b = wg_path_absolute("/b");
    g_autoptr(WgHistory) history = history_with_grids();
    wg_history_undo(history);
    g_autoptr(WgWorld) unvisited = wg_record_ref(wg_history_current(history));
    wg_history_redo(history);
    wg_history_rebase(history, b);
    wg_history_rebase(history, a);
    wg_history_undo(history);
    g_assert_true(wg_history_current(history) == unvisited);

    wg_history_rebase(history, b);
    g_autoptr(WgWorld) moved = wg_record_ref(wg_history_current(history));
    wg_history_undo(history);
    const WgWorld *first = wg_history_current(history);
    g_assert_cmpstr(first->folder, ==, b);
    g_assert_cmpstr(spell_record(wg_world_map(first, "2")), ==, "{'id': 2, 'grid': '../a/2.map'}");
    g_assert_true(wg_world_map(first, "1") == wg_world_map(moved, "1"));
    g_assert_true(first->synced == moved->synced);
    wg_history_redo(history);
    wg_history_redo(history);
    g_assert_cmpstr(spell_record(wg_world_map(wg_history_current(history), "2")), ==,
                    "{'id': 2, 'name': 'Second', 'grid': '../a/2.map'}");
}

static void test_a_write_reaches_steps_in_the_old_folder(void)
{
    g_autoptr(WgHistory) history = history_with_grids();
    wg_history_rebase(history, G_DIR_SEPARATOR_S "b");
    g_autoptr(WgSynced) written = wg_synced_new(wg_history_current(history));
    wg_history_set_synced(history, written);
    undo_all(history);
    g_assert_true(wg_record_equal(wg_history_current(history)->synced, written));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/history/random-edits-undo-and-redo", test_random_edits_undo_and_redo);
    add_test("/history/an-edit-after-undo", test_an_edit_after_undo);
    add_test("/history/a-gesture-is-one-step", test_a_gesture_is_one_step);
    add_test("/history/steps-are-bounded", test_steps_are_bounded);
    add_test("/history/memory-is-bounded", test_memory_is_bounded);
    add_test("/history/a-new-folder", test_a_new_folder_copies_only_what_differs);
    add_test("/history/a-write-after-a-new-folder", test_a_write_reaches_steps_in_the_old_folder);
    return g_test_run();
}
