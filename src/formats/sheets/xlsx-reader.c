/* The cells of a workbook. Formulas count as the values that were saved with them. */
#include "base/limits.h"
#include "formats/core/cells.h"
#include "formats/core/unpack.h"
#include "formats/sheets/sheet.h"
#include "formats/syntax/xml.h"

#include <libxml/xmlreader.h>
#include <math.h>
#include <string.h>

/* Cells that are absent from the file still take room, so they count towards the limit on size. */
#define BYTES_PER_CELL 16

typedef struct {
    const WgInput *input;
    GHashTable *parts; /* a name in lower case to its GBytes */
    GPtrArray *strings;
    gsize room;
} Workbook;

static GBytes *find_part(const Workbook *self, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_hash_table_lookup(self->parts, lower);
}

static gboolean fail_damaged(const Workbook *self, const char *part, GError **error)
{
    return wg_fail(error, WG_ERROR_INVALID,
                   _("%s: the workbook is damaged: its part “%s” is missing or cannot be read"),
                   self->input->name, part);
}

static xmlDoc *parse_part(const Workbook *self, const char *name)
{
    return find_part(self, name) != NULL ? wg_xml_parse(name, find_part(self, name), NULL) : NULL;
}

/* The part that `part` is related to by an id, or by a type that ends so; NULL if there is none. */
static char *dup_related(const Workbook *self, const char *part, const char *key, const char *value)
{
    const char *base = strrchr(part, '/') != NULL ? strrchr(part, '/') + 1 : part;
    g_autofree char *folder = g_strdup_printf("/%.*s", (int)(base - part), part);
    g_autofree char *name = g_strdup_printf("%s_rels/%s.rels", folder + 1, base);
    g_autoptr(xmlDoc) relations = parse_part(self, name);
    for (xmlNode *node = wg_xml_child(xmlDocGetRootElement(relations), "Relationship");
         node != NULL; node = wg_xml_next(node)) {
        const char *found = wg_xml_get(node, key);
        const char *target = wg_xml_get(node, "Target");
        if (found != NULL && target != NULL &&
            (*value == '/' ? g_str_has_suffix(found, value) : g_str_equal(found, value))) {
            g_autofree char *path = g_canonicalize_filename(target, folder);
            return g_strdup(g_strdelimit(path, "\\", '/') + 1);
        }
    }
    return NULL;
}

/* A workbook spells control characters as "_x000D_". */
static void append_unescaped(GString *text, const xmlNode *node)
{
    g_autofree char *content = wg_xml_dup_text(node);
    for (const char *c = content; *c != '\0'; c++) {
        gboolean is_escape = c[0] == '_' && c[1] == 'x' &&
                             strspn(c + 2, "0123456789abcdefABCDEF") == 4 && c[6] == '_';
        gunichar character = is_escape ? (gunichar)g_ascii_strtoull(c + 2, NULL, 16) : 0;
        if (character != 0 && g_unichar_validate(character)) {
            g_string_append_unichar(text, character);
            c += 6;
        } else {
            g_string_append_c(text, *c);
        }
    }
}

/* Plain or in styled runs, but without the runs that give a pronunciation. */
static char *read_string(const xmlNode *item)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_unescaped(text, wg_xml_child(item, "t"));
    for (const xmlNode *run = wg_xml_child(item, "r"); run != NULL; run = wg_xml_next(run))
        append_unescaped(text, wg_xml_child(run, "t"));
    return g_strdup(text->str);
}

