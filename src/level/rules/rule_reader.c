#include "level/rules/rule_reader.h"

#include "level/rules/rule_fields.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MAX_FIELDS = 128 };

typedef struct {
    const TextFile *text;
    int line;
    const RuleTable *table; /* of the row that is being read */
    char *row;
    int heading_line;
    bool is_given[MAX_FIELDS]; /* since the heading */
    bool is_change;            /* the text is not a rule set's own */
    Error *error;
} Reader;

static const char signature[] = "dimhall-rules 1";

static FileLocation place_of(const Reader *reader, const char *at)
{
    return text_location(reader->text, reader->line, at);
}

/* No floating point is used, so that every machine gets the same Fixed. */
static bool parse_tiles(const char *word, const RuleField *field, Fixed *tiles)
{
    enum { DECIMAL = 10, THOUSAND = 1000 };
    int whole = 0;
    int length = 0;
    char digits[sizeof "100"] = "";
    char places[sizeof "100"] = "";

    if (sscanf(word, "%3[0-9]%n.%3[0-9]%n", digits, &length, places, &length) < 1 ||
        word[length] != '\0' || !text_to_int(digits, field->min, field->max, &whole))
        return false;

    int thousandths = whole * THOUSAND;
    for (int i = 0, worth = THOUSAND / DECIMAL; places[i] != '\0'; i++, worth /= DECIMAL)
        thousandths += (places[i] - '0') * worth;
    *tiles = FIXED_RATIO(thousandths, THOUSAND);
    return thousandths <= field->max * THOUSAND;
}

static bool parse_value(const Reader *reader, const RuleField *field, const char *word, int *value)
{
    if (field->words != NULL)
        return text_choose_word(word, field->words(), value, place_of(reader, word), reader->error);
    if (field->type == RULE_TILES ? parse_tiles(word, field, value)
                                  : text_to_int(word, field->min, field->max, value))
        return true;
    return error_at(reader->error, place_of(reader, word), "%s is from %d to %d, %s, not '%s'",
                    field->name, field->min, field->max,
                    field->type == RULE_TILES ? "with at most three decimal places" : "and whole",
                    word);
}

static bool read_values(const Reader *reader, const RuleField *field, char *values)
{
    const int count = field->type == RULE_FLAG ? 1 : (int)(field->size / sizeof(int));
    const FileLocation place = place_of(reader, values);
    int index = 0;
    int value = 0;

    for (char *word = text_next_word(&values); word != NULL;
         word = text_next_word(&values), index++) {
        if (!parse_value(reader, field, word, &value))
            return false;
        if (field->type == RULE_FLAG)
            memcpy(reader->row + field->offset, &(bool){value != 0}, sizeof(bool));
        else if (index < count)
            memcpy(reader->row + field->offset + (size_t)index * sizeof value, &value,
                   sizeof value);
    }
    return index == count || error_at(reader->error, place, "%s takes %d value%s, not %d",
                                      field->name, count, count > 1 ? "s" : "", index);
}

static bool read_changes(const Reader *reader, const RuleField *field, const char *changes)
{
    return snprintf(reader->row + field->offset, field->size, "%s", changes) < (int)field->size ||
           error_at(reader->error, place_of(reader, changes), "the changes are over %d bytes",
                    RULE_CHANGES_CAPACITY - 1);
}

static bool read_setting(Reader *reader, char *line)
{
    char *name = NULL;
    char *values = NULL;

    if (!text_split_setting(line, &name, &values))
        return error_at(reader->error, place_of(reader, line),
                        "expected NAME = VALUE, or a heading such as [enemy sentry]");
    for (int i = 0; i < reader->table->field_count; i++) {
        const RuleField *field = &reader->table->fields[i];

        if (strcasecmp(name, field->name) != 0)
            continue;
        if (reader->is_change && (field->is_fixed || reader->table->is_fixed))
            return error_at(reader->error, place_of(reader, name), "%s cannot be changed", name);
        if (reader->is_given[i])
            return error_at(reader->error, place_of(reader, name), "%s is given twice", name);
        reader->is_given[i] = true;
        return field->type == RULE_CHANGES ? read_changes(reader, field, values)
                                           : read_values(reader, field, values);
    }
    return error_at(reader->error, place_of(reader, name), "there is no '%s' here", name);
}

