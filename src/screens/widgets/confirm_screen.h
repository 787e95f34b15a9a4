/* A panel that asks before something is lost. The choice starts on the answer that loses nothing.
 */
#ifndef DIMHALL_SCREENS_WIDGETS_CONFIRM_SCREEN_H
#define DIMHALL_SCREENS_WIDGETS_CONFIRM_SCREEN_H

#include "screens/screen.h"

typedef struct {
    const char *title;  /* a literal */
    const char *text;   /* printable; copied */
    const char *accept; /* the label of the line that goes ahead; a literal */

    /* Called once the panel has closed, with a copy of `argument`. */
    void (*on_accept)(const ScreenContext *context, const void *argument);
    const void *argument;
    size_t argument_size;
} Confirmation;

extern const ScreenDef confirm_screen;

void confirm_screen_open(const ScreenContext *context, const Confirmation *confirmation);

#endif
