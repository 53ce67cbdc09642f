/* What a project makes of a colleague's changes to its source. */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

#define MAPS "[7 Town]\n[8 Field]\n"
#define OUT "7 1,2 -> 8 3,4\n"
#define BACK "8 5,6 -> 7 7,8\n"
#define TYPO "8 5,6 -> 7 7.8\n"
#define BOTH "7=Town 8=Field | 1:7@1,2>8 2:8@5,6>7"

static WgWorld *open_source(const char *text)
{
    return load_world(scratch_write("MapInfo.txt", text));
}

static WgMerge *merge_with(const WgWorld *project, const char *text)
{
    scratch_write(project->source->path, text);
    WgMerge *merge = wg_source_merge(project, NULL);
    g_assert_nonnull(merge);
    return merge;
}

static void assert_conflict(const WgMerge *merge, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(merge->conflicts->len, ==, 1);
    wg_merge_fail(merge, "source", &error);
    assert_failed(error, message);
}

static void test_a_typo_deletes_no_portal(void)
{
    g_autoptr(WgWorld) project = open_source(MAPS OUT BACK);
    set_field(project, wg_world_portal(project, 2), "cost", "9");
    g_autoptr(WgMerge) broken = merge_with(project, MAPS OUT TYPO);
    assert_conflict(broken, "changed in the project, but missing (MapInfo.txt:4 cannot be read)");
    assert_contains(broken->changes->pdata[0], "Newly unreadable: MapInfo.txt:4: ");

    g_autoptr(WgMerge) mended = merge_with(broken->world, MAPS OUT BACK);
    g_assert_cmpstr(spell_world(mended->world), ==, BOTH);
    assert_contains(spell_record(wg_world_portal(mended->world, 2)), "'cost': 9");
}

static void test_a_typo_deletes_no_map(void)
{
    g_autoptr(WgWorld) project = open_source(MAPS OUT BACK);
    g_autoptr(WgMerge) merge = merge_with(project, "[7 Town]\n[8 Field\n" OUT BACK);
    assert_conflict(merge, "Map Field (8): still there");
    g_assert_cmpstr(spell_world(merge->world), ==, BOTH);
}

static void test_a_bad_cell_deletes_no_row(void)
{
    g_autoptr(WgWorld) project =
        load_world(scratch_write("a: b/p.csv", "from,x,y,to\n7,1,2,8\n8,3,4,9\n"));
    scratch_write("a: b/p.csv", "from,x,y,to\n7,1,2,8\n8,3,4o,9\n");
    g_autoptr(WgMerge) merge = wg_source_merge(project, NULL);
    assert_conflict(merge, "(p.csv:3 cannot be read)");
    g_assert_cmpstr(spell_world(merge->world), ==, "7 8 9 | 1:7@1,2>8 2:8@3,4>9");
}

static void test_an_old_typo_stops_no_deletion(void)
{
    for (int is_translated = FALSE; is_translated <= TRUE; is_translated++) {
        g_autoptr(WgWorld) project = open_source(MAPS OUT TYPO);
        if (is_translated)
            wg_text_set(&project->synced->unread[0], "MapInfo.txt:4: 已跳过此行");
        g_autoptr(WgMerge) merge = merge_with(project, MAPS TYPO);
        g_assert_cmpuint(merge->conflicts->len, ==, 0);
        g_assert_cmpstr(spell_world(merge->world), ==, "7=Town 8=Field |");
    }
}

static void test_doors_that_move_together_keep_their_ids(void)
{
    g_autoptr(WgWorld) project = open_source(MAPS OUT "7 20,2 -> 8 30,4\n");
    g_autoptr(WgMerge) merge =
        merge_with(project, MAPS "7 9,9 -> 8 9,9\n7 21,3 -> 8 30,4\n7 2,3 -> 8 3,4\n");
    g_assert_cmpstr(spell_world(merge->world), ==,
                    "7=Town 8=Field | 1:7@2,3>8 2:7@21,3>8 3:7@9,9>8");
    assert_contains(merge->changes->pdata[1], "At cell changes from 20, 2 to 21, 3");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/merge/a-typo-deletes-no-portal", test_a_typo_deletes_no_portal);
    add_test("/merge/a-typo-deletes-no-map", test_a_typo_deletes_no_map);
    add_test("/merge/a-bad-cell-deletes-no-row", test_a_bad_cell_deletes_no_row);
    add_test("/merge/an-old-typo-stops-no-deletion", test_an_old_typo_stops_no_deletion);
    add_test("/merge/doors-that-move-together-keep-their-ids",
             test_doors_that_move_together_keep_their_ids);
    return g_test_run();
}
