#include "audio/music_notation.h"

#include <math.h>
#include <string.h>

static const char gaps[] = " |";

static const char *next_word(const char *word)
{
    const char *end = word + strcspn(word, gaps);

    return end + strspn(end, gaps);
}

static float pitch_of(const char *word)
{
    enum { OCTAVE = 12, CONCERT_OCTAVE = 4, CONCERT_HZ = 440 };

    /* Of the letters A to G, from A. Octaves are numbered from C, so most lie below it. */
    static const int semitones_of[] = {0, 2, -9, -7, -5, -4, -2};
    const int accidental = (word[1] == '#') - (word[1] == 'b');
    const int octave = word[accidental == 0 ? 1 : 2] - '0';
    const int semitones =
        semitones_of[word[0] - 'A'] + accidental + (octave - CONCERT_OCTAVE) * OCTAVE;

    return CONCERT_HZ * exp2f((float)semitones / OCTAVE);
}

ScoreNote score_read(const char **cursor)
{
    static const float soft = 0.5F;
    const char *word = *cursor;
    int steps = 1;

    *cursor = next_word(word);
    for (const char *ahead = *cursor; *ahead == '-'; ahead = next_word(ahead))
        steps++;

    if (*word >= 'A' && *word <= 'G')
        return (ScoreNote){.hz = pitch_of(word), .force = 1, .steps = steps};
    if (*word == 'X' || *word == 'x')
        return (ScoreNote){.force = *word == 'X' ? 1 : soft, .steps = steps};
    return (ScoreNote){0};
}
