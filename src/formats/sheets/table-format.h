/* Generated tables in Lua or JSON, which are only read. The formats that recognise such files hand
 * them over to this one. */
#pragma once

#include "formats/core/format.h"

const WgFormat *wg_table_format_get(void);
