#include "base/field_line.h"

#include "base/safe_file.h"
#include "base/string_append.h"
#include "base/text_file.h"
#include "base/utf8.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { DECIMAL = 10, HEXADECIMAL = 16 };

static int64_t get_number(const LineField *field, const void *member)
{
    if (field->size == sizeof(bool))
        return *(const bool *)member;
    return field->size == sizeof(int) ? *(const int *)member : *(const int64_t *)member;
}

static void set_number(const LineField *field, void *member, int64_t value)
{
    if (field->size == sizeof(bool))
        *(bool *)member = value != 0;
    else if (field->size == sizeof(int))
        *(int *)member = (int)value;
    else
        *(int64_t *)member = value;
}

static void append_field(const LineField *field, const char *member, char *line)
{
    const size_t capacity = FIELD_LINE_CAPACITY - 1; /* leaves room for the newline */

    string_append(line, capacity, "%s%s=", line[0] != '\0' ? "\t" : "", field->name);

    char *value = strchr(line, '\0');
    if (field->kind == LINE_FIELD_TEXT)
        string_append(line, capacity, "%s", member);
    else if (field->kind == LINE_FIELD_WORD)
        string_append(line, capacity, "%s", field->words[get_number(field, member)]);
    else if (field->kind == LINE_FIELD_ID)
        string_append(line, capacity, "%016" PRIx64, get_number(field, member));
    else
        string_append(line, capacity, "%" PRId64, get_number(field, member));
    utf8_make_printable(value);
}

void field_line_format(LineFormat format, const void *record, char line[FIELD_LINE_CAPACITY])
{
    line[0] = '\0';
    for (int i = 0; i < format.field_count; i++) {
        const LineField *field = &format.fields[i];
        const char *member = (const char *)record + field->offset;
        const bool is_empty =
            field->kind == LINE_FIELD_TEXT ? member[0] == '\0' : get_number(field, member) == 0;

        if (!is_empty || field->is_required || field->kind == LINE_FIELD_WORD)
            append_field(field, member, line);
    }
    string_append(line, FIELD_LINE_CAPACITY, "\n");
}

/* HEXADECIMAL or more if it is no digit. */
static int digit_value(char digit)
{
    enum { LOWER_CASE_BIT = 0x20 };
    const int letter = (digit | LOWER_CASE_BIT) - 'a';

    if (digit >= '0' && digit <= '9')
        return digit - '0';
    return letter >= 0 ? DECIMAL + letter : HEXADECIMAL;
}

/* -1 if it is none. A long log has millions of these, and strtoll takes several times as long. */
static int64_t parse_number(const char *text, int base)
{
    int64_t number = 0;

    if (text[0] == '\0')
        return -1;
    for (; *text != '\0'; text++) {
        const int digit = digit_value(*text);

        if (digit >= base || __builtin_mul_overflow(number, base, &number) ||
            __builtin_add_overflow(number, digit, &number))
            return -1;
    }
    return number;
}

static void copy_text(char *member, size_t capacity, const char *value)
{
    size_t length = 0;

    for (; value[length] >= ' ' && value[length] <= '~' && length + 1 < capacity; length++)
        member[length] = value[length];
    member[length] = '\0';
    if (value[length] != '\0') {
        string_append(member, capacity, "%s", value + length);
        utf8_make_printable(member);
    }
}

static bool parse_value(const LineField *field, const char *value, char *member)
{
    int64_t number = -1;

    if (field->kind == LINE_FIELD_TEXT) {
        copy_text(member, field->size, value);
        return true;
    }
    if (field->kind == LINE_FIELD_WORD)
        number = text_find_word(value, field->words);
    else
        number = parse_number(value, field->kind == LINE_FIELD_ID ? HEXADECIMAL : DECIMAL);
    if (number < 0 || (field->kind == LINE_FIELD_NUMBER && number > field->max))
        return false;
    set_number(field, member, number);
    return true;
}

