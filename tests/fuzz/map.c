/* Fuzzes the map and maze readers, and play on what they accept. */
#include "fuzz/harness.h"

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/maze", "A title\n\n+--+--+\n|S    |\n+  +  +\n|  |E |\n+--+--+\n");
    fuzz_write_text("corpus/digits", "3 3\n{{1,1,1},\n{1,0,2},\n{1,0,1}}\n");
    fuzz_write_text("corpus/legend",
                    "dimhall-map 2\nL = lamp great lit=no\nW = floor hazard=water\n"
                    "name = N\npar = 9\nstory = {use}\nmusic = boss\n"
                    "? = secret brick\nl = decor lantern light=#FFC070\nx = exit\n"
                    "w = enemy warden facing=west stance=patrol skill=2\nn = note Hi\n"
                    "k = item key-gold\nG = door lock=gold\ngrid\n"
                    "##########\n#@nkl.Gw.x\n#LW?######\n###.#\n");
    fuzz_write_text(
        "corpus/heights",
        "dimhall-map 3\nmoon = west\nsky = brick\n| = grate\n? = secret\nx = exit side=wood\n"
        "e = enemy stoker\nl = lamp small\no = prop pillar\n~ = floor hazard=water\ngrid\n"
        "#######\n#>.|e.x\n#.~Do?.\n#l....#\nfloors\n\n.12 8\n.430z\n.5\n"
        "ceilings\nk.z\n.**c*9\n.*4\n.**b\n");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_begin_and_play(fuzz_write("input.map", data, size));
    return 0;
}
