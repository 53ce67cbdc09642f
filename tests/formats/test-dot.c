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

static void test_what_is_invisible_is_left_out(void)
{
    static const char *const cases[][2] = {
        {"digraph { a -> b; b -> a [style=invis] }", "a b | 1:a>b"},
        {"digraph { a -> b; edge [style=\"bold,invis\"]; b -> a }", "a b | 1:a>b"},
        {"digraph { a -> b; b -> a [color=transparent] }", "a b | 1:a>b"},
        {"digraph { a -> b; pad [style=invis]; a -> pad [style=invis] }", "a b | 1:a>b"},
        {"digraph { a -> fork -> b; fork [style=invis] }", "a fork b | 1:a>fork 2:fork>b"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpstr(spell_file("g.dot", cases[i][0]), ==, cases[i][1]);
        g_assert_cmpstr(spell_doubts_of("g.dot"), ==, "");
    }
    scratch_write("g.dot", "graph { a -- b [style=invis] }");
    assert_contains(spell_doubts_of("g.dot"), "(nodes: 2, invisible edges: 1)");
}

static void test_labels_are_as_graphviz_shows_them(void)
{
    static const char *const cases[][2] = {
        {"label=\"Caf&eacute; \\G\"", "Café G"},
        {"label=\"&alpha;&#X41; R&D; \\x\\\\N\"", "αA R&D; x\\N"},
        {"label=\"Inn\\lBar\\l\"", "Inn\nBar"},
        {"label=\"<p> Inn|Bar\"", "<p> Inn|Bar"},
        {"shape=record, label=\"<p> Inn|Bar\"", "Inn Bar"},
        {"shape=Mrecord, label=\"{ <p> \\N | { x\\|y | \\<z\\> } }\"", "a x|y <z>"},
        {"label=<<table><tr><td>Inn</td>\n<td>&euro;\\N</td></tr></table>>", "Inn €a"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "digraph G { a [%s]; a -> b:p [label=\"\\T to \\H, \\E\"] }", cases[i][0]);
        g_autoptr(WgWorld) world = load_world(scratch_write("g.dot", text));
        g_assert_cmpstr(wg_world_map(world, "a")->name, ==, cases[i][1]);
        g_assert_cmpstr(wg_world_portal(world, 1)->name, ==, "a to b, a->b:p");
    }
}

static void test_a_subgraph_may_say_that_it_is_a_cluster(void)
{
    static const char *const cases[][2] = {
        {"subgraph north { cluster=true; label=North; a }", "North"},
        {"subgraph n { cluster=yes; { rank=same; a } }", "n"},
        {"{ cluster=1; label=\"The \\G end\"; a }", "The  end"},
        {"subgraph cluster_x { label=\"In \\G\"; a }", "In cluster_x"},
        {"subgraph north { cluster=false; label=North; a }", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("digraph { %s a -> b }", cases[i][0]);
        g_autoptr(WgWorld) world = load_world(scratch_write("g.dot", text));
        g_assert_cmpstr(wg_world_map(world, "a")->region, ==, cases[i][1]);
        g_assert_null(wg_world_map(world, "b")->region);
    }
}

static void test_the_charset_is_honoured(void)
{
    static const char *const cases[][2] = {
        {"digraph { charset=latin1; a [label=\"Caf\xE9\"] }", "a=Café |"},
        {"digraph { graph [charset=\"ISO-8859-1\"]; a [label=\"\xE9t\xE9s\"] }", "a=étés |"},
        {"digraph { charset=\"big-5\"; a [label=\"\xB3\x5C\"] }", "a=許 |"},
        {"digraph { /* charset=latin1 */ a [label=\"é charset=l1\"] }", "a=é charset=l1 |"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(spell_file("g", cases[i][0]), ==, cases[i][1]);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/dot/a-graph", test_a_graph);
    add_test("/dot/the-language", test_the_language);
    add_test("/dot/a-refusal-leaves-no-trace", test_a_refusal_leaves_no_trace);
    add_test("/dot/what-graphviz-made-of-ours", test_what_graphviz_made_of_ours);
    add_test("/dot/what-is-invisible-is-left-out", test_what_is_invisible_is_left_out);
    add_test("/dot/labels-are-as-graphviz-shows-them", test_labels_are_as_graphviz_shows_them);
    add_test("/dot/a-subgraph-may-say-that-it-is-a-cluster",
             test_a_subgraph_may_say_that_it_is_a_cluster);
    add_test("/dot/the-charset-is-honoured", test_the_charset_is_honoured);
    return g_test_run();
}
