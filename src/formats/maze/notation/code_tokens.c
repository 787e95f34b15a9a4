#include "formats/maze/notation/code_tokens.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "formats/maze/mark.h"
#include "level/level.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TOKENS = 2 * LEVEL_MAX_SIDE * LEVEL_MAX_SIDE };

typedef struct {
    Tokens tokens;
    const char *at;
    int line, column;
    const char *closer; /* of the comment or string that an earlier line left open; or NULL */
    bool has_comma;     /* since the last token */
} Scanner;

static const char comment_closer[] = "*/";

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void advance(Scanner *scanner, size_t size)
{
    scanner->column += utf8_length(scanner->at, size);
    scanner->at += size;
}

static void take(Scanner *scanner, TokenKind kind, size_t size)
{
    Tokens *tokens = &scanner->tokens;

    if (tokens->count < MAX_TOKENS) {
        tokens->tokens = memory_grow(tokens->tokens, tokens->count, sizeof(Token));
        tokens->tokens[tokens->count++] = (Token){.text = scanner->at,
                                                  .length = (int)size,
                                                  .line = scanner->line,
                                                  .column = scanner->column,
                                                  .kind = (uint8_t)kind,
                                                  .follows_comma = scanner->has_comma};
    }
    scanner->has_comma = false;
    advance(scanner, size);
}

/* Takes a string up to its closer or the end of the line. Each "\n" in it ends a token. */
static void take_string(Scanner *scanner)
{
    size_t size = 0;

    while (scanner->at[size] != '\0' && !begins(scanner->at + size, scanner->closer)) {
        if (begins(scanner->at + size, "\\n")) {
            take(scanner, TOKEN_STRING, size);
            advance(scanner, 2);
            size = 0;
        } else {
            size += scanner->at[size] == '\\' && scanner->at[size + 1] != '\0' ? 2 : 1;
        }
    }

    /* A backslash that only joins this line to the next is not part of the string. */
    if (size > 0 && strcmp(scanner->at, "\\") != 0)
        take(scanner, TOKEN_STRING, size);
    else
        advance(scanner, size);
}

static void continue_to_closer(Scanner *scanner)
{
    if (scanner->closer == comment_closer) {
        const char *end = strstr(scanner->at, comment_closer);

        advance(scanner, end != NULL ? (size_t)(end - scanner->at) : strlen(scanner->at));
    } else {
        take_string(scanner);
    }
    if (*scanner->at != '\0') {
        advance(scanner, strlen(scanner->closer));
        scanner->closer = NULL;
    }
}

/* False unless a comment or a string opens here. */
static bool open_span(Scanner *scanner)
{
    static const struct {
        const char *opener, *closer;
        bool is_on_one_line;
    } spans[] = {
        {.opener = "/*", .closer = comment_closer},
        {.opener = "\"\"\"", .closer = "\"\"\""},
        {.opener = "\'\'\'", .closer = "\'\'\'"},
        {.opener = "`", .closer = "`"},
        {.opener = "\"", .closer = "\"", .is_on_one_line = true},
        {.opener = "'", .closer = "'", .is_on_one_line = true},
    };

    for (int i = 0; i < COUNT_OF(spans); i++) {
        if (*scanner->at != spans[i].opener[0] || !begins(scanner->at, spans[i].opener))
            continue;
        if (spans[i].is_on_one_line && strchr(scanner->at + 1, *scanner->at) == NULL)
            return false;
        advance(scanner, strlen(spans[i].opener));
        scanner->closer = spans[i].closer;
        if (spans[i].is_on_one_line && *scanner->at == spans[i].closer[0])
            take(scanner, TOKEN_STRING, 0);
        return true;
    }
    return false;
}

/* A # that a comma or a bracket follows is a wall in a printed list. */
static bool is_line_comment(const char *at)
{
    if (at[0] == '#')
        return strchr(",]}", at[1]) == NULL || at[1] == '\0';
    return begins(at, "//") || begins(at, "-- ") || begins(at, "```");
}

