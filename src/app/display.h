/* Composes the screen from the view and what lies over it, and decides when to send it. */
#ifndef DIMHALL_APP_DISPLAY_H
#define DIMHALL_APP_DISPLAY_H

#include "app/cpu_throttle.h"
#include "app/play.h"
#include "render/quality.h"
#include "term/term.h"
#include "ui/status_bar.h"

/* Frames and bytes since `since`, for the link's figures. */
typedef struct {
    Micros since;
    int frames, bytes;
} Tally;

/* It points into itself, so it must not be moved. */
typedef struct {
    const Play *play; /* both borrowed */
    Term *term;
    Renderer renderer;
    Chooser chooser;
    QualityControl quality_control;
    double optimism; /* the bytes that the chooser predicts for each one really sent */

    bool blank; /* nothing is on the screen yet */
    bool text_changed;
    Hash scene, shown_scene; /* signatures of the picture as it is, and as it was last sent */
    Hash glanced_at;         /* the state of the play when `scene` was worked out */
    Micros still_since;
    Camera camera; /* of the last frame */
    Micros camera_moved_at;

    Workload workload;
    CpuThrottle throttle;

    Tally tally;
    LinkFigures figures;
    bool figures_at_rest;
} Display;

/* Call display_change_level before the first frame. */
void display_init(Display *display, const Play *play, Term *term);
void display_free(Display *display);

/* Starts afresh, with the play's style and size. Call it before the first frame. */
void display_reset(Display *display);

/* For when the play has another quest. Call display_reset after it. */
void display_change_level(Display *display);

/* True if the picture has not changed for a while. */
bool display_is_still(const Display *display, Micros now);

/* When there will be something to send and the link will take it. NEVER if nothing is to come. */
Micros display_deadline(const Display *display, Micros now);

/* Sends a frame if its deadline has come. */
void display_update(Display *display, Micros now);

/* Says that the loop has been at work between two times. */
void display_count_work(Display *display, Micros from, Micros to, Micros cpu);

#endif
