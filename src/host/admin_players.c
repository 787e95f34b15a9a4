/* The host's commands for players. */
#include "host/admin_request.h"

#include "base/table_output.h"
#include "base/text_file.h"
#include "campaign/presence.h"
#include "campaign/scores/score_log.h"
#include "config/settings_writer.h"
#include "host/host_forget.h"
#include "host/host_home.h"
#include "host/host_join.h"
#include "host/host_names.h"
#include "host/host_notices.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <strings.h>

/* An id comes first, since any text can be a name. */
bool admin_players_find(AdminRequest *request, const char *who, bool follows)
{
    const bool is_id = strlen(who) == KEY_ID_CAPACITY - 1 &&
                       strspn(who, "0123456789abcdef") == KEY_ID_CAPACITY - 1;

    if (is_id)
        memcpy(request->key, who, KEY_ID_CAPACITY);
    if (is_id || host_names_find_key(request->paths, who, request->key)) {
        if (follows)
            host_home_find_player(request->paths->shared, request->key);
        request->home = paths_home_of_key(request->paths, request->key);
        if (file_is_directory(request->home.text))
            return true;
    }
    return error_set(request->error, "no key has the name or id '%s'; 'players' lists them", who);
}

static void print_player(const Paths *paths, const char *key, const Presence *visitor)
{
    char player[KEY_ID_CAPACITY];

    memcpy(player, key, sizeof player);

    const bool has_home = key[0] != '\0' && host_home_find_player(paths->shared, player);
    const FilePath home = has_home ? paths_home_of_key(paths, player) : (FilePath){""};
    const PlayerName name = visitor != NULL ? visitor->player : host_names_of_home(home.text);
    printf("%s", key[0] != '\0' ? key : "none");
    table_output_text(stdout, name.text);
    if (visitor != NULL)
        printf("\t%d\t%s", visitor->pid, activity_names[visitor->activity]);
    else
        printf("\t\t%s", strcmp(player, key) == 0 ? "away" : "joined");
    table_output_text(stdout, visitor != NULL ? visitor->game : "");
    for (Sanction sanction = 0; sanction < SANCTION_COUNT; sanction++)
        printf("\t%s", host_sanction_is_on(home.text, sanction) ? "yes" : "no");
    putchar('\n');
}

static bool is_present(const PresenceList *visitors, const char *key)
{
    for (int i = 0; i < visitors->count; i++) {
        if (strcmp(visitors->presences[i].key, key) == 0)
            return true;
    }
    return false;
}

bool admin_players_list(const AdminRequest *request)
{
    PresenceList visitors = presence_list(request->paths);
    const HomeList homes = host_home_list(request->paths->shared);

    puts("key\tname\tpid\tdoing\tgame\tbanned\tmuted");
    for (int i = 0; i < visitors.count; i++)
        print_player(request->paths, visitors.presences[i].key, &visitors.presences[i]);
    for (int i = 0; i < homes.count; i++) {
        if (!is_present(&visitors, homes.homes[i].key))
            print_player(request->paths, homes.homes[i].key, NULL);
    }
    free(homes.homes);
    presence_list_free(&visitors);
    return true;
}

/*
 * A number that is a visitor's process stands for that alone, and NULL for everyone. `deed` is what
 * they are told that the host has done. Returns how many were ended.
 */
static int end_games_of(const AdminRequest *request, const char *who, const char *deed)
{
    const Paths *paths = request->paths;
    const char *why = request->text.text;
    const FilePath farewell =
        path_of("The host has %s%s%s", deed, why[0] != '\0' ? ": " : ".", why);
    PresenceList visitors = presence_list(paths);
    int pid = 0;
    int count = 0;
    const bool is_pid = who != NULL && text_to_int(who, 1, INT32_MAX, &pid) &&
                        presence_read(&(Presence){0}, paths, pid);

    for (const Presence *visitor = visitors.presences;
         visitor < visitors.presences + visitors.count; visitor++) {
        const bool is_named =
            who == NULL || (who[0] != '\0' && (strcmp(visitor->key, who) == 0 ||
                                               strcasecmp(visitor->player.text, who) == 0));

        if (is_pid ? visitor->pid != pid : !is_named)
            continue;
        host_notices_post(paths, NOTICE_FAREWELL, visitor->pid, farewell.text, &(Error){0});
        count += kill(visitor->pid, SIGTERM) == 0;
    }
    presence_list_free(&visitors);
    return count;
}

