#include "ui/multiplayer_hud.h"

#include "game/multiplayer.h"
#include "ui/panel.h"

#include <stdio.h>

enum { LINE_CAPACITY = 96 };

void multiplayer_hud_draw_names(const TextWriter *writer, const View *view,
                                const PlayerName names[])
{
    const CellResolution cell = view->size.per_cell;

    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];
        const Sprite *sprite = &billboard->sprite;
        const int middle = int_clamp((int)billboard->centre, 0, view->size.width - 1);
        const bool is_living_player = sprite->is_player && sprite->role == SPRITE_OPPONENT;

        if (!is_living_player || !view_shows_billboard_at(view, billboard, middle))
            continue;

        const char *name = names[sprite->seat].text;
        text_draw(writer, middle / cell.across - text_width(name) / 2,
                  int_max(view_billboard_rows(view, billboard).first / cell.down - 1, 0), name,
                  text_style_of_seat(sprite->seat));
    }
}

static void format_scores_title(char title[LINE_CAPACITY], const Game *game,
                                const PlayerName *leader)
{
    const int seconds =
        int_max(MULTIPLAYER_MAX_DEATHMATCH_TICKS - game->ticks, 0) / GAME_TICKS_PER_SECOND;

    if (game->mode == GAME_COOP)
        snprintf(title, LINE_CAPACITY, "%s",
                 game->phase == PHASE_PLAYING ? "TOGETHER" : "FLOOR CLEARED");
    else if (game->phase != PHASE_PLAYING)
        snprintf(title, LINE_CAPACITY, "%s WINS", leader->text);
    else
        snprintf(title, LINE_CAPACITY, "FIRST TO %d, %d:%02d LEFT", MULTIPLAYER_FRAGS_TO_WIN,
                 seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
}

/* Wide letters widen the column of names, as far as `max_cols`. */
static int name_column_cols(const PlayerName names[], const int seats[], int count, int max_cols)
{
    int cols = 0;

    for (int i = 0; i < count; i++)
        cols = int_max(cols, text_width(names[seats[i]].text));
    return int_max(int_min(cols, max_cols), PLAYER_NAME_MAX_LETTERS);
}

void multiplayer_hud_draw_scores(const TextWriter *writer, int view_rows, const Game *game,
                                 const PlayerName names[], int own_seat)
{
    enum { COLS_BESIDE_NAMES = 24, NAME_COL = 4, BORDERS_AND_HEADING = 3 };
    const bool is_deathmatch = game->mode == GAME_DEATHMATCH;
    int seats[GAME_MAX_PLAYERS] = {0};
    const int count = multiplayer_rank(game, seats);
    const int rows = count + BORDERS_AND_HEADING;
    const int name_cols =
        name_column_cols(names, seats, count, writer->grid->cols - COLS_BESIDE_NAMES);
    const int numbers_col = NAME_COL + name_cols + 1;
    const int cols = COLS_BESIDE_NAMES + name_cols;
    const Area area = {.col = int_max((writer->grid->cols - cols) / 2, 0),
                       .row = int_max((view_rows - rows) / 3, 0),
                       .cols = cols,
                       .rows = rows};
    char text[LINE_CAPACITY];

    format_scores_title(text, game, &names[seats[0]]);
    panel_draw_frame(writer, area, text);
    snprintf(text, sizeof text, "%9s %7s", is_deathmatch ? "Frags" : "Score", "Deaths");
    text_draw(writer, area.col + numbers_col, area.row + 1, text, TEXT_FAINT);
    for (int i = 0; i < count; i++) {
        const Player *player = &game->players[seats[i]];
        const int row = area.row + 2 + i;
        PlayerName name = names[seats[i]];

        text_cut(name.text, name_cols);
        text_draw(writer, area.col + 2, row, seats[i] == own_seat ? ">" : " ", TEXT_STRONG);
        text_draw(writer, area.col + NAME_COL, row, name.text, text_style_of_seat(seats[i]));
        snprintf(text, sizeof text, "%9d %7d",
                 is_deathmatch ? player->frags : player->inventory.score, player->deaths);
        text_draw(writer, area.col + numbers_col, row, text, TEXT_PLAIN);
    }
}
