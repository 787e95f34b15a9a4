/* Keeps what is changed in the menus, by editing the player's settings file as little as it can. */
#ifndef DIMHALL_APP_PREFERENCES_H
#define DIMHALL_APP_PREFERENCES_H

#include "app/settings.h"

/* Writes a line for each difference. Other lines and all comments stay. "" is no file. */
bool preferences_store(const char *path, const Settings *before, const Settings *after,
                       Error *error);

#endif
