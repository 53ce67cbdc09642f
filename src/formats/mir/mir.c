/* MapInfo.txt of Legend of Mir servers: "[0 Town 0] SAFE" and "0 330,270 -> 0101 5,6". */
#include "formats/core/lines.h"
#include "world/edit.h"
#include "world/record-json.h"

#include <string.h>

/* The servers are Windows programs that read the Chinese code page, so that is what a new file is
 * in, and what one that is all ASCII so far becomes. */
#define SERVER_ENCODING "GB18030"

#define GAP "[\\s,]+"
#define WORD "([^\\s,;>\\[]+)"
#define NUMBER "([-+]?\\d+)"

/* The server misreads an arrow that touches the number before it, so a gap is needed there. */
static const char LINK_PATTERN[] = "^\\s*" WORD GAP NUMBER GAP NUMBER GAP
                                   "-?>[\\s,]*" WORD GAP NUMBER GAP NUMBER "[\\s,]*(?:;.*)?$";

/* The id, "|terrain", the name, the server number and the flags, each with the gap before it. */
static const char HEADER_PATTERN[] =
    "^\\s*\\[\\s*([^\\s,;|\\]\"]+)((?:\\|[^\\s,;\\]]*)?)"
    "((?:" GAP "(?:\"[^\"]*\"|[^\\s,\"\\]][^\\]]*?))?)((?:" GAP "\\d+)?)[\\s,]*\\]"
    "((?:\\s*[^\\s;]+)*+)\\s*(?:;.*)?$";

enum {
    ID,
    TERRAIN,
    NAME,
    SERVER,
    FLAGS,
    N_PARTS
};

static const char *const EXTRA_KEYS[N_PARTS] = {
    [TERRAIN] = "terrain", [SERVER] = "server", [FLAGS] = "flags"};

static GMatchInfo *match_link(const char *line)
{
    static GRegex *regex;
    return wg_line_match(&regex, LINK_PATTERN, line);
}

static GMatchInfo *match_header(const char *line)
{
    static GRegex *regex;
    return wg_line_match(&regex, HEADER_PATTERN, line);
}

/* Without its gap, bar or quotes. */
static char *dup_part(const GMatchInfo *match, int part)
{
    g_autofree char *text = g_match_info_fetch(match, part + 1);
    const char *start = text + strspn(text, part == TERRAIN ? "|" : part == FLAGS ? " \t" : " \t,");
    if (part == NAME && *start == '"')
        return g_strndup(start + 1, strlen(start) - 2);
    return g_strdup(start);
}

static void set_extra(WgMap *map, int part, const char *text)
{
    if (text != NULL && *text != '\0')
        wg_extra_add(&map->extra, EXTRA_KEYS[part],
                     part == SERVER ? wg_map_id_to_json(text) : wg_json_new_string(text));
}

static gpointer read_line(const char *line)
{
    g_autoptr(GMatchInfo) link = match_link(line);
    if (link != NULL)
        return wg_link_read(link);
    g_autoptr(GMatchInfo) header = match_header(line);
    if (header == NULL)
        return NULL;
    g_autofree char *id = dup_part(header, ID);
    g_autofree char *name = dup_part(header, NAME);
    WgMap *map = wg_map_new(id, name);
    for (int part = 0; part < N_PARTS; part++) {
        g_autofree char *text = EXTRA_KEYS[part] != NULL ? dup_part(header, part) : NULL;
        set_extra(map, part, text);
    }
    return map;
}

static char *spell_header(const WgMap *map, const char *line)
{
    g_autoptr(GMatchInfo) match = match_header(line != NULL ? line : "[?]");
    g_auto(GStrv) spelled = g_new0(char *, N_PARTS + 1);
    const char *texts[N_PARTS] = {NULL};
    for (int part = 0; part < N_PARTS; part++) {
        const char *value = part == ID     ? map->id
                            : part == NAME ? map->name
                                           : wg_extra_get_text(map->extra, EXTRA_KEYS[part]);
        g_autofree char *old = dup_part(match, part);
        /* Without a name before it, the server's number would be read as one. */
        gboolean is_quoted =
            part == NAME && (value != NULL ? strpbrk(value, " \t,;]") != NULL
                                           : wg_json_get(map->extra, EXTRA_KEYS[SERVER]) != NULL);
        const char *quote = is_quoted ? "\"" : "";
        const char *lead = (value == NULL && !is_quoted) || part == ID ? ""
                           : part == TERRAIN                           ? "|"
                                                                       : " ";
        spelled[part] = g_strconcat(lead, quote, value != NULL ? value : "", quote, NULL);
        texts[part] = g_strcmp0(old, value) != 0 ? spelled[part] : NULL;
    }
    return wg_line_replace(match, texts, N_PARTS);
}

