#include "screens/menus/scores_screen.h"

#include "base/string_append.h"
#include "campaign/recording/recording_store.h"
#include "campaign/scores/board_text.h"
#include "host/host_privacy.h"
#include "level/rules/rule_sets.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_switch.h"

#include <string.h>
#include <strings.h>

/* As many as fit a window of 24 rows. A daily has two more lines, which may have to be scrolled to.
 */
enum { SHOWN_PLACES = 15 };

typedef struct {
    bool has_been_read;
    bool is_read;
    Error fault;
    Boards boards; /* owned */
    int shown;     /* the index of a board */
    DailyRecord record;
} ScoresState;

static int find_first_board(const ScreenContext *context, const Boards *boards)
{
    Score score =
        score_of_run(context->flow->session.run, &context->settings->name, context->paths);

    if (context->flow->session.role == ROLE_TITLE ||
        boards_find(boards, context->paths, &score) < 0) {
        score_board_of_day(date_today(), score.board);
        score.content = 0;
        score.rules = score.first_rules = rule_sets_current()->number;
    }
    return int_max(boards_find(boards, context->paths, &score), 0);
}

/* False for any board but that of a day which can still be played as it was. */
static bool find_day(const Board *board, Date *date)
{
    return board->kind == BOARD_KIND_DAILY &&
           board->division.first_rules == rule_sets_current()->number &&
           date_parse(board->name + strlen(BOARD_DAILY), date);
}

/* The choice goes to the first place, so that Enter watches it. */
static void show_board(Screen *screen, int index)
{
    ScoresState *state = screen->state;
    Date date = 0;

    state->shown = index;
    screen->chosen_line = state->boards.count > 0 ? 1 : 0;
    if (state->boards.count > 0 && find_day(&state->boards.boards[index], &date))
        daily_rival_choose_day(&screen->context->flow->results.rival, screen->context->paths, date);
}

static void enter(Screen *screen)
{
    ScoresState *state = screen->state;

    if (state->has_been_read)
        return;
    state->has_been_read = true;
    state->is_read = host_privacy_read_boards(&state->boards, screen->context->paths, NULL,
                                              SHOWN_PLACES, &state->fault);
    state->record =
        daily_record_read(screen->context->paths, &screen->context->settings->name, date_today());
    show_board(screen, find_first_board(screen->context, &state->boards));
}

static void free_state(Screen *screen)
{
    ScoresState *state = screen->state;

    boards_free(&state->boards);
}

static void change_board(Screen *screen, int unused, int step)
{
    ScoresState *state = screen->state;

    (void)unused;
    show_board(screen, (state->shown + step + state->boards.count) % state->boards.count);
    screen_stack_invalidate(screen->context->stack);
}

static bool is_being_played_in_private(const Paths *paths, int64_t recording)
{
    PresenceList list = presence_list_games(paths);
    bool is_private = false;

    for (int i = 0; i < list.count; i++)
        is_private |=
            list.presences[i].recording == recording && !list.presences[i].allows_watchers;
    presence_list_free(&list);
    return is_private;
}

static void watch_recording(Screen *screen, int place)
{
    const ScoresState *state = screen->state;
    const Board *board = &state->boards.boards[state->shown];
    const Score *score = &board->scores[place];
    char path[PATH_CAPACITY];
    Error error;

    path_format(path, "%s", recording_store_path(screen->context->paths, score->recording).text);
    if (!host_privacy_allows_watching(screen->context->paths, score->board, score->key, &error))
        dialog_tell(screen->context, "NOT YET", error.text);
    else if (!file_exists(path))
        dialog_tell(screen->context, "SORRY", "There is no recording of that game.");
    else if (is_being_played_in_private(screen->context->paths, score->recording))
        dialog_tell(screen->context, "SORRY", "That game goes on, and allows no watchers.");
    else
        game_switch_to_replay(screen->context->flow, path, &score->player,
                              board->kind == BOARD_KIND_FLOOR ? score->floor : 0);
}

/* Wide letters and guests widen the column of names. */
static int name_column_cols(const Board *board)
{
    int cols = PLAYER_NAME_MAX_LETTERS;

    for (int i = 0; i < board->count; i++)
        cols = int_max(cols, text_width(board_text_player(board, &board->scores[i]).text));
    return cols;
}

void scores_screen_describe_place(const Board *board, int place, char label[PANEL_TEXT_CAPACITY])
{
    enum { REACH_COLS = 26 };
    const Score *score = &board->scores[place];
    const BoardText player = board_text_player(board, score);
    const BoardText reach = board_text_reach(board, score);
    char text[PANEL_TEXT_CAPACITY];

    label[0] = '\0';
    string_append(label, PANEL_TEXT_CAPACITY, "%2d %8s%c %s%*s ", place + 1,
                  board_text_figure(board, score).text, score->used_step_time ? '*' : ' ',
                  player.text, name_column_cols(board) - text_width(player.text), "");
    if (!board_limits_tries(board->name))
        string_append(label, PANEL_TEXT_CAPACITY, "%-7s ", skill_names[score->skill - MIN_SKILL]);
    text_wrap(&(const char *){reach.text}, REACH_COLS, text, sizeof text);
    string_append(label, PANEL_TEXT_CAPACITY, "%s", text);
}

