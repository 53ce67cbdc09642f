/* waygate-cli merge, by itself and as git runs it. */
#include "formats/samples.h"
#include "formats/waygate/world-text.h"
#include "support/cli-runner.h"
#include "support/editing.h"
#include "support/random-world.h"
#include "support/scratch.h"

#define MAPS "'maps': [{'id': 1}, {'id': 2}, {'id': 3}]"
#define DOOR "{'id': 1, 'from': 1, 'to': 2}"
#define WITH(portals) MAPS ", 'portals': [" portals "]"
#define WORLD WITH(DOOR)
#define SYNCED(portals) ", 'synced': {" WITH(portals) "}"

static char *spell_members(const char *members)
{
    g_autofree char *json = g_strdup_printf("{'waygate': 1, %s}", members);
    return requote(json);
}

static void write_side(const char *name, const char *members)
{
    g_autofree char *text = members != NULL ? spell_members(members) : g_strdup("");
    scratch_write(name, text);
}

static CliOutput merge(int status, const char *const *sides, const char *options)
{
    write_side("base", sides[0]);
    write_side("ours", sides[1]);
    write_side("theirs", sides[2]);
    g_autofree char *arguments = g_strconcat("merge base ours theirs ", options, NULL);
    return run_cli(status, arguments);
}

static void assert_ours_is(const char *members)
{
    write_side("right", members);
    g_autoptr(WgWorld) right = load_world(scratch_path("right"));
    g_autoptr(WgWorld) found = load_world(scratch_path("ours"));
    g_assert_cmpstr(spell_record(found), ==, spell_record(right));
}

/* The base, ours, theirs and the result. */
static const char *const CLEAN[][4] = {
    {WORLD, WITH(DOOR ", {'id': 2, 'from': 2, 'to': 1}"),
     WITH(DOOR ", {'id': 2, 'from': 1, 'to': 3}") ", 'waivers': [{'code': 'a', 'portals': [2]}]",
     WITH(
         DOOR
         ", {'id': 2, 'from': 2, 'to': 1}, {'id': 3, 'from': 1, 'to': 3}") ", 'waivers': [{'code': "
                                                                           "'a', 'portals': [3]}]"},
    {NULL, WITH(DOOR ", {'id': 2, 'from': 2, 'to': 1}"),
     WITH(DOOR ", {'id': 2, 'from': 1, 'to': 3}"),
     WITH(DOOR ", {'id': 2, 'from': 2, 'to': 1}, {'id': 3, 'from': 1, 'to': 3}")},
    {WITH(""), WORLD, WORLD, WORLD},
    {WORLD, WITH("{'id': 1, 'from': 1, 'to': 2, 'cost': 5, 'x': 1}") ", 'name': 'W', 'a': 1",
     WITH("{'id': 1, 'from': 1, 'to': 3, 'y': 2}") ", 'moves': 4, 'b': 2",
     WITH("{'id': 1, 'from': 1, 'to': 3, 'cost': 5, 'x': 1, 'y': 2}") ", 'name': 'W', 'moves': 4, "
                                                                      "'a': 1, 'b': 2"},
    {WORLD ", 'rules': [{'to': {'map': 2}}, {'name': 'old'}], 'views': [{'name': 'v'}]",
     WORLD ", 'rules': [{'to': {'map': 2}, 'min': 1}], 'views': [{'name': 'v', 'legend': true}],"
           "'exports': [{'path': 'a.lua'}]",
     WORLD ", 'rules': [{'to': {'map': 2}, 'max': 9}, {'name': 'old'}, {'name': 'new'}],"
           "'views': [{'name': 'v', 'title': 'T'}], 'exports': [{'path': 'b.lua'}],"
           "'profiles': [{'name': 'p'}]",
     WORLD ", 'rules': [{'to': {'map': 2}, 'min': 1, 'max': 9}, {'name': 'new'}],"
           "'views': [{'name': 'v', 'title': 'T', 'legend': true}],"
           "'exports': [{'path': 'a.lua'}, {'path': 'b.lua'}], 'profiles': [{'name': 'p'}]"},
    {WORLD ", 'layout': [{'map': 1, 'pos': [0, 0]}, {'map': 2, 'pos': [0, 0]}]",
     WORLD ", 'layout': [{'map': 1, 'pos': [1, 1]}, {'map': 2, 'pos': [0, 0]}]",
     WORLD ", 'layout': [{'map': 1, 'pos': [2, 2]}, {'map': 2, 'pos': [3, 3]}]",
     WORLD ", 'layout': [{'map': 1, 'pos': [1, 1]}, {'map': 2, 'pos': [3, 3]}]"},
    /* One side gives map 2 another id. */
    {WORLD, WITH(DOOR ", {'id': 2, 'from': 2, 'to': 3}") ", 'home': 2",
     "'maps': [{'id': 1}, {'id': 9}, {'id': 3}], 'portals': [{'id': 1, 'from': 1, 'to': 9}]",
     "'maps': [{'id': 1}, {'id': 9}, {'id': 3}], 'home': 9,"
     "'portals': [{'id': 1, 'from': 1, 'to': 9}, {'id': 2, 'from': 9, 'to': 3}]"},
    /* One side takes new ids from the source. */
    {WORLD SYNCED(DOOR), WITH("{'id': 1, 'from': 1, 'to': 2, 'level': 30}") SYNCED(DOOR),
     WITH("{'id': 2, 'from': 1, 'to': 2}, {'id': 1, 'from': 1, 'to': 3}")
         SYNCED("{'id': 1, 'from': 1, 'to': 3}, {'id': 2, 'from': 1, 'to': 2}"),
     WITH("{'id': 2, 'from': 1, 'to': 2, 'level': 30}, {'id': 1, 'from': 1, 'to': 3}")
         SYNCED("{'id': 1, 'from': 1, 'to': 3}, {'id': 2, 'from': 1, 'to': 2}")},
    /* An id that the game has stands. */
    {WITH("") SYNCED(""), WITH("{'id': 1, 'from': 3, 'to': 1}") SYNCED(""), WORLD SYNCED(DOOR),
     WITH("{'id': 2, 'from': 3, 'to': 1}, " DOOR) SYNCED(DOOR)},
};

