#include "config/terminal_choices.h"

#include "base/safe_file.h"
#include "base/text_file.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const Setting choosable_settings[CHOOSABLE_SETTING_COUNT] = {SETTING_GLYPHS, SETTING_COLORS};

TerminalKey terminal_key_from(const char *name)
{
    const char *start = name + strspn(name, " ");
    size_t size = strnlen(start, TERMINAL_NAME_CAPACITY - 1);
    TerminalKey key = {""};

    while (size > 0 && start[size - 1] == ' ')
        size--;
    if (size == 0)
        return (TerminalKey){"unknown"};
    memcpy(key.text, start, size);
    for (char *at = key.text; *at != '\0'; at++) {
        if (*at < ' ' || *at > '~' || *at == '#' || *at == '=')
            *at = '?';
    }
    return key;
}

bool terminal_choice_replaces(const TerminalChoice *a, const TerminalChoice *b)
{
    return a->setting == b->setting && strcasecmp(a->terminal.text, b->terminal.text) == 0;
}

/* The index of the choice that `wanted` would replace, or -1. */
static int find(const TerminalChoices *choices, const TerminalChoice *wanted)
{
    for (int i = 0; i < choices->count; i++) {
        if (terminal_choice_replaces(wanted, &choices->items[i]))
            return i;
    }
    return -1;
}

int terminal_choices_get(const TerminalChoices *choices, const char *name, Setting setting)
{
    const int index =
        find(choices, &(TerminalChoice){.terminal = terminal_key_from(name), .setting = setting});

    return index >= 0 ? choices->items[index].value : NO_CHOICE;
}

static void remove_at(TerminalChoices *choices, int index)
{
    choices->count--;
    for (int i = index; i < choices->count; i++)
        choices->items[i] = choices->items[i + 1];
}

void terminal_choices_set(TerminalChoices *choices, const TerminalChoice *choice)
{
    const int index = find(choices, choice);

    if (index >= 0)
        remove_at(choices, index);
    if (choice->value == NO_CHOICE)
        return;
    if (choices->count == MAX_TERMINAL_CHOICES)
        remove_at(choices, 0);
    choices->items[choices->count++] = *choice;
}

typedef struct {
    enum { LINE_BLANK, LINE_VERSION, LINE_CHOICE, LINE_BAD } kind;
    int version;           /* of a LINE_VERSION */
    TerminalChoice choice; /* of a LINE_CHOICE */
    size_t fault_offset;   /* where a LINE_BAD goes wrong, in bytes */
    Error cause;           /* of a LINE_BAD */
} Line;

/* Splits "TERMINAL.SETTING" in place. The terminal's name may have dots of its own. */
static bool parse_choice_name(char *name, TerminalChoice *choice, Error *error)
{
    char *dot = strrchr(name, '.');

    for (int i = 0; i < CHOOSABLE_SETTING_COUNT && dot != NULL; i++) {
        choice->setting = choosable_settings[i];
        if (strcasecmp(text_skip_blanks(dot + 1), setting_defs[choice->setting].name) == 0) {
            *dot = '\0';
            choice->terminal = terminal_key_from(name);
            return true;
        }
    }
    return error_set(error, "expected TERMINAL.glyphs or TERMINAL.colors, not '%s'", name);
}

/* Cuts up `text`, which has no comment and no blanks at its end. */
static void parse_statement(char *text, Line *line)
{
    char *name = text_skip_blanks(text);
    char *value = NULL;

    line->kind = *name == '\0' ? LINE_BLANK : LINE_BAD;
    line->fault_offset = (size_t)(name - text);
    if (line->kind == LINE_BLANK)
        return;
    if (!text_split_setting(text, &name, &value)) {
        error_set(&line->cause, "expected 'TERMINAL.SETTING = value', or '#' before a comment");
    } else if (strcasecmp(name, "version") == 0) {
        line->fault_offset = (size_t)(value - text);
        if (text_to_int(value, 1, INT32_MAX, &line->version))
            line->kind = LINE_VERSION;
        else
            error_set(&line->cause, "version takes a whole number, not '%s'", value);
    } else if (parse_choice_name(name, &line->choice, &line->cause)) {
        line->fault_offset = (size_t)(value - text);
        if (setting_parse(line->choice.setting, value, &line->choice.value, &line->cause))
            line->kind = LINE_CHOICE;
    }
}

