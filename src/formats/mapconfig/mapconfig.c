/* The classic client's table: MapConfig[id].jumpmap = [[x, y, target map]]. */
#include "base/json-reader.h"
#include "base/lua.h"
#include "base/path.h"
#include "formats/core/format.h"
#include "formats/mapconfig/mapconfig-rows.h"
#include "formats/sheets/book.h"
#include "formats/sheets/table-format.h"
#include "world/edit.h"

/* In the formats with a record per line, a map's id may begin with a brace: "{a 1 2 b", "[{a Inn]".
 */
static gboolean begins_with_record(const char *text)
{
    g_autofree char *line = g_strndup(text, strcspn(text, "\r\n"));
    return g_regex_match_simple(
        "^(\\{\\S*\\s+-?\\d+[\\s,]+-?\\d+\\s|\\[\\{(?!\\s*[\"'/]|\\s*\\w+\\s*:).*\\])", line,
        G_REGEX_RAW, 0);
}

static gboolean recognize(const WgInput *input)
{
    const char *first = wg_json_skip_blanks(input->text->data);
    const char *second = *first == '[' ? wg_json_skip_blanks(first + 1) : "";
    gboolean opens_table = *first == '{' || *second == '{' || g_str_has_prefix(second, "null,");
    if (wg_path_has_extension(input->path, ".lua"))
        return FALSE;
    return wg_path_has_extension(input->path, ".json") ||
           (opens_table && !begins_with_record(first));
}

static gboolean read_row(WgWorld *draft, const WgMapConfigRow *row, GError **error)
{
    if (!row->repeats && !wg_edit_add_map(draft, wg_mapconfig_read_map(row), error))
        return FALSE;
    for (guint i = 0; i < row->entries->len; i++)
        if (!wg_edit_add_portal(draft, wg_mapconfig_read_portal(row->id, row->entries->pdata[i]),
                                error))
            return FALSE;
    return TRUE;
}

/* A bare table with no jumpmap may have a row for each teleporter or portal, as a sheet does. */
static WgBook *open_as_sheet(const WgReading *reading, const WgMapConfig *config)
{
    if (config->table != config->root)
        return NULL;
    for (guint i = 0; i < config->rows->len; i++)
        if (g_array_index(config->rows, WgMapConfigRow, i).jumpmap != NULL)
            return NULL;
    g_autoptr(WgBook) book =
        wg_book_new_for_table(&reading->input, config->table, &reading->options, NULL);
    if (book == NULL || book->portals->score == 0 || book->portals->shape == WG_SHAPE_PACKED)
        return NULL;
    return g_steal_pointer(&book);
}

static gboolean read_as_sheet(WgReading *reading, WgBook *book, GError **error)
{
    const WgJson *table = book->portals->sheet->table;
    g_ptr_array_set_size(reading->warnings, 0);
    for (guint i = 0; i < wg_json_length(table); i++) {
        const WgJson *row = wg_json_at(table, i);
        if (row->type != WG_JSON_OBJECT && row->type != WG_JSON_NULL)
            wg_text_warn(reading->input.text, row->start, reading->warnings,
                         _("skipped this row: %s"), _("it is not an object"));
    }
    return wg_book_read_rows(reading, book, error);
}

static gboolean update(const WgReading *reading, WgRevision *revision, GError **error)
{
    if (reading->free_parsed == (GDestroyNotify)wg_book_free)
        return wg_book_update(reading, revision, error);
    return wg_mapconfig_update(reading, revision, error);
}

static gboolean has_entries(const WgMapConfig *config)
{
    for (guint i = 0; config != NULL && i < config->rows->len; i++)
        if (g_array_index(config->rows, WgMapConfigRow, i).entries->len > 0)
            return TRUE;
    return FALSE;
}

/* Whether the file has portals in some other shape, as the tables that exporters make do. */
static gboolean is_generated(const WgReading *reading)
{
    WgReadOptions options = reading->options;
    options.format = NULL;
    g_autoptr(WgBook) book = wg_path_has_any_extension(reading->input.path, ".lua .json")
                                 ? wg_book_new(reading->files, &reading->input, &options, NULL)
                                 : NULL;
    return book != NULL && book->portals->score > 0 && book->portals->shape != WG_SHAPE_PACKED;
}

static gboolean read_as_generated(WgReading *reading, GError **error)
{
    g_clear_error(error);
    g_ptr_array_set_size(reading->warnings, 0);
    g_ptr_array_set_size(reading->doubts, 0);
    reading->format = wg_table_format_get();
    return reading->format->read(reading, &reading->options, error);
}

/* Takes `config`. */
static gboolean read_rows(WgReading *reading, WgMapConfig *config, GError **error)
{
    const WgText *text = reading->input.text;
    reading->parsed = config;
    reading->free_parsed = (GDestroyNotify)wg_mapconfig_free;
    for (guint i = 0; i < config->rows->len; i++) {
        const WgMapConfigRow *row = &g_array_index(config->rows, WgMapConfigRow, i);
        if (!read_row(reading->world, row, error))
            return wg_text_locate_error(text, row->json->start, error);
        wg_reading_note_origin(reading, reading->input.path,
                               wg_text_line_at(text, row->json->start));
    }
    wg_mapconfig_doubt(reading, config);
    return TRUE;
}

