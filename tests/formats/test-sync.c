/* What stays with a portal or a map while its source changes around it. */
#include "samples.h"

#include "support/editing.h"
#include "support/random-world.h"
#include "support/scratch.h"
#include "support/system.h"

#include <gio/gio.h>

static WgWorld *open_source(const char *name, const char *text)
{
    return load_world(scratch_write(name, text));
}

static WgMerge *merge_with(const WgWorld *project, const char *text, WgPreference preference)
{
    g_autoptr(WgSync) sync = wg_sync_new();
    if (text != NULL)
        scratch_write(project->source->path, text);
    g_assert_true(wg_sync_read(sync, project, NULL, NULL, NULL));
    g_assert_true(wg_sync_settle(sync, preference, NULL));
    return g_steal_pointer(&sync->merge);
}

static void gate(WgWorld *draft, gint64 id, gint64 level)
{
    wg_edit_portal(draft, id)->level = level;
}

static const WgPortal *find_gate(const WgWorld *world, gint64 level)
{
    for (guint i = 0; i < world->portals->length; i++)
        if (((const WgPortal *)world->portals->records[i])->level == level)
            return world->portals->records[i];
    return NULL;
}

static void waive(WgWorld *draft, const char *portal)
{
    WgWaiver *waiver = wg_record_new(&wg_waiver_type);
    waiver->portals = g_strsplit(portal, " ", -1);
    wg_list_append(&draft->waivers, waiver);
}

static void test_the_sheet_has_the_ids(void)
{
    static const char *const cases[][3] = {
        {"id,from,to\n1,1,2\n201,2,3\n3,3,1\n", "1 2 3 | 1:1>2 201:2>3 3:3>1", "201"},
        {"id,from,to\n1,1,2\n2,1,4\n3,2,3\n4,3,1\n", "1 2 3 4 | 1:1>2 3:2>3 4:3>1 2:1>4", "3"},
        {"id,from,to\n2,1,2\n1,2,3\n3,3,1\n", "1 2 3 | 2:1>2 1:2>3 3:3>1", "1"},
        {"id,from,to\n1,2,3\n2,3,1\n", "1 2 3 | 1:2>3 2:3>1", "1"},
        {"id,from,to,cost\n2,1,2,4\n3,2,3,5\n4,3,1,6\n", "1 2 3 | 2:1>2 3:2>3 4:3>1", "3"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) project = open_source("p.csv", "id,from,to\n1,1,2\n2,2,3\n3,3,1\n");
        gate(project, 2, 30);
        waive(project, "2");
        g_autoptr(WgMerge) merge = merge_with(project, cases[i][0], WG_PREFER_NEITHER);
        const WgWorld *world = merge->world;
        g_assert_cmpstr(spell_world(world), ==, cases[i][1]);
        g_assert_cmpint(find_gate(world, 30)->id, ==, wg_portal_id_parse(cases[i][2]));
        g_assert_cmpstr(((const WgWaiver *)world->waivers->records[0])->portals[0], ==,
                        cases[i][2]);
        g_assert_cmpint(world->next_portal_id, >, find_gate(world, 30)->id);
        g_autoptr(WgMerge) again = merge_with(world, NULL, WG_PREFER_NEITHER);
        g_assert_true(wg_merge_is_empty(again));
    }
}

static void test_an_id_used_again_takes_no_gate(void)
{
    g_autoptr(WgWorld) project = open_source("p.csv", "id,from,to\n1,1,2\n2,1,3\n3,3,1\n");
    gate(project, 2, 30);
    g_autoptr(WgMerge) merge =
        merge_with(project, "id,from,to\n1,1,2\n2,2,1\n3,3,1\n", WG_PREFER_PROJECT);
    g_assert_cmpuint(merge->conflicts->len, ==, 1);
    assert_contains(((WgConflict *)merge->conflicts->pdata[0])->subject, "Portal 2, 1 → 3");
    g_assert_cmpstr(spell_world(merge->world), ==, "1 2 3 | 1:1>2 4:1>3 3:3>1 2:2>1");
    g_assert_cmpint(find_gate(merge->world, 30)->id, ==, 4);
}

static void test_a_skipped_row_keeps_its_id(void)
{
    static const char *const sheets[] = {"id,from,to,cost\n1,1,2,1\n2,2,1,TBD\n",
                                         "id,from,to,cost\n1,1,2,1\n2,,1,1\n",
                                         "ID,MapID,X,Y,LinkTo\n1,1,1,1,1\n2,2,1,?,1\n"};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(sheets); i++) {
        g_autoptr(WgWorld) project = open_source("p.csv", sheets[i / 2]);
        g_assert_cmpint(project->next_portal_id, ==, 3);
        /* As in a project that was saved before the row was typed. */
        project->next_portal_id -= (gint64)(i % 2);
        wg_edit_add_portal(project, wg_portal_new("1", "1"), NULL);
        write_to_source(&project);
        assert_contains(scratch_text("p.csv"), "\n3,1,");
        g_assert_nonnull(wg_world_portal(project, 3));
        g_assert_null(wg_world_portal(project, 2));
    }
}

