/* The lists of problems, changes and settings, and the ids by which their rows act. */
#include "session/fixture.h"
#include "session/notes/ids.h"
#include "session/notes/notes.h"
#include "support/random-world.h"

static WgSession *open_world(const WgWorld *world)
{
    g_autoptr(WgDocument) document = wg_document_new(world, NULL);
    WgSession *session = wg_session_new(document);
    await_idle(session);
    return session;
}

/* One map, whose portals 1 to `n` lead to the missing "lost1" and so on. */
static WgSession *open_dangling(guint n)
{
    g_autoptr(GString) json = g_string_new("{'waygate': 1, 'maps': [{'id': 'a'}], 'portals': [");
    for (guint i = 1; i <= n; i++)
        g_string_append_printf(json, "{'id': %u, 'from': 'a', 'to': 'lost%u'}%s", i, i,
                               i < n ? "," : "]}");
    g_autoptr(WgWorld) world = parse_world(json->str);
    return open_world(world);
}

static WgNotes *show(WgSession *session, const char *part)
{
    g_autoptr(WgNotes) notes = NULL;
    g_object_get(session, part, &notes, NULL);
    g_object_set(notes, "is-shown", TRUE, NULL);
    return notes;
}

static guint count(WgNotes *notes)
{
    return g_list_model_get_n_items(wg_notes_get_model(notes));
}

static WgNote *note_at(WgNotes *notes, guint position)
{
    g_autoptr(WgNote) note = g_list_model_get_item(wg_notes_get_model(notes), position);
    return note;
}

/* The first whose text holds `part`, or NULL. */
static WgNote *find(WgNotes *notes, const char *part)
{
    for (guint i = 0; i < count(notes); i++)
        if (strstr(note_at(notes, i)->text, part) != NULL)
            return note_at(notes, i);
    return NULL;
}

static const char *id_in(const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_assert_true(g_action_parse_detailed_name(action, &name, &target, NULL));
    return g_intern_string(g_variant_get_string(target, NULL));
}

static const WgAnalysis *analysis_of(WgSession *session)
{
    return wg_analyzer_get_analysis(wg_session_get_analyzer(session));
}

static void remove_portal(WgSession *session, gint64 id)
{
    g_autoptr(WgWorld) draft = wg_document_draft(wg_session_get_document(session));
    delete_portal(draft, id);
    wg_document_commit(wg_session_get_document(session), draft, "Edited");
}

static void test_a_long_group_is_cut_and_folds(void)
{
    g_autoptr(WgSession) session = open_dangling(3000);
    WgNotes *notes = show(session, "problem-notes");
    WgNote *heading = note_at(notes, 0);
    g_assert_cmpstr(heading->detail, ==, "3000");
    g_assert_cmpstr(note_at(notes, 6)->text, ==, "2995 more…");
    wg_notes_toggle(notes, note_at(notes, 6));
    wg_notes_toggle(notes, note_at(notes, 106));
    g_assert_cmpstr(note_at(notes, 206)->text, ==, "2795 more…");

    wg_notes_toggle(notes, heading);
    remove_portal(session, 1);
    await_idle(session);
    g_assert_true(note_at(notes, 0) == heading);
    g_assert_false(heading->is_open);
    g_assert_cmpstr(heading->detail, ==, "2999");
    g_assert_null(find(notes, "lost"));
    wg_notes_toggle(notes, heading);
    g_assert_cmpstr(note_at(notes, 6)->text, ==, "2994 more…");
}

static void test_the_query_looks_in_folded_groups(void)
{
    g_autoptr(WgSession) session = open_town();
    WgNotes *notes = show(session, "problem-notes");
    g_assert_false(find(notes, "One-way links")->is_open);
    g_object_set(notes, "query", " ROAD one-way  town", NULL);
    g_assert_cmpstr(find(notes, "One-way links")->detail, ==, "1");
    assert_contains(note_at(notes, count(notes) - 1)->text, "Road (2)");
    g_object_set(notes, "query", "moon", NULL);
    g_assert_cmpuint(count(notes), ==, 1);
    g_assert_cmpstr(note_at(notes, 0)->text, ==, "Nothing matches the filter.");
}

