/* How a run stood at some moment, as one line of the log of scores. */
#ifndef DIMHALL_CAMPAIGN_SCORES_SCORE_H
#define DIMHALL_CAMPAIGN_SCORES_SCORE_H

#include "base/date.h"
#include "base/field_line.h"
#include "base/player_name.h"
#include "campaign/run.h"

enum { SCORE_VERSION = 3, BOARD_NAME_CAPACITY = 64 };

/* The names of boards, or their beginnings. Each of the last four goes on with its own part. */
#define BOARD_CAMPAIGN "campaign"
#define BOARD_DESCENT "descent"
#define BOARD_UNKNOWN "0.1.0" /* whose scores do not say what was played */
#define BOARD_DAILY "daily-"
#define BOARD_EVENT "event-"
#define BOARD_FLOOR "floor-"
#define BOARD_LEVEL "level-"

typedef enum {
    RESULT_UNFINISHED,
    RESULT_DIED,
    RESULT_CLEARED, /* a floor that is not the last */
    RESULT_WON,
} GameResult;

/* In the order of GameResult, then NULL. */
extern const char *const game_result_names[];

/* Its texts are printable. */
typedef struct {
    int version;
    int64_t id; /* of the run, which may have several lines */
    char board[BOARD_NAME_CAPACITY];
    Fingerprint content, floor_content; /* of what was played; 0 in a descent, and in version 2 */
    PlayerName player;
    char key[KEY_ID_CAPACITY]; /* empty unless the player has a key on a host */
    int first_rules, rules;    /* the sets that the run began under, and that this floor had */
    int points, skill;
    GameResult result;
    Ranking ranking;
    int floor; /* 0 if it is not known */
    int ticks, floor_ticks, lamps;
    int seed; /* of a descent, but not of an event */
    bool used_step_time;
    int64_t when;      /* seconds since 1970 */
    int64_t recording; /* its id, or 0 */
    char level_name[LEVEL_NAME_CAPACITY];
} Score;

void score_board_of_day(Date date, char board[BOARD_NAME_CAPACITY]);

/* The board on which the run as a whole belongs. */
void score_board_of_run(const Run *run, char board[BOARD_NAME_CAPACITY]);

/* As it stands now. */
Score score_of_run(const Run *run, const PlayerName *player, const Paths *paths);

/* On a host, a player is a key or a guest's name. */
bool score_has_same_visitor(const Score *a, const Score *b);

/* An account is one player, whatever they call themselves. */
static inline bool score_has_same_player(const Score *a, const Score *b, const Paths *paths)
{
    return !paths->is_hosted || score_has_same_visitor(a, b);
}

/* Keeps the fields of `old_line`, which may be empty, that are not a score's. */
void score_format(const Score *score, const char *old_line, char line[FIELD_LINE_CAPACITY]);

/* Cuts the line up. False if it is no score, or is of a newer version. */
bool score_parse(char *line, Score *score);

#endif
