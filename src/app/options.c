#include "app/options.h"

#include "app/option_conflicts.h"
#include "base/string_append.h"
#include "base/text_file.h"
#include "campaign/campaign.h"
#include "formats/maze/meaning/mark_legend.h"
#include "room/room_join.h"
#include "term/term.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Reads `count` numbers with one of `separators` between them, and nothing else. */
static bool read_numbers(const char *text, const char *separators, double numbers[], int count)
{
    for (int i = 0; i < count; i++) {
        /* Measured first, or strtod would take the size "0x24" for a hexadecimal number. */
        const size_t length = strspn(text, "+-.0123456789");
        const bool last = i == count - 1;
        char *end = NULL;

        numbers[i] = strtod(text, &end);

        const bool is_number = length > 0 && end == text + length && isfinite(numbers[i]);
        const bool has_separator = *end != '\0' && strchr(separators, *end) != NULL;
        const bool ends_well = last ? *end == '\0' : has_separator;
        if (!is_number || !ends_well)
            return false;
        text = end + 1;
    }
    return true;
}

static bool parse_dump(Options *options, const char *text, Error *error)
{
    enum { COLS, ROWS, NUMBER_COUNT };
    double size[NUMBER_COUNT] = {0};
    const bool is_size = read_numbers(text, "xX", size, NUMBER_COUNT) && strchr(text, '.') == NULL;
    const bool cols_fit = size[COLS] >= 1 && size[COLS] <= TERM_MAX_COLS;
    const bool rows_fit = size[ROWS] >= 1 && size[ROWS] <= TERM_MAX_ROWS;

    if (!is_size || !cols_fit || !rows_fit)
        return error_set(error, "--dump takes COLSxROWS, from 1x1 to %dx%d, not '%s'",
                         TERM_MAX_COLS, TERM_MAX_ROWS, text);
    options->dump_cols = (int)size[COLS];
    options->dump_rows = (int)size[ROWS];
    return true;
}

static bool parse_at(Options *options, const char *text, Error *error)
{
    enum { X, Y, DEGREES, NUMBER_COUNT };
    enum { FULL_TURN_DEGREES = 360, MAX_TILES = INT16_MAX /* the most that a Fixed holds */ };
    double numbers[NUMBER_COUNT] = {0};

    if (!read_numbers(text, ",", numbers, NUMBER_COUNT) ||
        fmax(fabs(numbers[X]), fabs(numbers[Y])) > MAX_TILES)
        return error_set(error, "--at takes X,Y,DEG, such as 2.5,3.5,90, not '%s'", text);
    options->has_position = true;
    options->position =
        (Vec){(Fixed)floor(numbers[X] * FIXED_ONE), (Fixed)floor(numbers[Y] * FIXED_ONE)};
    options->facing = ANGLE_DEGREES(fmod(numbers[DEGREES], FULL_TURN_DEGREES));
    return true;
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
    return room_name_parse(text, options->room, error);
}

static bool parse_mode(Options *options, const char *text, Error *error)
{
    const int mode = strcasecmp(text, "coop") == 0 ? GAME_COOP : text_find_word(text, mode_names());
    char choices[ERROR_CAPACITY];

    text_list_words(&mode_names()[GAME_SOLO + 1], choices);
    if (mode < 0 || mode == GAME_SOLO)
        return error_set(error, "--mode is %s, not '%s'", choices, text);
    options->mode = (GameMode)mode;
    return true;
}

static bool set_kind(Options *options, RunKind kind, Error *error)
{
    if (options->kind != RUN_LEVELS && options->kind != kind)
        return error_set(error, "give only one of --descent and --daily");
    options->kind = kind;
    return true;
}

static bool parse_descent(Options *options, const char *text, Error *error)
{
    (void)text;
    return set_kind(options, RUN_DESCENT, error);
}

static bool parse_daily(Options *options, const char *text, Error *error)
{
    options->date = date_today();
    if (text[0] != '\0' && !date_parse(text, &options->date))
        return error_set(error, "--daily takes a date as YYYY-MM-DD, not '%s'", text);
    return set_kind(options, RUN_DAILY, error);
}

static bool add_to_legend(Options *options, const char *part, Error *error)
{
    if (strlen(options->legend) + 1 + strlen(part) >= LEGEND_CAPACITY)
        return error_set(error, "--legend is too long: the limit is %d bytes", LEGEND_CAPACITY - 2);
    string_append(options->legend, sizeof options->legend, "%s%s",
                  options->legend[0] != '\0' ? "," : "", part);
    return mark_legend_check(part, error);
}

