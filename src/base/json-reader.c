#include "base/json-reader.h"

#include "base/limits.h"

#include <string.h>

#define SPACE " \t\r\n"
#define DIGITS "0123456789"
#define SHORTEST_PACKED 256

typedef struct {
    const WgText *text;
    WgJsonSyntax syntax;
    const char *at;
    GString *scratch;
    GString *keys; /* those of the members being read, outermost first, each with its NUL */
    const WgJsonTap *taps;
    GError **error;
} Reader;

static WgJson *read_value(Reader *self, guint depth);

static guint32 offset(const Reader *self)
{
    return (guint32)(self->at - self->text->data);
}

static gboolean fail(const Reader *self, const char *cause)
{
    return wg_text_fail(self->text, offset(self), self->error, "%s", cause);
}

static gboolean fail_expecting(const Reader *self, const char *expected)
{
    if (*self->at == '\0')
        return wg_text_fail(self->text, offset(self) - (offset(self) > 0), self->error,
                            _("expected %s, but the file ends"), expected);
    if (g_str_has_prefix(self->at, "<<<<<<<"))
        return fail(self, _("a merge conflict is still marked here; resolve it first"));
    if (g_str_has_prefix(self->at, "/*") && strstr(self->at + 2, "*/") == NULL)
        return fail(self, _("this comment is never closed"));
    if (wg_json_skip_blanks(self->at) != self->at)
        return fail(self, _("comments are not allowed in this file"));

    const char *end = g_utf8_next_char(self->at);
    while (g_ascii_isalnum(*self->at) && g_ascii_isalnum(*end) && end - self->at < 20)
        end++;
    g_autofree char *found = g_strndup(self->at, (gsize)(end - self->at));
    return wg_text_fail(self->text, offset(self), self->error, _("expected %s, but found “%s”"),
                        expected, found);
}

const char *wg_json_skip_blanks(const char *at)
{
    for (;;) {
        at += strspn(at, SPACE);
        const char *close = at[0] == '/' && at[1] == '*' ? strstr(at + 2, "*/") : NULL;
        if (close != NULL)
            at = close + 2;
        else if (at[0] == '/' && at[1] == '/')
            at += strcspn(at, "\r\n");
        else
            return at;
    }
}

static void skip_blanks(Reader *self)
{
    if (self->syntax == WG_JSON_LENIENT)
        self->at = wg_json_skip_blanks(self->at);
    else
        while (*self->at == ' ' || *self->at == '\n' || *self->at == '\r' || *self->at == '\t')
            self->at++;
}

/* The code unit of a "\uXXXX" at `at`, or -1. */
static int peek_code_unit(const char *at)
{
    if (at[0] != '\\' || at[1] != 'u')
        return -1;
    int unit = 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(at[i]);
    }
    return unit;
}

static gboolean read_escape(Reader *self)
{
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = self->at[1] != '\0' ? strchr(letters, self->at[1]) : NULL;
    if (letter != NULL) {
        g_string_append_c(self->scratch, meanings[letter - letters]);
        self->at += 2;
        return TRUE;
    }

    int character = peek_code_unit(self->at);
    if (character < 0)
        return fail(self, _("unknown escape in a text; write a backslash as \\\\"));
    self->at += 6;
    int low = peek_code_unit(self->at);
    if (character >= 0xD800 && character < 0xDC00 && low >= 0xDC00 && low < 0xE000) {
        character = 0x10000 + ((character - 0xD800) << 10) + (low - 0xDC00);
        self->at += 6;
    }
    if (character == 0 || (character >= 0xD800 && character < 0xE000))
        return fail(self, _("this \\u escape is not a character that a text can hold"));
    g_string_append_unichar(self->scratch, (gunichar)character);
    return TRUE;
}

/* Leaves the string's value in `scratch`. */
static gboolean read_string(Reader *self)
{
    g_string_truncate(self->scratch, 0);
    self->at++;
    while (*self->at != '"') {
        if (*self->at == '\0' || *self->at == '\r' || *self->at == '\n')
            return fail(self, _("a text is missing its closing quote"));
        if ((guchar)*self->at < 0x20 && (*self->at != '\t' || self->syntax != WG_JSON_LENIENT))
            return fail(self, _("a text holds a control character that is not escaped"));
        if (*self->at != '\\')
            g_string_append_c(self->scratch, *self->at++);
        else if (!read_escape(self))
            return FALSE;
    }
    self->at++;
    return TRUE;
}

static gboolean skip_digits(const char **at)
{
    const char *start = *at;
    while (g_ascii_isdigit(**at))
        (*at)++;
    return *at > start;
}

