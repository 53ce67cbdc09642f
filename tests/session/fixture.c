#include "session/fixture.h"

WgSession *open_town(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'model': 'cost', 'maps': [{'id': 1, 'name': 'Town'},"
        "{'id': 2, 'name': 'Road'}, {'id': 3, 'name': 'Fort', 'tags': ['bank']},"
        "{'id': 4, 'name': 'Isle', 'tags': ['bank']}], 'portals': ["
        "{'id': 1, 'from': 1, 'to': 2, 'cost': 2}, {'id': 2, 'from': 2, 'to': 3, 'cost': 2},"
        "{'id': 3, 'from': 1, 'to': 3, 'cost': 3, 'level': 9},"
        "{'id': 4, 'from': 1, 'to': 4, 'cost': 50}, {'id': 5, 'from': 4, 'to': 1, 'cost': 7}],"
        "'profiles': [{'name': 'novice', 'level': 1}, {'name': 'hero', 'level': 9}]}");
    g_autoptr(WgDocument) document = wg_document_new(world, NULL);
    WgSession *session = wg_session_new(document);
    wg_routing_set_ends(wg_session_get_routing(session), &(WgRouteEnds){.from = "1", .to = "3"});
    await_idle(session);
    return session;
}

void await_idle(WgSession *session)
{
    while (wg_job_count_running() > 0 || wg_write_queue_is_busy(wg_session_get_writes(session)))
        g_main_context_iteration(NULL, TRUE);
}

static WgWorld *draft_of(WgSession *session)
{
    return wg_document_draft(wg_session_get_document(session));
}

static void commit(WgSession *session, const WgWorld *draft)
{
    g_assert_true(wg_document_commit(wg_session_get_document(session), draft, "Edited"));
}

void edit_map(WgSession *session, const char *id, const char *field, const char *text)
{
    g_autoptr(WgWorld) draft = draft_of(session);
    set_field(draft, wg_world_map(draft, id), field, text);
    commit(session, draft);
}

void edit_portal(WgSession *session, gint64 id, const char *field, const char *text)
{
    g_autoptr(WgWorld) draft = draft_of(session);
    set_field(draft, wg_world_portal(draft, id), field, text);
    commit(session, draft);
}

void edit_world(WgSession *session, const char *field, const char *text)
{
    g_autoptr(WgWorld) draft = draft_of(session);
    set_field(draft, draft, field, text);
    commit(session, draft);
}

void remove_map(WgSession *session, const char *id)
{
    g_autoptr(WgWorld) draft = draft_of(session);
    delete_map(draft, id);
    commit(session, draft);
}

void undo(WgSession *session)
{
    wg_document_undo(wg_session_get_document(session));
}

const char *chosen_route(WgSession *session)
{
    const WgRoute *route = wg_routing_get_result(wg_session_get_routing(session))->route;
    return route != NULL ? spell_route(route) : NULL;
}

const char *text_of(gpointer object, const char *property)
{
    g_autofree char *text = NULL;
    g_object_get(object, property, &text, NULL);
    return g_intern_string(text);
}

gboolean flag_of(gpointer object, const char *property)
{
    gboolean flag = FALSE;
    g_object_get(object, property, &flag, NULL);
    return flag;
}

gboolean work_until_cancelled(gpointer data, WgProgress *progress, GError **error)
{
    while (wg_progress_go_on(progress, error))
        g_usleep(G_TIME_SPAN_MILLISECOND);
    return FALSE;
}
