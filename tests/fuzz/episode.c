/* Fuzzes an episode's file, and play by the rules that it gives. */
#include "fuzz/harness.h"

#include <sys/stat.h>

void fuzz_write_seeds(void)
{
    mkdir("tale", S_IRWXU);
    fuzz_write_text("tale/a.map", "x = exit leads=b\ngrid\n>.1.2.3x\n");
    fuzz_write_text("tale/b.map", "grid\n>.1\n");
    fuzz_write_text("corpus/tale",
                    "dimhall-episode 1\ntitle = T\nauthor = A\ntext = x\nfloor = a\n"
                    "secret-floor = b\nending = y\nscene = b.map\nstart_spare_weapons = organ\n"
                    "1 = enemy toad drop=crown\n2 = prop barrel size=400\n3 = enemy hound\n"
                    "[enemy toad like stoker]\ntitle = Toad\nart = warden\nhealth = 5\n"
                    "is_boss = yes\nattack = bite\n[weapon pistol]\nreach = 2.5\n");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_write("tale/episode.txt", data, size);
    fuzz_begin_and_play("tale");
    return 0;
}
