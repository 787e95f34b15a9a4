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
#include "host/host_sanctions.h"
#include "host/host_visitor.h"
#include "host/own_levels.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *name, *arguments, *help;
    int argument_count;
    bool (*run)(const Paths *paths, char *const arguments[], int detail, Error *error);
    int detail;
    bool only_reads;
} AdminCommand;

typedef struct {
    char key[KEY_ID_CAPACITY];
    char home[PATH_CAPACITY];
} KeyHolder;

/* `who` is a key's id, or a name that it owns. An id comes first, since any text can be a name. */
static bool find_key(KeyHolder *holder, const Paths *paths, const char *who, Error *error)
{
    const bool is_id = strlen(who) == KEY_ID_CAPACITY - 1 &&
                       strspn(who, "0123456789abcdef") == KEY_ID_CAPACITY - 1;

    if (is_id)
        memcpy(holder->key, who, KEY_ID_CAPACITY);
    if (is_id || host_names_find_key(paths, who, holder->key)) {
        paths_home_of_key(paths, holder->key, holder->home);
        if (file_is_directory(holder->home))
            return true;
    }
    return error_set(error, "no key has the name or id '%s'; 'players' lists them", who);
}

static void print_player(const char *key, const char *home, const Presence *visitor)
{
    const PlayerName name = visitor != NULL ? visitor->player : host_visitor_name_of_home(home);

    printf("%s", key[0] != '\0' ? key : "none");
    table_output_text(stdout, name.text);
    if (visitor != NULL)
        printf("\t%d\t%s", visitor->pid, activity_names[visitor->activity]);
    else
        printf("\t\taway");
    table_output_text(stdout, visitor != NULL ? visitor->game : "");
    for (Sanction sanction = 0; sanction < SANCTION_COUNT; sanction++)
        printf("\t%s", host_sanction_is_on(home, sanction) ? "yes" : "no");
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

static bool list_players(const Paths *paths, char *const arguments[], int unused, Error *error)
{
    PresenceList visitors = presence_list(paths);
    const HomeList homes = host_home_list(paths->shared);
    char home[PATH_CAPACITY];

    (void)arguments, (void)unused, (void)error;
    puts("key\tname\tpid\tdoing\tgame\tbanned\tmuted");
    for (int i = 0; i < visitors.count; i++) {
        const Presence *visitor = &visitors.presences[i];

        paths_home_of_key(paths, visitor->key, home);
        print_player(visitor->key, visitor->key[0] != '\0' ? home : "", visitor);
    }
    for (int i = 0; i < homes.count; i++) {
        paths_home_of_key(paths, homes.homes[i].key, home);
        if (!is_present(&visitors, homes.homes[i].key))
            print_player(homes.homes[i].key, home, NULL);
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

static bool end_games(const Paths *paths, char *const arguments[], int unused, Error *error)
{
    (void)unused;
    if (end_games_of(paths, arguments[0]) == 0)
        return error_set(error, "'%s' is not here; 'players' lists who is", arguments[0]);
    return true;
}

static bool impose(const Paths *paths, char *const arguments[], int sanction, Error *error)
{
    KeyHolder holder;

    if (!find_key(&holder, paths, arguments[0], error) ||
        !host_sanction_set(holder.home, (Sanction)sanction, true, error))
        return false;
    if (sanction == SANCTION_BAN)
        end_games_of(paths, holder.key);
    return true;
}

static bool lift(const Paths *paths, char *const arguments[], int sanction, Error *error)
{
    KeyHolder holder;

    return find_key(&holder, paths, arguments[0], error) &&
           host_sanction_set(holder.home, (Sanction)sanction, false, error);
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

static bool rename_player(const Paths *paths, char *const arguments[], int unused, Error *error)
{
    const Settings before = settings_default();
    Settings after = before;
    char path[PATH_CAPACITY];
    KeyHolder holder;
    int count = 0;

    (void)unused;
    if (!find_key(&holder, paths, arguments[0], error) ||
        !settings_set_name(&after, arguments[1], error))
        return false;

    const bool is_by_id = strcmp(arguments[0], holder.key) == 0;
    const Renaming renaming = {.key = holder.key,
                               .old_name = is_by_id ? host_visitor_name_of_home(holder.home)
                                                    : player_name_from(arguments[0]),
                               .new_name = after.name};
    path_join(path, holder.home, "config");
    return host_names_replace(paths, holder.key, &renaming.old_name, &after.name, error) &&
           settings_write_changes(path, &before, &after, error) &&
           score_log_edit(paths, (ScoreEditor){rename_in_score, &renaming}, &count, error);
}

static bool remove_score(const Paths *paths, char *const arguments[], int unused, Error *error)
{
    enum { HEXADECIMAL = 16 };
    char *end = NULL;
    const int64_t id = strtoll(arguments[0], &end, HEXADECIMAL);

    (void)unused;
    return score_log_remove_run(paths, *end == '\0' ? id : 0, error);
}

static bool set_feature(const Paths *paths, char *const arguments[], int feature, Error *error)
{
    static const char *const switch_names[] = {[false] = "off", [true] = "on", NULL};
    const int is_on = text_find_word(arguments[0], switch_names);

    if (is_on < 0)
        return error_set(error, "say on or off, not '%s'", arguments[0]);
    return own_levels_set_feature(paths, (HostFeature)feature, is_on, error);
}

static bool unpublish(const Paths *paths, char *const arguments[], int unused, Error *error)
{
    char path[PATH_CAPACITY];
    LevelEntry level;
    KeyHolder holder;

    (void)unused;
    if (!find_key(&holder, paths, arguments[0], error))
        return false;
    memcpy(level.key, holder.key, sizeof level.key);
    own_levels_make_name(arguments[1], level.name);
    own_levels_published_path(paths, &level, path);
    if (!file_exists(path))
        return error_set(error, "%s has published no level '%s'", arguments[0], arguments[1]);
    return safe_file_set_flag(path, false, error);
}

static const AdminCommand commands[] = {
    {"players", "", "list the visitors, and then every other key", 0, list_players,
     .only_reads = true},
    {"end", "WHO", "save and end their games; WHO may be a pid", 1, .run = end_games},
    {"ban", "WHO", "end their games, and refuse their key", 1, impose, .detail = SANCTION_BAN},
    {"unban", "WHO", "let the key in again", 1, lift, .detail = SANCTION_BAN},
    {"mute", "WHO", "stop them chatting, publishing or changing name", 1, impose,
     .detail = SANCTION_MUTE},
    {"unmute", "WHO", "let them speak again", 1, lift, .detail = SANCTION_MUTE},
    {"rename", "WHO NAME", "on the boards too; nobody can have the old name", 2,
     .run = rename_player},
    {"remove-score", "ID", "take a run off every board; --scores gives ids", 1,
     .run = remove_score},
    {"editing", "on|off", "let visitors with a key make levels", 1, set_feature,
     .detail = HOST_EDITING},
    {"publishing", "on|off", "let them publish those, and others play them", 1, set_feature,
     .detail = HOST_PUBLISHING},
    {"unpublish", "WHO LEVEL", "remove a level that they have published", 2, .run = unpublish},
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
    char text[ERROR_CAPACITY] = "";

    if (command->only_reads)
        return command->run(paths, words + 1, command->detail, error);
    if (!check_owner(paths, error))
        return false;
    host_visitor_migrate_names(paths);
    if (!command->run(paths, words + 1, command->detail, error))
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
