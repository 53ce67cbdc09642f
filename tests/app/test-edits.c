/* Every kind of edit that the window offers, at random, with the tables and the route looking on.
 */
#include "app/input.h"
#include "formats/waygate/world-file.h"
#include "session/addition.h"
#include "world/edit.h"

#define N_EDITS 60

static const WgMap *pick_map(GRand *rand)
{
    return the_world()->maps->records[g_rand_int_range(rand, 0, (int)the_world()->maps->length)];
}

static void select_maps(GRand *rand)
{
    g_autoptr(WgSelection) selection = wg_selection_new();
    while (wg_selection_n_maps(selection) < 2)
        wg_selection_set_record(selection, pick_map(rand), TRUE);
    wg_document_select(the_document(), selection);
}

static void select_map(GRand *rand)
{
    wg_document_select_record(the_document(), pick_map(rand));
}

static void select_portal(GRand *rand)
{
    const WgList *portals = the_world()->portals;
    wg_document_select_record(the_document(),
                              portals->records[g_rand_int_range(rand, 0, (int)portals->length)]);
}

static void set_field(const WgRecordType *type, const char *name, GRand *rand)
{
    const WgField *field = wg_record_type_find(type, name);
    g_autoptr(GError) error = NULL;
    g_autoptr(WgSelection) targets = wg_selection_copy(wg_document_get_selection(the_document()));
    g_autofree char *text = g_strdup_printf(field->type == WG_FIELD_POINT ? "%d, 3" : "%d",
                                            g_rand_int_range(rand, 10000, 999999));
    wg_document_set_field(the_document(), type, targets, field, text, &error);
    g_assert_no_error(error);
}

static void add_linked_map(GRand *rand)
{
    g_autofree char *id = wg_edit_propose_map_id(the_world());
    WgAddition addition = {
        .adds_map = TRUE, .name = "新地图", .from = pick_map(rand)->id, .to = id};
    g_assert_true(wg_addition_commit(&addition, the_document(), NULL));
}

static void paste_row(GRand *rand)
{
    g_autofree char *rows =
        g_strdup_printf("from\tto\n%s\t%s\n", pick_map(rand)->id, pick_map(rand)->id);
    wg_record_table_paste(WG_RECORD_TABLE(the_drawer_page()), rows);
}

static void move_by_key(GRand *rand)
{
    select_maps(rand);
    press("alt+0 Down");
}

static void paint(GRand *rand)
{
    select_map(rand);
    choose("editor.look-inside");
    WgInteriorView *view = the_part(WG_TYPE_INTERIOR_VIEW);
    wg_interior_view_set_tool(view, WG_INSIDE_BLOCK, 3);
    click_at(view, wg_interior_view_locate(view, WG_POINT(g_rand_int_range(rand, 2, 24), 15)),
             CLICK);
    choose("editor.show-world");
}

static void choose_model(GRand *rand)
{
    gtk_drop_down_set_selected(
        GTK_DROP_DOWN(gtk_widget_get_ancestor(find_widget("Model"), GTK_TYPE_DROP_DOWN)),
        (the_world()->model + 1) % 4);
}

/* `prepare` may be the whole edit. */
static const struct {
    void (*prepare)(GRand *rand);
    const char *action;
    const WgRecordType *type;
    const char *field;
} KINDS[] = {
    {add_linked_map},
    {paste_row},
    {move_by_key},
    {paint},
    {choose_model},
    {select_maps, "editor.duplicate"},
    {select_maps, "editor.toggle-enabled"},
    {select_maps, "editor.pinned"},
    {select_maps, "editor.arrange::sfdp"},
    {select_map, "editor.delete"},
    {select_map, "editor.make-home"},
    {select_portal, "editor.delete"},
    {select_portal, "editor.add-return"},
    {select_map, NULL, &wg_map_type, "id"},
    {select_maps, NULL, &wg_map_type, "name"},
    {select_portal, NULL, &wg_portal_type, "cost"},
    {select_portal, NULL, &wg_portal_type, "land"},
    {select_map, NULL, &wg_world_type, "name"},
};

static void make_edit(guint kind, GRand *rand)
{
    KINDS[kind].prepare(rand);
    if (KINDS[kind].action != NULL)
        choose(KINDS[kind].action);
    if (KINDS[kind].field != NULL)
        set_field(KINDS[kind].type, KINDS[kind].field, rand);
    settle();
}

/* The file's text, and the cells of the grids that are saved beside it. */
static char *spell(const WgWorld *world)
{
    g_autofree char *file = wg_world_file_to_text(world);
    GString *text = g_string_new(file);
    for (guint i = 0; i < world->maps->length; i++)
        if (((const WgMap *)world->maps->records[i])->painted != NULL)
            g_string_append(text,
                            wg_grid_checksum(((const WgMap *)world->maps->records[i])->painted));
    return g_string_free(text, FALSE);
}

static void assert_world_is(const char *expected)
{
    g_autofree char *text = spell(the_world());
    g_assert_cmpstr(text, ==, expected);
}

static gboolean draft_is_current(void)
{
    g_autoptr(WgWorld) draft = read_draft();
    if (draft == NULL)
        return FALSE;
    wg_edit_rebase(draft, the_world()->folder);
    g_autofree char *kept = spell(draft);
    g_autofree char *shown = spell(the_world());
    return g_str_equal(kept, shown);
}

static void open_sample(void)
{
    open_route(scratch_copy_sample(), "Harbour", "Monastery");
    press("alt+4");
}

static void test_each_kind_reaches_the_draft(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    open_sample();
    for (guint kind = 0; kind < G_N_ELEMENTS(KINDS); kind++) {
        g_test_message("kind %u", kind);
        make_edit(kind, rand);
        g_assert_true(wg_document_is_modified(the_document()));
        g_assert_true(g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(the_window())), "•"));
        wait_until(draft_is_current());
        choose("editor.undo");
        g_assert_false(wg_document_is_modified(the_document()));
        g_assert_null(read_draft());
    }
}

static void test_undo_and_redo_to_the_byte(void)
{
    for (guint32 seed = 1; seed <= 3; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        open_sample();
        g_autofree char *original = spell(the_world());
        for (int i = 0; i < N_EDITS; i++)
            make_edit((guint)g_rand_int_range(rand, 0, G_N_ELEMENTS(KINDS)), rand);
        assert_cards_do_not_overlap();
        g_autofree char *final = spell(the_world());
        g_assert_cmpstr(final, !=, original);
        while (wg_document_peek_undo(the_document()) != NULL)
            wg_document_undo(the_document());
        assert_world_is(original);
        while (wg_document_peek_redo(the_document()) != NULL)
            wg_document_redo(the_document());
        assert_world_is(final);
        gtk_window_destroy(GTK_WINDOW(the_window()));
    }
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/edits/each-kind-reaches-the-draft", test_each_kind_reaches_the_draft);
    driver_add("/edits/undo-and-redo-to-the-byte", test_undo_and_redo_to_the_byte);
    return driver_run();
}
