#include "audio/tunes.h"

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

/* A slow waltz in D minor. */
static const char title_melody[] =
    "A4 - - - D5 E5 | F5 - - E5 D5 - | C5 - - - A4 C5 | G4 - - - - . | "
    "A4 - - - D5 E5 | G5 - - F5 D5 - | E5 - D5 - C#5 D5 | E5 - - - - . | "
    "F5 - - G5 F5 D5 | A5 - - - F5 - | G5 - - F5 E5 D5 | F5 - - - A4 - | "
    "Bb4 - D5 - G5 F5 | E5 - - - C#5 - | D5 - - - - - | . . . . . . |";
static const char title_harp[] =
    "D3 A3 D4 F4 D4 A3 | Bb2 F3 Bb3 D4 Bb3 F3 | F3 A3 C4 F4 C4 A3 | E3 G3 C4 E4 C4 G3 | "
    "D3 A3 D4 F4 D4 A3 | D3 G3 Bb3 D4 Bb3 G3 | E3 A3 D4 E4 C#4 A3 | E3 A3 C#4 G4 E4 C#4 | "
    "F3 Bb3 D4 F4 D4 Bb3 | F3 A3 C4 F4 C4 A3 | G3 Bb3 D4 G4 D4 Bb3 | F3 A3 D4 F4 D4 A3 | "
    "G3 Bb3 D4 G4 D4 Bb3 | E3 A3 C#4 G4 E4 C#4 | D3 A3 D4 F4 A4 F4 | D4 A3 F3 A3 E4 C#4 |";
static const char title_bass[] = "D2 - - - - - | Bb1 - - - - - | F2 - - - - - | C2 - - - - - | "
                                 "D2 - - - - - | G2 - - - - - | A2 - - - - - | A1 - - - - - | "
                                 "Bb1 - - - - - | F2 - - - - - | G2 - - - - - | D2 - - - - - | "
                                 "G2 - - - - - | A2 - - - A1 - | D2 - - - - - | D2 - - - A1 - |";
static const char title_drum[] = "X . . . . . | x . . . . x |";

/* A march in A minor: the theme, a higher answer, and eight sparse bars. */
static const char keep_melody[] =
    "A3 - - C4 E4 - - - | D4 C4 B3 C4 A3 - - . | A3 - - C4 F4 - E4 - | D4 - - - B3 - G3 - | "
    "A3 - - C4 E4 - A4 - | G4 - - F4 E4 - C4 - | D4 - F4 - E4 - D4 - | B3 - - - G#3 - - . | "
    "E4 - A4 - A4 - B4 C5 | B4 - A4 - E4 - - . | F4 - A4 - C5 - - A4 | B4 - - A4 G4 - D4 - | "
    "E4 - A4 - C5 - B4 A4 | G4 - - - E4 - G4 - | F4 - - E4 D4 - F4 - | E4 - - - - - . . | "
    "A3 - - - - - . . | . . . . . . . . | . . . . C4 - A3 - | B3 - - - - - . . | "
    ". . . . . . . . | . . . . E4 - C4 - | D4 - - - A3 - - - | B3 - - - E3 - G#3 - |";
static const char keep_harp[] = ". E4 A4 E4 . E4 C5 A4 | . E4 A4 E4 . E4 B4 A4 | "
                                ". F4 A4 F4 . F4 C5 A4 | . D4 G4 D4 . D4 B4 G4 | "
                                ". E4 A4 E4 . E4 C5 A4 | . E4 G4 E4 . E4 C5 G4 | "
                                ". D4 A4 F4 . D4 A4 F4 | . E4 G#4 E4 . E4 B4 G#4 |";
static const char keep_bass[] =
    "A2 - . A2 E2 - . E2 | A2 - . A2 E2 - G2 - | F2 - . F2 C2 - . F2 | G2 - . G2 D2 - G2 - | "
    "A2 - . A2 E2 - A2 - | C3 - . C3 G2 - E2 - | D2 - . D2 F2 - A2 - | E2 - . E2 B1 - E2 - |";
static const char keep_snare[] =
    ". . X . . . X . | . . X . . x X . | . . X . . . X . | . . X x . x X x |";

