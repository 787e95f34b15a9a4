/* The pages of a VSWAP as our pictures and recordings. */
#ifndef DIMHALL_LEVEL_WOLF_WOLF_ART_H
#define DIMHALL_LEVEL_WOLF_WOLF_ART_H

#include "level/art_loader.h"
#include "level/wolf/vswap.h"

/* Supplies the names below and those of the roster. `vswap` must outlive it. */
ArtSupplier wolf_art_supplier(const Vswap *vswap);

/* The eight last walls, in pairs. */
typedef enum {
    WOLF_DOOR_PLAIN,
    WOLF_DOOR_FRAME,
    WOLF_DOOR_ELEVATOR,
    WOLF_DOOR_LOCKED,
    WOLF_DOOR_COUNT
} WolfDoor;

/* Walls and doors each have a light picture, for north and south, and a dark one. */
void wolf_art_name_wall(char name[LEVEL_NAME_CAPACITY], int code, bool dark);
void wolf_art_name_door(char name[LEVEL_NAME_CAPACITY], WolfDoor door, bool dark);
void wolf_art_name_object(char name[LEVEL_NAME_CAPACITY], int code);

/* Those that the file has. */
void wolf_art_load_sounds(Level *level, const Vswap *vswap);

#endif
