/* Seeded edits to Tiled's maps, in both syntaxes and four orientations. */
#include "tiled-samples.h"

#include "support/random-world.h"

#include <glib/gstdio.h>

static const char *const FILES[] = {"game/cave.tmj", "game/field.tmx", "game/moor.tmj",
                                    "game/town.tmx", "game/inside/inn.tmx"};

#define PICK(rand, items, length) ((items)[g_rand_int_range((rand), 0, (gint32)(length))])

static WgArea random_cells(GRand *rand)
{
    int numbers[4];
    for (int i = 0; i < 4; i++)
        numbers[i] = i < 2 ? g_rand_int_range(rand, -3, 15) : g_rand_int_range(rand, 1, 4);
    return WG_AREA(numbers[0], numbers[1], numbers[2], numbers[3]);
}

static void set_member(WgJson **extra, const char *key, const char *text)
{
    g_autoptr(WgJson) old = g_steal_pointer(extra);
    for (guint i = 0; i < wg_json_length(old); i++)
        if (!g_str_equal(wg_json_at(old, i)->key, key))
            wg_extra_add(extra, NULL, wg_json_ref(wg_json_at(old, i)));
    if (text != NULL)
        wg_extra_add(extra, key, wg_json_new_string(text));
}

static void edit(WgWorld *draft, GRand *rand)
{
    static const char *const texts[] = {"门", "a\"b' <&>", "two\nlines\t", "x", NULL};
    const char *text = PICK(rand, texts, G_N_ELEMENTS(texts));
    const WgMap *map = PICK(rand, draft->maps->records, draft->maps->length);
    const WgMap *other = PICK(rand, draft->maps->records, draft->maps->length);
    WgArea cells = random_cells(rand);
    int kind = draft->portals->length > 0 ? g_rand_int_range(rand, 0, 11) : 0;
    if (kind < 2) {
        WgPortal *added = wg_portal_new(map->id, other->id);
        wg_portal_set_area(added, cells);
        added->land = random_point(rand);
        wg_edit_add_portal(draft, added, NULL);
        return;
    }
    gint64 id = ((WgPortal *)PICK(rand, draft->portals->records, draft->portals->length))->id;
    WgPortal *portal = wg_edit_portal(draft, id);
    if (kind == 2)
        delete_portal(draft, id);
    else if (kind == 3)
        wg_portal_set_at(portal, WG_POINT(cells.x, cells.y));
    else if (kind == 4)
        wg_portal_set_area(portal, cells);
    else if (kind == 5)
        wg_text_set(&portal->to, map->id);
    else if (kind == 6)
        wg_text_set(&portal->from, map->id);
    else if (kind == 7)
        portal->land = WG_POINT(cells.x, cells.y);
    else if (kind == 8)
        wg_text_set(&portal->name, text != NULL ? text : "n");
    else if (kind == 9)
        set_member(&portal->extra, text != NULL && cells.x > 5 ? "sound" : "sign", text);
    else
        set_member(&wg_edit_map(draft, map->id)->extra, "music", text);
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void spell_extra(GString *out, const WgJson *extra)
{
    static const char *const keys[] = {"sound", "sign", "locked", "music"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (wg_json_get(extra, keys[i]) != NULL)
            g_string_append_printf(out, " %s=%s", keys[i], wg_extra_get_text(extra, keys[i]));
}

/* What a game sees, whatever the order and the ids. */
static char *describe(const WgWorld *world)
{
    g_autoptr(GPtrArray) lines = wg_strings_new();
    for (guint i = 0; i < world->maps->length; i++) {
        GString *line = g_string_new(((const WgMap *)world->maps->records[i])->id);
        spell_extra(line, ((const WgMap *)world->maps->records[i])->extra);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    }
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        WgArea cells = wg_portal_cells(portal);
        GString *line = g_string_new(NULL);
        g_string_printf(line, "%s %d,%d %dx%d > %s %d:%d,%d %s", portal->from, cells.x, cells.y,
                        cells.width, cells.height, portal->to, portal->land.known, portal->land.x,
                        portal->land.y, portal->name != NULL ? portal->name : "");
        spell_extra(line, portal->extra);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    }
    g_ptr_array_sort(lines, compare_lines);
    return wg_strings_join(lines, "\n", G_MAXUINT);
}

static void assert_reads_as(const char *name, const char *meant)
{
    g_autoptr(WgWorld) source = load_world(scratch_path(name));
    g_autofree char *found = describe(source);
    g_assert_cmpstr(found, ==, meant);
}

static void assert_in_step(const WgWorld *project)
{
    g_autoptr(WgMerge) merge = wg_source_merge(project, NULL);
    g_autoptr(WgSourceUpdate) update = plan_update(project, scratch_path("game"), NULL);
    g_assert_true(wg_merge_is_empty(merge));
    g_assert_false(update->changes_files);
}

static void test_edits_read_back_even_after_a_kill(void)
{
    for (guint32 seed = 0; seed < 25; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        copy_tiled_sample("game");
        g_autoptr(WgWorld) project = load_world(scratch_path("game"));
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < 6; i++)
                edit(project, rand);
            g_autofree char *meant = describe(project);
            g_autoptr(GPtrArray) old = wg_strings_new();
            for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++)
                g_ptr_array_add(old, read_text(scratch_path(FILES[i])));
            g_autoptr(WgWorld) unsaved = wg_record_copy(project);
            write_to_source(&unsaved);
            assert_reads_as("game", meant);
            assert_in_step(unsaved);

            for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++)
                if (g_rand_boolean(rand))
                    scratch_write(FILES[i], old->pdata[i]);
            write_to_source(&project);
            assert_reads_as("game", meant);
            assert_in_step(project);
        }
    }
}

static void test_tiled_reads_the_result(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    copy_tiled_sample("game");
    g_autoptr(WgWorld) project = load_world(scratch_path("game"));
    for (int i = 0; i < 80; i++)
        edit(project, rand);
    g_autofree char *meant = describe(project);
    write_to_source(&project);
    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++) {
        gboolean is_xml = g_str_has_suffix(FILES[i], "x");
        g_autofree char *other = g_strdup(FILES[i]);
        other[strlen(other) - 1] = is_xml ? 'j' : 'x';
        if (!run_tiled(is_xml ? "json" : "tmx", FILES[i], other))
            return;
        g_assert_cmpint(g_remove(scratch_path(FILES[i])), ==, 0);
    }
    assert_reads_as("game", meant);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/tiled-edits/edits-read-back-even-after-a-kill",
             test_edits_read_back_even_after_a_kill);
    add_test("/tiled-edits/tiled-reads-the-result", test_tiled_reads_the_result);
    return g_test_run();
}