static bool parse_legend(Options *options, const char *text, Error *error)
{
    if (options->has_legend)
        return error_set(error, "give --legend once, with commas between its parts");
    options->has_legend = true;
    return add_to_legend(options, text, error);
}

static bool parse_grid(Options *options, const char *text, Error *error)
{
    options->asks_anew = strcmp(text, "ask") == 0;
    if (text[0] == '\0' || strlen(text) >= MARK_CAPACITY || strpbrk(text, ",=") != NULL)
        return error_set(error, "--grid takes a number, or a name of up to %d bytes with no , or =",
                         MARK_CAPACITY - 1);
    return options->asks_anew || add_to_legend(options, path_of("grid=%s", text).text, error);
}

/* An option that is not in the table of settings. */
typedef struct {
    const char *name;
    const char *argument;         /* as --help shows it; NULL if the option takes none */
    const char *implied_argument; /* what it means with no value; NULL if it needs one */
    const char *help;
    Task task; /* that it asks for; TASK_PLAY asks for none */
    bool (*parse)(Options *options, const char *text, Error *error); /* or NULL */

    /* Each is the offset of a member of Options, or 0 if the option has no such member. */
    size_t flag;   /* a bool that is set when the option is given */
    size_t text;   /* a pointer that borrows the argument as it is */
    size_t number; /* an int that takes the argument, which must be from `min` to `max` */
    int min, max;
} OptionDef;

#define MEMBER(name) offsetof(Options, name)

enum { MAX_HOSTED_PLAYERS = 1000, MAX_IDLE_SECONDS = 24 * 60 * 60 };

static const OptionDef option_defs[] = {
    {.name = "sound-command",
     .argument = "CMD",
     .help = "pipe sound to CMD",
     .parse = parse_sound_command},
    {.name = "floor",
     .argument = "N",
     .help = "start on floor N",
     .number = MEMBER(floor),
     .min = 1,
     .max = CAMPAIGN_MAX_FLOORS},
    {.name = "skill",
     .argument = "1..4",
     .help = "how hard it is; 2 by default",
     .flag = MEMBER(has_skill),
     .number = MEMBER(skill),
     .min = MIN_SKILL,
     .max = MAX_SKILL},
    {.name = "seed",
     .argument = "N",
     .help = "the same N and keys give the same game",
     .flag = MEMBER(has_seed),
     .number = MEMBER(seed),
     .max = INT32_MAX},
    {.name = "at",
     .argument = "X,Y,DEG",
     .help = "start there, in cells from the top left; 0 is east",
     .parse = parse_at},
    {.name = "continue", .help = "resume the last game", .flag = MEMBER(resumes)},
    {.name = "descent",
     .help = "endless floors from the seed, on one life",
     .parse = parse_descent},
    {.name = "daily",
     .argument = "DATE",
     .implied_argument = "",
     .help = "the descent of today, or of YYYY-MM-DD",
     .parse = parse_daily},
    {.name = "generate", .help = "print a floor of the descent as a map", .task = TASK_GENERATE},
    {.name = "edit",
     .argument = "FILE",
     .help = "make or change a level, or a directory of them",
     .text = MEMBER(edit_path)},
    {.name = "pack",
     .argument = "FILE",
     .help = "write LEVEL and its art as one zip file",
     .task = TASK_PACK,
     .text = MEMBER(pack_path)},
    {.name = "record",
     .argument = "FILE",
     .help = "keep a recording of the run in FILE",
     .text = MEMBER(record_path)},
    {.name = "replay",
     .argument = "FILE",
     .help = "watch a recording; --headless checks it",
     .text = MEMBER(replay_path)},
    {.name = "cast",
     .argument = "FILE",
     .help = "with --replay: write an asciicast",
     .task = TASK_CAST,
     .text = MEMBER(cast_path)},
    {.name = "scores",
     .argument = "BOARD",
     .implied_argument = "",
     .help = "print a board of scores, or all",
     .task = TASK_SCORES,
     .text = MEMBER(board)},
    {.name = "html", .help = "with --scores: print a web page", .flag = MEMBER(wants_html)},
    {.name = "who", .help = "list the games being played", .task = TASK_WHO},
    {.name = "watch",
     .argument = "NAME",
     .implied_argument = "",
     .help = "look on at one of them",
     .text = MEMBER(watched_name)},
    {.name = "join",
     .argument = "ROOM",
     .implied_argument = DEFAULT_ROOM,
     .help = "play together, in " DEFAULT_ROOM " by default",
     .parse = parse_join},
    {.name = "mode",
     .argument = "MODE",
     .help = "co-op or deathmatch, for a room that is new",
     .parse = parse_mode},
    {.name = "name",
     .argument = "NAME",
     .help = "what others and the scores call you",
     .parse = parse_name},
    {.name = "rooms",
     .argument = "DIR",
     .help = "meet other accounts in DIR",
     .text = MEMBER(rooms_directory)},
    {.name = "hosted",
     .argument = "DIR",
     .help = "run as a public account that keeps all in DIR",
     .text = MEMBER(hosted_directory)},
    {.name = "max-players",
     .argument = "N",
     .help = "with --hosted: at once; 50 by default",
     .number = MEMBER(max_players),
     .min = 1,
     .max = MAX_HOSTED_PLAYERS},
    {.name = "idle",
     .argument = "SECONDS",
     .help = "with --hosted: until a drop; 600 by default",
     .number = MEMBER(idle_seconds),
     .min = 1,
     .max = MAX_IDLE_SECONDS},
    {.name = "player-from",
     .argument = "VARIABLE",
     .help = "with --hosted: a web terminal's user",
     .text = MEMBER(player_variable)},
    {.name = "admin", .help = "with --hosted: players, events, bans and more", .task = TASK_ADMIN},
    {.name = "autoplay", .help = "let the bot play", .flag = MEMBER(autoplay)},
    {.name = "headless",
     .help = "with --autoplay: flat out, a line for each floor",
     .task = TASK_HEADLESS},
    {.name = "dump",
     .argument = "COLSxROWS",
     .help = "print the view and exit",
     .task = TASK_DUMP,
     .parse = parse_dump},
    {.name = "check", .help = "validate each LEVEL and print a line about it", .task = TASK_CHECK},
    {.name = "strict",
     .help = "with --check: fail on warnings, as cub3D's rules do",
     .flag = MEMBER(strict)},
    {.name = "print-map",
     .help = "print the grid of each LEVEL as it was read",
     .task = TASK_PRINT_MAP},
    {.name = "legend",
     .argument = "MEANINGS",
     .help = "of a maze's marks, as in wall=0,floor=1,start=2",
     .parse = parse_legend},
    {.name = "grid",
     .argument = "N",
     .help = "which grid or layer of a file; by name too, or ask",
     .parse = parse_grid},
    {.name = "diagnose", .help = "report on the terminal and the link", .task = TASK_DIAGNOSE},
    {.name = "help", .help = "print this help", .task = TASK_HELP},
    {.name = "version", .help = "print the version", .task = TASK_VERSION},
};

