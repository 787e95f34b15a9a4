/* Lists the files of a directory that are its floors, in order. */
#ifndef DIMHALL_CAMPAIGN_FLOOR_FILES_H
#define DIMHALL_CAMPAIGN_FLOOR_FILES_H

#include "base/file.h"

#include <dirent.h>

/*
 * They are its maps and scenes; or, with none of those, its mazes in text; or else its pictures.
 * Returns and fills in what scandir would.
 */
int floor_files_list(const char *directory, struct dirent ***files);

/*
 * Shops put a game's data in a subdirectory, such as "base". If `directory` has no map or scene and
 * a subdirectory is a floor set, this changes it to that with the most floors.
 */
void floor_files_find_set_below(char directory[PATH_CAPACITY]);

#endif
