#include "screens/high_scores_screen.h"

#include "base/string_append.h"
#include "campaign/high_scores.h"
#include "screens/menu_format.h"

typedef struct {
    HighScores scores;
    bool is_read;
    Error fault;
} HighScoresState;

static void enter(Screen *screen)
{
    HighScoresState *state = screen->state;

    state->is_read = high_scores_read(&state->scores, screen->context->paths, &state->fault);
}

/* Wide letters widen the column of names. */
static int name_column_cols(const HighScore entries[], int count)
{
    int cols = PLAYER_NAME_MAX_LETTERS;

    for (int i = 0; i < count; i++) {
        const PlayerName player = player_name_from(entries[i].player);

        cols = int_max(cols, text_width(player.text));
    }
    return cols;
}

static void add_entry(Menu *menu, const Window *window, int rank, const HighScore *entry,
                      int name_cols)
{
    enum { LEVEL_NAME_COLS = 20 };
    const PlayerName player = player_name_from(entry->player);
    const int padding = name_cols - text_width(player.text);
    const char *whole_name = entry->level_name;
    char level_name[PANEL_TEXT_CAPACITY] = "";
    char label[PANEL_TEXT_CAPACITY] = "";
    char date[MENU_TIME_CAPACITY];

    text_wrap(&whole_name, LEVEL_NAME_COLS, level_name, sizeof level_name);
    string_append(label, sizeof label, "%2d %8d%c %s%*s %-7s %s%s", rank, entry->score,
                  entry->used_step_time ? '*' : ' ', player.text, padding, "",
                  skill_def(entry->skill)->title, entry->won ? "Won " : "", level_name);
    menu_format_date(window, (time_t)entry->when, DATE_ALONE, date);
    panel_add(&menu->panel, label, date);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    enum { MAX_SHOWN = 10 };
    const HighScoresState *state = screen->state;
    const Window *window = screen->context->window;
    const int count = state->is_read ? int_min(state->scores.count, MAX_SHOWN) : 0;
    const int name_cols = name_column_cols(state->scores.entries, count);
    bool has_step_time = false;

    menu->panel.title = "BEST SCORES";
    if (!state->is_read)
        panel_add_text(&menu->panel, state->fault.text, window->cols);
    else if (state->scores.count == 0)
        panel_add(&menu->panel, "Clear a floor to have a score here.", "");
    for (int i = 0; i < count; i++) {
        add_entry(menu, window, i + 1, &state->scores.entries[i], name_cols);
        has_step_time |= state->scores.entries[i].used_step_time;
    }
    if (has_step_time)
        panel_add(&menu->panel, "           * in step time", "");
    menu_add_gap(menu);
    menu_add_back(menu);
}

const ScreenDef high_scores_screen = {MENU_HANDLERS, .build_menu = build_menu,
                                      .state_size = sizeof(HighScoresState), .enter = enter};
