#include "formats/syntax/lua-reader.h"

#include "base/limits.h"
#include "formats/syntax/lua-tokens.h"

typedef struct {
    WgLuaScanner token;
    WgJson *tables;
    GHashTable *latest; /* a name to the index of its last table, plus 1 */
    GArray *computed;
    gsize n_values;
} Reader;

static WgJson *read_table(Reader *self, guint depth);

static gboolean sees(const Reader *self, const char *text)
{
    return wg_lua_scanner_is(&self->token, text);
}

static gboolean accept(Reader *self, const char *text)
{
    if (!sees(self, text))
        return FALSE;
    wg_lua_scanner_next(&self->token);
    return TRUE;
}

static void fail_expecting(Reader *self, const char *expected)
{
    WgLuaScanner *token = &self->token;
    g_autofree char *found =
        g_utf8_make_valid(token->value->str, (gssize)MIN(token->value->len, 20));
    if (token->kind == WG_LUA_END)
        wg_lua_scanner_fail(token, token->previous_end, WG_ERROR_INVALID,
                            g_strdup_printf(_("expected %s, but the file ends"), expected));
    else
        wg_lua_scanner_fail(token, token->start, WG_ERROR_INVALID,
                            g_strdup_printf(_("expected %s, but found “%s”"), expected, found));
}

static gboolean ends_value(const Reader *self)
{
    return self->token.kind == WG_LUA_END || sees(self, ",") || sees(self, ";") ||
           sees(self, "}") || sees(self, "]");
}

/* NULL unless a string, a number, a boolean or nil is here. */
static WgJson *read_scalar(Reader *self)
{
    const WgLuaScanner *token = &self->token;
    gboolean is_negative = accept(self, "-");
    WgJson *value = NULL;
    if (token->kind == WG_LUA_NUMBER) {
        g_autofree char *text = g_strconcat(is_negative ? "-" : "", token->value->str, NULL);
        value = wg_json_new(WG_JSON_NUMBER, text);
    } else if (is_negative) {
        return NULL;
    } else if (token->kind == WG_LUA_STRING || sees(self, "nil")) {
        value = wg_json_new_string(token->kind == WG_LUA_STRING ? token->value->str : NULL);
    } else if (sees(self, "true") || sees(self, "false")) {
        value = wg_json_new_boolean(sees(self, "true"));
    }
    if (value != NULL)
        wg_lua_scanner_next(&self->token);
    return value;
}

static void add_table(Reader *self, const char *name, WgJson *table)
{
    wg_json_add(self->tables, name, table);
    g_hash_table_insert(self->latest, g_strdup(name),
                        GUINT_TO_POINTER(wg_json_length(self->tables)));
}

/* Beside keys, the values that have none count from 1. */
static void number_values(WgJson *table)
{
    g_autoptr(GPtrArray) values = table->children;
    table->children = g_ptr_array_new_with_free_func((GDestroyNotify)wg_json_unref);
    for (guint i = 0, count = 0; i < values->len; i++) {
        WgJson *value = wg_json_ref(values->pdata[i]);
        wg_json_add(table, value->key == NULL ? wg_integer_format(++count).text : NULL, value);
    }
}

static WgJson *ensure_gathered(Reader *self, const char *name)
{
    guint index = GPOINTER_TO_UINT(g_hash_table_lookup(self->latest, name));
    if (index == 0) {
        add_table(self, name, wg_json_new(WG_JSON_OBJECT, NULL));
        index = wg_json_length(self->tables);
    }
    WgJson *table = self->tables->children->pdata[index - 1];
    if (table->type == WG_JSON_ARRAY)
        number_values(table);
    table->type = WG_JSON_OBJECT;
    table->end = 0;
    return table;
}

/* What follows `name` in `name = {…}` or `name[key] = {…}`. Returns the brackets left open. */
static int read_assignment(Reader *self, guint depth)
{
    g_autofree char *name = g_strdup(self->token.value->str);
    wg_lua_scanner_next(&self->token);
    guint32 lead = self->token.start;
    gboolean is_row = accept(self, "[");
    g_autoptr(WgJson) key = is_row ? read_scalar(self) : NULL;
    if (is_row && (key == NULL || !accept(self, "]")))
        return 1;
    guint32 key_end = self->token.previous_end;
    WgJson *table = accept(self, "=") && sees(self, "{") ? read_table(self, depth + 1) : NULL;
    if (table != NULL && is_row) {
        table->lead = lead;
        table->key_end = key_end;
        wg_json_add(ensure_gathered(self, name), key->text, table);
    } else if (table != NULL) {
        add_table(self, name, table);
    }
    return 0;
}

