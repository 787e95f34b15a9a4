#include "screens/descent_screens.h"

#include "campaign/scores/score_log.h"
#include "screens/game_menu_screen.h"
#include "screens/game_switch.h"
#include "screens/menu_format.h"
#include "screens/menu_links.h"
#include "screens/name_screen.h"
#include "screens/scores_screen.h"

#include <string.h>

void descent_begin_endless(Screen *screen, int unused)
{
    const PlayOptions *options = &screen->context->options;

    (void)unused;
    game_switch_to_descent(screen->context, RUN_DESCENT,
                           options->has_seed ? (int)options->seed : run_new_descent_seed());
}

typedef struct {
    Date date;
    PlayerName player;
    bool has_tried;
    SlotList saves;
} DailyState;

static void enter_daily(Screen *screen)
{
    const ScreenContext *context = screen->context;
    DailyState *state = screen->state;
    Score score = {.player = context->settings->name};
    Error ignored; /* it is told if the try cannot be logged */

    state->date = date_today();
    state->player = score.player;
    score_board_of_day(state->date, score.board);
    paths_key_id(context->paths, score.key);
    score_log_has_tried(context->paths, &score, &state->has_tried, &ignored);
    save_slots_list(context->slots, &state->saves);
}

static void refresh_daily(Screen *screen)
{
    const DailyState *state = screen->state;

    if (state->date != date_today() ||
        strcmp(state->player.text, screen->context->settings->name.text) != 0)
        enter_daily(screen);
}

static void begin_daily(Screen *screen, int date)
{
    game_switch_to_descent(screen->context, RUN_DAILY, date);
}

static void continue_daily(Screen *screen, int slot)
{
    game_switch_to_slot(screen->context, slot);
}

static void build_daily(const Screen *screen, Menu *menu)
{
    const ScreenContext *context = screen->context;
    const DailyState *state = screen->state;
    char date[DATE_TEXT_CAPACITY];

    menu->panel.title = "DAILY DESCENT";
    panel_add_text(&menu->panel,
                   "One life, and the same floors for everyone until midnight UTC. "
                   "Your first try is the one that is ranked. How deep can you carry the light?",
                   context->window->cols);
    menu_add_gap(menu);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const SlotInfo *info = &state->saves.slots[slot];

        if (info->has_heading && info->heading.kind == RUN_DAILY &&
            info->heading.seed == state->date)
            menu_add(menu, info->heading.ranking == RANKED_WHOLE ? "Continue" : "Continue practice",
                     info->heading.label, (MenuAction){.choose = continue_daily, .argument = slot});
    }
    date_format(state->date, date);
    menu_add(menu, state->has_tried ? "Practise, unranked" : "Begin", date,
             (MenuAction){.choose = begin_daily, .argument = state->date});
    menu_add(menu, "Your name", context->settings->name.text, (MenuAction){.opens = &name_screen});
    menu_add_link(menu, "Best scores", &scores_screen);
    menu_add_back(menu);
}

const ScreenDef daily_screen = {MENU_HANDLERS, .build_menu = build_daily,
                                .state_size = sizeof(DailyState), .enter = enter_daily,
                                .refresh = refresh_daily};

static void build_over(const Screen *screen, Menu *menu)
{
    const ScreenContext *context = screen->context;
    const Run *run = context->session->run;
    char text[SHARE_TEXT_CAPACITY];

    menu->panel.title = run->game.phase == PHASE_WON ? "THE VERY BOTTOM" : "YOUR LAMP GOES OUT";
    share_text_format(run, text);
    panel_add_lines(&menu->panel, text, context->window->cols);
    menu_add_gap(menu);
    snprintf(text, sizeof text, "%d", run_player(run)->inventory.score);
    panel_add(&menu->panel, "Score", text);
    snprintf(text, sizeof text, "%d", context->results->place);
    if (context->results->place > 0)
        panel_add(&menu->panel, "Place on the board", text);
    menu_add_gap(menu);
    menu_add_link(menu, "Best scores", &scores_screen);
    if (run->kind == RUN_DAILY)
        menu_add(menu, "Practise it again", "",
                 (MenuAction){.choose = begin_daily, .argument = run->seed});
    else
        menu_add(menu, "Descend again", "", (MenuAction){.choose = descent_begin_endless});
    menu_add_title_link(context, menu);
    menu_add_quit(menu);
}

const ScreenDef descent_over_screen = {
    MENU_HANDLERS,
    .build_menu = build_over,
    .opens_on_escape = &game_menu_screen,
    .plays_title_music = true,
    .ignores_space = true,
};
