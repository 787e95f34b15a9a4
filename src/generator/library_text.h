/* The lines of the files in maps/descent, whose README gives their format. */
#ifndef DIMHALL_GENERATOR_LIBRARY_TEXT_H
#define DIMHALL_GENERATOR_LIBRARY_TEXT_H

#include "base/text_file.h"

#include <string.h>

/* What follows `prefix`, or NULL if the line begins otherwise. */
static inline const char *library_text_after(const char *line, const char *prefix)
{
    return text_has_prefix(line, prefix) ? line + strlen(prefix) : NULL;
}

/* The title that begins a room or an omen, or NULL. */
static inline const char *library_text_title(const char *line)
{
    return library_text_after(line, "== ");
}

static inline bool library_text_is_remark(const char *line)
{
    return line[0] == '\0' || text_has_prefix(line, "# ");
}

#endif
