#include "formats/core/format.h"

#include "base/file.h"
#include "base/path.h"
#include "formats/core/unread.h"
#include "world/edit.h"

#include <string.h>

/* In the order in which they are tried. */
static const WgFormat *const FORMATS[] = {
    &wg_format_xlsx, &wg_format_tiled, &wg_format_waygate,  &wg_format_mapconfig, &wg_format_dot,
    &wg_format_csv,  &wg_format_mir,   &wg_format_openkore, &wg_format_lua};

static char *list_formats(gboolean readable, gboolean writable)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if ((!readable || FORMATS[i]->read != NULL) && (!writable || FORMATS[i]->write != NULL))
            g_ptr_array_add(names, (gpointer)FORMATS[i]->name);
    return wg_strings_join(names, ", ", G_MAXUINT);
}

const WgFormat *wg_format_named(const char *name, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (g_ascii_strcasecmp(FORMATS[i]->name, name) == 0)
            return FORMATS[i];
    g_autofree char *names = list_formats(FALSE, FALSE);
    wg_fail(error, WG_ERROR_INVALID, _("“%s” is not a format; there are %s"), name, names);
    return NULL;
}

gboolean wg_format_has_extension(const WgFormat *self, const char *path)
{
    g_auto(GStrv) extensions = g_strsplit(self->extensions, " ", -1);
    for (guint i = 0; extensions[i] != NULL; i++)
        if (wg_path_has_extension(path, extensions[i]))
            return TRUE;
    return FALSE;
}

const WgFormat *wg_format_for_output(const char *path, GError **error)
{
    g_autofree char *base = g_path_get_basename(path);
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (FORMATS[i]->write != NULL && wg_format_has_extension(FORMATS[i], path))
            return FORMATS[i];
    /* Both games' files are .txt, so only their usual names tell them apart. */
    if (g_regex_match_simple("^(mapinfo|portals).*\\.txt$", base, G_REGEX_CASELESS | G_REGEX_RAW,
                             0))
        return g_ascii_tolower(*base) == 'm' ? &wg_format_mir : &wg_format_openkore;
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *names = list_formats(FALSE, TRUE);
    wg_fail(error, WG_ERROR_INVALID,
            _("%s: the name does not say which format to write; give --to with one of %s"), name,
            names);
    return NULL;
}

gboolean wg_input_load(WgInput *self, const char *path, GBytes *content, const char *encoding,
                       GError **error)
{
    self->path = g_strdup(path);
    self->name = g_filename_display_name(path);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return TRUE;
    self->bytes = content != NULL ? g_bytes_ref(content) : wg_file_read(path, error);
    if (self->bytes == NULL)
        return FALSE;
    if (wg_format_xlsx.recognize(self))
        return TRUE;
    self->text = wg_text_decode(path, self->bytes, encoding, error);
    return self->text != NULL && (self->text->data[strspn(self->text->data, " \t\r\n")] != '\0' ||
                                  wg_text_fail(self->text, 0, error, _("the file is empty")));
}

void wg_input_clear(WgInput *self)
{
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->name, g_free);
    g_clear_pointer(&self->text, wg_text_free);
    g_clear_pointer(&self->bytes, g_bytes_unref);
}

void wg_reading_clear(WgReading *self)
{
    if (self->parsed != NULL)
        self->free_parsed(g_steal_pointer(&self->parsed));
    for (int i = 0; i < WG_N_INPUTS; i++)
        wg_input_clear(&self->inputs[i]);
    g_clear_pointer(&self->world, wg_record_unref);
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
    g_clear_pointer(&self->numbered, wg_selection_free);
}

static const WgFormat *recognize(const WgInput *input, const WgReadOptions *options, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (FORMATS[i]->recognize != NULL && (FORMATS[i]->is_binary || input->text != NULL) &&
            FORMATS[i]->recognize(input))
            return FORMATS[i];
    if (options->columns != NULL)
        return &wg_format_csv;
    if (wg_format_has_extension(&wg_format_lua, input->path))
        return &wg_format_lua;
    g_autofree char *names = list_formats(TRUE, FALSE);
    wg_fail(error, WG_ERROR_INVALID,
            _("%s:1: there is no world here in a format that Waygate reads (%s)"), input->name,
            names);
    return NULL;
}

static void link_to_source(WgReading *reading, const WgReadOptions *options)
{
    WgWorld *draft = reading->world;
    WgSource *source = wg_record_new(&wg_source_type);
    g_autofree char *stem = wg_path_stem(reading->inputs[0].path);
    if (draft->name == NULL)
        draft->name = g_filename_display_name(stem);
    source->path = wg_world_refer_to(draft, reading->inputs[0].path);
    source->maps =
        reading->inputs[1].path != NULL ? wg_world_refer_to(draft, reading->inputs[1].path) : NULL;
    source->header = options->header;
    source->columns = g_strdupv((char **)options->columns);
    wg_text_set(&source->format, reading->format->name);
    wg_text_set(&source->encoding, options->encoding);
    wg_text_set(&source->sheet, options->sheet);
    draft->source = source;
    draft->synced = wg_synced_new(draft);
    draft->synced->unread = wg_unread_list(reading);
}

