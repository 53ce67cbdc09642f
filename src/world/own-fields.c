#include "world/own-fields.h"

#include "base/json-reader.h"
#include "world/edit.h"
#include "world/field-text.h"

#define BIT(type) (1U << (type))
#define MOST_SAMPLED_VALUES 1000

static const WgField *extra_field_of(const WgRecordType *type)
{
    return wg_record_type_find(type, "extra");
}

const WgField *wg_own_field(const WgRecordType *type, const char *key)
{
    static GMutex lock;
    static GHashTable *of_maps;
    static GHashTable *of_portals;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    GHashTable **fields = type == &wg_map_type ? &of_maps : &of_portals;
    if (*fields == NULL)
        *fields = g_hash_table_new(g_str_hash, g_str_equal);
    WgField *field = g_hash_table_lookup(*fields, key);
    if (field != NULL)
        return field;
    field = g_memdup2(extra_field_of(type), sizeof(WgField));
    field->name = field->label = g_intern_string(key);
    field->flags |= WG_FIELD_OWN;
    g_hash_table_insert(*fields, (gpointer)field->name, field);
    return field;
}

gboolean wg_own_fields_gather(const WgList *records, GPtrArray *fields, guint most)
{
    const WgField *extra_field = extra_field_of(records->type);
    g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < fields->len; i++)
        g_hash_table_add(keys, (gpointer)((const WgField *)fields->pdata[i])->name);
    for (guint i = 0; i < records->length; i++) {
        const WgJson *extra = WG_FIELD_VALUE(WgJson *, records->records[i], extra_field);
        for (guint j = 0; j < wg_json_length(extra); j++) {
            char *key = wg_json_at(extra, j)->key;
            if (!g_hash_table_add(keys, key))
                continue;
            if (fields->len >= most)
                return FALSE;
            g_ptr_array_add(fields, (gpointer)wg_own_field(records->type, key));
        }
    }
    return TRUE;
}

const WgJson *wg_own_field_get(const WgField *field, gconstpointer record)
{
    return wg_json_get(WG_FIELD_VALUE(WgJson *const, record, field), field->name);
}

void wg_own_field_put(const WgField *field, gpointer record, const WgJson *value)
{
    const WgJson *old = wg_own_field_get(field, record);
    g_autoptr(WgJson) before = WG_FIELD_VALUE(WgJson *, record, field);
    g_autoptr(WgJson) extra = wg_json_new(WG_JSON_OBJECT, NULL);
    for (guint i = 0; i < wg_json_length(before); i++) {
        const WgJson *member = wg_json_at(before, i);
        if (member == old && value != NULL)
            wg_json_add(extra, field->name, wg_json_copy(value));
        else if (!g_str_equal(member->key, field->name))
            wg_json_add(extra, NULL, wg_json_ref(member));
    }
    if (old == NULL && value != NULL)
        wg_json_add(extra, field->name, wg_json_copy(value));
    WG_FIELD_VALUE(WgJson *, record, field) =
        wg_json_length(extra) > 0 ? g_steal_pointer(&extra) : NULL;
}

char *wg_own_value_to_text(const WgJson *value)
{
    if (value == NULL)
        return g_strdup("");
    return value->type == WG_JSON_STRING ? g_strdup(value->text) : wg_json_to_text(value);
}

static const WgList *list_of(const WgWorld *world, const WgRecord *record)
{
    return record->type == &wg_map_type ? world->maps : world->portals;
}

static void put_in_draft(WgWorld *draft, const WgRecord *record, const WgField *field,
                         const WgJson *value)
{
    if (record->type == &wg_map_type)
        wg_own_field_put(field, wg_edit_map(draft, ((const WgMap *)record)->id), value);
    else
        wg_own_field_put(field, wg_edit_portal(draft, ((const WgPortal *)record)->id), value);
}

/* Those of `records`, and of a sample of the others, since a paste asks once for each row. */
static guint find_types_in_use(const WgField *field, const WgWorld *world, const GPtrArray *records)
{
    const WgList *all = list_of(world, records->pdata[0]);
    guint types = 0;
    for (guint i = 0, n_sampled = 0; i < all->length && n_sampled < MOST_SAMPLED_VALUES; i++) {
        const WgJson *value = wg_own_field_get(field, all->records[i]);
        types |= value != NULL ? BIT(value->type) : 0;
        n_sampled += value != NULL;
    }
    for (guint i = 0; i < records->len; i++) {
        const WgJson *value = wg_own_field_get(field, records->pdata[i]);
        types |= value != NULL ? BIT(value->type) : 0;
    }
    return types;
}

static WgJson *parse_json(const char *typed)
{
    g_autoptr(WgText) text = wg_text_new("", typed);
    return wg_json_read(text, WG_JSON_STRICT, NULL);
}

static const char *describe_types(guint types)
{
    if (types & BIT(WG_JSON_NUMBER))
        return _("This must be a number, as elsewhere; or text in quotation marks");
    if (types & BIT(WG_JSON_BOOLEAN))
        return _("This must be true or false, as elsewhere; or text in quotation marks");
    return _("This must be JSON of the same kind as elsewhere, such as [1, 2]");
}