static void test_separate_changes_add_up(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(CLEAN); i++) {
        merge(0, CLEAN[i], "");
        assert_ours_is(CLEAN[i][3]);
    }
    assert_contains(merge(0, CLEAN[0], "").err, "Portal 2, 1 → 3, is now number 3");
}

/* The base, ours, theirs and what is said. */
static const char *const CLASHING[][4] = {
    {WORLD, WITH("{'id': 1, 'from': 1, 'to': 2, 'cost': 5}"),
     WITH("{'id': 1, 'from': 1, 'to': 2, 'cost': 6}"), "Cost: 5 in ours, but 6 in theirs"},
    {NULL, WITH("{'id': 1, 'from': 1, 'to': 2, 'cost': 5}"),
     WITH("{'id': 1, 'from': 1, 'to': 2, 'cost': 6}"), "Cost: 5 in ours, but 6 in theirs"},
    {WORLD, WITH("{'id': 1, 'from': 1, 'to': 2, 'enabled': false}"),
     WITH("") ", 'next_portal_id': 2", "changed in ours, but deleted in theirs"},
    {WORLD, WORLD ", 'model': 'hops'", WORLD ", 'model': 'walk'", "Model: hops in ours"},
    {WORLD ", 'x': 1", WORLD ", 'x': 2", WORLD, "x: 2 in ours, but nothing in theirs"},
    {WORLD ", 'rules': [{'name': 'r'}]", WORLD, WORLD ", 'rules': [{'name': 'r', 'max': 3}]",
     "r in “rules”: deleted in ours, but changed in theirs"},
    {MAPS, "'maps': [{'id': 1}, {'id': 2}]", MAPS ", 'home': 3", "Map 3: deleted in ours"},
    {MAPS, "'maps': [{'id': 8}, {'id': 2}, {'id': 3}]", "'maps': [{'id': 9}, {'id': 2}, {'id': 3}]",
     "Map 1: Id: 8 in ours, but 9 in theirs"},
};

static void test_a_conflict_leaves_ours(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(CLASHING); i++) {
        assert_contains(merge(1, CLASHING[i], "").out, CLASHING[i][3]);
        g_autofree char *text = spell_members(CLASHING[i][1]);
        g_assert_cmpstr(scratch_text("ours"), ==, text);
        merge(0, CLASHING[i], "--prefer ours");
        assert_ours_is(CLASHING[i][1]);
        merge(0, CLASHING[i], "--prefer theirs");
        assert_ours_is(CLASHING[i][2]);
    }
    g_assert_cmpstr(merge(1, CLASHING[0], "--json").out, ==,
                    "{\"merged\": false, \"conflicts\": [{\"subject\": \"Portal 1, 1 → 2: Cost\", "
                    "\"ours\": \"5\", \"theirs\": \"6\"}], \"notes\": []}\n");
}

