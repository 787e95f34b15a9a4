/* A map's header as its author wrote it, changed a part at a time so that all the rest stays. */
#ifndef DIMHALL_EDITOR_DOCUMENT_HEADER_TEXT_H
#define DIMHALL_EDITOR_DOCUMENT_HEADER_TEXT_H

#include "formats/map/map_text.h"

/* Lines count from 0. The last is the line "grid". */
typedef struct {
    char *bytes; /* owned; UTF-8, and every line has its ending */
} HeaderText;

/* A header as map_text_parse reads it. It points into itself, so it must not be moved. */
typedef struct {
    TextFile file;
    MapText text;
} ParsedHeader;

/* The caller must header_text_free_parsed it. */
void header_text_parse(const HeaderText *header, ParsedHeader *parsed);
void header_text_free_parsed(ParsedHeader *parsed);

HeaderText header_text_copy(const HeaderText *header);

/* The ending of its first line. */
const char *header_text_newline(const HeaderText *header);

int header_text_line_count(const HeaderText *header);

/* A line without its ending, for the caller to free. */
char *header_text_line(const HeaderText *header, int index);

/* The value of a setting, or "" if it is not given, for the caller to free. */
char *header_text_setting(const HeaderText *header, const char *name);

/* An empty `value` removes the setting. */
void header_text_set_setting(HeaderText *header, const char *name, const char *value);

/*
 * NULL removes the line. False, changing nothing, if the last line would then not be the one that
 * ends the header.
 */
bool header_text_replace_line(HeaderText *header, int index, const char *line);

/* Adds a line after the last setting or line of the legend. */
void header_text_add_line(HeaderText *header, const char *line);

/* What is added may be unknown to an older dimhall, which should say so and not misread it. */
void header_text_raise_version(HeaderText *header);

#endif
