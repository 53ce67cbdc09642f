/* The writers against models of the games' own loaders, which share no code with the readers:
 * whatever is not refused must load as it was meant. */
#include "samples.h"

#include "support/editing.h"
#include "support/scratch.h"

#include <string.h>

#define PICK(rand, list) (list)[g_rand_int_range(rand, 0, G_N_ELEMENTS(list))]

/* Takes the next word off `*rest`, and the one divider after it. */
static char *take_word(const char **rest, const char *dividers)
{
    const char *start = *rest + strspn(*rest, dividers);
    gsize length = strcspn(start, dividers);
    *rest = start + length + (start[length] != '\0');
    return g_strndup(start, length);
}

static int take_number(const char **rest, const char *dividers)
{
    g_autofree char *word = take_word(rest, dividers);
    gint64 number = 0;
    g_ascii_string_to_signed(g_strstrip(word), 10, G_MININT32, G_MAXINT32, &number, NULL);
    return (int)number;
}

static char *load_mir_header(const char *line)
{
    g_autofree char *inside = g_strndup(line + 1, strcspn(line + 1, "]"));
    const char *rest = inside;
    g_autofree char *first = take_word(&rest, " ,\t");
    const char *ids =
        first[0] == '<' && strchr(first, '>') != NULL ? strchr(first, '>') + 1 : first;
    g_autofree char *id = take_word(&ids, "|/\\");
    g_autofree char *described =
        *rest == '"' ? g_strndup(rest + 1, strcspn(rest + 1, "\"")) : g_strdup(rest);
    rest = described;
    g_autofree char *name = take_word(&rest, " ,\t");
    return g_strdup_printf("map %s: %s on %d", id, name, take_number(&rest, ""));
}

static char *load_mir_link(const char *rest)
{
    g_autofree char *from = take_word(&rest, " ,\t");
    int x = take_number(&rest, " ,\t");
    int y = take_number(&rest, " ,\t");
    g_autofree char *to = take_word(&rest, " ,->\t");
    int to_x = take_number(&rest, " ,\t");
    return g_strdup_printf("%s %d %d %s %d %d ", from, x, y, to, to_x, take_number(&rest, " ,;\t"));
}

/* LoadMapInfo works on the bytes of code page 936. */
static void load_mir(const char *line, GHashTable *loaded)
{
    if (*line == '\0' || *line == ';' || g_ascii_strncasecmp(line, "loadmapinfo", 11) == 0)
        return;
    g_autofree char *bytes = *line == '[' ? load_mir_header(line) : load_mir_link(line);
    char *text = g_convert(bytes, -1, "UTF-8", "CP936", NULL, NULL, NULL);
    g_hash_table_insert(loaded, text != NULL ? text : g_strdup("garbled"), g_strdup(""));
}

static char *load_openkore_place(const char **rest)
{
    g_autoptr(GString) place = g_string_new(NULL);
    const char *c = *rest;
    for (; *c != ' '; c = g_utf8_next_char(c))
        if (*c == '\0' ||
            (!g_unichar_isalpha(g_utf8_get_char(c)) && strchr("0123456789_|@-", *c) == NULL))
            return NULL;
    g_string_append_len(place, *rest, c - *rest);
    for (int axis = 0; axis < 2; axis++) {
        gsize n_digits = *c == ' ' ? MIN(strspn(c + 1, "0123456789"), 3) : 0;
        if (n_digits == 0)
            return NULL;
        g_string_append_len(place, c, (gssize)n_digits + 1);
        c += n_digits + 1;
    }
    *rest = c;
    return g_strdup(place->str);
}

/* parsePortals keeps one dialogue for each pair of places. */
static void load_openkore(const char *line, GHashTable *loaded)
{
    g_autofree char *bare = g_strstrip(g_strdup(line));
    if (g_strrstr(bare, " #") != NULL)
        *g_strrstr(bare, " #") = '\0';
    const char *rest = bare;
    g_autofree char *from = load_openkore_place(&rest);
    if (from == NULL || *rest != ' ')
        return;
    rest++;
    g_autofree char *to = load_openkore_place(&rest);
    if (to != NULL)
        g_hash_table_insert(loaded, g_strconcat(from, " ", to, " ", NULL),
                            g_strdup(rest + (*rest == ' ')));
}

typedef struct {
    const char *name;
    const WgFormat *format;
    void (*load)(const char *line, GHashTable *loaded);
    const char *start;
} Game;

static const Game GAMES[] = {
    {"MapInfo.txt", &wg_format_mir, load_mir,
     "[a \"Town\"] SAFE\r\n[<T>b Cave 1]\r\n[c]\r\na 1,2 -> b 3,4 ;x\r\nb 5 6 c 7 8\r\nc 1,1 > a "
     "2,2\r\n"},
    {"portals.txt", &wg_format_openkore, load_openkore,
     "a 1 2 b 3 4 # x\nb 5 6 c 7 8 c r0\na 1 1 b 3 4\n"},
};

static void assert_loaded(GHashTable *loaded, GHashTable *meant, char *key, const char *value)
{
    g_hash_table_add(meant, key);
    if (g_strcmp0(g_hash_table_lookup(loaded, key), value != NULL ? value : "") != 0)
        g_error("the game does not load “%s”", key);
}

