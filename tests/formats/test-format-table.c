/* What every format in the table owes: its names, the files that it read, and its records' places.
 */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

#define COLLISION \
    "<layer name='Collision' width='1' height='1'><data encoding='csv'>0</data></layer>"
#define WARP \
    "<object type='warp'><properties><property name='dest_map' value='b'/></properties></object>"

static void test_new_files_are_known_by_their_names(void)
{
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++) {
        if ((*format)->write == NULL)
            continue;
        g_autofree char *extension = wg_format_dup_extension(*format);
        g_autofree char *name =
            g_strconcat((*format)->stem != NULL ? (*format)->stem : "w", "2", extension, NULL);
        g_assert_true(wg_format_for_output(name, NULL) == *format);
        g_assert_true((*format)->title != NULL || (*format)->is_project);
    }
    g_assert_true(wg_format_for_output("a/MapInfo.TXT", NULL) == &wg_format_mir);
    g_assert_null(wg_format_for_output("portals/links.txt", NULL));
    g_autofree char *suffixes = wg_formats_join_suffixes();
    g_assert_cmpstr(
        suffixes, ==,
        "waygate json lua dot gv xlsx csv tsv txt rpgproject rmmzproject conf ldtk tmx tmj world");
}

static void assert_notices(const char *source, const char *name, const char *text)
{
    g_auto(WgReading) reading = {0};
    g_assert_true(wg_format_read(&reading, scratch_path(source), NULL, NULL));
    g_autoptr(GPtrArray) before = wg_file_set_find_changed(reading.files);
    scratch_write(name, text);
    g_autoptr(GPtrArray) after = wg_file_set_find_changed(reading.files);
    g_test_message("%s, for %s", name, source);
    g_assert_cmpuint(before->len, ==, 0);
    g_assert_cmpuint(after->len, ==, 1);
}

static void test_the_files_around_openkore(void)
{
    scratch_write("tables/portals.txt", "town 1 2 port 3 4\n");
    assert_notices("tables/portals.txt", "tables/maps.txt", "town.rsw#Town#\n");
    assert_notices("tables/portals.txt", "tables/maps.txt", "town.rsw#City#\n");
    assert_notices("tables/portals.txt", "fields/town.fld2.gz", "");
    assert_notices("tables/portals.txt", "fields/port.fld2.gz", "");
}

static void test_the_files_around_tiled(void)
{
    scratch_write("t/a.tmx", "<map><tileset source='set.tsx'/>" COLLISION
                             "<objectgroup><object template='door.tx'/></objectgroup></map>");
    scratch_write("t/w.world",
                  "{\"maps\": [{\"fileName\": \"a.tmx\"}, {\"fileName\": \"b.tmx\"}]}");
    assert_notices("t/w.world", "t/b.tmx", "<map/>");
    assert_notices("t/w.world", "t/b.tmx", "<map width='2'/>");
    assert_notices("t/w.world", "t/set.tsx", "<tileset/>");
    assert_notices("t/w.world", "t/door.tx", "<template/>");
    assert_notices("t", "t/c.tmx", "<map/>");
}

static void test_a_neighbour_that_changed_stops_a_write(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WgWorld) world = open_sample(&(Sample){"portals.txt"});
    g_autofree char *before = read_text(scratch_path("portals.txt"));
    delete_portal(world, 1);
    g_autoptr(WgSync) sync = wg_sync_new();
    g_assert_true(wg_sync_read(sync, world, NULL, NULL, NULL));
    g_assert_true(wg_sync_plan(sync, NULL));
    g_assert_true(sync->update->changes_files);
    scratch_write("maps.txt", "7.rsw#Town#\n");
    g_assert_false(wg_sync_write(sync, &error));
    assert_failed(error, "maps.txt: the file changed just now");
    g_assert_cmpstr(scratch_text("portals.txt"), ==, before);
}

static void assert_origins(const char *name, const char *maps, const char *expected)
{
    g_auto(WgReading) reading = {0};
    WgReadOptions options = {.maps = maps != NULL ? (char *)scratch_path(maps) : NULL};
    g_assert_true(wg_format_read(&reading, scratch_path(name), &options, NULL));
    g_autoptr(GPtrArray) places = wg_strings_new();
    const WgList *lists[] = {reading.world->maps, reading.world->portals};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (guint j = 0; j < lists[i]->length; j++) {
            WgOrigin origin = wg_reading_find_origin(&reading, lists[i]->records[j]);
            g_autofree char *base = g_path_get_basename(origin.path);
            wg_warn(places, "%s:%u", base, origin.line);
        }
    }
    g_autofree char *list = wg_strings_join(places, " ", G_MAXUINT);
    g_assert_cmpstr(list, ==, expected);
}

static void test_records_know_their_places(void)
{
    scratch_write("k", "# Links\na 1 2 b 3 4\n\nb 1 2 c 3 4\n");
    assert_origins("k", NULL, "k:2 k:2 k:4 k:2 k:4");
    scratch_write("m", "a 1,2 -> b 3,4\n[a Town 0]\n[b Port 0]\n");
    assert_origins("m", NULL, "m:2 m:3 m:1");
    scratch_write("j", "{\"1\": {\"jumpmap\": []},\n\"2\": {\"jumpmap\": [[1, 2, 1]]}}");
    assert_origins("j", NULL, "j:1 j:2 j:2");
    scratch_write("p.csv", "id,from,to\n9,a,b\n4,b,a\n");
    scratch_write("m.csv", "id,name\nb,Port\na,Town\n");
    assert_origins("p.csv", "m.csv", "m.csv:2 m.csv:3 p.csv:2 p.csv:3");
    scratch_write("t/a.tmx", "<map tilewidth='1' tileheight='1'>\n<objectgroup>\n" WARP
                             "</objectgroup></map>");
    scratch_write("t/b.tmx", "<map/>");
    assert_origins("t", NULL, "a.tmx:1 b.tmx:1 a.tmx:3");
    scratch_write("g.dot", "digraph { a -> a }");
    assert_origins("g.dot", NULL, "g.dot:0 g.dot:0");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/table/new-files-are-known-by-their-names", test_new_files_are_known_by_their_names);
    add_test("/table/the-files-around-openkore", test_the_files_around_openkore);
    add_test("/table/the-files-around-tiled", test_the_files_around_tiled);
    add_test("/table/a-neighbour-stops-a-write", test_a_neighbour_that_changed_stops_a_write);
    add_test("/table/records-know-their-places", test_records_know_their_places);
    return g_test_run();
}
