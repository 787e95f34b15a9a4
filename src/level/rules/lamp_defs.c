#include "level/rules/lamp_defs.h"

#include <assert.h>

const LampDef lamp_defs[] = {
    [LAMP_SMALL] = {.name = "small",
                    .art_name = "lamp-small",
                    .reach = FIXED_RATIO(48, 10),
                    .lighting_range = FIXED_RATIO(16, 10),
                    .colour = 0xFFB868,
                    .points = 100,
                    .needs_oil = true},
    [LAMP_GREAT] = {.name = "great",
                    .art_name = "lamp-great",
                    .reach = FIXED_RATIO(85, 10),
                    .lighting_range = FIXED_RATIO(24, 10),
                    .colour = 0xFFD08C,
                    .points = 1000},
    [LAMP_BRAZIER] = {.name = "brazier",
                      .art_name = "lamp-brazier",
                      .reach = FIXED_RATIO(37, 10),
                      .lighting_range = FIXED_RATIO(19, 10),
                      .colour = 0xFF9048},
};
static_assert(COUNT_OF(lamp_defs) == LAMP_KIND_COUNT, "every LampKind needs a row");

const char *const *lamp_names(void)
{
    static const char *names[LAMP_KIND_COUNT + 1];

    for (int kind = 0; kind < LAMP_KIND_COUNT; kind++)
        names[kind] = lamp_defs[kind].name;
    return names;
}
