#include "host/host_admin.h"

#include "base/safe_file.h"
#include "base/string_append.h"
#include "base/table_output.h"
#include "base/text_file.h"
#include "campaign/presence.h"
#include "campaign/scores/score_log.h"
#include "config/settings_writer.h"
#include "host/host_home.h"
#include "host/host_log.h"
#include "host/host_names.h"
#include "host/own_levels.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* A command as it was given. */
typedef struct {
    const Paths *paths;
    char *const *arguments;
    int detail;                /* of its AdminCommand */
    char key[KEY_ID_CAPACITY]; /* that the first argument names, if the command needs one */
    FilePath home;             /* of that key */
    Error *error;
} Request;

typedef struct {
    const char *name, *arguments, *help;
    int argument_count;
    bool (*run)(const Request *request);
    int detail;
    bool needs_key;
    bool only_reads;
} AdminCommand;

/* `who` is a key's id, or a name that it owns. An id comes first, since any text can be a name. */
static bool find_key(Request *request, const char *who)
{
    const bool is_id = strlen(who) == KEY_ID_CAPACITY - 1 &&
                       strspn(who, "0123456789abcdef") == KEY_ID_CAPACITY - 1;

    if (is_id)
        memcpy(request->key, who, KEY_ID_CAPACITY);
    if (is_id || host_names_find_key(request->paths, who, request->key)) {
        request->home = paths_home_of_key(request->paths, request->key);
        if (file_is_directory(request->home.text))
            return true;
    }
    return error_set(request->error, "no key has the name or id '%s'; 'players' lists them", who);
}

static void print_player(const Paths *paths, const char *key, const Presence *visitor)
{
    const FilePath home = key[0] != '\0' ? paths_home_of_key(paths, key) : (FilePath){""};
    const PlayerName name = visitor != NULL ? visitor->player : host_names_of_home(home.text);

    printf("%s", key[0] != '\0' ? key : "none");
    table_output_text(stdout, name.text);
    if (visitor != NULL)
        printf("\t%d\t%s", visitor->pid, activity_names[visitor->activity]);
    else
        printf("\t\taway");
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

static bool list_players(const Request *request)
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

/* A number that is a visitor's process stands for that alone. Returns how many were ended. */
static int end_games_of(const Paths *paths, const char *who)
{
    PresenceList visitors = presence_list(paths);
    Presence ignored;
    int pid = 0;
    int count = 0;
    const bool is_pid = text_to_int(who, 1, INT32_MAX, &pid) && presence_read(&ignored, paths, pid);

    for (int i = 0; i < visitors.count; i++) {
        const Presence *visitor = &visitors.presences[i];
        const bool is_named =
            strcmp(visitor->key, who) == 0 || strcasecmp(visitor->player.text, who) == 0;

        if (is_pid ? visitor->pid == pid : is_named && who[0] != '\0')
            count += kill(visitor->pid, SIGTERM) == 0;
    }
    presence_list_free(&visitors);
    return count;
}

static bool end_games(const Request *request)
{
    const char *who = request->arguments[0];

    return end_games_of(request->paths, who) > 0 ||
           error_set(request->error, "'%s' is not here; 'players' lists who is", who);
}

static bool impose(const Request *request)
{
    if (!host_sanction_set(request->home.text, (Sanction)request->detail, true, request->error))
        return false;
    if (request->detail == SANCTION_BAN)
        end_games_of(request->paths, request->key);
    return true;
}

static bool lift(const Request *request)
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

static bool rename_player(const Request *request)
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

static bool remove_score(const Request *request)
{
    enum { HEXADECIMAL = 16 };
    char *end = NULL;
    const int64_t id = strtoll(request->arguments[0], &end, HEXADECIMAL);

    return score_log_remove_run(request->paths, *end == '\0' ? id : 0, request->error);
}

static bool set_feature(const Request *request)
{
    static const char *const switch_names[] = {[false] = "off", [true] = "on", NULL};
    const int is_on = text_find_word(request->arguments[0], switch_names);

    if (is_on < 0)
        return error_set(request->error, "say on or off, not '%s'", request->arguments[0]);
    return own_levels_set_feature(request->paths, (HostFeature)request->detail, is_on,
                                  request->error);
}

static bool unpublish(const Request *request)
{
    char *const *arguments = request->arguments;
    char path[PATH_CAPACITY];
    LevelEntry level;

    memcpy(level.key, request->key, sizeof level.key);
    own_levels_make_name(arguments[1], level.name);
    own_levels_published_path(request->paths, &level, path);
    if (!file_exists(path))
        return error_set(request->error, "%s has published no level '%s'", arguments[0],
                         arguments[1]);
    return safe_file_set_flag(path, false, request->error);
}

static const AdminCommand commands[] = {
    {"players", "", "list the visitors, and then every other key", 0, list_players,
     .only_reads = true},
    {"end", "WHO", "save and end their games; WHO may be a pid", 1, .run = end_games},
    {"ban", "WHO", "end their games, and refuse their key", 1, impose, SANCTION_BAN,
     .needs_key = true},
    {"unban", "WHO", "let the key in again", 1, lift, SANCTION_BAN, .needs_key = true},
    {"mute", "WHO", "stop them chatting, publishing or changing name", 1, impose, SANCTION_MUTE,
     .needs_key = true},
    {"unmute", "WHO", "let them speak again", 1, lift, SANCTION_MUTE, .needs_key = true},
    {"rename", "WHO NAME", "on the boards too; nobody can have the old name", 2, rename_player,
     .needs_key = true},
    {"remove-score", "ID", "take a run off every board; --scores gives ids", 1,
     .run = remove_score},
    {"editing", "on|off", "let visitors with a key make levels", 1, set_feature,
     .detail = HOST_EDITING},
    {"publishing", "on|off", "let them publish those, and others play them", 1, set_feature,
     .detail = HOST_PUBLISHING},
    {"unpublish", "WHO LEVEL", "remove a level that they have published", 2, unpublish,
     .needs_key = true},
};

static void print_usage(FILE *stream)
{
    enum { HELP_COLUMN = 23 };

    fputs("Usage: dimhall --hosted=DIR --admin COMMAND\nWHO is a name, or the id of a key.\n\n",
          stream);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const int width = fprintf(stream, "  %s %s", commands[i].name, commands[i].arguments);

        fprintf(stream, "%*s%s\n", HELP_COLUMN - width, "", commands[i].help);
    }
}

