/* The list models of maps and portals, and the outline of maps by region. */
#include "session/fixture.h"

/* "[North] Town Road": headings are in brackets. */
static const char *spell_items(GListModel *items)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < g_list_model_get_n_items(items); i++) {
        g_autoptr(WgItem) item = g_list_model_get_item(items, i);
        const WgMap *map = item->record;
        if (item->is_heading)
            g_string_append_printf(text, "[%s] ", map->region != NULL ? map->region : "");
        else
            g_string_append_printf(text, "%s ", map->name);
    }
    return g_intern_string(g_strchomp(text->str));
}

static WgSession *open_regions(void)
{
    g_autoptr(WgWorld) world =
        parse_world("{'waygate': 1, 'maps': [{'id': 'a', 'name': 'Town', 'region': 'North'},"
                    " {'id': 'b', 'name': 'Isle', 'region': 'South'},"
                    " {'id': 'c', 'name': 'Fort', 'region': 'North'}]}");
    g_autoptr(WgDocument) document = wg_document_new(world, NULL);
    return wg_session_new(document);
}

static void count_cb(guint *count)
{
    (*count)++;
}

static void test_a_record_keeps_its_item(void)
{
    g_autoptr(WgSession) session = open_regions();
    GListModel *items = wg_record_list_get_items(wg_session_get_records(session, &wg_map_type));
    g_autoptr(WgItem) isle = g_list_model_get_item(items, 1);
    guint n_changes = 0;
    g_signal_connect_swapped(items, "items-changed", G_CALLBACK(count_cb), &n_changes);
    edit_map(session, "b", "name", "Reef");
    edit_map(session, "b", "id", "z");
    g_assert_cmpuint(n_changes, ==, 0);
    g_assert_cmpstr(((const WgMap *)isle->record)->id, ==, "z");

    remove_map(session, "a");
    g_assert_cmpstr(spell_items(items), ==, "Reef Fort");
    undo(session);
    g_assert_cmpstr(spell_items(items), ==, "Town Reef Fort");
    g_autoptr(WgItem) second = g_list_model_get_item(items, 1);
    g_assert_true(second == isle);
    await_idle(session);
}

static void test_outline(void)
{
    g_autoptr(WgSession) session = open_regions();
    WgOutline *outline = wg_session_get_outline(session);
    GListModel *items = wg_outline_get_items(outline);
    wg_outline_update(outline);
    g_assert_cmpstr(spell_items(items), ==, "[North] Town Fort [South] Isle");

    g_autoptr(WgItem) north = g_list_model_get_item(items, 0);
    wg_outline_select(outline, north);
    g_assert_cmpuint(
        wg_selection_n_maps(wg_document_get_selection(wg_session_get_document(session))), ==, 2);

    wg_view_filter_set_folded(wg_session_get_filter(session), "North", TRUE);
    g_assert_cmpstr(spell_items(items), ==, "[North] [South] Isle");
    g_object_set(outline, "query", "Town", NULL);
    g_assert_cmpstr(spell_items(items), ==, "Town");
    g_object_set(outline, "query", "nowhere", NULL);
    g_assert_true(flag_of(outline, "finds-nothing"));
    await_idle(session);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/lists/a-record-keeps-its-item", test_a_record_keeps_its_item);
    add_test("/lists/outline", test_outline);
    return g_test_run();
}
