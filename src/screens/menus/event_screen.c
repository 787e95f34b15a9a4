#include "screens/menus/event_screen.h"

#include "host/club_events.h"
#include "host/host_privacy.h"
#include "screens/menus/save_screens.h"
#include "screens/menus/scores_screen.h"
#include "screens/settings/settings_screens.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_results.h"
#include "session/flow/game_switch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { SHOWN_PLACES = 8 };

typedef struct {
    ClubEventList list;             /* owned */
    char name[EVENT_NAME_CAPACITY]; /* of the one that is shown */
    int shown;                      /* its index */
    Boards boards;                  /* owned */
    int used_tries;
    int64_t log_size; /* when those two were read; or -1 */
    SlotList saves;
} EventState;

static void free_state(Screen *screen)
{
    EventState *state = screen->state;

    free(state->list.events);
    boards_free(&state->boards);
}

static FilePath board_name(const EventState *state)
{
    return path_of(BOARD_EVENT "%s", state->name);
}

static void refresh(Screen *screen)
{
    const ScreenContext *context = screen->context;
    EventState *state = screen->state;
    struct stat log = {0};
    Error ignored;

    free(state->list.events);
    state->list = club_events_list(context->paths);
    state->shown = 0;
    for (int i = 0; i < state->list.count; i++)
        state->shown = strcmp(state->list.events[i].name, state->name) == 0 ? i : state->shown;
    stat(score_log_path(context->paths).text, &log);
    if (state->list.count == 0 || log.st_size == state->log_size)
        return;
    state->log_size = log.st_size;
    memcpy(state->name, state->list.events[state->shown].name, sizeof state->name);
    boards_free(&state->boards);
    host_privacy_read_boards(&state->boards, context->paths, board_name(state).text, SHOWN_PLACES,
                             &ignored);
    state->used_tries =
        game_results_count_tries(context->paths, &context->settings->name, board_name(state).text);
}

static void enter(Screen *screen)
{
    EventState *state = screen->state;

    if (state->name[0] == '\0')
        memcpy(state->name, screen->context->flow->session.run->event, sizeof state->name);
    state->log_size = -1;
    save_slots_list(screen->context->flow->slots, &state->saves);
    refresh(screen);
}

static void change_event(Screen *screen, int unused, int step)
{
    EventState *state = screen->state;
    const int count = state->list.count;

    (void)unused;
    memcpy(state->name, state->list.events[(state->shown + step + count) % count].name,
           sizeof state->name);
    enter(screen);
    screen_stack_invalidate(screen->context->stack);
}

static void begin_try(Screen *screen, int unused)
{
    const EventState *state = screen->state;

    (void)unused;
    game_switch_to_event(screen->context->flow, state->name);
}

static void open_board(Screen *screen, int unused)
{
    (void)unused;
    scores_screen_open(screen->context, board_name(screen->state).text);
}

static int find_saved_try(const EventState *state)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const SlotInfo *info = &state->saves.slots[slot];

        if (info->has_heading && strcmp(info->heading.event, state->name) == 0)
            return slot;
    }
    return NO_SLOT;
}

static void add_ways_to_play(const Screen *screen, Menu *menu, const ClubEvent *event)
{
    const EventState *state = screen->state;
    const int slot = find_saved_try(state);
    const bool has_try = state->used_tries < event->tries;

    if (paths_key_id(screen->context->paths)[0] == '\0')
        panel_add(&menu->panel, "A guest's tries cannot be counted, so come with a key.", "");
    else if (slot != NO_SLOT)
        menu_add_choice(menu, "Continue your try", state->saves.slots[slot].heading.label,
                        save_screens_load, slot);
    else if (has_try)
        menu_add_choice(menu, "Begin",
                        path_of("try %d of %d", state->used_tries + 1, event->tries).text,
                        begin_try, 0);
    else
        panel_add(&menu->panel, "You have had all your tries.", "");
}

static void add_places(Menu *menu, const EventState *state)
{
    char label[PANEL_TEXT_CAPACITY];

    for (int i = 0; state->boards.count > 0 && i < state->boards.boards[0].count; i++) {
        scores_screen_describe_place(&state->boards.boards[0], i, label);
        panel_add(&menu->panel, label, "");
    }
    if (state->boards.count > 0)
        menu_add_gap(menu);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const EventState *state = screen->state;

    menu->panel.title = "EVENT";
    if (state->list.count > 0) {
        const ClubEvent *event = &state->list.events[state->shown];

        panel_add(&menu->panel, event->name, club_event_describe_time(event).text);
        menu_add_text(menu, club_event_describe(event).text);
        add_places(menu, state);
        if (club_event_state(event) == CLUB_EVENT_OPEN)
            add_ways_to_play(screen, menu, event);
    }
    if (state->boards.count > 0)
        menu_add_choice(menu, "The whole board, and its runs", "", open_board, 0);
    if (state->list.count > 1)
        menu_add(menu, "< Other events >",
                 path_of("%d of %d", state->shown + 1, state->list.count).text,
                 (MenuAction){.adjust = change_event});
    menu_add(menu, "Your name", screen->context->settings->name.text,
             (MenuAction){.opens = &name_screen});
    menu_add_back(menu);
}

const ScreenDef event_screen = {
    MENU_HANDLERS,  .build_menu = build_menu, .state_size = sizeof(EventState),
    .enter = enter, .refresh = refresh,       .free = free_state};