/* A file that another user made there could not be written by the games. */
static bool check_owner(const Paths *paths, Error *error)
{
    struct stat status;

    if (stat(paths->shared, &status) == 0 && status.st_uid != geteuid())
        return error_set(error, "run this as the user who owns %s, as with sudo -u", paths->shared);
    return true;
}

static bool run_and_log(const AdminCommand *command, char *const words[], const Paths *paths,
                        Error *error)
{
    Request request = {
        .paths = paths, .arguments = words + 1, .detail = command->detail, .error = error};
    char text[ERROR_CAPACITY] = "";

    if (command->only_reads)
        return command->run(&request);
    if (!check_owner(paths, error))
        return false;
    host_names_migrate(paths);
    if ((command->needs_key && !find_key(&request, words[1])) || !command->run(&request))
        return false;
    for (int i = 0; i <= command->argument_count; i++)
        string_append(text, sizeof text, "%s%s", i > 0 ? " " : "", words[i]);
    host_log_add(paths, HOST_COMMAND, &(PlayerName){0}, text);
    return true;
}

AdminResult host_admin_run(char *const words[], int word_count, const Paths *paths, Error *error)
{
    for (int i = 0; i < COUNT_OF(commands) && word_count > 0; i++) {
        if (strcasecmp(words[0], commands[i].name) == 0 &&
            word_count == 1 + commands[i].argument_count)
            return run_and_log(&commands[i], words, paths, error) ? ADMIN_DONE : ADMIN_FAILED;
    }

    const bool wants_help = word_count == 0 || strcasecmp(words[0], "help") == 0;
    print_usage(wants_help ? stdout : stderr);
    return wants_help ? ADMIN_DONE : ADMIN_MISUSED;
}
