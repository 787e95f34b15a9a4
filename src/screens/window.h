/* The terminal's window as screens see it: its size, and how it is drawn. */
#ifndef DIMHALL_SCREENS_WINDOW_H
#define DIMHALL_SCREENS_WINDOW_H

#include "cells/chooser/cell_encoding.h"
#include "config/settings.h"
#include "render/renderer.h"
#include "term/probe/capabilities.h"

typedef struct {
    RenderStyle style; /* what the settings come to on this terminal */
    CellEncoding encoding;
    const Capabilities *capabilities; /* borrowed */
    int cols, rows;
} Window;

/* Applies what the player has chosen for the terminal that `capabilities` names. */
Window window_fit(const Settings *settings, const Capabilities *capabilities, int cols, int rows);

#endif
