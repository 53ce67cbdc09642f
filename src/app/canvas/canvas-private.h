#pragma once

#include "app/canvas/backdrop.h"
#include "app/canvas/canvas.h"
#include "session/addition.h"

typedef enum {
    WG_TOOL_NONE,
    WG_TOOL_MOVE,
    WG_TOOL_BAND,
    WG_TOOL_CONNECT,
    WG_TOOL_RETARGET,
    WG_TOOL_DRAW_DOOR, /* these three are the atlas's */
    WG_TOOL_MOVE_DOOR,
    WG_TOOL_MOVE_LANDING,
} WgTool;

static inline gboolean wg_tool_is_for_doors(WgTool tool)
{
    return tool >= WG_TOOL_DRAW_DOOR;
}

/* What the pointer is over, or dragging. It names maps by id, because scenes come and go. */
typedef struct {
    WgTool tool;
    char *map;     /* the card that is moved or connected from; the end that is retargeted */
    char *other;   /* the end that stays */
    gint64 portal; /* one of the door that is dragged */
    WgVector from;
    WgVector to;
    WgStickies *start; /* where all lay when a move began */
    gboolean is_dragging;
    gboolean adds; /* to the selection */
    gboolean is_double;
} WgGesture;

struct _WgCanvas {
    WgViewer parent_instance;
    WgSession *session;
    WgDocument *document; /* these five are its parts */
    WgRouting *routing;
    WgAnalyzer *analyzer;
    WgColouring *colouring;
    WgAtlasKeeper *keeper;
    const WgFilter *filter;
    WgWorld *preview; /* shown in place of the document's world while cards are dragged */
    char *home;
    WgBadges badges;

    WgScene *scene; /* while `staging` runs, of an earlier world */
    WgStickies *stickies;
    WgJob *staging;
    guint folding;        /* how far the latest scene folds its branches; 0 for not at all */
    WgCamera kept_camera; /* for the atlas, once it is ready; none if its zoom is 0 */
    WgRoute *route;
    WgDrawnRoute *drawn_route;
    double drawn_route_zoom;
    WgShifts shifts;
    WgBackdrop *backdrop;
    WgFraming awaited_framing;   /* to apply once the route is found */
    gconstpointer framed_former; /* the former route that was last framed; only compared */
    WgGesture gesture;
    WgVector spot; /* where the last menu was opened */
    gboolean has_spot;
    guint n_strides;
};

/* Stages the scene again, at once. */
void wg_canvas_refresh(WgCanvas *self);

/* The same, but in a worker if it is large; the new route is drawn on the old cards. */
void wg_canvas_restage(WgCanvas *self);
void wg_canvas_take_route(WgCanvas *self);

/* The world that it shows, or is about to. */
const WgWorld *wg_canvas_get_world(WgCanvas *self);
gboolean wg_canvas_is_filtered(WgCanvas *self);
guint wg_canvas_choose_folding(WgCanvas *self);

/* The card under a point, as it is drawn, and its box. */
const WgCard *wg_canvas_card_at(WgCanvas *self, WgVector point, double reach, WgBox *box);
WgBox wg_canvas_box_of(WgCanvas *self, const WgCard *card);

void wg_canvas_class_init_input(WgViewerClass *klass);
void wg_canvas_init_input(WgCanvas *self);
void wg_canvas_paint_gesture(WgCanvas *self, WgPen *pen, const WgPalette *palette);
void wg_canvas_clear_gesture(WgCanvas *self);

/* The selected link whose ends can be dragged, or NULL. */
const WgLink *wg_canvas_get_handled_link(WgCanvas *self);

/* If not, it tells the user why. */
gboolean wg_canvas_can_move_cards(WgCanvas *self);

/* Moves the selected maps and notes from where `start` and its scene have them. */
void wg_canvas_move_in(const WgStickies *start, WgWorld *draft, const WgSelection *selection,
                       WgVector shift);

/* Where the last menu was opened, once; otherwise where the pointer is. */
WgVector wg_canvas_take_spot(WgCanvas *self);

void wg_canvas_finish_move(WgCanvas *self);
void wg_canvas_finish_connect(WgCanvas *self, gboolean one_way);
void wg_canvas_finish_retarget(WgCanvas *self);
void wg_canvas_begin_map_at(WgCanvas *self, WgVector point);

/* Asks for the rest of an addition whose new map is to lie at `point`. */
void wg_canvas_ask_for_map(WgCanvas *self, const WgAddition *addition, WgVector point);
void wg_canvas_paint_handle(WgCanvas *self, WgPen *pen, const WgPalette *palette, WgVector point);

/* In canvas-doors.c. A door is found only in an atlas, and near enough to be seen. */
const WgDoor *wg_canvas_door_at(WgCanvas *self, WgVector point);
void wg_canvas_select_door(WgCanvas *self, const WgDoor *door, gboolean toggles);

/* Chooses the gesture's tool if it begins on a tile or a door, and otherwise returns FALSE. */
gboolean wg_canvas_aim_at_doors(WgCanvas *self);
void wg_canvas_finish_door(WgCanvas *self, gboolean one_way);
void wg_canvas_paint_door_gesture(WgCanvas *self, WgPen *pen, const WgPalette *palette);
