/* Fuzzes the readers of the settings file and of the terminals file. */
#include "fuzz/harness.h"

#include "config/settings.h"
#include "config/terminal_choices.h"

#include "input/hint_text.h"
#include <stdlib.h>

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/config",
                    "# mine\nversion = 1\nfov = 75 # wide\nlook = ascii\nmouse = on\n"
                    "sound-command = cat\nkey-forward = z, up, comma\nkey-quit = none\n"
                    "key-map = # # a key, then a comment\n");
    fuzz_write_text("corpus/terminals", "# mine\nversion = 1\nkitty in tmux.glyphs = sextant\n"
                                        "screen.xterm-256color.colors = truecolor # by eye\n");
}

/* The input is also the name of a terminal, whose choice must survive being stored. */
static void fuzz_terminals_file(const uint8_t *data, size_t size)
{
    const char *path = fuzz_write("input", data, size);
    char name[2 * TERMINAL_NAME_CAPACITY] = "";
    TerminalChoices choices = {0};
    Error error;

    if (!terminals_file_read(&choices, path, &error))
        fuzz_check_text(error.text);
    for (size_t i = 0; i < size && i < sizeof name - 1; i++)
        name[i] = (char)data[i];

    const TerminalChoice choice = {
        .terminal = terminal_key_from(name), .setting = SETTING_GLYPHS, .value = 1};
    if (!terminals_file_write(path, &choice, 1, &error))
        return;
    terminals_file_read(&choices, path, &error);
    if (terminal_choices_get(&choices, name, SETTING_GLYPHS) != choice.value)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Settings settings = settings_default();
    char hint[KEY_LIST_CAPACITY];
    Error error;

    if (!settings_read(&settings, fuzz_write("input", data, size), &error))
        fuzz_check_text(error.text);
    hint_text_expand(&(Keymap){.bindings = &settings.bindings}, "{forward} {quit}", hint,
                     sizeof hint);
    fuzz_check_text(hint);
    fuzz_terminals_file(data, size);
    return 0;
}
