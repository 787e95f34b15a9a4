#include "screens/menus/descent_screens.h"

#include "campaign/recording/recording_store.h"
#include "screens/menus/event_screen.h"
#include "screens/menus/game_menus.h"
#include "screens/menus/save_screens.h"
#include "screens/menus/scores_screen.h"
#include "screens/settings/settings_screens.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_results.h"
#include "session/flow/game_switch.h"

#include <string.h>

void descent_begin_endless(GameFlow *flow)
{
    game_switch_to_descent(flow, RUN_DESCENT,
                           flow->options.has_seed ? (int)flow->options.seed
                                                  : run_new_descent_seed());
}

typedef struct {
    Date date;
    PlayerName player;
    bool has_tried;
    DailyRecord record;
    SlotList saves;
    Run *offered; /* by the command line, to be begun in place of today's; owned */
} DailyState;

static void enter_daily(Screen *screen)
{
    const ScreenContext *context = screen->context;
    DailyState *state = screen->state;

    state->date = state->offered != NULL ? state->offered->seed : date_today();
    state->player = context->settings->name;
    state->has_tried = game_results_has_tried_daily(context->paths, &state->player, state->date);
    state->record = daily_record_read(context->paths, &state->player, date_today());
    save_slots_list(context->flow->slots, &state->saves);
    daily_rival_choose_day(&context->flow->results.rival, context->paths, state->date);
}

static void refresh_daily(Screen *screen)
{
    const DailyState *state = screen->state;

    if ((state->offered == NULL && state->date != date_today()) ||
        strcmp(state->player.text, screen->context->settings->name.text) != 0)
        enter_daily(screen);
}

static void free_daily(Screen *screen)
{
    const DailyState *state = screen->state;

    run_free(state->offered);
}

static void begin_daily(Screen *screen, int date)
{
    game_switch_to_descent(screen->context->flow, RUN_DAILY, date);
}

static void begin_offered(Screen *screen, int unused)
{
    DailyState *state = screen->state;
    Run *run = state->offered;

    (void)unused;
    state->offered = NULL;
    game_flow_start(screen->context->flow,
                    &(GameStart){.run = run, .role = ROLE_PLAYER, .slot = NO_SLOT});
}

/* Practice would show the floors that a ranked try has yet to reach, so it waits until that is
 * over. */
static void add_ways_to_play(Menu *menu, const DailyState *state)
{
    const int ranked = slot_list_find_ranked_daily(&state->saves, state->date);
    char date[DATE_TEXT_CAPACITY];

    if (ranked != NO_SLOT) {
        menu_add_choice(menu, "Continue", state->saves.slots[ranked].heading.label,
                        save_screens_load, ranked);
        return;
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const SlotInfo *info = &state->saves.slots[slot];

        if (info->has_heading && info->heading.kind == RUN_DAILY &&
            info->heading.seed == state->date)
            menu_add_choice(menu, "Continue practice", info->heading.label, save_screens_load,
                            slot);
    }
    date_format(state->date, date);
    menu_add_choice(menu, state->has_tried ? "Practise, unranked" : "Begin", date,
                    state->offered != NULL ? begin_offered : begin_daily, state->date);
}

const Omen *descent_omen_of(Date date)
{
    return omens_of_day(run_request_floor(RUN_DAILY, date, 1).day);
}

static void add_day(Menu *menu, const DailyState *state, const DailyRival *rival)
{
    const Omen *omen = descent_omen_of(state->date);
    char text[PANEL_TEXT_CAPACITY];

    snprintf(text, sizeof text, "The omen is %s. %s", omen->title, omen->story);
    menu_add_text(menu, text);
    scores_screen_describe_rival(rival, text);
    panel_add(&menu->panel, "The bot", text);
    scores_screen_add_record(menu, state->record);
    menu_add_gap(menu);
}

