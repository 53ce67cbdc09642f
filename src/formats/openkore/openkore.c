/* OpenKore's portals.txt: "town 10 20 field 30 40", with names and grids in files nearby. */
#include "formats/core/lines.h"
#include "formats/core/slips.h"
#include "formats/openkore/groups.h"
#include "formats/openkore/nearby.h"

#include <string.h>

#define LARGEST_COORDINATE 999

/* Perl's [\w|@-] */
#define ID "([\\p{L}\\p{M}\\p{Nd}\\p{Nl}\\p{Pc}|@-]++)"
#define CELL "\\s++([0-9]{1,3})\\s++([0-9]{1,3})"
#define ANY_CELL "\\s++[-+]?[0-9]++\\s++[-+]?[0-9]++"

/* A link's six words, then the fare and dialogue, then a remark. */
static const char LINK_PATTERN[] =
    "^[\\s\\x{FEFF}]*+" ID CELL "\\s++" ID CELL "((?:\\s++[^\\s#]\\S*+)*+)(\\s*(?:#.*)?)$";

static GMatchInfo *match_link(const char *line)
{
    static GRegex *regex;
    return wg_line_match(&regex, LINK_PATTERN, line);
}

static void set_script(WgPortal *portal, const char *script)
{
    g_autofree char *words = g_strstrip(g_strdup(script != NULL ? script : ""));
    if (*words == '\0')
        return;
    portal->kind = WG_PORTAL_TELEPORT;
    wg_extra_add(&portal->extra, WG_OPENKORE_SCRIPT, wg_json_new_string(words));
}

static gpointer read_line(const char *line)
{
    g_autoptr(GMatchInfo) match = match_link(line);
    WgPortal *portal = match != NULL ? wg_link_read(match) : NULL;
    g_autofree char *script = portal != NULL ? g_match_info_fetch(match, WG_LINK_WORDS + 1) : NULL;
    if (portal != NULL)
        set_script(portal, script);
    return portal;
}

static char *spell(gconstpointer record, const char *line)
{
    if (((const WgRecord *)record)->type == &wg_map_type)
        return NULL;
    const WgPortal *portal = record;
    g_autoptr(GMatchInfo) match = match_link(line != NULL ? line : "a 0 0 b 0 0");
    g_autofree char *old_script = g_strstrip(g_match_info_fetch(match, WG_LINK_WORDS + 1));
    const char *script = wg_extra_get_text(portal->extra, WG_OPENKORE_SCRIPT);
    g_autofree char *tail = script != NULL ? g_strconcat(" ", script, NULL) : g_strdup("");
    return wg_link_spell(
        match, portal, g_str_equal(old_script, script != NULL ? script : "") ? NULL : tail, strcmp);
}

static const char *get_id_rule(void)
{
    return _("OpenKore reads only ids of letters, digits and _ | @ -");
}

static const char *get_cell_rule(void)
{
    return _("OpenKore reads only coordinates from 0 to 999, of one to three digits");
}

static const char *find_line_fault(const char *line)
{
    static GRegex *link;
    static GRegex *ids;
    if (!wg_line_matches(&link, "^\\s*+\\S++" ANY_CELL "\\s++\\S++" ANY_CELL "(?:\\s|$)", line))
        return NULL;
    return wg_line_matches(&ids, "^\\s*+" ID ANY_CELL "\\s++" ID "\\s", line) ? get_cell_rule()
                                                                              : get_id_rule();
}

static const char *find_doubt(const char *line, const char *previous)
{
    static GRegex *remark;
    g_autoptr(GMatchInfo) match = strpbrk(line, "#^") != NULL ? match_link(line) : NULL;
    if (match == NULL)
        return NULL;
    g_autofree char *rest = g_match_info_fetch(match, WG_LINK_WORDS + 2);
    if (wg_line_matches(&remark, "^#|#.*\\s#", rest))
        return _("OpenKore takes some of this remark for dialogue, since a remark begins at the "
                 "last # that has a space before it");
    g_autoptr(WgPortal) portal = read_line(line);
    g_autofree char *group = wg_openkore_dup_closed_group(portal);
    if (group != NULL)
        return _("after this portal, those of its group only lead back, but checks and route "
                 "tables take them all as open");
    return NULL;
}

static WgInclude read_include(const char *line)
{
    static GRegex *regex;
    g_autoptr(GMatchInfo) match =
        wg_line_match(&regex, "^\\s*!include((?:_create_if_missing)?)\\s+(.+)$", line);
    if (match == NULL)
        return (WgInclude){0};
    g_autofree char *variant = g_match_info_fetch(match, 1);
    return (WgInclude){.name = g_match_info_fetch(match, 2), .is_optional = *variant != '\0'};
}

