#include "level/image/colour_names.h"

#include "base/text_file.h"

#include <strings.h>

static const struct {
    const char *name;
    Rgb colour;
} named_colours[] = {
    {"beige", 0xF5F5DC},         {"black", 0x000000},       {"blue", 0x0000FF},
    {"brown", 0xA52A2A},         {"chocolate", 0xD2691E},   {"cyan", 0x00FFFF},
    {"darkblue", 0x00008B},      {"darkcyan", 0x008B8B},    {"darkgray", 0xA9A9A9},
    {"darkgreen", 0x006400},     {"darkgrey", 0xA9A9A9},    {"darkred", 0x8B0000},
    {"darkslategray", 0x2F4F4F}, {"dimgray", 0x696969},     {"dimgrey", 0x696969},
    {"firebrick", 0xB22222},     {"forestgreen", 0x228B22}, {"gainsboro", 0xDCDCDC},
    {"gold", 0xFFD700},          {"goldenrod", 0xDAA520},   {"gray", 0xBEBEBE},
    {"green", 0x00FF00},         {"grey", 0xBEBEBE},        {"ivory", 0xFFFFF0},
    {"khaki", 0xF0E68C},         {"lightgray", 0xD3D3D3},   {"lightgrey", 0xD3D3D3},
    {"limegreen", 0x32CD32},     {"magenta", 0xFF00FF},     {"maroon", 0xB03060},
    {"mediumblue", 0x0000CD},    {"navy", 0x000080},        {"orange", 0xFFA500},
    {"peru", 0xCD853F},          {"pink", 0xFFC0CB},        {"purple", 0xA020F0},
    {"red", 0xFF0000},           {"royalblue", 0x4169E1},   {"saddlebrown", 0x8B4513},
    {"salmon", 0xFA8072},        {"seagreen", 0x2E8B57},    {"sienna", 0xA0522D},
    {"skyblue", 0x87CEEB},       {"slategray", 0x708090},   {"snow", 0xFFFAFA},
    {"steelblue", 0x4682B4},     {"tan", 0xD2B48C},         {"tomato", 0xFF6347},
    {"turquoise", 0x40E0D0},     {"violet", 0xEE82EE},      {"wheat", 0xF5DEB3},
    {"white", 0xFFFFFF},         {"whitesmoke", 0xF5F5F5},  {"yellow", 0xFFFF00},
};

/* "gray0" to "gray100", also spelled with an e. */
static bool grey_from_name(const char *name, Rgb *colour)
{
    enum { PREFIX = 4, HUNDRED = 100 };
    int percent = 0;

    if (strncasecmp(name, "gray", PREFIX) != 0 && strncasecmp(name, "grey", PREFIX) != 0)
        return false;
    if (!text_to_int(name + PREFIX, 0, HUNDRED, &percent))
        return false;

    /* X11's table rounds these two halves down and the others up. */
    const bool rounds_down = percent == 50 || percent == 90;
    const int level = (percent * CHANNEL_MAX + HUNDRED / 2 - rounds_down) / HUNDRED;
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