/* Such a task can go with any other options, and ignores them. */
static bool only_prints(Task task)
{
    return task == TASK_HELP || task == TASK_VERSION;
}

/* What getopt_long returns for our options. The codes lie above those of all short options. */
enum {
    FIRST_SETTING_CODE = 256,
    FIRST_OPTION_CODE = FIRST_SETTING_CODE + SETTING_COUNT,
    LONG_OPTION_COUNT = SETTING_COUNT + COUNT_OF(option_defs),
};

const char *options_name_task(Task task)
{
    int i = 0;

    while (option_defs[i].task != task)
        i++;
    return option_defs[i].name;
}

/* --version overrides every other task, and --help all but that. No other two go together. */
static bool choose_task(Options *options, Task task, Error *error)
{
    const Task earlier = options->task;

    if (earlier == TASK_PLAY || (only_prints(task) && earlier != TASK_VERSION))
        options->task = task;
    else if (task != TASK_PLAY && task != earlier && !only_prints(earlier))
        return error_set(error, "give only one of --%s and --%s", options_name_task(earlier),
                         options_name_task(task));
    return true;
}

/* `text` is NULL if the option came with no value. */
static bool take_setting(Options *options, Setting setting, const char *text, Error *error)
{
    const char *value = text != NULL ? text : setting_defs[setting].implied_word;

    if (!setting_parse(setting, value, &options->setting_values[setting], error))
        return error_prefix(error, "--");
    options->has_setting[setting] = true;
    return true;
}

/* `text` is NULL if the option came with no value. */
static bool take_option(Options *options, const OptionDef *def, const char *text, Error *error)
{
    const char *value = text != NULL ? text : def->implied_argument;
    char *members = (char *)options;

    if (!choose_task(options, def->task, error))
        return false;
    if (def->flag != 0)
        *(bool *)(members + def->flag) = true;
    if (def->text != 0 && value[0] == '\0' && def->implied_argument == NULL)
        return error_set(error, "--%s needs a %s", def->name,
                         strcmp(def->argument, "DIR") == 0    ? "directory"
                         : strcmp(def->argument, "FILE") == 0 ? "file"
                                                              : "name");
    if (def->text != 0)
        *(const char **)(members + def->text) = value;
    if (def->number != 0 && !text_to_int(value, def->min, def->max, (int *)(members + def->number)))
        return error_set(error, "--%s takes a whole number from %d to %d, not '%s'", def->name,
                         def->min, def->max, value);
    return def->parse == NULL || def->parse(options, value, error);
}

