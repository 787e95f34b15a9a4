#include "input/mouse_drag.h"

bool mouse_drag_follow(MouseDrag *drag, const MouseEvent *event)
{
    /* The oldest mouse protocol does not say which button was released. */
    const bool is_same_button = event->button == drag->button || event->button == BUTTON_UNKNOWN;
    const bool is_of_button = event->phase == MOUSE_PRESSED || event->phase == MOUSE_DRAGGED ||
                              event->phase == MOUSE_RELEASED;

    if (!is_of_button || (drag->is_down && !is_same_button))
        return false;
    if (event->phase == MOUSE_PRESSED)
        *drag = (MouseDrag){.is_down = true, .button = event->button};
    if (!drag->is_down)
        return false;
    drag->is_down = event->phase != MOUSE_RELEASED;
    return true;
}

void mouse_drag_cancel(MouseDrag *drag)
{
    drag->is_down = false;
}
