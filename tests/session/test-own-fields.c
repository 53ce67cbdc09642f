/* The members of `extra` as fields of their own. */
#include "formats/clipboard/rows.h"
#include "session/addition.h"
#include "session/fixture.h"
#include "session/own-fields.h"

static WgDocument *open_source(const char *name, const char *text)
{
    g_autofree char *quoted = requote(text);
    g_autoptr(WgWorld) world = load_world(scratch_write(name, quoted));
    return wg_document_new(world, NULL);
}

static WgDocument *open_table(void)
{
    return open_source(
        "maps.json",
        "{'MapConfig': {"
        "'1': {'mapid': 1, 'bgm': 'sea', 'fog': 0.50, 'pvp': false, 'uid': 'a', 'code': '01', "
        "'cap': '7', 'jumpmap': [[1, 1, 2]]},"
        "'2': {'mapid': 2, 'bgm': 'war', 'fog': 1, 'pvp': true, 'uid': 'b', 'cap': 8, 'list': [1]},"
        "'3': {'mapid': 3, 'bgm': 'war', 'fog': 1, 'pvp': true, 'uid': 'c'},"
        "'4': {'mapid': 4, 'bgm': 'war', 'fog': 1, 'pvp': true, 'uid': 'd'},"
        "'5': {'mapid': 5, 'bgm': 'elf', 'fog': 1, 'pvp': true, 'uid': 'e'}}}");
}

static gboolean type_in(WgDocument *document, const char *ids, const char *key, const char *text,
                        GError **error)
{
    g_autoptr(WgSelection) maps = select_maps(ids);
    return wg_document_set_field(document, &wg_map_type, maps, wg_own_field(&wg_map_type, key),
                                 text, error);
}

static const char *spell_map(WgDocument *document, const char *id)
{
    return spell_record(wg_world_map(wg_document_get_world(document), id));
}

static void test_types_are_kept(void)
{
    static const char *const cases[][3] = {
        {"bgm", "12", "'bgm': '12', 'fog': 0.50"},
        {"bgm", "\"\"", "'bgm': '', 'fog'"},
        {"fog", "２.50", "'fog': 2.50, 'pvp'"},
        {"fog", "\"thick\"", "'fog': 'thick'"},
        {"fog", "", "'bgm': 'sea', 'pvp'"},
        {"pvp", "Yes", "'pvp': true"},
        {"code", "2", "'code': '2'"},
        {"cap", "9", "'cap': '9'"},
        {"list", "[2, \"x\"]", "'list': [2, 'x']}"},
        {"new", "007", "'new': '007'}"},
        {"new", "7", "'new': 7}"},
        {"new", "晴，雨", "'new': '晴，雨'}"},
    };
    g_autoptr(WgDocument) document = open_table();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(type_in(document, "1 2", cases[i][0], cases[i][1], NULL));
        assert_contains(spell_map(document, "1"), cases[i][2]);
        wg_document_undo(document);
    }
    g_autoptr(GError) error = NULL;
    g_assert_false(type_in(document, "1", "fog", "thick", &error));
    assert_failed(error, "must be a number");
    g_assert_true(type_in(document, "1", "fog", "0.50", NULL));
    g_assert_false(wg_document_is_modified(document));
}

static void test_new_maps_are_like_their_neighbours(void)
{
    g_autoptr(WgDocument) document = open_table();
    WgAddition joined = {.adds_map = TRUE, .from = "1", .to = "6"};
    WgAddition alone = {.adds_map = TRUE, .to = "7"};
    g_assert_true(wg_addition_commit(&joined, document, NULL));
    g_assert_true(wg_addition_commit(&alone, document, NULL));
    g_assert_cmpstr(spell_map(document, "6"), ==,
                    "{'id': 6, 'extra': {'bgm': 'sea', 'fog': 0.50, 'pvp': false}}");
    g_assert_cmpstr(spell_map(document, "7"), ==,
                    "{'id': 7, 'extra': {'bgm': 'war', 'fog': 1, 'pvp': true}}");
}

