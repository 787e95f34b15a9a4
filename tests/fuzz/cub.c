/* Fuzzes the cub3D reader, and play on what it accepts. */
#include "fuzz/harness.h"

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/plain", "NO art/brick.xpm\nSO ./x/art/wood.xpm\nWE w.png\nEA art\n"
                                    "F 1, 2,3\nC 4,5,6\n\n 111\n11N11\n10001\n11111");
    fuzz_write_text("corpus/dialect",
                    "R 640 480\nS art/urn.xpm\nD art/wood.xpm\n3 a b\nFT art/moss.xpm\n"
                    "1 1 1 1 1 1\n1 E d 2 3 1\n1 1 1 1 1 1\n");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_begin_and_play(fuzz_write("input.cub", data, size));
    return 0;
}
