/* Pictures that are composed for a page, as Poppler and a JSON parser find them. */
#include "graphviz/box.h"
#include "support/cli-runner.h"
#include "support/scratch.h"

#include <jansson.h>
#include <libxml/parser.h>
#include <libxml/xpath.h>

static gboolean has_poppler(void)
{
    g_autofree char *tool = g_find_program_in_path("pdftotext");
    if (tool == NULL)
        g_test_skip("pdftotext is not installed");
    return tool != NULL;
}

/* What a program says of out.pdf. It lives as long as the program. */
static const char *read_pdf(const char *command)
{
    g_auto(GStrv) words = g_strsplit(command, " ", -1);
    g_autofree char *text = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(scratch_path("."), words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &text, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return g_intern_string(text);
}

static const char *read_page(guint page)
{
    g_autofree char *command =
        g_strdup_printf("pdftotext -enc UTF-8 -layout -f %u -l %u out.pdf -", page, page);
    return read_pdf(command);
}

static double get_number(xmlNode *node, const char *name)
{
    xmlChar *text = xmlGetProp(node, (const xmlChar *)name);
    double number = g_ascii_strtod((const char *)text, NULL);
    xmlFree(text);
    return number;
}

static WgBox get_box(xmlNode *word)
{
    return wg_box_between((WgVector){get_number(word, "xMin"), get_number(word, "yMin")},
                          (WgVector){get_number(word, "xMax"), get_number(word, "yMax")});
}

static void check_words(xmlNode *page)
{
    WgVector size = {get_number(page, "width"), get_number(page, "height")};
    g_autoptr(WgRoom) room = wg_room_new(0, 10);
    for (xmlNode *word = xmlFirstElementChild(page); word != NULL;
         word = xmlNextElementSibling(word)) {
        /* Words of two fonts abut within a line. */
        WgBox box = wg_box_grow(get_box(word), -0.2);
        if (!wg_room_is_free(room, box))
            g_error("“%s” overlaps another word", xmlNodeGetContent(word));
        g_assert_true(wg_box_holds(wg_box_between((WgVector){0, 0}, size), box));
        wg_room_take(room, box);
    }
}

/* No text of out.pdf is under 7 points, off its page or over other text. Returns its pages. */
static guint check_legibility(void)
{
    const char *boxes = read_pdf("pdftotext -enc UTF-8 -bbox out.pdf -");
    xmlDoc *document = xmlReadMemory(boxes, (int)strlen(boxes), NULL, "UTF-8", XML_PARSE_NONET);
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *pages = xmlXPathEval((const xmlChar *)"//*[local-name()='page']", context);
    guint n_pages = (guint)xmlXPathNodeSetGetLength(pages->nodesetval);
    for (guint i = 0; i < n_pages; i++)
        check_words(pages->nodesetval->nodeTab[i]);
    xmlXPathFreeObject(pages);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);

    /* Sizes are whole numbers there, so it is zoomed. */
    g_auto(GStrv) fonts =
        g_strsplit(read_pdf("pdftohtml -xml -i -stdout -zoom 3 out.pdf"), " size=\"", -1);
    g_assert_nonnull(fonts[1]);
    for (guint i = 1; fonts[i] != NULL; i++)
        g_assert_cmpfloat(g_ascii_strtod(fonts[i], NULL), >=, 3 * 7);
    return n_pages;
}

