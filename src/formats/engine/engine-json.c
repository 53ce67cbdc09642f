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

gboolean wg_engine_file_try(WgReading *reading, const char *path, WgJsonType type,
                            WgEngineFile **file, GError **error)
{
    GError *cause = NULL;
    *file = wg_engine_file_read(reading->files, path, type, &cause);
    return *file != NULL || wg_engine_skip_file(reading, cause, error);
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

WgPoint wg_json_get_size(const WgJson *object)
{
    int width = wg_json_to_int(wg_json_get(object, "width"), 0);
    int height = wg_json_to_int(wg_json_get(object, "height"), 0);
    return width > 0 && height > 0 ? WG_POINT(width, height) : WG_NOWHERE;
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

struct WgPatches {
    GHashTable *by_file;
};

WgPatches *wg_patches_new(void)
{
    WgPatches *self = g_new(WgPatches, 1);
    self->by_file = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)wg_json_patch_free);
    return self;
}

void wg_patches_free(WgPatches *self)
{
    g_hash_table_unref(self->by_file);
    g_free(self);
}

WgJsonPatch *wg_patches_get(WgPatches *self, const WgEngineFile *file)
{
    if (!g_hash_table_contains(self->by_file, file))
        g_hash_table_insert(self->by_file, (gpointer)file, wg_json_patch_new(file->input.text));
    return g_hash_table_lookup(self->by_file, file);
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(((const WgEngineFile *)a)->input.path, ((const WgEngineFile *)b)->input.path);
}

gboolean wg_patches_finish(WgPatches *self, WgRevision *revision, GError **error)
{
    g_autoptr(GList) files = g_list_sort(g_hash_table_get_keys(self->by_file), compare_paths);
    for (const GList *link = files; link != NULL; link = link->next) {
        const WgEngineFile *file = link->data;
        char *text = wg_json_patch_finish(g_hash_table_lookup(self->by_file, file));
        if (!wg_revision_take_text(revision, &file->input, text, error))
            return FALSE;
    }
    return TRUE;
}
