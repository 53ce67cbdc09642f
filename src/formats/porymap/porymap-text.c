/* Changing, adding and removing warps in the layout that Porymap itself writes. */
#include "formats/porymap/porymap.h"

/* Most projects spell an index as text, and older ones as a number. */
static const char *find_quote(const WgJson *warps)
{
    const WgJson *index = wg_json_get(wg_json_at(warps, 0), "dest_warp_id");
    return index != NULL && index->type == WG_JSON_NUMBER ? "" : "\"";
}

static void spell_warp(GString *out, const WgPoryWarpText *warp, const char *quote)
{
    g_string_append_printf(out,
                           "{\n      \"x\": %d,\n      \"y\": %d,\n      \"elevation\": 0,\n"
                           "      \"dest_map\": ",
                           warp->at.x, warp->at.y);
    wg_json_write_string(out, warp->to);
    g_string_append_printf(out, ",\n      \"dest_warp_id\": %s%d%s\n    }", quote, warp->index,
                           quote);
}

static void set_text(WgJsonPatch *patch, const WgJson *member, WgJsonType type, const char *text)
{
    g_autoptr(WgJson) value = wg_json_new(type, text);
    if (g_strcmp0(member->text, text) != 0)
        wg_json_patch_replace(patch, member, value);
}

void wg_porymap_rewrite_warp(WgJsonPatch *patch, const WgJson *warp, const WgPoryWarpText *text)
{
    wg_json_patch_set_int(patch, wg_json_get(warp, "x"), text->at.x);
    wg_json_patch_set_int(patch, wg_json_get(warp, "y"), text->at.y);
    set_text(patch, wg_json_get(warp, "dest_map"), WG_JSON_STRING, text->to);
    if (text->index < 0)
        return;
    const WgJson *present = wg_json_get(warp, "dest_warp_id");
    const WgJson *name = wg_json_get(text->target, "warp_id");
    WgDigits index = wg_integer_format(text->index);
    if (present == NULL) {
        g_autoptr(WgJson) value = wg_json_new_string(index.text);
        wg_json_patch_append(patch, warp, "dest_warp_id", value);
    } else if (name == NULL || name->text == NULL || g_strcmp0(name->text, present->text) != 0) {
        set_text(patch, present, present->type == WG_JSON_NUMBER ? WG_JSON_NUMBER : WG_JSON_STRING,
                 index.text);
    }
}

void wg_porymap_change_warps(WgJsonPatch *patch, const WgPoryMap *owner, const GPtrArray *removed,
                             const GArray *added)
{
    const WgJson *warps = wg_porymap_get_warps(owner);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < added->len; i++) {
        g_string_append(text, i > 0 ? ",\n    " : "");
        spell_warp(text, &g_array_index(added, WgPoryWarpText, i), find_quote(warps));
    }
    if (removed->len == 0 && added->len == 0)
        return;
    gboolean replaces_all = removed->len == wg_json_length(warps);
    if (replaces_all) {
        g_string_prepend(text, added->len > 0 ? "[\n    " : "[");
        g_string_append(text, added->len > 0 ? "\n  ]" : "]");
    }
    g_string_replace(text, "\n", wg_text_newline(owner->file->input.text), 0);
    if (replaces_all) {
        wg_json_patch_replace_text(patch, warps, text->str);
        return;
    }
    for (guint i = 0; i < removed->len; i++)
        wg_json_patch_remove(patch, warps, removed->pdata[i]);
    if (added->len > 0)
        wg_json_patch_append_text(patch, warps, text->str);
}
