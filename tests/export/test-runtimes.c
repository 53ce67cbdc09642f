/* The exported code in its real runtimes, against Waygate's own search. */
#include "export/export.h"
#include "export/quiz.h"
#include "export/runtimes.h"
#include "export/worlds.h"
#include "formats/grids/grid-file.h"
#include "support/cli-runner.h"
#include "support/random-world.h"
#include "support/scratch.h"

#define N_SMALL_WORLDS 6
#define PARTS_PER_WORLD 6
#define RAGNAROK_PAIRS 50
#define MEGABYTE 1000000

/* Takes `world`. A negative `profile` is none. */
static void add_quiz(GPtrArray *quizzes, WgWorld *world, WgModel model, int profile)
{
    g_autoptr(WgWorld) taken = world;
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    g_autofree char *title = g_strdup_printf("w%u under %s", quizzes->len, wg_model_name(model));
    WgRouteContext context = {taken, model, profile >= 0 ? taken->profiles->records[profile] : NULL,
                              walker};
    g_ptr_array_add(quizzes, quiz_new(title, &context, 0));
}

/* Made once, for all the runtimes. */
static const GPtrArray *get_quizzes(void)
{
    static GPtrArray *quizzes;
    if (quizzes != NULL)
        return quizzes;
    quizzes = g_ptr_array_new();
    for (guint32 seed = 0; seed < N_SMALL_WORLDS; seed++)
        add_quiz(quizzes, random_world(seed), seed % 2 ? WG_MODEL_WALK : WG_MODEL_COST, -1);
    add_quiz(quizzes, joined_world(10, PARTS_PER_WORLD), WG_MODEL_HOPS, -1);
    add_quiz(quizzes, joined_world(20, PARTS_PER_WORLD), WG_MODEL_START, 1);
    for (int profile = -1; profile < 2; profile++) {
        guint32 seed = (guint32)(50 + 20 * profile);
        add_quiz(quizzes, joined_world(seed, PARTS_PER_WORLD), WG_MODEL_COST, profile);
        add_quiz(quizzes, joined_world(seed + 10, PARTS_PER_WORLD), WG_MODEL_WALK, profile);
    }
    add_quiz(quizzes, awkward_world(), WG_MODEL_COST, 0);
    add_quiz(quizzes, extreme_world(), WG_MODEL_WALK, -1);
    return quizzes;
}

static void sit_in(Runtime runtime)
{
    if (runtime_is_present(runtime))
        runtime_sit(runtime, get_quizzes());
}

static void test_lua_5_1(void)
{
    sit_in(RUNTIME_LUA_5_1);
}

static void test_lua_5_4(void)
{
    sit_in(RUNTIME_LUA_5_4);
}

static void test_typescript(void)
{
    sit_in(RUNTIME_TYPESCRIPT);
}

static void test_luajit(void)
{
    sit_in(RUNTIME_LUAJIT);
}

static void test_old_typescript(void)
{
    sit_in(RUNTIME_OLD_TYPESCRIPT);
}

/* --outFile with --module none refuses any file that is a module. */
static void use_namespace(Runtime runtime)
{
    if (!runtime_is_present(runtime))
        return;
    g_autofree char *world =
        requote("{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}, {'id': 3}], 'portals': ["
                "{'id': 1, 'from': 1, 'to': 3, 'cost': 5}, {'id': 2, 'from': 1, 'to': 2}, {'id': "
                "3, 'from': 2, 'to': 3}]}");
    scratch_write("world.waygate", world);
    scratch_copy(source_path("tests/export/drivers/script.ts"), "script.ts");
    run_cli(0, "export world.waygate routes.namespace.ts");
    g_free(run_program(
        "%s --strict --skipLibCheck --lib es5 --target es5 --module none --outFile game.js "
        "routes.namespace.ts script.ts",
        runtime_get_command(runtime)));
    g_autofree char *output = run_program("node game.js");
    g_assert_cmpstr(output, ==, "2 2\n1 5\n");
}

static void test_namespace(void)
{
    use_namespace(RUNTIME_TYPESCRIPT);
}

static void test_old_namespace(void)
{
    use_namespace(RUNTIME_OLD_TYPESCRIPT);
}

static void test_csharp(void)
{
    sit_in(RUNTIME_CSHARP);
}

static void test_c(void)
{
    sit_in(RUNTIME_C);
}

static void test_cplusplus(void)
{
    sit_in(RUNTIME_CPLUSPLUS);
}

/* It is compiled for tsc's default target, as an old client would be. */
static void test_portal_model(void)
{
    if (!runtime_is_present(RUNTIME_TYPESCRIPT))
        return;
    g_autofree char *world =
        requote("{'waygate': 1, 'maps': [{'id': 1}, {'id': 2}, {'id': '__proto__'}], 'portals': ["
                "{'id': 1, 'from': 1, 'to': 2, 'cost': 5}, {'id': 2, 'from': 1, 'to': 2},"
                "{'id': 3, 'from': 1, 'to': 2}, {'id': 4, 'from': 2, 'to': '__proto__'},"
                "{'id': 5, 'from': 2, 'to': 1}]}");
    scratch_write("world.waygate", world);
    scratch_copy(source_path("tests/export/drivers/classic.ts"), "classic.ts");
    run_cli(0, "export world.waygate routes.ts");
    g_free(run_program("tsc --strict --skipLibCheck --lib es5 classic.ts"));
    g_autofree char *output = run_program("node classic.js");
    g_assert_cmpstr(output, ==,
                    "maps [1,2]\n"
                    "targets [[2],[\"__proto__\",1],null]\n"
                    "contains [true,true,false,false]\n"
                    "portals [102,104,null]\n"
                    "going [102,null,null,104]\n"
                    "closed [103,102]\n");
}

static void test_ragnarok(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL)
        return;
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(WgWalker) walker = wg_walker_new(wg_grid_read, NULL);
    g_autoptr(GPtrArray) quizzes = g_ptr_array_new_with_free_func(quiz_free);
    const WgModel models[] = {WG_MODEL_HOPS, WG_MODEL_WALK};
    for (gsize i = 0; i < G_N_ELEMENTS(models); i++) {
        WgRouteContext context = {world, models[i], NULL, walker};
        Quiz *quiz = quiz_new(wg_model_name(models[i]), &context, RAGNAROK_PAIRS);
        g_ptr_array_add(quizzes, quiz);
        for (guint j = 0; wg_language_at(j) != NULL; j++) {
            GBytes *table = g_hash_table_lookup(quiz->tables, wg_language_at(j)->extension);
            g_assert_cmpuint(g_bytes_get_size(table), <, MEGABYTE);
        }
    }
    for (Runtime runtime = 0; runtime < N_RUNTIMES; runtime++)
        if (runtime != RUNTIME_OLD_TYPESCRIPT && runtime_is_present(runtime))
            runtime_sit(runtime, quizzes);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/runtimes/lua-5.1", test_lua_5_1);
    add_test("/runtimes/lua-5.4", test_lua_5_4);
    add_test("/runtimes/typescript", test_typescript);
    add_test("/runtimes/luajit", test_luajit);
    add_test("/runtimes/typescript-2.4", test_old_typescript);
    add_test("/runtimes/namespace", test_namespace);
    add_test("/runtimes/namespace-2.4", test_old_namespace);
    add_test("/runtimes/csharp", test_csharp);
    add_test("/runtimes/c", test_c);
    add_test("/runtimes/cplusplus", test_cplusplus);
    add_test("/runtimes/portal-model", test_portal_model);
    add_test("/runtimes/ragnarok", test_ragnarok);
    return g_test_run();
}
