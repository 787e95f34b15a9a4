#include "app/options.h"

#include "level/level.h"
#include "term/term.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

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
        size[0] < 1 || size[0] > TERM_MOST_COLS || size[1] < 1 || size[1] > TERM_MOST_ROWS)
        return error_set(error, "--dump takes COLSxROWS, from 1x1 to %dx%d, not '%s'",
                         TERM_MOST_COLS, TERM_MOST_ROWS, text);
    options->dump_cols = (int)size[0];
    options->dump_rows = (int)size[1];
    return true;
}

static bool parse_at(Options *options, const char *text, Error *error)
{
    double place[3] = {0};

    if (!read_numbers(text, ",", place, COUNT_OF(place)) ||
        fmax(fabs(place[0]), fabs(place[1])) > INT16_MAX)
        return error_set(error, "--at takes X,Y,DEG, such as 2.5,3.5,90, not '%s'", text);
    options->placed = true;
    options->position =
        (Vec){(Fixed)floor(place[0] * FIXED_ONE), (Fixed)floor(place[1] * FIXED_ONE)};
    options->facing = ANGLE_DEGREES(fmod(place[2], 360));
    return true;
}

/* The options that are not settings. */
static const struct {
    const char *name, *argument, *help;
    Task task;
    bool (*parse)(Options *options, const char *text, Error *error);
} others[] = {
    {"at", "X,Y,DEG", "start there, in cells from the top left; 0 is east", TASK_PLAY, parse_at},
    {"dump", "COLSxROWS", "print the view and exit", TASK_DUMP, parse_dump},
    {"check", NULL, "validate each LEVEL and print a line about it", TASK_CHECK, NULL},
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
        return error_set(error, "give only one of --dump, --check and --diagnose");
    options->task = task > options->task ? task : options->task;
    return others[other].parse == NULL || others[other].parse(options, text, error);
}

static void fill_table(struct option table[OPTION_COUNT])
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        const int argument = i == SETTING_MOUSE ? optional_argument : required_argument;

        table[i] = (struct option){setting_specs[i].name, argument, NULL, FIRST_CODE + i};
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        const int argument = others[i].argument != NULL ? required_argument : no_argument;

        table[SETTING_COUNT + i] =
            (struct option){others[i].name, argument, NULL, FIRST_CODE + SETTING_COUNT + i};
    }
}

static bool check_level_count(const Options *options, Error *error)
{
    if (options->task == TASK_CHECK)
        return options->level_count > 0 || error_set(error, "--check needs a level");
    return options->level_count <= 1 || options->task >= TASK_HELP ||
           error_set(error, "one level at a time; '%s' is a second", options->levels[1]);
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    struct option table[OPTION_COUNT + 1] = {{0}};
    int code = 0;

    *options = (Options){0};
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
    return check_level_count(options, error);
}

void options_override(const Options *options, Settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (options->given[i])
            settings->values[i] = options->values[i];
    }
}

static void print_option(FILE *stream, const char *name, const char *argument, const char *help)
{
    enum { HELP_COLUMN = 22 };
    const int width = argument != NULL ? fprintf(stream, "  --%s=%s", name, argument)
                                       : fprintf(stream, "  --%s", name);

    fprintf(stream, "%*s%s\n", HELP_COLUMN - width, "", help);
}

void options_print_help(FILE *stream)
{
    fputs("Usage: dimhall [OPTION]... [LEVEL]\n"
          "Walk a text map in 3D, in the terminal.\n"
          "LEVEL is a file, or one of keep, crypt and forge.\n\n",
          stream);
    for (int i = 0; i < SETTING_COUNT; i++)
        print_option(stream, setting_specs[i].name, setting_specs[i].argument,
                     setting_specs[i].help);
    for (int i = 0; i < COUNT_OF(others); i++)
        print_option(stream, others[i].name, others[i].argument, others[i].help);
    fputs("\nW and S walk, A and D step aside, Left and Right turn, ? lists the keys, Q quits.\n"
          "See dimhall(6), dimhall-map(5) and dimhall-ssh(7).\n",
          stream);
}
