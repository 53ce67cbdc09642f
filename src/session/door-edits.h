/* Selecting and changing a document's doors, each as one thing. */
#pragma once

#include "routes/door-maker.h"
#include "session/document.h"

/* Runs if the world is written to a source that has no areas. */
WgDoorStyle wg_world_door_style(const WgWorld *world);

WgDoorMaker wg_document_get_door_maker(WgDocument *self);

/* Selects all of the door that has this portal. NULL selects nothing. */
void wg_document_select_door(WgDocument *self, const WgPortal *portal);

/* The doors that the selected portals make by themselves. */
WgDoors *wg_doors_new_selected(const WgWorld *world, const WgSelection *selection);

/* Each is one undo step, on a door of the present world. See world/door-edits.h. */
void wg_document_move_door(WgDocument *self, const WgDoor *door, WgPoint cell);
void wg_document_move_landings(WgDocument *self, const WgDoor *door, WgPoint cell);
void wg_document_retarget_door(WgDocument *self, const WgDoor *door, const char *to, WgPoint land);
gboolean wg_document_resize_door(WgDocument *self, const WgDoor *door, WgArea bounds,
                                 GError **error);

/* A portal that shows a door in a form: its middle, with the bounds of a run for its area. */
WgPortal *wg_door_dup_stand_in(const WgDoor *door);

/* Whether it is one of those that the portals of a door have each their own of. */
gboolean wg_field_places_door(const WgField *field);

/* Moves or resizes a door so that its stand-in has this text in such a field. */
gboolean wg_document_place_door(WgDocument *self, const WgDoor *door, const WgField *field,
                                const char *text, GError **error);

/* For each selected door, one beside its landing that lands beside it. */
void wg_document_add_returns(WgDocument *self);

/* The selection, and the portals that leave its maps. */
WgSelection *wg_document_dup_selection_with_exits(WgDocument *self);
