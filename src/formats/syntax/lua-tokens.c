#include "formats/syntax/lua-tokens.h"

#include <math.h>
#include <string.h>

#define BLANKS " \t\r\n\f\v"

void wg_lua_scanner_fail(WgLuaScanner *self, gsize offset, WgErrorCode code, char *cause)
{
    if (self->error == NULL) {
        wg_fail(&self->error, code, "%s", cause);
        wg_text_locate_error(self->text, offset, &self->error);
    }
    g_free(cause);
    self->kind = WG_LUA_END;
}

/* The length of an opening such as "[==[", or 0. */
static gsize measure_bracket(const char *at)
{
    gsize level = *at == '[' ? strspn(at + 1, "=") : 0;
    return *at == '[' && at[level + 1] == '[' ? level + 2 : 0;
}

/* Where the matching bracket begins, or NULL. */
static const char *find_closing(const char *opening)
{
    g_autofree char *closing = g_strdelimit(g_strndup(opening, measure_bracket(opening)), "[", ']');
    return strstr(opening + strlen(closing), closing);
}

/* Stops at a comment that is never closed. */
static const char *skip_blanks(const char *at)
{
    for (at += strspn(at, BLANKS); at[0] == '-' && at[1] == '-'; at += strspn(at, BLANKS)) {
        gsize length = measure_bracket(at + 2);
        const char *closing = length > 0 ? find_closing(at + 2) : at + strcspn(at, "\r\n");
        if (closing == NULL)
            break;
        at = closing + length;
    }
    return at;
}

static const char *read_long_string(WgLuaScanner *self, const char *at)
{
    const char *closing = find_closing(at);
    gsize length = measure_bracket(at);
    if (closing == NULL)
        return NULL;
    g_string_append_len(self->value, at + length, closing - at - (gssize)length);
    g_string_replace(self->value, "\r\n", "\n", 0);
    g_string_erase(self->value, 0, *self->value->str == '\n');
    return closing + length;
}

/* `at` follows the backslash. Like Lua 5.1, it takes an unknown escape for its character. */
static const char *read_escape(GString *value, const char *at)
{
    static const char letters[] = "abfnrtv";
    const char *letter = *at != '\0' ? strchr(letters, *at) : NULL;
    if (letter != NULL) {
        g_string_append_c(value, "\a\b\f\n\r\t\v"[letter - letters]);
        return at + 1;
    }
    if (g_ascii_isdigit(*at)) {
        int code = 0;
        for (int i = 0; i < 3 && g_ascii_isdigit(*at); i++)
            code = 10 * code + *at++ - '0';
        g_string_append_c(value, (char)code);
        return at;
    }
    if (*at == 'x' && g_ascii_isxdigit(at[1]) && g_ascii_isxdigit(at[2])) {
        g_string_append_c(value,
                          (char)(16 * g_ascii_xdigit_value(at[1]) + g_ascii_xdigit_value(at[2])));
        return at + 3;
    }
    if (*at == 'u' && at[1] == '{' && g_ascii_isxdigit(at[2])) {
        char *end = NULL;
        guint64 code = g_ascii_strtoull(at + 2, &end, 16);
        g_string_append_unichar(value, (gunichar)MIN(code, G_MAXINT32));
        return end + (*end == '}');
    }
    if (*at == 'z')
        return at + 1 + strspn(at + 1, BLANKS);
    if (*at == '\r') {
        g_string_append_c(value, '\n');
        return at + 1 + (at[1] == '\n');
    }
    g_string_append_len(value, at, *at != '\0');
    return at + (*at != '\0');
}

static const char *read_string(WgLuaScanner *self, const char *at)
{
    char quote = *at++;
    while (*at != quote) {
        if (*at == '\0' || *at == '\n' || *at == '\r')
            return NULL;
        if (*at == '\\')
            at = read_escape(self->value, at + 1);
        else
            g_string_append_c(self->value, *at++);
    }
    return at + 1;
}

static const char *read_number(WgLuaScanner *self, const char *at)
{
    char *end = NULL;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    double number = g_ascii_strtod(at, &end);
    gsize length = (gsize)(end - at);
    gboolean suits_json = strspn(at, "0123456789.") >= length && *at != '.' && end[-1] != '.' &&
                          !(*at == '0' && g_ascii_isdigit(at[1]));
    if (suits_json)
        g_string_append_len(self->value, at, (gssize)length);
    else if (isfinite(number))
        g_string_append(self->value, g_ascii_formatd(digits, sizeof digits, "%.15g", number));
    else
        g_string_append(self->value, "1e999");
    return end;
}

static gboolean is_letter(char c)
{
    return g_ascii_isalnum(c) || c == '_' || (guchar)c >= 0x80;
}

static const char *read_token(WgLuaScanner *self, const char *at)
{
    self->kind = WG_LUA_STRING;
    if (*at == '"' || *at == '\'')
        return read_string(self, at);
    if (measure_bracket(at) > 0)
        return read_long_string(self, at);
    self->kind = WG_LUA_NUMBER;
    if (g_ascii_isdigit(at[*at == '.']))
        return read_number(self, at);
    self->kind = is_letter(*at) ? WG_LUA_NAME : WG_LUA_MARK;
    const char *end = at + 1;
    while (self->kind == WG_LUA_NAME && is_letter(*end))
        end++;
    end += (strchr("=~<>", *at) != NULL && at[1] == '=') || (*at == '.' && at[1] == '.');
    g_string_append_len(self->value, at, end - at);
    return end;
}

void wg_lua_scanner_next(WgLuaScanner *self)
{
    const char *data = self->text->data;
    const char *at = skip_blanks(data + self->end);
    self->previous_end = self->end;
    self->start = (guint32)(at - data);
    self->kind = WG_LUA_END;
    g_string_truncate(self->value, 0);
    if (self->error != NULL || *at == '\0')
        return;
    const char *end = read_token(self, at);
    const char *cause = end == NULL ? _("this text is never closed") : NULL;
    if (at[0] == '-' && at[1] == '-')
        cause = _("this comment is never closed");
    else if (*at == '<' && g_str_has_prefix(at, "<<<<<<<"))
        cause = _("a merge conflict is still marked here; resolve it first");
    else if (!g_utf8_validate_len(self->value->str, self->value->len, NULL))
        cause = _("the escapes in this text do not spell UTF-8");
    if (cause != NULL)
        wg_lua_scanner_fail(self, self->start, WG_ERROR_INVALID, g_strdup(cause));
    else
        self->end = (guint32)(end - data);
}

gboolean wg_lua_scanner_is(const WgLuaScanner *self, const char *text)
{
    return (self->kind == WG_LUA_NAME || self->kind == WG_LUA_MARK) &&
           g_str_equal(self->value->str, text);
}

gboolean wg_lua_scanner_sees_assignment(const WgLuaScanner *self)
{
    const char *at = skip_blanks(self->text->data + self->end);
    return at[0] == '=' && at[1] != '=';
}
