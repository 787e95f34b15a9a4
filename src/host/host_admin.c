#include "host/host_admin.h"

#include "base/safe_file.h"
#include "base/string_append.h"
#include "base/text_file.h"
#include "campaign/scores/score_log.h"
#include "host/admin_request.h"
#include "host/host_home.h"
#include "host/host_log.h"
#include "host/host_names.h"
#include "host/host_notices.h"
#include "host/own_levels.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *name, *arguments, *help;
    int argument_count;
    bool (*run)(const AdminRequest *request);
    int detail;
    bool needs_key;
    bool takes_text; /* any further words are a reason or a message */
    bool only_reads;
} AdminCommand;

static bool remove_score(const AdminRequest *request)
{
    enum { HEXADECIMAL = 16 };
    char *end = NULL;
    const int64_t id = strtoll(request->arguments[0], &end, HEXADECIMAL);

    return score_log_remove_run(request->paths, *end == '\0' ? id : 0, request->error);
}

static bool read_switch(const AdminRequest *request, bool *is_on)
{
    static const char *const switch_names[] = {[false] = "off", [true] = "on", NULL};
    const int found = text_find_word(request->arguments[0], switch_names);

    *is_on = found > 0;
    return found >= 0 ||
           error_set(request->error, "say on or off, not '%s'", request->arguments[0]);
}

static bool set_feature(const AdminRequest *request)
{
    bool is_on = false;

    return read_switch(request, &is_on) &&
           own_levels_set_feature(request->paths, (HostFeature)request->detail, is_on,
                                  request->error);
}

static bool announce(const AdminRequest *request)
{
    if (request->text.text[0] == '\0')
        return error_set(request->error, "say what to announce");
    return host_notices_post(request->paths, NOTICE_ANNOUNCEMENT, 0, request->text.text,
                             request->error);
}

static bool close_doors(const AdminRequest *request)
{
    const char *why = request->text.text;

    return host_notices_post(request->paths, NOTICE_DOORS_CLOSED, 0, why, request->error) &&
           host_notices_post(
               request->paths, NOTICE_ANNOUNCEMENT, 0,
               path_of("The hall is closing%s%s", why[0] != '\0' ? ": " : ".", why).text,
               request->error);
}

static bool open_doors(const AdminRequest *request)
{
    return host_notices_remove(request->paths, NOTICE_DOORS_CLOSED, 0, request->error);
}

static bool set_chat_log(const AdminRequest *request)
{
    bool is_on = false;

    if (!read_switch(request, &is_on))
        return false;
    return is_on ? host_notices_post(request->paths, NOTICE_CHAT_LOGGED, 0, "", request->error)
                 : host_notices_remove(request->paths, NOTICE_CHAT_LOGGED, 0, request->error);
}

static bool unpublish(const AdminRequest *request)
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
    {"players", "", "list the visitors, and then every other key", 0, admin_players_list,
     .only_reads = true},
    {"end", "WHO [WHY]", "save and end their games; WHO may be a pid", 1, admin_players_end,
     .takes_text = true},
    {"ban", "WHO [WHY]", "end their games, and refuse their keys", 1, admin_players_impose,
     SANCTION_BAN, .needs_key = true, .takes_text = true},
    {"unban", "WHO", "let them in again", 1, admin_players_lift, SANCTION_BAN, .needs_key = true},
    {"mute", "WHO", "stop them chatting, publishing or changing name", 1, admin_players_impose,
     SANCTION_MUTE, .needs_key = true},
    {"unmute", "WHO", "let them speak again", 1, admin_players_lift, SANCTION_MUTE,
     .needs_key = true},
    {"rename", "WHO NAME", "on the boards too; nobody can have the old name", 2,
     admin_players_rename, .needs_key = true},
    {"join", "WHO OTHER", "make OTHER one of WHO's keys, with its scores and saves", 2,
     admin_players_join, .needs_key = true},
    {"part", "ID", "make a joined key a new player again", 1, admin_players_part,
     .needs_key = true},
    {"forget", "WHO", "remove all that is kept of them, but for any ban", 1, admin_players_forget,
     .needs_key = true},
    {"event", "NAME LEVEL OPENS CLOSES TRIES", "such as: event cup descent now +7d 3", 5,
     .run = admin_events_add},
    {"events", "", "list them", 0, admin_events_list, .only_reads = true},
    {"close-event", "NAME", "close it now", 1, .run = admin_events_close},
    {"announce", "TEXT", "tell everyone who is here", 0, announce, .takes_text = true},
    {"close", "[WHY]", "let nobody in, and tell those who are here", 0, close_doors,
     .takes_text = true},
    {"end-all", "[WHY]", "save and end every game, and wait for that", 0, admin_players_end_all,
     .takes_text = true},
    {"open", "", "let visitors in again", 0, .run = open_doors},
    {"chat-log", "on|off", "keep chat in the log, and tell those who chat", 1, .run = set_chat_log},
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

        fprintf(stream, "%*s%s\n", int_max(HELP_COLUMN - width, 2), "", commands[i].help);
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

static FilePath join_words(char *const words[], int count)
{
    FilePath text = {""};

    for (int i = 0; i < count; i++)
        string_append(text.text, sizeof text.text, "%s%s", i > 0 ? " " : "", words[i]);
    return text;
}

static bool run_and_log(const AdminCommand *command, char *const words[], int word_count,
                        const Paths *paths, Error *error)
{
    enum { MAX_TEXT_BYTES = 200 }; /* which leaves a notice room for its first words */
    const int taken = 1 + command->argument_count;
    AdminRequest request = {.paths = paths,
                            .arguments = words + 1,
                            .text = join_words(words + taken, word_count - taken),
                            .detail = command->detail,
                            .error = error};

    if (command->only_reads)
        return command->run(&request);
    if (strlen(request.text.text) > MAX_TEXT_BYTES)
        return error_set(error, "that is too long to say: the limit is %d bytes", MAX_TEXT_BYTES);
    if (!check_owner(paths, error))
        return false;
    host_names_migrate(paths);
    if ((command->needs_key && !admin_players_find(&request, words[1], true)) ||
        !command->run(&request))
        return false;

    /* The name of whoever is forgotten must not stay in the log. */
    host_log_add(paths, HOST_COMMAND, &(PlayerName){0},
                 join_words(words, command->run == admin_players_forget ? 1 : word_count).text);
    return true;
}

AdminResult host_admin_run(char *const words[], int word_count, const Paths *paths, Error *error)
{
    for (int i = 0; i < COUNT_OF(commands) && word_count > 0; i++) {
        const int spare = word_count - 1 - commands[i].argument_count;

        if (strcasecmp(words[0], commands[i].name) == 0 &&
            (spare == 0 || (spare > 0 && commands[i].takes_text)))
            return run_and_log(&commands[i], words, word_count, paths, error) ? ADMIN_DONE
                                                                              : ADMIN_FAILED;
    }

    const bool wants_help = word_count == 0 || strcasecmp(words[0], "help") == 0;
    print_usage(wants_help ? stdout : stderr);
    return wants_help ? ADMIN_DONE : ADMIN_MISUSED;
}
