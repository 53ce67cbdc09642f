#include "app/notes/note-list.h"

#include "app/notes/note-row.h"
#include "world/lookup.h"

#include <string.h>

#define FIRST_NOTES 5
#define MORE_NOTES 100

struct _WgNoteList {
    AdwBin parent_instance;
    WgNoteFill fill;
    gpointer source;
    GtkWidget *rows;
    GPtrArray *shown; /* a WgNote for each row */
    GStrv words;
    GHashTable *lengths; /* group key to how many of its notes the user wants to see */

    /* While it is filled. */
    GPtrArray *notes;
    GPtrArray *actions;
    WgNote *heading;
    guint n_wanted;
    guint n_matches;
};

G_DEFINE_FINAL_TYPE(WgNoteList, wg_note_list, ADW_TYPE_BIN)

static WgNote *append(WgNoteList *self, WgNoteKind kind, const char *text)
{
    WgNote *note = wg_note_new(kind, text);
    g_ptr_array_add(self->notes, note);
    return note;
}

static void end_group(WgNoteList *self)
{
    WgNote *heading = g_steal_pointer(&self->heading);
    guint n_more = self->n_matches - MIN(self->n_matches, self->n_wanted);
    if (heading == NULL)
        return;
    if (heading->detail != NULL)
        wg_text_set(&heading->detail, wg_integer_format(self->n_matches).text);
    if (self->n_matches == 0) {
        g_ptr_array_remove_index(self->notes, self->notes->len - 1);
    } else if (n_more > 0 && self->n_wanted > 0) {
        g_autofree char *text = g_strdup_printf(ngettext("%u more…", "%u more…", n_more), n_more);
        WgNote *more = append(self, WG_NOTE_MORE, text);
        more->group = g_strdup(heading->group);
        more->next_length = self->n_wanted + MORE_NOTES;
    }
}

void wg_note_list_begin_group(WgNoteList *self, const WgNoteGroup *group)
{
    const guint *length = g_hash_table_lookup(self->lengths, group->key);
    gboolean is_folded = group->starts_folded && self->words[0] == NULL;
    end_group(self);
    self->n_matches = 0;
    self->n_wanted = length != NULL ? *length : is_folded ? 0 : FIRST_NOTES;
    self->heading = append(self, WG_NOTE_HEADING, group->title);
    self->heading->group = g_strdup(group->key);
    self->heading->detail = g_strdup(group->shows_count ? "0" : NULL);
    self->heading->icon = group->icon;
    self->heading->style = group->style;
    self->heading->next_length = self->n_wanted > 0 ? 0 : FIRST_NOTES;
}

static gboolean matches(WgNoteList *self, const char *text, const char *detail)
{
    if (self->words[0] == NULL)
        return TRUE;
    g_autofree char *whole = g_strjoin("\n", self->heading->text, text, detail, NULL);
    g_autofree char *folded = wg_search_fold(whole);
    for (guint i = 0; self->words[i] != NULL; i++)
        if (strstr(folded, self->words[i]) == NULL)
            return FALSE;
    return TRUE;
}

gboolean wg_note_list_add(WgNoteList *self, const char *text, const char *detail,
                          const char *action)
{
    if (!matches(self, text, detail) || ++self->n_matches > self->n_wanted)
        return FALSE;
    WgNote *note = append(self, WG_NOTE_PLAIN, text);
    note->detail = g_strdup(detail);
    note->action = g_strdup(action);
    return TRUE;
}

void wg_note_list_add_hint(WgNoteList *self, const char *text)
{
    end_group(self);
    append(self, WG_NOTE_HINT, text);
}

void wg_note_list_add_button(WgNoteList *self, const char *label, const char *action)
{
    const WgNote *note = self->notes->pdata[self->notes->len - 1];
    g_ptr_array_add(note->buttons, g_strdup(label));
    g_ptr_array_add(note->buttons, g_strdup(action));
}

const char *wg_note_list_action(WgNoteList *self, const char *name, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autoptr(GVariant) target = g_variant_ref_sink(g_variant_new_va(format, NULL, &values));
    va_end(values);
    g_ptr_array_add(self->actions, g_action_print_detailed_name(name, target));
    return self->actions->pdata[self->actions->len - 1];
}

static GtkWidget *row_at(WgNoteList *self, guint index)
{
    return GTK_WIDGET(gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->rows), (int)index));
}

