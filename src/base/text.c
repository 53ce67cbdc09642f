#include "base/text.h"

#include "base/system.h"

#include <string.h>

typedef struct {
    const char *encoding;
    const char *bytes;
    gsize length;
} Bom;

/* UTF-32LE comes first because its mark begins with that of UTF-16LE. */
static const Bom BOMS[] = {
    {"UTF-32LE", "\xFF\xFE\0\0", 4}, {"UTF-32BE", "\0\0\xFE\xFF", 4},
    {"UTF-8", "\xEF\xBB\xBF", 3},    {"UTF-16LE", "\xFF\xFE", 2},
    {"UTF-16BE", "\xFE\xFF", 2},     {"GB18030", "\x84\x31\x95\x33", 4},
};

static const Bom *find_bom(const char *data, gsize size)
{
    for (gsize i = 0; i < G_N_ELEMENTS(BOMS); i++)
        if (size >= BOMS[i].length && memcmp(data, BOMS[i].bytes, BOMS[i].length) == 0)
            return &BOMS[i];
    return NULL;
}

/* Config files are mostly ASCII, which in UTF-16 makes every other byte zero. */
static const char *guess_utf16(const char *data, gsize size)
{
    gsize sample = MIN(size, 512);
    gsize zeros[2] = {0, 0};
    for (gsize i = 0; i < sample; i++)
        zeros[i % 2] += data[i] == '\0';
    if (MAX(zeros[0], zeros[1]) <= sample / 8 || MIN(zeros[0], zeros[1]) > sample / 16)
        return NULL;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static const char *guess_encoding(const char *data, gsize size)
{
    if (g_utf8_validate_len(data, size, NULL))
        return "UTF-8";
    const char *utf16 = guess_utf16(data, size);
    return utf16 != NULL ? utf16 : WG_ASSUMED_ENCODING;
}

static inline gboolean ends_line(const char *at)
{
    return (at[0] == '\n') | ((at[0] == '\r') & (at[1] != '\n'));
}

static void find_lines(WgText *self)
{
    const char *data = self->data;
    guint n_lines = 1;
    for (gsize i = 0; i < self->length; i++)
        n_lines += ends_line(data + i);
    guint32 *starts = g_new(guint32, n_lines);
    starts[0] = 0;
    for (guint32 i = 0, line = 1; line < n_lines; i++) {
        starts[line] = i + 1;
        line += ends_line(data + i);
    }
    self->line_starts = starts;
    self->n_lines = n_lines;
}

static WgText *text_new_take(const char *name, char *data, gsize length, const char *encoding)
{
    WgText *self = g_new0(WgText, 1);
    self->name = g_filename_display_name(name);
    self->data = data;
    self->length = length;
    self->encoding = g_strdup(encoding);
    find_lines(self);
    return self;
}

WgText *wg_text_new(const char *name, const char *utf8)
{
    return text_new_take(name, g_strdup(utf8), strlen(utf8), "UTF-8");
}

WgText *wg_text_decode(const char *name, GBytes *bytes, const char *encoding, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0)
        return wg_text_new(name, "");

    const Bom *bom = find_bom(data, size);
    gboolean guessed = bom == NULL && encoding == NULL;
    if (bom != NULL) {
        encoding = bom->encoding;
        data += bom->length;
        size -= bom->length;
    }
    if (guessed)
        encoding = guess_encoding(data, size);

    gsize n_read = 0;
    gsize length = 0;
    const char *known_as = wg_system_name_encoding(encoding);
    g_autoptr(GError) cause = NULL;
    char *utf8 = g_convert(data, (gssize)size, "UTF-8", known_as, &n_read, &length, &cause);
    /* What comes before a bad byte gives its line. */
    if (g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_ILLEGAL_SEQUENCE))
        utf8 = g_convert(data, (gssize)n_read, "UTF-8", known_as, NULL, &length, NULL);
    if (utf8 == NULL) {
        wg_fail(error, WG_ERROR_INVALID, _("“%s” is not a known text encoding"), encoding);
        return NULL;
    }

    g_autoptr(WgText) self = text_new_take(name, utf8, length, encoding);
    self->has_bom = bom != NULL;
    self->is_assumed = guessed && g_str_equal(encoding, WG_ASSUMED_ENCODING);
    const char *end = NULL;
    if (g_utf8_validate_len(utf8, length, &end) && n_read == size)
        return g_steal_pointer(&self);

    gsize offset = (gsize)(end - utf8);
    if (offset < length && *end == '\0')
        wg_text_fail(self, offset, error, _("this is not a text file: it holds a zero byte"));
    else if (guessed)
        wg_text_fail(self, offset, error,
                     _("the text is not UTF-8, UTF-16 or GB18030; save it as UTF-8, or name its "
                       "encoding with --encoding"));
    else
        wg_text_fail(self, offset, error, _("the text is not valid %s"), encoding);
    return NULL;
}

void wg_text_free(WgText *self)
{
    g_free(self->name);
    g_free(self->data);
    g_free(self->encoding);
    g_free(self->line_starts);
    g_free(self);
}

GBytes *wg_text_encode(const WgText *self, const char *utf8, GError **error)
{
    g_autofree char *marked = g_strconcat(self->has_bom ? "\xEF\xBB\xBF" : "", utf8, NULL);
    gsize n_read = 0;
    gsize size = 0;
    char *data = g_convert(marked, -1, wg_system_name_encoding(self->encoding), "UTF-8", &n_read,
                           &size, NULL);
    if (data == NULL) {
        g_autofree char *character = g_utf8_substring(marked + n_read, 0, 1);
        wg_fail(error, WG_ERROR_INVALID, _("%s: its encoding, %s, cannot hold “%s”"), self->name,
                self->encoding, character);
        return NULL;
    }
    return g_bytes_new_take(data, size);
}

guint wg_text_line_at(const WgText *self, gsize offset)
{
    guint low = 1;
    guint high = self->n_lines;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (self->line_starts[middle] <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

char *wg_text_dup_line(const WgText *self, guint index, gsize *offset)
{
    *offset = self->line_starts[index];
    const char *line = self->data + *offset;
    return g_strchomp(g_strndup(line, strcspn(line, "\r\n")));
}

const char *wg_text_newline(const WgText *self)
{
    const char *end = strpbrk(self->data, "\r\n");
    if (end == NULL || *end == '\n')
        return "\n";
    return end[1] == '\n' ? "\r\n" : "\r";
}

void wg_text_append_lines(const WgText *self, GString *copy, const char *lines)
{
    const char *newline = wg_text_newline(self);
    if (*lines != '\0' && copy->len > 0 && strchr("\r\n", copy->str[copy->len - 1]) == NULL)
        g_string_append_len(g_string_append(copy, newline), lines,
                            (gssize)(strlen(lines) - strlen(newline)));
    else
        g_string_append(copy, lines);
}

gboolean wg_text_locate_error(const WgText *self, gsize offset, GError **error)
{
    g_prefix_error(error, "%s:%u: ", self->name, wg_text_line_at(self, offset));
    return FALSE;
}

gboolean wg_text_fail(const WgText *self, gsize offset, GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(WG_ERROR, WG_ERROR_INVALID, format, args));
    va_end(args);
    return wg_text_locate_error(self, offset, error);
}

void wg_text_warn(const WgText *self, gsize offset, GPtrArray *warnings, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    wg_warn(warnings, "%s:%u: %s", self->name, wg_text_line_at(self, offset), cause);
}
