/* MapInfo.txt of Legend of Mir servers: "[0 Town 0] SAFE" and "0 330,270 -> 0101 5,6". */
#include "base/system.h"
#include "formats/mir/mir-lines.h"
#include "world/edit.h"

#include <string.h>

static gboolean recognize(const WgInput *input)
{
    g_autofree char *name = g_path_get_basename(input->path);
    return g_ascii_strcasecmp(name, "MapInfo.txt") == 0 || wg_mir_recognize(input->text);
}

/* Ids ignore letter case, so each takes the spelling that it was first declared or named with. */
static void respell(GHashTable *spellings, char **id)
{
    g_autofree char *folded = g_ascii_strdown(*id, -1);
    if (g_hash_table_contains(spellings, folded))
        wg_text_set(id, g_hash_table_lookup(spellings, folded));
    else
        g_hash_table_insert(spellings, g_steal_pointer(&folded), g_strdup(*id));
}

static gboolean add_record(WgReading *reading, WgRecord *record, const WgText *text, gsize offset,
                           GHashTable *spellings, GError **error)
{
    if (record->type == &wg_portal_type) {
        respell(spellings, &((WgPortal *)record)->from);
        respell(spellings, &((WgPortal *)record)->to);
        return wg_edit_add_portal(reading->world, wg_record_copy(record), error) != 0;
    }
    WgMap *map = (WgMap *)record;
    respell(spellings, &map->id);
    if (wg_world_map(reading->world, map->id) == NULL)
        return wg_edit_add_map(reading->world, wg_record_copy(map), error);
    wg_text_warn(text, offset, reading->warnings, _("map %s is declared again; the first counts"),
                 map->id);
    return TRUE;
}

static gboolean add_records(WgReading *reading, const WgLineFile *file, const WgRecordType *type,
                            GHashTable *spellings, GError **error)
{
    const WgText *text = file->input->text;
    for (guint i = 0; i < file->records->len; i++) {
        WgRecord *record = file->records->pdata[i];
        if (record == NULL || record->type != type)
            continue;
        if (!add_record(reading, record, text, text->line_starts[i], spellings, error))
            return wg_text_locate_error(text, text->line_starts[i], error);
        wg_reading_note_origin(reading, file->input->path, i + 1);
    }
    return TRUE;
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    WgText *text = reading->input.text;
    if (options->encoding == NULL && text->length == g_bytes_get_size(reading->input.bytes) &&
        g_str_is_ascii(text->data))
        wg_text_set(&text->encoding, WG_MIR_ENCODING);
    const WgRecordType *const types[] = {&wg_map_type, &wg_portal_type};
    const GPtrArray *files = wg_lines_read(
        &wg_mir_syntax, reading,
        _("a map such as “[0 Town 0]” or a link such as “0 330,270 -> 1 5,6”"), error);
    if (files == NULL)
        return FALSE;
    g_autoptr(GHashTable) spellings =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (gsize pass = 0; pass < G_N_ELEMENTS(types); pass++)
        for (guint i = 0; i < files->len; i++)
            if (!add_records(reading, files->pdata[i], types[pass], spellings, error))
                return FALSE;
    guint n_maps = reading->world->maps->length;
    if (n_maps == 0)
        return wg_lines_fail_empty(
            reading, _("there are no maps here: expected lines such as “[0 Town 0]”"), error);
    if (reading->world->portals->length == 0)
        wg_doubts_add(
            reading->doubts, (WgOrigin){.path = reading->input.path}, NULL,
            ngettext("there are no portals: links such as “0 330,270 -> 1 5,6” were looked "
                     "for, and only %u map was found",
                     "there are no portals: links such as “0 330,270 -> 1 5,6” were looked "
                     "for, and only %u maps were found",
                     n_maps),
            n_maps);
    return TRUE;
}

static GBytes *encode(const char *text, const char *encoding)
{
    gsize size = 0;
    char *data = g_convert(text, -1, wg_system_name_encoding(encoding), "UTF-8", NULL, &size, NULL);
    return data != NULL ? g_bytes_new_take(data, size) : NULL;
}

/* The Delphi servers split bytes, so the second half of a character can pass for one of `marks`. */
static const char *find_byte_fault(const char *text, const char *marks, const char *encoding)
{
    if (text == NULL || g_str_is_ascii(text) || g_ascii_strncasecmp(encoding, "UTF", 3) == 0)
        return NULL;
    g_autoptr(GBytes) bytes = encode(text, encoding);
    if (bytes == NULL)
        return _("it has a character that the file's encoding lacks");
    if (g_ascii_strcasecmp(encoding, WG_MIR_ENCODING) == 0) {
        g_autoptr(GBytes) read = encode(text, "CP936");
        if (read == NULL || !g_bytes_equal(read, bytes))
            return _(
                "it has a character that is not in code page 936 (GBK), which the server reads");
    }
    if (strpbrk(g_bytes_get_data(bytes, NULL), marks) != NULL)
        return _("the server would take half of one of its characters for ] or | or \\");
    return NULL;
}

static const char *find_id_fault(const char *id, const char *encoding)
{
    static GRegex *regex;
    if (id != NULL && wg_line_matches(&regex, "[\\s\\p{Cc},;|/\\\\\\[\\]<>\"]", id))
        return _("an id or a terrain cannot have spaces or any of , ; | / \\ [ ] < > \"");
    return find_byte_fault(id, "]|\\", encoding);
}

