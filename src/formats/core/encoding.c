#include "formats/core/encoding.h"

#include <string.h>

#define LONGEST_QUOTE 16
#define MARK_LENGTH 8

/* ASCII does, and so can a few words of GBK. Chinese in UTF-8 has three bytes to a character. */
static gboolean could_be_gbk_too(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i < size; i++)
        if ((guchar)data[i] >= 0xE0)
            return FALSE;
    return size > 0 && g_utf8_validate_len(data, size, NULL);
}

/* To a reader of lines, git's marks would be a few bad lines around both sides' records. */
static gboolean check_merged(const WgText *text, GError **error)
{
    const char *opening = NULL;
    for (guint i = 0; i < text->n_lines; i++) {
        const char *line = text->data + text->line_starts[i];
        if (opening == NULL && strncmp(line, "<<<<<<< ", MARK_LENGTH) == 0)
            opening = line;
        else if (opening != NULL && strncmp(line, ">>>>>>> ", MARK_LENGTH) == 0)
            return wg_text_fail(text, (gsize)(opening - text->data), error,
                                _("a merge conflict is still marked here; resolve it first"));
    }
    return TRUE;
}

WgText *wg_encoding_decode(const char *path, GBytes *bytes, const WgReadOptions *options,
                           GError **error)
{
    const char *encoding = options->encoding;
    if (encoding == NULL && options->was_gb18030 && could_be_gbk_too(bytes))
        encoding = WG_ASSUMED_ENCODING;
    g_autoptr(WgText) text = wg_text_decode(path, bytes, encoding, error);
    if (text == NULL || !check_merged(text, error))
        return NULL;
    if (options->was_gb18030)
        text->is_assumed = FALSE;
    return g_steal_pointer(&text);
}

/* A name of a map, or else the first words that are not ASCII. `place` is where it is in `text`. */
static char *dup_quote(const WgText *text, const WgWorld *world, const char **place)
{
    for (guint i = 0; world != NULL && i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        const char *name = map->name != NULL && !g_str_is_ascii(map->name) ? map->name : map->id;
        if (g_str_is_ascii(name))
            continue;
        *place = strstr(text->data, name);
        if (*place != NULL)
            return g_strdup(name);
        break;
    }
    const char *start = text->data;
    while (*start != '\0' && (guchar)*start < 0x80)
        start++;
    const char *end = start;
    for (int n = 0; n < LONGEST_QUOTE && (guchar)*end >= 0x80; n++)
        end = g_utf8_next_char(end);
    *place = start;
    return g_strndup(start, (gsize)(end - start));
}

void wg_encoding_say_assumption(const WgText *text, const WgWorld *world, GPtrArray *doubts)
{
    if (text == NULL || !text->is_assumed)
        return;
    const char *place = NULL;
    g_autofree char *quote = dup_quote(text, world, &place);
    WgFix fix = {
        .label = _("Choose Another Encoding"), .option = WG_READ_ENCODING, .value = _("NAME")};
    wg_doubts_add(
        doubts,
        (WgOrigin){.path = text->name, .line = wg_text_line_at(text, (gsize)(place - text->data))},
        &fix,
        _("the text is not UTF-8, so GB18030 (GBK) was assumed, which gives “%s”; if that looks "
          "wrong, it may be BIG5, SHIFT-JIS, EUC-KR or WINDOWS-1252"),
        quote);
}