static void build_daily(const Screen *screen, Menu *menu)
{
    const ScreenContext *context = screen->context;
    const DailyState *state = screen->state;
    const bool wastes_try = state->offered != NULL && state->offered->ranking != RANKED_WHOLE;

    menu->panel.title = "DAILY DESCENT";
    menu_add_text(menu, wastes_try
                            ? "Only a first try is ranked, begun at the start and on its own day. "
                              "This is not one, but it would use yours up."
                            : "One life, and the same floors for everyone until midnight UTC. "
                              "Your first try is the one that is ranked.");
    if (wastes_try) {
        menu_add_back(menu);
        menu_add_choice(menu, "Practise, and give up the ranked try", "", begin_offered, 0);
        return;
    }
    add_day(menu, state, &context->flow->results.rival);
    add_ways_to_play(menu, state);
    menu_add(menu, "Your name", context->settings->name.text, (MenuAction){.opens = &name_screen});
    menu_add_link(menu, "Best scores", &scores_screen);
    menu_add_back(menu);
}

const ScreenDef daily_screen = {
    MENU_HANDLERS,        .build_menu = build_daily, .state_size = sizeof(DailyState),
    .enter = enter_daily, .refresh = refresh_daily,  .free = free_daily};

void descent_offer_daily(const ScreenContext *context, Run *run)
{
    DailyState *state = screen_stack_push(context->stack, &daily_screen);

    state->offered = run;
    enter_daily(context->stack->top);
}

typedef struct {
    char share_text[SHARE_TEXT_CAPACITY];
    bool is_recorded;
} OverState;

static void enter_over(Screen *screen)
{
    const GameFlow *flow = screen->context->flow;
    const int64_t recording = flow->session.run->recording.id;
    OverState *state = screen->state;

    game_results_share(flow, state->share_text);
    state->is_recorded = flow->session.role == ROLE_PLAYER && recording != 0 &&
                         file_exists(recording_store_path(flow->paths, recording).text);
}

static void build_over(const Screen *screen, Menu *menu)
{
    const ScreenContext *context = screen->context;
    const Run *run = context->flow->session.run;
    const OverState *state = screen->state;
    char text[PANEL_TEXT_CAPACITY];

    menu->panel.title = run->game.phase != PHASE_WON ? "YOUR LAMP GOES OUT"
                        : run_is_descent(run)        ? "THE VERY BOTTOM"
                                                     : "YOU ARE THROUGH";
    panel_add_lines(&menu->panel, state->share_text, context->window->cols);
    menu_add_gap(menu);
    if (run_is_descent(run))
        menu_add_text(menu,
                      "O unhurt, ! nearly died, # killed all, ~ crept by, * lens, = red stairs");
    snprintf(text, sizeof text, "%d", run_player(run)->inventory.score);
    panel_add(&menu->panel, "Score", text);
    snprintf(text, sizeof text, "%d", context->flow->results.place);
    if (context->flow->results.place > 0)
        panel_add(&menu->panel, "Place on the board", text);
    menu_add_gap(menu);
    menu_add_link(menu, "Best scores", &scores_screen);
    if (state->is_recorded)
        menu_add(menu, "See the last seconds again", "",
                 (MenuAction){.change_game = game_switch_to_last_seconds});
    if (run_is_in_event(run))
        menu_add_link(menu, "Back to the event", &event_screen);
    else if (run->kind == RUN_DAILY)
        menu_add_choice(menu, "Practise it again", "", begin_daily, run->seed);
    else
        menu_add(menu, "Descend again", "", (MenuAction){.change_game = descent_begin_endless});
    menu_add_title_link(context, menu);
    menu_add_quit(menu);
}

const ScreenDef descent_over_screen = {
    MENU_HANDLERS,
    .state_size = sizeof(OverState),
    .enter = enter_over,
    .build_menu = build_over,
    .opens_on_escape = &game_menu_screen,
    .plays_title_music = true,
    .ignores_space = true,
};