static void test_bad_input_is_refused(void)
{
    assert_contains(merge(2, (const char *[]){WORLD, WORLD, "<<<<<<<"}, "").err, "theirs:1:");
    assert_contains(merge(2, (const char *[]){WORLD, WITH(DOOR "," DOOR), WORLD}, "").err,
                    "ours: two portals have the id 1");
    assert_contains(merge(2, CLEAN[0], "--prefer source").err, "ours or theirs");
    assert_contains(run_cli(2, "merge missing ours theirs").err, "missing");
}

#define PROJECT "worlds/w.waygate"

static void git(const char *arguments)
{
    g_assert_nonnull(run_program("git", arguments));
}

/* FALSE without git. */
static gboolean start_repository(void)
{
    if (run_program("git", "init -q") == NULL)
        return FALSE;
    g_autofree char *config =
        g_strdup_printf("[user]\nname = T\nemail = t@example.org\n[commit]\ngpgsign = false\n"
                        "[merge \"waygate\"]\ndriver = '%s' merge %%O %%A %%B\n",
                        built_path("waygate-cli"));
    scratch_write(".git/config", config);
    scratch_write(".git/info/attributes", "*.waygate merge=waygate\n");
    return TRUE;
}

static void commit(const WgWorld *world)
{
    g_autofree char *text = wg_world_file_to_text(world);
    scratch_write(PROJECT, text);
    git("add " PROJECT);
    git("commit -q --allow-empty -m edit");
}

/* NULL if git stops, in which case the file must be as our side had it. */
static WgWorld *merge_in_git(const WgWorld *base, const WgWorld *ours, const WgWorld *theirs)
{
    if (base != NULL)
        commit(base);
    else
        git("commit -q --allow-empty -m nothing");
    git("checkout -q -B theirs");
    commit(theirs);
    git("checkout -q -B ours HEAD~");
    commit(ours);
    if (*run_program("sh", "-c 'git merge -m both theirs >/dev/null 2>&1 || echo stopped'") == '\0')
        return load_world(scratch_path(PROJECT));
    g_autofree char *kept = read_text(scratch_path(PROJECT));
    g_autofree char *right = wg_world_file_to_text(ours);
    g_assert_cmpstr(kept, ==, right);
    git("merge --abort");
    return NULL;
}

static void test_both_add_the_file_in_git(void)
{
    if (!start_repository())
        return;
    g_autoptr(WgWorld) ours = parse_world("{'waygate': 1, " WORLD "}");
    g_autoptr(WgWorld) theirs =
        parse_world("{'waygate': 1, " WITH("{'id': 1, 'from': 3, 'to': 1}") "}");
    g_autoptr(WgWorld) merged = merge_in_git(NULL, ours, theirs);
    g_assert_cmpstr(spell_world(merged), ==, "1 2 3 | 1:1>2 2:3>1");
}

/* Names every portal that has no such name yet, so that it can be found under any id. */
static void mark_portals(WgWorld *draft, char side)
{
    for (guint i = 0; i < draft->portals->length; i++) {
        WgPortal *portal = wg_edit_portal(draft, ((WgPortal *)draft->portals->records[i])->id);
        g_free(portal->name);
        portal->name = g_strdup_printf("%c%s", side, wg_integer_format(portal->id).text);
    }
}

static const WgPortal *find_named(const WgWorld *world, const char *name)
{
    for (guint i = 0; i < world->portals->length; i++)
        if (g_str_equal(((const WgPortal *)world->portals->records[i])->name, name))
            return world->portals->records[i];
    return NULL;
}

static WgWorld *branch_at_random(const WgWorld *base, GRand *rand, char side)
{
    WgWorld *draft = wg_record_copy(base);
    for (int i = 0; i < 4; i++)
        random_edit(draft, rand);
    const char *id = ((const WgMap *)draft->maps->records[0])->id;
    wg_edit_add_portal(draft, wg_portal_new(id, id), NULL);
    mark_portals(draft, side);
    for (guint i = 0; i < base->portals->length; i++) {
        const WgPortal *was = base->portals->records[i];
        if (wg_world_portal(draft, was->id) != NULL)
            wg_text_set(&wg_edit_portal(draft, was->id)->name, was->name);
    }
    return draft;
}

