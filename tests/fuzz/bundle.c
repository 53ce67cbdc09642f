#include "bundle.h"

#include <string.h>

#define MARK "\n=== "

static gsize find(const char *data, gsize size, gsize from, const char *text)
{
    gsize length = strlen(text);
    while (from + length <= size && memcmp(data + from, text, length) != 0)
        from++;
    return from + length <= size ? from : size;
}

GHashTable *split_bundle(GBytes *bundle)
{
    GHashTable *files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    gsize size = 0;
    const char *data = g_bytes_get_data(bundle, &size);
    size -= size > 0;
    for (gsize name = strlen(MARK) - 1; name < size;) {
        gsize name_end = find(data, size, name, "\n");
        gsize start = MIN(size, name_end + 1);
        gsize end = find(data, size, start, MARK);
        g_hash_table_insert(files, g_strndup(data + name, name_end - name),
                            g_bytes_new(data + start, end - start));
        name = end + strlen(MARK);
    }
    return files;
}
