/* Any text can be a map's id, so a slip or a remark makes a map. These look for such ones. */
#include "formats/sheets/doubts.h"

#include "base/spelling.h"
#include "formats/core/slips.h"
#include "formats/sheets/cell.h"

#include <string.h>

#define DIGITS "0123456789"
#define FEW 4
#define MOST_LISTED 5

/* How the world uses an id. */
typedef struct {
    const char *id;
    gconstpointer record; /* the first that names it */
    gboolean is_declared; /* by a sheet of maps */
    guint n_exits;
    guint n_entries;
} Use;

typedef struct {
    WgReading *reading;
    const WgBook *book;
    GPtrArray *uses;
    GHashTable *by_id;
    GHashTable *said; /* the Uses that a doubt has named */
} Ids;

static Use *note_use(Ids *self, const char *id, gconstpointer record)
{
    Use *use = g_hash_table_lookup(self->by_id, id);
    if (use != NULL)
        return use;
    use = g_new(Use, 1);
    *use = (Use){.id = id, .record = record};
    g_ptr_array_add(self->uses, use);
    g_hash_table_insert(self->by_id, (char *)id, use);
    return use;
}

/* Nothing, if there is no `first`. */
static void say(const Ids *self, const Use *first, const GPtrArray *texts,
                char *(*describe)(const char *list))
{
    if (first == NULL)
        return;
    const WgColumns *columns = first->is_declared ? self->book->maps : self->book->portals;
    g_autofree char *list = wg_strings_join(texts, C_("between names", ", "), MOST_LISTED);
    g_autofree char *cause = describe(list);
    wg_sheet_doubt(columns->sheet, wg_reading_find_origin(self->reading, first->record).line,
                   self->reading->doubts, NULL, "%s", cause);
}

/* Without case, width, spaces, quotation marks, leading zeros or a comma between thousands. */
static char *fold_id(const char *id)
{
    static const char *const strays[] = {" ", "\"", "'", "“", "”", "‘", "’"};
    g_autofree char *folded = g_str_is_ascii(id) ? g_ascii_strdown(id, -1) : wg_search_fold(id);
    GString *plain = g_string_new(folded);
    for (gsize i = 0; i < G_N_ELEMENTS(strays); i++)
        g_string_replace(plain, strays[i], "", 0);
    if (wg_cell_could_be_thousands(plain->str))
        g_string_erase(plain, (gssize)strspn(plain->str, DIGITS), 1);
    if (plain->str[strspn(plain->str, DIGITS)] == '\0')
        g_string_erase(plain, 0, (gssize)strspn(plain->str, "0"));
    return g_string_free(plain, FALSE);
}

/* Two that a sheet of maps lists are meant to differ. */
static void doubt_twins(const Ids *self)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) pairs = wg_strings_new();
    const Use *first = NULL;
    for (guint i = 0; i < self->uses->len; i++) {
        Use *use = self->uses->pdata[i];
        g_autofree char *folded = fold_id(use->id);
        Use *twin = g_hash_table_lookup(firsts, folded);
        if (twin == NULL) {
            g_hash_table_insert(firsts, g_steal_pointer(&folded), use);
        } else if (!use->is_declared) {
            g_autofree char *one = wg_cell_quote(twin->id);
            g_autofree char *other = wg_cell_quote(use->id);
            wg_warn(pairs, _("“%s” and “%s”"), one, other);
            g_hash_table_add(self->said, use);
            g_hash_table_add(self->said, twin);
            first = first != NULL ? first : use;
        }
    }
    say(self, first, pairs, wg_describe_twin_ids);
}

typedef enum {
    FORM_NUMBER,
    FORM_WORD,
    FORM_PHRASE,
    FORM_SENTENCE, /* or a list */
    N_FORMS
} Form;

static Form form_of(const char *id)
{
    static const char *const marks[] = {",", ";", ": ", "，", "；", "：", "、", "。", NULL};
    if (id[strspn(id, DIGITS)] == '\0')
        return FORM_NUMBER;
    for (const char *const *mark = marks; *mark != NULL; mark++)
        if (strstr(id, *mark) != NULL)
            return FORM_SENTENCE;
    return strchr(id, ' ') != NULL ? FORM_PHRASE : FORM_WORD;
}

static GHashTable *collect_shared_names(const WgWorld *world)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTable *shared = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        if (map->name != NULL && !g_hash_table_add(seen, map->name))
            g_hash_table_add(shared, map->name);
    }
    return shared;
}

/* A map that is listed and used, that has a way in and a way out, or that has a name of its own, is
 * no accident. */
