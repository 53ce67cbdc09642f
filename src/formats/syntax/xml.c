#include "formats/syntax/xml.h"

#include "base/limits.h"

#include <libxml/SAX2.h>
#include <math.h>

static void start_element(void *context, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri, int n_namespaces, const xmlChar **namespaces,
                          int n_attributes, int n_defaulted, const xmlChar **attributes)
{
    xmlParserCtxt *parser = context;
    int *depth = parser->_private;
    if (++*depth > WG_MAX_NESTING)
        xmlStopParser(parser);
    else
        xmlSAX2StartElementNs(context, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                              n_defaulted, attributes);
}

/* By their marks, before any is built. */
static gboolean has_too_many_parts(const char *data, gsize size)
{
    gsize count = 0;
    for (gsize i = 0; i < size && size > WG_MAX_XML_PARTS; i++)
        count += data[i] == '<' || data[i] == '=';
    return count > WG_MAX_XML_PARTS;
}

static void end_element(void *context, const xmlChar *name, const xmlChar *prefix,
                        const xmlChar *uri)
{
    int *depth = ((xmlParserCtxt *)context)->_private;
    if (*depth <= WG_MAX_NESTING)
        --*depth;
    xmlSAX2EndElementNs(context, name, prefix, uri);
}

xmlDoc *wg_xml_parse(const char *name, GBytes *bytes, GError **error)
{
    static gsize is_ready;
    if (g_once_init_enter(&is_ready)) {
        xmlInitParser();
        g_once_init_leave(&is_ready, TRUE);
    }
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *shown = g_filename_display_name(name);
    if (has_too_many_parts(data, size)) {
        wg_fail(error, WG_ERROR_LIMIT,
                _("%s:1: there are more tags and attributes than the limit of %d"), shown,
                WG_MAX_XML_PARTS);
        return NULL;
    }
    xmlParserCtxt *parser = xmlNewParserCtxt();
    /* A large layer needs libxml2's own limits lifted, so depth and entities are limited here. */
    int depth = 0;
    parser->_private = &depth;
    parser->sax->startElementNs = start_element;
    parser->sax->endElementNs = end_element;
    parser->sax->entityDecl = NULL;
    xmlDoc *document = xmlCtxtReadMemory(parser, data != NULL ? data : "", (int)size, NULL, NULL,
                                         WG_XML_OPTIONS | XML_PARSE_HUGE);
    const xmlError *cause = xmlCtxtGetLastError(parser);
    if (depth > WG_MAX_NESTING) {
        g_clear_pointer(&document, xmlFreeDoc);
        wg_fail(error, WG_ERROR_LIMIT, _("%s:%d: elements are nested deeper than the limit of %d"),
                shown, xmlSAX2GetLineNumber(parser), WG_MAX_NESTING);
    } else if (document == NULL) {
        g_autofree char *message =
            g_utf8_make_valid(cause != NULL && cause->message != NULL ? cause->message : "", -1);
        wg_fail(error, WG_ERROR_INVALID, _("%s:%d: this is not well-formed XML: %s"), shown,
                cause != NULL ? MAX(cause->line, 1) : 1,
                g_strchomp(g_strdelimit(message, "\n", ' ')));
    }
    xmlFreeParserCtxt(parser);
    return document;
}

gboolean wg_xml_is(const xmlNode *node, const char *name)
{
    return node != NULL && node->type == XML_ELEMENT_NODE && g_str_equal(node->name, name);
}

static xmlNode *find_from(xmlNode *node, const char *name)
{
    while (node != NULL && !wg_xml_is(node, name))
        node = node->next;
    return node;
}

xmlNode *wg_xml_child(const xmlNode *parent, const char *name)
{
    return parent != NULL ? find_from(parent->children, name) : NULL;
}

xmlNode *wg_xml_next(const xmlNode *node)
{
    return find_from(node->next, (const char *)node->name);
}

const char *wg_xml_get(const xmlNode *node, const char *name)
{
    for (const xmlAttr *attribute = node != NULL ? node->properties : NULL; attribute != NULL;
         attribute = attribute->next)
        if (g_str_equal(attribute->name, name))
            return attribute->children != NULL && attribute->children->type == XML_TEXT_NODE
                       ? (const char *)attribute->children->content
                       : "";
    return NULL;
}

double wg_xml_get_number(const xmlNode *node, const char *name, double fallback)
{
    const char *text = wg_xml_get(node, name);
    char *end = NULL;
    double number = text != NULL ? g_ascii_strtod(text, &end) : fallback;
    return text == NULL || (end != text && *end == '\0' && isfinite(number)) ? number : NAN;
}

char *wg_xml_dup_text(const xmlNode *node)
{
    GString *text = g_string_new(NULL);
    for (const xmlNode *child = node != NULL ? node->children : NULL; child != NULL;
         child = child->next)
        if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
            g_string_append(text, (const char *)child->content);
    return g_string_free(text, FALSE);
}
