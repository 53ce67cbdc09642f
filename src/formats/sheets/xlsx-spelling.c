#include "formats/sheets/xlsx-spelling.h"

#include "formats/sheets/xlsx-references.h"
#include "formats/sheets/xlsx-values.h"

#include <string.h>

#define MOST_DIGITS 15

/* Whether a number cell would read back with this spelling. */
static gboolean is_plain_number(const char *text)
{
    char again[G_ASCII_DTOSTR_BUF_SIZE];
    return *text != '\0' && text[strspn(text, "-.0123456789")] == '\0' &&
           g_str_equal(g_ascii_formatd(again, sizeof again, "%.15g", g_ascii_strtod(text, NULL)),
                       text);
}

static gboolean is_prose(const WgRole *role)
{
    static const char *const names[] = {"name", "from_name", "to_name", "note", "tags", NULL};
    return role != NULL && g_strv_contains(names, role->name);
}

/* The digits to write, or NULL if the cell is to be text. */
static const char *find_number(const WgCellSpeller *speller, const WgNewCell *cell)
{
    const char *text = cell->text;
    guint64 style = cell->style != NULL ? g_ascii_strtoull(cell->style, NULL, 10) : 0;
    WgCellMarks format = style < speller->styles->len
                             ? g_array_index(speller->styles, WgCellMarks, style)
                             : (WgCellMarks){0};
    gboolean imitates_text = cell->model_type != NULL && !g_str_equal(cell->model_type, "n") &&
                             is_plain_number(cell->model_text);
    if (imitates_text || (format.flags & WG_CELL_DATE) ||
        is_prose(speller->columns->roles[cell->column]))
        return NULL;
    gsize length = strlen(text);
    gboolean is_filled = length <= format.n_digits && strspn(text, "0123456789") == length &&
                         wg_columns_keep_zeros(speller->columns, cell->column);
    if (!is_filled)
        return is_plain_number(text) ? text : NULL;
    if (length < format.n_digits || length > MOST_DIGITS)
        return NULL;
    return text + MIN(strspn(text, "0"), length - 1);
}

void wg_xlsx_append_element(GString *xml, const char *prefix, const char *name, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    gboolean has_blanks = g_str_equal(name, "t") && strpbrk(text, "\t\n") != NULL;
    g_string_append_printf(xml, "<%s%s%s>%s</%s%s>", prefix, name,
                           has_blanks ? " xml:space=\"preserve\"" : "", escaped, prefix, name);
}

static void append_content(GString *xml, const WgCellSpeller *speller, const WgNewCell *cell)
{
    const char *prefix = speller->prefix;
    const char *number = find_number(speller, cell);
    g_autofree char *text = wg_xlsx_escape(cell->text);
    gboolean is_boolean = g_strcmp0(cell->model_type, "b") == 0 &&
                          (g_str_equal(text, "TRUE") || g_str_equal(text, "FALSE"));
    if (cell->formula != NULL) {
        g_string_append(xml, *text != '\0' ? " t=\"str\">" : ">");
        wg_xlsx_append_element(xml, prefix, "f", cell->formula);
        if (*text != '\0')
            wg_xlsx_append_element(xml, prefix, "v", text);
    } else if (is_boolean) {
        wg_xlsx_append_element(g_string_append(xml, " t=\"b\">"), prefix, "v",
                               *text == 'T' ? "1" : "0");
    } else if (number != NULL) {
        wg_xlsx_append_element(g_string_append_c(xml, '>'), prefix, "v", number);
    } else {
        g_string_append_printf(xml, " t=\"inlineStr\"><%sis>", prefix);
        wg_xlsx_append_element(xml, prefix, "t", text);
        g_string_append_printf(xml, "</%sis>", prefix);
    }
}

void wg_xlsx_append_cell(GString *xml, const WgCellSpeller *speller, const WgNewCell *cell)
{
    gboolean is_empty = *cell->text == '\0' && cell->formula == NULL;
    if (is_empty && cell->style == NULL)
        return;
    g_autofree char *place = wg_place_spell(cell->number, cell->column);
    g_string_append_printf(xml, "<%sc r=\"%s\"", speller->prefix, place);
    if (cell->style != NULL)
        g_string_append_printf(xml, " s=\"%u\"", (guint)g_ascii_strtoull(cell->style, NULL, 10));
    if (is_empty) {
        g_string_append(xml, "/>");
        return;
    }
    append_content(xml, speller, cell);
    g_string_append_printf(xml, "</%sc>", speller->prefix);
}
