#include "audio/music_notation.h"

#include <math.h>
#include <string.h>

static const char separators[] = " |";

static const char *next_word(const char *word)
{
    const char *end = word + strcspn(word, separators);

    return end + strspn(end, separators);
}

/* The frequency of a word such as F#3. */
static float pitch_of(const char *word)
{
    enum { SEMITONES_PER_OCTAVE = 12, CONCERT_OCTAVE = 4, CONCERT_HZ = 440 };

    /* Semitones from A to each of the letters A to G, in an octave that begins at C. */
    static const int semitones_of[] = {0, 2, -9, -7, -5, -4, -2};
    const int accidental = (word[1] == '#') - (word[1] == 'b');
    const int octave = word[accidental == 0 ? 1 : 2] - '0';
    const int semitones =
        semitones_of[word[0] - 'A'] + accidental + (octave - CONCERT_OCTAVE) * SEMITONES_PER_OCTAVE;

    return CONCERT_HZ * exp2f((float)semitones / SEMITONES_PER_OCTAVE);
}

MusicNote music_notation_read_step(const char **cursor)
{
    static const float soft = 0.5F;
    const char *word = *cursor;
    int steps = 1;

    *cursor = next_word(word);
    for (const char *ahead = *cursor; *ahead == '-'; ahead = next_word(ahead))
        steps++;

    if (*word >= 'A' && *word <= 'G')
        return (MusicNote){.hz = pitch_of(word), .loudness = 1, .steps = steps};
    if (*word == 'X' || *word == 'x')
        return (MusicNote){.loudness = *word == 'X' ? 1 : soft, .steps = steps};
    return (MusicNote){0};
}
