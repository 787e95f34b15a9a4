/* Follows one mouse button from its press to its release, and ignores the others meanwhile. */
#ifndef DIMHALL_INPUT_MOUSE_DRAG_H
#define DIMHALL_INPUT_MOUSE_DRAG_H

#include "term/input/event.h"

/* Starts zeroed. */
typedef struct {
    bool is_down;
    MouseButton button;
} MouseDrag;

/* False, changing nothing, for an event that is not part of the drag. */
bool mouse_drag_follow(MouseDrag *drag, const MouseEvent *event);

/* For when the release may never come. */
void mouse_drag_cancel(MouseDrag *drag);

#endif
