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

    if (a->floor != b->floor)
        return int64_compare(b->floor, a->floor);
    return a->points == b->points && a->result == b->result && a->ticks != b->ticks
               ? int64_compare(a->ticks, b->ticks)
               : compare_points(a, b);
}

bool board_kind_ranks_depth(BoardKind kind, const Score *score)
{
    return kind == BOARD_KIND_DESCENT || kind == BOARD_KIND_DAILY ||
           (kind == BOARD_KIND_EVENT && score->content == 0);
}

static int compare_tries(const void *left, const void *right)
{
    return (board_kind_ranks_depth(BOARD_KIND_EVENT, left) ? compare_depths
                                                           : compare_points)(left, right);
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
    [BOARD_KIND_EVENT] = {BOARD_EVENT, compare_tries},
    [BOARD_KIND_UNKNOWN] = {BOARD_UNKNOWN, compare_points},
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

bool board_limits_tries(const char *name)
{
    return board_kind_of(name) == BOARD_KIND_DAILY || board_kind_of(name) == BOARD_KIND_EVENT;
}

/* The scores of 0.1.0 have no keys, whoever made them. */
bool board_is_of_guest(const Board *board, const Score *score)
{
    return board->is_hosted && score->key[0] == '\0' && board->kind != BOARD_KIND_UNKNOWN;
}

static bool has_place_for(const Board *board, const Score *score)
{
    for (int i = 0; i < board->count; i++) {
        if (board->scores[i].id == score->id ||
            (board->is_hosted && score_has_same_visitor(&board->scores[i], score)))
            return true;
    }
    return false;
}

/* Sorts the scores, and keeps the best of each run or player, for the first `places`. */
static void trim(Board *board, int places)
{
    const int count = board->count;

    qsort(board->scores, (size_t)count, sizeof(Score), kinds[board->kind].compare);
    board->count = 0;
    for (int i = 0; i < count && board->count < places; i++) {
        if (!has_place_for(board, &board->scores[i]))
            board->scores[board->count++] = board->scores[i];
    }
    board->is_full = board->count == places;
}

/* An empty board for a score's whole run. Its kind is BOARD_KIND_COUNT if there can be none. */
static Board board_of_run(const Paths *paths, const Score *score)
{
    Board board = {.kind = board_kind_of(score->board),
                   .division = {.content = score->content,
                                .first_rules = score->first_rules,
                                .rules = score->rules}};

    memcpy(board.name, score->board, sizeof board.name);
    board.division.is_for_guests =
        board.kind == BOARD_KIND_DAILY && paths->is_hosted && score->key[0] == '\0';
    return board;
}

static Board board_of_floor(const Score *score)
{
    Board board = {.kind = BOARD_KIND_FLOOR,
                   .division = {.content = score->floor_content,
                                .first_rules = score->rules,
                                .rules = score->rules,
                                .skill = score->skill}};

    snprintf(board.name, sizeof board.name, BOARD_FLOOR "%d", score->floor);
    return board;
}

/* 0 if they are the same board. A level is the same under any name. */
static int compare_identities(const Board *a, const Board *b)
{
    const int64_t differences[] = {(int64_t)a->kind - b->kind,
                                   b->division.rules - a->division.rules,
                                   a->division.first_rules - b->division.first_rules,
                                   a->division.content - b->division.content,
                                   a->division.skill - b->division.skill,
                                   a->division.is_for_guests - b->division.is_for_guests};

    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0)
            return int64_compare(differences[i], 0);
    }
    return a->kind == BOARD_KIND_LEVEL && a->division.content != 0 ? 0
                                                                   : strcasecmp(a->name, b->name);
}

