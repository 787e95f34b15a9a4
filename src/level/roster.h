/* Loads the pictures that the rules need, which no legend names: enemies, items and weapons. */
#ifndef DIMHALL_LEVEL_ROSTER_H
#define DIMHALL_LEVEL_ROSTER_H

#include "level/art.h"

/* Fills the level's roster, for the kinds that it has or that may be dropped in it. */
bool roster_load(const ArtSource *source, Error *error);

#endif
