#include "session/autosaver.h"

#include "session/job.h"

/* The first change arms the timer and later ones do not put it off, so steady work is kept too. */
#define DELAY_MILLISECONDS 2000

struct WgAutosaver {
    WgDocument *document;
    WgAutosaveFile *file;
    WgFileSet *const *files;
    const WgViewParts *view;
    gboolean exists;
    gboolean has_failed;
    guint timer;
    WgJob *job;
};

typedef struct {
    WgAutosaveFile *file;
    guint ticket;
    WgWorld *world;
    WgAutosaveOrigin origin;
    WgJob *own_slot; /* for a deletion, which outlives whoever asked for it */
} Write;

static gboolean write_work(gpointer data, WgProgress *progress, GError **error)
{
    Write *write = data;
    return wg_autosave_file_write(write->file, write->ticket, write->world, &write->origin, error);
}

static void write_done(gpointer owner, gpointer data, const GError *error)
{
    WgAutosaver *self = owner;
    if (self == NULL)
        return;
    if (error != NULL && !self->has_failed)
        wg_document_tell(self->document, _("No draft can be kept, so save often. %s"),
                         error->message);
    self->has_failed = error != NULL;
}

static void free_write(gpointer data)
{
    Write *write = data;
    wg_autosave_file_unref(write->file);
    g_clear_pointer(&write->world, wg_record_unref);
    wg_autosave_origin_clear(&write->origin);
    g_free(write);
}

static const WgJobKind WRITE = {.work = write_work, .done = write_done, .free_data = free_write};

static Write *write_new(WgAutosaveFile *file)
{
    Write *write = g_new0(Write, 1);
    write->file = wg_autosave_file_ref(file);
    write->ticket = wg_autosave_file_take_ticket(file);
    return write;
}

void wg_autosaver_discard(WgAutosaveFile *file)
{
    Write *write = write_new(file);
    wg_job_start(&write->own_slot, &WRITE, NULL, write);
}

static void timer_cb(gpointer data)
{
    WgAutosaver *self = data;
    const WgWorld *world = wg_document_get_world(self->document);
    Write *write = write_new(self->file);
    write->world = wg_record_ref(world);
    write->origin = (WgAutosaveOrigin){
        .title = wg_document_dup_title(self->document),
        .project = g_strdup(wg_document_get_path(self->document)),
        .files = *self->files != NULL ? wg_file_set_ref(*self->files) : NULL,
        .view = wg_last_view_capture(self->view),
        .folder = g_strdup(world->folder),
        .time = g_get_real_time() / G_USEC_PER_SEC,
    };
    self->timer = 0;
    self->exists = TRUE;
    wg_job_start(&self->job, &WRITE, self, write);
}

static void drop_draft(WgAutosaver *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    wg_job_cancel(&self->job);
    if (self->exists)
        wg_autosaver_discard(self->file);
    self->exists = FALSE;
}

static void document_changed_cb(WgAutosaver *self)
{
    if (!wg_document_is_modified(self->document))
        drop_draft(self);
    else if (self->timer == 0)
        self->timer = g_timeout_add_once(DELAY_MILLISECONDS, timer_cb, self);
}

/* The route may be chosen after the last edit. */
static void route_changed_cb(WgAutosaver *self)
{
    if (self->exists && self->timer == 0)
        self->timer = g_timeout_add_once(DELAY_MILLISECONDS, timer_cb, self);
}

WgAutosaver *wg_autosaver_new(WgDocument *document, WgAutosaveFile *restored,
                              WgFileSet *const *files, const WgViewParts *view)
{
    WgAutosaver *self = g_new0(WgAutosaver, 1);
    self->document = g_object_ref(document);
    self->file = restored != NULL ? wg_autosave_file_ref(restored) : wg_autosave_file_new();
    self->exists = restored != NULL;
    self->files = files;
    self->view = view;
    g_signal_connect_swapped(view->routing, "changed", G_CALLBACK(route_changed_cb), self);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(document_changed_cb), self);
    g_signal_connect_swapped(document, "saved", G_CALLBACK(document_changed_cb), self);
    return self;
}

void wg_autosaver_free(WgAutosaver *self)
{
    drop_draft(self);
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_signal_handlers_disconnect_by_data(self->view->routing, self);
    g_object_unref(self->document);
    wg_autosave_file_unref(self->file);
    g_free(self);
}
