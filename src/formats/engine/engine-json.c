#include "formats/engine/engine-json.h"

#include "formats/engine/engine.h"

WgEngineFile *wg_engine_file_read(WgFileSet *files, const char *path, WgJsonType type,
                                  GError **error)
{
    g_autoptr(WgEngineFile) self = g_new0(WgEngineFile, 1);
    WgInput *input = &self->input;
    input->path = g_strdup(path);
    input->bytes = wg_engine_read_file(files, path, error);
    if (input->bytes != NULL)
        input->text = wg_text_decode(path, input->bytes, "UTF-8", error);
    if (input->text != NULL)
        self->root = wg_json_read(input->text, WG_JSON_PACKED, error);
    if (self->root == NULL)
        return NULL;
    if (self->root->type == type)
        return g_steal_pointer(&self);
    wg_text_fail(input->text, self->root->start, error, _("expected a file that begins with “%s”"),
                 type == WG_JSON_ARRAY ? "[" : "{");
    return NULL;
}

void wg_engine_file_free(WgEngineFile *self)
{
    if (self == NULL)
        return;
    wg_input_clear(&self->input);
    g_clear_pointer(&self->root, wg_json_unref);
    g_free(self);
}

WgOrigin wg_engine_file_locate(const WgEngineFile *self, const WgJson *value)
{
    return (WgOrigin){.path = self->input.path,
                      .line = wg_text_line_at(self->input.text, value->start)};
}

gboolean wg_json_read_int(const WgJson *json, int *value)
{
    gint64 number = 0;
    if (json == NULL || json->type != WG_JSON_NUMBER || !wg_decimal_parse(json->text, 0, &number) ||
        ABS(number) > WG_FARTHEST_AREA)
        return FALSE;
    *value = (int)number;
    return TRUE;
}

int wg_json_to_int(const WgJson *json, int fallback)
{
    wg_json_read_int(json, &fallback);
    return fallback;
}

WgPoint wg_json_get_cell(const WgJson *object)
{
    int x = 0;
    int y = 0;
    if (!wg_json_read_int(wg_json_get(object, "x"), &x) ||
        !wg_json_read_int(wg_json_get(object, "y"), &y))
        return WG_NOWHERE;
    return WG_POINT(x, y);
}

const char *wg_json_get_string(const WgJson *object, const char *key)
{
    const WgJson *member = wg_json_get(object, key);
    if (member == NULL || member->type != WG_JSON_STRING || *member->text == '\0')
        return NULL;
    return member->text;
}

gboolean wg_json_get_flag(const WgJson *object, const char *key)
{
    const WgJson *member = wg_json_get(object, key);
    return member != NULL && member->type == WG_JSON_BOOLEAN && g_str_equal(member->text, "true");
}

void wg_json_patch_set_int(WgJsonPatch *patch, const WgJson *target, int value)
{
    int present = 0;
    if (!wg_json_read_int(target, &present) || present != value)
        wg_json_patch_replace_text(patch, target, wg_integer_format(value).text);
}