static void delete_in_source(const Sample *sample, const char *map, gint64 portal)
{
    g_autoptr(WgWorld) theirs = reopen_sample(sample);
    if (map != NULL)
        delete_map(theirs, map);
    else
        delete_portal(theirs, portal);
    write_to_source(&theirs);
}

static void test_deleting_what_was_added_to_is_a_conflict(void)
{
    static const char *const additions[][3] = {
        {NULL, "cost", "9"}, {NULL, "level", "9"}, {NULL, "needs", "key"}, {NULL, "name", "Door"},
        {NULL, "note", "x"}, {"9", "note", "x"},   {"9", "tags", "dark"},  {"9", "name", "Pit"}};
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        for (gsize i = 0; i < G_N_ELEMENTS(additions); i++) {
            const char *map = additions[i][0];
            g_autoptr(WgWorld) project = open_sample(sample);
            gint64 id = ((const WgPortal *)project->portals->records[1])->id;
            delete_in_source(sample, map, id);
            g_autoptr(WgMerge) plain = merge_with(project, NULL, WG_PREFER_NEITHER);
            set_field(project,
                      map != NULL ? (gconstpointer)wg_world_map(project, map)
                                  : wg_world_portal(project, id),
                      additions[i][1], additions[i][2]);
            g_autoptr(WgMerge) kept = merge_with(project, NULL, WG_PREFER_PROJECT);
            g_assert_cmpuint(kept->conflicts->len, ==, 1);
            g_assert_true(map != NULL ? wg_world_map(kept->world, map) != NULL
                                      : wg_world_portal(kept->world, id) != NULL);
            g_autoptr(WgMerge) yielded = merge_with(project, NULL, WG_PREFER_SOURCE);
            g_assert_cmpstr(spell_world(yielded->world), ==, spell_world(plain->world));
        }
    }
}

#define TABLE(doors) "{\"1\":{\"jumpmap\":[" doors "]},\"2\":{},\"3\":{}}"

static void test_a_gate_keeps_its_destination(void)
{
    static const char *const cases[][3] = {
        {TABLE("[10,5,3],[11,5,2]"), TABLE("[9,5,3],[10,5,2]"), "1:1@9,5>3 2:1@10,5>2"},
        {TABLE("[10,5,3],[11,5,2]"), TABLE("[10,5,2],[11,5,3]"), "1:1@11,5>3 2:1@10,5>2"},
        {TABLE("[3,5,3],[4,5,3],[1,5,2],[2,5,2]"), TABLE("[5,5,3],[6,5,3],[3,5,2],[4,5,2]"),
         "1:1@5,5>3 2:1@6,5>3 3:1@3,5>2 4:1@4,5>2"},
        /* Which of the two has gone cannot be told, so the gate stays until the designer says. */
        {TABLE("[3,5,3],[4,5,3]"), TABLE("[3,5,2],[9,5,3]"), "1:1@3,5>3 3:1@3,5>2 4:1@9,5>3"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WgWorld) project = open_source("MapConfig.json", cases[i][0]);
        gate(project, 1, 30);
        g_autoptr(WgMerge) merge = merge_with(project, cases[i][1], WG_PREFER_PROJECT);
        g_assert_cmpstr(spell_world(merge->world) + strlen("1 2 3 | "), ==, cases[i][2]);
        g_assert_cmpuint(merge->conflicts->len, ==, i == 3);
        g_assert_cmpint(find_gate(merge->world, 30)->id, ==, 1);
    }
}

