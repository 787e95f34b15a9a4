#include "audio/pcm.h"

#include "base/byte_writer.h"

#include <math.h>

/* Exact up to the knee, and then bending towards full scale: a corner there would crackle. */
static float soft_clip(float level)
{
    static const float knee = 0.7F;
    const float headroom = 1 - knee;
    const float excess = fabsf(level) - knee;

    if (excess <= 0)
        return level;
    return copysignf(knee + headroom * excess / (headroom + excess), level);
}

void pcm_encode(const StereoFrame block[PCM_BLOCK_FRAMES], uint8_t bytes[PCM_BLOCK_BYTES])
{
    for (int i = 0; i < 2 * PCM_BLOCK_FRAMES; i++) {
        const float level = soft_clip(i % 2 == 0 ? block[i / 2].left : block[i / 2].right);

        bytes = byte_writer_number(bytes, (uint16_t)lrintf(level * INT16_MAX), sizeof(int16_t));
    }
}
