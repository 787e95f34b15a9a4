/* Fuzzes the reader of Wolfenstein's MAPHEAD and GAMEMAPS, and play on what it accepts. */
#include "fuzz/harness.h"

#include "support/wolf_data.h"

#include <unistd.h>

/* An input is a byte that picks the compression, the start of MAPHEAD, and then the floors. */
enum { HEAD_BYTES = 10, PREFIX_BYTES = 1 + HEAD_BYTES };

static WolfMaps files;

static void write_seed(const char *path, bool carmack)
{
    static Blob input;

    input.size = 0;
    blob_add(&input, carmack, 1);
    for (size_t i = 0; i < HEAD_BYTES + files.maps.size; i++)
        blob_add(&input, i < HEAD_BYTES ? files.head.bytes[i] : files.maps.bytes[i - HEAD_BYTES],
                 1);
    blob_write(&input, path);
}

void fuzz_write_seeds(void)
{
    static const char compressed[] = "\x0A\0\x08\0\x14\0\x01\xA7\x01\x02\xA8\x01\0";
    static const WolfFloor floor = {.walls = {{1, 1, 1, 1}, {1, 107, 92, 108, 106, 108, 108, 21}},
                                    .objects = {{0, 98}, {0, 20, 43, 92, 114, 37, 214}}};

    wolf_data_make_maps(&files, &floor, 1, false);
    write_seed("corpus/maptemp", false);
    wolf_data_make_raw(&files, compressed, sizeof compressed - 1);
    write_seed("corpus/gamemaps", true);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < PREFIX_BYTES)
        return 0;

    const char *maps = data[0] % 2 == 1 ? "GAMEMAPS.WL1" : "MAPTEMP.WL1";
    for (size_t i = 0; i < HEAD_BYTES; i++)
        files.head.bytes[i] = data[1 + i];
    blob_write(&files.head, "MAPHEAD.WL1");
    fuzz_begin_and_play(fuzz_write(maps, data + PREFIX_BYTES, size - PREFIX_BYTES));
    unlink(maps);
    return 0;
}
