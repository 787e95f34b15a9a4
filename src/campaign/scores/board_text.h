/* The words in which a board and its places are shown, on a screen or on a page. */
#ifndef DIMHALL_CAMPAIGN_SCORES_BOARD_TEXT_H
#define DIMHALL_CAMPAIGN_SCORES_BOARD_TEXT_H

#include "campaign/scores/boards.h"

/* Printable. It holds no path and no key. */
typedef struct {
    char text[2 * BOARD_NAME_CAPACITY + DATE_TEXT_CAPACITY];
} BoardText;

/* It tells the board from the others in `boards`. */
BoardText board_text_title(const Boards *boards, const Board *board);

/* A guest is marked as one. */
BoardText board_text_player(const Board *board, const Score *score);

/* What the board is ranked by, after any depth: points, or a floor's time to the tick. */
BoardText board_text_figure(const Board *board, const Score *score);

/* How far the run got; and for a win that has as many points as another, the time that parts them.
 */
BoardText board_text_reach(const Board *board, const Score *score);

#endif
