#include "formats/table.h"

#include "base/path.h"
#include "formats/core/areas.h"
#include "formats/core/holding.h"
#include "formats/core/unread.h"
#include "world/edit.h"

#include <string.h>

#define LIST_FORMAT(name) &wg_format_##name,
const WgFormat *const wg_formats[] = {WG_FOR_EACH_FORMAT(LIST_FORMAT) NULL};

char *wg_formats_join_names(WgFormatUse use)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++)
        if ((use != WG_FORMATS_READ || (*format)->read != NULL) &&
            (use != WG_FORMATS_WRITTEN || (*format)->write != NULL))
            g_ptr_array_add(names, (gpointer)(*format)->name);
    return wg_strings_join(names, ", ", G_MAXUINT);
}

char *wg_formats_join_suffixes(void)
{
    g_autoptr(GPtrArray) suffixes = wg_strings_new();
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++) {
        g_auto(GStrv) extensions = g_strsplit((*format)->extensions, " ", -1);
        for (guint i = 0; (*format)->read != NULL && extensions[i] != NULL; i++)
            if (!g_ptr_array_find_with_equal_func(suffixes, extensions[i] + 1, g_str_equal, NULL))
                g_ptr_array_add(suffixes, g_strdup(extensions[i] + 1));
    }
    return wg_strings_join(suffixes, " ", G_MAXUINT);
}

char *wg_format_dup_extension(const WgFormat *self)
{
    return g_strndup(self->extensions, strcspn(self->extensions, " "));
}

const WgFormat *wg_format_named(const char *name, GError **error)
{
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++)
        if (g_ascii_strcasecmp((*format)->name, name) == 0)
            return *format;
    g_autofree char *names = wg_formats_join_names(WG_FORMATS_ALL);
    wg_fail(error, WG_ERROR_INVALID, _("“%s” is not a format; there are %s"), name, names);
    return NULL;
}

const WgFormat *wg_format_of_source(const WgWorld *world)
{
    const WgSource *source = world->source;
    if (source == NULL || source->path == NULL || source->format == NULL)
        return NULL;
    return wg_format_named(source->format, NULL);
}

const WgFormat *wg_format_for_columns(void)
{
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++)
        if ((*format)->is_sheet && !(*format)->is_binary && (*format)->write != NULL)
            return *format;
    g_assert_not_reached();
}

static gboolean is_named_for(const WgFormat *format, const char *path)
{
    g_autofree char *base = g_path_get_basename(path);
    return wg_path_has_any_extension(path, format->extensions) &&
           (format->stem == NULL ||
            g_ascii_strncasecmp(base, format->stem, strlen(format->stem)) == 0);
}

const WgFormat *wg_format_for_output(const char *path, GError **error)
{
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++)
        if ((*format)->write != NULL && is_named_for(*format, path))
            return *format;
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *names = wg_formats_join_names(WG_FORMATS_WRITTEN);
    wg_fail(error, WG_ERROR_INVALID,
            _("%s: the name does not say which format to write; give --to with one of %s"), name,
            names);
    return NULL;
}

static const WgFormat *recognize_among(const WgInput *input, gboolean binary)
{
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++)
        if ((*format)->is_binary == binary && (*format)->recognize != NULL &&
            (*format)->recognize(input))
            return *format;
    return NULL;
}

static const WgFormat *recognize(const WgInput *input, const WgReadOptions *options, GError **error)
{
    const WgFormat *found = recognize_among(input, TRUE);
    if (found == NULL && input->text != NULL)
        found = recognize_among(input, FALSE);
    if (found != NULL)
        return found;
    if (options->columns != NULL)
        return wg_format_for_columns();
    /* So that it is refused with the reason. */
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++)
        if ((*format)->read == NULL && is_named_for(*format, input->path))
            return *format;
    g_autofree char *names = wg_formats_join_names(WG_FORMATS_READ);
    wg_fail(error, WG_ERROR_INVALID,
            _("%s:1: there is no world here in a format that Waygate reads (%s)"), input->name,
            names);
    return NULL;
}

static void link_to_source(WgReading *reading)
{
    const WgReadOptions *options = &reading->options;
    WgWorld *draft = reading->world;
    WgSource *source = wg_record_new(&wg_source_type);
    g_autofree char *absolute = wg_path_absolute(reading->input.path);
    g_autofree char *stem = wg_path_stem(absolute);
    if (draft->name == NULL)
        draft->name = g_filename_display_name(stem);
    source->path = wg_world_refer_to(draft, reading->input.path);
    source->maps = options->maps != NULL ? wg_world_refer_to(draft, options->maps) : NULL;
    source->header = options->header;
    source->columns = g_strdupv(options->columns);
    wg_text_set(&source->format, reading->format->name);
    wg_text_set(&source->encoding,
                reading->input.text != NULL ? reading->input.text->encoding : options->encoding);
    wg_text_set(&source->sheet, options->sheet);
    draft->source = source;
    draft->synced = wg_synced_new(draft);
    draft->synced->unread = wg_unread_list(reading);
    if (reading->places != NULL)
        draft->synced->places = g_strv_builder_end(reading->places);
}