/* The focus stays at its place in the list. */
static void show_notes(WgNoteList *self, GPtrArray *notes)
{
    GtkWidget *focus = gtk_widget_get_focus_child(self->rows);
    int focus_index = focus != NULL ? gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(focus)) : -1;
    gboolean loses_focus = focus_index >= 0 && (focus_index >= (int)notes->len ||
                                                !wg_note_equal(notes->pdata[focus_index],
                                                               self->shown->pdata[focus_index]));
    if (loses_focus)
        gtk_root_set_focus(gtk_widget_get_root(self->rows), NULL);
    for (guint i = self->shown->len; i > notes->len; i--)
        gtk_list_box_remove(GTK_LIST_BOX(self->rows), row_at(self, i - 1));
    for (guint i = 0; i < notes->len; i++) {
        if (i < self->shown->len && wg_note_equal(notes->pdata[i], self->shown->pdata[i]))
            continue;
        if (i < self->shown->len)
            gtk_list_box_remove(GTK_LIST_BOX(self->rows), row_at(self, i));
        gtk_list_box_insert(GTK_LIST_BOX(self->rows), wg_note_row_new(notes->pdata[i]), (int)i);
    }
    g_ptr_array_unref(self->shown);
    self->shown = g_ptr_array_ref(notes);
    if (loses_focus && notes->len > 0)
        gtk_widget_grab_focus(row_at(self, MIN((guint)focus_index, notes->len - 1)));
}

static void refill(WgNoteList *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(GPtrArray) notes = self->notes = g_ptr_array_new_with_free_func(wg_note_free);
    gboolean is_current = self->fill(self, self->source);
    end_group(self);
    if (is_current && notes->len == 0)
        wg_note_list_add_hint(self, _("Nothing matches the filter."));
    g_ptr_array_set_size(self->actions, 0);
    if (is_current || notes->len > 0)
        show_notes(self, notes);
    wg_widget_set_outdated(self->rows, !is_current);
}

void wg_note_list_set_query(WgNoteList *self, const char *query)
{
    g_autofree char *folded = g_strstrip(wg_search_fold(query));
    g_strfreev(self->words);
    self->words = g_strsplit(folded, " ", -1);
    refill(self);
}

static void row_activated_cb(WgNoteList *self, GtkListBoxRow *row)
{
    const WgNote *note = self->shown->pdata[gtk_list_box_row_get_index(row)];
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    if (note->group != NULL) {
        g_hash_table_insert(self->lengths, g_strdup(note->group),
                            g_memdup2(&note->next_length, sizeof note->next_length));
        refill(self);
    } else if (note->action != NULL &&
               g_action_parse_detailed_name(note->action, &name, &target, NULL)) {
        gtk_widget_activate_action_variant(GTK_WIDGET(self), name, target);
    }
}

static gboolean grab_focus(GtkWidget *widget)
{
    GtkWidget *row = row_at(WG_NOTE_LIST(widget), 0);
    return row != NULL && gtk_widget_grab_focus(row);
}

static void finalize(GObject *object)
{
    WgNoteList *self = WG_NOTE_LIST(object);
    g_ptr_array_unref(self->shown);
    g_ptr_array_unref(self->actions);
    g_hash_table_unref(self->lengths);
    g_strfreev(self->words);
    G_OBJECT_CLASS(wg_note_list_parent_class)->finalize(object);
}

static void wg_note_list_class_init(WgNoteListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
}

static void wg_note_list_init(WgNoteList *self)
{
    self->shown = g_ptr_array_new();
    self->actions = wg_strings_new();
    self->words = g_new0(char *, 1);
    self->lengths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->rows = wg_widget_style(
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL), "notes");
    g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(row_activated_cb), self);
    g_signal_connect_after(self, "map", G_CALLBACK(refill), NULL);
    adw_bin_set_child(ADW_BIN(self), wg_scroller_new(self->rows));
}

WgNoteList *wg_note_list_new(const char *label, WgNoteFill fill, gpointer source)
{
    WgNoteList *self = g_object_new(WG_TYPE_NOTE_LIST, NULL);
    self->fill = fill;
    self->source = source;
    wg_widget_set_label(self->rows, label);
    wg_observe(source, "changed", G_CALLBACK(refill), self);
    return self;
}