static char *read_cell(const Workbook *self, const xmlNode *cell)
{
    const char *type = wg_xml_get(cell, "t") != NULL ? wg_xml_get(cell, "t") : "n";
    g_autoptr(GString) value = g_string_new(NULL);
    append_unescaped(value, wg_xml_child(cell, "v"));
    guint64 index = 0;
    if (g_str_equal(type, "inlineStr"))
        return read_string(wg_xml_child(cell, "is"));
    if (wg_xml_child(cell, "v") == NULL)
        return g_strdup(wg_xml_child(cell, "f") != NULL ? _("#a formula with no saved value") : "");
    if (g_str_equal(type, "s"))
        return g_strdup(g_ascii_string_to_unsigned(value->str, 10, 0, G_MAXUINT, &index, NULL) &&
                                index < self->strings->len
                            ? self->strings->pdata[index]
                            : "#REF!");
    if (g_str_equal(type, "b"))
        return g_strdup(*value->str == '1' ? "TRUE" : "FALSE");
    if (!g_str_equal(type, "n") || strpbrk(value->str, ".eE") == NULL)
        return g_strdup(value->str);
    /* A spreadsheet shows fifteen digits, and so 0.30000000000000004 as 0.3. */
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(
        g_ascii_formatd(digits, sizeof digits, "%.15g", g_ascii_strtod(value->str, NULL)));
}

static gboolean spend(Workbook *self, gsize bytes)
{
    gboolean fits = bytes < self->room;
    self->room = fits ? self->room - bytes : 0;
    return fits;
}

static void read_row(Workbook *self, const xmlNode *row, gpointer sheet)
{
    const GArray *rows = ((WgSheet *)sheet)->rows;
    GPtrArray *cells = g_ptr_array_new();
    int column = -1;
    for (const xmlNode *cell = wg_xml_child(row, "c"); cell != NULL; cell = wg_xml_next(cell)) {
        const char *place = wg_xml_get(cell, "r");
        g_autofree char *text = read_cell(self, cell);
        column = MAX(column + 1, place != NULL ? wg_column_from_letters(place) : 0);
        if (*text == '\0' || column >= WG_MAX_COLUMNS ||
            !spend(self, strlen(text) + BYTES_PER_CELL * ((gsize)column + 1 - cells->len)))
            continue;
        while (cells->len < (guint)column)
            g_ptr_array_add(cells, g_strdup(""));
        g_ptr_array_add(cells, g_steal_pointer(&text));
    }
    g_ptr_array_add(cells, NULL);
    guint following = rows->len > 0 ? wg_sheet_row(sheet, rows->len - 1)->number + 1 : 1;
    wg_sheet_add_row(sheet,
                     (guint)fmin(fmax(wg_xml_get_number(row, "r", 0), following), G_MAXINT32),
                     (GStrv)g_ptr_array_free(cells, FALSE), NULL);
}

static int compare_row_numbers(gconstpointer a, gconstpointer b)
{
    return (int)((const WgSheetRow *)a)->number - (int)((const WgSheetRow *)b)->number;
}

/* A cell that is merged down a column, as a map's id over its portals, counts in every row. */
static void read_merge(Workbook *self, const xmlNode *merge, gpointer sheet)
{
    GArray *rows = ((WgSheet *)sheet)->rows;
    g_auto(GStrv) ends =
        g_strsplit(wg_xml_get(merge, "ref") != NULL ? wg_xml_get(merge, "ref") : "", ":", 2);
    int column = ends[0] != NULL && ends[1] != NULL ? wg_column_from_letters(ends[0]) : -1;
    if (column < 0 || wg_column_from_letters(ends[1]) != column)
        return;
    gsize n_letters = strlen(wg_column_letters((guint)column).text);
    WgSheetRow top = {(guint)g_ascii_strtoull(ends[0] + n_letters, NULL, 10) & G_MAXINT32};
    guint index = 0;
    if (!g_array_binary_search(rows, &top, compare_row_numbers, &index))
        return;
    const char *text = wg_row_cell(wg_sheet_row(sheet, index), column);
    while (++index < rows->len &&
           wg_sheet_row(sheet, index)->number <= g_ascii_strtoull(ends[1] + n_letters, NULL, 10) &&
           spend(self, strlen(text) + BYTES_PER_CELL)) {
        const WgSheetRow *row = wg_sheet_row(sheet, index);
        if ((guint)column < row->n_cells) {
            g_free(row->cells[column]);
            row->cells[column] = g_strdup(text);
        }
    }
}

static void read_shared_string(Workbook *self, const xmlNode *item, gpointer unused)
{
    if (spend(self, (gsize)2 * BYTES_PER_CELL))
        g_ptr_array_add(self->strings, read_string(item));
}

