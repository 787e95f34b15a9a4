/* What a player has said of mazes that were in doubt, kept as dimhall-files(5) describes. */
#ifndef DIMHALL_CAMPAIGN_ANSWERS_H
#define DIMHALL_CAMPAIGN_ANSWERS_H

#include "campaign/paths.h"

/* A line that cannot be read costs only itself. The caller frees the list's answers. */
MazeAnswers answers_read(const Paths *paths);

/* Adds it to the list, and to the file. A failure is only of the file. */
bool answers_add(MazeAnswers *list, const Paths *paths, const MazeAnswer *answer, Error *error);

#endif
