/* What the mouse does in a game: it turns and fires in the view, and draws routes on the map. */
#ifndef DIMHALL_SCREENS_GAME_MOUSE_H
#define DIMHALL_SCREENS_GAME_MOUSE_H

#include "screens/screen.h"

void game_mouse(Screen *screen, const MouseEvent *event, const MouseDrag *drag);

#endif
