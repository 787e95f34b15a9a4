#include "term/pacing/receipts.h"

#include <assert.h>

/* Row 1 is left out, since a report from there looks like the key F3. */
enum { FIRST_TAG_ROW = 2, TAG_ROWS = 4, TAG_COLS = 16, THEME_COLOURS = 16 };

/* Moves the cursor to a row and column, and asks where it is. */
#define CURSOR_QUERY "\033[%d;%dH\033[6n"

int receipts_tag_count(ReceiptMethod method)
{
    return method == RECEIPTS_TMUX_COLOUR ? THEME_COLOURS : TAG_ROWS * TAG_COLS;
}

bool receipts_are_keystrokes(ReceiptMethod method)
{
    return method == RECEIPTS_TMUX_PASSTHROUGH || method == RECEIPTS_SCREEN_PASSTHROUGH;
}

int receipts_added_bytes(ReceiptMethod method)
{
    /* tmux cannot know what it has passed through, so it then sets all of its modes again. */
    enum { TMUX_RESET_BYTES = 80 };

    return method == RECEIPTS_TMUX_PASSTHROUGH ? TMUX_RESET_BYTES : 0;
}

bool receipts_fit(int cols, int rows)
{
    return cols >= TAG_COLS && rows >= FIRST_TAG_ROW + TAG_ROWS - 1;
}

void receipts_add_query(OutputQueue *output, ReceiptMethod method, int tag)
{
    /* This makes tmux send the text that it has collected, which the query would overtake. */
    static const char tmux_flush[] = "\033[r";
    const int row = FIRST_TAG_ROW + tag / TAG_COLS;
    const int col = 1 + tag % TAG_COLS;

    assert(tag >= 0 && tag < receipts_tag_count(method));
    switch (method) {
    case RECEIPTS_DIRECT:
        output_queue_add_sequence(output, MULTIPLEXER_NONE, CURSOR_QUERY, row, col);
        break;
    case RECEIPTS_TMUX_COLOUR:
        output_queue_add_sequence(output, MULTIPLEXER_NONE, "%s\033]4;%d;?\a", tmux_flush, tag);
        break;
    case RECEIPTS_TMUX_PASSTHROUGH:
        output_queue_add(output, tmux_flush);
        output_queue_add_sequence(output, MULTIPLEXER_TMUX, CURSOR_QUERY, row, col);
        break;
    case RECEIPTS_SCREEN_PASSTHROUGH:
        /* Unlike tmux, screen trusts the cursor to be where it left it. */
        output_queue_add_sequence(output, MULTIPLEXER_SCREEN, "\0337" CURSOR_QUERY "\0338", row,
                                  col);
        break;
    }
}

int receipts_tag_of(ReceiptMethod method, const Answer *answer)
{
    const int row = answer->first - FIRST_TAG_ROW;
    const int col = answer->second - 1;

    if (method == RECEIPTS_TMUX_COLOUR)
        return answer->kind == ANSWER_COLOUR && answer->first < THEME_COLOURS ? answer->first
                                                                              : NO_TAG;
    if (answer->kind != ANSWER_CURSOR && answer->kind != ANSWER_CUT_CURSOR)
        return NO_TAG;
    return row >= 0 && row < TAG_ROWS && col >= 0 && col < TAG_COLS ? row * TAG_COLS + col : NO_TAG;
}
