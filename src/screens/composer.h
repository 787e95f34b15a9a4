/* The way from the screens to the cells of a frame, for the terminal and for a film alike. */
#ifndef DIMHALL_SCREENS_COMPOSER_H
#define DIMHALL_SCREENS_COMPOSER_H

#include "cells/chooser/quality.h"
#include "screens/screen.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    const ScreenContext *context; /* borrowed */
    const LinkFigures *link;      /* borrowed; for the overlay that shows them */
    Renderer renderer;
    int run_serial; /* of the session's run that the renderer was made for */
    CellChooser chooser;
    QualityControl quality; /* makes each frame, and keeps it in `shown` */
} Composer;

void composer_init(Composer *composer, const ScreenContext *context, const LinkFigures *link);
void composer_free(Composer *composer);

/*
 * Call it before each frame. It starts afresh if the level, the style or the encoding is new, or if
 * `repaint`, and returns whether it did.
 */
bool composer_fit(Composer *composer, bool repaint);

/* Differs whenever the picture under the text would. */
Hash composer_picture_signature(Composer *composer);

#endif
