/* Graphs that people and other tools wrote. */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

static void test_a_graph(void)
{
    g_autoptr(WgWorld) world = open_sample(&(Sample){"graph.dot"});
    g_assert_cmpstr(spell_world(world), ==,
                    "7=Town 8=Open field 9=盐洞 | 1:7@12,30>8 2:8@3,4>7 3:7>9 4:9>8");
    g_assert_cmpstr(wg_world_map(world, "8")->region, ==, "Coast");
    assert_contains(spell_record(wg_world_map(world, "9")),
                    "'tags': ['dark', 'wet'], 'extra': {'bgm': '3'}");
    assert_contains(spell_record(wg_world_portal(world, 4)), "'name': 'Well', 'cost': 2.5}");
}

static void test_the_language(void)
{
    static const char *const cases[][2] = {
        {"graph { a -- b }", "a b | 1:a>b 2:b>a"},
        {"STRICT DIGRAPH \"x\" { a:n -> b:s; a -> b }", "a b | 1:a>b"},
        {"digraph { a -> {b c} [dir=back] }", "a b c | 1:b>a 2:c>a"},
        {"// old Mac\rdigraph {\ra [label=\"Map \\N\"]\r}", "a=Map a |"},
        {"digraph {\r\n\"a\\\r\nb\" -> c [id=7]\r\n}", "ab c | 7:ab>c"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(spell_file("g.gv", cases[i][0]), ==, cases[i][1]);
    assert_contains(spell_file("g", "digraph { a -> b [cost=far] }"),
                    "a b |\ng: skipped the edge from a to b");
}

static void test_a_refusal_leaves_no_trace(void)
{
    static const char *const cases[][2] = {
        {"digraph {\na -> ;\nb -> c }", "g.dot:2: this is not valid DOT"},
        {"digraph { a } digraph { b }", "there are 2 graphs here"},
        {"digraph { a }\nb -> c }", "g.dot:2: this is not valid DOT"},
        {"digraph { a -> \"b }", "g.dot:1: this is not valid DOT"},
        {"digraph { a -> <<b }", "g.dot:1: this is not valid DOT"},
        {"/* digraph { a }", "g.dot:1: this is not valid DOT"},
        {"\"digraph { a }", "g.dot:1: this is not valid DOT"},
        {"<<<digraph { a }", "g.dot:1: this is not valid DOT"},
        {"digraph {}", "g.dot:1: the graph has no nodes"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_contains(spell_file("g.dot", cases[i][0]), cases[i][1]);
        g_assert_cmpstr(spell_file("g.dot", "digraph { x -> y }"), ==, "x y | 1:x>y");
    }
}

static void test_what_graphviz_made_of_ours(void)
{
    g_autoptr(WgWorld) world = open_sample(&(Sample){"portals.csv", "maps.csv"});
    g_autoptr(GString) note = g_string_new("x");
    while (note->len < 40000)
        g_string_append(note, "é");
    set_field(world, wg_world_map(world, "7"), "note", note->str);
    g_assert_true(wg_world_save(world, scratch_path("g.dot"), &wg_format_dot, NULL, NULL));
    g_autoptr(WgWorld) ours = load_world(scratch_path("g.dot"));
    g_assert_cmpstr(wg_world_map(ours, "7")->note, ==, note->str);

    set_field(world, wg_world_map(world, "7"), "note", "");
    g_assert_true(wg_world_save(world, scratch_path("g.dot"), &wg_format_dot, NULL, NULL));
    const char *laid_out = run_program("dot", "-Tdot g.dot");
    if (laid_out == NULL)
        return;
    g_autoptr(WgWorld) again = load_world(scratch_write("g.dot", laid_out));
    for (guint i = 0; i < world->portals->length; i++)
        g_assert_cmpstr(spell_record(wg_world_portal(again, i + 1)), ==,
                        spell_record(world->portals->records[i]));
    g_assert_cmpstr(spell_record(wg_world_map(again, "9")), ==,
                    spell_record(wg_world_map(world, "9")));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/dot/a-graph", test_a_graph);
    add_test("/dot/the-language", test_the_language);
    add_test("/dot/a-refusal-leaves-no-trace", test_a_refusal_leaves_no_trace);
    add_test("/dot/what-graphviz-made-of-ours", test_what_graphviz_made_of_ours);
    return g_test_run();
}
