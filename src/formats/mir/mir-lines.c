#include "formats/mir/mir-lines.h"

#include "world/record-json.h"

#include <string.h>

#define GAPS " \t,"
#define GAP "[ \\t,]++"
#define NUMBER "([-+]?[0-9]+)"
#define CELL GAP NUMBER GAP NUMBER

/* The arrow may be left out, but it must not touch the number before it. A directive such as
 * "ZONE(a,1,2,3,4,5,6)" is no link. The last group is the flags, with the gap before them. */
static const char LINK_PATTERN[] =
    "^[ \\t]*+(?!\\w+\\([^>]*$)([^\\s,;>\\[]+)" CELL GAP "[- \\t,>]*+([^\\s,;>\\[-]+)" CELL
    "((?:" GAP "[^ \\t,;]++)*+)[ \\t,]*(?:;.*)?$";

/* The parts below, each with the gap or the marks around it. */
static const char HEADER_PATTERN[] =
    "^\\[[ \\t]*((?:<[^\\s,;>\\]]*>)?)([^\\s,;|\\]\"]+)((?:\\|[^\\s,;\\]]*)?)"
    "((?:" GAP "(?:\"[^\"]*\"|[^ \\t,\"\\]][^\\]]*?))?)((?:" GAP "[0-9]+)?)[ \\t,]*\\]"
    "((?:\\s*[^\\s;]+)*+)\\s*(?:;.*)?$";

static const char INCLUDE_PATTERN[] = "(?i)^(?:loadmapinfo|connectmapinfo)[ \\t]+(.+)$";

