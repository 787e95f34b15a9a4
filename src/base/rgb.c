#include "base/rgb.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool rgb_parse(const char *text, Rgb *colour)
{
    enum { CHANNELS = 3, MAX_DIGITS = 4, HEX = 16 };

    if (text[0] != '#')
        return false;

    const char *digits = text + 1;
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    const size_t channel_digits = length / CHANNELS;
    const bool has_valid_length =
        length % CHANNELS == 0 && channel_digits >= 1 && channel_digits <= MAX_DIGITS;
    if (digits[length] != '\0' || !has_valid_length)
        return false;

    *colour = RGB_BLACK;
    for (const char *channel = digits; *channel != '\0'; channel += channel_digits) {
        /* A lone digit is doubled, and digits after the second are below our precision. */
        const char leading[] = {channel[0], channel[channel_digits > 1 ? 1 : 0], '\0'};
        *colour = *colour << CHAR_BIT | (Rgb)strtoul(leading, NULL, HEX);
    }
    return true;
}
