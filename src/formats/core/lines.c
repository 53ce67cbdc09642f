#include "formats/core/lines.h"

#include <string.h>

GMatchInfo *wg_line_match(GRegex **regex, const char *pattern, const char *line)
{
    if (g_once_init_enter(regex))
        g_once_init_leave(regex, g_regex_new(pattern, G_REGEX_OPTIMIZE, 0, NULL));
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(*regex, line, 0, &match) ? g_steal_pointer(&match) : NULL;
}

char *wg_line_replace(const GMatchInfo *match, const char *const *texts, int n_groups)
{
    GString *line = g_string_new(g_match_info_get_string(match));
    for (int group = n_groups; group > 0; group--) {
        int start = -1;
        int end = -1;
        if (texts[group - 1] != NULL && g_match_info_fetch_pos(match, group, &start, &end) &&
            start >= 0)
            g_string_insert(g_string_erase(line, start, end - start), start, texts[group - 1]);
    }
    return g_string_free(line, FALSE);
}

gboolean wg_line_matches(GRegex **regex, const char *pattern, const char *line)
{
    g_autoptr(GMatchInfo) match = wg_line_match(regex, pattern, line);
    return match != NULL;
}

static gboolean read_coordinate(const GMatchInfo *match, int group, gint32 *value)
{
    g_autofree char *word = g_match_info_fetch(match, group);
    gint64 number = 0;
    gboolean fits = g_ascii_string_to_signed(word, 10, G_MININT32, G_MAXINT32, &number, NULL);
    *value = (gint32)number;
    return fits;
}

WgPortal *wg_link_read(const GMatchInfo *match)
{
    g_autofree char *from = g_match_info_fetch(match, 1);
    g_autofree char *to = g_match_info_fetch(match, 4);
    g_autoptr(WgPortal) portal = wg_portal_new(from, to);
    portal->at = portal->land = WG_POINT(0, 0);
    if (!read_coordinate(match, 2, &portal->at.x) || !read_coordinate(match, 3, &portal->at.y) ||
        !read_coordinate(match, 5, &portal->land.x) || !read_coordinate(match, 6, &portal->land.y))
        return NULL;
    return g_steal_pointer(&portal);
}

WgPortal *wg_link_hold(const WgPortal *portal)
{
    WgPortal *held = wg_portal_new(portal->from, portal->to);
    held->id = portal->id;
    held->at = portal->at;
    held->land = portal->land;
    return held;
}

char *wg_link_spell(const GMatchInfo *match, const WgPortal *portal, const char *tail,
                    int (*compare_ids)(const char *, const char *))
{
    g_autoptr(WgPortal) old = wg_link_read(match);
    WgDigits numbers[] = {wg_integer_format(portal->at.x), wg_integer_format(portal->at.y),
                          wg_integer_format(portal->land.x), wg_integer_format(portal->land.y)};
    const char *texts[] = {compare_ids(old->from, portal->from) != 0 ? portal->from : NULL,
                           old->at.x != portal->at.x ? numbers[0].text : NULL,
                           old->at.y != portal->at.y ? numbers[1].text : NULL,
                           compare_ids(old->to, portal->to) != 0 ? portal->to : NULL,
                           old->land.x != portal->land.x ? numbers[2].text : NULL,
                           old->land.y != portal->land.y ? numbers[3].text : NULL,
                           tail};
    return wg_line_replace(match, texts, G_N_ELEMENTS(texts));
}

const char *wg_line_uncomment(const WgLineSyntax *syntax, const char *line)
{
    line += strspn(line, " \t");
    return g_str_has_prefix(line, syntax->comment) ? line + strlen(syntax->comment) : NULL;
}

gpointer wg_line_read(const WgLineSyntax *syntax, const char *line)
{
    return wg_line_uncomment(syntax, line) == NULL ? syntax->read_line(line) : NULL;
}
