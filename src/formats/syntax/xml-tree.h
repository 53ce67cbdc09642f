/* An XML file as JSON values that know their places in its text, so that a format with both
 * syntaxes needs one reader, and either can be changed in place.
 *
 * An element is an object that spans its tags, with its name as its key. An attribute is a string
 * in it, whose span includes the quotation marks. So is the text of an element without children. */
#pragma once

#include "base/json.h"
#include "base/text.h"

#define WG_XML_TEXT "#text"

/* Elements of this name are gathered in an array of their parent's, which has no span. With a NULL
 * `array` they are themselves arrays of their children. */
typedef struct {
    const char *element; /* NULL ends a list of these */
    const char *array;
} WgXmlGathering;

/* Sets `*text` to what the spans refer to. Errors read "name:line: cause". */
WgJson *wg_xml_read_tree(const char *name, GBytes *bytes, const WgXmlGathering *gatherings,
                         WgText **text, GError **error);
