#include "base/rgb.h"

#include <stdlib.h>
#include <string.h>

bool rgb_parse(const char *text, Rgb *colour)
{
    enum { CHANNELS = 3, MAX_DIGITS = 4, HEX = 16 };

    if (text[0] != '#')
        return false;

    const char *digits = text + 1;
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    const size_t each = length / CHANNELS;
    if (digits[length] != '\0' || length % CHANNELS != 0 || each < 1 || each > MAX_DIGITS)
        return false;

    *colour = RGB_BLACK;
    for (const char *channel = digits; *channel != '\0'; channel += each) {
        /* A lone digit is doubled, and digits after the second are below our precision. */
        const char leading[] = {channel[0], channel[each > 1], '\0'};
        *colour = *colour << 8 | (Rgb)strtoul(leading, NULL, HEX);
    }
    return true;
}
