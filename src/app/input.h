/* What each key and click does, in the view, on the map and in the panels. */
#ifndef DIMHALL_APP_INPUT_H
#define DIMHALL_APP_INPUT_H

#include "app/play.h"
#include "ui/automap.h"

void input_event(Play *play, const Event *event, Micros now);

/* The map takes the mouse while it is open, whatever the setting. */
bool input_wants_mouse(const Play *play);

/* The map as it is shown, for drawing it and for finding what a click is on. */
Automap input_chart(const Play *play);

#endif
