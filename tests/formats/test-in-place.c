/* What updating in place promises, for every kind of file that has it. */
#include "samples.h"

#include "base/file.h"
#include "base/system.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/scratch.h"

static const WgPortal *portal_at(const WgWorld *world, guint index)
{
    return world->portals->records[index];
}

/* How many lines of `text` are not among those of `other`. */
static guint count_own_lines(const char *text, const char *other)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_auto(GStrv) others = g_strsplit(other, "\n", -1);
    guint count = 0;
    for (guint i = 0; lines[i] != NULL; i++)
        count += !g_strv_contains((const char **)others, lines[i]);
    return count;
}

static void test_no_edit_changes_no_byte(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        g_autoptr(WgWorld) world = open_sample(sample);
        const char *before = scratch_text(sample->name);
        set_field(world, wg_world_map(world, "9"), "tags", "dark");
        set_field(world, portal_at(world, 0), "level", "5");
        write_to_source(&world);
        g_assert_cmpstr(scratch_text(sample->name), ==, before);
        g_assert_cmpint(portal_at(world, 0)->level, ==, 5);
    }
}

static void test_a_moved_portal_is_one_line(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        g_autoptr(WgWorld) world = open_sample(sample);
        g_autoptr(GString) right = g_string_new(scratch_text(sample->name));
        g_assert_cmpuint(g_string_replace(right, "40", "41", 1), ==, 1);
        set_field(world, portal_at(world, 1), "at", "41, 2");
        /* Teleporters land on each other. */
        if (g_str_has_prefix(sample->name, "teleporters"))
            set_field(world, wg_world_portal(world, 5), "land", "41, 2");
        write_to_source(&world);
        g_assert_cmpstr(scratch_text(sample->name), ==, right->str);
    }
}

/* Those that land on it stay where they were, unless the designer moves them too. */
static void test_a_moved_teleporter_leaves_an_arrival(void)
{
    g_autoptr(WgWorld) world = open_sample(&(Sample){"teleporters.csv"});
    set_field(world, wg_world_portal(world, 3), "at", "41, 2");
    write_to_source(&world);
    assert_contains(
        scratch_text("teleporters.csv"),
        "3,Well,7,41,2,4\n2,South gate,8,3,4,1\n4,井底,9,5,6,\n5,Ladder,9,1,1,6\n6,,7,40,2,\n");
}

static void test_a_teleporter_that_is_scripted_and_moved_keeps_its_id(void)
{
    g_autoptr(WgWorld) world = open_sample(&(Sample){"teleporters.csv"});
    set_field(world, wg_world_portal(world, 3), "at", "41, 2");
    set_field(world, wg_world_portal(world, 3), "scripted", "yes");
    write_to_source(&world);
    assert_contains(scratch_text("teleporters.csv"), "3,Well,7,40,2,\n");
    g_assert_cmpint(wg_world_portal(world, 3)->at.x, ==, 41);
}

static void test_adding_and_deleting_leave_the_rest(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        g_autoptr(WgWorld) world = open_sample(sample);
        const char *before = scratch_text(sample->name);
        WgPortal *portal = wg_portal_new("8", "9");
        portal->at = WG_POINT(77, 78);
        portal->land = WG_POINT(5, 6);
        wg_edit_add_portal(world, portal, NULL);
        write_to_source(&world);
        const char *added = scratch_text(sample->name);
        gboolean is_nested = strstr(before, "jumpmap") != NULL;
        g_assert_cmpuint(count_own_lines(added, before), ==, 1);
        g_assert_cmpuint(count_own_lines(before, added), ==, is_nested);
        assert_contains(spell_reading(sample->name, NULL), ":8@77,78>9");

        delete_portal(world, portal_at(world, 1)->id);
        write_to_source(&world);
        g_assert_cmpuint(count_own_lines(added, scratch_text(sample->name)), ==, 1);
        g_assert_cmpuint(count_own_lines(scratch_text(sample->name), added), <=, 1);
        g_assert_null(strstr(spell_reading(sample->name, NULL), "@40,2"));
    }
}

