#include "render/text/ornament.h"

enum { BITS = 3, SIDE = 1 << BITS, STEP = FIXED_ONE / SIDE };

static Texel texel_at(const Texture *texture, int x, int y)
{
    return texture_sample(texture_sampler(texture, (Mip){BITS, BITS}), x * STEP, y * STEP);
}

/* An ornament hangs in the middle, so each row is compared with its own two ends. */
Ornament ornament_find(const Texture *texture)
{
    enum { MIN_DISTANCE = 3 * 20 * 20, MIN_TEXELS = 8 }; /* a few odd stones are no ornament */
    Ornament ornament = 0;
    int count = 0;

    for (int y = 0; y < SIDE; y++) {
        const Rgb wall =
            rgb_mix(texel_at(texture, 0, y), texel_at(texture, SIDE - 1, y), RGB_WHOLE / 2);

        for (int x = 1; x < SIDE - 1; x++) {
            if (rgb_distance(texel_at(texture, x, y), wall) > MIN_DISTANCE) {
                ornament |= (Ornament)1 << (x * SIDE + y);
                count++;
            }
        }
    }
    return count >= MIN_TEXELS ? ornament : 0;
}

bool ornament_covers(Ornament ornament, Fixed u, Fixed v)
{
    return (ornament >> (u / STEP * SIDE + v / STEP) & 1) != 0;
}
