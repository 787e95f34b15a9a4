#include "level/kinds.h"

const char *const stance_names[] = {
    [STANCE_STAND] = "stand", [STANCE_PATROL] = "patrol",   [STANCE_AMBUSH] = "ambush",
    [STANCE_SLEEP] = "sleep", [STANCE_RESERVE] = "reserve", [STANCE_COUNT] = NULL};

const char *const hazard_names[] = {[HAZARD_NONE] = "none",
                                    [HAZARD_WATER] = "water",
                                    [HAZARD_LAVA] = "lava",
                                    [HAZARD_COUNT] = NULL};

const char *const music_names[] = {[MUSIC_KEEP] = "keep",
                                   [MUSIC_CRYPT] = "crypt",
                                   [MUSIC_FORGE] = "forge",
                                   [MUSIC_BOSS] = "boss",
                                   [MUSIC_COUNT] = NULL};
