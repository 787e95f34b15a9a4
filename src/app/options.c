#include "app/options.h"

#include "app/together.h"
#include "base/text_file.h"
#include "campaign/campaign.h"
#include "term/term.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Reads `count` numbers with one of `separators` between each two, and nothing else. */
static bool read_numbers(const char *text, const char *separators, double numbers[], int count)
{
    for (int i = 0; i < count; i++) {
        /* Measured first, or strtod would take the size "0x24" for a hexadecimal number. */
        const size_t length = strspn(text, "+-.0123456789");
        const bool last = i == count - 1;
        char *end = NULL;

        numbers[i] = strtod(text, &end);
        if (length == 0 || end != text + length || !isfinite(numbers[i]) ||
            (*end == '\0') != last || strchr(separators, *end) == NULL)
            return false;
        text = end + 1;
    }
    return true;
}

static bool parse_dump(Options *options, const char *text, Error *error)
{
    double size[2] = {0};

    if (!read_numbers(text, "xX", size, COUNT_OF(size)) || strchr(text, '.') != NULL ||
        size[0] < 1 || size[0] > TERM_MAX_COLS || size[1] < 1 || size[1] > TERM_MAX_ROWS)
        return error_set(error, "--dump takes COLSxROWS, from 1x1 to %dx%d, not '%s'",
                         TERM_MAX_COLS, TERM_MAX_ROWS, text);
    options->dump_cols = (int)size[0];
    options->dump_rows = (int)size[1];
    return true;
}

static bool parse_at(Options *options, const char *text, Error *error)
{
    double location[3] = {0};

    if (!read_numbers(text, ",", location, COUNT_OF(location)) ||
        fmax(fabs(location[0]), fabs(location[1])) > INT16_MAX)
        return error_set(error, "--at takes X,Y,DEG, such as 2.5,3.5,90, not '%s'", text);
    options->placed = true;
    options->position =
        (Vec){(Fixed)floor(location[0] * FIXED_ONE), (Fixed)floor(location[1] * FIXED_ONE)};
    options->facing = ANGLE_DEGREES(fmod(location[2], 360));
    return true;
}

static bool parse_number(const char *name, const char *text, int low, int high, int *value,
                         Error *error)
{
    return text_to_int(text, low, high, value) ||
           error_set(error, "--%s takes a whole number from %d to %d, not '%s'", name, low, high,
                     text);
}

static bool parse_floor(Options *options, const char *text, Error *error)
{
    return parse_number("floor", text, 1, CAMPAIGN_MAX_FLOORS, &options->floor, error);
}

static bool parse_skill(Options *options, const char *text, Error *error)
{
    options->has_skill = true;
    return parse_number("skill", text, SKILL_MIN, SKILL_MAX, &options->skill, error);
}

static bool parse_seed(Options *options, const char *text, Error *error)
{
    options->seeded = true;
    return parse_number("seed", text, 0, INT32_MAX, &options->seed, error);
}

static bool parse_sound_command(Options *options, const char *text, Error *error)
{
    Settings trial;

    options->sound_command = text;
    return settings_set_sound_command(&trial, text, error);
}

static bool parse_name(Options *options, const char *text, Error *error)
{
    Settings trial;

    options->name = text;
    return settings_set_name(&trial, text, error);
}

static bool parse_join(Options *options, const char *text, Error *error)
{
    return room_name_parse(text != NULL ? text : DEFAULT_ROOM, options->room, error);
}

static bool parse_mode(Options *options, const char *text, Error *error)
{
    const int mode =
        strcasecmp(text, "coop") == 0 ? GAME_COOP : text_find_word(text, game_mode_names);

    options->mode = (GameMode)int_max(mode, GAME_SOLO);
    return mode > GAME_SOLO || error_set(error, "--mode is co-op or deathmatch, not '%s'", text);
}

static bool parse_rooms(Options *options, const char *text, Error *error)
{
    options->rooms = text;
    return text[0] != '\0' || error_set(error, "--rooms needs a directory");
}

static bool parse_hosted(Options *options, const char *text, Error *error)
{
    options->hosted = text;
    return text[0] != '\0' || error_set(error, "--hosted needs a directory");
}