/* Bells in the Phrygian mode on E, over a heartbeat. */
static const char crypt_melody[] =
    "B4 . . . G4 . E4 . | F4 . . . A4 . . . | A4 . . F4 D4 . F4 . | E4 . . . . . . . | "
    "C5 . . . A4 . E5 . | C5 . . B4 A4 . . . | F4 . A4 . G4 . F4 . | E4 . . . . . . . | "
    "E5 . . . B4 . G4 A4 | C5 . . . F5 . E5 . | D5 . . . A4 . F4 . | G4 . B4 . . . . . | "
    "A4 . C5 . E5 . . D5 | C5 . . . A4 . . . | D5 . A4 . F4 . . . | E4 . . . B3 . . . |";
static const char crypt_viol[] =
    "G3 - - - - - - - | A3 - - - - - - - | F3 - - - - - - - | G3 - - - B3 - - - | "
    "C4 - - - - - - - | A3 - - - C4 - - - | A3 - - - - - - - | G#3 - - - - - - - |";
static const char crypt_bass[] =
    "E2 - - - - - B1 - | F2 - - - - - C2 - | D2 - - - - - A1 - | E2 - - - - - - - | "
    "A1 - - - - - E2 - | F2 - - - - - C2 - | D2 - - - - - F2 - | E2 - - - - - - - |";
static const char crypt_chain[] = ". . . . . . . . | . . . . . . X x |";

/* C minor, seven to the bar. */
static const char forge_melody[] =
    "C4 - Eb4 - G4 - - | F4 Eb4 D4 Eb4 C4 - . | C4 - Eb4 - Ab4 - G4 | F4 - - - D4 - . | "
    "C4 - Eb4 - G4 - C5 | Bb4 - G4 - Eb4 - G4 | Ab4 - G4 - F4 Eb4 F4 | G4 - - - - - . | "
    "C5 - . C5 Bb4 G4 Bb4 | C5 - G4 - Eb4 - . | Ab4 - . Ab4 G4 Eb4 G4 | Bb4 - F4 - D4 - . | "
    "Eb5 - D5 - C5 - G4 | Bb4 - - - G4 - Bb4 | C5 - Ab4 - F4 - Ab4 | G4 - D4 - B3 - . | "
    "C4 - - - - - . | . . . . G3 Bb3 C4 | Eb4 - - - - - . | . . . . F4 Eb4 D4 | "
    "C4 - - - - - . | . . . . Bb3 Eb4 G4 | F4 - - - Ab4 - - | G4 - F4 - Eb4 D4 B3 |";
static const char forge_viol[] =
    "G3 - - - - - - | Eb3 - - - G3 - - | Ab3 - - - - - - | Bb3 - - - - - - | "
    "G3 - - - - - - | Bb3 - - - - - - | Ab3 - - - - - - | B3 - - - G3 - - |";
static const char forge_bass[] = "C2 C2 C3 C2 G2 Bb2 G2 | C2 C2 C3 C2 Eb2 F2 G2 | "
                                 "Ab2 Ab2 C3 Ab2 Eb2 G2 Ab2 | Bb1 Bb1 Bb2 Bb1 F2 Eb2 D2 | "
                                 "C2 C2 C3 C2 G2 Bb2 G2 | Eb2 Eb2 Bb2 Eb2 G2 Bb2 G2 | "
                                 "F2 F2 C3 F2 Ab2 G2 F2 | G2 G2 D3 G2 F2 Eb2 D2 |";
static const char forge_anvil[] = ". . X . . x x | . . X . . . X |";