/* Looks from `first` on, where the field is if the line is as it was written. -1 if unknown. */
static int find_field(LineFormat format, const char *name, int first)
{
    for (int i = first; i < format.field_count; i++) {
        if (name[0] == format.fields[i].name[0] && strcmp(name, format.fields[i].name) == 0)
            return i;
    }
    for (int i = 0; i < format.field_count; i++) {
        if (strcasecmp(name, format.fields[i].name) == 0)
            return i;
    }
    return -1;
}

/* The text from `start` up to `end`, less the spaces round it, as a string. */
static char *cut_trimmed(char *start, char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    *end = '\0';
    return start;
}

bool field_line_parse(LineFormat format, char *line, void *record)
{
    char *const line_end = strchr(line, '\0');
    bool is_found[FIELD_LINE_MAX_FIELDS] = {0};
    int index = -1;

    assert(format.field_count <= FIELD_LINE_MAX_FIELDS);
    for (char *start = line; start < line_end;) {
        char *tab = memchr(start, '\t', (size_t)(line_end - start));
        char *end = tab != NULL ? tab : line_end;
        char *equals = memchr(start, '=', (size_t)(end - start));

        index = equals != NULL ? find_field(format, cut_trimmed(start, equals), index + 1) : -1;
        start = end + 1;
        if (index < 0)
            continue;

        const LineField *field = &format.fields[index];
        if (!parse_value(field, cut_trimmed(equals + 1, end), (char *)record + field->offset))
            return false;
        is_found[index] = true;
    }
    for (int i = 0; i < format.field_count; i++) {
        if (format.fields[i].is_required && !is_found[i])
            return false;
    }
    return true;
}

void field_line_add_unknown(LineFormat format, const char *old_line, char line[FIELD_LINE_CAPACITY])
{
    char copy[FIELD_LINE_CAPACITY];
    char name[FIELD_LINE_CAPACITY];
    char *rest = NULL;

    snprintf(copy, sizeof copy, "%s", old_line);
    field_line_trim(copy);
    field_line_trim(line);
    for (char *field = strtok_r(copy, "\t", &rest); field != NULL;
         field = strtok_r(NULL, "\t", &rest)) {
        snprintf(name, sizeof name, "%s", field);
        if (find_field(format, cut_trimmed(name, name + strcspn(name, "=")), 0) < 0)
            string_append(line, FIELD_LINE_CAPACITY - 1, "\t%s", field);
    }
    string_append(line, FIELD_LINE_CAPACITY, "\n");
}

void field_line_trim(char *line)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const size_t mark_size = sizeof byte_order_mark - 1;
    size_t length = strlen(line);

    while (length > 0 && (line[length - 1] == '\n' || line[length - 1] == '\r'))
        length--;
    line[length] = '\0';
    if (strncmp(line, byte_order_mark, mark_size) == 0)
        memmove(line, line + mark_size, length - mark_size + 1);
}

bool field_line_read(FILE *stream, char line[FIELD_LINE_CAPACITY])
{
    char *const last = &line[FIELD_LINE_CAPACITY - 2];

    *last = '\n';
    if (fgets(line, FIELD_LINE_CAPACITY, stream) == NULL)
        return false;

    const bool is_too_long = *last != '\n' && *last != '\0';
    const bool has_nul = strchr(line, '\n') == NULL && !feof(stream);
    if (is_too_long && fscanf(stream, "%*[^\n]") != EOF)
        getc(stream); /* the newline that ends what was skipped */
    field_line_trim(line);
    if (is_too_long || has_nul || strchr(line, '\r') != NULL)
        snprintf(line, FIELD_LINE_CAPACITY, "?");
    return true;
}

bool field_line_read_file(LineFormat format, const char *path, void *record)
{
    FILE *stream = file_is_regular(path) ? fopen(path, "r") : NULL;
    char line[FIELD_LINE_CAPACITY] = "";

    if (stream == NULL)
        return false;
    for (bool has_more = true; has_more && line[0] == '\0';)
        has_more = field_line_read(stream, line);
    fclose(stream);
    return field_line_parse(format, line, record);
}

bool field_line_write_file(LineFormat format, const char *path, const void *record, Error *error)
{
    char line[FIELD_LINE_CAPACITY];

    field_line_format(format, record, line);
    return safe_file_write_bytes(path, (FileData){line, strlen(line)}, error);
}
