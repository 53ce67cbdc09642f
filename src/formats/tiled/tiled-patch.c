#include "formats/tiled/tiled-patch.h"

#include "base/json-patch.h"
#include "formats/syntax/xml-tree.h"

#include <string.h>

struct WgTiledPatch {
    const WgTiledFile *file;
    const char *data;
    WgJsonPatch *patch;
    GHashTable *additions; /* a holder to an object of lists */
};

WgTiledPatch *wg_tiled_patch_new(const WgTiledFile *file)
{
    WgTiledPatch *self = g_new(WgTiledPatch, 1);
    *self = (WgTiledPatch){
        .file = file,
        .data = file->text->data,
        .patch = wg_json_patch_new(file->text),
        .additions = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)wg_json_unref)};
    return self;
}

void wg_tiled_patch_free(WgTiledPatch *self)
{
    wg_json_patch_free(self->patch);
    g_hash_table_unref(self->additions);
    g_free(self);
}

/* XML reads a plain line end or tab in an attribute as a space. */
static char *escape(const char *text)
{
    g_autofree char *plain = g_markup_escape_text(text, -1);
    GString *escaped = g_string_new(plain);
    g_string_replace(escaped, "\n", "&#10;", 0);
    g_string_replace(escaped, "\r", "&#13;", 0);
    g_string_replace(escaped, "\t", "&#9;", 0);
    return g_string_free(escaped, FALSE);
}

static void write_attribute(GString *out, const char *key, const char *text)
{
    g_autofree char *escaped = escape(text);
    g_string_append_printf(out, " %s=\"%s\"", key, escaped);
}

void wg_tiled_patch_replace(WgTiledPatch *self, const WgJson *target, WgJson *value)
{
    g_autoptr(WgJson) taken = value;
    if (!self->file->is_xml) {
        wg_json_patch_replace(self->patch, target, taken);
        return;
    }
    g_autofree char *escaped = escape(taken->text);
    gsize quote = g_str_equal(target->key, WG_XML_TEXT) ? 0 : 1;
    wg_json_patch_splice(self->patch, target->start + quote, target->end - quote, escaped);
}

static gsize find_attributes_end(const WgTiledPatch *self, const WgJson *element)
{
    gsize end = element->start + strcspn(self->data + element->start, " \t\r\n/>");
    for (guint i = 0; i < wg_json_length(element); i++) {
        const WgJson *child = wg_json_at(element, i);
        if (child->text != NULL && !g_str_equal(child->key, WG_XML_TEXT))
            end = child->end;
    }
    return end;
}

