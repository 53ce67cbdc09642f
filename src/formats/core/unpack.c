#include "formats/core/unpack.h"

#include "base/limits.h"

#include <archive.h>
#include <archive_entry.h>

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_read_free)

/* Stops once it has more than `most` bytes. NULL if the data is damaged. */
static GBytes *read_member(Archive *archive, gsize most)
{
    g_autoptr(GByteArray) content = g_byte_array_new();
    guint8 chunk[65536];
    la_ssize_t n_read = 0;
    while (content->len <= most && (n_read = archive_read_data(archive, chunk, sizeof chunk)) > 0)
        g_byte_array_append(content, chunk, (guint)n_read);
    return n_read >= 0 ? g_byte_array_free_to_bytes(g_steal_pointer(&content)) : NULL;
}

static gboolean open_bytes(Archive *archive, GBytes *bytes)
{
    return archive_read_open_memory(archive, g_bytes_get_data(bytes, NULL),
                                    g_bytes_get_size(bytes)) == ARCHIVE_OK;
}

static gboolean has_ending(const char *name, char *const *endings)
{
    while (*endings != NULL && !g_str_has_suffix(name, *endings))
        endings++;
    return *endings != NULL;
}

static char *dup_member_name(struct archive_entry *entry)
{
    const char *path = archive_entry_pathname(entry);
    return g_strdelimit(g_ascii_strdown(path != NULL ? path : "", -1), "\\", '/');
}

GHashTable *wg_unpack_zip(GBytes *zip, const char *endings, GError **error)
{
    g_autoptr(GHashTable) members =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(Archive) archive = archive_read_new();
    g_auto(GStrv) wanted = g_strsplit(endings, " ", -1);
    struct archive_entry *entry = NULL;
    gsize room = WG_MAX_FILE_BYTES;
    archive_read_support_format_zip(archive);
    int status =
        open_bytes(archive, zip) ? archive_read_next_header(archive, &entry) : ARCHIVE_FATAL;
    for (; status == ARCHIVE_OK || status == ARCHIVE_WARN;
         status = archive_read_next_header(archive, &entry)) {
        g_autofree char *name = dup_member_name(entry);
        if (!has_ending(name, wanted))
            continue;
        gboolean is_too_large = archive_entry_size(entry) > (la_int64_t)room;
        g_autoptr(GBytes) content = is_too_large ? NULL : read_member(archive, room);
        if (is_too_large || (content != NULL && g_bytes_get_size(content) > room)) {
            wg_fail(error, WG_ERROR_LIMIT,
                    _("unpacked, the file is larger than the limit of %d MB"),
                    WG_MAX_FILE_MEGABYTES);
            return NULL;
        }
        if (content == NULL)
            break;
        room -= g_bytes_get_size(content);
        g_hash_table_insert(members, g_steal_pointer(&name), g_steal_pointer(&content));
    }
    if (status == ARCHIVE_EOF)
        return g_steal_pointer(&members);
    wg_fail(error, WG_ERROR_INVALID, _("the archive is damaged or cut short"));
    return NULL;
}

static la_ssize_t collect(Archive *archive, void *packed, const void *data, size_t size)
{
    g_byte_array_append(packed, data, (guint)size);
    return (la_ssize_t)size;
}

static gboolean write_member(Archive *writer, struct archive_entry *entry, GBytes *content)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(content, &size);
    archive_entry_set_size(entry, (la_int64_t)size);
    return archive_write_header(writer, entry) >= ARCHIVE_WARN &&
           (size == 0 || archive_write_data(writer, data, size) == (la_ssize_t)size);
}

static gboolean copy_members(Archive *reader, Archive *writer, GHashTable *changed)
{
    struct archive_entry *entry = NULL;
    gsize room = WG_MAX_FILE_BYTES;
    int status = ARCHIVE_OK;
    while ((status = archive_read_next_header(reader, &entry)) == ARCHIVE_OK) {
        g_autofree char *name = dup_member_name(entry);
        g_autoptr(GBytes) old = read_member(reader, room);
        if (old == NULL || g_bytes_get_size(old) > room)
            return FALSE;
        room -= g_bytes_get_size(old);
        GBytes *content =
            g_hash_table_contains(changed, name) ? g_hash_table_lookup(changed, name) : old;
        if (content != NULL && !write_member(writer, entry, content))
            return FALSE;
    }
    return status == ARCHIVE_EOF;
}

GBytes *wg_repack_zip(GBytes *zip, GHashTable *changed, GError **error)
{
    g_autoptr(GByteArray) packed = g_byte_array_new();
    g_autoptr(Archive) reader = archive_read_new();
    Archive *writer = archive_write_new();
    archive_read_support_format_zip(reader);
    archive_write_set_format_zip(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    gboolean is_whole = open_bytes(reader, zip) &&
                        archive_write_open(writer, packed, NULL, collect, NULL) == ARCHIVE_OK &&
                        copy_members(reader, writer, changed) &&
                        archive_write_close(writer) == ARCHIVE_OK;
    archive_write_free(writer);
    if (is_whole)
        return g_byte_array_free_to_bytes(g_steal_pointer(&packed));
    wg_fail(error, WG_ERROR_INVALID,
            _("the archive cannot be copied: it is damaged, or larger than %d MB unpacked"),
            WG_MAX_FILE_MEGABYTES);
    return NULL;
}

static GBytes *unpack_zstd(GBytes *packed, gsize size)
{
    g_autoptr(Archive) archive = archive_read_new();
    struct archive_entry *entry = NULL;
    archive_read_support_format_raw(archive);
    if (archive_read_support_filter_zstd(archive) != ARCHIVE_OK || !open_bytes(archive, packed) ||
        archive_read_next_header(archive, &entry) != ARCHIVE_OK)
        return NULL;
    return read_member(archive, size);
}

static GBytes *unpack_zlib(GBytes *packed, GZlibCompressorFormat format, gsize size)
{
    g_autoptr(GInputStream) plain = g_memory_input_stream_new_from_bytes(packed);
    g_autoptr(GZlibDecompressor) decompressor = g_zlib_decompressor_new(format);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(plain, G_CONVERTER(decompressor));
    char *data = g_malloc(size + 1);
    gsize n_read = 0;
    gboolean is_whole = g_input_stream_read_all(stream, data, size + 1, &n_read, NULL, NULL);
    return g_bytes_new_take(data, is_whole ? n_read : 0);
}

GBytes *wg_unpack_stream(GBytes *packed, const char *method, gsize size)
{
    g_autoptr(GBytes) bytes =
        g_str_equal(method, "zstd")
            ? unpack_zstd(packed, size)
            : unpack_zlib(packed,
                          g_str_equal(method, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                      : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                          size);
    return bytes != NULL && g_bytes_get_size(bytes) == size ? g_steal_pointer(&bytes) : NULL;
}