static char *spell(gconstpointer record, const char *line)
{
    if (((const WgRecord *)record)->type == &wg_map_type)
        return spell_header(record, line);
    g_autoptr(GMatchInfo) match = match_link(line != NULL ? line : "? 0,0 -> ? 0,0");
    return wg_link_spell(match, record, NULL, g_ascii_strcasecmp);
}

static const char *find_fault(const char *line)
{
    static GRegex *regex;
    g_autoptr(GMatchInfo) touching = wg_line_match(&regex, "^[^;]*\\d-?>", line);
    return touching != NULL ? _("the arrow needs a space before it, or the server misreads it")
                            : NULL;
}

static const WgLineSyntax SYNTAX = {";", read_line, spell, find_fault};

static gboolean recognize(const WgInput *input)
{
    g_autofree char *name = g_path_get_basename(input->path);
    return wg_lines_hold_record(&SYNTAX, input->text) ||
           g_ascii_strcasecmp(name, "MapInfo.txt") == 0;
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

static gboolean add_record(WgReading *reading, WgRecord *record, gsize offset,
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
    wg_text_warn(reading->input.text, offset, reading->warnings,
                 _("map %s is declared again; the first counts"), map->id);
    return TRUE;
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    WgText *text = reading->input.text;
    if (options->encoding == NULL && text->length == g_bytes_get_size(reading->input.bytes) &&
        g_str_is_ascii(text->data))
        wg_text_set(&text->encoding, SERVER_ENCODING);
    const WgRecordType *const types[] = {&wg_map_type, &wg_portal_type};
    const GPtrArray *records = wg_lines_read(
        &SYNTAX, reading, _("a map such as “[0 Town 0]” or a link such as “0 330,270 -> 1 5,6”"),
        error);
    if (records == NULL)
        return FALSE;
    g_autoptr(GHashTable) spellings =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (gsize pass = 0; pass < G_N_ELEMENTS(types); pass++) {
        for (guint i = 0; i < records->len; i++) {
            WgRecord *record = records->pdata[i];
            gsize offset = text->line_starts[i];
            if (record == NULL || record->type != types[pass])
                continue;
            if (!add_record(reading, record, offset, spellings, error))
                return wg_text_locate_error(text, offset, error);
            wg_reading_note_origin(reading, reading->input.path, i + 1);
        }
    }
    return reading->world->maps->length > 0 ||
           wg_text_fail(text, 0, error,
                        _("there are no maps here: expected lines such as “[0 Town 0]”"));
}

static WgMap *hold_map(const WgCapacity *capacity, const WgMap *map)
{
    WgMap *held = wg_map_new(map->id, map->name);
    for (int part = 0; part < N_PARTS; part++)
        if (EXTRA_KEYS[part] != NULL)
            set_extra(held, part, wg_extra_get_text(map->extra, EXTRA_KEYS[part]));
    return held;
}

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    return wg_link_hold(portal);
}

static gboolean can_spell(gconstpointer record)
{
    return wg_lines_can_spell(&SYNTAX, record);
}

static gboolean write_world(const WgWriting *writing, GError **error)
{
    const char *path = writing->path;
    g_autofree char *lines = wg_lines_spell(&SYNTAX, writing->world, "\r\n");
    g_autoptr(WgText) text = wg_text_new(path, "");
    wg_text_set(&text->encoding, SERVER_ENCODING);
    g_autoptr(GBytes) bytes = wg_text_encode(text, lines, error);
    if (bytes == NULL)
        return FALSE;
    wg_file_set_put(writing->files, path, bytes);
    return TRUE;
}

static gboolean update(const WgReading *reading, WgRevision *revision, GError **error)
{
    return wg_revision_take_text(revision, &reading->input,
                                 wg_lines_update(&SYNTAX, reading, revision), error);
}

const WgFormat wg_format_mir = {
    .name = "mir",
    .title = N_("Mir MapInfo.txt…"),
    .noun = N_("a Mir MapInfo.txt"),
    .extensions = ".txt",
    .stem = "mapinfo",
    .recognize = recognize,
    .read = read_world,
    .write = write_world,
    .capacity =
        &(const WgCapacity){"mir", hold_map, hold_portal, can_spell,
                            N_("A name cannot have quotation marks, and an id cannot have spaces "
                               "or any of , ; | [ ] >"),
                            .needs_cell = TRUE, .needs_landing = TRUE, .ignores_case = TRUE},
    .update = update,
};
