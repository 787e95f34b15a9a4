#include "campaign/scores/boards.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef int (*Comparison)(const void *left, const void *right);

/* The better ending comes first, then the quicker win, and then the earlier line. */
static int break_tie(const Score *a, const Score *b)
{
    if (a->result != b->result)
        return int64_compare(b->result, a->result);
    if (a->result == RESULT_WON && a->ticks != b->ticks)
        return int64_compare(a->ticks, b->ticks);
    return a->when != b->when ? int64_compare(a->when, b->when) : int64_compare(b->id, a->id);
}

static int compare_points(const void *left, const void *right)
{
    const Score *a = left;
    const Score *b = right;

    return a->points != b->points ? int64_compare(b->points, a->points) : break_tie(a, b);
}

static int compare_depths(const void *left, const void *right)
{
    const Score *a = left;
    const Score *b = right;

    return a->floor != b->floor ? int64_compare(b->floor, a->floor) : compare_points(a, b);
}

static int compare_times(const void *left, const void *right)
{
    const Score *a = left;
    const Score *b = right;

    return a->floor_ticks != b->floor_ticks ? int64_compare(a->floor_ticks, b->floor_ticks)
                                            : break_tie(a, b);
}

static const struct {
    const char *name; /* or its beginning, if it ends in a dash */
    Comparison compare;
} kinds[BOARD_KIND_COUNT] = {
    [BOARD_KIND_CAMPAIGN] = {BOARD_CAMPAIGN, compare_points},
    [BOARD_KIND_DESCENT] = {BOARD_DESCENT, compare_depths},
    [BOARD_KIND_LEVEL] = {BOARD_LEVEL, compare_points},
    [BOARD_KIND_FLOOR] = {BOARD_FLOOR, compare_times},
    [BOARD_KIND_DAILY] = {BOARD_DAILY, compare_depths},
};

BoardKind board_kind_of(const char *name)
{
    BoardKind kind = 0;

    for (; kind < BOARD_KIND_COUNT; kind++) {
        const size_t length = strlen(kinds[kind].name);
        const bool goes_on = kinds[kind].name[length - 1] == '-';

        if (strncasecmp(name, kinds[kind].name, length) == 0 && (name[length] != '\0') == goes_on)
            break;
    }
    return kind;
}

int board_place_of(const Board *board, int64_t run_id)
{
    for (int i = 0; i < board->count; i++) {
        if (board->scores[i].id == run_id)
            return i + 1;
    }
    return 0;
}

/* Sorts the scores, and keeps the best of each of the first `places` runs. */
static void trim(Board *board, int places)
{
    const int count = board->count;

    qsort(board->scores, (size_t)count, sizeof(Score), kinds[board->kind].compare);
    board->count = 0;
    for (int i = 0; i < count && board->count < places; i++) {
        if (board_place_of(board, board->scores[i].id) == 0)
            board->scores[board->count++] = board->scores[i];
    }
    board->is_full = board->count == places;
}

typedef struct {
    Boards *boards; /* in the order of their names */
    const char *only;
    int places;
} Ranker;

/* Where the board is, or belongs. */
static int find_position(const Boards *boards, const char *name, bool *is_found)
{
    int low = 0;
    int high = boards->count;

    while (low < high) {
        const int middle = low + (high - low) / 2;
        const int order = strcasecmp(name, boards->boards[middle].name);

        *is_found = order == 0;
        if (*is_found)
            return middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* NULL if no board could have this name. */
static Board *find_or_add_board(Boards *boards, const char *name)
{
    bool is_found = false;
    const int at = find_position(boards, name, &is_found);

    if (is_found)
        return &boards->boards[at];
    if (board_kind_of(name) == BOARD_KIND_COUNT)
        return NULL;
    boards->boards = memory_grow(boards->boards, boards->count, sizeof(Board));

    Board *board = &boards->boards[at];
    memmove(board + 1, board, (size_t)(boards->count++ - at) * sizeof *board);
    *board = (Board){.kind = board_kind_of(name)};
    snprintf(board->name, sizeof board->name, "%s", name);
    return board;
}

/* Scores gather behind those in order, and are sorted in only now and then. */
static void offer(const Ranker *ranker, const char *name, const Score *score)
{
    if (ranker->only != NULL && strcasecmp(name, ranker->only) != 0)
        return;

    Board *board = find_or_add_board(ranker->boards, name);
    if (board == NULL)
        return;
    if (board->is_full && kinds[board->kind].compare(score, &board->scores[ranker->places - 1]) > 0)
        return;
    if (board->count == 2 * ranker->places)
        trim(board, ranker->places);
    if (board->count == board->capacity) {
        board->capacity = int_min(2 * board->capacity + 1, 2 * ranker->places);
        board->scores = memory_resize(board->scores, (size_t)board->capacity * sizeof *score);
    }
    board->scores[board->count++] = *score;
}

static void take_score(void *context, const Score *score)
{
    const bool has_left_floor = score->result == RESULT_CLEARED || score->result == RESULT_WON;
    char name[BOARD_NAME_CAPACITY];

    if (score->ranking == RANKED_WHOLE)
        offer(context, score->board, score);
    if (score->ranking != RANKED_NOT && has_left_floor && score->floor_ticks > 0 &&
        strcasecmp(score->board, BOARD_CAMPAIGN) == 0) {
        snprintf(name, sizeof name, BOARD_FLOOR "%d", score->floor);
        offer(context, name, score);
    }
}

static int compare_boards(const void *left, const void *right)
{
    const Board *a = left;
    const Board *b = right;

    if (a->kind != b->kind)
        return int64_compare(a->kind, b->kind);
    return a->kind == BOARD_KIND_DAILY ? strcasecmp(b->name, a->name)
                                       : strcasecmp(a->name, b->name);
}

bool boards_read(Boards *boards, const Paths *paths, const char *only, int places, Error *error)
{
    Ranker ranker = {.boards = boards, .only = only, .places = places};

    *boards = (Boards){0};
    if (!score_log_read(paths, (ScoreSink){take_score, &ranker}, &boards->bad_lines, error)) {
        boards_free(boards);
        return false;
    }
    for (int i = 0; i < boards->count; i++)
        trim(&boards->boards[i], places);
    if (boards->count > 0)
        qsort(boards->boards, (size_t)boards->count, sizeof(Board), compare_boards);
    return true;
}

void boards_free(Boards *boards)
{
    for (int i = 0; i < boards->count; i++)
        free(boards->boards[i].scores);
    free(boards->boards);
    *boards = (Boards){0};
}

int boards_find(const Boards *boards, const char *name)
{
    for (int i = 0; i < boards->count; i++) {
        if (strcasecmp(boards->boards[i].name, name) == 0)
            return i;
    }
    return -1;
}
