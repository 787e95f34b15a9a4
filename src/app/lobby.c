#include "app/lobby.h"

#include "app/progress.h"
#include "app/together.h"
#include "app/typing.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A level's art lies beside it. */
static int is_level(const struct dirent *entry)
{
    const char *suffix = path_suffix(entry->d_name);

    return entry->d_name[0] != '.' && strlen(entry->d_name) < LEVEL_NAME_CAPACITY &&
           strcasecmp(suffix, ".xpm") != 0 && strcasecmp(suffix, ".png") != 0;
}

void lobby_survey(Play *play)
{
    struct dirent **entries = NULL;
    const int count = scandir(play->paths->levels, &entries, is_level, alphasort);

    play->level_count = int_clamp(count, 0, PLAY_MAX_LEVELS);
    for (int i = 0; i < count; i++) {
        if (i < play->level_count)
            memcpy(play->levels[i], entries[i]->d_name, strlen(entries[i]->d_name) + 1);
        free(entries[i]);
    }
    free(entries);
    if (play->page.mode == MODE_ROOMS)
        room_directory_list(&play->paths->room_directory, &play->rooms);
}

static void add_levels(const Play *play, Menu *menu, const char *prefix, Verb verb)
{
    for (int i = 0; i < play->level_count; i++) {
        char label[PANEL_TEXT_CAPACITY];

        snprintf(label, sizeof label, "%s%s", prefix, play->levels[i]);
        utf8_make_printable(label);
        menu_add(menu, label, "", (Choice){verb, i});
    }
}

void lobby_build_rooms(const Play *play, Menu *menu)
{
    enum { ABOUT_COLS = 46 };

    menu->panel.title = "PLAY TOGETHER";
    for (int i = 0; i < play->rooms.count; i++) {
        const RoomInfo *room = &play->rooms.rooms[i];
        const char *rest = room->about;
        char label[PANEL_TEXT_CAPACITY];
        char about[PANEL_TEXT_CAPACITY] = "";

        snprintf(label, sizeof label, "Join %s, %d of %d", room->name, room->people,
                 GAME_MAX_PLAYERS);
        text_wrap(&rest, ABOUT_COLS, about, sizeof about);
        menu_add(menu, label, about, (Choice){VERB_JOIN, i});
    }
    menu_add(menu, "Start a deathmatch", "", (Choice){VERB_DEATHMATCH, LOBBY_DEFAULT_LEVEL});
    menu_add(menu, "Start co-op in the keep", "", (Choice){VERB_COOP, LOBBY_DEFAULT_LEVEL});
    add_levels(play, menu, "Start co-op in ", VERB_COOP);
    menu_add(menu, "Your name", play->settings.name.text, (Choice){VERB_OPEN, MODE_NAME});
    menu_add(menu, "Back", "", (Choice){VERB_BACK});
}

void lobby_build_levels(const Play *play, Menu *menu)
{
    menu->panel.title = "OTHER LEVELS";
    add_levels(play, menu, "", VERB_LEVEL);
    menu_add(menu, "Back", "", (Choice){VERB_BACK});
}

void lobby_build_name(const Play *play, Menu *menu)
{
    char text[MESSAGE_TEXT_CAPACITY];

    menu->panel.title = "YOUR NAME";
    typing_show(play, text);
    panel_add(&menu->panel, text, "");
    panel_add(&menu->panel, "", "Enter keeps it");
}

/* A room that has emptied since it was listed begins again, as a deathmatch. */
void lobby_perform(Play *play, Choice choice)
{
    const GameMode mode = choice.verb == VERB_COOP ? GAME_COOP : GAME_DEATHMATCH;
    const bool joins = choice.verb == VERB_JOIN;
    char source[PATH_CAPACITY];

    together_default_source(play->paths, mode, source);
    if (!joins && choice.argument != LOBBY_DEFAULT_LEVEL)
        path_join(source, play->paths->levels, play->levels[choice.argument]);
    if (choice.verb == VERB_LEVEL)
        progress_new_game(play, source, play->skill);
    else
        together_join(play, joins ? play->rooms.rooms[choice.argument].name : NULL, mode, source);
}
