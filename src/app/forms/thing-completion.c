#include "app/forms/thing-completion.h"

#include "base/spelling.h"
#include "world/lookup.h"

#include <string.h>

#define MOST_OFFERED 1000

gboolean wg_field_lists_things(const WgField *field)
{
    return field == wg_record_type_find(&wg_map_type, "gives") ||
           field == wg_record_type_find(&wg_portal_type, "needs") ||
           field == wg_record_type_find(&wg_profile_type, "has");
}

static const char *find_last_word(const char *text)
{
    const char *word = text;
    for (const char *c = text; *c != '\0'; c = g_utf8_next_char(c))
        if (g_utf8_strchr(",，、", -1, g_utf8_get_char(c)) != NULL || (c == word && *c == ' '))
            word = g_utf8_next_char(c);
    return word;
}

static GtkEditable *entry_of(GtkEntryCompletion *completion)
{
    return GTK_EDITABLE(gtk_entry_completion_get_entry(completion));
}

/* A name that is typed out is not offered, so that Enter then applies it. */
static gboolean matches(GtkEntryCompletion *completion, const char *key, GtkTreeIter *row,
                        gpointer data)
{
    const char *word = find_last_word(gtk_editable_get_text(entry_of(completion)));
    g_autofree char *name = NULL;
    gtk_tree_model_get(gtk_entry_completion_get_model(completion), row, 0, &name, -1);
    if (name == NULL || *word == '\0' || g_str_equal(name, word))
        return FALSE;
    g_autofree char *typed = wg_search_fold(word);
    g_autofree char *known = wg_search_fold(name);
    return strstr(known, typed) != NULL;
}

static gboolean match_selected_cb(GtkEntryCompletion *completion, GtkTreeModel *model,
                                  GtkTreeIter *row)
{
    GtkEditable *entry = entry_of(completion);
    const char *text = gtk_editable_get_text(entry);
    g_autofree char *name = NULL;
    gtk_tree_model_get(model, row, 0, &name, -1);
    g_autofree char *whole =
        g_strdup_printf("%.*s%s", (int)(find_last_word(text) - text), text, name);
    gtk_editable_set_text(entry, whole);
    gtk_editable_set_position(entry, -1);
    return TRUE;
}

static void focus_entered_cb(WgDocument *document, GtkEventController *focus)
{
    g_autoptr(GPtrArray) things = wg_world_list_things(wg_document_get_world(document));
    g_autoptr(GtkListStore) names = gtk_list_store_new(1, G_TYPE_STRING);
    for (guint i = 0; i < MIN(things->len, MOST_OFFERED); i++)
        gtk_list_store_insert_with_values(names, NULL, -1, 0, things->pdata[i], -1);
    GtkEntry *entry = GTK_ENTRY(gtk_event_controller_get_widget(focus));
    gtk_entry_completion_set_model(gtk_entry_get_completion(entry), GTK_TREE_MODEL(names));
}

void wg_entry_offer_things(GtkEntry *entry, WgDocument *document)
{
    g_autoptr(GtkEntryCompletion) completion = gtk_entry_completion_new();
    gtk_entry_completion_set_text_column(completion, 0);
    gtk_entry_completion_set_match_func(completion, matches, NULL, NULL);
    g_signal_connect(completion, "match-selected", G_CALLBACK(match_selected_cb), NULL);
    gtk_entry_set_completion(entry, completion);
    GtkEventController *focus = gtk_event_controller_focus_new();
    wg_observe(focus, "enter", G_CALLBACK(focus_entered_cb), document);
    gtk_widget_add_controller(GTK_WIDGET(entry), focus);
}
