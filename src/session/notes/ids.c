#include "session/notes/ids.h"

#include "world/record-json.h"
#include "world/settings.h"

#include <string.h>

/* The kind spares a search the digests of other kinds. */
static char *dup_id(const char *kind, const char *contents)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, contents, -1);
    return g_strconcat(kind, ".", digest, NULL);
}

/* The key alone is not enough: rules may share a name, and unread lines and traps are numbered. */
char *wg_finding_dup_id(const WgFinding *finding)
{
    g_autofree char *key = wg_finding_dup_key(finding, NULL);
    g_autofree char *rule = finding->rule != NULL ? wg_setting_dup_id(finding->rule) : NULL;
    g_autoptr(GString) contents = g_string_new(key);
    for (guint i = 0; i < finding->portals->len; i++)
        g_string_append_printf(contents, "\n%" G_GINT64_FORMAT,
                               g_array_index(finding->portals, gint64, i));
    if (rule != NULL)
        g_string_append(contents, rule);
    if (finding->code == WG_CODE_UNREADABLE_LINE)
        g_string_append(contents, finding->message);
    return dup_id(wg_codes[finding->code].name, contents->str);
}

const WgFinding *wg_analysis_find_finding(const WgAnalysis *analysis, const char *id)
{
    for (guint i = 0; i < analysis->findings->len; i++) {
        const WgFinding *finding = analysis->findings->pdata[i];
        if (!g_str_has_prefix(id, wg_codes[finding->code].name))
            continue;
        g_autofree char *own = wg_finding_dup_id(finding);
        if (g_str_equal(own, id))
            return finding;
    }
    return NULL;
}

char *wg_setting_dup_id(gconstpointer record)
{
    g_autoptr(WgJson) json = wg_record_to_json(record);
    g_autofree char *text = wg_json_to_text(json);
    return dup_id(wg_world_find_list_field(((const WgRecord *)record)->type)->name, text);
}

/* Of identical twins it gives the last, on which nothing depends. */
const WgRecord *wg_world_find_setting(const WgWorld *world, const char *id)
{
    g_autofree char *kind = g_strndup(id, strcspn(id, "."));
    const WgList *list = wg_world_get_settings(world, kind);
    for (guint i = list != NULL ? list->length : 0; i > 0; i--) {
        g_autofree char *own = wg_setting_dup_id(list->records[i - 1]);
        if (g_str_equal(own, id))
            return list->records[i - 1];
    }
    return NULL;
}
