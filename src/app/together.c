#include "app/together.h"

#include "app/progress.h"
#include "game/tick_timer.h"

#include <stdio.h>
#include <string.h>

void together_usual_source(const Paths *paths, GameMode mode, char source[PATH_CAPACITY])
{
    source[0] = '\0';
    if (mode == GAME_DEATHMATCH)
        path_join(source, paths->maps, "arenas");
}

Quest *together_enter(Member *member, const Paths *paths, const Charter *charter, const char *name,
                      Error *error)
{
    Wire wire = {0};

    if (!keeper_reach(&wire, paths, charter, error))
        return NULL;
    member_greet(member, &wire, paths, name);
    snprintf(member->room, sizeof member->room, "%s", charter->room);
    return member_await_state(member, error);
}

static void find_free_name(const Venue *venue, char name[ROOM_NAME_CAPACITY])
{
    enum { MOST_TRIES = 999 };
    Error ignored;
    Wire wire;

    snprintf(name, ROOM_NAME_CAPACITY, "%s", USUAL_ROOM);
    for (int number = 2;
         number < MOST_TRIES && venue_knock(venue, name, &wire, &ignored) == KNOCK_ANSWERED;
         number++) {
        wire_close(&wire);
        snprintf(name, ROOM_NAME_CAPACITY, "%s-%d", USUAL_ROOM, number);
    }
}

void together_join(Play *play, const char *room, GameMode mode, const char *source)
{
    char free_name[ROOM_NAME_CAPACITY];
    Member member;
    Error error;

    if (room != NULL && strcmp(room, play->member.room) == 0) {
        play_resume(play);
        return;
    }

    Quest *own = quest_begin(play->paths, source, 0, game_setup(play->skill, play->seed), &error);
    Quest *shared = NULL;
    if (room == NULL)
        find_free_name(&play->paths->venue, free_name);
    if (own != NULL && progress_autosave(play, &error))
        shared = together_enter(&member, play->paths,
                                &(Charter){room != NULL ? room : free_name, mode, own},
                                play->settings.name.text, &error);
    quest_free(own);
    if (shared == NULL) {
        play_show_notice(play, &error);
        return;
    }
    member_leave(&play->member);
    play->member = member;
    progress_take_up(play, shared, ROLE_PLAYER, NO_SLOT);
}

static void be_put_out(Play *play, Error reason)
{
    progress_leave_for_title(play);
    error_set(&reason, "You are out of the room: %s.", reason.text);
    play_show_notice(play, &reason);
}

void together_update(Play *play)
{
    /* A room that talks without end must not keep the keys from being read. */
    enum { MOST_AT_ONCE = 1000 };
    Command command = {0};
    int ticks = 0;

    for (int i = 0; i < MOST_AT_ONCE && member_is_in(&play->member); i++) {
        const bool was_picking = quest_player(play->quest)->puzzle.state != PUZZLE_NONE;
        const Heard heard = member_hear(&play->member, &play->quest->game);

        if (heard.kind == HEARD_NOTHING)
            break;
        play->text_changed |= heard.kind != HEARD_TICK;

        /* Ticks that were missed are only run: they get no sound, and no keys. */
        if (heard.kind == HEARD_TICK && ticks++ < TICKER_MOST_CATCH_UP) {
            command = command_merge(command, play_next_command(play));
            play_after_tick(play, &command, was_picking);
        } else if (heard.kind == HEARD_LINE) {
            feed_add(&play->feed, heard.seat, heard.text.text);
        } else if (heard.kind == HEARD_STATE) {
            progress_follow(play, heard.quest, heard.is_new_round);
        } else if (heard.kind == HEARD_END) {
            be_put_out(play, heard.text);
        }
    }
    if (ticks > 0)
        member_command(&play->member, command);
}
