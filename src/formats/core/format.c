#include "formats/core/format.h"

#include "world/edit.h"

#include <string.h>

gboolean wg_bytes_are_archive(GBytes *bytes)
{
    gsize size = 0;
    const char *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
    return size >= 4 &&
           (memcmp(data, "PK\3\4", 4) == 0 || memcmp(data, "\xD0\xCF\x11\xE0", 4) == 0);
}

gboolean wg_input_load(WgInput *self, WgFileSet *files, const char *path,
                       const WgReadOptions *options, GError **error)
{
    self->path = g_strdup(path);
    self->name = g_filename_display_name(path);
    if (wg_file_set_probe(files, path) == WG_FILE_FOLDER)
        return TRUE;
    self->bytes = wg_file_set_read(files, path, error);
    if (self->bytes == NULL)
        return FALSE;
    if (wg_bytes_are_archive(self->bytes))
        return TRUE;
    self->text = wg_encoding_decode(path, self->bytes, options, error);
    if (self->text == NULL)
        return FALSE;
    if (self->text->data[strspn(self->text->data, " \t\r\n")] == '\0')
        return wg_text_fail(self->text, 0, error, _("the file is empty"));
    return TRUE;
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
    wg_input_clear(&self->input);
    wg_read_options_clear(&self->options);
    g_clear_pointer(&self->files, wg_file_set_unref);
    g_clear_pointer(&self->world, wg_record_unref);
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
    g_clear_pointer(&self->doubts, g_ptr_array_unref);
    g_clear_pointer(&self->settings, g_ptr_array_unref);
    g_clear_pointer(&self->numbered, wg_selection_free);
    g_clear_pointer(&self->reserved, wg_list_unref);
    g_clear_pointer(&self->places, g_strv_builder_unref);
    g_clear_pointer(&self->paths, g_string_chunk_free);
    g_clear_pointer(&self->map_origins, g_array_unref);
    g_clear_pointer(&self->portal_origins, g_array_unref);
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

void wg_reading_reserve_id(WgReading *self, gint64 id, const WgPortal *spot)
{
    if (id == 0)
        return;
    WgPortal *row = spot != NULL ? wg_record_copy(spot) : wg_record_new(&wg_portal_type);
    row->id = id;
    if (self->reserved == NULL)
        self->reserved = wg_list_new(&wg_portal_type);
    wg_list_append(&self->reserved, row);
}

gboolean wg_reading_uses_ids(const WgReading *self)
{
    return wg_selection_n_portals(self->numbered) > 0 || self->reserved != NULL;
}

void wg_reading_number_portals(WgReading *self, const GArray *ids, gint64 highest)
{
    WgWorld *draft = self->world;
    g_autoptr(WgList) unnumbered = draft->portals;
    draft->portals = wg_list_new(&wg_portal_type);
    for (guint i = 0; i < ids->len; i++)
        highest = MAX(highest, g_array_index(ids, gint64, i));
    for (guint i = 0; self->reserved != NULL && i < self->reserved->length; i++)
        highest = MAX(highest, ((const WgPortal *)self->reserved->records[i])->id);
    for (guint i = 0; i < ids->len; i++) {
        WgPortal *portal = wg_record_copy(unnumbered->records[i]);
        portal->id = g_array_index(ids, gint64, i);
        if (portal->id != 0 && !wg_selection_has_portal(self->numbered, portal->id)) {
            wg_selection_set_portal(self->numbered, portal->id, TRUE);
        } else if (portal->id != 0) {
            wg_warn(self->warnings,
                    _("%s: two portals have the id %s, so the second is numbered %s"),
                    self->input.name, wg_integer_format(portal->id).text,
                    wg_integer_format(highest + 1).text);
            portal->id = ++highest;
        } else {
            portal->id = ++highest;
        }
        wg_list_append(&draft->portals, portal);
    }
    draft->next_portal_id = highest + 1;
}

static void extend_origins(GArray **origins, const WgList *records, WgOrigin origin)
{
    if (*origins == NULL)
        *origins = g_array_new(FALSE, FALSE, sizeof origin);
    while ((*origins)->len < records->length)
        g_array_append_val(*origins, origin);
}

void wg_reading_note_origin(WgReading *self, const char *path, guint line)
{
    if (self->paths == NULL)
        self->paths = g_string_chunk_new(256);
    WgOrigin origin = {.path = g_string_chunk_insert_const(self->paths, path), .line = line};
    extend_origins(&self->map_origins, self->world->maps, origin);
    extend_origins(&self->portal_origins, self->world->portals, origin);
}

WgOrigin wg_reading_find_origin(const WgReading *self, gconstpointer record)
{
    gboolean is_map = ((const WgRecord *)record)->type == &wg_map_type;
    const GArray *origins = is_map ? self->map_origins : self->portal_origins;
    int index = is_map ? wg_list_index_of(self->world->maps, ((const WgMap *)record)->id)
                       : wg_list_index_of(self->world->portals, &((const WgPortal *)record)->id);
    if (origins == NULL || (guint)index >= origins->len)
        return (WgOrigin){.path = self->input.path};
    return g_array_index(origins, WgOrigin, index);
}

gboolean wg_revision_take_text(WgRevision *self, const WgInput *input, char *text, GError **error)
{
    g_autofree char *taken = text;
    if (g_str_equal(taken, input->text->data))
        return TRUE;
    g_autoptr(GBytes) bytes = wg_text_encode(input->text, taken, error);
    if (bytes == NULL)
        return FALSE;
    wg_file_set_put(self->files, input->path, bytes);
    return TRUE;
}
