#include "world/selection.h"

/* Appends a record whose key is `key`, which may be NULL. The list owns it. */
static gconstpointer add(WgList **list, const char *key)
{
    gpointer record = wg_record_new((*list)->type);
    wg_text_set(&WG_FIELD_VALUE(char *, record, (*list)->type->fields), key);
    wg_list_append(list, record);
    return record;
}

static void test_types_that_share_a_key_stay_apart(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    WgList **lists[] = {&world->maps, &world->rules, &world->profiles, &world->views,
                        &world->exports};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        add(lists[i], "other");
        add(lists[i], "same");
    }
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autoptr(WgSelection) selection = wg_selection_new();
        wg_selection_set_record(selection, (*lists[i])->records[1], TRUE);
        g_assert_cmpuint(wg_selection_n_portals(selection), ==, 0);
        g_assert_cmpint(wg_selection_has_map(selection, "same"), ==, i == 0);
        for (gsize j = 0; j < G_N_ELEMENTS(lists); j++) {
            g_autoptr(GPtrArray) records = wg_selection_records(selection, *lists[j]);
            g_assert_cmpuint(records->len, ==, i == j);
            g_assert_cmpuint(wg_selection_count(selection, (*lists[j])->type), ==, i == j);
            g_assert_cmpint(wg_selection_has_record(selection, (*lists[j])->records[1]), ==,
                            i == j);
            g_assert_false(wg_selection_has_record(selection, (*lists[j])->records[0]));
        }
    }
}

static void test_a_portal_goes_by_its_number(void)
{
    g_autoptr(WgSelection) selection = wg_selection_new();
    g_autoptr(WgPortal) portal = wg_portal_new("a", "b");
    portal->id = G_GINT64_CONSTANT(1) << 40;
    wg_selection_set_record(selection, portal, TRUE);
    g_assert_true(wg_selection_has_portal(selection, portal->id));
    g_assert_false(wg_selection_has_portal(selection, 0));
    wg_selection_set_portal(selection, portal->id, FALSE);
    g_assert_false(wg_selection_has_record(selection, portal));
    g_assert_false(wg_selection_has_record(NULL, portal));
}

static void test_missing_and_repeated_keys(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    g_autoptr(WgSelection) selection = wg_selection_new();
    gconstpointer unnamed = add(&world->rules, NULL);
    gconstpointer first = add(&world->rules, "twin");
    wg_selection_set_record(selection, unnamed, TRUE);
    wg_selection_set_record(selection, add(&world->rules, "twin"), TRUE);
    g_assert_false(wg_selection_has_record(selection, unnamed));
    g_autoptr(GPtrArray) records = wg_selection_records(selection, world->rules);
    g_assert_cmpuint(records->len, ==, 1);
    g_assert_true(records->pdata[0] == first);
}

static void test_equality_ignores_the_order_of_types(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    gconstpointer rule = add(&world->rules, "a");
    gconstpointer view = add(&world->views, "a");
    g_autoptr(WgSelection) a = wg_selection_new();
    g_autoptr(WgSelection) b = wg_selection_new();
    wg_selection_set_record(a, rule, TRUE);
    g_assert_false(wg_selection_equal(a, b) || wg_selection_equal(b, a));
    wg_selection_set_record(b, view, TRUE);
    g_assert_false(wg_selection_equal(a, b));
    wg_selection_set_record(a, view, TRUE);
    wg_selection_set_record(b, rule, TRUE);
    g_assert_true(wg_selection_equal(a, b));

    g_autoptr(WgSelection) copy = wg_selection_copy(a);
    g_autoptr(WgSelection) empty = wg_selection_new();
    wg_selection_set_record(a, rule, FALSE);
    wg_selection_set_record(a, view, FALSE);
    g_assert_true(wg_selection_equal(a, empty) && wg_selection_equal(empty, a));
    g_assert_true(wg_selection_equal(copy, b));
}

static void test_pruning_looks_in_the_list_of_each_type(void)
{
    g_autoptr(WgWorld) world = wg_world_new();
    g_autoptr(WgSelection) selection = wg_selection_new();
    gconstpointer rule = add(&world->rules, "a");
    gconstpointer view = add(&world->views, "a");
    wg_selection_set_record(selection, rule, TRUE);
    wg_selection_set_record(selection, view, TRUE);
    wg_selection_set_record(selection, world, TRUE);
    wg_selection_set_map(selection, "a", TRUE);
    wg_list_remove(&world->views, view);
    wg_selection_prune(selection, world);

    g_autoptr(WgSelection) expected = wg_selection_new();
    wg_selection_set_record(expected, rule, TRUE);
    g_assert_true(wg_selection_equal(selection, expected));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/selection/types-that-share-a-key-stay-apart",
                    test_types_that_share_a_key_stay_apart);
    g_test_add_func("/selection/a-portal-goes-by-its-number", test_a_portal_goes_by_its_number);
    g_test_add_func("/selection/missing-and-repeated-keys", test_missing_and_repeated_keys);
    g_test_add_func("/selection/equality-ignores-the-order-of-types",
                    test_equality_ignores_the_order_of_types);
    g_test_add_func("/selection/pruning-looks-in-the-list-of-each-type",
                    test_pruning_looks_in_the_list_of_each_type);
    return g_test_run();
}
