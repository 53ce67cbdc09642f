#include "session/notes/note.h"

#include "base/error.h"

#include <gio/gio.h>

G_DEFINE_FINAL_TYPE(WgNote, wg_note, WG_TYPE_OBSERVABLE)

static char *print_action(const char *name, const char *format, va_list *values)
{
    if (format == NULL)
        return g_strdup(name);
    g_autoptr(GVariant) target = g_variant_ref_sink(g_variant_new_va(format, NULL, values));
    return g_action_print_detailed_name(name, target);
}

void wg_note_set_action(WgNote *self, const char *name, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_free(self->action);
    self->action = print_action(name, format, &values);
    va_end(values);
}

void wg_note_add_button(WgNote *self, const char *label, const char *name, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_ptr_array_add(self->buttons, g_strdup(label));
    g_ptr_array_add(self->buttons, print_action(name, format, &values));
    va_end(values);
}

gboolean wg_note_acts_alike(const WgNote *a, const WgNote *b)
{
    if (a->kind != b->kind || a->mark != b->mark || a->buttons->len != b->buttons->len ||
        g_strcmp0(a->group, b->group) != 0 || g_strcmp0(a->action, b->action) != 0)
        return FALSE;
    for (guint i = 0; i < a->buttons->len; i++)
        if (!g_str_equal(a->buttons->pdata[i], b->buttons->pdata[i]))
            return FALSE;
    return TRUE;
}

static void finalize(GObject *object)
{
    WgNote *self = WG_NOTE(object);
    g_free(self->group);
    g_free(self->text);
    g_free(self->detail);
    g_free(self->action);
    g_ptr_array_unref(self->buttons);
    G_OBJECT_CLASS(wg_note_parent_class)->finalize(object);
}

static void wg_note_class_init(WgNoteClass *klass)
{
    const WgProperty properties[] = {
        {"text", G_TYPE_STRING, .offset = offsetof(WgNote, text)},
        {"detail", G_TYPE_STRING, .offset = offsetof(WgNote, detail)},
        {"is-open", G_TYPE_BOOLEAN, .offset = offsetof(WgNote, is_open)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
}

static void wg_note_init(WgNote *self)
{
    self->mark = WG_NOTE_MARK_NONE;
    self->buttons = wg_strings_new();
}