/* The title's theme, much faster and with a flattened second. */
static const char boss_melody[] =
    "A3 - - - D4 - E4 - | F4 - - E4 D4 - A3 - | Bb3 - - - Eb4 - G4 - | F4 - - E4 D4 - - . | "
    "D4 - F4 - Bb4 - - A4 | G4 - - F4 G4 - Bb4 - | A4 - G4 - F4 - E4 - | C#4 - - - A3 - - . | "
    "D5 - . D5 A4 - D5 - | C5 A4 F4 A4 D4 - - . | Eb5 - . Eb5 Bb4 - G4 - | A4 F4 D4 F4 A4 - - . | "
    "Bb4 - - A4 Bb4 - D5 - | D5 - - C5 Bb4 - G4 - | A4 - C#5 - E5 - D5 - | C#5 - - - - - . . | "
    "D4 . D4 . F4 - D4 . | D4 . D4 . A4 - G#4 A4 | Eb4 . Eb4 . G4 - Eb4 . | D4 . D4 . A4 - F4 - | "
    "F4 - - - Bb4 - - - | G4 - - - D5 - - - | C#5 - A4 - G4 - E4 - | A4 G4 F4 E4 D4 C#4 Bb3 - |";
static const char boss_harp[] = "D4 A4 F4 A4 D5 A4 F4 A4 | D4 A4 F4 A4 D5 A4 F4 A4 | "
                                "Eb4 Bb4 G4 Bb4 Eb5 Bb4 G4 Bb4 | D4 A4 F4 A4 D5 A4 F4 A4 | "
                                "D4 Bb4 F4 Bb4 D5 Bb4 F4 Bb4 | D4 Bb4 G4 Bb4 D5 Bb4 G4 Bb4 | "
                                "C#4 A4 E4 A4 C#5 A4 E4 A4 | C#4 A4 E4 G4 C#5 A4 G4 E4 |";
static const char boss_bass[] = "D2 D2 D3 D2 D2 D3 D2 C3 | D2 D2 D3 D2 D2 A2 F2 D2 | "
                                "Eb2 Eb2 Eb3 Eb2 Eb2 Bb2 G2 Eb2 | D2 D2 D3 D2 D2 A2 D2 C2 | "
                                "Bb1 Bb1 Bb2 Bb1 Bb1 F2 Bb2 A2 | G2 G2 D3 G2 G2 D2 G2 Bb2 | "
                                "A1 A1 A2 A1 A1 A2 A1 G2 | A1 A1 A2 A1 G2 F2 E2 C#2 |";
static const char boss_snare[] =
    ". . X . . . X . | . . X . . . X x | . . X . . . X . | . . X . x x X X |";

/* F sharp minor, in five: two long paces and two short. It breaks into a run, and is checked. */
static const char kennels_melody[] =
    "F#3 - . A3 - . C4 - C#4 - | A3 - G#3 F#3 - - . . . . | "
    "F#3 - . A3 - . D4 - C#4 D4 | C#4 - - G#3 - - . . . . | "
    "F#3 - . A3 - . C#4 - F#4 - | D4 - B3 G3 - - . . B3 C#4 | "
    "D4 - . F#4 - . D4 - B3 - | G#3 - - - - . . . C#4 E#4 | "
    "F#4 C#4 A3 F#4 C#4 A3 F#4 G#4 A4 G#4 | F#4 - . . . . . . C#4 E4 | "
    "F#4 D4 A3 F#4 D4 A3 F#4 G#4 A4 F#4 | G#4 - . . . . . . E#4 G#4 | "
    "A4 F#4 C#4 A4 F#4 C#4 A4 G#4 F#4 A4 | B4 - - G4 - - D4 - B3 - | "
    "D4 E4 F#4 B4 - - F#4 - D4 - | C#4 . . C#4 . . . . . . | "
    "F#3 - - - - . . . . . | . . . . . . A3 . G#3 . | "
    "F#3 - - - - . . . . . | . . . . . . B3 . G#3 . | "
    "A3 - . C#4 - . . . . . | B3 - . D4 - . . . . . | "
    "F#4 - - D4 - - B3 - A3 - | G#3 - - - - . E#3 - G#3 - |";
static const char kennels_horn[] = ". . . . . . . . . . | . . . . . . F#4 C#5 - - | "
                                   ". . . . . . . . . . | . . . . . . C#4 G#4 - - | "
                                   "C#4 - - - - - . . . . | . . . . . . . . . . | "
                                   ". . . . . . . . . . | . . . G#4 - C#5 G#4 - - . |";