static gboolean is_vouched_for(const Ids *self, const Use *use, GHashTable *shared_names)
{
    if (self->book->maps != NULL)
        return !use->is_declared || use->n_exits + use->n_entries > 0;
    const char *name = wg_world_map(self->reading->world, use->id)->name;
    return (use->n_exits > 0 && use->n_entries > 0) ||
           (name != NULL && !g_hash_table_contains(shared_names, name));
}

static gboolean is_blank_word(const char *id)
{
    static const char *const words[] = {"-1",   "tba",  "tbc", "same", "xxx",    "unknown",
                                        "未定", "未知", "空",  "同左", "待补充", NULL};
    g_autofree char *lower = g_ascii_strdown(id, -1);
    return wg_cell_is_empty(id) || g_strv_contains(words, lower);
}

static char *describe_strays(const char *list)
{
    return g_strdup_printf(_("these are read as maps, though they are unlike the other ids: %s. If "
                             "a row is a remark, begin it with #"),
                           list);
}

/* A few words among numbers, or a few phrases among words. */
static void doubt_strays(const Ids *self)
{
    guint n_ids[N_FORMS] = {0};
    guint n_cells[N_FORMS] = {0};
    guint n_all = 0;
    for (guint i = 0; i < self->uses->len; i++) {
        const Use *use = self->uses->pdata[i];
        guint count = use->n_exits + use->n_entries + (guint)use->is_declared;
        for (int form = form_of(use->id); form >= 0; form--) {
            n_ids[form]++;
            n_cells[form] += count;
        }
        n_all += count;
    }
    g_autoptr(GHashTable) shared_names = collect_shared_names(self->reading->world);
    g_autoptr(GPtrArray) strays = wg_strings_new();
    const Use *first = NULL;
    for (guint i = 0; i < self->uses->len; i++) {
        const Use *use = self->uses->pdata[i];
        Form form = form_of(use->id);
        gboolean is_rare =
            2 * n_cells[form] < n_all && (n_ids[form] <= FEW || 10 * n_cells[form] <= n_all);
        /* Among words, one name with a space is usual. A remark makes two that are used once. */
        if (form == FORM_PHRASE && 2 * n_cells[FORM_WORD] > n_all)
            is_rare &= n_ids[form] > 1 && use->n_exits + use->n_entries <= 1;
        if ((!is_rare && !is_blank_word(use->id)) || is_vouched_for(self, use, shared_names) ||
            g_hash_table_contains(self->said, use))
            continue;
        g_autofree char *start = wg_cell_quote(use->id);
        wg_warn(strays, _("“%s”"), start);
        first = first != NULL ? first : use;
    }
    say(self, first, strays, describe_strays);
}

static void doubt_names(const Ids *self)
{
    const WgColumns *columns = self->book->portals;
    const int ends[][2] = {
        {wg_columns_index(columns, "from"), wg_columns_index(columns, "from_name")},
        {wg_columns_index(columns, "to"), wg_columns_index(columns, "to_name")}};
    g_autoptr(GHashTable) maps = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) pairs = wg_strings_new();
    guint number = 0;
    for (guint i = 2 * columns->first_row; i < 2 * columns->sheet->rows->len; i++) {
        const WgSheetRow *row = wg_sheet_row(columns->sheet, i / 2);
        const char *name = wg_row_cell(row, ends[i % 2][1]);
        if (*name == '\0' || !wg_book_has_read(self->book, columns, row))
            continue;
        g_autofree char *id = wg_cell_dup_id(wg_row_cell(row, ends[i % 2][0]));
        const WgMap *map = wg_world_map(self->reading->world, id);
        if (map == NULL || map->name == NULL || g_str_equal(map->name, name) ||
            !g_hash_table_add(maps, (gpointer)map))
            continue;
        wg_warn(pairs, _("map %s is “%s”, not “%s”"), id, map->name, name);
        number = number != 0 ? number : row->number;
    }
    g_autofree char *list = wg_strings_join(pairs, "; ", MOST_LISTED);
    if (pairs->len > 0)
        wg_sheet_doubt(columns->sheet, number, self->reading->doubts, NULL,
                       _("a map has two names, of which the first counts: %s"), list);
}

void wg_doubt_ids(WgReading *reading, const WgBook *book)
{
    const WgWorld *world = reading->world;
    g_autoptr(GPtrArray) uses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) said = g_hash_table_new(NULL, NULL);
    Ids self = {reading, book, uses, by_id, said};
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        note_use(&self, map->id, map)->is_declared = book->maps != NULL;
    }
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        note_use(&self, portal->from, portal)->n_exits++;
        note_use(&self, portal->to, portal)->n_entries++;
    }
    doubt_twins(&self);
    doubt_strays(&self);
    doubt_names(&self);
}
