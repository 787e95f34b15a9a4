#include "term/pacing/receipts.h"

#include "term/passthrough.h"

#include <assert.h>
#include <stdio.h>

/* Row 1 is left out, since a report from there looks like the key F3. */
enum { FIRST_TAG_ROW = 2, TAG_ROWS = 4, TAG_COLS = 16, THEME_COLOURS = 16 };

int receipts_tag_count(ReceiptMethod method)
{
    return method == RECEIPTS_TMUX_COLOUR ? THEME_COLOURS : TAG_ROWS * TAG_COLS;
}

bool receipts_are_keystrokes(ReceiptMethod method)
{
    return method == RECEIPTS_TMUX_PASSTHROUGH || method == RECEIPTS_SCREEN_PASSTHROUGH;
}

bool receipts_fit(int cols, int rows)
{
    return cols >= TAG_COLS && rows >= FIRST_TAG_ROW + TAG_ROWS - 1;
}

void receipts_add_query(OutputQueue *output, ReceiptMethod method, int tag)
{
    /* This makes tmux send the text that it has collected, which the query would overtake. */
    static const char tmux_flush[] = "\033[r";
    enum { QUERY_CAPACITY = 48 };
    const int row = FIRST_TAG_ROW + tag / TAG_COLS;
    const int col = 1 + tag % TAG_COLS;
    char query[QUERY_CAPACITY];

    assert(tag >= 0 && tag < receipts_tag_count(method));
    snprintf(query, sizeof query, "\033[%d;%dH\033[6n", row, col);
    switch (method) {
    case RECEIPTS_DIRECT:
        output_queue_add(output, query);
        break;
    case RECEIPTS_TMUX_COLOUR:
        snprintf(query, sizeof query, "%s\033]4;%d;?\a", tmux_flush, tag);
        output_queue_add(output, query);
        break;
    case RECEIPTS_TMUX_PASSTHROUGH:
        output_queue_add(output, tmux_flush);
        passthrough_add(output, MULTIPLEXER_TMUX, query);
        break;
    case RECEIPTS_SCREEN_PASSTHROUGH:
        /* Unlike tmux, screen trusts the cursor to be where it left it. */
        snprintf(query, sizeof query, "\0337\033[%d;%dH\033[6n\0338", row, col);
        passthrough_add(output, MULTIPLEXER_SCREEN, query);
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
