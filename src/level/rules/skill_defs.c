#include "level/rules/skill_defs.h"

#include "base/common.h"

#include <assert.h>

/* Easiest first. */
static const SkillDef skill_defs[] = {
    {.title = "Candle", .damage_percent = 25, .rest_percent = 300},
    {.title = "Lantern", .damage_percent = 50, .rest_percent = 200},
    {.title = "Torch", .damage_percent = 75, .rest_percent = 100},
    {.title = "Pyre", .damage_percent = 100, .rest_percent = 70},
};
static_assert(COUNT_OF(skill_defs) == MAX_SKILL - MIN_SKILL + 1, "every skill needs a row");

const SkillDef *skill_def(int skill)
{
    assert(skill >= MIN_SKILL && skill <= MAX_SKILL);
    return &skill_defs[skill - MIN_SKILL];
}
