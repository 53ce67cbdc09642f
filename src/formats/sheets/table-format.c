#include "formats/sheets/table-format.h"

#include "formats/sheets/book.h"

const WgFormat wg_format_table = {
    .name = "table",
    .extensions = ".lua .json",
    .is_sheet = TRUE,
    .read = wg_book_read,
};

const WgFormat *wg_table_format_get(void)
{
    return &wg_format_table;
}