static void test_pasted_columns(void)
{
    g_autoptr(WgDocument) document = open_table();
    g_autoptr(WgWorld) draft = wg_document_draft(document);
    g_autoptr(WgSelection) pasted = wg_selection_new();
    g_assert_true(wg_rows_paste(draft, &wg_map_type, "id\tBGM\tfog\n3\t5\t5\n", pasted, NULL));
    assert_contains(spell_record(wg_world_map(draft, "3")), "{'bgm': '5', 'fog': 5, 'pvp': true");
}

#define MIR "[1 A] NoRecall  DARK\n[2 B] NORECALL NORECONNECT(1)\n[3 C]\n1 1,1 -> 2 2,2\n"

static void test_mir_flags(void)
{
    g_autoptr(WgDocument) document = open_source("MapInfo.txt", MIR);
    g_autoptr(WgSelection) maps = select_maps("1 3");
    const WgField *flags = wg_own_field(&wg_map_type, "flags");
    g_autoptr(GArray) offers =
        wg_world_list_offers(wg_document_get_world(document), &wg_map_type, maps, flags);
    const WgOffer *recall = &g_array_index(offers, WgOffer, 1);
    g_assert_cmpstr(recall->text, ==, "NoRecall");
    g_assert_cmpuint(recall->n_uses, ==, 2);
    g_assert_cmpuint(recall->n_targets, ==, 1);
    g_assert_cmpstr(g_array_index(offers, WgOffer, 2).text, ==, "DAY");
    g_assert_cmpstr(g_array_index(offers, WgOffer, offers->len - 1).text, ==, "NORECONNECT(1)");

    wg_document_set_word(document, &wg_map_type, maps, flags, "NORECALL", TRUE);
    assert_contains(spell_map(document, "1"), "'NoRecall  DARK'");
    assert_contains(spell_map(document, "3"), "'flags': 'NORECALL'");
    wg_document_set_word(document, &wg_map_type, maps, flags, "NORECALL", FALSE);
    assert_contains(spell_map(document, "1"), "'flags': 'DARK'");
    g_assert_cmpstr(spell_map(document, "3"), ==, "{'id': 3, 'name': 'C'}");
}

static void notice_cb(GString *notices, const char *text)
{
    g_string_append(notices, text);
}

static const char *find_misfit(WgDocument *document, const char *key)
{
    const WgWorld *world = wg_document_get_world(document);
    return wg_world_find_field_misfit(world, wg_world_map(world, "1"),
                                      wg_own_field(&wg_map_type, key));
}

static void test_misfits_are_marked_at_once(void)
{
    g_autoptr(GString) notices = g_string_new("");
    g_autoptr(WgDocument) document = open_source("MapInfo.txt", MIR);
    g_signal_connect_swapped(document, "notice", G_CALLBACK(notice_cb), notices);
    g_assert_true(type_in(document, "1", "server", "2", NULL));
    g_assert_cmpstr(notices->str, ==, "");
    g_assert_null(find_misfit(document, "server"));
    g_assert_true(type_in(document, "1", "music", "sea", NULL));
    assert_contains(notices->str, "map A (1): “music” has no place");
    assert_contains(find_misfit(document, "music"), "no place");
    g_assert_true(type_in(document, "1", "flags", "DARK; DAY", NULL));
    assert_contains(notices->str, "without “;”");
}

static void test_too_many_fields(void)
{
    g_autoptr(WgDocument) document = open_table();
    for (int i = 0; i < 70; i++)
        g_assert_true(type_in(document, "1", wg_integer_format(i).text, "x", NULL));
    g_autoptr(GPtrArray) fields =
        wg_world_list_own_fields(wg_document_get_world(document), &wg_map_type);
    g_assert_cmpuint(fields->len, ==, 61);
    g_assert_true(fields->pdata[60] == wg_record_type_find(&wg_map_type, "extra"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/own-fields/types-are-kept", test_types_are_kept);
    add_test("/own-fields/new-maps-are-like-their-neighbours",
             test_new_maps_are_like_their_neighbours);
    add_test("/own-fields/pasted-columns", test_pasted_columns);
    add_test("/own-fields/mir-flags", test_mir_flags);
    add_test("/own-fields/misfits-are-marked-at-once", test_misfits_are_marked_at_once);
    add_test("/own-fields/too-many-fields", test_too_many_fields);
    return g_test_run();
}