static const char kennels_bass[] = "F#2 - . F#2 . . A2 - G#2 - | F#2 - . F#2 . . C#2 - E2 - | "
                                   "D2 - . D2 . . F#2 - A2 - | C#2 - . C#2 . . G#2 - E#2 - | "
                                   "F#2 - . F#2 . . A2 - F#2 - | G2 - . G2 . . D2 - G2 - | "
                                   "B1 - . B1 . . D2 - F#2 - | C#2 - . C#2 . . G#2 . C#2 . |";
static const char kennels_drum[] = "X . x X . . x . x . | X . x X . . . . . x |";
static const char kennels_chain[] = ". . . . . x . . . . | . . . . . x X x . . |";

/* A minuet on tiptoe, in G minor. The harp dances it alone, and then a flute follows it. */
static const char gallery_melody[] =
    "D5 . G4 A4 Bb4 . | A4 . D4 . D4 . | Bb4 . G4 Bb4 D5 C#5 | D5 . . . . . | "
    "Eb5 . C5 D5 Eb5 . | D5 . Bb4 . G4 . | C5 Bb4 A4 . G4 . | F#4 . A4 . . . | "
    "F5 . Bb4 C5 D5 . | C5 . F4 . F4 . | D5 . Bb4 D5 F5 . | G5 . . . . . | "
    "Eb5 . G5 Eb5 C5 . | Bb4 . D5 Bb4 G4 . | A4 . C5 . F#4 . | G4 . . . . . | "
    "G4 . . Bb4 . D5 | F#5 . . . D5 . | G5 . . D5 . Bb4 | A4 . . . . . | "
    "G4 . . C5 . Eb5 | G5 . . . D5 . | Eb5 D5 C5 Bb4 A4 G4 | A4 . . . . . | "
    "Bb4 . D5 . F5 . | Eb5 D5 C5 . A4 . | Bb4 C5 D5 Eb5 F5 D5 | Eb5 . . . . . | "
    "C5 . Eb5 . G5 . | D5 . . . Bb4 . | C5 Bb4 A4 G4 F#4 A4 | G4 . . . . . |";
static const char gallery_flute[] =
    ". . . . . . | . . . . . . | . . . . . . | . . . . . . | "
    ". . . . . . | . . . . . . | . . . . . . | . . . . . . | "
    ". . . . . . | . . . . . . | . . . . . . | . . . . . . | "
    ". . . . . . | . . . . . . | . . . . . . | . . . . . . | "
    ". . . . . . | A4 - - - . . | Bb4 - - - . . | . . F#5 . D5 . | "
    "Eb5 - - - . . | Bb4 - - - . . | . . . . . . | . . D5 . F#5 . | "
    "F5 - - - . . | . . . . C5 . | D5 - - - . . | . . G5 . Bb5 . | "
    "G5 - - - Eb5 . | Bb4 - - - D5 . | Eb5 - - - D5 - | Bb4 - - - . . |";
static const char gallery_chords[] =
    ". . Bb3 . D4 . | . . A3 . F#3 . | . . Bb3 . D4 . | . . A3 F#3 A3 . | "
    ". . G3 . C4 . | . . G3 . Bb3 . | . . C4 . Eb4 . | . . D4 A3 F#3 . | "
    ". . D4 . F4 . | . . C4 . A3 . | . . D4 . Bb3 . | . . Bb3 G3 Bb3 . | "
    ". . G3 . Eb4 . | . . G3 . Bb3 . | . . F#3 . C4 . | . . Bb3 D4 Bb3 . |";
static const char gallery_bass[] =
    "G2 - . . . . | F#2 - . . D2 . | G2 - . . . . | D2 - . . . . | "
    "C2 - . . . . | Bb1 - . . . . | C2 - . . . . | D2 - . . . . | "
    "Bb1 - . . . . | A1 - . . F2 . | Bb1 - . . . . | Eb2 - . . . . | "
    "C2 - . . . . | D2 - . . . . | D2 - . . D2 . | G2 - . . D2 . |";

