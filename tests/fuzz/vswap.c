#include "fuzz/harness.h"

#include "support/wolf_data.h"

void fuzz_sow(void)
{
    static const Sketch floor = {.walls = {{0}, {1, 108, 90, 108, 108, 21}},
                                 .objects = {{0}, {0, 20, 0, 37, 110}}};
    static const uint16_t tiny[] = {3, 0, 1,  24, 0, 42, 0, 44, 0, 18,     2, 4, /* three pages */
                                    1, 1, 10, 7,  7, 4,  6, 0,  0, 0x8080, 0, 2};
    static WolfMaps maps;
    static Blob blob;

    wolf_data_make_maps(&maps, &floor, 1, true);
    blob_write(&maps.head, "MAPHEAD.WL1");
    blob_write(&maps.maps, "GAMEMAPS.WL1");
    for (int i = 0; i < COUNT_OF(tiny); i++)
        blob_add(&blob, tiny[i], sizeof tiny[i]);
    blob_write(&blob, "corpus/tiny");
    wolf_data_make_vswap(&blob, true);
    blob_write(&blob, "corpus/early");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_begin_and_play(fuzz_write("VSWAP.WL1", data, size));
    return 0;
}
