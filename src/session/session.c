#include "session/session.h"

#include "base/path.h"
#include "formats/sync/source.h"
#include "session/deferral.h"
#include "session/notes/lists.h"
#include "world/lookup.h"

/* In a larger world, one frame has no time for both the route and the panels. */
#define MOST_MAPS_SHOWN_AT_ONCE 400

struct _WgSession {
    WgObservable parent_instance;
    WgDocument *document;
    WgWriteQueue *writes;
    WgProjectFile *file;
    WgRouting *routing;
    WgAnalyzer *analyzer;
    WgEditReport *edit_report;
    WgOperations *operations;
    WgNearest *nearest;
    WgAlternatives *alternatives;
    WgRouteReport *route_report;
    WgColouring *colouring;
    WgViewFilter *filter;
    WgViewpoint *viewpoint;
    WgAtlasKeeper *atlas_keeper;
    WgNotes *problem_notes;
    WgNotes *change_notes;
    WgNotes *answer_notes;
    WgNotes *rule_notes;
    WgNotes *output_notes;
    WgRecordList *maps;
    WgRecordList *portals;
    WgOutline *outline;
    GSimpleActionGroup *actions;
    WgDeferral frame;
};

G_DEFINE_FINAL_TYPE(WgSession, wg_session, WG_TYPE_OBSERVABLE)

WgDocument *wg_session_get_document(WgSession *self)
{
    return self->document;
}

WgWriteQueue *wg_session_get_writes(WgSession *self)
{
    return self->writes;
}

WgProjectFile *wg_session_get_file(WgSession *self)
{
    return self->file;
}

WgRouting *wg_session_get_routing(WgSession *self)
{
    return self->routing;
}

WgAnalyzer *wg_session_get_analyzer(WgSession *self)
{
    return self->analyzer;
}

WgEditReport *wg_session_get_edit_report(WgSession *self)
{
    return self->edit_report;
}

WgOperations *wg_session_get_operations(WgSession *self)
{
    return self->operations;
}

WgNearest *wg_session_get_nearest(WgSession *self)
{
    return self->nearest;
}

WgAlternatives *wg_session_get_alternatives(WgSession *self)
{
    return self->alternatives;
}

WgRouteReport *wg_session_get_route_report(WgSession *self)
{
    return self->route_report;
}

WgColouring *wg_session_get_colouring(WgSession *self)
{
    return self->colouring;
}

WgViewFilter *wg_session_get_filter(WgSession *self)
{
    return self->filter;
}

WgOutline *wg_session_get_outline(WgSession *self)
{
    return self->outline;
}

WgRecordList *wg_session_get_records(WgSession *self, const WgRecordType *type)
{
    return type == &wg_map_type ? self->maps : self->portals;
}

WgViewpoint *wg_session_get_viewpoint(WgSession *self)
{
    return self->viewpoint;
}

WgAtlasKeeper *wg_session_get_atlas_keeper(WgSession *self)
{
    return self->atlas_keeper;
}

GSimpleActionGroup *wg_session_get_actions(WgSession *self)
{
    return self->actions;
}

void wg_session_activate(WgSession *self, const char *name, GVariant *parameter)
{
    g_return_if_fail(g_action_group_has_action(G_ACTION_GROUP(self->actions), name));
    g_action_group_activate_action(G_ACTION_GROUP(self->actions), name, parameter);
}

void wg_session_reveal(WgSession *self, WgReveal what)
{
    g_signal_emit_by_name(self, "reveal", what);
}

void wg_session_point_at(WgSession *self, const WgSelection *selection)
{
    wg_document_select(self->document, selection);
    wg_viewpoint_look_inside(self->viewpoint, NULL);
    wg_session_reveal(self, WG_REVEAL_SELECTION_CENTRED);
}

void wg_session_apply_typing(WgSession *self)
{
    g_signal_emit_by_name(self, "apply-typing");
}

gboolean wg_session_awaits_frame(WgSession *self)
{
    return wg_deferral_is_waiting(&self->frame);
}

void wg_session_start_job(WgSession *self, const WgJobKind *kind, gpointer data)
{
    wg_operations_start(self->operations, kind, self, data);
}

static char *propose_folder(const WgWorld *world, const char *project, const char *source)
{
    if (project != NULL)
        return wg_path_folder(project);
    return source != NULL ? wg_source_dup_project_folder(world) : g_strdup(g_get_home_dir());
}

