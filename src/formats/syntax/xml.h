/* The little of libxml2 that the formats need. Names are local ones, whatever their namespace, and
 * every function takes a NULL node as an empty one. */
#pragma once

#include "base/error.h"

#include <libxml/parser.h>

/* Entities are not expanded, and nothing is fetched. */
#define WG_XML_OPTIONS \
    (XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_BIG_LINES)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* Errors read "name:line: cause". */
xmlDoc *wg_xml_parse(const char *name, GBytes *bytes, GError **error);

/* The first child element with this name, and the next sibling that is named as `node` is. */
xmlNode *wg_xml_child(const xmlNode *parent, const char *name);
xmlNode *wg_xml_next(const xmlNode *node);

gboolean wg_xml_is(const xmlNode *node, const char *name);

/* NULL if there is no such attribute. */
const char *wg_xml_get(const xmlNode *node, const char *name);

/* NAN for an attribute that is no number. */
double wg_xml_get_number(const xmlNode *node, const char *name, double fallback);

/* The text directly in the element. */
char *wg_xml_dup_text(const xmlNode *node);
