/* The classic client's table: MapConfig[id].jumpmap = [[x, y, target map]]. */
#include "base/json-reader.h"
#include "base/lua.h"
#include "base/path.h"
#include "formats/core/format.h"
#include "formats/mapconfig/mapconfig-rows.h"
#include "formats/sheets/book.h"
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

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    const WgText *text = reading->input.text;
    WgMapConfig *config = wg_mapconfig_parse(text, wg_choices_get(options->columns, "jumpmap"),
                                             reading->warnings, error);
    if (config == NULL)
        return FALSE;
    WgBook *book = open_as_sheet(reading, config);
    if (book != NULL) {
        wg_mapconfig_free(config);
        return read_as_sheet(reading, book, error);
    }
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
    .read = read_world,
    .write = write_json,
    .capacity = CAPACITY("mapconfig"),
    .update = update,
};

const WgFormat wg_format_lua = {
    .name = "lua",
    .title = N_("MapConfig Table (Lua)…"),
    .extensions = ".lua",
    .write = write_lua,
    .capacity = CAPACITY("lua"),
};
