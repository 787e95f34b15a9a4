#include "render/text/sketches.h"

#include "level/level.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_heading(const char *line)
{
    return starts_with(line, "== ");
}

static bool is_drawn(const char *line)
{
    return line != NULL && line[0] != '\0' && line[0] != '#' && !is_heading(line);
}

static void read_colours(Sketch *sketch, const char *heading)
{
    enum { HEXADECIMAL = 16 };
    const char *colour = strstr(heading, " colour=");
    const char *accent = strstr(heading, " accent=");
    char *glyphs = NULL;

    assert(colour != NULL);
    sketch->colour = (Rgb)strtoul(strchr(colour, '=') + 1, NULL, HEXADECIMAL);
    if (accent == NULL)
        return;
    sketch->accent = (Rgb)strtoul(strchr(accent, '=') + 1, &glyphs, HEXADECIMAL);
    assert(*glyphs == ':');
    snprintf(sketch->accent_glyphs, sizeof sketch->accent_glyphs, "%s", glyphs + 1);
}

static Sketch read_sketch(const char *const *heading)
{
    Sketch sketch = {0};

    read_colours(&sketch, *heading);
    for (const char *const *line = heading + 1; *line != NULL && !is_heading(*line); line++) {
        if (!is_drawn(*line))
            continue;
        if (!is_drawn(line[-1])) {
            assert(sketch.drawing_count < MAX_SKETCH_DRAWINGS);
            sketch.drawings[sketch.drawing_count++].rows = line;
        }

        Drawing *drawing = &sketch.drawings[sketch.drawing_count - 1];
        drawing->width = int_max(drawing->width, (int)strlen(*line));
        drawing->height++;
    }
    return sketch;
}

Sketch sketches_find(const char *art_name)
{
    char word[LEVEL_NAME_CAPACITY + 2];

    snprintf(word, sizeof word, " %s ", art_name);
    for (;;) {
        for (const char *const *line = sketch_lines; *line != NULL; line++) {
            if (is_heading(*line) && strstr(*line, word) != NULL)
                return read_sketch(line);
        }

        char *last_part = strrchr(word, '-');
        if (last_part == NULL)
            return (Sketch){0};
        last_part[0] = ' ';
        last_part[1] = '\0';
    }
}

const Drawing *sketch_nearest_drawing(const Sketch *sketch, float rows)
{
    const Drawing *drawing = sketch->drawings;
    const Drawing *last = &sketch->drawings[sketch->drawing_count - 1];

    assert(sketch->drawing_count > 0);
    while (drawing < last && rows * rows > (float)(drawing[0].height * drawing[1].height))
        drawing++;
    return drawing;
}

char drawing_glyph(const Drawing *drawing, int x, int y, bool is_mirrored)
{
    static const char pairs[] = "()[]{}<>dbqpJLYP/\\`'";
    const char *row = drawing->rows[y];
    const int col = is_mirrored ? drawing->width - 1 - x : x;

    if (col < 0 || col >= (int)strlen(row))
        return ' ';

    const char *paired = is_mirrored ? strchr(pairs, row[col]) : NULL;
    if (paired == NULL)
        return row[col];
    return pairs[(paired - pairs) ^ 1];
}