/* Takes `root`. */
static gboolean read_table(WgReading *reading, WgJson *root, gboolean is_lua, GError **error)
{
    const char *alias = wg_choices_get(reading->options.columns, "jumpmap");
    g_autoptr(WgMapConfig) config =
        wg_mapconfig_new(reading->input.text, root, alias, reading->warnings, error);
    WgBook *book = config != NULL && !is_lua ? open_as_sheet(reading, config) : NULL;
    if (book != NULL)
        return read_as_sheet(reading, book, error);
    if (!has_entries(config) && ((is_lua && config == NULL) || is_generated(reading)))
        return read_as_generated(reading, error);
    if (config == NULL)
        return FALSE;
    config->is_lua = is_lua;
    return read_rows(reading, g_steal_pointer(&config), error);
}

static gboolean read_json(WgReading *reading, const WgReadOptions *options, GError **error)
{
    WgJson *root = wg_json_read(reading->input.text, WG_JSON_LENIENT, error);
    return root != NULL && read_table(reading, root, FALSE, error);
}

static gboolean read_lua(WgReading *reading, const WgReadOptions *options, GError **error)
{
    WgJson *root =
        wg_mapconfig_read_lua(reading, wg_choices_get(options->columns, "jumpmap"), error);
    return root != NULL && read_table(reading, root, TRUE, error);
}

static gboolean recognize_lua(const WgInput *input)
{
    return wg_path_has_extension(input->path, ".lua");
}

static WgMap *hold_map(const WgCapacity *capacity, const WgMap *map)
{
    WgMap *held = wg_map_new(map->id, map->name);
    for (guint i = 0; i < wg_json_length(map->extra); i++) {
        const WgJson *member = wg_json_at(map->extra, i);
        if (!wg_mapconfig_is_extra(member) ||
            (map->name != NULL && g_ascii_strcasecmp(member->key, "name") == 0))
            continue;
        wg_extra_add(&held->extra, NULL, wg_json_ref(member));
    }
    return held;
}

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_portal_new(portal->from, portal->to);
    const WgJson *more = wg_json_get(portal->extra, WG_MAPCONFIG_MORE);
    held->id = portal->id;
    held->at = portal->at;
    if (wg_json_length(more) > 0 && more->type == WG_JSON_ARRAY)
        wg_extra_add(&held->extra, NULL, wg_json_ref(more));
    return held;
}

static gboolean write_json(const WgWriting *writing, GError **error)
{
    g_autoptr(GHashTable) portals = wg_mapconfig_group_portals(writing->world);
    g_autoptr(GString) text = g_string_new("{\n\"MapConfig\": {");
    for (guint i = 0; i < writing->world->maps->length; i++) {
        const WgMap *map = writing->world->maps->records[i];
        g_autoptr(WgJson) row =
            wg_mapconfig_write_map(map, g_hash_table_lookup(portals, map->id), "jumpmap", FALSE);
        g_string_append(text, i > 0 ? ",\n  " : "\n  ");
        wg_json_write_string(text, map->id);
        g_string_append(text, ": ");
        wg_json_write(text, row);
    }
    wg_file_set_put_text(writing->files, writing->path, g_string_append(text, "\n}\n}\n")->str);
    return TRUE;
}

static gboolean write_lua(const WgWriting *writing, GError **error)
{
    g_autoptr(GHashTable) portals = wg_mapconfig_group_portals(writing->world);
    g_autoptr(WgJson) rows = wg_json_new(WG_JSON_ARRAY, NULL);
    g_autoptr(GString) text = g_string_new("local MapConfig = ");
    for (guint i = 0; i < writing->world->maps->length; i++) {
        const WgMap *map = writing->world->maps->records[i];
        wg_json_add(
            rows, NULL,
            wg_mapconfig_write_map(map, g_hash_table_lookup(portals, map->id), "jumpmap", FALSE));
    }
    wg_lua_write_rows(text, rows, "mapid");
    g_string_append(text, "\n\nreturn MapConfig\n");
    wg_file_set_put_text(writing->files, writing->path, text->str);
    return TRUE;
}

#define CAPACITY(name)                                                          \
    &(const WgCapacity)                                                         \
    {                                                                           \
        name, hold_map, hold_portal, .needs_cell = TRUE, .nests_portals = TRUE, \
                                     .prefers_numeric_ids = TRUE                \
    }

const WgFormat wg_format_mapconfig = {
    .name = "mapconfig",
    .title = N_("MapConfig Table (JSON)…"),
    .noun = N_("a MapConfig table"),
    .extensions = ".json",
    .recognize = recognize,
    .read = read_json,
    .write = write_json,
    .capacity = CAPACITY("mapconfig"),
    .update = update,
};

const WgFormat wg_format_lua = {
    .name = "lua",
    .title = N_("MapConfig Table (Lua)…"),
    .extensions = ".lua",
    .recognize = recognize_lua,
    .read = read_lua,
    .write = write_lua,
    .capacity = CAPACITY("lua"),
    .update = wg_mapconfig_update,
};
