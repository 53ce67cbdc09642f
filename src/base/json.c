#include "base/json.h"

#include <string.h>

#define EXCERPT_CHARACTERS 40

static char *keep_text(WgJson *self, const char *text)
{
    gsize size = text != NULL ? strlen(text) + 1 : 0;
    if (size == 0 || size > sizeof self->room - self->room_used)
        return g_strdup(text);
    char *kept = memcpy(self->room + self->room_used, text, size);
    self->room_used += size;
    return kept;
}

static void drop_text(const WgJson *self, char *text)
{
    if ((guintptr)text - (guintptr)self->room >= sizeof self->room)
        g_free(text);
}

WgJson *wg_json_new(WgJsonType type, const char *text)
{
    WgJson *self = g_atomic_rc_box_new0(WgJson);
    self->type = type;
    self->text = keep_text(self, text);
    if (type == WG_JSON_ARRAY || type == WG_JSON_OBJECT)
        self->children = g_ptr_array_new_with_free_func((GDestroyNotify)wg_json_unref);
    return self;
}

WgJson *wg_json_new_string(const char *text)
{
    return text != NULL ? wg_json_new(WG_JSON_STRING, text) : wg_json_new(WG_JSON_NULL, "null");
}

WgJson *wg_json_new_boolean(gboolean value)
{
    return wg_json_new(WG_JSON_BOOLEAN, value ? "true" : "false");
}

WgJson *wg_json_new_integer(gint64 value)
{
    return wg_json_new(WG_JSON_NUMBER, wg_integer_format(value).text);
}

WgJson *wg_json_new_weight(WgWeight weight)
{
    return wg_json_new(WG_JSON_NUMBER, wg_weight_format(weight).text);
}

WgJson *wg_json_new_pair(gint64 x, gint64 y)
{
    WgJson *pair = wg_json_new(WG_JSON_ARRAY, NULL);
    wg_json_add(pair, NULL, wg_json_new_integer(x));
    wg_json_add(pair, NULL, wg_json_new_integer(y));
    return pair;
}

WgJson *wg_json_ref(const WgJson *self)
{
    return g_atomic_rc_box_acquire((WgJson *)self);
}

static void clear(gpointer data)
{
    WgJson *self = data;
    drop_text(self, self->key);
    drop_text(self, self->text);
    g_clear_pointer(&self->children, g_ptr_array_unref);
}

void wg_json_unref(WgJson *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

WgJson *wg_json_add(WgJson *self, const char *key, WgJson *child)
{
    if (key != NULL) {
        drop_text(child, child->key);
        child->key = keep_text(child, key);
    }
    g_ptr_array_add(self->children, child);
    return child;
}

WgJson *wg_json_copy(const WgJson *self)
{
    WgJson *copy = wg_json_new(self->type, self->text);
    for (guint i = 0; i < wg_json_length(self); i++)
        wg_json_add(copy, NULL, wg_json_ref(wg_json_at(self, i)));
    return copy;
}

guint wg_json_length(const WgJson *self)
{
    return self != NULL && self->children != NULL ? self->children->len : 0;
}

const WgJson *wg_json_at(const WgJson *self, guint index)
{
    return index < wg_json_length(self) ? self->children->pdata[index] : NULL;
}

const WgJson *wg_json_get(const WgJson *self, const char *key)
{
    if (self == NULL || self->type != WG_JSON_OBJECT)
        return NULL;
    for (guint i = 0; i < self->children->len; i++)
        if (g_str_equal(wg_json_at(self, i)->key, key))
            return wg_json_at(self, i);
    return NULL;
}

gboolean wg_json_equal(const WgJson *a, const WgJson *b)
{
    if (a == b)
        return TRUE;
    if (a == NULL || b == NULL || a->type != b->type || g_strcmp0(a->text, b->text) != 0 ||
        wg_json_length(a) != wg_json_length(b))
        return FALSE;
    for (guint i = 0; i < wg_json_length(a); i++) {
        const WgJson *child = wg_json_at(a, i);
        const WgJson *other = wg_json_at(b, i);
        if (a->type == WG_JSON_OBJECT && !g_str_equal(child->key, other->key))
            other = wg_json_get(b, child->key);
        if (!wg_json_equal(child, other))
            return FALSE;
    }
    return TRUE;
}

void wg_json_write_string(GString *out, const char *text)
{
    static const char escaped[] = "\"\\\n\r\t";
    static const char letters[] = "\"\\nrt";
    g_string_append_c(out, '"');
    for (const char *c = text; *c != '\0'; c++) {
        const char *found = strchr(escaped, *c);
        if (found != NULL)
            g_string_append_printf(out, "\\%c", letters[found - escaped]);
        else if ((guchar)*c < 0x20)
            g_string_append_printf(out, "\\u%04x", (guint)*c);
        else
            g_string_append_c(out, *c);
    }
    g_string_append_c(out, '"');
}

void wg_json_write(GString *out, const WgJson *self)
{
    if (self->type == WG_JSON_STRING) {
        wg_json_write_string(out, self->text);
        return;
    }
    if (self->children == NULL) {
        g_string_append(out, self->text);
        return;
    }
    gboolean is_object = self->type == WG_JSON_OBJECT;
    g_string_append_c(out, is_object ? '{' : '[');
    for (guint i = 0; i < self->children->len; i++) {
        if (i > 0)
            g_string_append(out, ", ");
        if (is_object) {
            wg_json_write_string(out, wg_json_at(self, i)->key);
            g_string_append(out, ": ");
        }
        wg_json_write(out, wg_json_at(self, i));
    }
    g_string_append_c(out, is_object ? '}' : ']');
}

char *wg_json_to_text(const WgJson *self)
{
    GString *out = g_string_new(NULL);
    wg_json_write(out, self);
    return g_string_free(out, FALSE);
}

char *wg_json_to_excerpt(const WgJson *self)
{
    g_autofree char *text = wg_json_to_text(self);
    if (g_utf8_strlen(text, -1) <= EXCERPT_CHARACTERS)
        return g_steal_pointer(&text);
    *g_utf8_offset_to_pointer(text, EXCERPT_CHARACTERS) = '\0';
    return g_strconcat(text, "…", NULL);
}
