#include "screens/play/result_screens.h"

#include "base/string_append.h"
#include "game/player/scoring.h"
#include "screens/menus/game_menus.h"
#include "screens/menus/save_screens.h"
#include "screens/menus/scores_screen.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_flow.h"
#include "ui/cause_text.h"

#include <stdio.h>

static void add_result(Menu *menu, const char *label, const char *result, int bonus)
{
    char value[PANEL_TEXT_CAPACITY] = "";

    if (bonus > 0)
        string_append(value, sizeof value, "%-16s +%d", result, bonus);
    else
        string_append(value, sizeof value, "%s", result);
    panel_add(&menu->panel, label, value);
}

static void add_count(Menu *menu, const char *label, int done, int possible, int bonus)
{
    char result[PANEL_TEXT_CAPACITY];

    snprintf(result, sizeof result, "%d of %d", done, possible);
    add_result(menu, label, result, bonus);
}

static void add_time(Menu *menu, const Run *run, int bonus)
{
    char result[PANEL_TEXT_CAPACITY];
    char par[DATE_TEXT_CAPACITY];

    date_format_duration(run->game.ticks / GAME_TICKS_PER_SECOND, result);
    date_format_duration(run->level.par_seconds, par);
    if (run->level.par_seconds > 0)
        string_append(result, sizeof result, ", par %s", par);
    add_result(menu, "Time", result, bonus);
}

static void add_number(Menu *menu, const char *label, int number)
{
    char value[PANEL_TEXT_CAPACITY];

    snprintf(value, sizeof value, "%d", number);
    panel_add(&menu->panel, label, value);
}

static void build_tally(const Screen *screen, Menu *menu)
{
    const Run *run = screen->context->flow->session.run;
    const FloorStats done = run->game.stats;
    const FloorStats possible = scoring_possible(&run->game);
    const Bonus bonus = scoring_bonus(&run->game);

    menu->panel.title = "FLOOR CLEARED";
    menu_add_text(menu, run->level.name);
    if (possible.lamps > 0)
        add_count(menu, "Lamps", done.lamps, possible.lamps, bonus.lamps);
    add_count(menu, "Kills", done.kills, possible.kills, bonus.kills);
    add_count(menu, "Secrets", done.secrets, possible.secrets, bonus.secrets);
    add_count(menu, "Treasure", done.treasure, possible.treasure, bonus.treasure);
    add_time(menu, run, bonus.time);
    add_number(menu, "Score", run_player(run)->inventory.score);
    menu_add_gap(menu);
    menu_add(menu, run_is_on_last_floor(run) ? "Go on" : "Go down", "Enter",
             (MenuAction){.change_game = game_flow_next_floor});
}

const ScreenDef tally_screen = {
    MENU_HANDLERS,
    .build_menu = build_tally,
    .opens_on_escape = &game_menu_screen,
    .plays_title_music = true,
    .ignores_space = true,
};

static void add_killer(Menu *menu, const Run *run)
{
    char text[CAUSE_TEXT_CAPACITY];

    if (run->game.phase != PHASE_LOST || run_player(run)->last_wound.kind == CAUSE_NONE)
        return;
    cause_text_describe_death(&run->game, run_player(run)->last_wound, NULL, text);
    panel_add(&menu->panel, text, "");
    menu_add_gap(menu);
}

static void build_death(const Screen *screen, Menu *menu)
{
    const Inventory *inventory = &run_player(screen->context->flow->session.run)->inventory;
    const bool has_lives = inventory->lives > 0;
    const char *label = has_lives ? "Try this floor again" : "Try again, from no score";

    if (game_can_revive(&screen->context->flow->session.run->game))
        label = "Wake at the great lamp";
    menu->panel.title = has_lives ? "YOUR LAMP GOES OUT" : "GAME OVER";
    add_killer(menu, screen->context->flow->session.run);
    add_number(menu, "Lives left", inventory->lives);
    add_number(menu, "Score", inventory->score);
    menu_add_gap(menu);
    menu_add(menu, label, "Enter", (MenuAction){.change_game = game_flow_retry});
    menu_add_link(menu, "Load", &load_screen);
    menu_add_title_link(screen->context, menu);
}

const ScreenDef death_screen = {
    MENU_HANDLERS,
    .build_menu = build_death,
    .opens_on_escape = &game_menu_screen,
    .ignores_space = true,
};

static void add_credit(Menu *menu, const char *title, const char *author)
{
    char text[2 * EPISODE_NAME_CAPACITY + sizeof ", by "] = "";

    string_append(text, sizeof text, "%s", title);
    if (author[0] != '\0')
        string_append(text, sizeof text, "%s%s", title[0] != '\0' ? ", by " : "By ", author);
    if (text[0] != '\0')
        menu_add_text(menu, text);
}

static void build_page(const Screen *screen, Menu *menu)
{
    const GameFlow *flow = screen->context->flow;

    menu->panel.title = flow->page.title;
    if (flow->session.run->floor == 1)
        add_credit(menu, "", flow->page.author);
    if (flow->page.body.text[0] != '\0') {
        panel_add_lines(&menu->panel, flow->page.body.text, screen->context->window->cols);
        menu_add_gap(menu);
    }
    menu_add_choice(menu, flow->session.run->floor == 1 ? "Begin" : "Go on", "Enter", menu_go_back,
                    0);
    menu_allow_scrolling(menu);
}

const ScreenDef page_screen = {MENU_HANDLERS, .build_menu = build_page, .ignores_space = true};

static void build_ending(const Screen *screen, Menu *menu)
{
    enum { PANEL_COLS = 32, MAX_BYTES_ASIDE = 240 };
    const Run *run = screen->context->flow->session.run;
    const FlowPage *page = &screen->context->flow->page;

    menu->panel.title = "THE END";
    menu->panel.is_aside =
        screen->context->flow->session.scene != NULL && strlen(page->body.text) <= MAX_BYTES_ASIDE;
    panel_add_lines(
        &menu->panel, page->body.text[0] != '\0' ? page->body.text : "You have found the way out.",
        int_min(screen->context->window->cols, menu->panel.is_aside ? PANEL_COLS : INT32_MAX));
    menu_add_gap(menu);
    add_credit(menu, page->title, page->author);
    add_number(menu, "Score", run_player(run)->inventory.score);
    menu_add_gap(menu);
    menu_add_link(menu, "Best scores", &scores_screen);
    menu_add_title_link(screen->context, menu);
    menu_add_quit(menu);
}

const ScreenDef ending_screen = {
    MENU_HANDLERS,
    .build_menu = build_ending,
    .opens_on_escape = &game_menu_screen,
    .plays_title_music = true,
};
