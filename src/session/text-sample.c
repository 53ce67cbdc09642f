#include "session/text-sample.h"

#include "formats/table.h"

#define MOST_LINES 12
#define MOST_CHARACTERS 200

const char *const wg_offered_encodings[] = {"UTF-8",        "GB18030",      "BIG5",
                                            "UTF-16LE",     "SHIFT_JIS",    "EUC-KR",
                                            "WINDOWS-1252", "WINDOWS-1251", NULL};

WgTextSample *wg_text_sample_new(const char *path, const WgReadOptions *options)
{
    WgTextSample *self = g_new(WgTextSample, 1);
    *self = (WgTextSample){.path = g_strdup(path), .options = wg_read_options_copy(options)};
    return self;
}

void wg_text_sample_free(gpointer data)
{
    WgTextSample *self = data;
    g_free(self->path);
    wg_read_options_clear(&self->options);
    g_free(self->text);
    g_free(self);
}

static void consider(GPtrArray *lines, const char *line)
{
    if (line != NULL && lines->len < MOST_LINES && !g_str_is_ascii(line))
        g_ptr_array_add(lines,
                        g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), MOST_CHARACTERS)));
}

static void consider_lines(GPtrArray *lines, const WgText *text)
{
    for (guint i = 0; i < text->n_lines && lines->len < MOST_LINES; i++) {
        gsize offset = 0;
        g_autofree char *line = wg_text_dup_line(text, i, &offset);
        consider(lines, g_strchug(line));
    }
}

gboolean wg_text_sample_run(gpointer data, WgProgress *progress, GError **error)
{
    WgTextSample *self = data;
    g_auto(WgReading) reading = {0};
    g_autoptr(GError) problem = NULL;
    g_autoptr(GPtrArray) lines = wg_strings_new();
    gboolean is_read = wg_format_read(&reading, self->path, &self->options, &problem);
    /* Names show best what is at stake, and may come from another file. */
    for (guint i = 0; is_read && i < reading.world->maps->length; i++)
        consider(lines, ((const WgMap *)reading.world->maps->records[i])->name);
    if (lines->len == 0 && reading.input.text != NULL)
        consider_lines(lines, reading.input.text);
    self->is_decoded = is_read || reading.input.text != NULL;
    if (!is_read)
        g_ptr_array_insert(lines, 0, g_strdup(problem->message));
    if (lines->len == 0)
        wg_warn(lines, "%s", _("The file has only plain ASCII text."));
    self->text = wg_strings_join(lines, "\n", G_MAXUINT);
    return TRUE;
}