static WgJson *read_number(Reader *self)
{
    const char *end = self->at + (*self->at == '-');
    gboolean valid = !(end[0] == '0' && g_ascii_isdigit(end[1])) && skip_digits(&end);
    if (valid && *end == '.') {
        end++;
        valid = skip_digits(&end);
    }
    if (valid && g_ascii_tolower(*end) == 'e') {
        end += end[1] == '+' || end[1] == '-' ? 2 : 1;
        valid = skip_digits(&end);
    }
    if (!valid || g_ascii_isalpha(*end) || *end == '.') {
        int length = (int)strspn(self->at, DIGITS "+-._" G_CSET_a_2_z G_CSET_A_2_Z);
        wg_text_fail(self->text, offset(self), self->error,
                     _("%.*s is not a number; put it in quotes if it is text"), MIN(length, 40),
                     self->at);
        return NULL;
    }
    g_string_truncate(self->scratch, 0);
    while (self->at < end)
        g_string_append_c(self->scratch, *self->at++);
    return wg_json_new(WG_JSON_NUMBER, self->scratch->str);
}

/* These two add what they read to `container`, and return it. */
static WgJson *read_element(Reader *self, WgJson *container, guint depth)
{
    WgJson *value = read_value(self, depth);
    return value != NULL ? wg_json_add(container, NULL, value) : NULL;
}

static WgJson *read_member(Reader *self, WgJson *container, guint depth)
{
    guint32 lead = offset(self);
    if (*self->at != '"') {
        fail_expecting(self, _("a name in double quotes"));
        return NULL;
    }
    if (!read_string(self))
        return NULL;
    guint32 key_end = offset(self);
    gsize key = self->keys->len;
    g_string_append_len(self->keys, self->scratch->str, (gssize)self->scratch->len + 1);
    skip_blanks(self);
    if (*self->at != ':') {
        fail_expecting(self, _("“:”"));
        return NULL;
    }
    self->at++;
    WgJson *value = read_value(self, depth);
    if (value != NULL) {
        wg_json_add(container, self->keys->str + key, value);
        value->lead = lead;
        value->key_end = key_end;
    }
    g_string_truncate(self->keys, key);
    return value;
}

/* For the array that begins here. Only with a key at each level above is it where it seems. */
static const WgJsonTap *find_tap(const Reader *self, guint depth)
{
    for (const WgJsonTap *tap = self->taps; tap != NULL && tap->key != NULL && depth <= 3; tap++) {
        gsize start = tap->outer != NULL ? strlen(tap->outer) + 1 : 0;
        if (depth == (tap->outer != NULL ? 3 : 2) &&
            self->keys->len == start + strlen(tap->key) + 1 &&
            (tap->outer == NULL || g_str_equal(self->keys->str, tap->outer)) &&
            g_str_equal(self->keys->str + start, tap->key))
            return tap;
    }
    return NULL;
}

static gboolean read_children(Reader *self, WgJson *container, guint depth)
{
    gboolean is_object = container->type == WG_JSON_OBJECT;
    char close = is_object ? '}' : ']';
    const WgJsonTap *tap = is_object ? NULL : find_tap(self, depth);
    self->at++;
    skip_blanks(self);
    while (*self->at != close) {
        WgJson *child = (is_object ? read_member : read_element)(self, container, depth);
        G_GNUC_UNUSED g_autoptr(WgJson) tapped =
            child != NULL && tap != NULL ? g_ptr_array_steal_index(container->children, 0) : NULL;
        if (child == NULL || (tap != NULL && !tap->take(child, tap->data, self->error)))
            return FALSE;
        skip_blanks(self);
        if (*self->at == close)
            break;
        if (*self->at != ',')
            return fail_expecting(self, is_object ? _("“,” or “}”") : _("“,” or “]”"));
        child->comma = offset(self);
        self->at++;
        skip_blanks(self);
        if (*self->at == close && self->syntax != WG_JSON_LENIENT)
            return wg_text_fail(self->text, child->comma, self->error,
                                _("the last item of a list must not be followed by a comma"));
    }
    self->at++;
    return TRUE;
}

static gboolean skip_packed(Reader *self)
{
    if (self->syntax != WG_JSON_PACKED || *self->at != '[')
        return FALSE;
    gsize length = 1 + strspn(self->at + 1, DIGITS "," SPACE);
    if (length < SHORTEST_PACKED || self->at[length] != ']')
        return FALSE;
    self->at += length + 1;
    return TRUE;
}

GArray *wg_json_unpack_numbers(const WgText *text, const WgJson *array)
{
    if (array == NULL || array->type != WG_JSON_ARRAY)
        return NULL;
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(gint32));
    const char *at = wg_json_skip_blanks(text->data + array->start + 1);
    while (*at != ']') {
        gint64 number = 0;
        if (!g_ascii_isdigit(*at))
            return NULL;
        while (g_ascii_isdigit(*at) && number <= G_MAXINT32)
            number = number * 10 + (*at++ - '0');
        at = *at == ',' ? at : at + strspn(at, SPACE);
        if (number > G_MAXINT32 || (*at != ',' && *at != ']'))
            return NULL;
        g_array_append_vals(numbers, &(gint32){(gint32)number}, 1);
        at += *at == ',';
        at = g_ascii_isdigit(*at) ? at : at + strspn(at, SPACE);
    }
    return g_steal_pointer(&numbers);
}

