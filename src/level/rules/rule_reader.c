#include "level/rules/rule_reader.h"

#include "base/utf8.h"
#include "level/rules/rule_fields.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_FIELDS = 128 };

typedef struct {
    const TextFile *text;
    int line;
    const RuleTable *table; /* of the row that is being read */
    char *row;
    OwnEnemy *own_enemy; /* if the row is that of one */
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

/* One value stands for all of an array. */
static bool read_values(const Reader *reader, const RuleField *field, char *values)
{
    const int count = field->type == RULE_FLAG ? 1 : (int)(field->size / sizeof(int));
    const FileLocation place = place_of(reader, values);
    char *member = reader->row + field->offset;
    unsigned set = 0;
    int index = 0;
    int value = 0;

    for (char *word = text_next_word(&values); word != NULL;
         word = text_next_word(&values), index++) {
        if (!parse_value(reader, field, word, &value))
            return false;
        if (field->type == RULE_FLAG)
            memcpy(member, &(bool){value != 0}, sizeof(bool));
        else if (field->type == RULE_WORDS)
            set |= 1U << value;
        for (int i = index; i < count && field->type != RULE_FLAG; i++)
            memcpy(member + (size_t)i * sizeof value, &value, sizeof value);
    }
    if (field->type == RULE_WORDS)
        memcpy(member, &set, sizeof set);
    return index == count || index == 1 || field->type == RULE_WORDS ||
           error_at(reader->error, place, "%s takes %d value%s, not %d", field->name, count,
                    count > 1 ? "s" : "", index);
}

/* The name of an enemy or of its art is also that of a file. */
static bool read_own_text(const Reader *reader, const char *given, bool is_name,
                          char text[OWN_ENEMY_TEXT_CAPACITY])
{
    if (given[0] == '\0' || strlen(given) >= OWN_ENEMY_TEXT_CAPACITY)
        return error_at(reader->error, place_of(reader, given), "this takes from 1 to %d bytes",
                        OWN_ENEMY_TEXT_CAPACITY - 1);
    for (const char *at = given; *at != '\0' && is_name; at++) {
        if ((!isascii(*at) || !isalnum(*at)) && *at != '-' && *at != '_')
            return error_at(reader->error, place_of(reader, given),
                            "a name has only letters from a to z, digits, - and _");
    }
    snprintf(text, OWN_ENEMY_TEXT_CAPACITY, "%s", given);
    utf8_make_printable(text);
    return true;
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
    if (reader->own_enemy != NULL && strcasecmp(name, "title") == 0)
        return read_own_text(reader, values, false, reader->own_enemy->title);
    if (reader->own_enemy != NULL && strcasecmp(name, "art") == 0)
        return read_own_text(reader, values, true, reader->own_enemy->art);
    for (int i = 0; i < reader->table->field_count; i++) {
        const RuleField *field = &reader->table->fields[i];

        if (strcasecmp(name, field->name) != 0)
            continue;
        if (reader->is_change && (field->is_fixed || reader->table->is_fixed))
            return error_at(reader->error, place_of(reader, name), "%s cannot be changed", name);
        if (reader->is_given[i])
            return error_at(reader->error, place_of(reader, name), "%s is given twice", name);
        reader->is_given[i] = true;
        if (strcmp(field->name, "drop") == 0)
            ((EnemyDef *)reader->row)->drops_item = true;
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

/* `model` is the name of the kind that it begins as a copy of. */
static bool add_enemy(const Reader *reader, RuleSet *rules, const char *name, const char *model)
{
    const EnemyNames known = rules_enemy_names(rules);
    OwnEnemy own = {0};
    int index = 0;

    if (text_find_word(name, known.names) >= 0)
        return error_at(reader->error, place_of(reader, name), "there is a '%s' already", name);
    if (rules->own_enemy_count == MAX_OWN_ENEMIES)
        return error_at(reader->error, place_of(reader, name),
                        "too many new enemies: the limit is %d", MAX_OWN_ENEMIES);
    if (!read_own_text(reader, name, true, own.name) ||
        !text_choose_word(model, known.names, &index, place_of(reader, model), reader->error))
        return false;
    memcpy(own.art, own.name, sizeof own.art);
    memcpy(own.title, own.name, sizeof own.title);
    own.title[0] = (char)toupper(own.title[0]);
    own.like = rules_stock_enemy(rules, enemy_kind_at(index));
    rules->enemies[FIRST_OWN_ENEMY + rules->own_enemy_count] = rules->enemies[enemy_kind_at(index)];
    rules->own_enemies[rules->own_enemy_count++] = own;
    return true;
}

static bool read_heading(Reader *reader, RuleSet *rules, char *line)
{
    enum { KIND, NAME, LIKE, MODEL, WORD_COUNT };
    const FileLocation place = place_of(reader, line);
    char *cursor = line + 1;
    char *end = strchr(line, '\0') - 1;
    const bool is_closed = *end == ']';
    const char *words[WORD_COUNT + 1] = {NULL};
    int table = 0;
    int row = 0;

    *end = '\0';
    for (int i = 0; i <= WORD_COUNT && is_closed; i++)
        words[i] = text_next_word(&cursor);

    const bool adds_enemy = reader->is_change && words[MODEL] != NULL &&
                            words[WORD_COUNT] == NULL && strcasecmp(words[KIND], "enemy") == 0 &&
                            strcasecmp(words[LIKE], "like") == 0;
    if (words[NAME] == NULL || (words[LIKE] != NULL && !adds_enemy))
        return error_at(reader->error, place, "a heading is two words, such as [enemy sentry]%s",
                        reader->is_change ? ", or is like [enemy ghoul like hound]" : "");
    if (!text_choose_word(words[KIND], rule_table_names, &table, place, reader->error) ||
        (adds_enemy && !add_enemy(reader, rules, words[NAME], words[MODEL])))
        return false;
    reader->table = &rule_tables[table];

    const bool is_enemy = reader->table->row_names == enemy_names;
    const EnemyNames enemies = rules_enemy_names(rules);
    if (!text_choose_word(words[NAME], is_enemy ? enemies.names : reader->table->row_names(), &row,
                          place, reader->error))
        return false;
    reader->own_enemy =
        is_enemy && row >= ENEMY_COUNT ? &rules->own_enemies[row - ENEMY_COUNT] : NULL;
    row = is_enemy ? (int)enemy_kind_at(row) : row;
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
    bool has_signature = is_change; /* which needs none */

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

bool rule_reader_amend(RuleSet *rules, const char *lines, const char *path, Error *error)
{
    RuleSet changed = *rules;
    TextFile text;

    if (!text_parse_copy(&text, lines, strlen(lines), path, error))
        return false;

    const bool is_read = read_text(&changed, &text, true, error);
    text_free(&text);
    if (is_read)
        *rules = changed;
    return is_read;
}

bool rule_reader_change(RuleSet *rules, const char *changes, FileLocation location, Error *error)
{
    FileData lines;
    FILE *stream = file_data_open(&lines);
    Error fault;

    for (const char *at = changes; *at != '\0'; at++) {
        if (*at != ';')
            fputc(*at, stream);
        if (*at == ';' || *at == ']')
            fputc('\n', stream);
    }
    file_data_close(stream);

    const bool is_read = rule_reader_amend(rules, lines.bytes, location.path, &fault);
    free(lines.bytes);
    return is_read || error_at(error, location, "%s", error_cause(&fault));
}

bool rule_reader_apply(RuleSet *rules, const TextFile *text, Error *error)
{
    bool holds = read_text(rules, text, false, error);

    for (int kind = ENEMY_COUNT; kind < ENEMY_KIND_LIMIT; kind++)
        rules->enemies[kind] = rules->enemies[ENEMY_SENTRY];
    for (LensKind lens = 0; lens < LENS_COUNT && holds; lens++) {
        RuleSet tried = *rules;

        holds = rule_reader_change(&tried, rules->lenses[lens].changes,
                                   file_location_start(text->path), error);
    }
    return holds;
}
