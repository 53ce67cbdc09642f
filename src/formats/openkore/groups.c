#include "formats/openkore/groups.h"

#include "formats/core/lines.h"

static char *dup_group(const WgPortal *portal, GRegex **regex, const char *pattern)
{
    const char *script = wg_extra_get_text(portal->extra, WG_OPENKORE_SCRIPT);
    g_autoptr(GMatchInfo) match = script != NULL ? wg_line_match(regex, pattern, script) : NULL;
    return match != NULL ? g_match_info_fetch(match, 1) : NULL;
}

char *wg_openkore_dup_own_group(const WgPortal *portal)
{
    static GRegex *regex;
    return dup_group(portal, &regex, "(?:^|\\s)\\[(\\w+)\\](?:\\s|$)");
}

char *wg_openkore_dup_closed_group(const WgPortal *portal)
{
    static GRegex *regex;
    return dup_group(portal, &regex, "(?:^|\\s)\\[\\^(\\w+)\\](?:\\s|$)");
}
