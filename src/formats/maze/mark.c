#include "formats/maze/mark.h"

#include "base/text_file.h"
#include "base/utf8.h"
#include "formats/map/default_legend.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

size_t mark_number_length(const char *text)
{
    const size_t sign = *text == '-';
    const size_t whole = strspn(text + sign, digits);
    size_t length = sign + whole;

    if (whole == 0)
        return 0;
    if (text[length] == '.')
        length += 1 + strspn(text + length + 1, digits);

    /* NumPy saves 1 as 1.000000000000000000e+00, but 1E0 is an exit beside a wall. */
    const char *exponent = text + length;
    if (*exponent != 'e' && *exponent != 'E')
        return length;

    const size_t exponent_sign = exponent[1] == '+' || exponent[1] == '-';
    const size_t exponent_digits = strspn(exponent + 1 + exponent_sign, digits);
    if (exponent_digits > 0 && (exponent_sign > 0 || length > sign + whole))
        length += 1 + exponent_sign + exponent_digits;
    return length;
}

static void drop_zero_decimals(char *number)
{
    const double value = strtod(number, NULL);

    if (fabs(value) < INT32_MAX && value == trunc(value))
        snprintf(number, MARK_CAPACITY, "%d", (int)value);
}

bool mark_spell(char spelling[MARK_CAPACITY], const char *text, size_t length)
{
    if (length >= MARK_CAPACITY)
        return false;
    memcpy(spelling, length > 0 ? text : " ", length > 0 ? length : 1);
    spelling[length > 0 ? length : 1] = '\0';
    if (length <= 1)
        return true;
    if (mark_number_length(spelling) == length)
        drop_zero_decimals(spelling);
    for (char *at = spelling; *at != '\0'; at++) {
        if ((unsigned char)*at < ASCII_COUNT)
            *at = (char)tolower((unsigned char)*at);
    }
    return true;
}

/* Zero is floor and the digits 1 to 9 are walls. Other numbers go round those nine again. */
static wchar_t symbol_of_number(const char *text)
{
    enum { WALL_DIGITS = 9 };
    const int magnitude = (int)ceil(fmin(fabs(strtod(text, NULL)), INT32_MAX));

    if (magnitude == 0)
        return L'0';
    return L'1' + (magnitude - 1) % WALL_DIGITS;
}

Mark mark_from_spelling(const char *spelling)
{
    static const char *const zero_words[] = {"false", "none", "null", "nil", NULL};
    const size_t length = strlen(spelling);
    Mark mark = {.is_number = mark_number_length(spelling) == length};

    memcpy(mark.text, spelling, length + 1);
    if (mark.is_number)
        mark.symbol = symbol_of_number(spelling);
    else if (strcmp(spelling, "true") == 0)
        mark.symbol = L'1';
    else if (text_find_word(spelling, zero_words) >= 0)
        mark.symbol = L'0';
    else if ((size_t)utf8_read(spelling, &mark.symbol) != length)
        mark.symbol = 0;
    return mark;
}

MarkRole mark_role_of_word(const char *word)
{
    enum { MAX_WORDS = 16 };
    static const char *const words[MARK_ROLE_COUNT][MAX_WORDS] = {
        [MARK_WALL] = {"wall", "walls", "block", "blocked", "obstacle", "obstacles", "solid"},
        [MARK_FLOOR] = {"floor", "path", "paths", "open", "empty", "free", "passage", "corridor",
                        "road", "walkable"},
        [MARK_START] = {"start", "starting", "entrance", "entry", "begin", "player"},
        [MARK_EXIT] = {"exit", "end", "goal", "finish", "target", "destination"},
        [MARK_DOOR] = {"door", "doors"},
        [MARK_TREASURE] = {"treasure", "coin", "collectible"},
        [MARK_KEY] = {"key"},
        [MARK_ENEMY] = {"enemy", "ghost", "monster"},
    };

    for (MarkRole role = MARK_WALL; role < MARK_ROLE_COUNT; role++) {
        if (text_find_word(word, words[role]) >= 0)
            return role;
    }
    return MARK_UNKNOWN;
}

bool mark_is_one_of(const Mark *mark, const wchar_t *symbols)
{
    const bool is_character = mark->symbol >= ASCII_COUNT || mark->text[1] == '\0';

    return mark->symbol != 0 && is_character && wcschr(symbols, mark->symbol) != NULL;
}
