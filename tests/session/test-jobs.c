/* The queue of writes, and the operations that show and cancel slow work. */
#include "session/fixture.h"

static GString *events;

static gboolean write_work(gpointer name, WgProgress *progress, GError **error)
{
    if (g_str_equal(name, "endless"))
        return work_until_cancelled(name, progress, error);
    return g_str_equal(name, "bad") ? wg_fail(error, WG_ERROR_INVALID, "failed") : TRUE;
}

static void prepare(gpointer owner, gpointer name)
{
    g_string_append_printf(events, "(%s", (const char *)name);
}

static void done(gpointer owner, gpointer name, const GError *error)
{
    g_string_append(events, ")");
}

static const WgJobKind WRITE = {
    .prepare = prepare, .work = write_work, .done = done, .free_data = g_free, .label = "Writing…"};

static void queue_write(WgSession *session, const char *name, GString *answers);

static void answer_cb(GObject *session, GAsyncResult *result, gpointer answers)
{
    g_autoptr(GError) error = NULL;
    const char *name = wg_write_queue_get_data(result);
    const char *outcome = wg_write_queue_run_finish(result, &error) ? "ok" : error->message;
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        outcome = "cancelled";
    g_string_append_printf(answers, "%s:%s ", name, outcome);
    if (*name == '+')
        queue_write(WG_SESSION(session), name + 1, answers);
}

/* The answer to "+a" asks for "a". */
static void queue_write(WgSession *session, const char *name, GString *answers)
{
    wg_write_queue_run_async(wg_session_get_writes(session), &WRITE, session, g_strdup(name),
                             answer_cb, answers);
}

static WgSession *begin(void)
{
    g_string_truncate(events, 0);
    return open_town();
}

static void test_writes_keep_their_order(void)
{
    g_autoptr(WgSession) session = begin();
    g_autoptr(GString) answers = g_string_new("");
    queue_write(session, "a", answers);
    queue_write(session, "bad", answers);
    queue_write(session, "b", answers);
    await_idle(session);
    g_assert_cmpstr(events->str, ==, "(a)(bad)(b)");
    g_assert_cmpstr(answers->str, ==, "a:ok bad:failed b:ok ");
}

static void busy_cb(WgWriteQueue *writes)
{
    g_string_append(events, wg_write_queue_is_busy(writes) ? " busy " : " idle");
}

static void test_busy_through_a_chain(void)
{
    g_autoptr(WgSession) session = begin();
    g_autoptr(GString) answers = g_string_new("");
    g_signal_connect(wg_session_get_writes(session), "notify::busy", G_CALLBACK(busy_cb), NULL);
    queue_write(session, "++a", answers);
    await_idle(session);
    g_assert_cmpstr(events->str, ==, "(++a busy )(+a)(a) idle");
}

static void await_slow(WgOperations *operations)
{
    while (!flag_of(operations, "slow"))
        g_main_context_iteration(NULL, TRUE);
}

static void test_cancelling_takes_one_at_a_time(void)
{
    static const WgJobKind endless = {
        .work = work_until_cancelled, .done = done, .free_data = g_free, .label = "Arranging…"};
    g_autoptr(WgSession) session = begin();
    g_autoptr(GString) answers = g_string_new("");
    WgOperations *operations = wg_session_get_operations(session);
    wg_session_start_job(session, &endless, NULL);
    queue_write(session, "endless", answers);
    queue_write(session, "a", answers);
    await_slow(operations);
    g_assert_cmpstr(text_of(operations, "label"), ==, "Writing…");

    wg_operations_cancel(operations);
    while (wg_write_queue_is_busy(wg_session_get_writes(session)))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpstr(answers->str, ==, "endless:cancelled a:ok ");
    g_assert_cmpstr(text_of(operations, "label"), ==, "Arranging…");

    wg_operations_cancel(operations);
    await_idle(session);
    g_assert_cmpstr(events->str, ==, "(endless)(a)");
    g_assert_false(flag_of(operations, "slow"));
}

static void test_cancelling_spares_an_unlabelled_write(void)
{
    static const WgJobKind save = {.work = work_until_cancelled};
    g_autoptr(WgSession) session = begin();
    WgOperations *operations = wg_session_get_operations(session);
    WgWriteQueue *writes = wg_session_get_writes(session);
    wg_write_queue_run_async(writes, &save, session, NULL, NULL, NULL);
    edit_world(session, "model", "walk");
    g_assert_cmpstr(text_of(operations, "label"), ==, "Computing routes…");

    wg_operations_cancel(operations);
    assert_contains(wg_analyzer_get_error(wg_session_get_analyzer(session)), "cancelled");
    assert_contains(text_of(wg_session_get_route_report(session), "message"), "cancelled");
    wg_operations_cancel(operations);
    g_assert_true(wg_progress_go_on(wg_job_get_progress(wg_write_queue_get_job(writes)), NULL));
    wg_write_queue_interrupt(writes);
    await_idle(session);
}

static gboolean count_work(gpointer data, WgProgress *progress, GError **error)
{
    wg_progress_begin(progress, 4);
    wg_progress_advance(progress);
    return work_until_cancelled(data, progress, error);
}

static void test_progress_and_rest(void)
{
    static const WgJobKind kind = {.work = count_work, .free_data = g_free, .label = "Counting…"};
    g_autoptr(WgSession) session = begin();
    WgOperations *operations = wg_session_get_operations(session);
    wg_session_start_job(session, &kind, NULL);
    while (wg_operations_get_fraction(operations) <= 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpfloat(wg_operations_get_fraction(operations), ==, 0.25);
    g_assert_cmpstr(text_of(operations, "label"), ==, "Measuring walks: 1 of 4 maps");

    g_assert_nonnull(g_main_context_find_source_by_user_data(NULL, operations));
    wg_operations_cancel(operations);
    await_idle(session);
    gpointer awaited = operations;
    g_signal_connect_swapped(operations, "tick", G_CALLBACK(g_nullify_pointer), &awaited);
    while (awaited != NULL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_null(g_main_context_find_source_by_user_data(NULL, operations));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    events = g_string_new("");
    add_test("/jobs/writes-keep-their-order", test_writes_keep_their_order);
    add_test("/jobs/busy-through-a-chain", test_busy_through_a_chain);
    add_test("/jobs/cancelling-takes-one-at-a-time", test_cancelling_takes_one_at_a_time);
    add_test("/jobs/cancelling-spares-an-unlabelled-write",
             test_cancelling_spares_an_unlabelled_write);
    add_test("/jobs/progress-and-rest", test_progress_and_rest);
    return g_test_run();
}
