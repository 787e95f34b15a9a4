#include "ui/multiplayer_hud.h"

#include "game/multiplayer.h"
#include "ui/panel.h"

#include <stdio.h>
#include <string.h>

enum { LINE_CAPACITY = 96 };

void feed_add(Feed *feed, int seat, const char *text)
{
    enum { LEAST_TICKS = 5 * GAME_TICKS_PER_SECOND, TICKS_PER_LETTER = 3 };
    FeedLine *line = &feed->lines[FEED_LINES - 1];

    memmove(&feed->lines[0], &feed->lines[1], (FEED_LINES - 1) * sizeof *line);
    line->seat = seat;
    line->ticks_left =
        LEAST_TICKS + TICKS_PER_LETTER * snprintf(line->text, sizeof line->text, "%s", text);
}

bool feed_tick(Feed *feed)
{
    bool changed = false;

    for (int i = 0; i < FEED_LINES; i++)
        changed |= feed->lines[i].ticks_left > 0 && --feed->lines[i].ticks_left == 0;
    return changed;
}

void feed_draw(const Feed *feed, const Quill *quill, int last_row)
{
    for (int i = FEED_LINES - 1, row = last_row; i >= 0 && row > last_row / 2; i--) {
        const FeedLine *line = &feed->lines[i];

        if (line->ticks_left > 0)
            quill_write(quill, 0, row--, line->text, quill_face_of_seat(line->seat));
    }
}

void company_draw_names(const Quill *quill, const View *view, const Name names[])
{
    const Division cell = view->frame.division;

    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];
        const Sprite *sprite = &billboard->sprite;
        const int middle = int_clamp((int)billboard->centre, 0, view->frame.width - 1);

        if (!sprite->is_player || sprite->role != SPRITE_FOE ||
            !billboard_shows_at(billboard, view, middle))
            continue;

        const char *name = names[sprite->seat].text;
        quill_write(quill, middle / cell.across - quill_width(name) / 2,
                    int_max(billboard_down(billboard, view).first / cell.down - 1, 0), name,
                    quill_face_of_seat(sprite->seat));
    }
}

static void title_scores(char title[LINE_CAPACITY], const Game *game, const Name *best)
{
    const int seconds = int_max(MATCH_TICKS - game->ticks, 0) / GAME_TICKS_PER_SECOND;

    if (game->mode == GAME_COOP)
        snprintf(title, LINE_CAPACITY, "%s",
                 game->phase == PHASE_PLAYING ? "TOGETHER" : "FLOOR CLEARED");
    else if (game->phase != PHASE_PLAYING)
        snprintf(title, LINE_CAPACITY, "%s WINS", best->text);
    else
        snprintf(title, LINE_CAPACITY, "FIRST TO %d, %d:%02d LEFT", MATCH_FRAGS_TO_WIN,
                 seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
}

void company_draw_scores(const Quill *quill, int view_rows, const Game *game, const Name names[],
                         int own_seat)
{
    enum {
        COLS = 36,
        NAME_COL = 4,
        NUMBERS_COL = NAME_COL + NAME_MOST_LETTERS + 1,
        BORDERS_AND_HEADING = 3
    };
    const bool fights = game->mode == GAME_DEATHMATCH;
    int seats[GAME_MOST_PLAYERS] = {0};
    const int count = match_rank(game, seats);
    const int rows = count + BORDERS_AND_HEADING;
    const Area area = {int_max((quill->grid->cols - COLS) / 2, 0),
                       int_max((view_rows - rows) / 3, 0), COLS, rows};
    char text[LINE_CAPACITY];

    title_scores(text, game, &names[seats[0]]);
    panel_draw_frame(quill, area, text);
    snprintf(text, sizeof text, "%9s %7s", fights ? "Frags" : "Score", "Deaths");
    quill_write(quill, area.col + NUMBERS_COL, area.row + 1, text, FACE_FAINT);
    for (int i = 0; i < count; i++) {
        const Player *player = &game->players[seats[i]];
        const int row = area.row + 2 + i;

        quill_write(quill, area.col + 2, row, seats[i] == own_seat ? ">" : " ", FACE_STRONG);
        quill_write(quill, area.col + NAME_COL, row, names[seats[i]].text,
                    quill_face_of_seat(seats[i]));
        snprintf(text, sizeof text, "%9d %7d", fights ? player->frags : player->kit.score,
                 player->deaths);
        quill_write(quill, area.col + NUMBERS_COL, row, text, FACE_PLAIN);
    }
}
