#include "level/image/colour_names.h"

#include "base/text_file.h"

#include <strings.h>

static const struct {
    const char *name;
    Rgb colour;
} named_colours[] = {
    {.name = "beige", .colour = 0xF5F5DC},         {.name = "black", .colour = 0x000000},
    {.name = "blue", .colour = 0x0000FF},          {.name = "brown", .colour = 0xA52A2A},
    {.name = "chocolate", .colour = 0xD2691E},     {.name = "cyan", .colour = 0x00FFFF},
    {.name = "darkblue", .colour = 0x00008B},      {.name = "darkcyan", .colour = 0x008B8B},
    {.name = "darkgray", .colour = 0xA9A9A9},      {.name = "darkgreen", .colour = 0x006400},
    {.name = "darkgrey", .colour = 0xA9A9A9},      {.name = "darkred", .colour = 0x8B0000},
    {.name = "darkslategray", .colour = 0x2F4F4F}, {.name = "dimgray", .colour = 0x696969},
    {.name = "dimgrey", .colour = 0x696969},       {.name = "firebrick", .colour = 0xB22222},
    {.name = "forestgreen", .colour = 0x228B22},   {.name = "gainsboro", .colour = 0xDCDCDC},
    {.name = "gold", .colour = 0xFFD700},          {.name = "goldenrod", .colour = 0xDAA520},
    {.name = "gray", .colour = 0xBEBEBE},          {.name = "green", .colour = 0x00FF00},
    {.name = "grey", .colour = 0xBEBEBE},          {.name = "ivory", .colour = 0xFFFFF0},
    {.name = "khaki", .colour = 0xF0E68C},         {.name = "lightgray", .colour = 0xD3D3D3},
    {.name = "lightgrey", .colour = 0xD3D3D3},     {.name = "limegreen", .colour = 0x32CD32},
    {.name = "magenta", .colour = 0xFF00FF},       {.name = "maroon", .colour = 0xB03060},
    {.name = "mediumblue", .colour = 0x0000CD},    {.name = "navy", .colour = 0x000080},
    {.name = "orange", .colour = 0xFFA500},        {.name = "peru", .colour = 0xCD853F},
    {.name = "pink", .colour = 0xFFC0CB},          {.name = "purple", .colour = 0xA020F0},
    {.name = "red", .colour = 0xFF0000},           {.name = "royalblue", .colour = 0x4169E1},
    {.name = "saddlebrown", .colour = 0x8B4513},   {.name = "salmon", .colour = 0xFA8072},
    {.name = "seagreen", .colour = 0x2E8B57},      {.name = "sienna", .colour = 0xA0522D},
    {.name = "skyblue", .colour = 0x87CEEB},       {.name = "slategray", .colour = 0x708090},
    {.name = "snow", .colour = 0xFFFAFA},          {.name = "steelblue", .colour = 0x4682B4},
    {.name = "tan", .colour = 0xD2B48C},           {.name = "tomato", .colour = 0xFF6347},
    {.name = "turquoise", .colour = 0x40E0D0},     {.name = "violet", .colour = 0xEE82EE},
    {.name = "wheat", .colour = 0xF5DEB3},         {.name = "white", .colour = 0xFFFFFF},
    {.name = "whitesmoke", .colour = 0xF5F5F5},    {.name = "yellow", .colour = 0xFFFF00},
};

/* "gray0" to "gray100", also spelled with an e. */
static bool grey_from_name(const char *name, Rgb *colour)
{
    enum { PREFIX_BYTES = 4, MAX_PERCENT = 100 };
    int percent = 0;

    if (strncasecmp(name, "gray", PREFIX_BYTES) != 0 &&
        strncasecmp(name, "grey", PREFIX_BYTES) != 0)
        return false;
    if (!text_to_int(name + PREFIX_BYTES, 0, MAX_PERCENT, &percent))
        return false;

    /* X11's table rounds the halves at 50% and 90% down, and the other halves up. */
    const bool rounds_down = percent == 50 || percent == 90;
    const int level = (percent * CHANNEL_MAX + MAX_PERCENT / 2 - rounds_down) / MAX_PERCENT;
    *colour = rgb_grey(level);
    return true;
}

bool colour_from_name(const char *name, Rgb *colour)
{
    for (int i = 0; i < COUNT_OF(named_colours); i++) {
        if (strcasecmp(name, named_colours[i].name) == 0) {
            *colour = named_colours[i].colour;
            return true;
        }
    }
    return grey_from_name(name, colour);
}