static void test_a_disabled_portal_leaves_and_returns(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        g_autoptr(WgWorld) world = open_sample(sample);
        const char *before = scratch_text(sample->name);
        g_autofree char *held = list_held(world, sample);
        set_field(world, portal_at(world, 1), "enabled", "no");
        write_to_source(&world);
        g_assert_null(strstr(spell_reading(sample->name, NULL), "@40,2"));
        g_assert_false(portal_at(world, 1)->enabled);
        if (sample->comment != NULL) {
            g_autofree char *mark = g_strconcat("\n", sample->comment, "7", NULL);
            assert_contains(scratch_text(sample->name), mark);
        }
        set_field(world, portal_at(world, 1), "enabled", "yes");
        write_to_source(&world);
        g_autoptr(WgWorld) again = reopen_sample(sample);
        g_autofree char *found = list_held(again, sample);
        g_assert_cmpstr(found, ==, held);
        if (sample->comment != NULL || g_str_has_prefix(sample->name, "teleporters"))
            g_assert_cmpstr(scratch_text(sample->name), ==, before);
    }
}

static void test_a_scripted_portal_is_never_written(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        g_autoptr(WgWorld) world = open_sample(sample);
        const char *before = scratch_text(sample->name);
        WgPortal *ferry = wg_portal_new("8", "9");
        ferry->scripted = TRUE;
        gint64 id = wg_edit_add_portal(world, ferry, NULL);
        write_to_source(&world);
        g_assert_cmpstr(scratch_text(sample->name), ==, before);
        g_assert_true(wg_world_portal(world, id)->scripted);
    }
}

static GBytes *encode(const char *text, const char *encoding, const char *newline)
{
    g_autoptr(GString) copy = g_string_new(g_str_has_prefix(encoding, "UTF") ? "\uFEFF" : "");
    g_string_replace(g_string_append(copy, text), "\n", newline, 0);
    gsize size = 0;
    char *data =
        g_convert(copy->str, -1, wg_system_name_encoding(encoding), "UTF-8", NULL, &size, NULL);
    return g_bytes_new_take(data, size);
}

static void edit_much(WgWorld **world)
{
    set_field(*world, portal_at(*world, 0), "at", "13, 31");
    delete_portal(*world, portal_at(*world, 2)->id);
    wg_edit_add_map(*world, wg_map_new("20", "客栈"), NULL);
    wg_edit_add_portal(*world, wg_portal_new("20", "7"), NULL);
    complete_portals(*world);
    write_to_source(world);
}

static void test_encodings_and_line_ends_survive(void)
{
    static const char *const forms[][2] = {{"UTF-8", "\r\n"},
                                           {"UTF-16LE", "\r\n"},
                                           {"UTF-16BE", "\n"},
                                           {"GBK", "\r\n"},
                                           {"GBK", "\r"}};
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        g_autoptr(WgWorld) plain = open_sample(sample);
        const char *before = scratch_text(sample->name);
        edit_much(&plain);
        const char *after = scratch_text(sample->name);
        for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
            wg_record_unref(open_sample(sample));
            g_autoptr(GBytes) encoded = encode(before, forms[i][0], forms[i][1]);
            g_assert_true(wg_file_replace(scratch_path(sample->name), encoded, NULL));
            g_autoptr(WgWorld) world = reopen_sample(sample);
            edit_much(&world);
            g_autoptr(GBytes) found = wg_file_read(scratch_path(sample->name), NULL);
            g_autoptr(GBytes) right = encode(after, forms[i][0], forms[i][1]);
            g_assert_true(g_bytes_equal(found, right));
        }
    }
}

/* A file without portals is refused, so one portal is kept out of harm's way. */
static void edit_at_random(WgWorld *draft, GRand *rand, int n_edits)
{
    for (int i = 0; i < n_edits; i++)
        random_edit(draft, rand);
    const char *id = ((const WgMap *)draft->maps->records[0])->id;
    wg_edit_add_portal(draft, wg_portal_new(id, id), NULL);
    complete_portals(draft);
    suit_to_games(draft);
}

static void assert_file_holds(const WgWorld *project, const Sample *sample)
{
    g_autoptr(WgWorld) again = reopen_sample(sample);
    g_autofree char *found = list_held(again, sample);
    g_autofree char *right = list_held(project, sample);
    g_assert_cmpstr(found, ==, right);
}

