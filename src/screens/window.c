#include "screens/window.h"

#include "config/auto_style.h"

Window window_fit(const Settings *settings, const Capabilities *capabilities, int cols, int rows)
{
    const Settings in_force = settings_on_terminal(settings, capabilities->name);
    const RenderStyle style = auto_style_resolve(&in_force, capabilities);

    return (Window){.style = style,
                    .encoding = auto_style_encoding(&in_force, capabilities, style),
                    .capabilities = capabilities,
                    .cols = cols,
                    .rows = rows};
}