static void parse_line(const char *text, Line *line)
{
    size_t size = strcspn(text, "#");

    while (size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\t'))
        size--;

    char *copy = file_data_copy(text, size).bytes;
    parse_statement(copy, line);
    free(copy);
}

/* A stray byte then spoils only its own line. UTF-16 is left for text_parse to refuse. */
static void replace_invalid_bytes(FileData data)
{
    if (strncmp(data.bytes, "\xFF\xFE", 2) == 0 || strncmp(data.bytes, "\xFE\xFF", 2) == 0)
        return;
    for (size_t at = 0; (at += utf8_valid_prefix(data.bytes + at)) < data.size;)
        data.bytes[at] = '?';
}

/* On success the caller must text_free it. Fails if a newer version wrote it. */
static bool open_file(TextFile *text, const char *path, Error *error)
{
    FileData data;
    Line line;

    if (!file_read(&data, path, MAX_TERMINALS_FILE_MIB, error))
        return false;
    replace_invalid_bytes(data);
    if (!text_parse(text, data, path, error))
        return false;
    for (int i = 0; i < text->line_count; i++) {
        parse_line(text->lines[i], &line);
        if (line.kind == LINE_VERSION && line.version > TERMINALS_FILE_VERSION) {
            error_at(error, text_location(text, i, text->lines[i]),
                     "version %d needs a newer dimhall", line.version);
            text_free(text);
            return false;
        }
    }
    return true;
}

bool terminals_file_read(TerminalChoices *choices, const char *path, Error *error)
{
    bool all_good = true;
    TextFile text;
    Line line;

    if (!open_file(&text, path, error))
        return false;
    for (int i = 0; i < text.line_count; i++) {
        parse_line(text.lines[i], &line);
        if (line.kind == LINE_CHOICE)
            terminal_choices_set(choices, &line.choice);
        if (line.kind == LINE_BAD && all_good) {
            error_at(error, text_location(&text, i, text.lines[i] + line.fault_offset), "%s",
                     line.cause.text);
            all_good = false;
        }
    }
    text_free(&text);
    return all_good;
}

typedef struct {
    TextFile old; /* has no lines if there was no file */
    const TerminalChoice *changes;
    int change_count;
} Edit;

static bool is_replaced(const Edit *edit, const Line *line)
{
    for (int i = 0; i < edit->change_count && line->kind == LINE_CHOICE; i++) {
        if (terminal_choice_replaces(&edit->changes[i], &line->choice))
            return true;
    }
    return false;
}

/* How many of the oldest choices must go to make room. */
static int count_excess(const Edit *edit)
{
    int count = 0;
    Line line;

    for (int i = 0; i < edit->old.line_count; i++) {
        parse_line(edit->old.lines[i], &line);
        count += line.kind == LINE_CHOICE && !is_replaced(edit, &line);
    }
    for (int i = 0; i < edit->change_count; i++)
        count += edit->changes[i].value != NO_CHOICE;
    return int_max(count - MAX_TERMINAL_CHOICES, 0);
}

static void write_choice(FILE *stream, const TerminalChoice *choice)
{
    char value[SETTING_TEXT_CAPACITY];

    if (choice->value == NO_CHOICE)
        return;
    setting_format(choice->setting, choice->value, value);
    fprintf(stream, "%s.%s = %s\n", choice->terminal.text, setting_defs[choice->setting].name,
            value);
}

static bool write_edited_file(FILE *stream, const void *context, Error *error)
{
    const Edit *edit = context;
    int line_count = edit->old.line_count;
    int excess = count_excess(edit);
    Line line;

    while (line_count > 0 && edit->old.lines[line_count - 1][0] == '\0')
        line_count--;
    if (line_count == 0)
        fprintf(stream, "# What was picked on the test card, for each terminal.\nversion = %d\n",
                TERMINALS_FILE_VERSION);
    for (int i = 0; i < line_count; i++) {
        parse_line(edit->old.lines[i], &line);
        if (is_replaced(edit, &line))
            continue;
        if (line.kind == LINE_CHOICE && excess > 0)
            excess--;
        else
            fprintf(stream, "%s\n", edit->old.lines[i]);
    }
    for (int i = 0; i < edit->change_count; i++)
        write_choice(stream, &edit->changes[i]);
    if (ftell(stream) > (long)MAX_TERMINALS_FILE_MIB * BYTES_PER_MIB)
        return error_set(error, "it would be larger than %d MiB", MAX_TERMINALS_FILE_MIB);
    return true;
}

bool terminals_file_write(const char *path, const TerminalChoice changes[], int count, Error *error)
{
    Edit edit = {.changes = changes, .change_count = count};

    if (path[0] == '\0' || count == 0)
        return true;
    if (file_exists(path) && !open_file(&edit.old, path, error))
        return false;

    const bool stored = safe_file_write(path, write_edited_file, &edit, error);
    text_free(&edit.old);
    return stored;
}