static WgJson *read_container(Reader *self, WgJsonType type, guint depth)
{
    if (depth > WG_MAX_NESTING) {
        wg_fail(self->error, WG_ERROR_LIMIT, _("nesting is deeper than the limit of %d"),
                WG_MAX_NESTING);
        wg_text_locate_error(self->text, offset(self), self->error);
        return NULL;
    }
    g_autoptr(WgJson) container = wg_json_new(type, NULL);
    if (skip_packed(self))
        return g_steal_pointer(&container);
    return read_children(self, container, depth) ? g_steal_pointer(&container) : NULL;
}

static WgJson *read_word(Reader *self)
{
    static const char *const words[] = {"null", "true", "false"};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        if (strncmp(self->at, words[i], strlen(words[i])) == 0) {
            self->at += strlen(words[i]);
            return wg_json_new(i == 0 ? WG_JSON_NULL : WG_JSON_BOOLEAN, words[i]);
        }
    }
    fail_expecting(self, _("a value"));
    return NULL;
}

static WgJson *read_value(Reader *self, guint depth)
{
    skip_blanks(self);
    guint32 start = offset(self);
    char first = *self->at;
    WgJson *value = NULL;
    if (first == '{' || first == '[')
        value = read_container(self, first == '{' ? WG_JSON_OBJECT : WG_JSON_ARRAY, depth + 1);
    else if (first == '"')
        value = read_string(self) ? wg_json_new_string(self->scratch->str) : NULL;
    else if (first == '-' || g_ascii_isdigit(first))
        value = read_number(self);
    else
        value = read_word(self);

    if (value != NULL) {
        value->lead = value->start = start;
        value->end = offset(self);
    }
    return value;
}

/* `at` is in a string. Returns its closing quote, or the end of the text. */
static const char *find_closing_quote(const char *at)
{
    while (*at != '"' && *at != '\0')
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    return at;
}

typedef struct {
    guint n_values; /* each follows a comma or an opening bracket */
    guint depth;
    guint n_records[WG_MAX_NESTING + 1]; /* the arrays and objects in each that is open */
} Bulk;

/* Returns what comes next, or NULL if reading will stop here anyway. */
static const char *count_next(Bulk *bulk, const char *at)
{
    switch (*at) {
    case '"':
        at = find_closing_quote(at + 1);
        return *at != '\0' ? at + 1 : NULL;
    case '/':
        return wg_json_skip_blanks(at) != at ? wg_json_skip_blanks(at) : NULL;
    case '[':
    case '{':
        if (bulk->depth == WG_MAX_NESTING)
            return NULL;
        bulk->n_values++;
        bulk->n_records[bulk->depth++]++;
        bulk->n_records[bulk->depth] = 0;
        return at + 1;
    case ']':
    case '}':
        return bulk->depth-- > 0 ? at + 1 : NULL;
    default:
        bulk->n_values += *at == ',';
        return *at != '\0' ? at + 1 : NULL;
    }
}

/* Refuses too many values before any is built. A record takes at least three bytes. */
static gboolean check_bulk(const WgText *text, GError **error)
{
    Bulk bulk = {0};
    const char *at = text->length / 3 >= WG_MAX_JSON_RECORDS ? text->data : "";
    while ((at = count_next(&bulk, at)) != NULL) {
        if (bulk.n_values >= WG_MAX_JSON_VALUES)
            wg_fail(error, WG_ERROR_LIMIT, _("there are more values than the limit of %d"),
                    WG_MAX_JSON_VALUES);
        else if (bulk.depth > 0 && bulk.n_records[bulk.depth - 1] > WG_MAX_JSON_RECORDS)
            wg_fail(error, WG_ERROR_LIMIT,
                    _("there are more entries here than fit the limit of %d maps and %d portals"),
                    WG_MAX_MAPS, WG_MAX_PORTALS);
        else
            continue;
        return wg_text_locate_error(text, (gsize)(at - text->data), error);
    }
    return TRUE;
}

WgJson *wg_json_read(const WgText *text, WgJsonSyntax syntax, GError **error)
{
    return wg_json_read_tapped(text, syntax, NULL, error);
}

WgJson *wg_json_read_tapped(const WgText *text, WgJsonSyntax syntax, const WgJsonTap *taps,
                            GError **error)
{
    if (!check_bulk(text, error))
        return NULL;
    g_autoptr(GString) scratch = g_string_new(NULL);
    g_autoptr(GString) keys = g_string_new(NULL);
    Reader reader = {text, syntax, text->data, scratch, keys, taps, error};
    g_autoptr(WgJson) root = read_value(&reader, 0);
    if (root == NULL)
        return NULL;
    skip_blanks(&reader);
    if (*reader.at != '\0') {
        fail_expecting(&reader, _("the end of the file"));
        return NULL;
    }
    return g_steal_pointer(&root);
}
