/* Decides when to draw the screens, and at what quality, and sends each frame to the terminal. */
#ifndef DIMHALL_APP_DISPLAY_H
#define DIMHALL_APP_DISPLAY_H

#include "app/link_meter.h"
#include "screens/composer.h"
#include "term/term.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    Term *term; /* borrowed */
    Composer composer;

    bool is_blank; /* nothing is on the terminal yet */
    bool text_changed;
    Hash picture;       /* the signature of the picture as it is */
    Hash shown_picture; /* the signature of the picture that was last sent */
    Micros picture_changed_at;
    const Screen *shown_screen; /* the top one in the last frame; only ever compared */
    Camera camera;              /* of the last frame */
    Micros camera_moved_at;

    LinkMeter meter;
} Display;

void display_init(Display *display, const ScreenContext *context, Term *term);
void display_free(Display *display);

/* Starts afresh if the level or the style is new, or if `repaint`. Call it before display_update.
 */
void display_fit(Display *display, bool repaint);

/* Says that text has changed, though the picture may not have. */
void display_invalidate_text(Display *display);

/* True if the picture has not changed for a while. */
bool display_is_still(const Display *display, Micros now);

/* When there will be something to send and the link will take it. NEVER if nothing is to come. */
Micros display_deadline(const Display *display, Micros now);

/* Sends a frame if its deadline has come. */
void display_update(Display *display, Micros now);

/* True if a moving picture is visibly approximate. */
bool display_is_limited_by_link(const Display *display);

#endif
