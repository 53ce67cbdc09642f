#include "world/regions.h"

#include "world/edit.h"

#include <string.h>

#define DIGITS "0123456789"
#define LEAST_ABBREVIATION 3
#define SERIAL_DIGITS 2

const char *wg_world_region_title(const WgWorld *world, const char *region)
{
    const WgRegionStyle *style = wg_list_find(world->regions, region);
    return style != NULL && style->title != NULL ? style->title : region;
}

const char *wg_world_look_up_region(const WgWorld *world, const char *text)
{
    g_autoptr(GHashTable) numbers = wg_world_number_regions(world);
    for (guint i = 0; i < world->regions->length && !g_hash_table_contains(numbers, text); i++) {
        const WgRegionStyle *style = world->regions->records[i];
        if (g_strcmp0(style->title, text) == 0)
            return style->name;
    }
    return text;
}

WgColour wg_world_region_colour(const WgWorld *world, const char *region, WgColour fallback)
{
    const WgRegionStyle *style = wg_list_find(world->regions, region);
    WgColour colour = fallback;
    wg_colour_parse(style != NULL ? style->colour : NULL, &colour);
    return colour;
}

WgColour wg_world_map_colour(const WgWorld *world, const WgMap *map, WgColour fallback)
{
    WgColour colour = wg_world_region_colour(world, map->region, fallback);
    wg_colour_parse(map->colour, &colour);
    return colour;
}

GHashTable *wg_world_number_regions(const WgWorld *world)
{
    GHashTable *numbers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < world->maps->length; i++) {
        char *region = ((WgMap *)world->maps->records[i])->region;
        if (region != NULL && !g_hash_table_contains(numbers, region))
            g_hash_table_insert(numbers, region, GUINT_TO_POINTER(g_hash_table_size(numbers) + 1));
    }
    return numbers;
}

/* A counting sort, which looks up each map's region only once. */
void wg_world_sort_by_region(const WgWorld *world, GPtrArray *maps)
{
    g_autoptr(GHashTable) numbers = wg_world_number_regions(world);
    guint n_regions = g_hash_table_size(numbers);
    g_autofree guint *ranks = g_new0(guint, maps->len + 1);
    g_autofree guint *starts = g_new0(guint, n_regions + 3);
    g_autofree gpointer *unsorted = g_memdup2(maps->pdata, maps->len * sizeof(gpointer));
    for (guint i = 0; i < maps->len; i++) {
        const char *region = ((const WgMap *)unsorted[i])->region;
        ranks[i] =
            region != NULL ? GPOINTER_TO_UINT(g_hash_table_lookup(numbers, region)) : n_regions + 1;
        starts[ranks[i] + 1]++;
    }
    for (guint rank = 1; rank <= n_regions + 1; rank++)
        starts[rank] += starts[rank - 1];
    for (guint i = 0; i < maps->len; i++)
        maps->pdata[starts[ranks[i]]++] = unsorted[i];
}

/* NULL if the id has no prefix. */
static char *prefix_of(const char *id)
{
    gsize n_digits = strspn(id, DIGITS);
    if (id[n_digits] == '\0')
        return n_digits > SERIAL_DIGITS
                   ? g_strdup_printf("%.*sxx", (int)n_digits - SERIAL_DIGITS, id)
                   : NULL;
    gsize length = n_digits + strcspn(id + n_digits, DIGITS "_-./@ ");
    return length > 0 ? g_strndup(id, length) : NULL;
}

/* A town's fields often bear the start of its id, as "gef_fild01" does of "geffen". */
static char *region_of(const char *id, GHashTable *prefixes)
{
    char *prefix = prefix_of(id);
    for (gsize length = LEAST_ABBREVIATION;
         prefix != NULL && length < strlen(prefix) && !g_ascii_isdigit(*id); length++) {
        g_autofree char *start = g_strndup(prefix, length);
        if (g_hash_table_contains(prefixes, start))
            prefix[length] = '\0';
    }
    return prefix;
}

GPtrArray *wg_world_list_prefixes(const WgWorld *world)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) prefixes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const WgList *maps = world->maps;
    for (guint i = 0; i < maps->length; i++) {
        char *prefix = prefix_of(((const WgMap *)maps->records[i])->id);
        if (prefix != NULL)
            g_hash_table_add(prefixes, prefix);
    }
    GPtrArray *list = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < maps->length; i++) {
        char *prefix = region_of(((const WgMap *)maps->records[i])->id, prefixes);
        g_ptr_array_add(list, prefix);
        if (prefix != NULL)
            g_hash_table_insert(
                counts, g_strdup(prefix),
                GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(counts, prefix)) + 1));
    }
    for (guint i = 0; i < maps->length; i++)
        if (list->pdata[i] != NULL &&
            GPOINTER_TO_UINT(g_hash_table_lookup(counts, list->pdata[i])) == 1)
            g_clear_pointer(&list->pdata[i], g_free);
    return list;
}

guint wg_edit_fill_regions(WgWorld *draft)
{
    g_autoptr(GPtrArray) prefixes = wg_world_list_prefixes(draft);
    guint n_filled = 0;
    for (guint i = 0; i < draft->maps->length; i++) {
        const WgMap *map = draft->maps->records[i];
        if (map->region == NULL && prefixes->pdata[i] != NULL && wg_list_counts(draft->maps, i)) {
            wg_edit_map(draft, map->id)->region = g_steal_pointer(&prefixes->pdata[i]);
            n_filled++;
        }
    }
    return n_filled;
}

static gboolean has_region(const WgList *maps, const char *region)
{
    for (guint i = 0; i < maps->length; i++)
        if (g_strcmp0(((const WgMap *)maps->records[i])->region, region) == 0)
            return TRUE;
    return FALSE;
}

/* The one region that its maps are in now, or NULL. */
static const char *find_successor(const WgWorld *draft, const WgList *before, const char *region)
{
    const char *successor = NULL;
    for (guint i = 0; i < before->length; i++) {
        const WgMap *was = before->records[i];
        const WgMap *is = g_strcmp0(was->region, region) == 0 ? wg_world_map(draft, was->id) : NULL;
        if (is == NULL)
            continue;
        if (is->region == NULL || (successor != NULL && !g_str_equal(successor, is->region)))
            return NULL;
        successor = is->region;
    }
    return successor;
}

void wg_edit_follow_regions(WgWorld *draft, const WgList *before)
{
    g_autoptr(WgList) styles = wg_list_ref(draft->regions);
    for (guint i = 0; i < styles->length && draft->maps != before; i++) {
        const WgRegionStyle *style = styles->records[i];
        if (has_region(draft->maps, style->name) || !has_region(before, style->name))
            continue;
        const char *successor = find_successor(draft, before, style->name);
        wg_list_remove(&draft->regions, style);
        if (successor == NULL || has_region(before, successor))
            continue;
        WgRegionStyle *renamed = wg_record_copy(style);
        wg_text_set(&renamed->name, successor);
        wg_list_put(&draft->regions, renamed);
    }
}
