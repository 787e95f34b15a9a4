#include "input/glide.h"

#include <assert.h>
#include <stdlib.h>

static int64_t limited(int64_t amount, int64_t limit)
{
    if (llabs(amount) <= limit)
        return amount;
    return amount > 0 ? limit : -limit;
}

void glide_tap(Glide *glide, const GlideDef *def, int64_t amount, int ticks)
{
    const int64_t owed = glide->is_held ? 0 : glide->left;

    assert(ticks > 0);
    *glide = (Glide){.left = limited(owed + amount, def->max_left), .ticks_left = ticks};
}

void glide_hold(Glide *glide, const GlideDef *def, int64_t amount, int ticks)
{
    assert(ticks > 0);
    *glide = (Glide){
        .left = limited(glide->left + amount, def->max_left), .ticks_left = ticks, .is_held = true};
}

int64_t glide_tick(Glide *glide, const GlideDef *def, int64_t steady)
{
    /* The easing gives way to an even pace, which arrives on the last tick. */
    const int shares = int_clamp(glide->ticks_left, 1, def->ease_ticks);
    const int64_t amount = glide->is_held ? limited(glide->left, steady)
                                          : limited(glide->left / shares, def->max_per_tick);

    glide->left -= amount;
    glide->ticks_left = int_max(glide->ticks_left - 1, 0);
    if (glide->is_held && glide->ticks_left == 0)
        *glide = (Glide){0};
    return amount;
}
