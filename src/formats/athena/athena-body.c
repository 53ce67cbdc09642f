/* The body of a script is only split into tokens, to find its end and its `warp` commands. */
#include "formats/athena/athena-lists.h"
#include "formats/athena/athena.h"

#include <string.h>

#define LAST_ASCII 0x7E
#define MOST_DIGITS 9

char *wg_athena_dup_map_name(WgSlice slice)
{
    char *name = g_strstrip(g_utf8_make_valid(slice.start, slice.end - slice.start));
    if (g_str_has_suffix(name, ".gat"))
        name[strlen(name) - strlen(".gat")] = '\0';
    return name;
}

void wg_athena_add_target(WgAthenaNpc *npc, char *map, WgPoint land)
{
    WgAthenaTarget target = {map, land.x == 0 && land.y == 0 ? WG_NOWHERE : land};
    for (guint i = 0; i < npc->targets->len; i++) {
        const WgAthenaTarget *other = &g_array_index(npc->targets, WgAthenaTarget, i);
        if (wg_point_equal(other->land, target.land) && g_str_equal(other->map, map)) {
            g_free(map);
            return;
        }
    }
    g_array_append_val(npc->targets, target);
}

static gboolean is_in_word(char c)
{
    return g_ascii_isalnum(c) || (c != '\0' && strchr("_.@$#'", c) != NULL);
}

/* In two-byte encodings, the second byte of a character may be a backslash. */
static const char *find_string_end(const char *at)
{
    for (at++; *at != '"' && *at != '\n' && *at != '\0'; at++)
        if (*at == '\\' && (guchar)at[-1] <= LAST_ASCII && at[1] != '\n' && at[1] != '\0')
            at++;
    return at + (*at == '"');
}

/* Empty at the end of the text. */
static WgSlice next_token(const char *at)
{
    WgSlice token = {wg_athena_skip_blanks(at)};
    token.end = token.start;
    if (*token.start == '"')
        token.end = find_string_end(token.start);
    else if (!is_in_word(*token.start))
        token.end += *token.start != '\0';
    else
        while (is_in_word(*token.end))
            token.end++;
    return token;
}

static gboolean is_word(WgSlice token, const char *word)
{
    gsize length = strlen(word);
    return (gsize)(token.end - token.start) == length && memcmp(token.start, word, length) == 0;
}

/* What is between the quotes of a command's first argument; none unless that is a string. */
static WgSlice find_first_string(WgSlice command)
{
    WgSlice token = next_token(command.end);
    if (*token.start == '(')
        token = next_token(token.end);
    if (*token.start != '"' || token.end - token.start < 2 || token.end[-1] != '"')
        return (WgSlice){0};
    return (WgSlice){token.start + 1, token.end - 1};
}

/* Digits, followed by one of `ends`. */
static gboolean read_number(const char **at, const char *ends, gint32 *value)
{
    WgSlice digits = next_token(*at);
    WgSlice after = next_token(digits.end);
    gsize length = strspn(digits.start, G_CSET_DIGITS);
    if (length == 0 || length > MOST_DIGITS || digits.start + length != digits.end)
        return FALSE;
    *value = (gint32)g_ascii_strtoll(digits.start, NULL, 10);
    *at = after.end;
    return *after.start != '\0' && strchr(ends, *after.start) != NULL;
}

static void read_warp(WgSlice command, WgAthenaNpc *npc)
{
    static const char *const NOWHERE[] = {"", "Random", "SavePoint", "Save", NULL};
    WgSlice string = find_first_string(command);
    WgSlice comma = string.start != NULL ? next_token(string.end + 1) : command;
    g_autofree char *map = *comma.start == ',' ? wg_athena_dup_map_name(string) : NULL;
    if (map == NULL || g_strv_contains(NOWHERE, map)) {
        npc->unresolved = _("its script chooses the target while the game is played");
        return;
    }
    const char *at = comma.end;
    WgPoint land = WG_POINT(0, 0);
    gboolean is_known = read_number(&at, ",", &land.x) && read_number(&at, ";),", &land.y);
    wg_athena_add_target(npc, g_steal_pointer(&map), is_known ? land : WG_NOWHERE);
}

static void note_switched(WgSlice command, GHashTable *switched)
{
    WgSlice name = find_first_string(command);
    if (name.start != NULL)
        g_hash_table_add(switched, g_strndup(name.start, (gsize)(name.end - name.start)));
}

const char *wg_athena_read_body(const char *at, WgAthenaNpc *npc, GHashTable *switched)
{
    int depth = 0;
    for (WgSlice token = next_token(at); *token.start != '\0'; token = next_token(token.end)) {
        depth += (*token.start == '{') - (*token.start == '}');
        if (depth == 0)
            return token.end;
        if (is_word(token, "warp"))
            read_warp(token, npc);
        else if (is_word(token, "enablenpc") || is_word(token, "disablenpc"))
            note_switched(token, switched);
    }
    return NULL;
}
