/* Fuzzes the reader of saved games, and plays a little of whatever it accepts. */
#include "fuzz/harness.h"

#include "campaign/save_file.h"

#include <stdlib.h>

void fuzz_write_seeds(void)
{
    Error error;

    fuzz_write_text(
        "seed.map",
        "dimhall-map 2\nL = lamp small\nw = enemy stoker facing=west\nk = item stew\n? = secret\n"
        "l = prop brazier light=#FF8000\ngrid\n########\n#>k.w.D.\n#?lL####\n#..#");

    Run *run = run_begin(&fuzz_paths, "seed.map", 1, game_setup(MAX_SKILL, 0), &error);
    if (run == NULL)
        abort();
    for (int tick = 0; tick < GAME_TICKS_PER_SECOND; tick++)
        game_tick(
            &run->game,
            &(Command){.turn = ANGLE_DEGREES(2), .use = true, .flare = true, .fire = tick > 40});
    if (!save_write(&fuzz_paths, run, "corpus/save", &error))
        abort();
    run_free(run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;

    fuzz_play(save_read(&fuzz_paths, fuzz_write("input", data, size), &error), &error);
    return 0;
}