/* Sheets can be large, so only one element at a time is held as a tree. */
static gboolean stream(Workbook *self, const char *part, gpointer sheet, GError **error)
{
    static const struct {
        const char *element;
        void (*read)(Workbook *self, const xmlNode *node, gpointer sheet);
    } readers[] = {{"si", read_shared_string}, {"row", read_row}, {"mergeCell", read_merge}};
    gsize size = 0;
    const char *data = part != NULL && find_part(self, part) != NULL
                           ? g_bytes_get_data(find_part(self, part), &size)
                           : NULL;
    xmlTextReader *reader =
        data != NULL ? xmlReaderForMemory(data, (int)size, NULL, NULL, WG_XML_OPTIONS) : NULL;
    int status = reader != NULL ? xmlTextReaderRead(reader) : -1;
    while (status == 1 && self->room > 0 && (sheet == NULL || wg_sheet_check_size(sheet, NULL)) &&
           xmlTextReaderNodeType(reader) != XML_READER_TYPE_DOCUMENT_TYPE) {
        const xmlNode *node = NULL;
        for (gsize i = sheet != NULL;
             i < (sheet != NULL ? G_N_ELEMENTS(readers) : 1) && node == NULL; i++) {
            if (xmlTextReaderNodeType(reader) == XML_READER_TYPE_ELEMENT &&
                g_str_equal(xmlTextReaderConstLocalName(reader), readers[i].element))
                node = xmlTextReaderExpand(reader);
            if (node != NULL)
                readers[i].read(self, node, sheet);
        }
        status = node != NULL ? xmlTextReaderNext(reader) : xmlTextReaderRead(reader);
    }
    xmlFreeTextReader(reader);
    if (sheet != NULL && !wg_sheet_check_size(sheet, error))
        return FALSE;
    if (self->room == 0)
        return wg_fail(error, WG_ERROR_LIMIT, _("%s: its cells take more than the limit of %d MB"),
                       self->input->name, WG_MAX_FILE_MEGABYTES);
    return status == 0 || fail_damaged(self, part != NULL ? part : "sheet", error);
}

gboolean wg_xlsx_read(GPtrArray *sheets, const WgInput *input, GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_autoptr(GHashTable) parts = wg_unpack_zip(input->bytes, ".xml .rels", &problem);
    if (g_error_matches(problem, WG_ERROR, WG_ERROR_LIMIT))
        return wg_fail(error, WG_ERROR_LIMIT, "%s: %s", input->name, problem->message);
    g_autoptr(GPtrArray) strings = wg_strings_new();
    Workbook self = {input, parts, strings, WG_MAX_FILE_BYTES};
    g_autofree char *name =
        parts != NULL ? dup_related(&self, "", "Type", "/officeDocument") : NULL;
    g_autoptr(xmlDoc) workbook = name != NULL ? parse_part(&self, name) : NULL;
    const xmlNode *first =
        wg_xml_child(wg_xml_child(xmlDocGetRootElement(workbook), "sheets"), "sheet");
    if (name == NULL || first == NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s:1: this is not a readable .xlsx workbook. If it is an .xls or .ods "
                         "file, or has a password, save it again as .xlsx or CSV"),
                       input->name);
    g_autofree char *shared = dup_related(&self, name, "Type", "/sharedStrings");
    if (shared != NULL && !stream(&self, shared, NULL, error))
        return FALSE;
    for (const xmlNode *node = first; node != NULL; node = wg_xml_next(node)) {
        g_autofree char *part = wg_xml_get(node, "id") != NULL
                                    ? dup_related(&self, name, "Id", wg_xml_get(node, "id"))
                                    : NULL;
        WgSheet *sheet = wg_sheet_new(
            input, wg_xml_get(node, "name") != NULL ? wg_xml_get(node, "name") : "", 0);
        g_ptr_array_add(sheets, sheet);
        if (!stream(&self, part, sheet, error))
            return FALSE;
        /* No part is read twice, however many sheets name it. */
        g_autofree char *lower = g_ascii_strdown(part, -1);
        g_hash_table_remove(parts, lower);
    }
    return TRUE;
}
