/* Keeps what is changed in the menus, by editing the player's settings file as little as it can. */
#ifndef DIMHALL_CONFIG_SETTINGS_WRITER_H
#define DIMHALL_CONFIG_SETTINGS_WRITER_H

#include "config/settings.h"

/*
 * Edits the file so that it reads as it did, plus the differences from `before` to `after` that a
 * menu can make: values, keys and the name. What `before` has from the command line stays out of
 * the file, and what another game has written to it stays in, as do all comments.
 * A `path` of "" means that there is no file. On failure the file is unchanged.
 */
bool settings_write_changes(const char *path, const Settings *before, const Settings *after,
                            Error *error);

#endif