static gboolean check_format(const WgReading *reading, const WgReadOptions *options, GError **error)
{
    const WgFormat *format = reading->format;
    const WgInput *input = &reading->inputs[0];
    if (format->read == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: the %s format is only written, not read"),
                       input->name, format->name);
    if (input->text == NULL && !format->is_binary)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s:1: this is not a text file, so it cannot be %s"), input->name,
                       format->name);
    return options->maps == NULL || format == &wg_format_csv || format == &wg_format_xlsx ||
           wg_fail(error, WG_ERROR_INVALID,
                   _("%s: a sheet of maps goes only with a spreadsheet, and this is %s"),
                   input->name, format->name);
}

gboolean wg_format_read(WgReading *reading, const char *path, const WgReadOptions *options,
                        GError **error)
{
    g_autofree char *trimmed = g_strdup(path);
    for (gsize end = strlen(trimmed); end > 1 && G_IS_DIR_SEPARATOR(trimmed[end - 1]);)
        trimmed[--end] = '\0';
    const char *paths[WG_N_INPUTS] = {trimmed, options->maps};
    reading->format = options->format != NULL ? wg_format_named(options->format, error) : NULL;
    if (options->format != NULL && reading->format == NULL)
        return FALSE;
    for (int i = 0; i < WG_N_INPUTS; i++)
        if (paths[i] != NULL &&
            !wg_input_load(&reading->inputs[i], paths[i],
                           options->contents != NULL ? options->contents[i] : NULL,
                           options->encoding, error))
            return FALSE;
    if (reading->format == NULL)
        reading->format = recognize(&reading->inputs[0], options, error);
    if (reading->format == NULL || !check_format(reading, options, error))
        return FALSE;

    reading->world = wg_world_new_beside(trimmed);
    reading->warnings = wg_strings_new();
    reading->numbered = wg_selection_new();
    reading->capacity = reading->format->capacity;
    if (!reading->format->read(reading, options, error)) {
        g_clear_pointer(&reading->world, wg_record_unref);
        return FALSE;
    }
    if (reading->format != &wg_format_waygate)
        link_to_source(reading, options);
    for (guint i = 0; i < reading->warnings->len; i++)
        wg_warn(options->warnings, "%s", (const char *)reading->warnings->pdata[i]);
    return TRUE;
}

WgWorld *wg_world_load(const char *path, const WgReadOptions *options, GError **error)
{
    g_auto(WgReading) reading = {0};
    wg_format_read(&reading, path, options != NULL ? options : &(WgReadOptions){0}, error);
    return g_steal_pointer(&reading.world);
}

gboolean wg_reading_add_with_maps(WgReading *self, WgPortal *portal, GError **error)
{
    const char *ends[] = {portal->from, portal->to};
    if (!wg_edit_add_portal(self->world, portal, error))
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        if (wg_world_map(self->world, ends[i]) == NULL &&
            !wg_edit_add_map(self->world, wg_map_new(ends[i], NULL), error))
            return FALSE;
    return TRUE;
}

void wg_reading_number_portals(WgReading *self, const GArray *ids, gint64 highest)
{
    WgWorld *draft = self->world;
    g_autoptr(WgList) unnumbered = draft->portals;
    draft->portals = wg_list_new(&wg_portal_type);
    for (guint i = 0; i < ids->len; i++)
        highest = MAX(highest, g_array_index(ids, gint64, i));
    for (guint i = 0; i < ids->len; i++) {
        WgPortal *portal = wg_record_copy(unnumbered->records[i]);
        portal->id = g_array_index(ids, gint64, i);
        if (portal->id != 0 && !wg_selection_has_portal(self->numbered, portal->id)) {
            wg_selection_set_portal(self->numbered, portal->id, TRUE);
        } else if (portal->id != 0) {
            wg_warn(self->warnings,
                    _("%s: two portals have the id %s, so the second is numbered %s"),
                    self->inputs[0].name, wg_integer_format(portal->id).text,
                    wg_integer_format(highest + 1).text);
            portal->id = ++highest;
        } else {
            portal->id = ++highest;
        }
        wg_list_append(&draft->portals, portal);
    }
    draft->next_portal_id = highest + 1;
}

gboolean wg_world_save(const WgWorld *world, const char *path, const WgFormat *format,
                       GPtrArray *warnings, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    if (format->write == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: the %s format is only read, not written"),
                       name, format->name);
    g_autofree char *folder = wg_path_folder(path);
    g_autoptr(WgWorld) moved = wg_record_copy(world);
    wg_edit_rebase(moved, folder);
    g_autoptr(WgWorld) held = format->capacity != NULL
                                  ? wg_capacity_hold(format->capacity, moved, NULL, warnings, error)
                                  : wg_record_ref(moved);
    return held != NULL ? format->write(held, path, warnings, error)
                        : wg_path_locate_error(path, error);
}
