#include "formats/maze/maze_question.h"

#include "base/file.h"
#include "base/string_append.h"
#include "base/utf8.h"
#include "formats/maze/meaning/mark_legend.h"

#include <string.h>

static void add_choice(Question *question, const MazeGrid *grid, const char *legend,
                       const char *title)
{
    static const char symbols[MARK_ROLE_COUNT + 1] = "?#.@>+$kg";

    if (question == NULL || question->choice_count == QUESTION_MAX_CHOICES)
        return;

    QuestionChoice *choice = &question->choices[question->choice_count++];
    *choice = (QuestionChoice){.width = grid->rows.width, .height = grid->rows.count};
    string_append(choice->legend, sizeof choice->legend, "%s", legend);
    string_append(choice->title, sizeof choice->title, "%s", title);
    utf8_make_printable(choice->title);
    for (TileCoord at = {0, 0}; at.y < int_min(choice->height, PLAN_MAX_ROWS); at.y++) {
        for (at.x = 0; at.x < int_min(choice->width, PLAN_MAX_COLS); at.x++)
            choice->plan[at.y][at.x] = symbols[maze_grid_at(grid, at)->role];
    }
}

bool maze_question_ask_grid(const MazeGrids *list, uint32_t rivals, Question *question,
                            Error *error)
{
    char options[ERROR_CAPACITY] = "";

    for (int i = 0; i < list->count; i++) {
        const MazeGrid *grid = list->grids[i];
        const FilePath title = grid->name[0] != '\0' ? path_of("%s", grid->name)
                                                     : path_of("line %d", grid->first_line);

        if ((rivals >> i & 1) == 0)
            continue;
        add_choice(question, grid, path_of("grid=%d", grid->number).text, title.text);
        string_append(options, sizeof options, "%s--grid=%d (%s, %dx%d)",
                      options[0] != '\0' ? " or " : "", grid->number, title.text, grid->rows.width,
                      grid->rows.count);
    }
    return error_at(error, file_location_start(list->grids[0]->rows.path),
                    "any of several grids could be the level; give %s", options);
}

static FilePath spell_reading(const MazeGrid *grid, const Readings *found, const Reading *reading)
{
    FilePath legend = {""};

    for (MarkRole role = MARK_WALL; role <= MARK_FLOOR; role++) {
        for (int i = 0; i < found->tried_count; i++) {
            if (reading->roles[found->tried[i]] == role)
                string_append(legend.text, sizeof legend.text, "%s%s=%s",
                              legend.text[0] != '\0' ? "," : "",
                              role == MARK_WALL ? "wall" : "floor",
                              mark_legend_name(&grid->marks[found->tried[i]]));
        }
    }
    return legend;
}

static void list_marks(const MazeGrid *grid, Question *question)
{
    for (int is_unknown = true; is_unknown >= false && question != NULL; is_unknown--) {
        for (const Mark *mark = grid->marks; mark < grid->marks + grid->mark_count; mark++) {
            if ((mark->role == MARK_UNKNOWN) != is_unknown || mark->count == 0 ||
                question->mark_count == QUESTION_MAX_MARKS)
                continue;

            QuestionMark *listed = &question->marks[question->mark_count++];
            *listed = (QuestionMark){.count = mark->count, .is_unknown = is_unknown};
            string_append(listed->name, sizeof listed->name, "%s", mark_legend_name(mark));
        }
    }
}

static bool ask_unknown(const MazeGrid *grid, const Mark *first, Question *question, Error *error)
{
    enum { MAX_SUGGESTED = 8 };
    char legend[ERROR_CAPACITY] = "";
    char code[MARK_CAPACITY] = "";

    for (int i = 0, count = 0, ends = 0; i < grid->mark_count && count < MAX_SUGGESTED; i++) {
        const Mark *mark = &grid->marks[i];

        if (mark->role == MARK_UNKNOWN && mark->count > 0)
            string_append(legend, sizeof legend, "%s%s=%s", count++ > 0 ? "," : "",
                          mark->count > 1 || ++ends > 2 ? "floor"
                          : ends == 1                   ? "start"
                                                        : "exit",
                          mark->text);
    }
    if (first->symbol != 0 && !first->is_number)
        string_append(code, sizeof code, " (U+%04X)", (unsigned)first->symbol);
    add_choice(question, grid, "", "");
    return error_at(error, maze_grid_location(grid, first),
                    "'%s'%s means nothing here; say whether it is wall, floor, start, exit, door, "
                    "treasure, key or enemy, as in --legend='%s'",
                    first->text, code, legend);
}

/* The sensible readings are offered; or with fewer than two of those, the likeliest others too. */
bool maze_question_ask_reading(MazeGrid *grid, const Readings *found, Question *question,
                               Error *error)
{
    enum { MAX_OFFERED = 4 };
    char options[ERROR_CAPACITY] = "";

    list_marks(grid, question);
    for (const Mark *mark = grid->marks; mark < grid->marks + grid->mark_count; mark++) {
        if (mark->role == MARK_UNKNOWN && mark->count > 0)
            return ask_unknown(grid, mark, question, error);
    }
    for (int i = 0; i < int_min(found->count, MAX_OFFERED); i++) {
        const Reading *reading = &found->readings[i];
        const FilePath legend = spell_reading(grid, found, reading);

        if (i >= 2 && reading->sense.merit < MERIT_SENSIBLE &&
            found->readings[0].sense.merit >= MERIT_SENSIBLE)
            break;
        readings_apply(grid, reading);
        add_choice(question, grid, legend.text, legend.text);
        string_append(options, sizeof options, "%s--legend='%s'", i > 0 ? " or " : "", legend.text);
    }
    return error_at(error, maze_grid_location(grid, &grid->marks[found->tried[0]]),
                    "it is not clear which marks are wall and which are floor; give %s", options);
}