/* The games save and log as they end, so whatever follows must wait for that. */
static bool end_and_wait(const AdminRequest *request, const char *key, const char *deed)
{
    enum { STEP_MS = 50, MAX_STEPS = 400 };
    bool is_here = end_games_of(request, key, deed) > 0;

    for (int step = 0; step < MAX_STEPS && is_here; step++) {
        PresenceList visitors = presence_list(request->paths);

        is_here = key != NULL ? is_present(&visitors, key) : visitors.count > 0;
        presence_list_free(&visitors);
        poll(NULL, 0, STEP_MS);
    }
    return !is_here || error_set(request->error, "a game has not ended yet; 'players' lists it");
}

bool admin_players_end(const AdminRequest *request)
{
    const char *who = request->arguments[0];

    return end_games_of(request, who, "ended your game") > 0 ||
           error_set(request->error, "'%s' is not here; 'players' lists who is", who);
}

bool admin_players_end_all(const AdminRequest *request)
{
    return end_and_wait(request, NULL, "ended every game");
}

bool admin_players_impose(const AdminRequest *request)
{
    if (!host_sanction_impose(request->home.text, (Sanction)request->detail, request->text.text,
                              request->error))
        return false;
    if (request->detail == SANCTION_BAN)
        end_games_of(request, request->key, "banned you");
    return true;
}

bool admin_players_lift(const AdminRequest *request)
{
    return host_sanction_set(request->home.text, (Sanction)request->detail, false, request->error);
}

typedef struct {
    const char *key;
    PlayerName old_name, new_name;
} Renaming;

/* Scores of version 1 have no key, so those go by the name. */
static bool rename_in_score(const void *context, Score *score)
{
    const Renaming *renaming = context;
    const bool is_theirs = score->key[0] != '\0'
                               ? strcasecmp(score->key, renaming->key) == 0
                               : strcasecmp(score->player.text, renaming->old_name.text) == 0;

    if (is_theirs)
        score->player = renaming->new_name;
    return is_theirs;
}

bool admin_players_rename(const AdminRequest *request)
{
    const char *who = request->arguments[0];
    const char *home = request->home.text;
    const Settings before = settings_default();
    Settings after = before;
    Error *error = request->error;
    int count = 0;

    if (!settings_set_name(&after, request->arguments[1], error))
        return false;

    const bool is_by_id = strcmp(who, request->key) == 0;
    const Renaming renaming = {.key = request->key,
                               .old_name =
                                   is_by_id ? host_names_of_home(home) : player_name_from(who),
                               .new_name = after.name};

    return host_names_replace(request->paths, request->key, &renaming.old_name, &after.name,
                              error) &&
           settings_write_changes(path_of("%s/config", home).text, &before, &after, error) &&
           score_log_edit(request->paths, (ScoreEditor){rename_in_score, &renaming}, &count, error);
}

bool admin_players_join(const AdminRequest *request)
{
    AdminRequest other = *request;

    return admin_players_find(&other, request->arguments[1], true) &&
           host_join_keys(request->paths, request->key, other.key, request->error);
}

/* A lost key may be in use, and nothing tells its games from those of the player's other keys. */
bool admin_players_part(const AdminRequest *request)
{
    AdminRequest own = *request;

    if (!admin_players_find(&own, request->arguments[0], false))
        return false;
    if (strcmp(own.key, request->key) == 0)
        return error_set(request->error,
                         "that is not the id of a joined key; 'players' lists them");
    if (!host_home_point(own.home.text, NULL, request->error))
        return false;
    end_games_of(request, request->key, "parted one of your keys from you");
    return true;
}

bool admin_players_forget(const AdminRequest *request)
{
    return end_and_wait(request, request->key, "removed all that was kept of you") &&
           host_forget_player(request->paths, request->key, request->error);
}