static bool parse_max_players(Options *options, const char *text, Error *error)
{
    enum { MAX = 1000 };

    return parse_number("max-players", text, 1, MAX, &options->max_players, error);
}

static bool parse_idle(Options *options, const char *text, Error *error)
{
    enum { A_DAY = 86400 };

    return parse_number("idle", text, 1, A_DAY, &options->idle_seconds, error);
}

/* The options that are not settings. */
static const struct {
    const char *name, *argument, *help;
    Task task;
    bool (*parse)(Options *options, const char *text, Error *error);
} others[] = {
    {"sound-command", "CMD", "pipe sound to CMD", TASK_PLAY, parse_sound_command},
    {"floor", "N", "start on floor N", TASK_PLAY, parse_floor},
    {"skill", "1..4", "how hard it is; 2 by default", TASK_PLAY, parse_skill},
    {"seed", "N", "the same N and keys give the same game", TASK_PLAY, parse_seed},
    {"at", "X,Y,DEG", "start there, in cells from the top left; 0 is east", TASK_PLAY, parse_at},
    {"continue", NULL, "resume the last game", TASK_PLAY, NULL},
    {"join", "[=ROOM]", "play together, in " DEFAULT_ROOM " by default", TASK_PLAY, parse_join},
    {"mode", "MODE", "co-op or deathmatch, for a room that is new", TASK_PLAY, parse_mode},
    {"name", "NAME", "what others and the scores call you", TASK_PLAY, parse_name},
    {"rooms", "DIR", "meet other accounts in DIR", TASK_PLAY, parse_rooms},
    {"hosted", "DIR", "run as a public account that keeps all in DIR", TASK_PLAY, parse_hosted},
    {"max-players", "N", "with --hosted: at once; 50 by default", TASK_PLAY, parse_max_players},
    {"idle", "SECONDS", "with --hosted: until a drop; 600 by default", TASK_PLAY, parse_idle},
    {"autoplay", NULL, "let the bot play", TASK_PLAY, NULL},
    {"headless", NULL, "with --autoplay: flat out, a line for each floor", TASK_HEADLESS, NULL},
    {"dump", "COLSxROWS", "print the view and exit", TASK_DUMP, parse_dump},
    {"check", NULL, "validate each LEVEL and print a line about it", TASK_CHECK, NULL},
    {"strict", NULL, "with --check: fail on warnings, as cub3D's rules do", TASK_PLAY, NULL},
    {"diagnose", NULL, "report on the terminal and the link", TASK_DIAGNOSE, NULL},
    {"help", NULL, "print this help", TASK_HELP, NULL},
    {"version", NULL, "print the version", TASK_VERSION, NULL},
};

enum { OPTION_COUNT = SETTING_COUNT + COUNT_OF(others), FIRST_CODE = 256 };

static bool take_option(Options *options, int index, const char *text, Error *error)
{
    if (index < SETTING_COUNT) {
        options->given[index] = true;
        return setting_parse((Setting)index, text != NULL ? text : "on", &options->values[index],
                             error) ||
               error_set(error, "--%s", error->text);
    }

    const int other = index - SETTING_COUNT;
    const Task task = others[other].task;
    const bool asks_for_text = task >= TASK_HELP || options->task >= TASK_HELP;
    if (task != TASK_PLAY && options->task != TASK_PLAY && task != options->task && !asks_for_text)
        return error_set(error, "give only one of --dump, --check, --diagnose and --headless");
    options->resumes |= strcmp(others[other].name, "continue") == 0;
    options->autoplay |= strcmp(others[other].name, "autoplay") == 0;
    options->strict |= strcmp(others[other].name, "strict") == 0;
    options->task = task > options->task ? task : options->task;
    return others[other].parse == NULL || others[other].parse(options, text, error);
}

static bool is_optional(const char *argument)
{
    return argument != NULL && argument[0] == '[';
}