/* The boards are in the order of compare_identities. */
static Board *find_or_add_board(Boards *boards, const Board *wanted)
{
    int low = 0;

    for (int high = boards->count; low < high;) {
        const int middle = low + (high - low) / 2;
        const int order = compare_identities(wanted, &boards->boards[middle]);

        if (order == 0)
            return &boards->boards[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    boards->boards = memory_grow(boards->boards, boards->count, sizeof(Board));

    Board *board = &boards->boards[low];
    memmove(board + 1, board, (size_t)(boards->count++ - low) * sizeof *board);
    *board = *wanted;
    return board;
}

typedef struct {
    Boards *boards;
    const Paths *paths;
    BoardQuery query;
    BoardKind kind; /* of the name that is asked for */
} Ranker;

/* Scores gather behind those in order, and are sorted in only now and then. */
static void add_score(Board *board, const Score *score, int places)
{
    if (board->is_full && kinds[board->kind].compare(score, &board->scores[places - 1]) > 0)
        return;
    if (board->count == 2 * places)
        trim(board, places);
    if (board->count == board->capacity) {
        board->capacity = int_min(2 * board->capacity + 1, 2 * places);
        board->scores = memory_resize(board->scores, (size_t)board->capacity * sizeof *score);
    }
    board->scores[board->count++] = *score;
}

static void offer(const Ranker *ranker, Board wanted, const Score *score)
{
    const BoardQuery *query = &ranker->query;
    const bool has_name = query->name == NULL || strcasecmp(wanted.name, query->name) == 0;
    const bool may_get_name = wanted.kind == BOARD_KIND_LEVEL && ranker->kind == BOARD_KIND_LEVEL;

    if (wanted.kind == BOARD_KIND_COUNT || !(has_name || may_get_name) ||
        (query->shows != NULL && !query->shows(ranker->paths, score)))
        return;

    Board *board = find_or_add_board(ranker->boards, &wanted);
    if (has_name && wanted.kind == BOARD_KIND_LEVEL)
        memcpy(board->name, wanted.name, sizeof board->name);
    board->is_hosted = ranker->paths->is_hosted;
    board->is_asked_for |= has_name;
    board->latest = score->when;
    add_score(board, score, query->places);
}

static void take_score(void *context, const Score *score)
{
    const Ranker *ranker = context;
    const bool has_left_floor = score->result == RESULT_CLEARED || score->result == RESULT_WON;

    if (score->ranking == RANKED_WHOLE)
        offer(ranker, board_of_run(ranker->paths, score), score);
    if (score->ranking != RANKED_NOT && has_left_floor && score->floor_ticks > 0 &&
        strcasecmp(score->board, BOARD_CAMPAIGN) == 0)
        offer(ranker, board_of_floor(score), score);
}

static int compare_for_listing(const void *left, const void *right)
{
    const Board *a = left;
    const Board *b = right;
    const int order =
        a->kind == BOARD_KIND_DAILY ? strcasecmp(b->name, a->name) : strcasecmp(a->name, b->name);

    if (a->kind != b->kind)
        return int64_compare(a->kind, b->kind);
    if (order != 0)
        return order;
    if (a->division.is_for_guests != b->division.is_for_guests || a->latest == b->latest)
        return compare_identities(a, b);
    return int64_compare(b->latest, a->latest);
}

bool boards_read(Boards *boards, const Paths *paths, BoardQuery query, Error *error)
{
    Ranker ranker = {.boards = boards,
                     .paths = paths,
                     .query = query,
                     .kind = query.name != NULL ? board_kind_of(query.name) : BOARD_KIND_COUNT};
    int kept = 0;

    *boards = (Boards){0};
    if (!score_log_read(paths, (ScoreSink){take_score, &ranker}, &boards->bad_lines, error)) {
        boards_free(boards);
        return false;
    }
    for (int i = 0; i < boards->count; i++) {
        Board *board = &boards->boards[i];

        trim(board, query.places);
        if (board->is_asked_for && (query.hides == NULL || !query.hides(paths, board)))
            boards->boards[kept++] = *board;
        else
            free(board->scores);
    }
    boards->count = kept;
    if (boards->count > 0)
        qsort(boards->boards, (size_t)boards->count, sizeof(Board), compare_for_listing);
    return true;
}

void boards_free(Boards *boards)
{
    for (int i = 0; i < boards->count; i++)
        free(boards->boards[i].scores);
    free(boards->boards);
    *boards = (Boards){0};
}

int boards_find(const Boards *boards, const Paths *paths, const Score *score)
{
    const Board wanted = board_of_run(paths, score);

    for (int i = 0; i < boards->count; i++) {
        if (compare_identities(&boards->boards[i], &wanted) == 0)
            return i;
    }
    return -1;
}
