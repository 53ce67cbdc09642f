/* What broken rules say. Which maps break them is compared with brute force elsewhere. */
#include "sketch.h"

#define WORLD "A region=West; B tags=bog region=West; C tags=town; D; A>B cost=2; B>C level=5; "
#define TO_TOWN "'to': {'tag': 'town'}"
#define FROM_WEST "'from': {'region': 'West'}, " TO_TOWN

static void test_messages(void)
{
    static const char *const cases[][3] = {
        {"{" TO_TOWN "}", "D:", "from D to the nearest tagged “town” does not exist"},
        {"{" FROM_WEST ", 'name': 'Near', 'max': 0.5}", "A B: 1 2",
         "“Near”: the route from A to C weighs 3, more than 0.5. 1 other map breaks it too"},
        {"{" FROM_WEST ", 'min': 3}", "B: 2", "weighs 1, less than 3"},
        {"{" FROM_WEST ", 'passes': 'A'}", "B: 2", "does not pass A"},
        {"{" FROM_WEST ", 'avoids': 'bog'}", "A: 1 2", "enters B, which is tagged “bog”"},
        {"{" TO_TOWN ", 'never': true}", "A B: 1 2", "exists, and weighs 3"},
        {"{" FROM_WEST ", 'model': 'hops', 'max': 1}", "A: 1 2", "weighs 2, more than 1"},
        {"{" FROM_WEST ", 'profile': 'new'}", "A B:", "does not exist"},
        {"{" FROM_WEST ", 'profile': 'old'}", ":", "there is no profile “old”"},
        {"{'to': {'map': 'Z'}, 'never': true}", ":", "there is no map Z"},
        {"{'max': 1}", ":", "does not say where"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(WORLD, cases[i][0], NULL);
        g_autoptr(WgWorld) world = sketch(text);
        WgProfile *profile = wg_record_new(&wg_profile_type);
        wg_text_set(&profile->name, "new");
        wg_list_append(&world->profiles, profile);
        g_autoptr(GPtrArray) findings = check_world(world, NULL, (WgCheckOptions){0});
        g_assert_cmpstr(spell_findings(findings, WG_CODE_RULE), ==, cases[i][1]);
        assert_contains(first_finding(findings, WG_CODE_RULE)->message, cases[i][2]);
    }
}

static void test_bounds_are_inclusive(void)
{
    g_autoptr(WgWorld) world = sketch(WORLD "{" FROM_WEST ", 'min': 1, 'max': 3, 'passes': 'B'}");
    g_assert_cmpstr(spell_check(world, WG_CODE_RULE), ==, "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/rules/messages", test_messages);
    add_test("/rules/bounds-are-inclusive", test_bounds_are_inclusive);
    return g_test_run();
}
