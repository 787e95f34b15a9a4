/* Tests of mipmaps. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "base/rng.h"
#include "render/art/texture.h"

START_TEST(a_far_checkerboard_is_its_mean)
{
    Rgb pixels[64 * 64];
    Texture texture;

    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = IMAGE_OPAQUE | ((i + i / 64) % 2 ? 0xC8C8C8 : 0);
    texture_init(&texture, &(Image){.width = 64, .height = 64, .pixels = pixels}, 0);

    const Sampler far =
        texture_sampler(&texture, (Mip){texture_mip_for_pixels(20), texture_mip_for_pixels(64)});
    const Sampler near =
        texture_sampler(&texture, (Mip){texture_mip_for_pixels(64), texture_mip_for_pixels(64)});
    for (Fixed u = 0; u < FIXED_ONE; u += 999)
        ck_assert_uint_eq(texture_sample(far, u, u / 2) & RGB_WHITE, 0x646464);
    ck_assert_uint_eq(texture_sample(near, FIXED_ONE / 64, 0) & RGB_WHITE, 0xC8C8C8);
    texture_free(&texture);
}
END_TEST

START_TEST(a_batch_is_lit_as_each_texel_would_be)
{
    Rng rng = {1};

    for (int shade = 0; shade <= RGB_WHOLE; shade++) {
        Texel texels[TEXEL_BATCH];
        Rgb lights[TEXEL_BATCH];
        Rgb colours[TEXEL_BATCH];

        for (int i = 0; i < TEXEL_BATCH; i++) {
            texels[i] = rng_next(&rng);
            lights[i] = rng_next(&rng) & RGB_WHITE;
        }
        texels_lit(colours, texels, lights, (uint16_t)shade);
        for (int i = 0; i < TEXEL_BATCH; i++)
            ck_assert_uint_eq(colours[i], texel_lit(texels[i], rgb_scale(lights[i], shade)));
    }
}
END_TEST

TEST_SUITE("texture", cases)
{
    tcase_add_test(cases, a_batch_is_lit_as_each_texel_would_be);
    tcase_add_test(cases, a_far_checkerboard_is_its_mean);
}
