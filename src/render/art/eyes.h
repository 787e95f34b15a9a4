/* Where an enemy's eyes are drawn, which in the dark are all that shows its state. */
#ifndef DIMHALL_RENDER_ART_EYES_H
#define DIMHALL_RENDER_ART_EYES_H

#include "render/view.h"

/* In pixels. The two eyes are alike, and never smaller than a pixel or touching. */
typedef struct {
    int left[2];
    int top;
    int width, height;
    Rgb colour;
} EyePlacement;

/* False if no eyes show: a lit enemy shows them only to strike, and none shows them from behind. */
bool eyes_place(const View *view, const Billboard *billboard, EyePlacement *placement);

/* Paints those that show. */
void eyes_paint(const View *view, const Billboard *billboard, Picture *picture);

#endif