static const char *find_name_fault(const WgMap *map, const char *encoding)
{
    const char *server = wg_extra_get_text(map->extra, "server");
    if (server != NULL && server[strspn(server, "0123456789")] != '\0')
        return _("“server” must be a whole number");
    if (map->name == NULL && server != NULL && server[strspn(server, "0")] != '\0')
        return _("the server reads a server number only after a name");
    if (map->name == NULL)
        return NULL;
    if (strpbrk(map->name, " \t,") != NULL)
        return _("the server cuts a name at a space or a comma, quoted or not");
    if (strpbrk(map->name, "\"]\r\n") != NULL)
        return _("a name cannot have quotation marks, ] or a line break");
    return find_byte_fault(map->name, "]", encoding);
}

static gboolean have_same_extra(const WgMap *a, const WgMap *b, const char *key)
{
    return g_strcmp0(wg_extra_get_text(a->extra, key), wg_extra_get_text(b->extra, key)) == 0;
}

static const char *find_flags_fault(gconstpointer record, const WgJson *extra, const char *encoding)
{
    if (!wg_lines_can_spell(&wg_mir_syntax, record))
        return _("“flags” must be words on one line, without “;”");
    return find_byte_fault(wg_extra_get_text(extra, "flags"), "", encoding);
}

/* What the header has already is not rewritten, and so does not stand in the way of other edits. */
static const char *find_map_fault(const WgMap *map, const WgMap *present, const char *encoding)
{
    const char *fault = present == NULL ? find_id_fault(map->id, encoding) : NULL;
    if (fault == NULL && (present == NULL || !have_same_extra(map, present, "terrain")))
        fault = find_id_fault(wg_extra_get_text(map->extra, "terrain"), encoding);
    if (fault == NULL && (present == NULL || g_strcmp0(map->name, present->name) != 0 ||
                          !have_same_extra(map, present, "server")))
        fault = find_name_fault(map, encoding);
    if (fault != NULL)
        return fault;
    g_autoptr(WgMap) named = wg_record_copy(map);
    wg_text_set(&named->name, "Town");
    return find_flags_fault(named, map->extra, encoding);
}

static const char *find_portal_fault(const WgPortal *portal, const WgPortal *present,
                                     const char *encoding)
{
    static GRegex *regex;
    if (strchr(portal->to, '-') != NULL)
        return _("the server cuts the id of a target at “-”");
    if (wg_line_matches(&regex, "(?i)^(?:loadmapinfo|connectmapinfo)", portal->from))
        return _("the server would take a line that begins with this id for an include");
    const char *fault = NULL;
    if (present == NULL || !g_str_equal(portal->from, present->from))
        fault = find_id_fault(portal->from, encoding);
    if (fault == NULL && (present == NULL || !g_str_equal(portal->to, present->to)))
        fault = find_id_fault(portal->to, encoding);
    return fault != NULL ? fault : find_flags_fault(portal, portal->extra, encoding);
}

static const char *find_fault(gconstpointer record, gconstpointer present, const char *encoding)
{
    encoding = encoding != NULL ? encoding : WG_MIR_ENCODING;
    if (((const WgRecord *)record)->type == &wg_map_type)
        return find_map_fault(record, present, encoding);
    return find_portal_fault(record, present, encoding);
}

static gboolean write_world(const WgWriting *writing, GError **error)
{
    g_autofree char *lines = wg_lines_spell(&wg_mir_syntax, writing->world, "\r\n");
    g_autoptr(WgText) text = wg_text_new(writing->path, "");
    wg_text_set(&text->encoding, WG_MIR_ENCODING);
    g_autoptr(GBytes) bytes = wg_text_encode(text, lines, error);
    if (bytes == NULL)
        return FALSE;
    wg_file_set_put(writing->files, writing->path, bytes);
    return TRUE;
}

static gboolean update(const WgReading *reading, WgRevision *revision, GError **error)
{
    return wg_lines_update(&wg_mir_syntax, reading, revision, error);
}

/* Those that servers have in common; each has more of its own. */
static const char *const MAP_FLAGS[] = {
    "DARK",           "DAY",          "FIGHT",    "FIGHT3", "MINE", "NEEDHOLE", "NODRUG",
    "NOPOSITIONMOVE", "NORANDOMMOVE", "NORECALL", "QUIZ",   "SAFE", NULL};

static const WgKnownField KNOWN_FIELDS[] = {
    {&wg_map_type, "flags", .holds_words = TRUE, .words = MAP_FLAGS},
    {&wg_map_type, "server", .is_inherited = TRUE},
    {&wg_map_type, "terrain"},
    {&wg_portal_type, "flags", .holds_words = TRUE},
    {NULL},
};

const WgFormat wg_format_mir = {
    .name = "mir",
    .title = N_("Mir MapInfo.txt…"),
    .noun = N_("a Mir MapInfo.txt"),
    .extensions = ".txt",
    .stem = "mapinfo",
    .known_fields = KNOWN_FIELDS,
    .recognize = recognize,
    .read = read_world,
    .write = write_world,
    .capacity = &(const WgCapacity){.format = "mir",
                                    .hold_map = wg_mir_hold_map,
                                    .hold_portal = wg_mir_hold_portal,
                                    .find_fault = find_fault,
                                    .needs_cell = TRUE,
                                    .needs_landing = TRUE,
                                    .ignores_case = TRUE},
    .update = update,
};
