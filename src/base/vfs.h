/*
 * The files that levels are made of. A path may lead through a pack as if that were a directory,
 * as in tale.zip/1-gate.map, so no reader knows where its file was. The process keeps the last pack
 * in memory until another is wanted or its file changes.
 */
#ifndef DIMHALL_BASE_VFS_H
#define DIMHALL_BASE_VFS_H

#include "base/file.h"

/* Starts zeroed, and owns its names. */
typedef struct {
    char **names;
    int count;
} NameList;

/* Adds a copy. */
void name_list_add(NameList *list, const char *name);
void name_list_free(NameList *list);

/* As file_read. */
bool vfs_read(FileData *data, const char *path, int max_mib, Error *error);

bool vfs_exists(const char *path);

/* True for a pack too, even one that is damaged. */
bool vfs_is_directory(const char *path);

/* True for a pack, and for any path through one. */
bool vfs_is_packed(const char *path);

/*
 * The entries of a directory whose names do not begin with a dot, in strcmp order. Whatever
 * happens, the caller must name_list_free them.
 */
bool vfs_list(NameList *list, const char *directory, Error *error);

/* Until it is called with NULL, adds the path of every file that vfs_read gives to `list`. */
void vfs_trace(NameList *list);

#endif
