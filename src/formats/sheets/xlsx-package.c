#include "formats/sheets/xlsx-package.h"

#include "formats/core/unpack.h"

#include <string.h>

GHashTable *wg_package_open(GBytes *zip, GError **error)
{
    return wg_unpack_zip(zip, ".xml .rels", error);
}

GBytes *wg_package_find(GHashTable *parts, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_hash_table_lookup(parts, lower);
}

xmlDoc *wg_package_parse(GHashTable *parts, const char *name)
{
    GBytes *bytes = wg_package_find(parts, name);
    return bytes != NULL ? wg_xml_parse(name, bytes, NULL) : NULL;
}

static int measure_folder(const char *part)
{
    const char *slash = strrchr(part, '/');
    return slash != NULL ? (int)(slash + 1 - part) : 0;
}

char *wg_package_name_relations(const char *part)
{
    return g_strdup_printf("%.*s_rels/%s.rels", measure_folder(part), part,
                           part + measure_folder(part));
}

static gboolean matches(const char *found, const char *value)
{
    if (found == NULL || value == NULL)
        return found != NULL;
    return *value == '/' ? g_str_has_suffix(found, value) : g_str_equal(found, value);
}

GPtrArray *wg_package_list_related(GHashTable *parts, const char *part, const char *key,
                                   const char *value)
{
    GPtrArray *related = wg_strings_new();
    g_autofree char *folder = g_strdup_printf("/%.*s", measure_folder(part), part);
    g_autofree char *name = wg_package_name_relations(part);
    g_autoptr(xmlDoc) relations = wg_package_parse(parts, name);
    for (xmlNode *node = wg_xml_child(xmlDocGetRootElement(relations), "Relationship");
         node != NULL; node = wg_xml_next(node)) {
        const char *target = wg_xml_get(node, "Target");
        if (target == NULL || !matches(wg_xml_get(node, key), value))
            continue;
        g_autofree char *path = g_canonicalize_filename(target, folder);
        g_ptr_array_add(related, g_strdup(g_strdelimit(path, "\\", '/') + 1));
    }
    return related;
}

char *wg_package_dup_related(GHashTable *parts, const char *part, const char *key,
                             const char *value)
{
    g_autoptr(GPtrArray) related = wg_package_list_related(parts, part, key, value);
    return related->len > 0 ? g_strdup(related->pdata[0]) : NULL;
}
