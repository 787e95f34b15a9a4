/* Writing a file so that a crash, kill -9 or a full disk leaves the old one whole. */
#ifndef DIMHALL_BASE_STORE_H
#define DIMHALL_BASE_STORE_H

#include "base/error.h"

#include <stdio.h>

typedef void (*StoreWriter)(FILE *stream, const void *context);

/* Makes missing directories, writes beside `path`, syncs and renames. It follows a link. */
bool store_write(const char *path, StoreWriter write, const void *context, Error *error);

/* Waits briefly for a lock that guards `path`. Returns a descriptor to close, or -1. */
int store_lock(const char *path, Error *error);

#endif