/* The Dorian mode on B, in a slow nine. The drips keep no time with the water. */
static const char cistern_melody[] = "F#3 - - B3 - - D4 - - | E4 - - - - - B3 - - | "
                                     "D4 - - C#4 - - B3 - - | C#4 - - - - - . . . | "
                                     "A3 - - D4 - - F#4 - - | G#4 - - E4 - - B3 - - | "
                                     "C#4 - - - - - A3 - - | F#3 - - - - - - - . | "
                                     "B3 - - D4 - - F#4 - - | G#4 - - - - - E4 - - | "
                                     "F#4 - - - - - D4 - - | E4 - - - - - . . . | "
                                     "F#4 - - A4 - - F#4 - - | E4 - - - - - G#3 - - | "
                                     "A3 - - C#4 - - E4 - - | C#4 - - - - - - - . |";
static const char cistern_harp[] = "B2 F#3 B3 D4 . B3 F#3 . . | B2 G#3 B3 E4 . B3 G#3 . . | "
                                   "B2 F#3 B3 F#4 . D4 B3 . . | A2 E3 A3 E4 . C#4 A3 . E3 | "
                                   "D3 A3 D4 F#4 . D4 A3 . . | E3 G#3 B3 G#4 . E4 B3 . . | "
                                   "F#3 A3 C#4 F#4 . C#4 A3 . . | C#3 F#3 A3 E4 . C#4 A3 . F#3 |";
static const char cistern_bass[] =
    "B1 - - - - - - - - | E2 - - - - - - - - | B1 - - - - - - - - | A1 - - - - - - - - | "
    "D2 - - - - - - - - | E2 - - - - - - - - | F#2 - - - - - C#2 - - | F#2 - - - - - A1 - - |";
static const char cistern_drips[] =
    ". . F#5 . . . . B5 . | . . . . E5 . . . . | . B5 . . . . . F#5 D5 | . . . . . A5 . . . | "
    ". . . . F#5 . . . A5 | . . B4 . . . . . . | . C#5 . . . A5 . F#5 . | . . . . E5 . . . . |";
static const char cistern_echo[] =
    ". . . . . x . . . | . X . . . . . . x | . . . . x . . . . | . . X . . . . x . |";

/* A chorale in E flat, for three voices. A bell, for the stars, fills each pause for breath. */
static const char nave_melody[] = "G4 - F4 - | Eb4 - G4 - | C5 - Bb4 Ab4 | G4 - - . | "
                                  "Bb4 - C5 - | Bb4 - G4 - | Bb4 - A4 - | Bb4 - - . | "
                                  "Eb5 - D5 - | C5 - Bb4 - | Ab4 - C5 - | B4 - - . | "
                                  "C5 - Bb4 - | Ab4 - G4 - | F4 - - - | Eb4 - - . |";
static const char nave_alto[] = "Bb3 - Bb3 - | C4 - D4 - | Eb4 - D4 - | Eb4 - - . | "
                                "Eb4 - Eb4 - | F4 - Eb4 - | D4 - C4 - | D4 - - . | "
                                "G4 - G4 - | Eb4 - Eb4 - | C4 - F4 - | D4 - - . | "
                                "Eb4 - Eb4 - | C4 - Eb4 - | Eb4 - D4 Bb3 | G3 - - . |";
static const char nave_bass[] = "Eb3 - D3 - | C3 - Bb2 - | Ab2 - Bb2 - | Eb3 - - . | "
                                "G2 - C3 - | D3 - Eb3 - | F3 - F2 - | Bb2 - - . | "
                                "C3 - Bb2 - | Ab2 - G2 - | F2 - Ab2 - | G2 - - . | "
                                "Ab2 - G2 - | F2 - C3 - | Bb2 - - - | Eb2 - - . |";
static const char nave_stars[] = ". . . . | . G5 . . | . . . . | . . Bb5 Eb5 | "
                                 ". . . . | . F5 . . | . . . . | . . F5 Bb5 | "
                                 ". . . . | . Ab5 . . | . . . . | . . G5 D5 | "
                                 ". . . . | . F5 . G5 | . . . . | . Eb5 G5 Bb5 |";

