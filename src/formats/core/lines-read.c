/* Reading a file of lines, and the files that it includes. */
#include "formats/core/lines.h"

#include "base/limits.h"
#include "base/path.h"

#include <string.h>

/* Room for a comment and an empty line beside every record. */
#define MOST_LINES (3 * (WG_MAX_MAPS + WG_MAX_PORTALS))
#define LONGEST_QUOTE 60
#define MOST_QUOTED 3

gboolean wg_lines_have(const WgText *text, gboolean (*test)(const char *line))
{
    for (guint i = 0; i < MIN(text->n_lines, MOST_LINES); i++) {
        gsize offset = 0;
        g_autofree char *line = wg_text_dup_line(text, i, &offset);
        if (test(line))
            return TRUE;
    }
    return FALSE;
}

/* Old DOS editors end a file with Ctrl+Z. */
static gboolean is_blank(const char *line)
{
    while (*line == '\x1A' || g_unichar_isspace(g_utf8_get_char(line)))
        line = g_utf8_next_char(line);
    return *line == '\0';
}

static void free_record(gpointer record)
{
    if (record != NULL)
        wg_record_unref(record);
}

static void free_file(gpointer data)
{
    WgLineFile *file = data;
    wg_input_clear(&file->included);
    g_ptr_array_unref(file->records);
    g_free(file);
}

static WgLineFile *add_file(GPtrArray *files)
{
    WgLineFile *file = g_new0(WgLineFile, 1);
    file->input = &file->included;
    file->records = g_ptr_array_new_with_free_func(free_record);
    g_ptr_array_add(files, file);
    return file;
}

typedef struct {
    const char *cause;
    WgOrigin first;
    guint count;
} Doubt;

typedef struct {
    const WgLineSyntax *syntax;
    WgReading *reading;
    const char *expected;
    GPtrArray *files;
    GHashTable *paths; /* of the files, absolute */
    char *folder;      /* which they must be in */
    char *prefix;      /* that folder as the user spelled it, with its slash */
    GArray *doubts;
} Reader;

static void note_doubt(const Reader *self, const char *cause, WgOrigin place)
{
    for (guint i = 0; i < self->doubts->len; i++) {
        Doubt *doubt = &g_array_index(self->doubts, Doubt, i);
        if (g_str_equal(doubt->cause, cause)) {
            doubt->count++;
            return;
        }
    }
    g_array_append_vals(self->doubts, &(Doubt){.cause = cause, .first = place, .count = 1}, 1);
}

static void say_doubts(const Reader *self)
{
    for (guint i = 0; i < self->doubts->len; i++) {
        const Doubt *doubt = &g_array_index(self->doubts, Doubt, i);
        guint n_more = doubt->count - 1;
        if (n_more == 0)
            wg_doubts_add(self->reading->doubts, doubt->first, NULL, "%s", doubt->cause);
        else
            wg_doubts_add(self->reading->doubts, doubt->first, NULL,
                          ngettext("%s (%u more line is like this)",
                                   "%s (%u more lines are like this)", n_more),
                          doubt->cause, n_more);
    }
}

static gboolean load_file(const Reader *self, const char *path, GError **error)
{
    WgReading *reading = self->reading;
    g_autoptr(GBytes) bytes = wg_file_set_read(reading->files, path, error);
    WgText *text = bytes != NULL ? wg_encoding_decode(path, bytes, &reading->options, error) : NULL;
    if (text == NULL)
        return FALSE;
    /* ASCII tells nothing, so whatever is added to it follows the first file. */
    if (!text->has_bom && g_str_equal(text->encoding, "UTF-8") && g_str_is_ascii(text->data) &&
        !g_str_has_prefix(reading->input.text->encoding, "UTF"))
        wg_text_set(&text->encoding, reading->input.text->encoding);
    add_file(self->files)->included = (WgInput){.path = g_strdup(path),
                                                .name = g_filename_display_name(path),
                                                .bytes = g_steal_pointer(&bytes),
                                                .text = text};
    return TRUE;
}

static gboolean include(const Reader *self, const char *includer, const WgInclude *found,
                        GError **error)
{
    g_autofree char *base = self->syntax->include_folder != NULL
                                ? g_build_filename(self->folder, self->syntax->include_folder, NULL)
                                : wg_path_folder(includer);
    g_autofree char *path = g_canonicalize_filename(g_strdelimit(found->name, "\\", '/'), base);
    if (!wg_path_is_inside(self->folder, path))
        return wg_fail(error, WG_ERROR_INVALID,
                       _("only files inside this one's folder are included, and no links"));
    if (!g_hash_table_add(self->paths, g_strdup(path)))
        return wg_fail(error, WG_ERROR_INVALID, _("that file is included already"));
    g_autofree char *way = wg_path_relative(self->folder, path);
    g_autofree char *named = g_strconcat(self->prefix, way, NULL);
    if (found->is_optional && wg_file_set_probe(self->reading->files, named) == WG_FILE_MISSING)
        return TRUE;
    return load_file(self, named, error);
}

