#include "level/kinds.h"

const char *const stance_names[] = {[STANCE_STAND] = "stand",
                                    [STANCE_PATROL] = "patrol",
                                    [STANCE_AMBUSH] = "ambush",
                                    [STANCE_COUNT] = NULL};

const char *const music_names[] = {[MUSIC_KEEP] = "keep",
                                   [MUSIC_CRYPT] = "crypt",
                                   [MUSIC_FORGE] = "forge",
                                   [MUSIC_BOSS] = "boss",
                                   [MUSIC_COUNT] = NULL};
