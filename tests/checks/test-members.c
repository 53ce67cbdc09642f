/* Members that no field claims: which are found, what is said, and what a repair makes of them. */
#include "checks/repair.h"
#include "sketch.h"

#define MAPS "'maps': [{'id': 1}, {'id': 2}], "
#define RULE(members) MAPS "'rules': [{'name': 'near', " members "}]"
#define PORTALS(first, second)                              \
    MAPS "'portals': [{'id': 1, 'from': 1, 'to': 2, " first \
         "}, {'id': 2, 'from': 2, 'to': 1, " second "}]"

static WgWorld *parse_members(const char *members)
{
    g_autofree char *json = g_strdup_printf("{'waygate': 1, %s}", members);
    return parse_world(json);
}

typedef struct {
    const char *world;
    const char *found;
    const char *said;
    const char *label; /* these two are NULL if there is no repair */
    const char *repaired;
} Case;

static const Case CASES[] = {
    {RULE("'to': {'map': 2}, 'maximum': 10"), ":", "It is in “near”. Was “max” meant?",
     "Rename to “max”", RULE("'to': {'map': 2}, 'max': 10")},
    {RULE("'form': {'map': 2}"), ":", "Was “from” meant?", "Rename to “from”",
     RULE("'from': {'map': 2}")},
    {RULE("'from': {'tags': 'a'}, 'to': {'tags': 'b'}"), ":", "Was “tag” meant?", "Rename to “tag”",
     RULE("'from': {'tag': 'a'}, 'to': {'tag': 'b'}")},
    {RULE("'max': 1, 'maximum': 10"), ":", "Was “max” meant?"},
    {RULE("'maximum': 'ten'"), ":", "Was “max” meant?"},
    {RULE("'max': 1, '%s': 10"), ":", "“%s” means nothing in a rule", "Remove “%s”",
     RULE("'max': 1")},
    {"'waivers': [{'code': 'trap', 'map': [9]}]", ":", "silences nothing", "Rename to “maps”",
     "'waivers': [{'code': 'trap', 'maps': [9]}]"},
    {"'profiles': [{'name': 'a', 'items': ['key']}]", ":", "in a profile. It is in “a”.",
     "Remove “items”", "'profiles': [{'name': 'a'}]"},
    {PORTALS("'cots': 5, 'bgm': 1", "'cots': 6"), ": 1 2", "It is in portals 1, 2.",
     "Rename to “cost”", PORTALS("'cost': 5, 'bgm': 1", "'cost': 6")},
    {PORTALS("'need': ['key']", "'need': 'key'"), ": 1 2", "Was “needs” meant?"},
    {"'maps': [{'id': 1, 'tag': ['town']}]", "1:", "It is in 1.", "Rename to “tags”",
     "'maps': [{'id': 1, 'tags': ['town']}]"},
    {"'name': 'W', 'Model': 'walk'", ":", "in a world. Was", "Rename to “model”",
     "'name': 'W', 'model': 'walk'"},
    {"'rule': [{'max': 1}]", ":", "Was “rules” meant?"},
    {"'source': {'encodng': 'Big5'}", ":", "in a source. Was", "Rename to “encoding”",
     "'source': {'encoding': 'Big5'}"},
    {"'exports': [{'path': 'a.lua', 'profle': 'a'}]", ":", "It is in “a.lua”.",
     "Rename to “profile”", "'exports': [{'path': 'a.lua', 'profile': 'a'}]"},
};

static void test_cases(void)
{
    for (const Case *item = CASES; item < CASES + G_N_ELEMENTS(CASES); item++) {
        g_test_message("%s", item->world);
        g_autoptr(WgWorld) world = parse_members(item->world);
        g_autoptr(GPtrArray) findings = check_world(world, NULL, (WgCheckOptions){0});
        const WgFinding *finding = first_finding(findings, WG_CODE_UNKNOWN_MEMBER);
        g_autofree char *label = wg_repair_dup_label(WG_REPAIR_MEMBER, finding, world);
        g_assert_cmpstr(spell_findings(findings, WG_CODE_UNKNOWN_MEMBER), ==, item->found);
        assert_contains(finding->message, item->said);
        g_assert_cmpstr(label, ==, item->label);
        if (label == NULL)
            continue;
        g_autoptr(WgWorld) draft = wg_record_copy(world);
        g_autoptr(WgSelection) changed = wg_selection_new();
        g_autoptr(WgWorld) repaired = parse_members(item->repaired);
        g_autoptr(WgWorld) original = parse_members(item->world);
        g_assert_true(
            wg_repair_apply(WG_REPAIR_MEMBER, finding, (WgDoorMaker){0}, draft, changed, NULL));
        g_assert_true(wg_record_equal(draft, repaired));
        g_assert_true(wg_record_equal(world, original));
    }
}

static void test_a_teams_own_members(void)
{
    g_autoptr(WgWorld) world = parse_members(
        "'author': 'Li', 'goal': 2, 'speed': 4, 'folder': 'x', "
        "'maps': [{'id': 1, 'bgm': 7, 'gives': ['key'], 'name_en': 'Town', 'extra': {'nmae': 1}}], "
        "'portals': [{'id': 1, 'from': 1, 'to': 1, 'area': [0, 0, 1, 1], 'seam': true, 'uid': 4}]");
    g_assert_cmpstr(spell_check(world, WG_CODE_UNKNOWN_MEMBER), ==, "");
}

static void test_waiving_one_member(void)
{
    g_autoptr(WgWorld) world = parse_members(PORTALS("'cots': 5", "'levle': 6"));
    g_autoptr(GPtrArray) findings = check_world(world, NULL, (WgCheckOptions){0});
    wg_list_append(&world->waivers,
                   wg_waiver_new(first_finding(findings, WG_CODE_UNKNOWN_MEMBER), "Ours"));
    g_assert_cmpstr(spell_check(world, WG_CODE_UNKNOWN_MEMBER), ==, ": 2");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/members/cases", test_cases);
    add_test("/members/a-teams-own", test_a_teams_own_members);
    add_test("/members/waiving-one", test_waiving_one_member);
    return g_test_run();
}
