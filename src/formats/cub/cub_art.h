/* Finds and loads the images that a cub3D scene names, wherever its author kept them. */
#ifndef DIMHALL_FORMATS_CUB_CUB_ART_H
#define DIMHALL_FORMATS_CUB_CUB_ART_H

#include "level/art_loader.h"

/* Supplies the names that cub_art_name makes. `scene_path` must outlive it. */
ArtSupplier cub_art_supplier(const char *scene_path);

/* Makes the art name for a path; false if it is too long. In a sprite, black is transparent. */
bool cub_art_name(char name[LEVEL_NAME_CAPACITY], const char *path, bool is_sprite);

#endif