char *wg_session_propose_file(WgSession *self, const char *extension)
{
    const WgWorld *world = wg_document_get_world(self->document);
    g_autofree char *source = wg_source_dup_path(world);
    const char *project = wg_document_get_path(self->document);
    const char *beside = project != NULL ? project : source;
    g_autofree char *folder = propose_folder(world, project, source);
    g_autofree char *stem = beside != NULL
                                ? wg_path_stem(beside)
                                : g_strdelimit(wg_document_dup_title(self->document), "/\\", '-');
    g_autofree char *name = g_strconcat(stem, extension, NULL);
    return g_build_filename(folder, name, NULL);
}

/* Text is slow to lay out, so the parts that put things into words wait for the canvas. */
static void report_edit(WgSession *self)
{
    if (!wg_session_awaits_frame(self))
        wg_observable_changed(self->edit_report);
}

static void report_route(WgSession *self)
{
    if (!wg_session_awaits_frame(self))
        wg_route_report_refresh(self->route_report);
    report_edit(self);
}

static void nearest_moved_cb(WgSession *self)
{
    wg_session_reveal(self, WG_REVEAL_ROUTE_IF_HIDDEN);
}

static void announce_frame(gpointer self)
{
    report_route(self);
    g_signal_emit_by_name(self, "frame-drawn");
}

static void document_changed_cb(WgSession *self)
{
    if (wg_document_get_world(self->document)->maps->length > MOST_MAPS_SHOWN_AT_ONCE)
        wg_deferral_start(&self->frame, announce_frame, self);
}

static void finalize(GObject *object)
{
    WgSession *self = WG_SESSION(object);
    wg_deferral_cancel(&self->frame);
    wg_operations_abandon(self->operations);
    wg_project_file_stop(self->file);
    g_object_unref(self->file);
    g_object_unref(self->actions);
    g_object_unref(self->problem_notes);
    g_object_unref(self->change_notes);
    g_object_unref(self->answer_notes);
    g_object_unref(self->rule_notes);
    g_object_unref(self->output_notes);
    g_object_unref(self->atlas_keeper);
    g_object_unref(self->viewpoint);
    g_object_unref(self->outline);
    g_object_unref(self->portals);
    g_object_unref(self->maps);
    g_object_unref(self->filter);
    g_object_unref(self->edit_report);
    g_object_unref(self->operations);
    g_object_unref(self->nearest);
    g_object_unref(self->alternatives);
    g_object_unref(self->route_report);
    g_object_unref(self->colouring);
    g_object_unref(self->analyzer);
    g_object_unref(self->routing);
    g_object_unref(self->writes);
    g_object_unref(self->document);
    G_OBJECT_CLASS(wg_session_parent_class)->finalize(object);
}