static const WgLineSyntax SYNTAX = {
    .comment = "#",
    .read_line = read_line,
    .spell = spell,
    .find_fault = find_line_fault,
    .find_doubt = find_doubt,
    .read_include = read_include,
};

static gboolean is_telling(const char *line)
{
    if (wg_line_uncomment(&SYNTAX, line) != NULL)
        return FALSE;
    g_autoptr(GMatchInfo) link = match_link(line);
    g_autofree char *included = read_include(line).name;
    return link != NULL || included != NULL || find_line_fault(line) != NULL;
}

static gboolean recognize(const WgInput *input)
{
    g_autofree char *name = g_path_get_basename(input->path);
    return g_ascii_strcasecmp(name, "portals.txt") == 0 || wg_lines_have(input->text, is_telling);
}

static gboolean add_portals(WgReading *reading, const WgLineFile *file, GError **error)
{
    const WgText *text = file->input->text;
    for (guint i = 0; i < file->records->len; i++) {
        if (file->records->pdata[i] == NULL)
            continue;
        if (!wg_reading_add_with_maps(reading, wg_record_copy(file->records->pdata[i]), error))
            return wg_text_locate_error(text, text->line_starts[i], error);
        wg_reading_note_origin(reading, file->input->path, i + 1);
    }
    return TRUE;
}

static gboolean read_world(WgReading *reading, const WgReadOptions *options, GError **error)
{
    const GPtrArray *files =
        wg_lines_read(&SYNTAX, reading, _("a map, x, y, a target map, x and y"), error);
    if (files == NULL)
        return FALSE;
    reading->world->y_up = TRUE;
    for (guint i = 0; i < files->len; i++)
        if (!add_portals(reading, files->pdata[i], error))
            return FALSE;
    if (reading->world->portals->length == 0)
        return wg_lines_fail_empty(
            reading,
            _("there are no portals here: expected lines such as “town 10 20 field 30 40”"), error);
    wg_doubt_twin_ids(reading);
    wg_openkore_read_nearby(reading);
    return TRUE;
}

static WgMap *hold_map(const WgCapacity *capacity, const WgMap *map)
{
    return wg_map_new(map->id, NULL);
}

static WgPortal *hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_link_hold(portal);
    set_script(held, wg_extra_get_text(portal->extra, WG_OPENKORE_SCRIPT));
    return held;
}

static gboolean is_in_range(WgPoint cell)
{
    return MIN(cell.x, cell.y) >= 0 && MAX(cell.x, cell.y) <= LARGEST_COORDINATE;
}

static gboolean is_id(const char *id)
{
    static GRegex *regex;
    return wg_line_matches(&regex, "^" ID "\\z", id);
}

/* Maps are written only as the ends of portals. */
static const char *find_fault(gconstpointer record, gconstpointer present, const char *encoding)
{
    if (((const WgRecord *)record)->type == &wg_map_type)
        return NULL;
    const WgPortal *portal = record;
    if (!is_id(portal->from) || !is_id(portal->to))
        return get_id_rule();
    if (!is_in_range(portal->at) || !is_in_range(portal->land))
        return get_cell_rule();
    if (!wg_lines_can_spell(&SYNTAX, portal))
        return _("“script” must be one line, with no word that begins with #");
    return NULL;
}

static gboolean write_world(const WgWriting *writing, GError **error)
{
    g_autofree char *text = wg_lines_spell(&SYNTAX, writing->world, "\n");
    wg_file_set_put_text(writing->files, writing->path, text);
    return TRUE;
}

static gboolean update(const WgReading *reading, WgRevision *revision, GError **error)
{
    return wg_lines_update(&SYNTAX, reading, revision, error);
}

const WgFormat wg_format_openkore = {
    .name = "openkore",
    .title = N_("OpenKore portals.txt…"),
    .noun = N_("an OpenKore portals.txt"),
    .extensions = ".txt",
    .stem = "portals",
    .nearby_fields = (const char *const[]){"name", "grid", NULL},
    .known_fields = (const WgKnownField[]){{&wg_portal_type, WG_OPENKORE_SCRIPT}, {NULL}},
    .recognize = recognize,
    .read = read_world,
    .write = write_world,
    .capacity = &(const WgCapacity){.format = "openkore",
                                    .hold_map = hold_map,
                                    .hold_portal = hold_portal,
                                    .find_fault = find_fault,
                                    .needs_cell = TRUE,
                                    .needs_landing = TRUE,
                                    .implies_maps = TRUE,
                                    .merges_twins = TRUE},
    .update = update,
};
