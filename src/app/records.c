#include "app/records.h"

#include "game/rules.h"
#include "game/scoring.h"

#include <stdio.h>

enum { DATE_CAPACITY = 32, NAME_COLS = 20, ROOM_FOR_DATES = 76 };

static void add_gap(Menu *menu)
{
    panel_add(&menu->panel, "", "");
}

static void add_result(Menu *menu, const char *label, const char *result, int bonus)
{
    char value[PANEL_TEXT_CAPACITY];

    if (bonus > 0)
        snprintf(value, sizeof value, "%-16s +%d", result, bonus);
    panel_add(&menu->panel, label, bonus > 0 ? value : result);
}

static void add_share(Menu *menu, const char *label, int done, int possible, int bonus)
{
    char result[DATE_CAPACITY];

    snprintf(result, sizeof result, "%d of %d", done, possible);
    add_result(menu, label, result, bonus);
}

static void add_time(Menu *menu, const Game *game, int bonus)
{
    const int seconds = game->ticks / GAME_TICKS_PER_SECOND;
    const int par = game->world.level->par;
    char result[2 * DATE_CAPACITY];
    const int length = snprintf(result, sizeof result, "%d:%02d", seconds / SECONDS_PER_MINUTE,
                                seconds % SECONDS_PER_MINUTE);

    if (par > 0)
        snprintf(result + length, sizeof result - (size_t)length, ", par %d:%02d",
                 par / SECONDS_PER_MINUTE, par % SECONDS_PER_MINUTE);
    add_result(menu, "Time", result, bonus);
}

static void add_number(Menu *menu, const char *label, int number)
{
    char value[DATE_CAPACITY];

    snprintf(value, sizeof value, "%d", number);
    panel_add(&menu->panel, label, value);
}

void records_build_tally(const Play *play, Menu *menu)
{
    const Game *game = &play->run->game;
    const FloorStats possible = scoring_possible(game);
    const Bonus bonus = scoring_bonus(game);

    menu->panel.title = "FLOOR CLEARED";
    panel_add_text(&menu->panel, play->run->level.name, play->cols);
    add_gap(menu);
    add_share(menu, "Kills", game->stats.kills, possible.kills, bonus.kills);
    add_share(menu, "Secrets", game->stats.secrets, possible.secrets, bonus.secrets);
    add_share(menu, "Treasure", game->stats.treasure, possible.treasure, bonus.treasure);
    add_time(menu, game, bonus.time);
    add_number(menu, "Score", run_player(play->run)->inventory.score);
    add_gap(menu);
    menu_add(menu, run_is_on_last_floor(play->run) ? "Go on" : "Go down", "Enter",
             (Choice){VERB_DESCEND});
}

void records_build_fallen(const Play *play, Menu *menu)
{
    const Inventory *inventory = &run_player(play->run)->inventory;

    menu->panel.title = inventory->lives > 0 ? "YOUR LAMP GOES OUT" : "GAME OVER";
    add_number(menu, "Lives left", inventory->lives);
    add_number(menu, "Score", inventory->score);
    add_gap(menu);
    menu_add(menu, inventory->lives > 0 ? "Try this floor again" : "Try again, from no score",
             "Enter", (Choice){VERB_RETRY});
    menu_add(menu, "Load", "", (Choice){VERB_OPEN, MODE_LOAD});
    menu_add(menu, "Title screen", "", (Choice){VERB_TITLE});
}

void records_build_ending(const Play *play, Menu *menu)
{
    static const char epilogue[] =
        "The Castellan's fire is out. You set your flame to the last lamp of the keep, and floor "
        "by "
        "floor above you the others answer. The wardens lie down where they stand. It is a long "
        "climb home, and lit all the way.";

    menu->panel.title = "THE END";
    panel_add_text(&menu->panel,
                   play->run->source[0] == '\0' ? epilogue : "You have found the way out.",
                   play->cols);
    add_gap(menu);
    add_number(menu, "Score", run_player(play->run)->inventory.score);
    add_gap(menu);
    menu_add(menu, "Best scores", "", (Choice){VERB_OPEN, MODE_SCORES});
    menu_add(menu, "Title screen", "", (Choice){VERB_TITLE});
    menu_add(menu, "Quit", "", (Choice){VERB_QUIT});
}

/* Empty in a narrow window. */
static void format_date(const Play *play, time_t when, bool with_time, char text[DATE_CAPACITY])
{
    struct tm local;

    text[0] = '\0';
    if (play->cols >= ROOM_FOR_DATES && localtime_r(&when, &local) != NULL)
        strftime(text, DATE_CAPACITY, with_time ? "%Y-%m-%d %H:%M" : "%Y-%m-%d", &local);
}

static void add_slot(const Play *play, Menu *menu, int index, Verb verb)
{
    const Slot *slot = &play->shelf.slots[index];
    const char *contents = slot->readable ? slot->heading.label : "(cannot be read)";
    char label[2 * PANEL_TEXT_CAPACITY];
    char date[DATE_CAPACITY] = "";

    snprintf(label, sizeof label, "%s %d  %s", index < MANUAL_SLOTS ? "Slot" : "Auto",
             index % MANUAL_SLOTS + 1, slot->present ? contents : "(empty)");
    if (slot->present)
        format_date(play, slot->written.tv_sec, true, date);
    menu_add(menu, label, date, (Choice){verb, index});
}

void records_build_save(const Play *play, Menu *menu)
{
    menu->panel.title = "SAVE";
    for (int i = 0; i < MANUAL_SLOTS; i++)
        add_slot(play, menu, i, VERB_SAVE);
    menu_add(menu, "Back", "", (Choice){VERB_BACK});
}

void records_build_load(const Play *play, Menu *menu)
{
    menu->panel.title = "LOAD";
    for (int i = 0; i < SLOT_COUNT; i++) {
        if (play->shelf.slots[i].present)
            add_slot(play, menu, i, VERB_LOAD);
    }
    if (menu->panel.line_count == 0)
        panel_add(&menu->panel, "No game has been saved yet.", "");
    menu_add(menu, "Back", "", (Choice){VERB_BACK});
}

void records_build_scores(const Play *play, Menu *menu)
{
    enum { SHOWN = 10 };

    menu->panel.title = "BEST SCORES";
    for (int i = 0; i < int_min(play->scores.count, SHOWN); i++) {
        const HighScore *entry = &play->scores.entries[i];
        const char *location = entry->location;
        char name[PANEL_TEXT_CAPACITY / 3];
        char label[PANEL_TEXT_CAPACITY];
        char date[DATE_CAPACITY];

        text_wrap(&location, NAME_COLS, name, sizeof name);
        const PlayerName player = player_name_from(entry->player);
        snprintf(label, sizeof label, "%2d %8d  %s%*s %-7s %s%s", i + 1, entry->score, player.text,
                 PLAYER_NAME_MAX_LETTERS - text_width(player.text), "",
                 skill_def(entry->skill)->title, entry->won ? "Won " : "", name);
        format_date(play, (time_t)entry->when, false, date);
        panel_add(&menu->panel, label, date);
    }
    if (play->scores.count == 0)
        panel_add(&menu->panel, "Clear a floor to have a score here.", "");
    add_gap(menu);
    menu_add(menu, "Back", "", (Choice){VERB_BACK});
}
