/* Encoding mixed frames as bytes. */
#include "support/runner.h"

#include "audio/pcm.h"

static int sample_at(const uint8_t bytes[], int index)
{
    return (int16_t)(bytes[2 * index] | bytes[2 * index + 1] << 8);
}

START_TEST(overload_bends_and_never_wraps)
{
    StereoFrame block[PCM_BLOCK_FRAMES];
    uint8_t bytes[PCM_BLOCK_BYTES];

    for (int i = 0; i < PCM_BLOCK_FRAMES; i++)
        block[i] = (StereoFrame){(float)i / 4, (float)-i / 4};
    pcm_encode(block, bytes);
    ck_assert_int_eq(sample_at(bytes, 2), 8192);
    for (int i = 1; i < PCM_BLOCK_FRAMES; i++) {
        ck_assert_int_ge(sample_at(bytes, 2 * i), sample_at(bytes, 2 * (i - 1)));
        ck_assert_int_eq(sample_at(bytes, 2 * i + 1), -sample_at(bytes, 2 * i));
    }
}
END_TEST

TEST_SUITE("pcm", cases)
{
    tcase_add_test(cases, overload_bends_and_never_wraps);
}