/* In each text, "#" is the map's id. */
static void test_a_new_map_id_changes_only_itself(void)
{
    static const char *const files[][2] = {
        {"MapInfo.txt", "[# A 0] SAFE ; town\n[2 B 0]\n# 10,5 -> 2 1,1 ; out\n2 2,2 -> # 3,3\n"},
        {"MapInfo.txt", "[2 B 0]\n[3 C 0]\n2 2,2 -> 3 3,3\n[# A 0] ; no doors\n; end\n"},
        {"MapInfo.txt", "[#] ; no name\n[2 B 0]\n2 2,2 -> 2 3,3\n"},
        {"portals.txt", "# 1 1 b 2 2\nb 3 3 # 4 4\n"},
        {"m.csv", "mapid,name,jumpmap\n#,A,\"[[10,5,2], [1.5,2,2]]\"\n2,B,\"[[1,1,#]]\"\n"},
        {"p.csv", "from,from_name,to,to_name\n#,A,2,B\n2,,#,\n"},
        {"p.csv", "from,from_name,to,to_name\n#,A,,\n2,B,2,B\n"},
        {"t.csv", "ID,Name,MapID,LinkTo\n11,Out,2,12\n12,In,#,\n13,Arena,#,\n"},
        {"m.json", "{\"#\": {\"mapid\": #, /* a */ \"jumpmap\": [[1.5,2,2],[1,2,#]]}, \"2\": {}}"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *before = g_strdelimit(g_strdup(files[i][1]), "#", '1');
        g_autofree char *after = g_strdelimit(g_strdup(files[i][1]), "#", '9');
        g_autoptr(WgWorld) project = open_source(files[i][0], before);
        set_field(project, wg_world_map(project, "1"), "id", "9");
        g_autoptr(WgSourceUpdate) update = plan_update(project, scratch_path(files[i][0]), NULL);
        g_assert_cmpuint(update->removals->len, ==, 0);
        write_to_source(&project);
        g_assert_cmpstr(scratch_text(files[i][0]), ==, after);
    }
}

#define TELEPORTERS "ID,MapID,LinkTo\n1,1,8\n4,1,\n7,3,4\n8,3,\n9,5,7\n"

static void test_a_new_teleporter_lands_on_no_exit(void)
{
    g_autoptr(WgWorld) project = open_source("t.csv", TELEPORTERS);
    wg_edit_add_portal(project, wg_portal_new("3", "5"), NULL);
    wg_edit_add_portal(project, wg_portal_new("5", "3"), NULL);
    write_to_source(&project);
    g_assert_cmpstr(scratch_text("t.csv"), ==, TELEPORTERS "10,3,11\n11,5,10\n");
    wg_edit_add_portal(project, wg_portal_new("1", "3"), NULL);
    wg_edit_add_portal(project, wg_portal_new("1", "5"), NULL);
    write_to_source(&project);
    g_assert_cmpstr(scratch_text("t.csv"), ==,
                    TELEPORTERS "10,3,11\n11,5,10\n12,1,8\n13,1,14\n14,5,\n");
}

static void test_a_brace_makes_no_json(void)
{
    assert_contains(spell_file("a.txt", "{a 1 2 b 3 4\n"), "OpenKore reads only ids of letters");
    g_assert_cmpstr(spell_file("b.txt", "[{a} Inn]\n{a} 1,2 -> {a} 3,4\n"), ==,
                    "{a}=Inn | 1:{a}@1,2>{a}");
    g_assert_cmpstr(spell_file("c.txt", "[{\"mapid\": 7}]"), ==, "7 |");
}

static void test_a_link_to_a_project(void)
{
    const char *path = scratch_copy_sample();
    const char *link = scratch_path("elsewhere/link.waygate");
    scratch_write("elsewhere/other.txt", "");
    if (!scratch_link("elsewhere/link.waygate", path))
        return;
    g_autofree char *before = read_text(path);
    g_autoptr(WgWorld) direct = load_world(path);
    g_autoptr(WgWorld) linked = load_world(link);
    g_assert_cmpstr(linked->folder, ==, direct->folder);
    for (guint i = 0; i < direct->maps->length; i++)
        g_assert_cmpstr(spell_record(linked->maps->records[i]), ==,
                        spell_record(direct->maps->records[i]));
    g_assert_true(wg_world_save(linked, link, &wg_format_waygate, NULL, NULL));
    g_autofree char *after = read_text(path);
    g_assert_cmpstr(after, ==, before);
    g_assert_false(g_file_test(scratch_path("elsewhere/link.grids"), G_FILE_TEST_EXISTS));
}

/* Each was saved by the first release, with a gate on its second portal. */
static void test_released_projects_stay_in_step(void)
{
    static const char *const sources[] = {"table.json", "portals.csv",     "named.csv",
                                          "packed.csv", "teleporters.csv", "links.mir",
                                          "portals.txt"};
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autofree char *name = g_strconcat("tests/data/released/", sources[i], ".waygate", NULL);
        copy_sample(sources[i]);
        const char *before = scratch_text(sources[i]);
        g_autoptr(WgWorld) project = load_world(scratch_copy(source_path(name), "w.waygate"));
        g_autoptr(WgMerge) merge = merge_with(project, NULL, WG_PREFER_NEITHER);
        g_assert_true(wg_merge_is_empty(merge));
        write_to_source(&project);
        g_assert_cmpstr(scratch_text(sources[i]), ==, before);
        g_assert_true(find_gate(project, 30) == project->portals->records[1]);
    }
}

