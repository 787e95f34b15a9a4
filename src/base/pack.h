/* A zip file or a tarball, as its files in memory. It is never unpacked to disk. */
#ifndef DIMHALL_BASE_PACK_H
#define DIMHALL_BASE_PACK_H

#include "base/file.h"

enum {
    PACK_MAX_MIB = 64,           /* as it is stored */
    PACK_MAX_UNPACKED_MIB = 128, /* of all its files together */
    PACK_MAX_ENTRIES = 4096,
    PACK_NAME_CAPACITY = 512,
};

typedef struct {
    char *name; /* as pack_clean_name gives it */
    FileData data;
} PackFile;

/* Starts zeroed, and owns its files. It has no entry for a directory. */
typedef struct {
    PackFile *files;
    int count;
} Pack;

/* True for a regular file that begins as a zip file or a tarball does, and is no office document.
 */
bool pack_is_at(const char *path);

/*
 * Spells a name with one slash between its parts, and with no part that is "." or "..". False if it
 * is too long, or climbs out of the pack. The top of the pack is "".
 */
bool pack_clean_name(const char *given, char name[PACK_NAME_CAPACITY]);

/*
 * Keeps the regular files whose names can be cleaned, but for the shadows that macOS adds. Fails
 * past a limit, and in a build without libarchive. Whatever happens, the caller must pack_free it.
 */
bool pack_read(Pack *pack, const char *path, Error *error);

/* Takes over `data`. It replaces any file of the same name, as unpacking would. */
void pack_add(Pack *pack, const char *name, FileData data);

/* Writes a zip file, safely. The same files always give the same bytes. */
bool pack_write(const Pack *pack, const char *path, Error *error);

void pack_free(Pack *pack);

#endif
