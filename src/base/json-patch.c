#include "base/json-patch.h"

#include "base/lua.h"

#include <string.h>

/* Replaces [start, end) with `text`. Removals may overlap. */
typedef struct {
    gsize start;
    gsize end;
    char *text;
} Splice;

/* Commas depend on all the changes to one container, so they are collected first. */
typedef struct {
    GHashTable *removed;
    GPtrArray *appended;
} Changes;

struct WgJsonPatch {
    const WgText *text;
    gboolean is_lua;
    GArray *splices;
    GHashTable *containers; /* WgJson to Changes */
};

static void clear_splice(gpointer data)
{
    g_free(((Splice *)data)->text);
}

static void free_changes(gpointer data)
{
    Changes *changes = data;
    g_hash_table_unref(changes->removed);
    g_ptr_array_unref(changes->appended);
    g_free(changes);
}

WgJsonPatch *wg_json_patch_new(const WgText *text)
{
    WgJsonPatch *self = g_new0(WgJsonPatch, 1);
    self->text = text;
    self->splices = g_array_new(FALSE, FALSE, sizeof(Splice));
    g_array_set_clear_func(self->splices, clear_splice);
    self->containers = g_hash_table_new_full(NULL, NULL, NULL, free_changes);
    return self;
}

WgJsonPatch *wg_json_patch_new_for_lua(const WgText *text)
{
    WgJsonPatch *self = wg_json_patch_new(text);
    self->is_lua = TRUE;
    return self;
}

void wg_json_patch_free(WgJsonPatch *self)
{
    g_array_unref(self->splices);
    g_hash_table_unref(self->containers);
    g_free(self);
}

static void splice(WgJsonPatch *self, gsize start, gsize end, const char *text)
{
    Splice added = {start, end, g_strdup(text)};
    g_array_append_val(self->splices, added);
}

void wg_json_patch_splice(WgJsonPatch *self, gsize start, gsize end, const char *text)
{
    splice(self, start, end, text);
}

static Changes *changes_of(WgJsonPatch *self, const WgJson *container)
{
    Changes *changes = g_hash_table_lookup(self->containers, container);
    if (changes == NULL) {
        changes = g_new(Changes, 1);
        *changes = (Changes){g_hash_table_new(NULL, NULL), wg_strings_new()};
        g_hash_table_insert(self->containers, (gpointer)container, changes);
    }
    return changes;
}

static void write_value(const WgJsonPatch *self, GString *out, const WgJson *value)
{
    (self->is_lua ? wg_lua_write : wg_json_write)(out, value);
}

/* To Lua, ["7"] and [7] are different keys, so a number is quoted if `model`, a sibling, has one
 * so.
 */
static void write_key(const WgJsonPatch *self, GString *out, const char *key, const WgJson *model)
{
    if (!self->is_lua) {
        wg_json_write_string(out, key);
        return;
    }
    const char *spelled = model != NULL ? self->text->data + model->lead : "";
    gboolean quotes_numbers = *spelled == '[' &&
                              strchr("\"'", spelled[1 + strspn(spelled + 1, " ")]) != NULL &&
                              g_ascii_isdigit(*model->key);
    wg_lua_write_key(out, key, quotes_numbers);
}

void wg_json_patch_replace(WgJsonPatch *self, const WgJson *target, const WgJson *value)
{
    g_autoptr(GString) text = g_string_new(NULL);
    write_value(self, text, value);
    splice(self, target->start, target->end, text->str);
}

void wg_json_patch_rename(WgJsonPatch *self, const WgJson *target, const char *key)
{
    g_autoptr(GString) text = g_string_new(NULL);
    write_key(self, text, key, target);
    if (target->key_end == 0)
        g_string_append(text, " = ");
    splice(self, target->lead, MAX(target->key_end, target->lead), text->str);
}

void wg_json_patch_remove(WgJsonPatch *self, const WgJson *container, const WgJson *target)
{
    g_hash_table_add(changes_of(self, container)->removed, (gpointer)target);
}

void wg_json_patch_append(WgJsonPatch *self, const WgJson *container, const char *key,
                          const WgJson *value)
{
    GString *text = g_string_new(NULL);
    if (container->type == WG_JSON_OBJECT) {
        write_key(self, text, key, wg_json_at(container, 0));
        g_string_append(text, self->is_lua ? " = " : ": ");
    }
    write_value(self, text, value);
    g_ptr_array_add(changes_of(self, container)->appended, g_string_free(text, FALSE));
}

void wg_json_patch_replace_text(WgJsonPatch *self, const WgJson *target, const char *text)
{
    splice(self, target->start, target->end, text);
}

void wg_json_patch_append_text(WgJsonPatch *self, const WgJson *array, const char *text)
{
    g_ptr_array_add(changes_of(self, array)->appended, g_strdup(text));
}

static gboolean is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static gsize skip_spaces(const char *data, gsize at)
{
    return at + strspn(data + at, " \t");
}