/* A number that no set has given is 0, which its range may not allow. */
static bool finish_row(const Reader *reader)
{
    for (int i = 0; i < reader->table->field_count; i++) {
        const RuleField *field = &reader->table->fields[i];

        if (field->min > 0 && memcmp(reader->row + field->offset, &(int){0}, sizeof(int)) == 0)
            return error_at(reader->error,
                            (FileLocation){reader->text->path, reader->heading_line + 1, 1},
                            "%s is not given", field->name);
    }
    return true;
}

static bool read_heading(Reader *reader, RuleSet *rules, char *line)
{
    const FileLocation place = place_of(reader, line);
    char *cursor = line + 1;
    char *end = strchr(line, '\0') - 1;
    const bool is_closed = *end == ']';
    int table = 0;
    int row = 0;

    *end = '\0';

    const char *kind = is_closed ? text_next_word(&cursor) : NULL;
    const char *name = kind != NULL ? text_next_word(&cursor) : NULL;
    if (name == NULL || text_next_word(&cursor) != NULL)
        return error_at(reader->error, place, "a heading is two words, such as [enemy sentry]");
    if (!text_choose_word(kind, rule_table_names, &table, place, reader->error) ||
        !text_choose_word(name, rule_tables[table].row_names(), &row, place, reader->error))
        return false;
    reader->table = &rule_tables[table];
    reader->row = (char *)rules + reader->table->offset + (size_t)row * reader->table->row_size;
    reader->heading_line = reader->line;
    memset(reader->is_given, 0, sizeof reader->is_given);
    return true;
}

static bool read_text(RuleSet *rules, const TextFile *text, bool is_change, Error *error)
{
    Reader reader = {.text = text,
                     .table = &rule_tunings,
                     .row = (char *)rules,
                     .is_change = is_change,
                     .error = error};
    bool has_signature = false;

    for (; reader.line < text->line_count; reader.line++) {
        char *line = text_skip_blanks(text->lines[reader.line]);

        text_cut_comment(line, false);
        if (*line == '\0' || *line == '#')
            continue;
        if (!has_signature)
            has_signature = strcasecmp(line, signature) == 0; /* what is above it is a title */
        else if (*line == '[' ? !finish_row(&reader) || !read_heading(&reader, rules, line)
                              : !read_setting(&reader, line))
            return false;
    }

    const char *conflict = has_signature ? rule_fields_find_conflict(rules)
                                         : "it does not begin with 'dimhall-rules 1'";
    return (!has_signature || finish_row(&reader)) &&
           (conflict == NULL || error_at(error, file_location_start(text->path), "%s", conflict));
}

bool rule_reader_change(RuleSet *rules, const char *changes, FileLocation location, Error *error)
{
    RuleSet changed = *rules;
    FileData data;
    FILE *stream = file_data_open(&data);
    TextFile text;
    Error fault;

    fprintf(stream, "%s\n", signature);
    for (const char *at = changes; *at != '\0'; at++) {
        if (*at != ';')
            fputc(*at, stream);
        if (*at == ';' || *at == ']')
            fputc('\n', stream);
    }
    file_data_close(stream);
    if (!text_parse(&text, data, location.path, &fault))
        return error_at(error, location, "%s", error_cause(&fault));

    const bool is_read = read_text(&changed, &text, true, &fault);
    text_free(&text);
    if (is_read)
        *rules = changed;
    return is_read || error_at(error, location, "%s", error_cause(&fault));
}

bool rule_reader_apply(RuleSet *rules, const TextFile *text, Error *error)
{
    bool holds = read_text(rules, text, false, error);

    for (LensKind lens = 0; lens < LENS_COUNT && holds; lens++) {
        RuleSet tried = *rules;

        holds = rule_reader_change(&tried, rules->lenses[lens].changes,
                                   file_location_start(text->path), error);
    }
    return holds;
}
