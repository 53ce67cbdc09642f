#include "base/lua.h"

/* LuaJIT has room for 65,536 in a function, and every table written out may be one. */
#define MOST_CONSTANTS 65000

void wg_lua_write_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (const guchar *c = (const guchar *)text; *c != '\0'; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_printf(out, "\\%c", *c);
        else if (*c < ' ' || *c == 0x7F)
            g_string_append_printf(out, "\\%03d", *c);
        else
            g_string_append_c(out, (char)*c);
    }
    g_string_append_c(out, '"');
}

static gboolean is_name(const char *key)
{
    static const char *const keywords[] = {
        "and",      "break",  "do",   "else", "elseif", "end",   "false", "for",
        "function", "goto",   "if",   "in",   "local",  "nil",   "not",   "or",
        "repeat",   "return", "then", "true", "until",  "while", NULL};
    return !g_strv_contains(keywords, key) &&
           g_regex_match_simple("^[A-Za-z_][A-Za-z0-9_]*\\z", key, 0, 0);
}

void wg_lua_write_key(GString *out, const char *key, gboolean quotes_numbers)
{
    if (is_name(key)) {
        g_string_append(out, key);
    } else if (!quotes_numbers && g_regex_match_simple("^(0|-?[1-9][0-9]{0,14})\\z", key, 0, 0)) {
        g_string_append_printf(out, "[%s]", key);
    } else {
        wg_lua_write_string(g_string_append_c(out, '['), key);
        g_string_append_c(out, ']');
    }
}

typedef struct {
    const WgJson *json;
    const char *key_member; /* if set, each child goes under the value of this member of its own */
    gboolean is_spread;     /* a line for each child */
} Table;

static void write_subscript(GString *out, const Table *table, guint index)
{
    const WgJson *child = wg_json_at(table->json, index);
    g_string_append_c(out, '[');
    if (table->key_member != NULL)
        wg_lua_write(out, wg_json_get(child, table->key_member));
    else if (table->json->type == WG_JSON_OBJECT)
        wg_lua_write_string(out, child->key);
    else
        g_string_append_printf(out, "%u", index + 1);
    g_string_append(out, "] = ");
}

static void write_constructor(GString *out, const Table *table)
{
    g_string_append_c(out, '{');
    for (guint i = 0; i < wg_json_length(table->json); i++) {
        const WgJson *child = wg_json_at(table->json, i);
        gboolean is_member = table->json->type == WG_JSON_OBJECT;
        if (i > 0)
            g_string_append(out, table->is_spread ? "," : ", ");
        g_string_append(out, table->is_spread ? "\n  " : "");
        if (is_member && is_name(child->key))
            g_string_append_printf(out, "%s = ", child->key);
        else if (is_member || table->key_member != NULL)
            write_subscript(out, table, i);
        wg_lua_write(out, child);
    }
    g_string_append(out, table->is_spread ? "\n}" : "}");
}

/* No fewer than it takes as one expression: one for each value, and one for its key. */
static gsize count_constants(const WgJson *value)
{
    gsize count = value->key != NULL ? 2 : 1;
    for (guint i = 0; i < wg_json_length(value); i++)
        count += count_constants(wg_json_at(value, i));
    return count;
}

/* An expression in which several functions each fill a part of the table. */
static void write_in_parts(GString *out, const Table *table)
{
    gsize used = 0;
    g_string_append(out, "(function() -- in parts, as Lua limits the constants of a function\n"
                         "local t = {}\n"
                         "do local function fill()");
    for (guint i = 0; i < wg_json_length(table->json); i++) {
        const WgJson *child = wg_json_at(table->json, i);
        gsize needed = 1 + count_constants(child);
        if (used > 0 && used + needed > MOST_CONSTANTS) {
            g_string_append(out, "\nend fill() end\ndo local function fill()");
            used = 0;
        }
        used += needed;
        g_string_append(out, "\n  t");
        write_subscript(out, table, i);
        wg_lua_write(out, child);
    }
    g_string_append(out, "\nend fill() end\nreturn t\nend)()");
}

static void write_table(GString *out, const Table *table)
{
    if (count_constants(table->json) > MOST_CONSTANTS)
        write_in_parts(out, table);
    else
        write_constructor(out, table);
}

void wg_lua_write(GString *out, const WgJson *value)
{
    if (value->type == WG_JSON_STRING)
        wg_lua_write_string(out, value->text);
    else if (value->children == NULL)
        g_string_append(out, value->type == WG_JSON_NULL ? "nil" : value->text);
    else
        write_table(out, &(Table){.json = value});
}

void wg_lua_write_rows(GString *out, const WgJson *rows, const char *key_member)
{
    write_table(out, &(Table){.json = rows, .key_member = key_member, .is_spread = TRUE});
}