static gsize skip_spaces_back(const char *data, gsize at)
{
    while (at > 0 && (data[at - 1] == ' ' || data[at - 1] == '\t'))
        at--;
    return at;
}

/* Where the line end before `child` begins, or 0 if the child does not begin its line. */
static gsize line_end_before(const char *data, const WgJson *child)
{
    gsize at = skip_spaces_back(data, child->lead);
    if (!is_line_end(data[at - 1]))
        return 0;
    return data[at - 1] == '\n' && data[at - 2] == '\r' ? at - 2 : at - 1;
}

static gsize end_with_comma(const WgJson *child)
{
    return child->comma != 0 ? child->comma + 1 : child->end;
}

static void remove_child(WgJsonPatch *self, const WgJson *child, gboolean followed)
{
    const char *data = self->text->data;
    gsize start = child->lead;
    gsize end = child->end;
    if (child->comma == skip_spaces(data, end))
        end = child->comma + 1;
    else if (child->comma != 0)
        splice(self, child->comma, child->comma + 1, "");

    gsize after = skip_spaces(data, end);
    if (line_end_before(data, child) != 0 && is_line_end(data[after]))
        splice(self, line_end_before(data, child), after, "");
    else if (followed && !is_line_end(data[after]))
        splice(self, start, after, "");
    else
        splice(self, skip_spaces_back(data, start), end, "");
}

static gboolean begins_line_comment(const WgJsonPatch *self, const char *at)
{
    return self->is_lua ? g_str_has_prefix(at, "--") && at[2] != '[' : g_str_has_prefix(at, "//");
}

static void append_children(WgJsonPatch *self, const WgJson *container, const GPtrArray *appended,
                            gboolean after_sibling)
{
    const char *data = self->text->data;
    const WgJson *last = wg_json_at(container, wg_json_length(container) - 1);
    gsize at = last != NULL ? end_with_comma(last) : container->start + 1;
    gsize line_end = last != NULL ? line_end_before(data, last) : 0;
    g_autofree char *gap =
        line_end != 0 ? g_strndup(data + line_end, last->lead - line_end) : g_strdup(" ");

    /* A comment at the end of the last line stays with the child that it is about. */
    gsize after = skip_spaces(data, at);
    if (line_end != 0 && begins_line_comment(self, data + after))
        at = after + strcspn(data + after, "\r\n");

    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < appended->len; i++) {
        gboolean needs_gap = i > 0 || after_sibling || line_end != 0;
        gboolean needs_comma = i + 1 < appended->len || (last != NULL && last->comma != 0);
        g_string_append_printf(text, "%s%s%s", needs_gap ? gap : "", (char *)appended->pdata[i],
                               needs_comma ? "," : "");
    }
    splice(self, at, at, text->str);
}

static void change_container(WgJsonPatch *self, const WgJson *container, const Changes *changes)
{
    const WgJson *last = wg_json_at(container, wg_json_length(container) - 1);
    const WgJson *last_kept = NULL;
    for (guint i = wg_json_length(container); i-- > 0;) {
        const WgJson *child = wg_json_at(container, i);
        if (g_hash_table_contains(changes->removed, child))
            remove_child(self, child, last_kept != NULL);
        else if (last_kept == NULL)
            last_kept = child;
    }

    gboolean appends = changes->appended->len > 0;
    if (last_kept != NULL && appends && last_kept->comma == 0)
        splice(self, last_kept->end, last_kept->end, ",");
    if (last_kept != NULL && !appends && last_kept != last && last->comma == 0)
        splice(self, last_kept->comma, last_kept->comma + 1, "");
    if (appends)
        append_children(self, container, changes->appended, last_kept != NULL);
}

static int compare_splices(gconstpointer a, gconstpointer b)
{
    gsize first = ((const Splice *)a)->start;
    gsize second = ((const Splice *)b)->start;
    return (first > second) - (first < second);
}

char *wg_json_patch_finish(WgJsonPatch *self)
{
    GHashTableIter iter;
    gpointer container = NULL;
    gpointer changes = NULL;
    g_hash_table_iter_init(&iter, self->containers);
    while (g_hash_table_iter_next(&iter, &container, &changes))
        change_container(self, container, changes);

    /* The sort is stable, so a comma stays ahead of what is appended at the same place. */
    g_array_sort(self->splices, compare_splices);
    GString *out = g_string_sized_new(self->text->length);
    gsize copied = 0;
    for (guint i = 0; i < self->splices->len; i++) {
        const Splice *next = &g_array_index(self->splices, Splice, i);
        if (next->start > copied)
            g_string_append_len(out, self->text->data + copied, (gssize)(next->start - copied));
        g_string_append(out, next->text);
        copied = MAX(copied, next->end);
    }
    g_string_append(out, self->text->data + copied);
    return g_string_free(out, FALSE);
}
