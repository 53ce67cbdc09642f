#include "session/orphans.h"

#include "session/autosaver.h"
#include "session/job.h"

struct _WgOrphans {
    WgObservable parent_instance;
    GPtrArray *drafts;
    WgJob *finding;
};

G_DEFINE_FINAL_TYPE(WgOrphans, wg_orphans, WG_TYPE_OBSERVABLE)

static GPtrArray *drafts_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)wg_autosave_file_unref);
}

static gboolean find_work(gpointer found, WgProgress *progress, GError **error)
{
    g_ptr_array_extend_and_steal(found, wg_autosave_file_find_orphans());
    return TRUE;
}

static void find_done(gpointer owner, gpointer found, const GError *error)
{
    WgOrphans *self = owner;
    g_ptr_array_unref(self->drafts);
    self->drafts = g_ptr_array_ref(found);
    wg_observable_changed(self);
}

void wg_orphans_find(WgOrphans *self)
{
    static const WgJobKind kind = {
        .work = find_work, .done = find_done, .free_data = (GDestroyNotify)g_ptr_array_unref};
    wg_job_start(&self->finding, &kind, self, drafts_new());
}

WgAutosaveFile *wg_orphans_take(WgOrphans *self)
{
    if (self->drafts->len == 0)
        return NULL;
    WgAutosaveFile *draft = g_ptr_array_steal_index(self->drafts, 0);
    wg_observable_changed(self);
    return draft;
}

void wg_orphans_discard(WgOrphans *self)
{
    g_autoptr(WgAutosaveFile) draft = wg_orphans_take(self);
    if (draft != NULL)
        wg_autosaver_discard(draft);
}

static char *dup_note(WgOrphans *self)
{
    if (self->drafts->len == 0)
        return NULL;
    const WgAutosaveOrigin *origin = wg_autosave_file_get_origin(self->drafts->pdata[0]);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(origin->time);
    /* Translators: how to show when a draft was written; see g_date_time_format(). */
    g_autofree char *when = time != NULL ? g_date_time_format(time, _("%Y-%m-%d %H:%M")) : NULL;
    return g_strdup_printf(
        _("Waygate did not close properly. Unsaved changes to “%s” from %s were kept."),
        origin->title, when != NULL ? when : "?");
}

static void finalize(GObject *object)
{
    WgOrphans *self = WG_ORPHANS(object);
    wg_job_cancel(&self->finding);
    g_ptr_array_unref(self->drafts);
    G_OBJECT_CLASS(wg_orphans_parent_class)->finalize(object);
}

static void wg_orphans_class_init(WgOrphansClass *klass)
{
    const WgProperty note = {"note", G_TYPE_STRING, .dup = G_CALLBACK(dup_note)};
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, &note, 1);
}

static void wg_orphans_init(WgOrphans *self)
{
    self->drafts = drafts_new();
}

WgOrphans *wg_orphans_new(void)
{
    return g_object_new(WG_TYPE_ORPHANS, NULL);
}
