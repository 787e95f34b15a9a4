#include "app/commands/command_ask.h"

#include "base/memory.h"
#include "base/string_append.h"
#include "base/utf8.h"
#include "campaign/answers.h"
#include "campaign/campaign.h"
#include "ui/text_draw.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { GAP_COLS = 3, MIN_PLAN_COLS = 24, ROWS_FOR_WORDS = 8, MIN_PLAN_ROWS = 5 };

typedef struct {
    int cols, rows;
} PlanSize;

/* The plans stand side by side, and a large one shows only its top left corner. */
static PlanSize fit_plans(const Question *question, int *across)
{
    enum { USUAL_COLS = 80, USUAL_ROWS = 24 };
    struct winsize window = {0};

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0)
        window = (struct winsize){.ws_row = USUAL_ROWS, .ws_col = USUAL_COLS};
    *across = int_clamp(window.ws_col / (MIN_PLAN_COLS + 2), 1, question->choice_count);

    const int bands = (question->choice_count + *across - 1) / *across;
    return (PlanSize){
        int_clamp((window.ws_col - 1 + GAP_COLS) / *across - GAP_COLS, 1, PLAN_MAX_COLS),
        int_clamp((window.ws_row - ROWS_FOR_WORDS) / bands - (bands - 1), MIN_PLAN_ROWS,
                  PLAN_MAX_ROWS)};
}

/* Row -1 is the heading. */
static void print_plan_row(const Question *question, int index, int row, PlanSize size,
                           bool is_last)
{
    const QuestionChoice *choice = &question->choices[index];
    FilePath text = path_of("%s", row >= 0 ? choice->plan[row] : "");

    if (row < 0 && question->choice_count > 1)
        text = path_of("%d: %s", index + 1, choice->title);
    text_cut(text.text, size.cols);
    printf("%s%*s", text.text, is_last ? 0 : size.cols + GAP_COLS - text_width(text.text),
           is_last ? "" : " ");
    if (is_last)
        putchar('\n');
}

static void print_plans(const Question *question)
{
    int across = 1;
    const PlanSize size = fit_plans(question, &across);

    for (int first = 0; first < question->choice_count; first += across) {
        const int end = int_min(first + across, question->choice_count);
        int rows = 0;

        for (int i = first; i < end; i++)
            rows = int_max(rows, int_min(question->choices[i].height, size.rows));
        for (int row = -1; row < rows; row++) {
            for (int i = first; i < end; i++)
                print_plan_row(question, i, row, size, i + 1 == end);
        }
        putchar('\n');
    }
}

/* NULL at the end of the input, and for "q". */
static const char *read_word(const char *prompt, char line[QUESTION_TEXT_CAPACITY])
{
    fputs(prompt, stdout);
    fflush(stdout);
    if (fgets(line, QUESTION_TEXT_CAPACITY, stdin) == NULL)
        return NULL;
    line[strcspn(line, "\r\n")] = '\0';

    const char *word = text_next_word(&line);
    return word == NULL ? "" : strcasecmp(word, "q") == 0 ? NULL : word;
}

static void add_part(MazeAnswer *answer, const char *part)
{
    string_append(answer->legend, sizeof answer->legend, "%s%s",
                  answer->legend[0] != '\0' ? "," : "", part);
}

/* The first letters of a meaning will do. */
static const char *find_meaning(const char *word)
{
    static const char *const meanings[] = {"wall", "floor",    "start", "exit",
                                           "door", "treasure", "key",   "enemy"};

    for (int i = 0; i < COUNT_OF(meanings) && word[0] != '\0'; i++) {
        if (strncasecmp(word, meanings[i], strlen(word)) == 0)
            return meanings[i];
    }
    return NULL;
}

