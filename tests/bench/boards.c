/* Benchmarks opening the boards of a long log of scores. */
#include "bench/bench.h"

#include "base/rng.h"
#include "campaign/scores/boards.h"
#include "term/clock.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { GAMES = 100000, DAYS = 336, REPEATS = 9, MENU_PLACES = 15 };

static const Paths paths = {.shared = "boards"};

/* A year of a busy host: a third each of campaigns, descents and dailies. */
static Score random_score(Rng *rng, int game)
{
    enum { DAYS_IN_MONTH = 28 };
    const int day = game * DAYS / GAMES;
    Score score = {.version = SCORE_VERSION,
                   .id = INT64_MAX - game,
                   .key = "0123456789abcdef",
                   .skill = DEFAULT_SKILL,
                   .result = game % 3 == 0 ? RESULT_CLEARED : RESULT_DIED,
                   .when = 1800000000 + game,
                   .recording = INT64_MAX - game,
                   .level_name = "The Sundered Nave"};

    score.points = rng_below(rng, 900000);
    score.floor = 1 + rng_below(rng, 8);
    score.floor_ticks = 3000 + rng_below(rng, 9000);
    score.ticks = score.floor * score.floor_ticks;
    score.lamps = rng_below(rng, 99);
    snprintf(score.player.text, sizeof score.player.text, "lamp-%04d", rng_below(rng, 5000));
    snprintf(score.board, sizeof score.board, "%s", game % 3 == 0 ? BOARD_CAMPAIGN : BOARD_DESCENT);
    if (game % 3 == 2)
        score_board_of_day(20270101 + day / DAYS_IN_MONTH * 100 + day % DAYS_IN_MONTH, score.board);
    return score;
}

static void write_log(void)
{
    char path[PATH_CAPACITY];
    char line[FIELD_LINE_CAPACITY];
    Rng rng = {.state = 1};

    mkdir(paths.shared, S_IRWXU);
    path_format(path, "%s", score_log_path(&paths).text);

    FILE *stream = fopen(path, "w");
    if (stream == NULL)
        abort();
    for (int game = 0; game < GAMES; game++) {
        const Score score = random_score(&rng, game);

        score_format(&score, "", line);
        fputs(line, stream);
    }
    printf("\nBoards from a log of %d games, %.1f MB; median times in ms\n", GAMES,
           (double)ftell(stream) / 1e6);
    fclose(stream);
}

static void measure(const char *label, const char *only, int places)
{
    Micros times[REPEATS];
    Boards boards;
    Error error;
    int count = 0;

    for (int i = 0; i < REPEATS; i++) {
        const Micros start = clock_now();

        if (!boards_read(&boards, &paths, (BoardQuery){.name = only, .places = places}, &error))
            abort();
        times[i] = clock_now() - start;
        count = boards.count;
        boards_free(&boards);
    }
    printf("%-24s %4d boards %6.1f\n", label, count,
           (double)bench_percentile(times, REPEATS, 50) / 1000);
}

void bench_boards(void)
{
    write_log();
    measure("--scores=campaign", BOARD_CAMPAIGN, BOARD_MAX_PLACES);
    measure("the menu of best scores", NULL, MENU_PLACES);
}
