#include "level/rules/rule_sets.h"

#include "base/fatal.h"
#include "level/rules/rule_reader.h"

#include <stdio.h>

enum { MAX_RULE_SETS = 64 };

static RuleSet sets[MAX_RULE_SETS];
static int set_count;

static bool add_set(const TextFile *text, Error *error)
{
    if (set_count == MAX_RULE_SETS)
        return error_set(error, "there can be only %d rule sets", MAX_RULE_SETS);
    sets[set_count] = set_count > 0 ? sets[set_count - 1] : (RuleSet){0};
    sets[set_count].number = set_count + 1;
    if (!rule_reader_apply(&sets[set_count], text, error))
        return false;
    set_count++;
    return true;
}

static void add_compiled_sets(void)
{
    for (const char *const *line = rule_set_lines; *line != NULL; line++) {
        char name[PATH_CAPACITY];
        FileData data;
        FILE *stream = file_data_open(&data);
        TextFile text;
        Error error;

        for (; *line != NULL; line++)
            fprintf(stream, "%s\n", *line);
        file_data_close(stream);
        path_format(name, "maps/rules/%d.rules", set_count + 1);
        if (!text_parse(&text, data, name, &error) || !add_set(&text, &error))
            fatal_exit(error.text);
        text_free(&text);
    }
}

const RuleSet *rule_sets_current(void)
{
    if (set_count == 0)
        add_compiled_sets();
    return &sets[set_count - 1];
}

const RuleSet *rule_sets_find(int number)
{
    return number >= 1 && number <= rule_sets_current()->number ? &sets[number - 1] : NULL;
}

bool rule_sets_add(const TextFile *text, Error *error)
{
    rule_sets_current();
    return add_set(text, error);
}
