/* Tests of ambient light and lamplight. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/light/lighting.h"

START_TEST(light_falls_with_distance_pools_and_stops_at_walls)
{
    RenderFixture fixture;

    render_fixture_open(&fixture,
                        "l = decor lantern light=#FFFFFF\ngrid\nS.l.....\n########\n........\n",
                        LOOK_TEXTURED, GLYPHS_HALF, COLOURS_256);

    const Lighting lighting = lighting_for_level(&fixture.renderer.textures, COLOURS_CUSTOM);
    const Lightmap *lamps = &fixture.renderer.textures.lightmap;
    ck_assert_int_gt(rgb_luma(lighting_at_distance(&lighting, 1).ambient),
                     rgb_luma(lighting_at_distance(&lighting, 8).ambient) + 30);
    ck_assert_int_gt(rgb_luma(lightmap_at(lamps, vec_of(2.5, 0.5))),
                     rgb_luma(lightmap_at(lamps, vec_of(4.5, 0.5))) + 30);
    ck_assert_uint_eq(lightmap_at(lamps, vec_of(6.5, 0.5)), RGB_BLACK);
    ck_assert_uint_eq(lightmap_at(lamps, vec_of(2.5, 2.1)), RGB_BLACK);
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("lighting", cases)
{
    tcase_add_test(cases, light_falls_with_distance_pools_and_stops_at_walls);
}