/* The caller owns the picture's object. */
static json_t *render(const char *file, const char *arguments)
{
    g_autofree char *quoted = g_shell_quote(file);
    g_autofree char *line = g_strdup_printf("render %s %s --json", quoted, arguments);
    json_t *all = json_loads(run_cli(0, line).out, 0, NULL);
    json_t *picture = json_incref(json_array_get(json_object_get(all, "pictures"), 0));
    g_assert_nonnull(picture);
    json_decref(all);
    return picture;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static WgBox read_box(const json_t *place)
{
    double numbers[4] = {0};
    g_assert_cmpint(json_unpack(json_object_get(place, "box"), "[FFFF!]", &numbers[0], &numbers[1],
                                &numbers[2], &numbers[3]),
                    ==, 0);
    return wg_box_between((WgVector){numbers[0], numbers[1]},
                          (WgVector){numbers[0] + numbers[2], numbers[1] + numbers[3]});
}

static char *read_id(const json_t *place, const char *member)
{
    return json_dumps(json_object_get(place, member), JSON_ENCODE_ANY);
}

/* Each map is once either on the page, clear of the others, or folded into one that is. */
static void check_places(const json_t *picture, guint n_maps, WgVector size)
{
    g_autoptr(GHashTable) shown = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    g_autoptr(GHashTable) folded = g_hash_table_new_full(g_str_hash, g_str_equal, free, NULL);
    g_autoptr(WgRoom) room = wg_room_new(0, 20);
    const json_t *list = json_object_get(picture, "maps");
    for (gsize i = 0; i < json_array_size(list); i++) {
        WgBox box = wg_box_grow(read_box(json_array_get(list, i)), -0.1);
        g_assert_true(g_hash_table_add(shown, read_id(json_array_get(list, i), "map")));
        g_assert_true(wg_box_holds(wg_box_between((WgVector){0, 0}, size), box));
        g_assert_true(wg_room_is_free(room, box));
        wg_room_take(room, box);
    }
    list = json_object_get(picture, "folded");
    for (gsize i = 0; i < json_array_size(list); i++) {
        char *id = read_id(json_array_get(list, i), "map");
        char *into = read_id(json_array_get(list, i), "into");
        g_assert_true(g_hash_table_contains(shown, into) && !g_hash_table_contains(shown, id));
        g_assert_true(g_hash_table_add(folded, id));
        free(into);
    }
    g_assert_cmpuint(g_hash_table_size(shown) + g_hash_table_size(folded), ==, n_maps);
}

static void check_on_a4(const char *name, guint n_maps, const char *const *towns)
{
    const char *path = real_world_path(name);
    if (path == NULL || !has_poppler())
        return;
    const char *const styles[] = {"out.pdf --page A4", "out.pdf --page A4 --style atlas"};
    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++) {
        g_test_message("%s", styles[i]);
        g_autoptr(json_t) picture = render(path, styles[i]);
        assert_contains(read_pdf("pdfinfo out.pdf"), "(A4)");
        g_assert_cmpuint(check_legibility(), ==, 1);
        check_places(picture, n_maps, (WgVector){595.28, 841.89});
        for (const char *const *town = towns; *town != NULL; town++)
            assert_contains(read_pdf("pdftotext -enc UTF-8 -raw out.pdf -"), *town);
    }
}

static void test_ragnarok_fits_a4(void)
{
    check_on_a4(
        "ragnarok/tables/portals.txt", 486,
        (const char *[]){"Prontera City", "Geffen", "Alberta", "Al De Baran", "Morroc", NULL});
}

static void test_mir_fits_a4(void)
{
    check_on_a4("mir/MapInfo.txt", 277,
                (const char *[]){"比奇省", "盟重省", "苍月岛", "白日门", NULL});
}

static void test_tuxemon_fits_a4(void)
{
    check_on_a4("sheets/tuxemon-portals.csv", 212,
                (const char *[]){"spyder_cotton_town", "spyder_leather_town", "taba_town", NULL});
}

/* Its tiles are hardly larger than the badges on them. */
static void test_a_whole_atlas_names_the_routes_ends(void)
{
    const char *path = real_world_path("engines/athena");
    if (path == NULL || !has_poppler())
        return;
    json_decref(
        render(path, "out.pdf --style atlas --page A4 --show world --route prontera geffen"));
    check_legibility();
    assert_contains(read_page(1), "prontera");
    assert_contains(read_page(1), "geffen");
}

