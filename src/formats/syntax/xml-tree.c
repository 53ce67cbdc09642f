#include "formats/syntax/xml-tree.h"

#include "formats/syntax/xml.h"

#include <string.h>

#define BLANKS " \t\r\n"

/* libxml2 keeps no offsets, so the text that it has accepted is followed in step with its tree. */
typedef struct {
    const WgXmlGathering *gatherings;
    const char *text;
    const char *at;
} Scanner;

static guint32 offset_of(const Scanner *self)
{
    return (guint32)(self->at - self->text);
}

static void skip_to_any(Scanner *self, const char *marks)
{
    self->at += strcspn(self->at, marks);
}

static void skip_past(Scanner *self, const char *mark)
{
    const char *found = strstr(self->at, mark);
    self->at = found != NULL ? found + strlen(mark) : self->at + strlen(self->at);
}

static void skip_quoted(Scanner *self)
{
    const char quote[] = {*self->at, '\0'};
    skip_past(self, quote);
    skip_past(self, quote);
}

/* Stops where a document type's own declarations begin, since those are passed in the same way. */
static void skip_declaration(Scanner *self)
{
    for (skip_to_any(self, "\"'[>"); *self->at == '"' || *self->at == '\'';
         skip_to_any(self, "\"'[>"))
        skip_quoted(self);
}

static void skip_to_tag(Scanner *self)
{
    for (skip_to_any(self, "<"); *self->at != '\0'; skip_to_any(self, "<")) {
        if (strncmp(self->at, "<!--", 4) == 0) {
            self->at += 4;
            skip_past(self, "-->");
        } else if (strncmp(self->at, "<![CDATA[", 9) == 0) {
            skip_past(self, "]]>");
        } else if (self->at[1] == '?') {
            skip_past(self, "?>");
        } else if (self->at[1] == '!') {
            skip_declaration(self);
        } else {
            return;
        }
    }
}

static void read_attributes(Scanner *self, const xmlNode *node, WgJson *element)
{
    skip_to_any(self, BLANKS "/>");
    for (self->at += strspn(self->at, BLANKS); strchr("/>", *self->at) == NULL;
         self->at += strspn(self->at, BLANKS)) {
        guint32 lead = offset_of(self);
        skip_to_any(self, BLANKS "=");
        guint32 key_end = offset_of(self);
        skip_to_any(self, "\"'");
        guint32 start = offset_of(self);
        skip_quoted(self);

        g_autofree char *key = g_strndup(self->text + lead, key_end - lead);
        const char *text = wg_xml_get(node, key);
        if (text == NULL || element->type != WG_JSON_OBJECT)
            continue;
        WgJson *value = wg_json_add(element, key, wg_json_new_string(text));
        value->lead = lead;
        value->key_end = key_end;
        value->start = start;
        value->end = offset_of(self);
    }
}

static const WgXmlGathering *find_gathering(const Scanner *self, const char *name)
{
    for (const WgXmlGathering *found = self->gatherings; found->element != NULL; found++)
        if (g_str_equal(found->element, name))
            return found;
    return NULL;
}

static WgJson *ensure_holder(const Scanner *self, WgJson *parent, const char *name)
{
    const WgXmlGathering *gathering = find_gathering(self, name);
    if (parent->type == WG_JSON_ARRAY || gathering == NULL || gathering->array == NULL)
        return parent;
    for (guint i = 0; i < wg_json_length(parent); i++) {
        WgJson *member = parent->children->pdata[i];
        if (member->type == WG_JSON_ARRAY && g_str_equal(member->key, gathering->array))
            return member;
    }
    return wg_json_add(parent, gathering->array, wg_json_new(WG_JSON_ARRAY, NULL));
}

/* Frees the children of `node` as it goes, so that a large file is never held twice. */
static void read_element(Scanner *self, xmlNode *node, WgJson *parent)
{
    const char *name = (const char *)node->name;
    const WgXmlGathering *gathering = find_gathering(self, name);
    gboolean is_array = gathering != NULL && gathering->array == NULL;
    WgJson *element = wg_json_add(ensure_holder(self, parent, name), name,
                                  wg_json_new(is_array ? WG_JSON_ARRAY : WG_JSON_OBJECT, NULL));
    skip_to_tag(self);
    element->lead = element->start = offset_of(self);
    read_attributes(self, node, element);
    gboolean has_end_tag = *self->at == '>';
    skip_past(self, ">");

    if (has_end_tag && !is_array && xmlFirstElementChild(node) == NULL) {
        g_autofree char *text = wg_xml_dup_text(node);
        WgJson *value = wg_json_add(element, WG_XML_TEXT, wg_json_new_string(text));
        value->lead = value->start = offset_of(self);
        skip_to_tag(self);
        value->end = offset_of(self);
    }
    for (xmlNode *child = node->children; child != NULL; child = node->children) {
        if (child->type == XML_ELEMENT_NODE)
            read_element(self, child, element);
        xmlUnlinkNode(child);
        xmlFreeNode(child);
    }
    if (has_end_tag) {
        skip_to_tag(self);
        skip_past(self, ">");
    }
    element->end = offset_of(self);
}

WgJson *wg_xml_read_tree(const char *name, GBytes *bytes, const WgXmlGathering *gatherings,
                         WgText **text, GError **error)
{
    g_autoptr(xmlDoc) document = wg_xml_parse(name, bytes, error);
    if (document == NULL)
        return NULL;
    const char *encoding = (const char *)document->encoding;
    *text = wg_text_decode(name, bytes, encoding != NULL ? encoding : "UTF-8", error);
    if (*text == NULL)
        return NULL;
    Scanner scanner = {.gatherings = gatherings, .text = (*text)->data, .at = (*text)->data};
    g_autoptr(WgJson) holder = wg_json_new(WG_JSON_ARRAY, NULL);
    read_element(&scanner, xmlDocGetRootElement(document), holder);
    return wg_json_ref(wg_json_at(holder, 0));
}