static void test_it_rests_while_hidden_and_fades_while_behind(void)
{
    g_autoptr(WgSession) session = open_dangling(3);
    WgNotes *notes = show(session, "problem-notes");
    remove_portal(session, 1);
    g_assert_true(flag_of(notes, "is-outdated"));
    g_assert_nonnull(find(notes, "lost1"));
    await_idle(session);
    g_assert_false(flag_of(notes, "is-outdated"));
    g_assert_null(find(notes, "lost1"));

    g_object_set(notes, "is-shown", FALSE, NULL);
    remove_portal(session, 2);
    await_idle(session);
    g_assert_nonnull(find(notes, "lost2"));
    show(session, "problem-notes");
    g_assert_null(find(notes, "lost2"));
}

static void test_notes_between_changes_stay(void)
{
    g_autoptr(WgSession) session = open_dangling(5);
    WgNotes *notes = show(session, "problem-notes");
    g_autoptr(WgNote) third = g_object_ref(find(notes, "lost3"));
    remove_portal(session, 2);
    remove_portal(session, 4);
    edit_map(session, "a", "name", "Harbour");
    await_idle(session);
    g_assert_true(note_at(notes, 2) == third);
    assert_contains(third->text, "Harbour");
}

static void assert_ids_are_unique(const WgAnalysis *analysis)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < analysis->findings->len; i++)
        if (!g_hash_table_add(ids, wg_finding_dup_id(analysis->findings->pdata[i])))
            g_error("Another has the id of: %s",
                    ((const WgFinding *)analysis->findings->pdata[i])->message);
}

/* The query opens every group. */
static void test_a_kept_list_equals_a_new_one(void)
{
    for (guint32 seed = 1; seed <= 60; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(WgWorld) world = random_world(seed);
        g_autoptr(WgSession) session = open_world(world);
        WgNotes *kept = show(session, "problem-notes");
        g_object_set(kept, "query", "e", NULL);
        for (int step = 0; step < 5; step++) {
            g_autoptr(WgWorld) draft = wg_document_draft(wg_session_get_document(session));
            random_edit(draft, rand);
            wg_document_commit(wg_session_get_document(session), draft, "Edited");
            await_idle(session);
            assert_ids_are_unique(analysis_of(session));

            g_autoptr(WgSession) other = open_world(draft);
            WgNotes *fresh = show(other, "problem-notes");
            g_object_set(fresh, "query", "e", NULL);
            g_assert_cmpuint(count(kept), ==, count(fresh));
            for (guint i = 0; i < count(kept); i++) {
                g_assert_true(wg_note_acts_alike(note_at(kept, i), note_at(fresh, i)));
                g_assert_cmpstr(note_at(kept, i)->text, ==, note_at(fresh, i)->text);
                g_assert_cmpstr(note_at(kept, i)->detail, ==, note_at(fresh, i)->detail);
            }
        }
    }
}

static void test_real_findings_have_their_own_ids(void)
{
    static const char *const names[] = {"mir/MapInfo.txt", "ragnarok/tables/portals.txt"};
    for (gsize i = 0; i < G_N_ELEMENTS(names) && real_world_path(names[i]) != NULL; i++) {
        g_autoptr(WgWorld) world = load_with_warnings(real_world_path(names[i]), NULL, NULL, NULL);
        g_autoptr(WgSession) session = open_world(world);
        g_assert_cmpuint(analysis_of(session)->findings->len, >, 100);
        assert_ids_are_unique(analysis_of(session));
    }
}

static void test_an_old_id_finds_its_finding_or_none(void)
{
    g_autoptr(WgSession) session = open_dangling(3);
    WgNotes *notes = show(session, "problem-notes");
    const char *first = id_in(find(notes, "lost1")->action);
    const char *second = id_in(find(notes, "lost2")->action);
    remove_portal(session, 1);
    await_idle(session);
    g_assert_null(wg_analysis_find_finding(analysis_of(session), first));
    assert_contains(wg_analysis_find_finding(analysis_of(session), second)->message, "lost2");
}