static void warn_of_line(const Reader *self, const WgText *text, gsize offset, const char *line,
                         const char *fault)
{
    GPtrArray *warnings = self->reading->warnings;
    g_autofree char *quote = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), LONGEST_QUOTE));
    for (char *c = quote; *c != '\0'; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    if (fault != NULL)
        wg_text_warn(text, offset, warnings, _("skipped this line, “%s”: %s"), g_strstrip(quote),
                     fault);
    else
        wg_text_warn(text, offset, warnings, _("skipped this line, “%s”: expected %s"),
                     g_strstrip(quote), self->expected);
}

/* FALSE if the line is skipped. */
static gboolean read_other(const Reader *self, const WgInput *input, gsize offset, const char *line)
{
    if (wg_line_uncomment(self->syntax, line) != NULL || is_blank(line))
        return FALSE;
    WgInclude found = self->syntax->read_include(line);
    g_autofree char *name = found.name;
    g_autoptr(GError) error = NULL;
    if (name != NULL && include(self, input->path, &found, &error))
        return TRUE;
    const char *cause = error != NULL ? error->message : self->syntax->find_fault(line);
    /* The folder is left out, so that the finding is the same wherever the project is. */
    if (error != NULL && g_str_has_prefix(cause, self->prefix))
        cause += strlen(self->prefix);
    warn_of_line(self, input->text, offset, line, cause);
    return FALSE;
}

static void read_file(const Reader *self, const WgLineFile *file)
{
    const WgText *text = file->input->text;
    g_autofree char *previous = g_strdup("");
    for (guint i = 0; i < text->n_lines; i++) {
        gsize offset = 0;
        char *line = wg_text_dup_line(text, i, &offset);
        gpointer record = wg_line_read(self->syntax, line);
        g_ptr_array_add(file->records, record);
        gboolean is_read = record != NULL || read_other(self, file->input, offset, line);
        const char *cause = is_read ? self->syntax->find_doubt(line, previous) : NULL;
        if (cause != NULL)
            note_doubt(self, cause, (WgOrigin){.path = file->input->path, .line = i + 1});
        g_free(previous);
        previous = line;
    }
}

const GPtrArray *wg_lines_read(const WgLineSyntax *syntax, WgReading *reading, const char *expected,
                               GError **error)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(free_file);
    reading->parsed = files;
    reading->free_parsed = (GDestroyNotify)g_ptr_array_unref;
    g_autoptr(GHashTable) paths = g_hash_table_new_full(wg_path_hash, wg_path_equal, g_free, NULL);
    g_autoptr(GArray) doubts = g_array_new(FALSE, FALSE, sizeof(Doubt));
    g_autofree char *folder = wg_path_folder(reading->input.path);
    g_autofree char *base = g_path_get_basename(reading->input.path);
    g_autofree char *prefix =
        g_strndup(reading->input.path, strlen(reading->input.path) - strlen(base));
    Reader self = {.syntax = syntax,
                   .reading = reading,
                   .expected = expected,
                   .files = files,
                   .paths = paths,
                   .folder = folder,
                   .prefix = prefix,
                   .doubts = doubts};
    add_file(files)->input = &reading->input;
    g_hash_table_add(paths, wg_path_absolute(reading->input.path));
    guint n_lines = 0;
    gboolean is_assumed = reading->input.text->is_assumed;
    for (guint i = 0; i < files->len; i++) {
        const WgLineFile *file = files->pdata[i];
        const WgText *text = file->input->text;
        if (text->n_lines > MOST_LINES - n_lines) {
            wg_fail(error, WG_ERROR_LIMIT,
                    _("%s:%d: there are more lines than fit the limit of %d maps and %d portals"),
                    text->name, MOST_LINES - (int)n_lines, WG_MAX_MAPS, WG_MAX_PORTALS);
            return NULL;
        }
        n_lines += text->n_lines;
        read_file(&self, file);
        if (!is_assumed)
            wg_encoding_say_assumption(text, NULL, reading->doubts);
        is_assumed |= text->is_assumed;
    }
    say_doubts(&self);
    return files;
}

gboolean wg_lines_fail_empty(const WgReading *reading, const char *cause, GError **error)
{
    g_autofree char *seen = wg_strings_join(reading->warnings, "\n  ", MOST_QUOTED);
    return wg_text_fail(reading->input.text, 0, error, "%s%s%s", cause, *seen != '\0' ? "\n  " : "",
                        seen);
}