void wg_tiled_patch_set(WgTiledPatch *self, const WgJson *holder, const char *key, WgJson *value)
{
    if (wg_json_get(holder, key) != NULL) {
        wg_tiled_patch_replace(self, wg_json_get(holder, key), value);
        return;
    }
    g_autoptr(WgJson) taken = value;
    if (!self->file->is_xml) {
        wg_json_patch_append(self->patch, holder, key, taken);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    gsize at = find_attributes_end(self, holder);
    write_attribute(text, key, taken->text);
    wg_json_patch_splice(self->patch, at, at, text->str);
}

void wg_tiled_patch_add(WgTiledPatch *self, const WgJson *holder, const char *list, WgJson *item)
{
    if (!g_hash_table_contains(self->additions, holder))
        g_hash_table_insert(self->additions, (gpointer)holder, wg_json_new(WG_JSON_OBJECT, NULL));
    WgJson *lists = g_hash_table_lookup(self->additions, holder);
    if (wg_json_get(lists, list) == NULL)
        wg_json_add(lists, list, wg_json_new(WG_JSON_ARRAY, NULL));
    wg_json_add((WgJson *)wg_json_get(lists, list), NULL, item);
}

/* Where the line end and the indentation before `at` begin; `at` if its line has more before it. */
static gsize find_line_break(const WgTiledPatch *self, gsize at)
{
    gsize start = at;
    while (start > 0 && strchr(" \t", self->data[start - 1]) != NULL)
        start--;
    if (start == 0 || strchr("\r\n", self->data[start - 1]) == NULL)
        return at;
    return start > 1 && g_str_has_prefix(self->data + start - 2, "\r\n") ? start - 2 : start - 1;
}

void wg_tiled_patch_remove(WgTiledPatch *self, const WgJson *holder, const char *list,
                           const WgJson *item)
{
    if (self->file->is_xml)
        wg_json_patch_splice(self->patch, find_line_break(self, item->start), item->end, "");
    else
        wg_json_patch_remove(self->patch, wg_json_get(holder, list), item);
}

static void write_items(GString *out, const WgJson *list, const char *gap);

/* `gap` comes before its tags: a line end and the indentation, or nothing. Tiled indents by one. */
static void write_element(GString *out, const char *name, const WgJson *json, const char *gap)
{
    g_autofree char *deeper = g_strconcat(gap, *gap != '\0' ? " " : "", NULL);
    g_autoptr(GString) inner = g_string_new(NULL);
    g_string_append_printf(out, "%s<%s", gap, name);
    if (json->type == WG_JSON_ARRAY)
        write_items(inner, json, deeper);
    for (guint i = 0; json->type == WG_JSON_OBJECT && i < wg_json_length(json); i++) {
        const WgJson *member = wg_json_at(json, i);
        if (member->text != NULL)
            write_attribute(out, member->key, member->text);
        else if (g_str_equal(member->key, "properties"))
            write_element(inner, member->key, member, deeper);
        else
            write_items(inner, member, deeper);
    }
    if (inner->len > 0)
        g_string_append_printf(out, ">%s%s</%s>", inner->str, gap, name);
    else
        g_string_append(out, "/>");
}

static void write_items(GString *out, const WgJson *list, const char *gap)
{
    const char *name = g_str_equal(list->key, "objects") ? "object" : "objectgroup";
    for (guint i = 0; i < wg_json_length(list); i++)
        write_element(out, g_str_equal(list->key, "properties") ? "property" : name,
                      wg_json_at(list, i), gap);
}

/* Like that of its first child element, or else one deeper than its own. */
static char *dup_child_gap(const WgTiledPatch *self, const WgJson *element, gsize inside)
{
    gsize next = inside + strspn(self->data + inside, " \t\r\n");
    if (next < element->end && self->data[next + 1] != '/')
        return g_strndup(self->data + find_line_break(self, next),
                         next - find_line_break(self, next));
    gsize start = find_line_break(self, element->start);
    g_autofree char *own = g_strndup(self->data + start, element->start - start);
    return g_strconcat(own, *own != '\0' ? " " : "", NULL);
}

/* `first` is a list that goes before its children in an element of its own, and `last` has items
 * that go after them. Either may be NULL. */
static void fill_element(WgTiledPatch *self, const WgJson *element, const WgJson *first,
                         const WgJson *last)
{
    gsize inside = find_attributes_end(self, element);
    inside += strcspn(self->data + inside, ">") + 1;
    g_autofree char *gap = dup_child_gap(self, element, inside);
    g_autoptr(GString) head = g_string_new(NULL);
    g_autoptr(GString) tail = g_string_new(NULL);
    if (first != NULL)
        write_element(head, first->key, first, gap);
    if (last != NULL)
        write_items(tail, last, gap);
    if (inside == element->end) {
        gsize start = find_line_break(self, element->start);
        g_autofree char *text =
            g_strdup_printf(">%s%s%.*s</%s>", head->str, tail->str, (int)(element->start - start),
                            self->data + start, element->key);
        wg_json_patch_splice(self->patch, inside - strlen("/>"), inside, text);
        return;
    }
    gsize end_tag = element->end - 1;
    while (self->data[end_tag] != '<')
        end_tag--;
    gsize end = find_line_break(self, end_tag);
    wg_json_patch_splice(self->patch, inside, inside, head->str);
    wg_json_patch_splice(self->patch, end, end, tail->str);
}

static void add_to_xml(WgTiledPatch *self, const WgJson *holder, const WgJson *lists)
{
    const WgJson *properties = wg_json_get(lists, "properties");
    const WgJson *present = wg_json_get(holder, "properties");
    const WgJson *others = wg_json_get(lists, "objects");
    others = others != NULL ? others : wg_json_get(lists, "layers");
    if (properties != NULL && present != NULL)
        fill_element(self, present, NULL, g_steal_pointer(&properties));
    if (properties != NULL || others != NULL)
        fill_element(self, holder, properties, others);
}

static void add_to_json(WgTiledPatch *self, const WgJson *holder, const WgJson *list)
{
    const WgJson *present = wg_json_get(holder, list->key);
    if (present == NULL) {
        wg_json_patch_append(self->patch, holder, list->key, list);
        return;
    }
    if (present->text != NULL) {
        wg_json_patch_replace(self->patch, present, list);
        return;
    }
    for (guint i = 0; i < wg_json_length(list); i++) {
        const WgJson *item = wg_json_at(list, i);
        /* Before Tiled 1.2, properties were bare values by name. */
        if (present->type == WG_JSON_OBJECT && wg_json_get(item, "value") != NULL)
            wg_json_patch_append(self->patch, present, wg_tiled_get_text(item, "name"),
                                 wg_json_get(item, "value"));
        else
            wg_json_patch_append(self->patch, present, "", item);
    }
}

char *wg_tiled_patch_finish(WgTiledPatch *self)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->additions);
    for (gpointer holder = NULL, lists = NULL; g_hash_table_iter_next(&iter, &holder, &lists);) {
        if (self->file->is_xml)
            add_to_xml(self, holder, lists);
        for (guint i = 0; !self->file->is_xml && i < wg_json_length(lists); i++)
            add_to_json(self, holder, wg_json_at(lists, i));
    }
    return wg_json_patch_finish(self->patch);
}
