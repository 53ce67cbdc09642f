#include "world/lookup.h"

#include <string.h>

#define MOST_SUGGESTIONS 3
#define MOST_LISTED_IDS 100
#define NO_MATCH WG_NO_SLIP
#define AFTER_ALL_SLIPS (NO_MATCH - 1)

typedef struct {
    const WgMap *map;
    int rank;
} Match;

int wg_text_compare_naturally(const char *a, const char *b)
{
    while (*a != '\0' || *b != '\0') {
        gsize a_digits = strspn(a, G_CSET_DIGITS);
        gsize b_digits = strspn(b, G_CSET_DIGITS);
        if (a_digits > 0 && b_digits > 0 && a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        int order = (guchar)g_ascii_tolower(*a++) - (guchar)g_ascii_tolower(*b++);
        if (order != 0)
            return order < 0 ? -1 : 1;
    }
    return 0;
}

/* 0 for the same text, 1 for its beginning, 2 for any part of it. */
static int rank_part(const char *text, const char *query)
{
    g_autofree char *folded = wg_search_fold(text);
    const char *found = strstr(folded, query);
    if (found == NULL)
        return NO_MATCH;
    return found != folded ? 2 : strcmp(folded, query) != 0;
}

static int rank_for_search(const WgMap *map, const char *query)
{
    if (*query == '\0')
        return 0;
    int by_id = rank_part(map->id, query);
    int by_name = rank_part(map->name, query);
    if (by_id != NO_MATCH || by_name != NO_MATCH)
        return by_id == 0 ? -1 : MIN(by_id, by_name);
    for (guint i = 0; map->tags != NULL && map->tags[i] != NULL; i++)
        if (rank_part(map->tags[i], query) != NO_MATCH)
            return 3;
    return rank_part(map->region, query) != NO_MATCH ? 4 : NO_MATCH;
}

static int rank_for_suggestion(const WgMap *map, const char *query)
{
    int by_id = wg_count_slips(map->id, query);
    int by_name = wg_count_slips(map->name, query);
    if (by_id != NO_MATCH || by_name != NO_MATCH)
        return MIN(by_id, by_name);
    return *query != '\0' && rank_for_search(map, query) <= 2 ? AFTER_ALL_SLIPS : NO_MATCH;
}

static int compare_matches(gconstpointer a, gconstpointer b)
{
    return ((const Match *)a)->rank - ((const Match *)b)->rank;
}

static GPtrArray *rank_maps(const WgWorld *world, const char *text,
                            int (*rank)(const WgMap *map, const char *query))
{
    g_autofree char *query = wg_search_fold(text);
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(Match));
    for (guint i = 0; i < world->maps->length; i++) {
        Match match = {world->maps->records[i], rank(world->maps->records[i], query)};
        if (match.rank != NO_MATCH && wg_list_counts(world->maps, i))
            g_array_append_val(matches, match);
    }
    g_array_sort(matches, compare_matches);
    GPtrArray *maps = g_ptr_array_sized_new(matches->len);
    for (guint i = 0; i < matches->len; i++)
        g_ptr_array_add(maps, (gpointer)g_array_index(matches, Match, i).map);
    return maps;
}

GPtrArray *wg_world_search(const WgWorld *world, const char *query)
{
    return rank_maps(world, query, rank_for_search);
}

const WgMap *wg_world_guess_id(const WgWorld *world, const char *id)
{
    g_autofree char *query = wg_search_fold(id);
    const WgMap *best = NULL;
    int fewest = NO_MATCH;
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        int typos = g_strcmp0(map->name, id) == 0 ? 0 : wg_count_slips(map->id, query);
        if (typos <= fewest)
            best = typos < fewest ? map : NULL;
        fewest = MIN(fewest, typos);
    }
    return best;
}

