#include "ui/multiplayer_hud.h"

#include "game/multiplayer.h"
#include "ui/panel.h"

#include <stdio.h>
#include <string.h>

enum { LINE_CAPACITY = 96 };

void feed_add(Feed *feed, int seat, const char *text)
{
    enum { MIN_TICKS = 5 * GAME_TICKS_PER_SECOND, TICKS_PER_LETTER = 3 };
    FeedLine *line = &feed->lines[FEED_LINES - 1];

    memmove(&feed->lines[0], &feed->lines[1], (FEED_LINES - 1) * sizeof *line);
    line->seat = seat;
    line->ticks_left =
        MIN_TICKS + TICKS_PER_LETTER * snprintf(line->text, sizeof line->text, "%s", text);
}

bool feed_tick(Feed *feed)
{
    bool changed = false;

    for (int i = 0; i < FEED_LINES; i++)
        changed |= feed->lines[i].ticks_left > 0 && --feed->lines[i].ticks_left == 0;
    return changed;
}

void feed_draw(const Feed *feed, const TextWriter *writer, int last_row)
{
    for (int i = FEED_LINES - 1, row = last_row; i >= 0 && row > last_row / 2; i--) {
        const FeedLine *line = &feed->lines[i];

        if (line->ticks_left > 0)
            text_draw(writer, 0, row--, line->text, text_style_of_seat(line->seat));
    }
}

void multiplayer_hud_draw_names(const TextWriter *writer, const View *view,
                                const PlayerName names[])
{
    const Division cell = view->frame.division;

    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];
        const Sprite *sprite = &billboard->sprite;
        const int middle = int_clamp((int)billboard->centre, 0, view->frame.width - 1);

        if (!sprite->is_player || sprite->role != SPRITE_OPPONENT ||
            !billboard_shows_at(billboard, view, middle))
            continue;

        const char *name = names[sprite->seat].text;
        text_draw(writer, middle / cell.across - text_width(name) / 2,
                  int_max(billboard_down(billboard, view).first / cell.down - 1, 0), name,
                  text_style_of_seat(sprite->seat));
    }
}

static void title_scores(char title[LINE_CAPACITY], const Game *game, const PlayerName *best)
{
    const int seconds = int_max(MULTIPLAYER_TICKS - game->ticks, 0) / GAME_TICKS_PER_SECOND;

    if (game->mode == GAME_COOP)
        snprintf(title, LINE_CAPACITY, "%s",
                 game->phase == PHASE_PLAYING ? "TOGETHER" : "FLOOR CLEARED");
    else if (game->phase != PHASE_PLAYING)
        snprintf(title, LINE_CAPACITY, "%s WINS", best->text);
    else
        snprintf(title, LINE_CAPACITY, "FIRST TO %d, %d:%02d LEFT", MULTIPLAYER_FRAGS_TO_WIN,
                 seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
}

void multiplayer_hud_draw_scores(const TextWriter *writer, int view_rows, const Game *game,
                                 const PlayerName names[], int own_seat)
{
    enum {
        COLS = 36,
        NAME_COL = 4,
        NUMBERS_COL = NAME_COL + PLAYER_NAME_MAX_LETTERS + 1,
        BORDERS_AND_HEADING = 3
    };
    const bool fights = game->mode == GAME_DEATHMATCH;
    int seats[GAME_MAX_PLAYERS] = {0};
    const int count = multiplayer_rank(game, seats);
    const int rows = count + BORDERS_AND_HEADING;
    const Area area = {int_max((writer->grid->cols - COLS) / 2, 0),
                       int_max((view_rows - rows) / 3, 0), COLS, rows};
    char text[LINE_CAPACITY];

    title_scores(text, game, &names[seats[0]]);
    panel_draw_frame(writer, area, text);
    snprintf(text, sizeof text, "%9s %7s", fights ? "Frags" : "Score", "Deaths");
    text_draw(writer, area.col + NUMBERS_COL, area.row + 1, text, TEXT_FAINT);
    for (int i = 0; i < count; i++) {
        const Player *player = &game->players[seats[i]];
        const int row = area.row + 2 + i;

        text_draw(writer, area.col + 2, row, seats[i] == own_seat ? ">" : " ", TEXT_STRONG);
        text_draw(writer, area.col + NAME_COL, row, names[seats[i]].text,
                  text_style_of_seat(seats[i]));
        snprintf(text, sizeof text, "%9d %7d", fights ? player->frags : player->inventory.score,
                 player->deaths);
        text_draw(writer, area.col + NUMBERS_COL, row, text, TEXT_PLAIN);
    }
}