static void fill_table(struct option table[OPTION_COUNT])
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const int argument = i >= SETTING_MOUSE ? optional_argument : required_argument;

        table[i] = (struct option){setting_specs[i].name, argument, NULL, FIRST_CODE + i};
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        const int needed = others[i].argument != NULL ? required_argument : no_argument;
        const int argument = is_optional(others[i].argument) ? optional_argument : needed;

        table[SETTING_COUNT + i] =
            (struct option){others[i].name, argument, NULL, FIRST_CODE + SETTING_COUNT + i};
    }
}

static bool check_company(const Options *options, Error *error)
{
    const bool joins = options->room[0] != '\0';

    if ((joins || options->hosted != NULL) && options->task != TASK_PLAY)
        return error_set(error, "--join and --hosted are only for playing in a terminal");
    if (joins && (options->resumes || options->placed))
        return error_set(error, "--join cannot go with --continue or --at");
    if (!joins && options->mode != GAME_SOLO)
        return error_set(error, "--mode needs --join");
    return options->hosted != NULL || options->max_players + options->idle_seconds == 0 ||
           error_set(error, "--max-players and --idle need --hosted");
}

static bool check_combination(const Options *options, Error *error)
{
    const bool begins = options->level_count > 0 || options->floor > 0 || options->placed ||
                        options->has_skill || options->seeded || options->autoplay;

    if (options->task >= TASK_HELP)
        return true;
    if (!check_company(options, error))
        return false;
    if (options->resumes && (begins || options->task != TASK_PLAY))
        return error_set(
            error, "--continue resumes a game as it was, so it cannot also be told what to play");
    if (options->task == TASK_HEADLESS && !options->autoplay)
        return error_set(error, "--headless needs --autoplay");
    if (options->strict && options->task != TASK_CHECK)
        return error_set(error, "--strict needs --check");
    if (options->task == TASK_CHECK)
        return options->level_count > 0 || error_set(error, "--check needs a level");
    return options->level_count <= 1 ||
           error_set(error, "one level at a time; '%s' is a second", options->levels[1]);
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    struct option table[OPTION_COUNT + 1] = {{0}};
    int code = 0;

    *options = (Options){.skill = SKILL_DEFAULT};
    fill_table(table);
    while ((code = getopt_long(argc, argv, ":", table, NULL)) != -1) {
        if (code == ':')
            return error_set(error, "%s needs a value", argv[optind - 1]);
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
            return error_set(error, "unknown option '-%c'", optopt);
        if (code == '?')
            return error_set(error, "unknown option '%s'", argv[optind - 1]);
        if (!take_option(options, code - FIRST_CODE, optarg, error))
            return false;
    }
    options->levels = argv + optind;
    options->level_count = argc - optind;
    return check_combination(options, error);
}

void options_override(const Options *options, Settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (options->given[i])
            settings->values[i] = options->values[i];
    }
    if (options->name != NULL)
        settings->name = player_name_from(options->name);
    if (options->sound_command != NULL)
        snprintf(settings->sound_command, sizeof settings->sound_command, "%s",
                 options->sound_command);
}

static void print_option(FILE *stream, const char *name, const char *argument, const char *help)
{
    enum { HELP_COLUMN = 23 };
    const char *joint = argument == NULL || is_optional(argument) ? "" : "=";
    const int width = fprintf(stream, "  --%s%s%s", name, joint, argument != NULL ? argument : "");

    fprintf(stream, "%*s%s\n", HELP_COLUMN - width, "", help);
}

void options_print_help(FILE *stream)
{
    fputs("Usage: dimhall [OPTION]... [LEVEL]\n"
          "A first-person game for the terminal. With no LEVEL it opens the title screen.\n"
          "LEVEL is a map, any text maze, a cub3D scene, a directory of those, or the\n"
          "data of Wolfenstein 3D.\n\n",
          stream);
    for (int i = 0; i < SETTING_COUNT; i++)
        print_option(stream, setting_specs[i].name, setting_specs[i].argument,
                     setting_specs[i].help);
    for (int i = 0; i < COUNT_OF(others); i++)
        print_option(stream, others[i].name, others[i].argument, others[i].help);
    fputs("\nW A S D and the arrows move, Space fires, E opens, ? lists the keys, Q quits.\n"
          "See dimhall(6), dimhall-map(5) and dimhall-ssh(7).\n",
          stream);
}