/* Passes a little code, keeping any table in it. Returns how much deeper the code is then. */
static int pass_code(Reader *self, guint depth)
{
    static const char *const opening[] = {"(", "[", "function", "if", "do", "repeat", NULL};
    static const char *const closing[] = {")", "]", "end", "until", NULL};
    if (sees(self, "{")) {
        add_table(self, "", read_table(self, depth + 1));
        return 0;
    }
    const char *word = self->token.kind != WG_LUA_STRING ? self->token.value->str : "";
    int change = g_strv_contains(opening, word) - g_strv_contains(closing, word);
    if (change == 0 && self->token.kind == WG_LUA_NAME)
        return read_assignment(self, depth);
    wg_lua_scanner_next(&self->token);
    return change;
}

static gboolean continues_expression(const Reader *self)
{
    gboolean is_operator = self->token.kind == WG_LUA_MARK && !sees(self, "{") && !sees(self, "[");
    return is_operator || sees(self, "and") || sees(self, "or");
}

static WgJson *read_value(Reader *self, guint depth)
{
    guint32 start = self->token.start;
    if (ends_value(self))
        fail_expecting(self, _("a value"));
    WgJson *value = sees(self, "{") ? read_table(self, depth + 1) : read_scalar(self);
    if (value == NULL || (!ends_value(self) && continues_expression(self))) {
        g_clear_pointer(&value, wg_json_unref);
        for (int level = 0; self->token.kind != WG_LUA_END && (level > 0 || !ends_value(self));)
            level += pass_code(self, depth);
        g_autofree char *code =
            g_strndup(self->token.text->data + start, MAX(self->token.previous_end, start) - start);
        value = wg_json_new_string(code);
        g_array_append_val(self->computed, start);
    }
    value->lead = value->start = start;
    value->end = self->token.previous_end;
    return value;
}

/* NULL for a value that has none. */
static char *read_key(Reader *self, guint depth, guint32 *end)
{
    char *key = NULL;
    if (self->token.kind == WG_LUA_NAME && wg_lua_scanner_sees_assignment(&self->token)) {
        key = g_strdup(self->token.value->str);
        wg_lua_scanner_next(&self->token);
    } else if (accept(self, "[")) {
        g_autoptr(WgJson) value = read_value(self, depth);
        key = value->text != NULL ? g_strdup(value->text) : wg_json_to_excerpt(value);
        if (!accept(self, "]"))
            fail_expecting(self, "“]”");
    }
    *end = key != NULL ? self->token.previous_end : 0;
    if (key != NULL && !accept(self, "="))
        fail_expecting(self, "“=”");
    return key;
}

static void check_limits(Reader *self, guint depth)
{
    char *cause = NULL;
    if (depth > WG_MAX_NESTING)
        cause = g_strdup_printf(_("nesting is deeper than the limit of %d"), WG_MAX_NESTING);
    else if (++self->n_values > WG_MAX_LUA_VALUES)
        cause = g_strdup_printf(_("there are more values than the limit of %d"), WG_MAX_LUA_VALUES);
    if (cause != NULL)
        wg_lua_scanner_fail(&self->token, self->token.start, WG_ERROR_LIMIT, cause);
}

static WgJson *read_table(Reader *self, guint depth)
{
    WgJson *table = wg_json_new(WG_JSON_ARRAY, NULL);
    table->lead = table->start = self->token.start;
    gboolean has_bare_values = FALSE;
    check_limits(self, depth);
    accept(self, "{");
    while (self->token.kind != WG_LUA_END && !sees(self, "}")) {
        guint32 lead = self->token.start;
        guint32 key_end = 0;
        g_autofree char *key = read_key(self, depth, &key_end);
        WgJson *value = wg_json_add(table, key, read_value(self, depth));
        value->lead = lead;
        value->key_end = key_end;
        table->type = key != NULL ? WG_JSON_OBJECT : table->type;
        has_bare_values |= key == NULL;
        check_limits(self, depth);
        if (!accept(self, ",") && !accept(self, ";"))
            break;
        value->comma = self->token.previous_end - 1;
    }
    if (!accept(self, "}"))
        fail_expecting(self, _("“,” or “}”"));
    if (table->type == WG_JSON_OBJECT && has_bare_values)
        number_values(table);
    table->end = self->token.previous_end;
    return table;
}

WgJson *wg_lua_read_tables(const WgText *text, GArray *computed, GError **error)
{
    g_autoptr(GString) value = g_string_new(NULL);
    g_autoptr(WgJson) tables = wg_json_new(WG_JSON_OBJECT, NULL);
    g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader self = {{.text = text, .value = value}, tables, latest, computed};
    for (wg_lua_scanner_next(&self.token); self.token.kind != WG_LUA_END;)
        pass_code(&self, 0);
    if (self.token.error == NULL)
        return g_steal_pointer(&tables);
    g_propagate_error(error, self.token.error);
    return NULL;
}