static void test_random_edits_read_back(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        for (guint32 seed = 0; seed < (g_test_thorough() ? 300 : 15); seed++) {
            g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
            g_autoptr(WgWorld) world = open_sample(sample);
            for (int round = 0; round < 3; round++) {
                edit_at_random(world, rand, 8);
                g_autoptr(WgWorld) edited = wg_record_copy(world);
                write_to_source(&world);
                assert_file_holds(edited, sample);
                wg_edit_set_synced(edited, world->synced);
                g_assert_cmpint(world->next_portal_id, >=, edited->next_portal_id);
                edited->next_portal_id = world->next_portal_id;
                /* A Mir file that is left with only ASCII is in the servers' encoding from then on.
                 */
                wg_record_unref(edited->source);
                edited->source = wg_record_ref(world->source);
                g_autofree char *found = dup_spelled(world);
                g_autofree char *right = dup_spelled(edited);
                g_assert_cmpstr(found, ==, right);
            }
        }
    }
}

/* Moves, redirects or deletes each portal whose index has this parity, or leaves it, and adds some
 * with cells that only this side uses. */
static void edit_own_half(WgWorld *draft, guint side, GRand *rand)
{
    g_autoptr(WgList) portals = wg_list_ref(draft->portals);
    for (guint i = side; i < portals->length; i += 2) {
        const WgPortal *portal = portals->records[i];
        int choice = g_rand_int_range(rand, 0, 4);
        if (choice == 0)
            wg_edit_portal(draft, portal->id)->at.y += 100;
        else if (choice == 1)
            set_field(draft, portal, "to", portal->from);
        else if (choice == 2)
            delete_portal(draft, portal->id);
    }
    const char *id = side == 0 ? "20" : "21";
    wg_edit_add_map(draft, wg_map_new(id, "New"), NULL);
    for (int i = g_rand_int_range(rand, 1, 4); i > 0; i--) {
        WgPortal *portal = i % 2 == 0 ? wg_portal_new(id, "7") : wg_portal_new("8", id);
        portal->at = portal->land = WG_POINT(200 + i, side);
        wg_edit_add_portal(draft, portal, NULL);
    }
}

static void test_separate_edits_add_up(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        for (guint32 seed = 0; seed < (g_test_thorough() ? 300 : 15); seed++) {
            g_autoptr(WgWorld) ours = open_sample(sample);
            g_autoptr(WgWorld) theirs = reopen_sample(sample);
            g_autoptr(WgList) original = wg_list_ref(ours->portals);
            g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
            edit_own_half(ours, 0, rand);
            edit_own_half(theirs, 1, rand);
            g_autoptr(WgWorld) both = wg_record_copy(ours);
            for (guint i = 1; i < original->length; i += 2) {
                gint64 id = ((const WgPortal *)original->records[i])->id;
                if (wg_world_portal(theirs, id) != NULL)
                    wg_list_put(&both->portals, wg_record_ref(wg_world_portal(theirs, id)));
                else
                    delete_portal(both, id);
            }
            wg_edit_add_map(both, wg_map_new("21", "New"), NULL);
            for (guint i = 0; i < theirs->portals->length; i++)
                if (portal_at(theirs, i)->at.x > 200)
                    wg_edit_add_portal(both, wg_record_copy(portal_at(theirs, i)), NULL);

            write_to_source(&theirs);
            write_to_source(&ours);

            assert_file_holds(both, sample);
            assert_file_holds(ours, sample);
            for (guint i = 0; i < original->length; i++) {
                gint64 id = ((const WgPortal *)original->records[i])->id;
                if (wg_world_portal(both, id) != NULL)
                    g_assert_cmpstr(spell_record(wg_world_portal(ours, id)), ==,
                                    spell_record(wg_world_portal(both, id)));
            }
        }
    }
}

static WgMerge *merge_preferring(const WgWorld *project, const WgReading *source,
                                 gboolean prefers_source)
{
    g_autoptr(WgMerge) first = wg_merge_new(project, source, NULL, NULL);
    g_autoptr(GHashTable) yielded = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < first->conflicts->len && prefers_source; i++)
        g_hash_table_add(yielded, ((WgConflict *)first->conflicts->pdata[i])->key);
    return wg_merge_new(project, source, yielded, NULL);
}

static guint count_at(const WgWorld *world, WgPoint cell)
{
    guint count = 0;
    for (guint i = 0; i < world->portals->length; i++)
        count += portal_at(world, i)->at.x == cell.x && portal_at(world, i)->at.y == cell.y;
    return count;
}

