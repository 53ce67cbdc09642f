#include "graphviz/label.h"

#include <libxml/HTMLparser.h>
#include <string.h>

#define LONGEST_ENTITY 10

/* Returns how many bytes the entity takes, or 0 if there is none here. */
static gsize append_entity(GString *out, const char *at)
{
    static const char *const entities[][2] = {{"&amp;", "&"},   {"&lt;", "<"},   {"&gt;", ">"},
                                              {"&quot;", "\""}, {"&apos;", "'"}, {"&nbsp;", " "}};
    for (gsize i = 0; i < G_N_ELEMENTS(entities); i++) {
        if (g_str_has_prefix(at, entities[i][0])) {
            g_string_append(out, entities[i][1]);
            return strlen(entities[i][0]);
        }
    }
    if (at[1] != '#')
        return 0;
    char *end = NULL;
    gboolean is_hex = g_ascii_tolower(at[2]) == 'x';
    guint64 code = g_ascii_strtoull(at + 2 + is_hex, &end, is_hex ? 16 : 10);
    if (code == 0 || code > G_MAXINT32 || *end != ';' || !g_unichar_validate((gunichar)code))
        return 0;
    g_string_append_unichar(out, (gunichar)code);
    return (gsize)(end + 1 - at);
}

/* Like the above, and also those of HTML 4, such as "&eacute;". */
static gsize append_any_entity(GString *out, const char *at)
{
    gsize length = append_entity(out, at);
    if (length > 0)
        return length;
    g_autofree char *name = g_strndup(at + 1, LONGEST_ENTITY);
    char *end = strchr(name, ';');
    if (end == NULL)
        return 0;
    *end = '\0';
    /* Newer releases of libxml2 deprecate it. */
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    const htmlEntityDesc *entity = htmlEntityLookup((const xmlChar *)name);
    G_GNUC_END_IGNORE_DEPRECATIONS
    if (entity == NULL)
        return 0;
    g_string_append_unichar(out, entity->value);
    return strlen(name) + 2;
}

char *wg_label_read_plain(const char *raw)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *c = raw; *c != '\0';) {
        gsize length = *c == '&' ? append_entity(text, c) : 0;
        if (*c == '\\' && (c[1] == '\\' || c[1] == 'n')) {
            length = 2;
            g_string_append_c(text, c[1] == 'n' ? '\n' : '\\');
        } else if (length == 0) {
            length = 1;
            g_string_append_c(text, *c);
        }
        c += length;
    }
    return g_utf8_make_valid(text->str, -1);
}

static const char *expand(char letter, const WgLabelContext *context)
{
    switch (letter) {
    case 'G':
        return context->graph;
    case 'N':
        return context->node;
    case 'E':
        return context->edge;
    case 'T':
        return context->tail;
    case 'H':
        return context->head;
    case 'n':
    case 'l':
    case 'r':
        return context->is_html ? NULL : "\n";
    default:
        return NULL;
    }
}

/* This and the next return how many bytes they have taken. */
static gsize append_escape(GString *out, const char *at, const WgLabelContext *context)
{
    const char *meaning = expand(at[1], context);
    if (meaning != NULL)
        g_string_append(out, meaning);
    else if (context->is_html || at[1] == '\0')
        return 0;
    else
        g_string_append_c(out, at[1]);
    return 2;
}

static gsize skip_past(const char *at, const char *end)
{
    const char *found = strstr(at, end);
    return found != NULL ? (gsize)(found - at) + strlen(end) : strlen(at);
}

static void append_gap(GString *out)
{
    if (out->len > 0 && out->str[out->len - 1] != ' ')
        g_string_append_c(out, ' ');
}

static gsize append_markup(GString *out, const char *at, const WgLabelContext *context)
{
    if (g_ascii_isspace(*at) || (context->is_record && strchr("|{}", *at) != NULL)) {
        append_gap(out);
        return 1;
    }
    if (*at != '<')
        return 0;
    if (g_ascii_strncasecmp(at, "<br", 3) == 0 || g_ascii_strncasecmp(at, "</td", 4) == 0)
        append_gap(out);
    return skip_past(at, g_str_has_prefix(at, "<!--") ? "-->" : ">");
}

char *wg_label_read(const char *raw, const WgLabelContext *context)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean has_markup = context->is_html || context->is_record;
    gboolean ends_line = FALSE;
    for (const char *c = raw; *c != '\0';) {
        gsize length = 0;
        if (*c == '&')
            length = append_any_entity(text, c);
        else if (*c == '\\')
            length = append_escape(text, c, context);
        else if (has_markup)
            length = append_markup(text, c, context);
        if (length == 0)
            g_string_append_c(text, *c);
        ends_line = *c == '\\' && length == 2 && strchr("nlr", c[1]) != NULL;
        c += MAX(length, 1);
    }
    /* An escape after the last line only aligns it. */
    char *valid = g_utf8_make_valid(text->str, (gssize)text->len - ends_line);
    return has_markup ? g_strstrip(valid) : valid;
}
