/* Tests of the check that a map's keys and exit can be reached. */
#include "support/fixture.h"
#include "support/runner.h"

#include "formats/level_reader.h"

#include <stdio.h>

/* The legend has 14 lines, so the grid begins on line 15. */
static const char reachability_legend[] =
    "G = door lock=gold\nV = door lock=silver\nX = door lock=shadow\n"
    "g = item key-gold\nv = item key-silver\nb = prop barrel\n"
    "? = secret\nC = enemy castellan\nx = exit\nL = lamp great\n~ = floor hazard=water\n% = floor "
    "hazard=lava\nf = lamp brazier\ngrid\n";

static const struct {
    const char *grid, *fault;
} grids[] = {
    {.grid = "SgGvVx"},
    {.grid = "SCG.x"},
    {.grid = "S?..\n#x##"},
    {.grid = "S.X..\nx####"},
    {.grid = "SGg.x", .fault = "m:15:3: cell 2,0: the key cannot be reached"},
    {.grid = "SgV.x", .fault = "m:15:5: cell 4,0: the exit cannot be reached"},
    {.grid = "S.b.x", .fault = "m:15:5: cell 4,0: the exit cannot be reached"},
    {.grid = "S?...x", .fault = "m:15:6: cell 5,0: the exit cannot be reached"},
    {.grid = "S#\n#.x", .fault = "m:16:3: cell 2,1: the exit cannot be reached"},
    {.grid = "SX.x", .fault = "m:15:4: cell 3,0: the exit lies behind a shadow lock"},
    {.grid = "gXSG.x", .fault = "m:15:1: cell 0,0: the key lies behind a shadow lock"},
    {.grid = "fSCG.x"},
    {.grid = "SCG.x\n###f#", .fault = "m:15:5: cell 4,0: the exit cannot be reached"},
    {.grid = "L.~Sx"},
    {.grid = "L#Sx", .fault = "m:15:1: cell 0,0: the great lamp cannot be reached"},
    {.grid = "L~Sx", .fault = "m:15:1: cell 0,0: the great lamp cannot be reached"},
    {.grid = "L.XSx", .fault = "m:15:1: cell 0,0: the great lamp lies behind a shadow lock"},
    {.grid = "S%.x", .fault = "m:15:4: cell 3,0: the exit cannot be reached"},
};

START_TEST(the_check_names_the_tile_that_cannot_be_reached)
{
    char text[512];
    Level level;
    Error error;

    snprintf(text, sizeof text, "%s%s\n", reachability_legend, grids[_i].grid);
    if (level_read(
            &level, fixture_write("m", text),
            (ReadOptions){.stock_directory = fixture_paths()->art, .check_reachability = true},
            &error))
        error.text[0] = '\0';
    ck_assert_str_eq(error.text, grids[_i].fault != NULL ? grids[_i].fault : "");
    level_free(&level);
}
END_TEST

TEST_SUITE("reachability", cases)
{
    ADD_FOR_EACH(cases, the_check_names_the_tile_that_cannot_be_reached, grids);
}
