#include "screens/settings_change.h"

#include "config/settings_writer.h"
#include "screens/notice_screen.h"

void settings_change(const ScreenContext *context, const Settings *changed)
{
    const Settings before = *context->settings;
    Error error;

    *context->settings = *changed;
    if (!settings_write_changes(context->paths->settings, &before, changed, &error))
        notice_screen_open(context, error.text);
}