static void add_marker(WgWorld *draft, WgPoint cell)
{
    const char *id = ((const WgMap *)draft->maps->records[draft->maps->length - 1])->id;
    WgPortal *portal = wg_portal_new(id, id);
    portal->at = portal->land = cell;
    wg_edit_add_portal(draft, portal, NULL);
}

/* Whatever else both sides do, a new portal can go only with a conflict that its side lost. */
static void test_clashing_edits_settle(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        for (guint32 seed = 0; seed < (g_test_thorough() ? 400 : 20); seed++) {
            g_autoptr(WgWorld) ours = open_sample(sample);
            g_autoptr(WgWorld) theirs = reopen_sample(sample);
            g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
            gboolean prefers_source = seed % 2 == 1;
            g_test_message("seed %u", seed);
            edit_at_random(ours, rand, 6);
            edit_at_random(theirs, rand, 6);
            add_marker(ours, WG_POINT(500, 0));
            add_marker(theirs, WG_POINT(600, 0));
            write_to_source(&theirs);

            g_auto(WgReading) source = {0};
            g_assert_true(wg_source_read(&source, ours, scratch_path(sample->name), NULL, NULL));
            g_autoptr(WgMerge) merge = merge_preferring(ours, &source, prefers_source);
            g_autoptr(WgWorld) merged = wg_record_copy(merge->world);
            gboolean is_clean = merge->conflicts->len == 0;
            if (is_clean || !prefers_source)
                g_assert_cmpuint(count_at(merged, WG_POINT(500, 0)), ==, 1);
            if (is_clean || prefers_source)
                g_assert_cmpuint(count_at(merged, WG_POINT(600, 0)), ==, 1);
            for (guint i = 0; i < merged->portals->length; i++) {
                g_assert_true(wg_list_counts(merged->portals, i));
                g_assert_nonnull(wg_world_map(merged, portal_at(merged, i)->from));
                g_assert_nonnull(wg_world_map(merged, portal_at(merged, i)->to));
            }
            write_to_source(&merged);
            assert_file_holds(merged, sample);
        }
    }
}

static void test_real_files(void)
{
    static const char *const files[] = {"mir/MapInfo.txt", "sheets/tuxemon-portals.csv",
                                        "ragnarok/tables/portals.txt"};
    for (gsize i = 0; i < G_N_ELEMENTS(files) && real_world_path(files[i]) != NULL; i++) {
        const char *path = scratch_copy(real_world_path(files[i]), files[i]);
        const char *before = scratch_text(files[i]);
        g_autoptr(WgWorld) world = load_world(path);
        write_to_source(&world);
        g_assert_cmpstr(scratch_text(files[i]), ==, before);
        set_field(world, portal_at(world, 55), "at", "1, 1");
        write_to_source(&world);
        g_assert_cmpuint(count_changed_lines(before, scratch_text(files[i])), ==, 1);

        g_autoptr(GRand) rand = g_rand_new_with_seed(1);
        edit_at_random(world, rand, 20);
        write_to_source(&world);
        assert_file_holds(world, &(Sample){files[i]});
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/in-place/no-edit-changes-no-byte", test_no_edit_changes_no_byte);
    add_test("/in-place/a-moved-portal-is-one-line", test_a_moved_portal_is_one_line);
    add_test("/in-place/a-moved-teleporter-leaves-an-arrival",
             test_a_moved_teleporter_leaves_an_arrival);
    add_test("/in-place/a-teleporter-that-is-scripted-and-moved-keeps-its-id",
             test_a_teleporter_that_is_scripted_and_moved_keeps_its_id);
    add_test("/in-place/adding-and-deleting-leave-the-rest",
             test_adding_and_deleting_leave_the_rest);
    add_test("/in-place/a-disabled-portal-leaves-and-returns",
             test_a_disabled_portal_leaves_and_returns);
    add_test("/in-place/a-scripted-portal-is-never-written",
             test_a_scripted_portal_is_never_written);
    add_test("/in-place/encodings-and-line-ends-survive", test_encodings_and_line_ends_survive);
    add_test("/in-place/random-edits-read-back", test_random_edits_read_back);
    add_test("/in-place/separate-edits-add-up", test_separate_edits_add_up);
    add_test("/in-place/clashing-edits-settle", test_clashing_edits_settle);
    add_test("/in-place/real-files", test_real_files);
    return g_test_run();
}
