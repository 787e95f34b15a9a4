/* Lists the files of a directory that are its floors, in order. */
#ifndef DIMHALL_CAMPAIGN_FLOOR_FILES_H
#define DIMHALL_CAMPAIGN_FLOOR_FILES_H

#include <dirent.h>

/*
 * They are its maps and scenes; or, with none of those, its mazes in text; or else its pictures.
 * Returns and fills in what scandir would.
 */
int floor_files_list(const char *directory, struct dirent ***files);

#endif
