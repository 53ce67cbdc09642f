#include "formats/format.h"

#include "base/file.h"
#include "base/path.h"

#include <string.h>

#define MOST_LISTED_PORTALS 50

/* In the order in which they are tried. */
static const WgFormat *const FORMATS[] = {&wg_format_waygate, &wg_format_mapconfig,
                                          &wg_format_openkore};

static char *list_formats(gboolean writable)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (!writable || FORMATS[i]->write != NULL)
            g_ptr_array_add(names, (gpointer)FORMATS[i]->name);
    return wg_strings_join(names, ", ", G_MAXUINT);
}

const WgFormat *wg_format_named(const char *name, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (g_ascii_strcasecmp(FORMATS[i]->name, name) == 0)
            return FORMATS[i];
    g_autofree char *names = list_formats(FALSE);
    wg_fail(error, WG_ERROR_INVALID, _("“%s” is not a format; there are %s"), name, names);
    return NULL;
}

const WgFormat *wg_format_for_output(const char *path, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (FORMATS[i]->write != NULL && wg_path_has_extension(path, FORMATS[i]->extension))
            return FORMATS[i];
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *names = list_formats(TRUE);
    wg_fail(error, WG_ERROR_INVALID,
            _("%s: the name does not say which format to write; give --to with one of %s"), name,
            names);
    return NULL;
}

static const WgFormat *recognize(const WgText *text, const char *path, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        if (FORMATS[i]->recognize(text, path))
            return FORMATS[i];
    g_autofree char *names = list_formats(FALSE);
    wg_text_fail(text, 0, error, _("there is no world here in a format that Waygate reads (%s)"),
                 names);
    return NULL;
}

void wg_reading_clear(WgReading *self)
{
    g_clear_pointer(&self->text, wg_text_free);
    g_clear_pointer(&self->bytes, g_bytes_unref);
    g_clear_pointer(&self->world, wg_record_unref);
}

static void link_to_source(WgWorld *draft, const WgFormat *format, const char *path,
                           const char *encoding)
{
    g_autofree char *stem = wg_path_stem(path);
    draft->name = g_filename_display_name(stem);
    draft->source = wg_record_new(&wg_source_type);
    draft->source->path = wg_world_refer_to(draft, path);
    wg_text_set(&draft->source->format, format->name);
    wg_text_set(&draft->source->encoding, encoding);
    draft->synced = wg_synced_new(draft);
}

gboolean wg_format_read(WgReading *reading, const char *path, const WgReadOptions *options,
                        GError **error)
{
    if (options->format != NULL) {
        reading->format = wg_format_named(options->format, error);
        if (reading->format == NULL)
            return FALSE;
    }
    reading->bytes = wg_file_read(path, error);
    if (reading->bytes == NULL)
        return FALSE;
    reading->text = wg_text_decode(path, reading->bytes, options->encoding, error);
    if (reading->text == NULL)
        return FALSE;
    if (reading->text->data[strspn(reading->text->data, " \t\r\n")] == '\0')
        return wg_text_fail(reading->text, 0, error, _("the file is empty"));
    if (options->format == NULL)
        reading->format = recognize(reading->text, path, error);
    if (reading->format == NULL)
        return FALSE;
    WgReadRequest request = {path, options->encoding, options->warnings};
    reading->world = reading->format->read(reading->text, &request, error);
    if (reading->world != NULL && reading->format != &wg_format_waygate)
        link_to_source(reading->world, reading->format, path, options->encoding);
    return reading->world != NULL;
}

WgWorld *wg_world_load(const char *path, const WgReadOptions *options, GError **error)
{
    g_auto(WgReading) reading = {0};
    wg_format_read(&reading, path, options != NULL ? options : &(WgReadOptions){0}, error);
    return g_steal_pointer(&reading.world);
}

static void note_once(GPtrArray *lost, const char *what)
{
    if (!g_ptr_array_find_with_equal_func(lost, what, g_str_equal, NULL))
        g_ptr_array_add(lost, (gpointer)what);
}

static void append_held(WgList **list, gpointer held, gconstpointer whole, GPtrArray *lost)
{
    const WgRecordType *type = (*list)->type;
    for (const WgField *field = type->fields; field < type->fields + type->n_fields; field++)
        if (!wg_field_equal(field, held, whole))
            note_once(lost, field->type == WG_FIELD_GRID ? "grid" : field->name);
    wg_list_append(list, held);
}

static void hold_portals(const WgFormat *format, const WgWorld *world, WgWorld *held,
                         GPtrArray *lost, GPtrArray *refused)
{
    for (guint i = 0; i < world->portals->length; i++) {
        const WgPortal *portal = world->portals->records[i];
        WgDigits id = wg_integer_format(portal->id);
        if (!portal->enabled || portal->scripted)
            note_once(lost, portal->scripted ? _("scripted portals") : _("disabled portals"));
        else if (!wg_list_counts(world->portals, i))
            wg_warn(refused, _("portal %s (%s → %s) repeats the id of another"), id.text,
                    portal->from, portal->to);
        else if (wg_world_map(world, portal->from) == NULL)
            wg_warn(refused, _("portal %s stands in map %s, which does not exist"), id.text,
                    portal->from);
        else if (format->needs_cells && !portal->at.known)
            wg_warn(refused, _("portal %s (%s → %s) has no cell"), id.text, portal->from,
                    portal->to);
        else
            append_held(&held->portals, format->hold_portal(portal), portal, lost);
    }
}

WgWorld *wg_format_hold(const WgFormat *format, const WgWorld *world, GPtrArray *warnings,
                        GError **error)
{
    if (format->hold_map == NULL)
        return wg_record_ref(world);
    g_autoptr(WgWorld) held = wg_world_new();
    g_autoptr(GPtrArray) lost = g_ptr_array_new();
    g_autoptr(GPtrArray) refused = wg_strings_new();
    for (guint i = 0; i < world->maps->length; i++) {
        const WgMap *map = world->maps->records[i];
        if (wg_list_counts(world->maps, i))
            append_held(&held->maps, format->hold_map(map), map, lost);
        else
            note_once(lost, _("maps that repeat an id"));
    }
    hold_portals(format, world, held, lost, refused);

    if (refused->len > 0) {
        g_autofree char *list = wg_strings_join(refused, "\n  ", MOST_LISTED_PORTALS);
        wg_fail(error, WG_ERROR_INVALID, _("the %s format cannot hold these:\n  %s"), format->name,
                list);
        return NULL;
    }
    if (lost->len > 0) {
        g_autofree char *list = wg_strings_join(lost, ", ", G_MAXUINT);
        wg_warn(warnings, _("The %s format has no place for these, so they are not written: %s"),
                format->name, list);
    }
    return g_steal_pointer(&held);
}

gboolean wg_world_save(const WgWorld *world, const char *path, const WgFormat *format,
                       GPtrArray *warnings, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    if (format->write == NULL)
        return wg_fail(error, WG_ERROR_INVALID, _("%s: the %s format is only read, not written"),
                       name, format->name);
    g_autoptr(WgWorld) held = wg_format_hold(format, world, warnings, error);
    if (held == NULL)
        g_prefix_error(error, "%s: ", name);
    return held != NULL && format->write(held, path, error);
}