static bool ask_marks(const Question *question, bool asks_all, MazeAnswer *answer)
{
    char line[QUESTION_TEXT_CAPACITY];

    puts("Answer wall, floor, start, exit, door, treasure, key or enemy. Q gives up.");
    for (const QuestionMark *mark = question->marks; mark < question->marks + question->mark_count;
         mark++) {
        FilePath prompt = path_of("What is '%s', which %d cell%s? ", mark->name, mark->count,
                                  mark->count > 1 ? "s have" : " has");
        const char *meaning = NULL;

        utf8_make_printable(prompt.text);
        while (meaning == NULL && (asks_all || mark->is_unknown)) {
            const char *word = read_word(prompt.text, line);

            if (word == NULL)
                return false;
            meaning = find_meaning(word);
        }
        if (meaning != NULL)
            add_part(answer, path_of("%s=%s", meaning, mark->name).text);
    }
    return true;
}

static bool ask(const Question *question, const char *file, MazeAnswer *answer)
{
    const bool has_marks = question->mark_count > 0;
    FilePath name = path_of("%s", file);
    char line[QUESTION_TEXT_CAPACITY];
    int number = 0;

    utf8_make_printable(name.text);
    printf("\n%s %s\n\n", name.text,
           question->choice_count == 1 ? "has marks that mean nothing yet, shown here as ?."
                                       : "can be read in more than one way. A # is wall.");
    print_plans(question);
    if (question->choice_count == 1)
        return ask_marks(question, false, answer);
    for (;;) {
        const char *word =
            read_word(path_of("Which is it? Type 1 to %d, %sor Q: ", question->choice_count,
                              has_marks ? "M to say what each mark is, " : "")
                          .text,
                      line);

        if (word == NULL)
            return false;
        if (has_marks && strcasecmp(word, "m") == 0)
            return ask_marks(question, true, answer);
        if (text_to_int(word, 1, question->choice_count, &number)) {
            add_part(answer, question->choices[number - 1].legend);
            return true;
        }
    }
}

/* One answer may lead to another question: first which grid, and then what its marks are. */
static bool settle_floor(const Campaign *campaign, int floor, const Paths *paths,
                         MazeAnswers *answers, bool is_anew)
{
    enum { MAX_QUESTIONS = 20 };
    Question *question = NEW(Question, 1);
    Paths trial = *paths;
    MazeAnswer answer = {0};
    FilePath file;
    Level level = {0};
    Error error;
    bool is_answered = true;
    bool is_read = false;

    trial.input.answers = is_anew ? NULL : answers;
    campaign_find_floor(campaign, floor, file.text, &error);
    for (int round = 0; round < MAX_QUESTIONS && is_answered && !is_read; round++) {
        question->choice_count = question->mark_count = 0;
        is_read = campaign_read_floor(campaign, &trial, &level,
                                      (ReadOptions){.floor = floor, .question = question}, &error);
        level_free(&level);
        if (question->choice_count == 0)
            break;
        is_answered = ask(question, file.text, &answer);
        trial.input.legend = answer.legend;
    }
    answer.content = question->content;
    if (is_answered && !is_read && answer.legend[0] != '\0')
        fprintf(stderr, "%s\n", error.text);
    else if (is_answered && answer.legend[0] != '\0' &&
             !answers_add(answers, paths, &answer, &error))
        fprintf(stderr, "dimhall: you will be asked again next time: %s\n", error.text);
    free(question);
    return is_answered && (is_read || answer.legend[0] == '\0');
}

bool command_ask_about(const char *source, const Paths *paths, MazeAnswers *answers, bool is_anew)
{
    Campaign campaign = {0};
    Error ignored; /* it is told when play begins */
    const bool may_ask =
        isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && paths->input.legend == NULL &&
        campaign_open(&campaign, paths, source, &ignored) && campaign.set.floor_count == 0 &&
        (campaign.floors.count == 0 || campaign.floors.sort != FLOORS_MAPS);
    bool is_answered = true;

    for (int floor = 1; may_ask && floor <= campaign.floor_count && is_answered; floor++)
        is_answered = settle_floor(&campaign, floor, paths, answers, is_anew);
    campaign_free(&campaign);
    return is_answered;
}
