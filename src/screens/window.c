#include "screens/window.h"

#include "config/auto_style.h"

Window window_fit(const Settings *settings, const Capabilities *capabilities, int cols, int rows)
{
    const RenderStyle style = auto_style_resolve(settings, capabilities);

    return (Window){.style = style,
                    .encoding = auto_style_encoding(settings, capabilities, style),
                    .capabilities = capabilities,
                    .cols = cols,
                    .rows = rows};
}
