/* The textures that a cub3D scene names, wherever its author kept them. */
#ifndef DIMHALL_LEVEL_CUB_CUB_ART_H
#define DIMHALL_LEVEL_CUB_CUB_ART_H

#include "level/art_loader.h"

/* Supplies the names below. `scene_path` must outlive it. */
ArtSupplier cub_art_supplier(const char *scene_path);

/* False if the path is too long for a name. In a sprite, black is transparent. */
bool cub_art_name(char name[LEVEL_NAME_CAPACITY], const char *path, bool is_sprite);

#endif
