/* The names that X11 has for colours, which image editors write into XPM files. */
#ifndef DIMHALL_LEVEL_IMAGE_COLOUR_NAMES_H
#define DIMHALL_LEVEL_IMAGE_COLOUR_NAMES_H

#include "base/rgb.h"

/* Looks up a name written without spaces, in any letter case. False if it is unknown. */
bool colour_names_find(const char *name, Rgb *colour);

#endif
