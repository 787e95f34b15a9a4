/* Keeps what is changed in the menus, by editing the player's settings file as little as it can. */
#ifndef DIMHALL_CONFIG_SETTINGS_WRITER_H
#define DIMHALL_CONFIG_SETTINGS_WRITER_H

#include "config/settings.h"

/* Writes a line for each difference. Other lines and all comments stay. "" is no file. */
bool settings_write_changes(const char *path, const Settings *before, const Settings *after,
                            Error *error);

#endif
