/* Fuzzes the reader of the settings file. */
#include "fuzz/harness.h"

#include "config/settings.h"
#include "input/keymap.h"

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/config",
                    "# mine\nversion = 1\nfov = 75 # wide\nlook = ascii\nmouse = on\n"
                    "sound-command = cat\nkey-forward = z, up, comma\nkey-quit = none\n"
                    "key-map = # # a key, then a comment\n");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Settings settings = settings_default();
    char hint[KEY_LIST_CAPACITY];
    Error error;

    if (!settings_read(&settings, fuzz_write("input", data, size), &error))
        fuzz_check_text(error.text);
    keymap_expand(&(Keymap){.bindings = &settings.bindings}, "{forward} {quit}", hint, sizeof hint);
    fuzz_check_text(hint);
    return 0;
}