/* The title's theme in D major, broadened from a waltz to four slow beats of three. */
static const char dawn_melody[] = "A4 - - - - - - - - D5 - E5 | F#5 - - - - E5 D5 - - - - - | "
                                  "C#5 - - - - - - - - A4 - C#5 | B4 - - - - - G4 - - - - . | "
                                  "A4 - - - - - - - - D5 - E5 | G5 - - - - F#5 D5 - - - - - | "
                                  "E5 - - D5 - - C#5 - - - - D5 | E5 - - - - - - - - . . . | "
                                  "F#5 - - - - G5 F#5 - - D5 - - | A5 - - - - - F#5 - - A5 - - | "
                                  "B5 - - - - A5 G5 - F#5 E5 - - | F#5 - - - - - A4 - - - - - | "
                                  "B4 - - D5 - - G5 - - F#5 - - | E5 - - - - - C#5 - - E5 - - | "
                                  "D5 - - - - - - - - - - - | . . . . . . . . . . . . |";
static const char dawn_horn[] = ". . . . . . . . . . . . | . . . . . . . . . . . . | "
                                ". . . . . . . . . . . . | . . . . . . D4 - - B3 - - | "
                                "F#4 - - - - - D4 - - F#4 - - | B3 - - - - - G4 - - - - - | "
                                "A4 - - - - - E4 - - - - - | C#4 - - E4 - - G4 - - A4 - - | "
                                "D4 - - - - - B3 - - F#4 - - | F#4 - - - - - A4 - - F#4 - - | "
                                "G4 - - - - - E4 - - G4 - - | A4 - - - - - F#4 - - - - - | "
                                "G4 - - - - - B4 - - A4 - - | A4 - - - - - G4 - - - - - | "
                                "F#4 - - - - - A3 - - D4 - E4 | F#4 - - - - E4 D4 - - - - - |";
static const char dawn_harp[] =
    "D3 A3 D4 F#4 D4 A3 D4 F#4 A4 F#4 D4 A3 | B2 F#3 B3 D4 B3 F#3 B3 D4 F#4 D4 B3 F#3 | "
    "F#3 A3 C#4 F#4 C#4 A3 C#4 F#4 A4 F#4 C#4 A3 | G3 B3 D4 G4 D4 B3 D4 G4 B4 G4 D4 B3 | "
    "D3 A3 D4 F#4 D4 A3 D4 F#4 A4 F#4 D4 A3 | G3 B3 D4 G4 D4 B3 D4 G4 B4 G4 D4 B3 | "
    "E3 A3 D4 E4 D4 A3 E3 A3 C#4 E4 C#4 A3 | E3 A3 C#4 E4 C#4 A3 C#4 E4 G4 E4 C#4 A3 | "
    "B2 F#3 B3 D4 B3 F#3 B3 D4 F#4 D4 B3 F#3 | D3 A3 D4 F#4 D4 A3 D4 F#4 A4 F#4 D4 A3 | "
    "E3 G3 B3 E4 B3 G3 B3 E4 G4 E4 B3 G3 | D3 A3 D4 F#4 D4 A3 D4 F#4 A4 F#4 D4 A3 | "
    "G3 B3 D4 G4 D4 B3 D4 G4 B4 G4 D4 B3 | E3 A3 C#4 E4 C#4 A3 C#4 E4 G4 E4 C#4 A3 | "
    "D3 A3 D4 F#4 D4 A3 D4 F#4 A4 F#4 D4 A3 | D3 A3 D4 F#4 D4 A3 D4 F#4 A4 F#4 D4 A3 |";
static const char dawn_bass[] = "D2 - - - - - A1 - - - - - | B1 - - - - - F#2 - - - - - | "
                                "F#2 - - - - - C#2 - - - - - | G2 - - - - - G2 - - - - - | "
                                "D2 - - - - - A1 - - - - - | G2 - - - - - B1 - - - - - | "
                                "A1 - - - - - A2 - - - - - | A1 - - - - - C#2 - - - - - | "
                                "B1 - - - - - B1 - - - - - | D2 - - - - - D2 - - - - - | "
                                "E2 - - - - - G2 - - - - - | F#2 - - - - - D2 - - - - - | "
                                "G2 - - - - - E2 - - - - - | A2 - - - - - A1 - - - - - | "
                                "D2 - - - - - A1 - - - - - | D2 - - - - - D2 - - - - - |";
