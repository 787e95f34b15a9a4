/* Fuzzes the reader of Wolfenstein's VSWAP, and the making of art and sounds from it. */
#include "fuzz/harness.h"

#include "formats/wolf/wolf_art.h"
#include "support/wolf_data.h"

void fuzz_write_seeds(void)
{
    /* A sprite, a sound and the list of sounds. */
    static const uint16_t tiny[] = {3, 0, 1,  24, 0, 42, 0, 44, 0, 18,     2, 4,
                                    1, 1, 10, 7,  7, 4,  6, 0,  0, 0x8080, 0, 2};
    static Blob blob;

    for (int i = 0; i < COUNT_OF(tiny); i++)
        blob_add(&blob, tiny[i], sizeof tiny[i]);
    blob_write(&blob, "corpus/tiny");
    wolf_data_make_vswap(&blob, true);
    blob_write(&blob, "corpus/early");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"vswap:wall:0", "vswap:door:7", "vswap:sprite:0", "sentry",
                                        "hand-organ-2"};
    static Level level;
    Vswap vswap;
    Error error;

    if (!vswap_open(&vswap, fuzz_write("input", data, size), &error)) {
        fuzz_check_text(error.text);
        return 0;
    }

    const ArtSource source = {.level = &level,
                              .level_path = "input",
                              .stock_directory = fuzz_paths.art,
                              .supplier = wolf_art_supplier(&vswap)};
    ArtId id = 0;
    for (int i = 0; i < COUNT_OF(names); i++)
        art_load_supplied(&source, names[i], &id, &error);
    wolf_art_load_sounds(&level, &vswap);
    level_free(&level);
    vswap_close(&vswap);
    return 0;
}
