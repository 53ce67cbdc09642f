#include "formats/sheets/xlsx-part.h"

#include "formats/sheets/xlsx-package.h"
#include "formats/syntax/xml-tree.h"

#include <string.h>

WgPart *wg_part_open(GHashTable *parts, const char *name, GError **error)
{
    GBytes *bytes = wg_package_find(parts, name);
    if (bytes == NULL) {
        wg_fail(error, WG_ERROR_INVALID, _("its part “%s” is missing"), name);
        return NULL;
    }
    WgText *text = NULL;
    WgJson *root = wg_xml_read_tree(name, bytes, &(WgXmlGathering){0}, &text, error);
    if (root == NULL)
        return NULL;
    WgPart *self = g_new(WgPart, 1);
    *self = (WgPart){g_ascii_strdown(name, -1), text, root, wg_json_patch_new(text)};
    return self;
}

void wg_part_free(WgPart *self)
{
    wg_json_patch_free(self->patch);
    wg_json_unref(self->root);
    wg_text_free(self->text);
    g_free(self->name);
    g_free(self);
}

gboolean wg_part_finish(WgPart *self, GHashTable *changed, GError **error)
{
    g_autofree char *text = wg_json_patch_finish(self->patch);
    if (g_str_equal(text, self->text->data))
        return TRUE;
    GBytes *bytes = wg_text_encode(self->text, text, error);
    if (bytes != NULL)
        g_hash_table_insert(changed, g_strdup(self->name), bytes);
    return bytes != NULL;
}

gboolean wg_element_is(const WgJson *element, const char *name)
{
    return element != NULL && element->type == WG_JSON_OBJECT && g_str_equal(element->key, name);
}

const char *wg_element_get(const WgJson *element, const char *attribute)
{
    const WgJson *value = wg_json_get(element, attribute);
    return value != NULL ? value->text : NULL;
}

const WgJson *wg_element_child(const WgJson *element, const char *name)
{
    for (guint i = 0; i < wg_json_length(element); i++)
        if (wg_element_is(wg_json_at(element, i), name))
            return wg_json_at(element, i);
    return NULL;
}

static gsize measure_name(const WgPart *self, const WgJson *element)
{
    return strcspn(self->text->data + element->start + 1, " \t\r\n/>");
}

char *wg_part_dup_prefix(const WgPart *self, const WgJson *element)
{
    return g_strndup(self->text->data + element->start + 1,
                     measure_name(self, element) - strlen(element->key));
}

void wg_part_set(WgPart *self, const WgJson *element, const char *attribute, const char *value)
{
    if (g_strcmp0(wg_element_get(element, attribute), value) == 0)
        return;
    const WgJson *old = wg_json_get(element, attribute);
    g_autofree char *xml =
        value != NULL ? g_strdup_printf(" %s=\"%s\"", attribute, value) : g_strdup("");
    if (old != NULL)
        wg_json_patch_splice(self->patch, old->lead - 1, old->end, xml);
    else
        wg_part_insert(self, element->start + 1 + measure_name(self, element), xml);
}

void wg_part_replace(WgPart *self, const WgJson *element, const char *xml)
{
    wg_json_patch_splice(self->patch, element->start, element->end, xml);
}

void wg_part_insert(WgPart *self, gsize offset, const char *xml)
{
    wg_json_patch_splice(self->patch, offset, offset, xml);
}

void wg_part_append(WgPart *self, const WgJson *element, const char *xml)
{
    const char *data = self->text->data;
    if (*xml == '\0')
        return;
    if (data[element->end - 2] == '/') {
        g_autofree char *rest = g_strdup_printf(">%s</%.*s>", xml, (int)measure_name(self, element),
                                                data + element->start + 1);
        wg_json_patch_splice(self->patch, element->end - 2, element->end, rest);
        return;
    }
    gsize end_tag = element->end - 1;
    while (data[end_tag] != '<')
        end_tag--;
    wg_part_insert(self, end_tag, xml);
}