static size_t value_size(const char *at)
{
    const size_t number = mark_number_length(at);
    size_t size = number;
    wchar_t ignored = 0;

    while (isalnum((unsigned char)at[size]) || at[size] == '_' ||
           (size > 0 && at[size] == '.' && isalpha((unsigned char)at[size + 1])))
        size++;
    return size > 0 ? size : (size_t)int_max(1, utf8_read(at, &ignored));
}

static void take_comma(Scanner *scanner)
{
    const Tokens *tokens = &scanner->tokens;
    const bool opens_list =
        tokens->count > 0 && tokens->tokens[tokens->count - 1].kind == TOKEN_OPEN;

    if (scanner->has_comma || opens_list)
        take(scanner, TOKEN_VALUE, 0);
    scanner->has_comma = true;
    advance(scanner, 1);
}

static void scan_token(Scanner *scanner)
{
    static const struct {
        const char *characters;
        TokenKind kind;
    } punctuation[] = {
        {.characters = "[{(", .kind = TOKEN_OPEN},
        {.characters = "]})", .kind = TOKEN_CLOSE},
        {.characters = ";", .kind = TOKEN_SEMICOLON},
        {.characters = "=:", .kind = TOKEN_BIND},
    };

    for (int i = 0; i < COUNT_OF(punctuation); i++) {
        if (strchr(punctuation[i].characters, *scanner->at) != NULL) {
            take(scanner, punctuation[i].kind, 1);
            return;
        }
    }
    if (*scanner->at == ' ' || *scanner->at == '\t' || *scanner->at == '\\')
        advance(scanner, 1);
    else if (*scanner->at == ',')
        take_comma(scanner);
    else if (is_line_comment(scanner->at))
        advance(scanner, strlen(scanner->at));
    else if (!open_span(scanner))
        take(scanner, TOKEN_VALUE, value_size(scanner->at));
}

Tokens code_tokens_read(const TextFile *text)
{
    Scanner scanner = {0};

    for (int i = 0; i < text->line_count && scanner.tokens.count < MAX_TOKENS; i++) {
        scanner.at = text->lines[i];
        scanner.line = i + 1;
        scanner.column = 1;
        while (*scanner.at != '\0') {
            if (scanner.closer != NULL)
                continue_to_closer(&scanner);
            else
                scan_token(&scanner);
        }
    }
    return scanner.tokens;
}

/* Writes the character of an escape such as \u2588, and returns its size; or 0 if it is none. */
static int write_code_point(const char *at, const char *end, char *out)
{
    enum { DIGITS = 4, HEXADECIMAL = 16 };
    char digits[DIGITS + 1] = "";
    char bytes[UTF8_MAX_BYTES + 1];

    if (end - at < 2 + DIGITS || at[1] != 'u')
        return 0;
    memcpy(digits, at + 2, DIGITS);

    const wchar_t code = (wchar_t)strtoul(digits, NULL, HEXADECIMAL);
    const int size = utf8_encode((const wchar_t[]){code, L'\0'}, bytes, sizeof bytes);
    if (strspn(digits, "0123456789abcdefABCDEF") != DIGITS)
        return 0;
    memcpy(out, bytes, (size_t)size);
    return size;
}

char *code_tokens_unescape(const Token *token)
{
    const char *end = token->text + token->length;
    char *text = NEW(char, token->length + 1);
    char *out = text;

    for (const char *at = token->text; at < end;) {
        const bool is_escape = *at == '\\' && at + 1 < end;
        const int size = is_escape ? write_code_point(at, end, out) : 0;

        if (size > 0) {
            out += size;
            at += strlen("\\uXXXX");
        } else if (is_escape && at[1] == 'r') {
            at += 2;
        } else {
            at += is_escape && strchr("\\\"'/", at[1]) != NULL;
            *out++ = *at++;
        }
    }
    return text;
}