static gboolean check_format(const WgReading *reading, GError **error)
{
    const WgFormat *format = reading->format;
    const WgInput *input = &reading->input;
    if (format->read == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: the %s format is only written, not read"),
                       input->name, format->name);
    if (input->text == NULL && !format->is_binary)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s:1: this is not a text file, so it cannot be %s"), input->name,
                       format->name);
    if (reading->options.maps != NULL && !format->is_sheet)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s: a sheet of maps goes only with a spreadsheet, and this is %s"),
                       input->name, format->name);
    return TRUE;
}

/* What the file says of itself comes after the user's word, and before any assumption. */
static gboolean load_input(WgReading *reading, const char *path, GError **error)
{
    WgReadOptions options = reading->options;
    g_autoptr(GBytes) bytes = wg_file_set_peek(reading->files, path);
    for (const WgFormat *const *format = wg_formats; *format != NULL && bytes != NULL; format++)
        if (options.encoding == NULL && (*format)->find_encoding != NULL)
            options.encoding = (char *)(*format)->find_encoding(path, bytes);
    return wg_input_load(&reading->input, reading->files, path, &options, error);
}

/* What is looked for in vain here is not worth watching, so it goes through a copy of the set. */
static char *find_root(WgReading *reading, const char *path)
{
    g_autoptr(WgFileSet) files = wg_file_set_copy(reading->files);
    if (wg_file_set_probe(files, path) == WG_FILE_MISSING)
        return g_strdup(path);
    for (const WgFormat *const *format = wg_formats; *format != NULL; format++) {
        if ((*format)->find_root == NULL || (reading->format != NULL && reading->format != *format))
            continue;
        char *root = (*format)->find_root(files, path, &reading->options);
        if (root != NULL) {
            reading->format = *format;
            return root;
        }
    }
    return g_strdup(path);
}

char *wg_format_find_root(const char *path)
{
    g_auto(WgReading) reading = {.files = wg_file_set_new()};
    return find_root(&reading, path);
}

gboolean wg_format_read(WgReading *reading, const char *path, const WgReadOptions *options,
                        GError **error)
{
    g_autofree char *trimmed = g_strdup(path);
    for (gsize end = strlen(trimmed); end > 1 && G_IS_DIR_SEPARATOR(trimmed[end - 1]);)
        trimmed[--end] = '\0';
    if (reading->files == NULL)
        reading->files = wg_file_set_new();
    reading->doubts = wg_doubts_new();
    if (options != NULL)
        reading->options = wg_read_options_copy(options);
    options = &reading->options;

    reading->format = options->format != NULL ? wg_format_named(options->format, error) : NULL;
    if (options->format != NULL && reading->format == NULL)
        return FALSE;
    g_autofree char *root = find_root(reading, trimmed);
    if (!load_input(reading, root, error))
        return FALSE;
    if (reading->format == NULL)
        reading->format = recognize(&reading->input, options, error);
    if (options->maps != NULL && wg_path_has_any_extension(root, wg_format_table.extensions) &&
        wg_path_has_any_extension(options->maps, wg_format_table.extensions) &&
        options->format == NULL)
        reading->format = &wg_format_table;
    if (reading->format == NULL || !check_format(reading, error))
        return FALSE;

    reading->world = wg_world_new_beside(root);
    reading->warnings = wg_strings_new();
    reading->numbered = wg_selection_new();
    reading->capacity = reading->format->capacity;
    gboolean is_read = reading->format->read(reading, options, error);
    wg_encoding_say_assumption(reading->input.text, reading->world, reading->doubts);
    if (!is_read) {
        g_clear_pointer(&reading->world, wg_record_unref);
        return FALSE;
    }
    if (!reading->format->is_project)
        link_to_source(reading);
    return TRUE;
}

gboolean wg_format_write(const WgFormat *format, const WgWriting *writing, GError **error)
{
    g_autofree char *name = g_filename_display_name(writing->path);
    if (format->write == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: the %s format is only read, not written"),
                       name, format->name);
    g_autofree char *folder = wg_path_folder(writing->path);
    g_autoptr(WgWorld) moved = wg_record_copy(writing->world);
    wg_edit_rebase(moved, folder);
    if (format->capacity != NULL &&
        !wg_areas_split(moved, format->capacity, writing->warnings, error))
        return wg_path_locate_error(writing->path, error);
    g_autoptr(WgWorld) held =
        format->capacity != NULL
            ? wg_capacity_hold(format->capacity, moved, NULL, writing->warnings, error)
            : wg_record_ref(moved);
    if (held == NULL)
        return wg_path_locate_error(writing->path, error);
    WgWriting narrowed = *writing;
    narrowed.world = held;
    if (!format->write(&narrowed, error))
        return FALSE;
    return wg_file_set_commit(writing->files, error);
}

WgWorld *wg_world_load(const char *path, const WgReadOptions *options, GError **error)
{
    g_auto(WgReading) reading = {0};
    wg_format_read(&reading, path, options, error);
    return g_steal_pointer(&reading.world);
}

gboolean wg_world_save(const WgWorld *world, const char *path, const WgFormat *format,
                       GPtrArray *warnings, GError **error)
{
    g_autoptr(WgFileSet) files = wg_file_set_new();
    return wg_format_write(
        format, &(WgWriting){.world = world, .path = path, .files = files, .warnings = warnings},
        error);
}