static void test_a_small_world_names_every_map(void)
{
    static const char *const pages[] = {"A4", "a3-LANDSCAPE", "Letter", "slide", "1200×900"};
    if (!has_poppler())
        return;
    const char *path = scratch_copy_sample();
    g_autoptr(WgWorld) world = load_world(path);
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *arguments =
            g_strdup_printf("out.pdf --page %s --route 1001 3003 --title 盐沼", pages[i]);
        json_decref(render(path, arguments));
        check_legibility();
        for (guint j = 0; j < world->maps->length; j++) {
            g_autofree char *start = g_utf8_substring(wg_map_title(world->maps->records[j]), 0, 3);
            assert_contains(read_page(1), start);
        }
    }
}

static void test_a_region_tells_its_maps_apart(void)
{
    const char *path = real_world_path("ragnarok/tables/portals.txt");
    if (path == NULL || !has_poppler())
        return;
    json_decref(render(path, "out.pdf --style atlas --page A4-landscape --region 'Prontera City'"));
    check_legibility();
    assert_contains(read_page(1), "prt_fild04");
    assert_contains(read_page(1), "Prontera Culvert");
}

/* One of the sample's notes lies where its region's title would go. */
static void test_a_note_covers_no_title(void)
{
    if (!has_poppler())
        return;
    json_decref(render(source_path("data/samples/saltmarsh.waygate"), "out.pdf"));
    check_legibility();
    assert_contains(read_page(1), "The Salt Coast");
}

static void test_a_size_is_in_the_files_own_units(void)
{
    const char *path = scratch_copy_sample();
    g_autoptr(WgWorld) world = load_world(path);
    g_autoptr(json_t) plain = render(path, "out.svg --page 900x600");
    g_autofree char *svg = read_text(scratch_path("out.svg"));
    assert_contains(svg, "width=\"900\" height=\"600\" viewBox=\"0 0 900 600\"");
    check_places(plain, world->maps->length, (WgVector){900, 600});
    g_autoptr(json_t) doubled = render(path, "out.png --page 900x600 --scale 2");
    g_assert_cmpfloat_with_epsilon(
        read_box(json_array_get(json_object_get(doubled, "maps"), 0)).x,
        2 * read_box(json_array_get(json_object_get(plain, "maps"), 0)).x, 0.01);
    json_decref(render(path, "out.svg --page A4"));
    g_autofree char *a4 = read_text(scratch_path("out.svg"));
    assert_contains(a4, "width=\"595.28pt\"");
}

static void test_a_booklet(void)
{
    if (!has_poppler())
        return;
    json_decref(render(scratch_copy_sample(), "out.pdf --booklet --legend"));
    g_assert_cmpuint(check_legibility(), ==, 7);
    assert_contains(read_page(2), "Lighthouse");
    assert_contains(read_page(2), "Old Wood, p. 3");
    g_assert_null(strstr(read_page(2), "Monastery"));
    assert_contains(read_page(3), "Forest");
    g_assert_true(g_regex_match_simple("Old Wood +2001 +3\\b", read_page(7), 0, 0));
}

static void test_a_region_without_portals_fills_its_page(void)
{
    const guint n_maps = 400;
    const WgVector page = {595.28, 841.89};
    g_autoptr(GString) json = g_string_new("{'waygate': 2, 'maps': [{'id': 'town'}");
    for (guint i = 1; i <= n_maps; i++)
        g_string_append_printf(json, ", {'id': %u, 'region': 'Arenas', 'size': [9, 9]}", i);
    g_autofree char *text = requote(g_string_append(json, "]}")->str);
    g_autoptr(json_t) picture = render(scratch_write("arenas.waygate", text),
                                       "out.pdf --style atlas --page A4 --region Arenas");
    check_places(picture, n_maps, page);
    WgBox tile = read_box(json_array_get(json_object_get(picture, "maps"), 0));
    g_assert_cmpfloat(n_maps * tile.width * tile.height, >, page.x * page.y / 8);
}