static struct option getopt_row(const char *name, const char *argument, const char *implied,
                                int code)
{
    const int rule = implied != NULL ? optional_argument : required_argument;

    return (struct option){
        .name = name, .has_arg = argument != NULL ? rule : no_argument, .val = code};
}

static void fill_getopt_table(struct option table[LONG_OPTION_COUNT])
{
    for (int i = 0; i < SETTING_COUNT; i++)
        table[i] = getopt_row(setting_defs[i].name, setting_defs[i].argument,
                              setting_defs[i].implied_word, FIRST_SETTING_CODE + i);
    for (int i = 0; i < COUNT_OF(option_defs); i++)
        table[SETTING_COUNT + i] =
            getopt_row(option_defs[i].name, option_defs[i].argument,
                       option_defs[i].implied_argument, FIRST_OPTION_CODE + i);
}

/* Deals with one result of getopt_long, whose globals it reads. */
static bool take_getopt_result(Options *options, int code, char **argv, Error *error)
{
    if (code == ':')
        return error_set(error, "%s needs a value", argv[optind - 1]);
    if (code == '?' && optopt > 0 && optopt < FIRST_SETTING_CODE)
        return error_set(error, "unknown option '-%c'", optopt);
    if (code == '?')
        return error_set(error, "unknown option '%s'", argv[optind - 1]);
    if (code < FIRST_OPTION_CODE)
        return take_setting(options, (Setting)(code - FIRST_SETTING_CODE), optarg, error);
    return take_option(options, &option_defs[code - FIRST_OPTION_CODE], optarg, error);
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    struct option table[LONG_OPTION_COUNT + 1] = {0};
    int code = 0;

    *options = (Options){.task = TASK_PLAY, .skill = DEFAULT_SKILL, .mode = GAME_SOLO};
    fill_getopt_table(table);
    while ((code = getopt_long(argc, argv, ":", table, NULL)) != -1) {
        if (!take_getopt_result(options, code, argv, error))
            return false;
    }
    options->levels = argv + optind;
    options->level_count = argc - optind;
    return only_prints(options->task) || option_conflicts_check(options, error);
}

void options_override(const Options *options, Settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        settings->is_from_command_line[i] = options->has_setting[i];
        if (options->has_setting[i])
            settings->values[i] = options->setting_values[i];
    }
    if (options->name != NULL)
        settings->name = player_name_from(options->name);
    if (options->sound_command != NULL)
        snprintf(settings->sound_command, sizeof settings->sound_command, "%s",
                 options->sound_command);
}

/* `argument` is NULL if the option takes none. */
static void print_option(FILE *stream, const char *name, const char *argument, bool in_brackets,
                         const char *help)
{
    enum { HELP_COLUMN = 23 };
    int width = fprintf(stream, "  --%s", name);

    if (in_brackets)
        width += fprintf(stream, "[=%s]", argument);
    else if (argument != NULL)
        width += fprintf(stream, "=%s", argument);
    fprintf(stream, "%*s%s\n", int_max(HELP_COLUMN - width, 1), "", help);
}

void options_print_help(FILE *stream)
{
    fputs("Usage: dimhall [OPTION]... [LEVEL]\n"
          "A first-person game for the terminal. With no LEVEL it opens the title screen.\n"
          "LEVEL is a map, a maze, a cub3D scene, a directory of those, the data of\n"
          "Wolfenstein 3D, a zip file or tarball of any of them, or - for standard input.\n\n",
          stream);
    for (const SettingDef *def = setting_defs; def < setting_defs + SETTING_COUNT; def++)
        print_option(stream, def->name, def->argument, false, def->help);
    for (const OptionDef *def = option_defs; def < option_defs + COUNT_OF(option_defs); def++)
        print_option(stream, def->name, def->argument, def->implied_argument != NULL, def->help);
    fputs("\nW A S D and the arrows move, Space fires, E opens, ? lists the keys, Q quits.\n"
          "See dimhall(6), dimhall-map(5), dimhall-ssh(7) and dimhall-hosting(7).\n",
          stream);
}