/* A daily or an event has one skill, and its dates are known. */
static void add_place(Menu *menu, const Board *board, int place)
{
    char label[PANEL_TEXT_CAPACITY];
    char date[DATE_TEXT_CAPACITY] = "";

    scores_screen_describe_place(board, place, label);
    if (!board_limits_tries(board->name))
        menu_format_date(menu, (time_t)board->scores[place].when, DATE_ALONE, date);
    menu_add_choice(menu, label, date, watch_recording, place);
}

void scores_screen_describe_rival(const DailyRival *rival, char text[PANEL_TEXT_CAPACITY])
{
    snprintf(text, PANEL_TEXT_CAPACITY, "Depth %d%s", rival->depth,
             daily_rival_is_playing(rival) ? ", and going on" : "");
}

void scores_screen_add_record(Menu *menu, DailyRecord record)
{
    char text[PANEL_TEXT_CAPACITY];

    snprintf(text, sizeof text, "Your streak is %d day%s, and your best depth %d.", record.streak,
             record.streak == 1 ? "" : "s", record.best_depth);
    if (record.best_depth > 0)
        panel_add(&menu->panel, text, "");
}

/* It has no rank and cannot be chosen, since watching it would show the floors. */
static void add_rival(Menu *menu, const Board *board, const DailyRival *rival)
{
    enum { FIGURE_COLS = 13 };
    char label[PANEL_TEXT_CAPACITY] = "";
    char reach[PANEL_TEXT_CAPACITY];

    scores_screen_describe_rival(rival, reach);
    string_append(label, sizeof label, "%*s%-*s %s", FIGURE_COLS, "", name_column_cols(board),
                  "(the bot)", reach);
    panel_add(&menu->panel, label, "");
}

static void add_board(const Screen *screen, Menu *menu, const Board *board)
{
    const ScoresState *state = screen->state;
    char text[PANEL_TEXT_CAPACITY];
    const DailyRival *rival = &screen->context->flow->results.rival;
    bool has_step_time = false;
    Date date = 0;
    bool owes_rival = find_day(board, &date) && rival->date == date;

    menu_add(menu, path_of("< %s >", board_text_title(&state->boards, board).text).text, "",
             (MenuAction){.adjust = change_board});
    menu_add_gap(menu);
    for (int i = 0; i < board->count; i++) {
        if (owes_rival && board->scores[i].floor < rival->depth) {
            add_rival(menu, board, rival);
            owes_rival = false;
        }
        add_place(menu, board, i);
        has_step_time |= board->scores[i].used_step_time;
    }
    if (owes_rival)
        add_rival(menu, board, rival);
    menu_add_gap(menu);
    if (board->kind == BOARD_KIND_DAILY)
        scores_screen_add_record(menu, state->record);
    snprintf(text, sizeof text, "Left and Right: other boards. Enter: watch.%s",
             has_step_time ? " * in step time" : "");
    panel_add(&menu->panel, text, "");
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const ScoresState *state = screen->state;

    menu->panel.title = "BEST SCORES";
    if (state->boards.count > 0) {
        add_board(screen, menu, &state->boards.boards[state->shown]);
    } else {
        menu_add_text(menu,
                      state->is_read ? "Clear a floor to have a score here." : state->fault.text);
    }
    menu_add_back(menu);
}

/* Left and Right change the board from any line. */
static bool take_key(Screen *screen, const ScreenKey *key)
{
    const ScoresState *state = screen->state;
    const Key pressed = key->event.key;

    if ((pressed != KEY_ARROW_LEFT && pressed != KEY_ARROW_RIGHT) || state->boards.count == 0)
        return menu_key(screen, key);
    if (key->event.phase != KEY_RELEASED)
        change_board(screen, 0, pressed == KEY_ARROW_LEFT ? -1 : 1);
    return true;
}

const ScreenDef scores_screen = {MENU_WITH_KEYS(take_key), .state_size = sizeof(ScoresState),
                                 .enter = enter, .free = free_state, .build_menu = build_menu};

void scores_screen_open(const ScreenContext *context, const char *board)
{
    const ScoresState *state = screen_stack_push(context->stack, &scores_screen);

    enter(context->stack->top);
    for (int i = state->boards.count - 1; i >= 0; i--) {
        if (strcasecmp(state->boards.boards[i].name, board) == 0)
            show_board(context->stack->top, i);
    }
}
