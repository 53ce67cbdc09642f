/* A list must find what a search from its start would. */
#include "support/scratch.h"

#define N_KEYS 300

/* Short, not ASCII, just too long to be its own print, and long. */
static char *key_at(guint i)
{
    switch (i % 5) {
    case 0:
        return g_strdup_printf("%u", i);
    case 1:
        return g_strdup_printf("洞%u", i);
    case 2:
        return g_strdup_printf("map_%04u", i);
    default:
        return g_strdup_printf("a-long-name-%u", i);
    }
}

static int search(const WgList *maps, const char *id)
{
    for (guint i = 0; i < maps->length; i++)
        if (g_str_equal(((const WgMap *)maps->records[i])->id, id))
            return (int)i;
    return -1;
}

static void assert_finds_all(const WgList *maps)
{
    for (guint i = 0; i < N_KEYS; i++) {
        g_autofree char *id = key_at(i);
        g_assert_cmpint(wg_list_index_of(maps, id), ==, search(maps, id));
    }
    for (guint i = 0; i < maps->length; i++)
        g_assert_cmpint(wg_list_counts(maps, i), ==,
                        search(maps, ((const WgMap *)maps->records[i])->id) == (int)i);
}

static gboolean has_id(gconstpointer map, gconstpointer id)
{
    return g_str_equal(((const WgMap *)map)->id, id);
}

static void test_random_changes(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(WgList) maps = wg_list_new(&wg_map_type);
    for (int step = 0; step < 400; step++) {
        g_autoptr(WgList) earlier = g_rand_boolean(rand) ? wg_list_ref(maps) : NULL;
        g_autofree char *id = key_at((guint)g_rand_int_range(rand, 0, N_KEYS));
        if (step % 5 == 2)
            wg_list_replace(&maps, g_rand_int(rand) % maps->length, wg_map_new(id, NULL));
        else if (step % 5 == 3)
            wg_list_put(&maps, wg_map_new(id, NULL));
        else if (step % 5 == 4)
            wg_list_remove_if(&maps, has_id, id);
        else
            wg_list_append(&maps, wg_map_new(id, NULL));
        assert_finds_all(maps);
        if (earlier != NULL)
            assert_finds_all(earlier);
    }
}

static void test_keys_that_share_a_print(void)
{
    static const char *const twins[] = {"twin-id-a®", "twin-id-b@+"};
    g_assert_cmpuint(wg_key_print_of_text(twins[0]), ==, wg_key_print_of_text(twins[1]));
    g_autoptr(WgList) maps = wg_list_new(&wg_map_type);
    wg_list_append(&maps, wg_map_new(twins[0], NULL));
    g_assert_cmpint(wg_list_index_of(maps, twins[1]), ==, -1);
    wg_list_append(&maps, wg_map_new(twins[1], NULL));
    for (guint i = 0; i < N_KEYS; i++) {
        wg_list_append(&maps, wg_map_new(wg_integer_format(i).text, NULL));
        g_assert_cmpint(wg_list_index_of(maps, twins[0]), ==, 0);
        g_assert_cmpint(wg_list_index_of(maps, twins[1]), ==, 1);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/list/random-changes", test_random_changes);
    add_test("/list/keys-that-share-a-print", test_keys_that_share_a_print);
    return g_test_run();
}
