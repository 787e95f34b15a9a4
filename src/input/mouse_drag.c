#include "input/mouse_drag.h"

bool mouse_drag_follow(MouseDrag *drag, const MouseEvent *event)
{
    /* The oldest mouse protocol does not say which button was released. */
    const bool is_same_button = event->button == drag->button || event->button == BUTTON_UNKNOWN;

    if (drag->is_down && !is_same_button)
        return false;
    if (event->phase == MOUSE_PRESSED)
        *drag = (MouseDrag){.is_down = true, .button = event->button, .col = event->col};
    if (!drag->is_down)
        return false;
    drag->has_moved |= event->col != drag->col;
    drag->previous_col = drag->col;
    drag->col = event->col;
    drag->is_down = event->phase != MOUSE_RELEASED;
    return true;
}

void mouse_drag_cancel(MouseDrag *drag)
{
    drag->is_down = false;
}
