/* Cuts JSON or source code of any common language into brackets, values and strings. */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_CODE_TOKENS_H
#define DIMHALL_FORMATS_MAZE_NOTATION_CODE_TOKENS_H

#include "base/text_file.h"

typedef enum {
    TOKEN_OPEN, /* a bracket of any shape */
    TOKEN_CLOSE,
    TOKEN_VALUE,  /* a word, a number or another character; or nothing, between two commas */
    TOKEN_STRING, /* one line of a string, without quotes, and with its escapes as they are */
    TOKEN_SEMICOLON,
    TOKEN_BIND, /* = or : */
} TokenKind;

typedef struct {
    const char *text; /* in the TextFile, with no terminator of its own */
    int length;
    int line, column; /* from 1 */
    uint8_t kind;     /* a TokenKind */
    bool follows_comma;
} Token;

typedef struct {
    Token *tokens; /* the caller frees them */
    int count;
} Tokens;

/* Leaves out comments and commas. Stops at two tokens for each cell of the largest grid. */
Tokens code_tokens_read(const TextFile *text);

/* A string's text, with its escapes undone. The caller frees it. */
char *code_tokens_unescape(const Token *token);

#endif
