/* Works out the frame rate and the byte rate that the link overlay shows. */
#ifndef DIMHALL_APP_LINK_METER_H
#define DIMHALL_APP_LINK_METER_H

#include "ui/view_overlays.h"

/* Starts zeroed, and at rest. */
typedef struct {
    LinkFigures figures;
    bool is_counting; /* the figures were worked out while frames flowed */
    Micros counted_since;
    int frames, bytes;
} LinkMeter;

void link_meter_count_frame(LinkMeter *meter, int bytes);

/* Call it before each frame. `is_resting` says that no more frames are to follow that one. */
void link_meter_update(LinkMeter *meter, bool is_resting, Micros now);

#endif