static const char dawn_bells[] = "D5 . . . . . . . . . . . | . . . . . . . . . . . . | "
                                 ". . . . . . . . . . . . | . . . . . . . . . D5 . . | "
                                 "A5 . . . . . . . . . . . | . . . . . . . . . . . . | "
                                 ". . . . . . A5 . . . . . | A5 . . E5 . . A4 . . . . . | "
                                 "B4 . . . . . . . . . . . | . . . . . . . . . . . . | "
                                 ". . . . . . . . . . . . | . . . . . . A5 . . F#5 . . | "
                                 "G5 . . . . . . . . . . . | . . . . . . . . . . . . | "
                                 "D5 . . F#5 . . A5 . . . . . | A5 . . F#5 . . D5 . . A4 . . |";

/* The gains keep the music quieter than the effects. Laid out by hand, one line to a part. */
/* clang-format off */
const MusicScore tune_scores[TUNE_COUNT] = {
    [TUNE_TITLE] = {.step_ms = 350, .parts = {
        {.instrument = INSTRUMENT_FLUTE, .gain = 0.11F, .pan = 0.15F, .words = title_melody},
        {.instrument = INSTRUMENT_HARP, .gain = 0.08F, .pan = -0.45F, .words = title_harp},
        {.instrument = INSTRUMENT_BASS, .gain = 0.11F, .pan = 0, .words = title_bass},
        {.instrument = INSTRUMENT_DRUM, .gain = 0.09F, .pan = 0, .words = title_drum},
        {.instrument = INSTRUMENT_CHAIN, .gain = 0.035F, .pan = 0.5F, .words = ". . X . x . |"},
    }},
    [TUNE_KEEP] = {.step_ms = 270, .parts = {
        {.instrument = INSTRUMENT_HORN, .gain = 0.1F, .pan = 0.15F, .words = keep_melody},
        {.instrument = INSTRUMENT_HARP, .gain = 0.06F, .pan = -0.5F, .words = keep_harp},
        {.instrument = INSTRUMENT_BASS, .gain = 0.13F, .pan = 0, .words = keep_bass},
        {.instrument = INSTRUMENT_DRUM, .gain = 0.12F, .pan = 0, .words = "X . . . X . . x |"},
        {.instrument = INSTRUMENT_SNARE, .gain = 0.06F, .pan = 0.35F, .words = keep_snare},
    }},
    [TUNE_CRYPT] = {.step_ms = 440, .parts = {
        {.instrument = INSTRUMENT_BELL, .gain = 0.13F, .pan = 0.3F, .words = crypt_melody},
        {.instrument = INSTRUMENT_VIOL, .gain = 0.07F, .pan = -0.4F, .words = crypt_viol},
        {.instrument = INSTRUMENT_BASS, .gain = 0.1F, .pan = 0, .words = crypt_bass},
        {.instrument = INSTRUMENT_DRUM, .gain = 0.11F, .pan = 0, .words = "X x . . X x . . |"},
        {.instrument = INSTRUMENT_CHAIN, .gain = 0.04F, .pan = -0.7F, .words = crypt_chain},
    }},
    [TUNE_FORGE] = {.step_ms = 215, .parts = {
        {.instrument = INSTRUMENT_HORN, .gain = 0.1F, .pan = -0.15F, .words = forge_melody},
        {.instrument = INSTRUMENT_VIOL, .gain = 0.05F, .pan = 0.4F, .words = forge_viol},
        {.instrument = INSTRUMENT_BASS, .gain = 0.12F, .pan = 0, .words = forge_bass},
        {.instrument = INSTRUMENT_DRUM, .gain = 0.13F, .pan = 0, .words = "X . x . X . . |"},
        {.instrument = INSTRUMENT_ANVIL, .gain = 0.05F, .pan = 0.55F, .words = forge_anvil},
        {.instrument = INSTRUMENT_CHAIN, .gain = 0.035F, .pan = -0.6F, .words = "x X . X x . X |"},
    }},
    [TUNE_BOSS] = {.step_ms = 170, .parts = {
        {.instrument = INSTRUMENT_HORN, .gain = 0.115F, .pan = 0.15F, .words = boss_melody},
        {.instrument = INSTRUMENT_HARP, .gain = 0.05F, .pan = -0.5F, .words = boss_harp},
        {.instrument = INSTRUMENT_BASS, .gain = 0.125F, .pan = 0, .words = boss_bass},
        {.instrument = INSTRUMENT_DRUM, .gain = 0.14F, .pan = 0, .words = "X . . X X . . x |"},
        {.instrument = INSTRUMENT_SNARE, .gain = 0.08F, .pan = 0.3F, .words = boss_snare},
        {.instrument = INSTRUMENT_CHAIN, .gain = 0.035F, .pan = -0.6F, .words = "X x X x X x X x |"},
    }},
    [TUNE_KENNELS] = {.step_ms = 195, .parts = {
        {.instrument = INSTRUMENT_REED, .gain = 0.1F, .pan = -0.15F, .words = kennels_melody},
        {.instrument = INSTRUMENT_HORN, .gain = 0.04F, .pan = 0.65F, .words = kennels_horn},
        {.instrument = INSTRUMENT_BASS, .gain = 0.125F, .pan = 0, .words = kennels_bass},
        {.instrument = INSTRUMENT_DRUM, .gain = 0.12F, .pan = 0, .words = kennels_drum},
        {.instrument = INSTRUMENT_CHAIN, .gain = 0.04F, .pan = -0.6F, .words = kennels_chain},
    }},
    [TUNE_GALLERY] = {.step_ms = 250, .parts = {
        {.instrument = INSTRUMENT_HARP, .gain = 0.16F, .pan = 0.2F, .words = gallery_melody},
        {.instrument = INSTRUMENT_FLUTE, .gain = 0.06F, .pan = -0.3F, .words = gallery_flute},
        {.instrument = INSTRUMENT_PIZZICATO, .gain = 0.12F, .pan = -0.4F, .words = gallery_chords},
        {.instrument = INSTRUMENT_BASS, .gain = 0.13F, .pan = 0, .words = gallery_bass},
    }},
    [TUNE_CISTERN] = {.step_ms = 380, .parts = {
        {.instrument = INSTRUMENT_VIOL, .gain = 0.115F, .pan = 0.2F, .words = cistern_melody},
        {.instrument = INSTRUMENT_HARP, .gain = 0.085F, .pan = -0.35F, .words = cistern_harp},
        {.instrument = INSTRUMENT_BASS, .gain = 0.125F, .pan = 0, .words = cistern_bass},
        {.instrument = INSTRUMENT_DRIP, .gain = 0.11F, .pan = 0.7F, .words = cistern_drips},
        {.instrument = INSTRUMENT_DRIP, .gain = 0.075F, .pan = -0.8F, .words = cistern_echo},
    }},
    [TUNE_NAVE] = {.step_ms = 850, .parts = {
        {.instrument = INSTRUMENT_ORGAN, .gain = 0.078F, .pan = 0.15F, .words = nave_melody},
        {.instrument = INSTRUMENT_ORGAN, .gain = 0.048F, .pan = -0.35F, .words = nave_alto},
        {.instrument = INSTRUMENT_ORGAN, .gain = 0.066F, .pan = 0, .words = nave_bass},
        {.instrument = INSTRUMENT_BELL, .gain = 0.08F, .pan = 0.55F, .words = nave_stars},
    }},
    [TUNE_DAWN] = {.step_ms = 225, .parts = {
        {.instrument = INSTRUMENT_FLUTE, .gain = 0.105F, .pan = 0.15F, .words = dawn_melody},
        {.instrument = INSTRUMENT_HORN, .gain = 0.055F, .pan = -0.25F, .words = dawn_horn},
        {.instrument = INSTRUMENT_HARP, .gain = 0.06F, .pan = -0.45F, .words = dawn_harp},
        {.instrument = INSTRUMENT_BASS, .gain = 0.1F, .pan = 0, .words = dawn_bass},
        {.instrument = INSTRUMENT_BELL, .gain = 0.055F, .pan = 0.55F, .words = dawn_bells},
    }},
};
/* clang-format on */
