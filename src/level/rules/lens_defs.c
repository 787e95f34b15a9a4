#include "level/rules/lens_defs.h"

#include "base/common.h"

#include <assert.h>

const LensDef lens_defs[] = {
    [LENS_LONG_BEAM] = {.title = "Bull's-eye lens", .effect = "your lantern lights five cells"},
    [LENS_STICKY_FLARES] = {.title = "Pitch lens",
                            .effect = "flares stick to enemies, and burn them"},
    [LENS_HEALING_LAMPS] = {.title = "Hearth lens", .effect = "each new lamp heals you"},
    [LENS_FREE_LAMPS] = {.title = "Miser's lens", .effect = "lamps need no oil"},
    [LENS_NIGHT_SIGHT] = {.title = "Cat's-eye lens",
                          .effect = "the dark does not soften your blows"},
    [LENS_NO_FLASH] = {.title = "Smoked lens",
                       .effect = "your shots do not show you, and are half as loud"},
    [LENS_BURNING_LAMPS] = {.title = "Burning glass",
                            .effect = "a lamp burns the enemies near it as it lights"},
    [LENS_FAST_RELOAD] = {.title = "Quicksilver lens",
                          .effect = "weapons are ready a quarter sooner"},
    [LENS_SHIELDING_LAMPS] = {.title = "Warding lens",
                              .effect = "wounds are halved by a lamp that you lit"},
};
static_assert(COUNT_OF(lens_defs) == LENS_COUNT, "every LensKind needs a row");