static void assert_game_agrees(const Game *game, const char *path, const WgWorld *world)
{
    g_autofree char *text = read_text(path);
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    g_autoptr(GHashTable) loaded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) meant = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; lines[i] != NULL; i++)
        game->load(lines[i], loaded);
    gboolean is_mir = game->format == &wg_format_mir;
    for (guint i = 0; i < world->maps->length && is_mir; i++) {
        const WgMap *map = world->maps->records[i];
        const char *server = wg_extra_get_text(map->extra, "server");
        assert_loaded(loaded, meant,
                      g_strdup_printf("map %s: %s on %s", map->id,
                                      map->name != NULL ? map->name : "",
                                      server != NULL ? server : "0"),
                      NULL);
    }
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        assert_loaded(loaded, meant,
                      g_strdup_printf("%s %d %d %s %d %d ", portal->from, portal->at.x,
                                      portal->at.y, portal->to, portal->land.x, portal->land.y),
                      is_mir ? NULL : wg_extra_get_text(portal->extra, "script"));
    }
    g_assert_cmpuint(g_hash_table_size(loaded), ==, g_hash_table_size(meant));
}

static char *make_text(GRand *rand)
{
    static const char *const plain[] = {"d", "E", "0", "12", "_", "城", "@"};
    static const char *const awkward[] = {
        " ",  ",",  "-",  ">",  "<", "|", "/",  "\\",          "[",        "]",
        "\"", ";",  "#",  "{",  ".", "(", "\t", "\n",          "　",       "성",
        "€",  "乚", "亅", "乗", "😀", "é", "²",  "loadmapinfo", "!include", "'"};
    GString *text = g_string_new(NULL);
    for (int i = g_rand_int_range(rand, 1, 4); i > 0; i--)
        g_string_append(text, g_rand_boolean(rand) ? PICK(rand, plain) : PICK(rand, awkward));
    return g_string_free(text, FALSE);
}

static void set_extra(WgJson **extra, const char *key, const char *text)
{
    g_clear_pointer(extra, wg_json_unref);
    wg_extra_add(extra, key, wg_json_new_string(text));
}

static void edit_awkwardly(WgWorld *draft, GRand *rand)
{
    static const int numbers[] = {0, 1, 2, 1, 2, 999, 1000, 1050, -1, 70000};
    static const char *const servers[] = {"0", "2", "x"};
    static const char *const scripts[] = {"c r0", "5 1 c", "r~/#/", "c #1", "[^Exit]", "c\nn"};
    WgMap *map =
        wg_edit_map(draft, ((WgMap *)draft->maps->records[g_rand_int_range(rand, 0, 3)])->id);
    WgPortal *portal = wg_edit_portal(draft, g_rand_int_range(rand, 1, 4));
    g_autofree char *text = make_text(rand);
    switch (g_rand_int_range(rand, 0, 9)) {
    case 0:
    case 1:
        wg_edit_set_text(draft, map, &wg_map_type.fields[0], text, NULL);
        break;
    case 2:
    case 3:
        wg_text_set(&map->name, g_rand_int_range(rand, 0, 8) > 0 ? text : NULL);
        break;
    case 4:
        set_extra(&map->extra, "server", PICK(rand, servers));
        break;
    case 5:
        set_extra(g_rand_boolean(rand) ? &map->extra : &portal->extra,
                  g_rand_boolean(rand) ? "terrain" : "flags", text);
        break;
    case 6:
        set_extra(&portal->extra, "script", PICK(rand, scripts));
        break;
    default:
        *(g_rand_boolean(rand) ? &portal->at : &portal->land) =
            WG_POINT(PICK(rand, numbers), PICK(rand, numbers));
    }
}

/* FALSE if the world is refused, as it must then be in both ways. */
static gboolean write_both_ways(const Game *game, WgWorld **project)
{
    g_autoptr(GError) error = NULL;
    const char *path = scratch_path(game->name);
    const char *copy = scratch_path("new.txt");
    if (!wg_world_save(*project, copy, game->format, NULL, &error)) {
        assert_failed(error, "format cannot hold these");
        g_assert_null(plan_update(*project, path, &error));
        assert_failed(error, "format cannot hold these");
        return FALSE;
    }
    assert_game_agrees(game, copy, *project);
    g_autoptr(WgWorld) again = load_world(copy);
    g_assert_cmpstr(again->source->format, ==, game->format->name);
    write_to_source(project);
    assert_game_agrees(game, path, *project);
    return TRUE;
}

static void edit_and_write(const Game *game)
{
    guint n_written = 0;
    guint n_refused = 0;
    for (guint32 seed = 0; seed < (g_test_thorough() ? 1500 : 60); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(WgWorld) world = load_world(scratch_write(game->name, game->start));
        g_test_message("seed %u", seed);
        for (int round = 0; round < 8; round++) {
            g_autoptr(WgWorld) edited = wg_record_copy(world);
            edit_awkwardly(edited, rand);
            if (!write_both_ways(game, &edited)) {
                n_refused++;
                continue;
            }
            n_written++;
            wg_record_unref(world);
            world = g_steal_pointer(&edited);
        }
    }
    g_assert_cmpuint(n_written, >, n_refused);
    g_assert_cmpuint(n_refused, >, n_written / 10);
}

static void test_mir(void)
{
    edit_and_write(&GAMES[0]);
}

static void test_openkore(void)
{
    edit_and_write(&GAMES[1]);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("/loaders/mir", test_mir);
    add_test("/loaders/openkore", test_openkore);
    return g_test_run();
}
