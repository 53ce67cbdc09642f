/* A damaged file is refused with its line, or else gives a world that can be saved. */
#include "samples.h"

#include "formats/waygate/world-file.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

#define N_ROUNDS (g_test_thorough() ? 5000 : 300)

static const char *write_damaged(const char *name, const char *sample, GRand *rand)
{
    static const char *const pieces[] = {"",  "",  "0",  "-",    "e9",   ".5",   "\"",         ",",
                                         "#", " ", "\n", "\xFF", "null", "[{}]", "99999999999"};
    g_autoptr(GString) text = g_string_new(sample);
    for (int i = g_rand_int_range(rand, 1, 3); i > 0; i--) {
        int at = g_rand_int_range(rand, 0, (gint32)text->len - 4);
        g_string_erase(text, at, g_rand_int_range(rand, 0, 4));
        g_string_insert(text, at, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);
    }
    /* A new file is written without waiting for the disk. */
    g_unlink(scratch_path(name));
    return scratch_write(name, text->str);
}

static void assert_can_be_saved(const WgWorld *world, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *saved = wg_world_file_to_text(world);
    g_auto(WgReading) again = {.files = wg_file_set_new()};
    wg_file_set_put_text(again.files, path, saved);
    wg_format_read(&again, path, &(WgReadOptions){.format = "waygate"}, &error);
    g_assert_no_error(error);
    g_assert_true(wg_record_equal(again.world, world));
}

static void assert_update_changes_nothing(const WgWorld *world, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgSourceUpdate) update = plan_update(world, path, &error);
    g_assert_no_error(error);
    g_assert_false(update->changes_files);
}

static void read_damaged_copies(const char *name, const char *sample)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint n_read = 0;
    for (int round = 0; round < N_ROUNDS; round++) {
        g_autoptr(GError) error = NULL;
        const char *path = write_damaged(name, sample, rand);
        g_auto(WgReading) reading = {0};
        if (!wg_format_read(&reading, path, &(WgReadOptions){0}, &error)) {
            g_assert_true(g_str_has_prefix(error->message, path));
            g_assert_true(g_regex_match_simple("^:\\d+: ", error->message + strlen(path), 0, 0));
            continue;
        }
        n_read++;
        assert_can_be_saved(reading.world, path);
        if (reading.format->update != NULL)
            assert_update_changes_nothing(reading.world, path);
    }
    g_assert_cmpuint(n_read, >, N_ROUNDS / 20);
}

static void test_world_file(void)
{
    g_autofree char *sample = read_text(source_path("tests/data/version-1.waygate"));
    read_damaged_copies("w.waygate", sample);
}

static void test_mapconfig(void)
{
    g_autofree char *sample =
        requote("{'MapConfig': {'7': {'mapid': 7, 'name': '盐洞', 'bgm': 1000,\n"
                "'jumpmap': [[1200, 30, 8, 'x'], {'1': '1', '2': '2', '3': '7'}]}, // town\n"
                "'8': {'name': 1234, 'jumpmap': null}}}");
    read_damaged_copies("m.json", sample);
}

static void test_openkore(void)
{
    read_damaged_copies("portals.txt", "town 10 20 field 30 40\ntown 15 25 盐洞 5 6 1200 c # x\n");
}

static void test_samples(void)
{
    static const char *const names[] = {"portals.csv",     "named.csv", "packed.csv",
                                        "teleporters.csv", "links.mir", "graph.dot"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *sample = read_text(copy_sample(names[i]));
        read_damaged_copies(names[i], sample);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/damage/world-file", test_world_file);
    add_test("/damage/mapconfig", test_mapconfig);
    add_test("/damage/openkore", test_openkore);
    add_test("/damage/samples", test_samples);
    return g_test_run();
}
