/* What the programs of Wolfenstein 3D and Spear of Destiny know of each floor, and their data not.
 */
#ifndef DIMHALL_FORMATS_WOLF_WOLF_GAMES_H
#define DIMHALL_FORMATS_WOLF_WOLF_GAMES_H

#include "base/common.h"

typedef enum { WOLF_3D, WOLF_SPEAR, WOLF_GAME_COUNT } WolfGame;

enum { WOLF_NO_SLOT = -1 };

/* A slot is a floor's index in MAPHEAD, from 0. */
typedef struct {
    int ceiling;                  /* an index into the palette */
    int par_seconds;              /* 0 for none */
    int onward_slot, secret_slot; /* where the elevators lead; or WOLF_NO_SLOT */
    bool is_for_boss;
} WolfSlot;

/* For any slot from 0. One that the game does not have is grey, and has no par. */
WolfSlot wolf_games_slot(WolfGame game, int slot);

#endif
