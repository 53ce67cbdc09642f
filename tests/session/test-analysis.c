/* The analyzer and the colouring keep up with edits. */
#include "session/fixture.h"

static const char *mark_of(WgSession *session, const char *id)
{
    const WgMarks *marks = wg_colouring_get_marks(wg_session_get_colouring(session));
    const WgMark *mark = g_hash_table_lookup(marks->maps, id);
    return mark != NULL ? mark->label : NULL;
}

static void test_only_the_last_of_quick_edits_is_reported(void)
{
    g_autoptr(WgSession) session = open_town();
    WgAnalyzer *analyzer = wg_session_get_analyzer(session);
    const WgAnalysis *first = wg_analyzer_get_analysis(analyzer);
    edit_portal(session, 4, "cost", "40");
    edit_portal(session, 4, "cost", "45");
    g_assert_null(wg_analyzer_get_analysis(analyzer));
    g_assert_null(wg_analyzer_get_impact(analyzer, NULL));
    g_assert_true(wg_analyzer_get_latest(analyzer) == first);

    await_idle(session);
    const WgDifference *impact = wg_analyzer_get_impact(analyzer, NULL);
    g_assert_cmpint(wg_analyzer_get_analysis(analyzer)->longest, ==, 45 * WG_WEIGHT_ONE);
    g_assert_cmpuint(impact->n_routes[WG_ROUTE_LONGER], ==, 1);
    g_assert_cmpuint(impact->n_routes[WG_ROUTE_SHORTER], ==, 0);
}

static void test_a_new_title_needs_no_analysis(void)
{
    g_autoptr(WgSession) session = open_town();
    WgAnalyzer *analyzer = wg_session_get_analyzer(session);
    const WgAnalysis *first = wg_analyzer_get_analysis(analyzer);
    edit_world(session, "name", "Realm");
    g_assert_true(wg_analyzer_get_analysis(analyzer) == first);
    g_assert_null(wg_analyzer_get_job(analyzer));
    await_idle(session);
}

static void test_a_stopped_analysis_starts_again(void)
{
    g_autoptr(WgSession) session = open_town();
    WgAnalyzer *analyzer = wg_session_get_analyzer(session);
    edit_portal(session, 4, "cost", "40");
    wg_analyzer_stop(analyzer);
    await_idle(session);
    g_assert_null(wg_analyzer_get_analysis(analyzer));
    assert_contains(wg_analyzer_get_error(analyzer), "cancelled");
    undo(session);
    await_idle(session);
    g_assert_null(wg_analyzer_get_error(analyzer));
    g_assert_cmpint(wg_analyzer_get_analysis(analyzer)->longest, ==, 50 * WG_WEIGHT_ONE);
}

static void test_distances_follow_their_map(void)
{
    g_autoptr(WgSession) session = open_town();
    WgColouring *colouring = wg_session_get_colouring(session);
    wg_colouring_set_kind(colouring, WG_COLOUR_BY_DISTANCE, "1");
    await_idle(session);
    edit_portal(session, 4, "cost", "40");
    edit_map(session, "1", "id", "10");
    g_assert_false(wg_colouring_is_current(colouring));
    g_assert_cmpstr(mark_of(session, "4"), ==, "50");
    await_idle(session);
    g_assert_true(wg_colouring_is_current(colouring));
    g_assert_cmpstr(mark_of(session, "4"), ==, "40");

    remove_map(session, "10");
    await_idle(session);
    g_assert_null(wg_colouring_get_marks(colouring));
    g_assert_cmpstr(text_of(colouring, "kind"), ==, "region");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/analysis/only-the-last-of-quick-edits-is-reported",
             test_only_the_last_of_quick_edits_is_reported);
    add_test("/analysis/a-new-title-needs-no-analysis", test_a_new_title_needs_no_analysis);
    add_test("/analysis/a-stopped-analysis-starts-again", test_a_stopped_analysis_starts_again);
    add_test("/analysis/distances-follow-their-map", test_distances_follow_their_map);
    return g_test_run();
}
