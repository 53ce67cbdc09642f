/* Slips of the hand that are no fault of syntax, in each format that could take them silently. */
#include "samples.h"

#include "support/scratch.h"

static void test_what_is_pointed_out(void)
{
    /* A name, a text, and what is said of it. */
    static const char *const cases[][3] = {
        {"portals.txt", "inn 1 1 bar 2 2\nbar 1 1 Inn 2 2\n", "“inn” and “Inn”"},
        {"g.dot", "digraph { inn -> bar -> INN }", "“inn” and “INN”"},
        {"g.dot", "digraph { a -> b -> c [cots=3] }", "“cots” is only kept as other data"},
        {"g.dot", "digraph { a -> b [Level=3] }", "may mean “level”"},
        {"MapInfo.txt", "[0 A]\n//0 1,5 -> 0 2,2\n", "MapInfo.txt:2: only “;” begins a comment"},
        {"MapInfo.txt", "[0 A]\n #0 1,5 -> 0 2,2\n", "MapInfo.txt:2: only “;” begins a comment"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write(cases[i][0], cases[i][1]);
        const char *said = spell_doubts(cases[i][0], NULL);
        assert_contains(said, cases[i][2]);
        g_assert_cmpstr(strchr(said, '\n'), ==, NULL);
    }
    scratch_write("g.dot", "digraph { a -> b [cost=3, weight=2, len=1, label=x] }");
    g_assert_cmpstr(spell_doubts("g.dot", NULL), ==, "");
}

static void test_a_git_conflict_is_refused(void)
{
    /* A name, a first line, and a line of each side. */
    static const char *const cases[][4] = {
        {"p.csv", "from,to", "a,b", "a,c"},
        {"portals.txt", "a 1 1 b 2 2", "b 1 1 a 2 2", "b 3 3 a 2 2"},
        {"MapInfo.txt", "[0 A]", "0 1,1 -> 0 2,2", "0 3,3 -> 0 2,2"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strdup_printf("%s\r\n<<<<<<< HEAD\r\n%s\r\n=======\r\n%s\r\n>>>>>>> caves\r\n",
                            cases[i][1], cases[i][2], cases[i][3]);
        assert_contains(spell_file(cases[i][0], text), ":2: a merge conflict is still marked");
    }
    assert_contains(spell_file("MapInfo.txt", "[0 A]\n<<<<<<< caves\n0 1,1 -> 0 2,2\n"),
                    "1:0@1,1>0");
}

static void test_the_folder_of_a_table(void)
{
    scratch_write("server/MapInfo.txt", "[0 A]\n");
    assert_contains(spell_reading("server", NULL), "open the file itself");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/slips/pointed-out", test_what_is_pointed_out);
    add_test("/slips/git-conflict", test_a_git_conflict_is_refused);
    add_test("/slips/the-folder-of-a-table", test_the_folder_of_a_table);
    return g_test_run();
}
