/* Reading the sheets of a workbook. */
#include "base/limits.h"
#include "formats/sheets/xlsx-cells.h"
#include "formats/sheets/xlsx-package.h"
#include "formats/sheets/xlsx-values.h"

#include <libxml/xmlreader.h>
#include <string.h>

typedef struct {
    const WgInput *input;
    GHashTable *parts; /* a name in lower case to its GBytes */
    WgXlsxCells cells;
} Workbook;

static gboolean fail_damaged(const Workbook *self, const char *part, GError **error)
{
    return wg_fail(error, WG_ERROR_INVALID,
                   _("%s: the workbook is damaged: its part “%s” is missing or cannot be read"),
                   self->input->name, part);
}

/* Sheets can be large, so only one element at a time is held as a tree. */
static gboolean stream(Workbook *self, const char *part, GError **error)
{
    static const struct {
        const char *element;
        void (*read)(WgXlsxCells *cells, const xmlNode *node);
    } readers[] = {{"si", wg_xlsx_read_shared_string},
                   {"row", wg_xlsx_read_row},
                   {"mergeCell", wg_xlsx_read_merge}};
    const WgSheet *sheet = self->cells.sheet;
    gsize size = 0;
    const char *data = part != NULL && wg_package_find(self->parts, part) != NULL
                           ? g_bytes_get_data(wg_package_find(self->parts, part), &size)
                           : NULL;
    xmlTextReader *reader =
        data != NULL ? xmlReaderForMemory(data, (int)size, NULL, NULL, WG_XML_OPTIONS) : NULL;
    int status = reader != NULL ? xmlTextReaderRead(reader) : -1;
    while (status == 1 && self->cells.room > 0 &&
           (sheet == NULL || wg_sheet_check_size(sheet, NULL)) &&
           xmlTextReaderNodeType(reader) != XML_READER_TYPE_DOCUMENT_TYPE) {
        const xmlNode *node = NULL;
        for (gsize i = sheet != NULL;
             i < (sheet != NULL ? G_N_ELEMENTS(readers) : 1) && node == NULL; i++) {
            if (xmlTextReaderNodeType(reader) == XML_READER_TYPE_ELEMENT &&
                g_str_equal(xmlTextReaderConstLocalName(reader), readers[i].element))
                node = xmlTextReaderExpand(reader);
            if (node != NULL)
                readers[i].read(&self->cells, node);
        }
        status = node != NULL ? xmlTextReaderNext(reader) : xmlTextReaderRead(reader);
    }
    xmlFreeTextReader(reader);
    if (sheet != NULL)
        wg_xlsx_end_sheet(&self->cells);
    if (sheet != NULL && !wg_sheet_check_size(sheet, error))
        return FALSE;
    if (self->cells.room == 0)
        return wg_fail(error, WG_ERROR_LIMIT, _("%s: its cells take more than the limit of %d MB"),
                       self->input->name, WG_MAX_FILE_MEGABYTES);
    return status == 0 || fail_damaged(self, part != NULL ? part : "sheet", error);
}

static gboolean is_set(const xmlNode *node, const char *attribute)
{
    const char *value = wg_xml_get(node, attribute);
    return g_strcmp0(value, "1") == 0 || g_strcmp0(value, "true") == 0;
}

/* Without its styles, a date would pass for a number. NULL if they cannot be read. */
static GArray *read_styles(const Workbook *self, const char *workbook, GError **error)
{
    g_autofree char *part = wg_package_dup_related(self->parts, workbook, "Type", "/styles");
    g_autoptr(xmlDoc) styles = part != NULL ? wg_package_parse(self->parts, part) : NULL;
    if (styles == NULL && part != NULL && wg_package_find(self->parts, part) != NULL) {
        fail_damaged(self, part, error);
        return NULL;
    }
    return wg_xlsx_read_styles(xmlDocGetRootElement(styles));
}

gboolean wg_xlsx_read(GPtrArray *sheets, const WgInput *input, GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_autoptr(GHashTable) parts = wg_package_open(input->bytes, &problem);
    if (g_error_matches(problem, WG_ERROR, WG_ERROR_LIMIT))
        return wg_fail(error, WG_ERROR_LIMIT, "%s: %s", input->name, problem->message);
    Workbook self = {input, parts};
    g_autofree char *name =
        parts != NULL ? wg_package_dup_related(parts, "", "Type", "/officeDocument") : NULL;
    g_autoptr(xmlDoc) workbook = name != NULL ? wg_package_parse(parts, name) : NULL;
    const xmlNode *root = xmlDocGetRootElement(workbook);
    const xmlNode *first = wg_xml_child(wg_xml_child(root, "sheets"), "sheet");
    if (name == NULL || first == NULL)
        return wg_fail(error, WG_ERROR_INVALID,
                       _("%s:1: this is not a readable .xlsx workbook. If it is an .xls or .ods "
                         "file, or has a password, save it again as .xlsx or CSV"),
                       input->name);
    g_autoptr(GPtrArray) strings = wg_strings_new();
    g_autoptr(GArray) arrays = g_array_new(FALSE, FALSE, sizeof(WgCellRange));
    g_autoptr(GArray) styles = read_styles(&self, name, error);
    if (styles == NULL)
        return FALSE;
    self.cells = (WgXlsxCells){
        .strings = strings,
        .styles = styles,
        .counts_from_1904 = is_set(wg_xml_child(root, "workbookPr"), "date1904"),
        .recalculates = is_set(wg_xml_child(root, "calcPr"), "fullCalcOnLoad"),
        .room = WG_MAX_FILE_BYTES,
        .arrays = arrays,
    };
    g_autofree char *shared = wg_package_dup_related(parts, name, "Type", "/sharedStrings");
    if (shared != NULL && !stream(&self, shared, error))
        return FALSE;
    for (const xmlNode *node = first; node != NULL; node = wg_xml_next(node)) {
        g_autofree char *part =
            wg_xml_get(node, "id") != NULL
                ? wg_package_dup_related(parts, name, "Id", wg_xml_get(node, "id"))
                : NULL;
        WgSheet *sheet = wg_sheet_new(
            input, wg_xml_get(node, "name") != NULL ? wg_xml_get(node, "name") : "", 0);
        g_ptr_array_add(sheets, sheet);
        const char *state = wg_xml_get(node, "state");
        sheet->part = g_strdup(part);
        sheet->is_hidden = state != NULL && !g_str_equal(state, "visible");
        sheet->marks = wg_sheet_marks_new();
        self.cells.sheet = sheet;
        if (!stream(&self, part, error))
            return FALSE;
        /* No part is read twice, however many sheets name it. */
        g_autofree char *lower = g_ascii_strdown(part, -1);
        g_hash_table_remove(parts, lower);
    }
    return TRUE;
}
