#include "screens/settings/settings_change.h"

#include "config/settings_writer.h"
#include "config/terminal_choices.h"
#include "screens/widgets/dialog.h"

#include <assert.h>

void settings_change(const ScreenContext *context, const Settings *changed)
{
    const Settings before = *context->settings;
    Error error;

    *context->settings = *changed;
    if (!settings_write_changes(context->paths->settings, &before, changed, &error))
        dialog_tell_fault(context, error.text);
}

void settings_change_for_terminal(const ScreenContext *context, const TerminalChoice choices[],
                                  int count)
{
    Settings *settings = context->settings;
    TerminalChoice changes[CHOOSABLE_SETTING_COUNT];
    int change_count = 0;
    char path[PATH_CAPACITY];
    Error error;

    assert(count <= CHOOSABLE_SETTING_COUNT);
    for (int i = 0; i < count; i++) {
        TerminalChoice choice = choices[i];
        const int automatic = setting_defs[choice.setting].default_value;

        if (choice.value == automatic && settings->values[choice.setting] == automatic)
            choice.value = NO_CHOICE;
        if (choice.value != NO_CHOICE ||
            terminal_choices_get(&settings->terminal_choices, choice.terminal.text,
                                 choice.setting) != NO_CHOICE)
            changes[change_count++] = choice;
        terminal_choices_set(&settings->terminal_choices, &choice);
        settings->is_from_command_line[choice.setting] = false;
    }
    paths_terminals_file(context->paths, path);
    if (!terminals_file_write(path, changes, change_count, &error))
        dialog_tell_fault(context, error.text);
}