static void wg_session_class_init(WgSessionClass *klass)
{
    const WgProperty properties[] = {
        {"document", WG_TYPE_DOCUMENT, .offset = offsetof(WgSession, document)},
        {"writes", WG_TYPE_WRITE_QUEUE, .offset = offsetof(WgSession, writes)},
        {"file", WG_TYPE_PROJECT_FILE, .offset = offsetof(WgSession, file)},
        {"routing", WG_TYPE_ROUTING, .offset = offsetof(WgSession, routing)},
        {"analyzer", WG_TYPE_ANALYZER, .offset = offsetof(WgSession, analyzer)},
        {"edit-report", WG_TYPE_EDIT_REPORT, .offset = offsetof(WgSession, edit_report)},
        {"operations", WG_TYPE_OPERATIONS, .offset = offsetof(WgSession, operations)},
        {"nearest", WG_TYPE_NEAREST, .offset = offsetof(WgSession, nearest)},
        {"alternatives", WG_TYPE_ALTERNATIVES, .offset = offsetof(WgSession, alternatives)},
        {"route-report", WG_TYPE_ROUTE_REPORT, .offset = offsetof(WgSession, route_report)},
        {"colouring", WG_TYPE_COLOURING, .offset = offsetof(WgSession, colouring)},
        {"problem-notes", WG_TYPE_NOTES, .offset = offsetof(WgSession, problem_notes)},
        {"change-notes", WG_TYPE_NOTES, .offset = offsetof(WgSession, change_notes)},
        {"answer-notes", WG_TYPE_NOTES, .offset = offsetof(WgSession, answer_notes)},
        {"rule-notes", WG_TYPE_NOTES, .offset = offsetof(WgSession, rule_notes)},
        {"output-notes", WG_TYPE_NOTES, .offset = offsetof(WgSession, output_notes)},
        {"outline", WG_TYPE_OUTLINE, .offset = offsetof(WgSession, outline)},
        {"filter", WG_TYPE_VIEW_FILTER, .offset = offsetof(WgSession, filter)},
        {"atlas-keeper", WG_TYPE_ATLAS_KEEPER, .offset = offsetof(WgSession, atlas_keeper)},
        {"viewpoint", WG_TYPE_VIEWPOINT, .offset = offsetof(WgSession, viewpoint)},
    };
    G_OBJECT_CLASS(klass)->finalize = finalize;
    wg_observable_class_install(klass, properties, G_N_ELEMENTS(properties));
    g_signal_new("reveal", WG_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
    g_signal_new("apply-typing", WG_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("frame-drawn", WG_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void wg_session_init(WgSession *self)
{
    self->writes = wg_write_queue_new();
    self->actions = g_simple_action_group_new();
}

WgSession *wg_session_new(WgDocument *document)
{
    WgSession *self = g_object_new(WG_TYPE_SESSION, NULL);
    self->document = g_object_ref(document);
    /* An edit reaches these in order, and widgets hear of it from the routing. */
    wg_observe(document, "changed", G_CALLBACK(document_changed_cb), self);
    self->maps = wg_record_list_new(document, &wg_map_type);
    self->portals = wg_record_list_new(document, &wg_portal_type);
    self->file = wg_project_file_new(document, self->writes);
    self->filter = wg_view_filter_new(document);
    self->outline = wg_outline_new(document, self->maps, self->filter);
    self->viewpoint = wg_viewpoint_new(document);
    self->routing = wg_routing_new(document);
    self->atlas_keeper = wg_atlas_keeper_new(self->routing, self->viewpoint);
    self->analyzer = wg_analyzer_new(self->routing);
    self->colouring = wg_colouring_new(self->routing, self->analyzer);
    self->edit_report = wg_edit_report_new(self->routing, self->analyzer);
    self->operations =
        wg_operations_new(self->writes, self->routing, self->analyzer, self->colouring);
    self->nearest = wg_nearest_new(self->routing);
    self->alternatives = wg_alternatives_new(self->routing);
    self->route_report = wg_route_report_new(self->routing);
    wg_observe(self->nearest, "moved", G_CALLBACK(nearest_moved_cb), self);
    wg_observe(self->routing, "changed", G_CALLBACK(report_route), self);
    wg_observe(self->analyzer, "changed", G_CALLBACK(report_edit), self);
    self->problem_notes = wg_problem_notes_new(self->analyzer);
    self->change_notes = wg_change_notes_new(self->colouring);
    self->answer_notes = wg_answer_notes_new(self->colouring);
    self->rule_notes = wg_rule_notes_new(self->analyzer);
    self->output_notes = wg_output_notes_new(document);
    return self;
}

/* Does what it can, and reports the first thing that it cannot. */
static void set_asked_route(WgRouting *routing, const WgOpening *opening, GError **error)
{
    const char *ids[2] = {NULL, NULL};
    if (wg_list_find(opening->world->profiles, opening->profile) != NULL)
        wg_routing_set_profile(routing, opening->profile);
    else if (opening->profile != NULL)
        wg_fail(error, WG_ERROR_INVALID, _("No profile is named “%s”"), opening->profile);
    for (int i = 0; i < 2 && opening->route[i] != NULL; i++) {
        const WgMap *map =
            wg_world_look_up(opening->world, opening->route[i], *error == NULL ? error : NULL);
        ids[i] = map != NULL ? map->id : NULL;
    }
    if (opening->route[0] != NULL)
        wg_routing_set_ends(routing, &(WgRouteEnds){.from = ids[0], .to = ids[1]});
}

WgSession *wg_session_open(const WgOpening *opening)
{
    g_autoptr(WgDocument) document = wg_document_new(opening->world, opening->project);
    if (opening->draft != NULL)
        wg_document_set_saved(document, NULL, opening->project);
    WgSession *self = wg_session_new(document);
    WgViewParts view = {.routing = self->routing,
                        .colouring = self->colouring,
                        .filter = self->filter,
                        .viewpoint = self->viewpoint};
    if (opening->view != NULL)
        wg_last_view_restore(&view, opening->view);
    else if (wg_opening_suits_atlas(opening))
        wg_viewpoint_set_style(self->viewpoint, WG_STYLE_ATLAS);
    g_autoptr(GError) error = NULL;
    set_asked_route(self->routing, opening, &error);
    if (error != NULL)
        g_object_set(self->file, "option-note", error->message, NULL);
    wg_project_file_start(self->file, opening, &view);
    return self;
}
