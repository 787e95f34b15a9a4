/* What a reader asks when a file can be read in several ways, and the answers that are known. */
#ifndef DIMHALL_FORMATS_QUESTION_H
#define DIMHALL_FORMATS_QUESTION_H

#include "base/hash.h"

enum {
    QUESTION_MAX_CHOICES = 9,
    QUESTION_MAX_MARKS = 32,
    QUESTION_TEXT_CAPACITY = 256,
    PLAN_MAX_COLS = 160,
    PLAN_MAX_ROWS = 60,
};

/* One way to read the file. */
typedef struct {
    char legend[QUESTION_TEXT_CAPACITY]; /* that gives it, as mark_legend.h has it */
    char title[QUESTION_TEXT_CAPACITY];  /* printable */
    int width, height;                   /* of the whole grid */

    /* Its top left corner as --print-map would have it, with ? for a mark that has no meaning. */
    char plan[PLAN_MAX_ROWS][PLAN_MAX_COLS + 1];
} QuestionChoice;

typedef struct {
    char name[QUESTION_TEXT_CAPACITY]; /* as a legend names it; not made printable */
    int count;
    bool is_unknown;
} QuestionMark;

/* Starts zeroed. With one choice, that only shows where the unknown marks are. */
typedef struct {
    int64_t content; /* a hash of the file's bytes */
    QuestionChoice choices[QUESTION_MAX_CHOICES];
    int choice_count;
    QuestionMark marks[QUESTION_MAX_MARKS]; /* the unknown first; none while the grid is in doubt */
    int mark_count;
} Question;

enum { LEGEND_CAPACITY = 4096 };

typedef struct {
    int64_t content;
    char legend[LEGEND_CAPACITY];
} MazeAnswer;

/* Of several answers for one content, the last counts. */
typedef struct {
    MazeAnswer *answers; /* owned */
    int count;
} MazeAnswers;

#endif