/* A file without portals is refused, so one is added that nothing else touches. */
static void edit_at_random(WgWorld *draft, GRand *rand)
{
    for (int i = 0; i < 6; i++)
        random_edit(draft, rand);
    const char *id = ((const WgMap *)draft->maps->records[0])->id;
    wg_edit_add_portal(draft, wg_portal_new(id, id), NULL);
    complete_portals(draft);
    suit_to_games(draft);
}

#define FIRST_MARK 1000

static void mark_portals(WgWorld *draft)
{
    for (guint i = 0; i < draft->portals->length; i++)
        gate(draft, ((const WgPortal *)draft->portals->records[i])->id, FIRST_MARK + i);
}

static void assert_has_the_files_ids(const WgWorld *project)
{
    g_auto(WgReading) file = {0};
    g_autofree char *path = wg_source_dup_path(project);
    g_assert_true(wg_source_read(&file, project, path, NULL, NULL));
    for (guint i = 0; i < file.world->portals->length; i++) {
        const WgPortal *row = file.world->portals->records[i];
        if (!wg_selection_has_portal(file.numbered, row->id))
            continue;
        g_assert_nonnull(wg_world_portal(project, row->id));
        g_assert_cmpstr(wg_world_portal(project, row->id)->to, ==, row->to);
        g_assert_true(wg_point_equal(wg_world_portal(project, row->id)->at, row->at));
    }
}

/* `project` has been written to the source, but does not know it. */
static void assert_resumes(const WgWorld *project, const WgWorld *finished)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = wg_source_dup_path(project);
    g_autoptr(WgSourceUpdate) update = plan_update(project, path, &error);
    g_assert_no_error(error);
    g_assert_false(update->changes_files);
    g_assert_cmpuint(update->project->portals->length, ==, finished->portals->length);
    for (guint i = 0; i < project->portals->length; i++) {
        const WgPortal *found = find_gate(update->project, FIRST_MARK + i);
        const WgPortal *right = find_gate(finished, FIRST_MARK + i);
        g_assert_true(wg_record_plays_alike(found, right));
    }
}

static void test_an_interrupted_write_runs_again(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        for (guint32 seed = 0; seed < (g_test_thorough() ? 400 : 20); seed++) {
            g_autoptr(WgWorld) project = open_sample(sample);
            g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
            g_test_message("seed %u", seed);
            edit_at_random(project, rand);
            mark_portals(project);
            g_autoptr(WgWorld) finished = wg_record_copy(project);
            write_to_source(&finished);
            assert_resumes(project, finished);
        }
    }
}

static void test_nothing_goes_without_a_conflict(void)
{
    for (const Sample *sample = SAMPLES; sample->name != NULL; sample++) {
        for (guint32 seed = 0; seed < (g_test_thorough() ? 400 : 20); seed++) {
            g_autoptr(WgWorld) ours = open_sample(sample);
            g_autoptr(WgWorld) theirs = reopen_sample(sample);
            g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
            g_test_message("seed %u", seed);
            edit_at_random(ours, rand);
            mark_portals(ours);
            edit_at_random(theirs, rand);
            write_to_source(&theirs);

            g_autoptr(WgMerge) merge = merge_with(ours, NULL, WG_PREFER_PROJECT);
            g_autoptr(WgWorld) merged = wg_record_copy(merge->world);
            write_to_source(&merged);
            for (guint i = 0; i < ours->portals->length; i++)
                g_assert_nonnull(find_gate(merged, FIRST_MARK + i));
            assert_has_the_files_ids(merged);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/sync/the-sheet-has-the-ids", test_the_sheet_has_the_ids);
    add_test("/sync/an-id-used-again-takes-no-gate", test_an_id_used_again_takes_no_gate);
    add_test("/sync/a-skipped-row-keeps-its-id", test_a_skipped_row_keeps_its_id);
    add_test("/sync/deleting-what-was-added-to-is-a-conflict",
             test_deleting_what_was_added_to_is_a_conflict);
    add_test("/sync/a-gate-keeps-its-destination", test_a_gate_keeps_its_destination);
    add_test("/sync/a-new-map-id-changes-only-itself", test_a_new_map_id_changes_only_itself);
    add_test("/sync/a-new-teleporter-lands-on-no-exit", test_a_new_teleporter_lands_on_no_exit);
    add_test("/sync/a-brace-makes-no-json", test_a_brace_makes_no_json);
    add_test("/sync/a-link-to-a-project", test_a_link_to_a_project);
    add_test("/sync/released-projects-stay-in-step", test_released_projects_stay_in_step);
    add_test("/sync/an-interrupted-write-runs-again", test_an_interrupted_write_runs_again);
    add_test("/sync/nothing-goes-without-a-conflict", test_nothing_goes_without_a_conflict);
    return g_test_run();
}