enum {
    TERRAIN_BEFORE, /* "<D01>D5" */
    ID,
    TERRAIN, /* "D5|D01" */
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

static GMatchInfo *match_include(const char *line)
{
    static GRegex *regex;
    return wg_line_match(&regex, INCLUDE_PATTERN, line);
}

/* Without its gap, bar, brackets or quotes. */
static char *dup_part(const GMatchInfo *match, int part)
{
    static const char *const leads[N_PARTS] = {"", "", "|", GAPS, GAPS, " \t"};
    g_autofree char *text = g_match_info_fetch(match, part + 1);
    const char *start = text + strspn(text, leads[part]);
    if ((part == NAME && *start == '"') || (part == TERRAIN_BEFORE && *start == '<'))
        return g_strndup(start + 1, strlen(start) - 2);
    return g_strdup(start);
}

static int find_terrain(const GMatchInfo *header)
{
    g_autofree char *before = dup_part(header, TERRAIN_BEFORE);
    return *before != '\0' ? TERRAIN_BEFORE : TERRAIN;
}

static char *dup_link_flags(const GMatchInfo *link)
{
    g_autofree char *text = g_match_info_fetch(link, WG_LINK_WORDS + 1);
    return g_strdup(text + strspn(text, GAPS));
}

static void set_extra(WgJson **extra, int part, const char *text)
{
    if (text != NULL && *text != '\0')
        wg_extra_add(extra, EXTRA_KEYS[part],
                     part == SERVER ? wg_map_id_to_json(text) : wg_json_new_string(text));
}

static WgPortal *read_link(const GMatchInfo *link)
{
    g_autofree char *flags = dup_link_flags(link);
    /* With a number to spare, the "target" is some other sign for an arrow, such as "→". */
    if (g_ascii_isdigit(*flags) && strchr(g_match_info_get_string(link), '>') == NULL)
        return NULL;
    WgPortal *portal = wg_link_read(link);
    if (portal != NULL)
        set_extra(&portal->extra, FLAGS, flags);
    return portal;
}

static WgMap *read_header(const GMatchInfo *header)
{
    g_autofree char *id = dup_part(header, ID);
    g_autofree char *name = dup_part(header, NAME);
    WgMap *map = wg_map_new(id, name);
    for (int part = 0; part < N_PARTS; part++) {
        if (EXTRA_KEYS[part] == NULL)
            continue;
        g_autofree char *text = dup_part(header, part == TERRAIN ? find_terrain(header) : part);
        set_extra(&map->extra, part, text);
    }
    return map;
}

static gpointer read_line(const char *line)
{
    g_autoptr(GMatchInfo) link = match_link(line);
    if (link != NULL)
        return read_link(link);
    g_autoptr(GMatchInfo) header = match_header(line);
    return header != NULL ? read_header(header) : NULL;
}

static WgInclude read_include(const char *line)
{
    g_autoptr(GMatchInfo) match = match_include(line);
    return (WgInclude){.name = match != NULL ? g_match_info_fetch(match, 1) : NULL};
}

static char *spell_part(int part, const char *value)
{
    static const char *const leads[N_PARTS] = {"<", "", "|", " ", " ", " "};
    if (value == NULL)
        return g_strdup("");
    return g_strconcat(leads[part], value, part == TERRAIN_BEFORE ? ">" : "", NULL);
}

static char *spell_header(const WgMap *map, const char *line)
{
    g_autoptr(GMatchInfo) match = match_header(line != NULL ? line : "[?]");
    const char *values[N_PARTS] = {[ID] = map->id, [NAME] = map->name};
    values[find_terrain(match)] = wg_extra_get_text(map->extra, EXTRA_KEYS[TERRAIN]);
    values[SERVER] = wg_extra_get_text(map->extra, EXTRA_KEYS[SERVER]);
    values[FLAGS] = wg_extra_get_text(map->extra, EXTRA_KEYS[FLAGS]);
    g_auto(GStrv) spelled = g_new0(char *, N_PARTS + 1);
    const char *texts[N_PARTS] = {NULL};
    for (int part = 0; part < N_PARTS; part++) {
        g_autofree char *old = dup_part(match, part);
        spelled[part] = spell_part(part, values[part]);
        if (!g_str_equal(old, values[part] != NULL ? values[part] : ""))
            texts[part] = spelled[part];
    }
    /* A number is not read after a quoted name, and with no name before it, it is taken for one. */
    if (texts[NAME] != NULL || texts[SERVER] != NULL)
        texts[NAME] = map->name == NULL && values[SERVER] != NULL ? " \"\"" : spelled[NAME];
    return wg_line_replace(match, texts, N_PARTS);
}

static char *spell_link(const WgPortal *portal, const char *line)
{
    g_autoptr(GMatchInfo) match = match_link(line);
    const char *flags = wg_extra_get_text(portal->extra, EXTRA_KEYS[FLAGS]);
    g_autofree char *old = dup_link_flags(match);
    g_autofree char *tail = spell_part(FLAGS, flags);
    return wg_link_spell(match, portal, g_str_equal(old, flags != NULL ? flags : "") ? NULL : tail,
                         g_ascii_strcasecmp);
}

static char *spell(gconstpointer record, const char *line)
{
    static const char blank_link[] = "? 0,0 -> ? 0,0";
    if (((const WgRecord *)record)->type == &wg_map_type)
        return spell_header(record, line);
    if (line == NULL)
        return spell_link(record, blank_link);
    g_autofree char *changed = spell_link(record, line);
    g_autoptr(WgRecord) read = read_line(changed);
    if (read != NULL)
        return g_steal_pointer(&changed);
    /* Without an arrow, some ids and flags make a link look like something else. */
    g_autofree char *with_arrow = g_strjoin(" ", blank_link, strchr(line, ';'), NULL);
    return spell_link(record, with_arrow);
}

static const char *find_fault(const char *line)
{
    static GRegex *indented;
    static GRegex *touching;
    static GRegex *hyphen;
    static GRegex *wide;
    if (wg_line_matches(&indented, "(?i)^\\s+(?:\\[|loadmapinfo|connectmapinfo)", line))
        return _("it is indented, so the server skips it too");
    if (wg_line_matches(&touching, "^[^;>\\[]*\\d-?>", line))
        return _("the arrow needs a space before it, or the server misreads it");
    if (wg_line_matches(&hyphen, "^[^\\[;]*?[0-9]" GAP "[- \\t,>]*+[^\\s,;>-]+-[^\\s,;>]*" CELL,
                        line))
        return _("the server cuts the id of a target at “-”");
    if (wg_line_matches(&wide, "^[^;]*[\\x{A0}\\x{3000}，]", line))
        return _("the server takes no full-width comma, and no full-width or non-breaking space, "
                 "for a gap");
    return NULL;
}

static const char *find_header_doubt(const GMatchInfo *header)
{
    g_autofree char *name = dup_part(header, NAME);
    g_autofree char *spelled = g_match_info_fetch(header, NAME + 1);
    g_autofree char *server = dup_part(header, SERVER);
    if (strpbrk(name, GAPS) != NULL)
        return _("the server cuts this name at its first space or comma, quoted or not, and takes "
                 "the rest for a server number");
    if (spelled[strspn(spelled, GAPS)] == '"' && server[strspn(server, "0")] != '\0')
        return _("the server does not read a server number after a quoted name");
    return NULL;
}

static const char *find_doubt(const char *line, const char *previous)
{
    g_autoptr(GMatchInfo) link = match_link(line);
    if (link != NULL && strchr("/#", line[strspn(line, " \t")]) != NULL)
        return _("only “;” begins a comment, so this is read as a link from a map with an odd id");
    if (link != NULL) {
        g_autofree char *flags = dup_link_flags(link);
        return g_ascii_isdigit(*flags) || strstr(flags, "->") != NULL
                   ? _("the server ignores what follows the cell that a link lands on")
                   : NULL;
    }
    g_autoptr(GMatchInfo) header = match_header(line);
    if (header != NULL)
        return find_header_doubt(header);
    g_autoptr(GMatchInfo) include = match_include(previous);
    return include != NULL ? _("many servers miss an include that directly follows another; put "
                               "an empty line between them")
                           : NULL;
}

const WgLineSyntax wg_mir_syntax = {
    .comment = ";",
    .read_line = read_line,
    .spell = spell,
    .find_fault = find_fault,
    .find_doubt = find_doubt,
    .read_include = read_include,
    .include_folder = "MapInfo",
};

static gboolean is_link(const char *line)
{
    g_autoptr(GMatchInfo) link = match_link(line);
    return link != NULL;
}

static gboolean is_header(const char *line)
{
    g_autoptr(GMatchInfo) header = match_header(line);
    return header != NULL;
}

static gboolean is_telling(const char *line)
{
    static GRegex *arrow;
    g_autoptr(GMatchInfo) include = match_include(line);
    if (include != NULL)
        return !is_link(line);
    return wg_line_matches(&arrow, "^[ \\t]*[^\\s,;#]+" CELL GAP "-?>", line) && is_link(line);
}

/* Without its arrow, a link is just like a line of OpenKore's. */
gboolean wg_mir_recognize(const WgText *text)
{
    return wg_lines_have(text, is_telling) ||
           (wg_lines_have(text, is_header) && wg_lines_have(text, is_link));
}

WgMap *wg_mir_hold_map(const WgCapacity *capacity, const WgMap *map)
{
    WgMap *held = wg_map_new(map->id, map->name);
    for (int part = 0; part < N_PARTS; part++)
        if (EXTRA_KEYS[part] != NULL)
            set_extra(&held->extra, part, wg_extra_get_text(map->extra, EXTRA_KEYS[part]));
    return held;
}

WgPortal *wg_mir_hold_portal(const WgCapacity *capacity, const WgPortal *portal)
{
    WgPortal *held = wg_link_hold(portal);
    set_extra(&held->extra, FLAGS, wg_extra_get_text(portal->extra, EXTRA_KEYS[FLAGS]));
    return held;
}