static WgJson *parse_value(const char *text, guint types, GError **error)
{
    g_autofree char *narrow = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    g_autoptr(WgJson) json = parse_json(text);
    if (json == NULL && (types & ~BIT(WG_JSON_STRING)) != 0)
        json = parse_json(narrow);
    if (json == NULL && (types & BIT(WG_JSON_BOOLEAN)))
        json = wg_boolean_parse(text);
    gboolean is_new = (types & ~BIT(WG_JSON_NULL)) == 0;
    gboolean takes_text = (types & BIT(WG_JSON_STRING)) != 0;
    /* Among texts, quotation marks are part of the text, but for an empty one. */
    if (json != NULL && json->type == WG_JSON_STRING)
        return takes_text && *json->text != '\0' ? wg_json_new_string(text)
                                                 : g_steal_pointer(&json);
    if (json != NULL && (is_new || (types & BIT(json->type))))
        return g_steal_pointer(&json);
    if (is_new || takes_text)
        return wg_json_new_string(text);
    wg_fail(error, WG_ERROR_INVALID, "%s", describe_types(types));
    return NULL;
}

/* A number that a record has in quotation marks stays in them. */
static gboolean quotes_its_like(const WgJson *old, const WgJson *value)
{
    if (old == NULL || old->type != WG_JSON_STRING || value->type == WG_JSON_STRING)
        return FALSE;
    g_autoptr(WgJson) quoted = parse_json(old->text);
    return quoted != NULL && quoted->type == value->type;
}

gboolean wg_edit_set_own_text(WgWorld *draft, const GPtrArray *records, const WgField *field,
                              const char *text, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    g_autoptr(WgJson) as_text = wg_json_new_string(trimmed);
    g_autoptr(WgJson) value = NULL;
    if (*trimmed != '\0' && records->len > 0) {
        value = parse_value(trimmed, find_types_in_use(field, draft, records), error);
        if (value == NULL)
            return FALSE;
    }
    for (guint i = 0; i < records->len; i++) {
        g_autoptr(WgRecord) record = wg_record_ref(records->pdata[i]);
        const WgJson *old = wg_own_field_get(field, record);
        g_autofree char *shown = wg_own_value_to_text(old);
        if (!g_str_equal(g_strstrip(shown), trimmed))
            put_in_draft(draft, record, field,
                         value != NULL && quotes_its_like(old, value) ? as_text : value);
    }
    return TRUE;
}

static GPtrArray *split_words(const WgField *field, gconstpointer record)
{
    g_autofree char *text = wg_own_value_to_text(wg_own_field_get(field, record));
    g_auto(GStrv) parts = g_strsplit_set(text, " \t", -1);
    GPtrArray *words = wg_strings_new();
    for (guint i = 0; parts[i] != NULL; i++)
        if (*parts[i] != '\0')
            g_ptr_array_add(words, g_strdup(parts[i]));
    return words;
}

static gboolean words_equal(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(a, b) == 0;
}

gboolean wg_own_field_has_word(const WgField *field, gconstpointer record, const char *word)
{
    g_autoptr(GPtrArray) words = split_words(field, record);
    return g_ptr_array_find_with_equal_func(words, word, words_equal, NULL);
}

void wg_edit_set_own_word(WgWorld *draft, const GPtrArray *records, const WgField *field,
                          const char *word, gboolean has_it)
{
    for (guint i = 0; i < records->len; i++) {
        g_autoptr(WgRecord) record = wg_record_ref(records->pdata[i]);
        if (wg_own_field_has_word(field, record, word) == has_it)
            continue;
        g_autoptr(GPtrArray) words = split_words(field, record);
        for (guint index = 0; g_ptr_array_find_with_equal_func(words, word, words_equal, &index);)
            g_ptr_array_remove_index(words, index);
        if (has_it)
            g_ptr_array_add(words, g_strdup(word));
        g_autofree char *text = wg_strings_join(words, " ", G_MAXUINT);
        g_autoptr(WgJson) value = words->len > 0 ? wg_json_new_string(text) : NULL;
        put_in_draft(draft, record, field, value);
    }
}

static void clear_used_value(gpointer value)
{
    g_free(((WgUsedValue *)value)->text);
}

static int compare_uses(gconstpointer a, gconstpointer b)
{
    return (int)((const WgUsedValue *)b)->n_uses - (int)((const WgUsedValue *)a)->n_uses;
}

/* Takes `key`. */
static void count_use(GArray *values, GHashTable *places, char *key, const char *text)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, key));
    if (place == 0) {
        g_array_append_vals(values, &(WgUsedValue){.text = g_strdup(text)}, 1);
        place = values->len;
    }
    g_hash_table_insert(places, key, GUINT_TO_POINTER(place));
    g_array_index(values, WgUsedValue, place - 1).n_uses++;
}

GArray *wg_own_field_list_values(const WgField *field, const WgList *records, gboolean by_word)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(WgUsedValue));
    g_array_set_clear_func(values, clear_used_value);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < records->length; i++) {
        g_autofree char *text = wg_own_value_to_text(wg_own_field_get(field, records->records[i]));
        g_autoptr(GPtrArray) words = by_word ? split_words(field, records->records[i]) : NULL;
        for (guint j = 0; by_word && j < words->len; j++)
            count_use(values, places, g_ascii_strdown(words->pdata[j], -1), words->pdata[j]);
        if (!by_word && *text != '\0')
            count_use(values, places, g_strdup(text), text);
    }
    g_array_sort(values, compare_uses);
    return values;
}