/* Each value that the side changed is in the merged record, and the others are one side's. */
static void assert_has_changes(const WgRecord *merged, gconstpointer base, gconstpointer side,
                               gconstpointer other)
{
    for (const WgField *field = merged->type->fields + 1;
         field < merged->type->fields + merged->type->n_fields; field++) {
        if (field->type == WG_FIELD_MAP_ID || field->type == WG_FIELD_OBJECT ||
            field->type == WG_FIELD_GRID)
            continue;
        gboolean is_changed = base == NULL || !wg_field_equal(field, base, side);
        g_assert_true(wg_field_equal(field, merged, is_changed || other == NULL ? side : other));
    }
}

/* Following a map to its new id is no change. */
static void assert_is_unchanged(const WgPortal *portal, const WgPortal *was, const WgWorld *side)
{
    g_autoptr(WgPortal) followed = wg_record_copy(was);
    if (wg_world_map(side, was->from) == NULL)
        wg_text_set(&followed->from, portal->from);
    if (wg_world_map(side, was->to) == NULL)
        wg_text_set(&followed->to, portal->to);
    g_assert_cmpstr(spell_record(portal), ==, spell_record(followed));
}

static void assert_has_side(const WgWorld *merged, const WgWorld *base, const WgWorld *side,
                            const WgWorld *other)
{
    for (guint i = 0; i < side->portals->length; i++) {
        const WgPortal *portal = side->portals->records[i];
        const WgPortal *was = find_named(base, portal->name);
        const WgPortal *twin = find_named(other, portal->name);
        const WgPortal *found = find_named(merged, portal->name);
        if (was != NULL && twin == NULL) {
            assert_is_unchanged(portal, was, side);
            g_assert_null(found);
            continue;
        }
        g_assert_nonnull(found);
        g_assert_true(wg_world_portal(merged, found->id) == found);
        assert_has_changes(&found->record, was, portal, twin);
        if (wg_world_map(side, portal->to) != NULL && wg_world_map(side, portal->from) != NULL &&
            (twin == NULL || wg_world_map(other, twin->to) != NULL))
            g_assert_nonnull(wg_world_map(merged, found->to));
    }
    for (guint i = 0; i < side->maps->length; i++) {
        const WgMap *map = side->maps->records[i];
        const WgMap *was = wg_world_map(base, map->id);
        const WgMap *twin = wg_world_map(other, map->id);
        if (was == NULL)
            g_assert_nonnull(wg_world_map(merged, map->id));
        else if (twin != NULL)
            assert_has_changes(&wg_world_map(merged, map->id)->record, was, map, twin);
    }
}

static void test_random_branches_in_git(void)
{
    if (!start_repository())
        return;
    guint n_seeds = g_test_thorough() ? 400 : 40;
    guint n_merged = 0;
    for (guint32 seed = 2; seed < 2 + n_seeds; seed++) {
        g_test_message("seed %u", seed);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(WgWorld) base = random_world(seed);
        mark_portals(base, 'b');
        g_autoptr(WgWorld) ours = branch_at_random(base, rand, 'o');
        g_autoptr(WgWorld) theirs = branch_at_random(base, rand, 't');
        g_autoptr(WgWorld) merged = merge_in_git(base, ours, theirs);
        if (merged == NULL)
            continue;
        n_merged++;
        assert_has_side(merged, base, ours, theirs);
        assert_has_side(merged, base, theirs, ours);
    }
    g_test_message("%u of %u merged", n_merged, n_seeds);
    g_assert_cmpuint(n_merged, >, n_seeds / 4);
    g_assert_cmpuint(n_merged, <, n_seeds);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/branches/separate-changes-add-up", test_separate_changes_add_up);
    add_test("/branches/a-conflict-leaves-ours", test_a_conflict_leaves_ours);
    add_test("/branches/bad-input-is-refused", test_bad_input_is_refused);
    add_test("/branches/both-add-the-file-in-git", test_both_add_the_file_in_git);
    add_test("/branches/random-branches-in-git", test_random_branches_in_git);
    return g_test_run();
}
