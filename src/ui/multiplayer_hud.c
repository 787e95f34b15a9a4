#include "ui/multiplayer_hud.h"

#include "base/string_append.h"
#include "game/light/light.h"
#include "game/multiplayer.h"
#include "ui/panel.h"

#include <stdio.h>

enum { LINE_CAPACITY = 96 };

/* Through walls: a fallen friend, or an opponent who stands by the viewer's lamps. */
static bool is_revealed(const Game *game, int viewer, int seat)
{
    const Player *player = &game->players[seat];

    if (seat == viewer || player->absent)
        return false;
    if (!game_mode(game)->players_fight)
        return !player_is_alive(player);
    return player_is_alive(player) &&
           (light_lamp_seats(game, coord_of(player->position)) >> viewer & 1) != 0;
}

/* One who is out of view is named at the nearer edge. */
static void draw_revealed(const TextWriter *writer, const View *view, const Game *game, int seat,
                          const char *name)
{
    const Vec seen =
        vec_relative_to(view->camera.position, view->camera.facing, game->players[seat].position);
    const float across = view->projection.focal_length * fixed_to_float(seen.y) /
                         fixed_to_float(int_max(seen.x, FIXED_HALF));
    const CellResolution cell = view->size.per_cell;
    char text[LINE_CAPACITY];

    snprintf(text, sizeof text, game_mode(game)->players_fight ? "[%s]" : "[relight %s]", name);

    const int col = (view->size.width / 2 + (int)across) / cell.across - text_width(text) / 2;
    text_draw(writer, int_max(int_min(col, writer->grid->cols - text_width(text)), 0),
              view->size.height / cell.down / 3, text, text_style_of_seat(seat));
}

void multiplayer_hud_draw_names(const TextWriter *writer, const View *view, const Game *game,
                                int viewer, const PlayerName names[])
{
    const CellResolution cell = view->size.per_cell;

    for (int i = 0; i < view->billboard_count; i++) {
        const Billboard *billboard = &view->billboards[i];
        const Sprite *sprite = &billboard->sprite;
        const int middle = int_clamp((int)billboard->centre, 0, view->size.width - 1);
        const bool is_living_player = sprite->is_player && sprite->role == SPRITE_OPPONENT;
        const bool is_hiding = sprite->is_dark && game_mode(game)->players_fight;

        if (!is_living_player || is_hiding || is_revealed(game, viewer, sprite->seat) ||
            !view_shows_billboard_at(view, billboard, middle,
                                     view_billboard_row(view, billboard, 1.0F / 3)))
            continue;

        const char *name = names[sprite->seat].text;
        text_draw(writer, middle / cell.across - text_width(name) / 2,
                  int_max(view_billboard_rows(view, billboard).first / cell.down - 1, 0), name,
                  text_style_of_seat(sprite->seat));
    }
    for (int seat = 0; seat < game->player_count; seat++) {
        if (is_revealed(game, viewer, seat))
            draw_revealed(writer, view, game, seat, names[seat].text);
    }
}

Hash multiplayer_hud_signature(const Game *game, int viewer)
{
    Hash hash = HASH_START;

    for (int seat = 0; seat < game->player_count; seat++) {
        const Vec position = game->players[seat].position;

        if (is_revealed(game, viewer, seat))
            hash = hash_add(hash_add(hash, position.x), position.y);
    }
    return hash;
}

static void format_scores_title(char title[LINE_CAPACITY], const Game *game,
                                const PlayerName *leader)
{
    const ModeDef *mode = game_mode(game);
    const int seconds = int_max(mode->round_seconds * GAME_TICKS_PER_SECOND - game->ticks, 0) /
                        GAME_TICKS_PER_SECOND;

    title[0] = '\0';
    if (!mode->players_fight)
        snprintf(title, LINE_CAPACITY, "%s",
                 game->phase == PHASE_PLAYING ? "TOGETHER" : "FLOOR CLEARED");
    else if (game->phase != PHASE_PLAYING)
        snprintf(title, LINE_CAPACITY, "%s WINS", leader->text);
    else if (mode->frags_to_win > 0)
        snprintf(title, LINE_CAPACITY, "FIRST TO %d", mode->frags_to_win);
    if (game->phase == PHASE_PLAYING && mode->round_seconds > 0)
        string_append(title, LINE_CAPACITY, "%s%d:%02d LEFT", title[0] != '\0' ? ", " : "",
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
    const bool counts_frags = game_mode(game)->players_fight;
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
    snprintf(text, sizeof text, "%9s %7s", counts_frags ? "Frags" : "Score", "Deaths");
    text_draw(writer, area.col + numbers_col, area.row + 1, text, TEXT_FAINT);
    for (int i = 0; i < count; i++) {
        const Player *player = &game->players[seats[i]];
        const int row = area.row + 2 + i;
        PlayerName name = names[seats[i]];

        text_cut(name.text, name_cols);
        text_draw(writer, area.col + 2, row, seats[i] == own_seat ? ">" : " ", TEXT_STRONG);
        text_draw(writer, area.col + NAME_COL, row, name.text, text_style_of_seat(seats[i]));
        snprintf(text, sizeof text, "%9d %7d",
                 counts_frags ? player->frags : player->inventory.score, player->deaths);
        text_draw(writer, area.col + numbers_col, row, text, TEXT_PLAIN);
    }
}