/* A chain of maps, with a gate on its second door. */
static const char *write_chain(guint n_maps, const char *members)
{
    g_autoptr(GString) json = g_string_new("{'waygate': 2, 'maps': [");
    for (guint i = 1; i <= n_maps; i++)
        g_string_append_printf(json, "%s{'id': %u, 'name': '长廊 %u', 'size': [20, 10]}",
                               i > 1 ? ", " : "", i, i);
    g_string_append_printf(json, "], %s 'portals': [", members);
    for (guint i = 1; i < n_maps; i++)
        g_string_append_printf(json,
                               "%s{'id': %u, 'from': %u, 'at': [19, 5], 'to': %u, 'land': [0, 4], "
                               "'cost': 40.126, 'needs': [%s]}",
                               i > 1 ? ", " : "", i, i, i + 1, i == 2 ? "'rope'" : "");
    g_string_append(json, "]}");
    g_autofree char *text = requote(json->str);
    return scratch_write("chain.waygate", text);
}

static void test_a_strip(void)
{
    if (!has_poppler())
        return;
    g_autoptr(json_t) picture =
        render(write_chain(4, ""), "out.pdf --style strip --route 1 4 --page A4");
    check_legibility();
    check_places(picture, 4, (WgVector){595.28, 841.89});
    const char *const parts[] = {"长廊 4", "Exit at 19, 5", "Needs rope", "+40.1", "80.3", "120"};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_contains(read_page(1), parts[i]);
    json_decref(render(write_chain(4, "'speed': 1,"), "out.pdf --style strip --route 1 4"));
    assert_contains(read_page(1), "1:20");
}

static void test_a_long_route_folds(void)
{
    if (!has_poppler())
        return;
    const char *path = write_chain(120, "");
    g_autoptr(json_t) picture = render(path, "out.pdf --style strip --route 1 120 --page A4");
    check_legibility();
    check_places(picture, 120, (WgVector){595.28, 841.89});
    assert_contains(read_page(1), "more maps");
    assert_contains(read_page(1), "长廊 120");
    json_decref(render(path, "out.pdf --route 1 120 --page 400x400 --steps --legend --title T"));
    check_legibility();
    assert_contains(read_page(1), "more steps");
}

static void test_a_comparison_is_marked(void)
{
    scratch_copy(write_chain(4, ""), "old.waygate");
    json_decref(render(write_chain(3, ""), "out.svg --compare old.waygate --legend"));
    g_autofree char *svg = read_text(scratch_path("out.svg"));
    assert_contains(svg, ">Changes since old.waygate<");
    assert_contains(svg, ">长廊 4<");
    assert_contains(svg, ">removed<");
    g_assert_null(strstr(svg, ">added<"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/pages/ragnarok-fits-a4", test_ragnarok_fits_a4);
    add_test("/pages/mir-fits-a4", test_mir_fits_a4);
    add_test("/pages/tuxemon-fits-a4", test_tuxemon_fits_a4);
    add_test("/pages/a-whole-atlas-names-the-routes-ends",
             test_a_whole_atlas_names_the_routes_ends);
    add_test("/pages/a-region-without-portals-fills-its-page",
             test_a_region_without_portals_fills_its_page);
    add_test("/pages/a-small-world-names-every-map", test_a_small_world_names_every_map);
    add_test("/pages/a-region-tells-its-maps-apart", test_a_region_tells_its_maps_apart);
    add_test("/pages/a-note-covers-no-title", test_a_note_covers_no_title);
    add_test("/pages/a-size-is-in-the-files-own-units", test_a_size_is_in_the_files_own_units);
    add_test("/pages/a-booklet", test_a_booklet);
    add_test("/pages/a-strip", test_a_strip);
    add_test("/pages/a-long-route-folds", test_a_long_route_folds);
    add_test("/pages/a-comparison-is-marked", test_a_comparison_is_marked);
    return g_test_run();
}