static void fail_suggesting(const WgWorld *world, const char *text, GError **error)
{
    g_autoptr(GPtrArray) near = rank_maps(world, text, rank_for_suggestion);
    g_autoptr(GPtrArray) names = wg_strings_new();
    for (guint i = 0; i < MIN(near->len, MOST_SUGGESTIONS); i++)
        g_ptr_array_add(names, wg_world_describe_map(world, ((const WgMap *)near->pdata[i])->id));
    g_autofree char *list = wg_strings_join(names, C_("between names", ", "), MOST_SUGGESTIONS);
    if (names->len == 0)
        wg_fail(error, WG_ERROR_INVALID, _("No map has the id or name “%s”"), text);
    else
        wg_fail(error, WG_ERROR_INVALID, _("No map has the id or name “%s”. Did you mean %s?"),
                text, list);
}

static gboolean is_described_as(const WgWorld *world, const WgMap *map, const char *text)
{
    if (strstr(text, map->id) == NULL)
        return FALSE;
    g_autofree char *description = wg_world_describe_map(world, map->id);
    return g_str_equal(description, text);
}

const WgMap *wg_world_look_up(const WgWorld *world, const char *text, GError **error)
{
    const WgMap *found = wg_world_map(world, text);
    if (found != NULL)
        return found;

    gboolean ignores_case = world->source != NULL && g_strcmp0(world->source->format, "mir") == 0;
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        if ((g_strcmp0(map->name, text) == 0 || is_described_as(world, map, text) ||
             (ignores_case && g_ascii_strcasecmp(map->id, text) == 0)) &&
            wg_list_counts(world->maps, i))
            g_ptr_array_add(ids, map->id);
    }
    if (ids->len == 1)
        return wg_world_map(world, ids->pdata[0]);
    if (ids->len == 0) {
        fail_suggesting(world, text, error);
        return NULL;
    }
    g_autofree char *list = wg_strings_join(ids, C_("between names", ", "), MOST_LISTED_IDS);
    wg_fail(error, WG_ERROR_INVALID, _("Several maps are named “%s”. Use one of their ids: %s"),
            text, list);
    return NULL;
}

static int compare_tags(gconstpointer a, gconstpointer b)
{
    return wg_text_compare_naturally(*(char *const *)a, *(char *const *)b);
}

GPtrArray *wg_world_list_tags(const WgWorld *world)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *tags = g_ptr_array_new();
    for (guint i = 0; i < world->maps->length; i++)
        for (char **tag = ((const WgMap *)world->maps->records[i])->tags;
             tag != NULL && *tag != NULL; tag++)
            if (g_hash_table_add(seen, *tag))
                g_ptr_array_add(tags, *tag);
    g_ptr_array_sort(tags, compare_tags);
    return tags;
}

static void add_new_words(GPtrArray *list, GHashTable *seen, char *const *words)
{
    for (; words != NULL && *words != NULL; words++)
        if (g_hash_table_add(seen, *words))
            g_ptr_array_add(list, *words);
}

GPtrArray *wg_world_list_things(const WgWorld *world)
{
    GPtrArray *things = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < world->maps->length; i++)
        add_new_words(things, seen, ((const WgMap *)world->maps->records[i])->gives);
    for (guint i = 0; i < world->profiles->length; i++)
        add_new_words(things, seen, ((const WgProfile *)world->profiles->records[i])->has);
    for (guint i = 0; i < world->portals->length; i++)
        add_new_words(things, seen, ((const WgPortal *)world->portals->records[i])->needs);
    return things;
}

GPtrArray *wg_world_name_maps(const WgWorld *world, const GPtrArray *ids)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) shared = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < world->maps->length; i++) {
        char *title = (char *)wg_map_title(world->maps->records[i]);
        if (!g_hash_table_add(seen, title))
            g_hash_table_add(shared, title);
    }
    GPtrArray *names = wg_strings_new();
    for (guint i = 0; i < ids->len; i++) {
        const WgMap *map = wg_world_map(world, ids->pdata[i]);
        const char *title = wg_map_title(map);
        g_ptr_array_add(names, g_hash_table_contains(shared, title) ? wg_map_describe(map)
                                                                    : g_strdup(title));
    }
    return names;
}

char *wg_world_describe_way(const WgWorld *world, const GPtrArray *ids)
{
    g_autoptr(GPtrArray) names = wg_world_name_maps(world, ids);
    return wg_strings_join(names, " → ", G_MAXUINT);
}
