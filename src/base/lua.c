#include "base/lua.h"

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

static void write_key(GString *out, const char *key)
{
    if (is_name(key)) {
        g_string_append(out, key);
    } else {
        g_string_append_c(out, '[');
        wg_lua_write_string(out, key);
        g_string_append_c(out, ']');
    }
    g_string_append(out, " = ");
}

void wg_lua_write(GString *out, const WgJson *value)
{
    if (value->type == WG_JSON_STRING) {
        wg_lua_write_string(out, value->text);
    } else if (value->children == NULL) {
        g_string_append(out, value->type == WG_JSON_NULL ? "nil" : value->text);
    } else {
        g_string_append_c(out, '{');
        for (guint i = 0; i < wg_json_length(value); i++) {
            g_string_append(out, i > 0 ? ", " : "");
            if (value->type == WG_JSON_OBJECT)
                write_key(out, wg_json_at(value, i)->key);
            wg_lua_write(out, wg_json_at(value, i));
        }
        g_string_append_c(out, '}');
    }
}