static void test_rules_that_share_a_name_stay_apart(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}], 'rules': ["
        "{'name': 'twin', 'to': {'map': 1}, 'max': 1}, {'name': 'twin', 'to': {'map': 1}, 'max': 2}"
        "]}");
    g_autoptr(WgSession) session = open_world(world);
    WgDocument *document = wg_session_get_document(session);
    WgNotes *notes = show(session, "rule-notes");
    const char *ids[2];
    for (guint i = 0; i < 2; i++) {
        const WgNote *note = note_at(notes, 2 + i);
        ids[i] = id_in(note->buttons->pdata[1]);
        g_assert_true(wg_analysis_find_finding(analysis_of(session), id_in(note->action))->rule ==
                      world->rules->records[i]);
    }
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    wg_list_remove(&draft->rules, world->rules->records[0]);
    g_assert_null(wg_world_find_setting(draft, ids[0]));
    g_assert_true(wg_world_find_setting(draft, ids[1]) == world->rules->records[1]);
    g_assert_null(wg_world_find_setting(draft, "maps.1"));
    g_assert_null(wg_world_find_setting(draft, ""));
}

static void test_waivers_are_listed_used_or_not(void)
{
    g_autoptr(WgWorld) world = parse_world(
        "{'waygate': 1, 'maps': [{'id': 1}], 'portals': [{'id': 1, 'from': 1, 'to': 'lost'}],"
        "'waivers': [{'code': 'dangling', 'reason': 'Soon'}, {'code': 'trap', 'reason': 'Old'}]}");
    g_autoptr(WgSession) session = open_world(world);
    WgNotes *notes = show(session, "problem-notes");
    g_assert_null(find(notes, "lost"));
    wg_notes_toggle(notes, find(notes, "Waived"));
    const WgNote *listed[] = {find(notes, "lost"), find(notes, "silences nothing")};
    for (guint i = 0; i < G_N_ELEMENTS(listed); i++) {
        const WgWaiver *waiver = world->waivers->records[i];
        g_assert_cmpstr(listed[i]->detail, ==, waiver->reason);
        g_assert_true(wg_world_find_setting(world, id_in(listed[i]->buttons->pdata[1])) ==
                      &waiver->record);
    }
}

static void test_changes_carry_what_they_point_at(void)
{
    g_autoptr(WgSession) session = open_town();
    WgNotes *notes = show(session, "change-notes");
    g_assert_nonnull(find(notes, "After each edit"));
    remove_portal(session, 5);
    await_idle(session);
    g_assert_cmpstr(find(notes, "Removed portal")->action, ==,
                    "editor.show-record((['4', '1'], @mx nothing))");
    g_assert_cmpstr(find(notes, "Isle (4) to Town (1)")->action, ==,
                    "editor.show-change(('4', '1'))");
    undo(session);
    await_idle(session);
    g_assert_cmpstr(find(notes, "Added portal")->action, ==, "editor.show-record((@as [], @mx 5))");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/notes/a-long-group-is-cut-and-folds", test_a_long_group_is_cut_and_folds);
    add_test("/notes/the-query-looks-in-folded-groups", test_the_query_looks_in_folded_groups);
    add_test("/notes/it-rests-while-hidden-and-fades-while-behind",
             test_it_rests_while_hidden_and_fades_while_behind);
    add_test("/notes/notes-between-changes-stay", test_notes_between_changes_stay);
    add_test("/notes/a-kept-list-equals-a-new-one", test_a_kept_list_equals_a_new_one);
    add_test("/notes/real-findings-have-their-own-ids", test_real_findings_have_their_own_ids);
    add_test("/notes/an-old-id-finds-its-finding-or-none",
             test_an_old_id_finds_its_finding_or_none);
    add_test("/notes/rules-that-share-a-name-stay-apart", test_rules_that_share_a_name_stay_apart);
    add_test("/notes/waivers-are-listed-used-or-not", test_waivers_are_listed_used_or_not);
    add_test("/notes/changes-carry-what-they-point-at", test_changes_carry_what_they_point_at);
    return g_test_run();
}
