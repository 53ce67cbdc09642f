#include "session/notes/notes.h"

#include "world/lookup.h"

#include <string.h>

#define FIRST_NOTES 5
#define MORE_NOTES 100

struct _WgNotes {
    WgObservable parent_instance;
    WgNotesFill fill;
    gpointer source;
    GListStore *store;
    char *query;
    gboolean is_shown;
    gboolean is_outdated;
    GHashTable *lengths; /* group key to how many of its notes the user wants to see */

    /* While it is filled. */
    GPtrArray *fresh;
    GStrv words;
    WgNote *heading;
    guint n_wanted;
    guint n_matches;
};

G_DEFINE_FINAL_TYPE(WgNotes, wg_notes, WG_TYPE_OBSERVABLE)

static WgNote *append(WgNotes *self, WgNoteKind kind, const char *group, const char *text)
{
    WgNote *note = g_object_new(WG_TYPE_NOTE, NULL);
    note->kind = kind;
    note->group = g_strdup(group);
    note->text = g_strdup(text);
    g_ptr_array_add(self->fresh, note);
    return note;
}

static void end_group(WgNotes *self)
{
    WgNote *heading = g_steal_pointer(&self->heading);
    guint n_more = self->n_matches - MIN(self->n_matches, self->n_wanted);
    if (heading == NULL)
        return;
    if (heading->detail != NULL)
        wg_text_set(&heading->detail, wg_integer_format(self->n_matches).text);
    if (self->n_matches == 0) {
        g_ptr_array_remove_index(self->fresh, self->fresh->len - 1);
    } else if (n_more > 0 && heading->is_open) {
        g_autofree char *text = g_strdup_printf(ngettext("%u more…", "%u more…", n_more), n_more);
        append(self, WG_NOTE_MORE, heading->group, text);
    }
}

static guint get_length(WgNotes *self, const char *group, guint fallback)
{
    const guint *length = g_hash_table_lookup(self->lengths, group);
    return length != NULL ? *length : fallback;
}

void wg_notes_begin_group(WgNotes *self, const WgNoteGroup *group)
{
    gboolean is_folded = group->starts_folded && self->words[0] == NULL;
    end_group(self);
    self->n_matches = 0;
    self->n_wanted = get_length(self, group->key, is_folded ? 0 : FIRST_NOTES);
    self->heading = append(self, WG_NOTE_HEADING, group->key, group->title);
    self->heading->mark = group->mark;
    self->heading->detail = g_strdup(group->hides_count ? NULL : "0");
    self->heading->is_open = self->n_wanted > 0;
}

static gboolean matches(WgNotes *self, const char *text, const char *detail)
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

WgNote *wg_notes_add(WgNotes *self, const char *text, const char *detail)
{
    if (!matches(self, text, detail))
        return NULL;
    if (++self->n_matches > self->n_wanted)
        return NULL;
    WgNote *note = append(self, WG_NOTE_PLAIN, self->heading->group, text);
    note->detail = g_strdup(detail);
    return note;
}

WgNote *wg_notes_add_hint(WgNotes *self, const char *text)
{
    end_group(self);
    return append(self, WG_NOTE_HINT, NULL, text);
}

/* Gives the words of `fresh` to the first note from `*position` on that acts like it. */
static gboolean update_alike(GListModel *model, const WgNote *fresh, guint *position)
{
    for (; *position < g_list_model_get_n_items(model); (*position)++) {
        g_autoptr(WgNote) note = g_list_model_get_item(model, *position);
        if (wg_note_acts_alike(note, fresh)) {
            g_object_set(note, "text", fresh->text, "detail", fresh->detail, "is-open",
                         fresh->is_open, NULL);
            return TRUE;
        }
    }
    return FALSE;
}

/* Replaces only the runs between the notes that stay. */
static void publish(GListStore *store, const GPtrArray *fresh)
{
    guint start = 0; /* both agree before this */
    for (guint i = 0; i <= fresh->len; i++) {
        guint end = i < fresh->len ? start : g_list_model_get_n_items(G_LIST_MODEL(store));
        if (i < fresh->len && !update_alike(G_LIST_MODEL(store), fresh->pdata[i], &end))
            continue;
        if (end > start || i > start)
            g_list_store_splice(store, start, end - start, i > start ? &fresh->pdata[start] : NULL,
                                i - start);
        start = i + 1;
    }
}

static void refill(WgNotes *self)
{
    if (!self->is_shown)
        return;
    g_autofree char *query = g_strstrip(wg_search_fold(self->query));
    g_auto(GStrv) words = g_strsplit(query, " ", -1);
    g_autoptr(GPtrArray) fresh = g_ptr_array_new_with_free_func(g_object_unref);
    self->words = words;
    self->fresh = fresh;
    self->is_outdated = !self->fill(self, self->source);
    end_group(self);
    if (!self->is_outdated && fresh->len == 0)
        wg_notes_add_hint(self, _("Nothing matches the filter."));
    if (fresh->len > 0)
        publish(self->store, fresh);
    wg_observable_update(self);
}

void wg_notes_toggle(WgNotes *self, const WgNote *note)
{
    guint length = note->is_open ? 0 : FIRST_NOTES;
    if (note->kind == WG_NOTE_MORE)
        length = get_length(self, note->group, FIRST_NOTES) + MORE_NOTES;
    g_hash_table_insert(self->lengths, g_strdup(note->group), g_memdup2(&length, sizeof length));
    refill(self);
}

GListModel *wg_notes_get_model(WgNotes *self)
{
    return G_LIST_MODEL(self->store);
}

gboolean wg_notes_is_outdated(WgNotes *self)
{
    return self->is_outdated;
}

static void finalize(GObject *object)
{
    WgNotes *self = WG_NOTES(object);
    g_object_unref(self->store);
    g_object_unref(self->source);
    g_hash_table_unref(self->lengths);
    g_free(self->query);
    G_OBJECT_CLASS(wg_notes_parent_class)->finalize(object);
}

static void wg_notes_class_init(WgNotesClass *klass)
{
    const WgProperty properties[] = {
        {"query", G_TYPE_STRING, .offset = offsetof(WgNotes, query)},
        {"is-shown", G_TYPE_BOOLEAN, .offset = offsetof(WgNotes, is_shown)},
        {"is-outdated", G_TYPE_BOOLEAN, .get = G_CALLBACK(wg_notes_is_outdated)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_notes_init(WgNotes *self)
{
    self->store = g_list_store_new(WG_TYPE_NOTE);
    self->query = g_strdup("");
    self->lengths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_signal_connect(self, "changed", G_CALLBACK(refill), NULL);
}

WgNotes *wg_notes_new(WgNotesFill fill, gpointer source)
{
    WgNotes *self = g_object_new(WG_TYPE_NOTES, NULL);
    self->fill = fill;
    self->source = g_object_ref(source);
    wg_observe(source, "changed", G_CALLBACK(refill), self);
    return self;
}
