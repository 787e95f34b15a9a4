/* Turns the pages of a VSWAP file into images and sounds. */
#ifndef DIMHALL_FORMATS_WOLF_WOLF_ART_H
#define DIMHALL_FORMATS_WOLF_WOLF_ART_H

#include "formats/wolf/vswap.h"
#include "level/art_loader.h"

/* Supplies the wolf_art_name names and those of actor art. `vswap` must outlive it. */
ArtSupplier wolf_art_supplier(const Vswap *vswap);

/* The last eight wall pages, as pairs of a light and a dark one. */
typedef enum {
    WOLF_DOOR_PLAIN,
    WOLF_DOOR_FRAME,
    WOLF_DOOR_ELEVATOR,
    WOLF_DOOR_LOCKED,
    WOLF_DOOR_COUNT
} WolfDoor;

/* Art names. A wall or a door has a light image for north and south, and a dark one. */
void wolf_art_name_wall(char name[LEVEL_NAME_CAPACITY], int code, bool dark);
void wolf_art_name_door(char name[LEVEL_NAME_CAPACITY], WolfDoor door, bool dark);
void wolf_art_name_object(char name[LEVEL_NAME_CAPACITY], int code);

/* Fills the entries of `level->sounds` that the file has a sound for. They must be empty. */
void wolf_art_load_sounds(Level *level, const Vswap *vswap);

#endif
