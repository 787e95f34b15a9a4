#include "term/probe/terminal_table.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A `since` member is ALWAYS if every version has the feature, and 0 if none has. */
enum { ALWAYS = -1 };

/* Each `since` is a version, as terminal_version_number gives it or else as DA2 does. */
typedef struct {
    const char *name;
    const char *version_prefix; /* of XTVERSION, up to the number */
    const char *term;           /* a part of TERM */
    struct {
        int model, min_version, max_version; /* no DA2 matches if `max_version` is 0 */
    } da2;
    Multiplexer multiplexer;
    int truecolour_since, sextants_since, octants_since;
    bool shares_da2; /* other terminals answer as it does, so its glyphs count only with its TERM */
    bool garbles_keys;
} TerminalRow;

static const TerminalRow rows[] = {
    {.name = "tmux",
     .version_prefix = "tmux ",
     .da2 = {'T', 0, INT32_MAX},
     .multiplexer = MULTIPLEXER_TMUX},
    {.name = "screen", .da2 = {'S', 0, INT32_MAX}, .multiplexer = MULTIPLEXER_SCREEN},
    {.name = "zellij", .version_prefix = "Zellij(", .multiplexer = MULTIPLEXER_ZELLIJ},

    /* Ghostty gives this DA2 too, but answers XTVERSION, which mosh does not. */
    {.name = "mosh", .da2 = {1, 10, 10}, .multiplexer = MULTIPLEXER_MOSH},

    {.name = "xterm", .version_prefix = "XTerm(", .da2 = {41, 280, 999}, .truecolour_since = 331},

    /* kitty had octants from 0.40 and Ghostty from 1.1.1, but at first each lacked four. */
    {.name = "kitty",
     .version_prefix = "kitty(",
     .term = "kitty",
     .truecolour_since = ALWAYS,
     .sextants_since = ALWAYS,
     .octants_since = 4700},
    {.name = "Ghostty",
     .version_prefix = "ghostty ",
     .term = "ghostty",
     .truecolour_since = ALWAYS,
     .sextants_since = ALWAYS,
     .octants_since = 10200},
    {.name = "foot",
     .version_prefix = "foot(",
     .term = "foot",
     .truecolour_since = ALWAYS,
     .sextants_since = ALWAYS,
     .octants_since = 12000},
    {.name = "WezTerm",
     .version_prefix = "WezTerm ",
     .term = "wezterm",
     .truecolour_since = ALWAYS,
     .sextants_since = ALWAYS,
     .octants_since = 20250301},
    {.name = "VTE",
     .version_prefix = "VTE(",
     .da2 = {65, 5000, 9999},
     .truecolour_since = ALWAYS,
     .sextants_since = 6000,
     .octants_since = 7800},

    /* Konsole took up both key protocols in 26.04, and on X11 adds 8 to each key's code. */
    {.name = "Konsole",
     .version_prefix = "Konsole ",
     .da2 = {1, 115, 115},
     .truecolour_since = ALWAYS,
     .sextants_since = 220400,
     .garbles_keys = true},
    {.name = "Alacritty",
     .da2 = {0, 500, 9999},
     .term = "alacritty",
     .truecolour_since = ALWAYS,
     .sextants_since = 2300,
     .shares_da2 = true},
    {.name = "iTerm2",
     .version_prefix = "iTerm2 ",
     .truecolour_since = ALWAYS,
     .sextants_since = 30607},
    {.name = "xterm.js",
     .version_prefix = "xterm.js(",
     .da2 = {0, 276, 276},
     .truecolour_since = ALWAYS},
    {.name = "Windows Terminal", .da2 = {0, 10, 10}, .truecolour_since = ALWAYS},
    {.name = "PuTTY", .da2 = {0, 136, 136}, .truecolour_since = ALWAYS},
    {.name = "Terminal.app", .da2 = {1, 95, 95}},
    {.name = "urxvt", .da2 = {85, 0, INT32_MAX}, .term = "rxvt-unicode-256color"},
    {.name = "st", .term = "st-256color", .truecolour_since = ALWAYS},
};

int terminal_version_number(const char *text)
{
    enum { PARTS = 3, PART_LIMIT = 100, MAX_NUMBER = 99999999, DECIMAL = 10 };
    char *end = NULL;

    if (!isdigit((unsigned char)*text))
        return 0;

    long number = strtol(text, &end, DECIMAL);
    if (*end != '.' || number >= PART_LIMIT)
        return number <= MAX_NUMBER ? (int)number : 0;
    for (int part = 1; part < PARTS; part++) {
        number *= PART_LIMIT;
        if (end[0] == '.' && isdigit((unsigned char)end[1]))
            number += strtol(end + 1, &end, DECIMAL) % PART_LIMIT;
    }
    return (int)number;
}

static bool has_since(int since, int version)
{
    return since != 0 && version >= since;
}

static TerminalFacts facts_of(const TerminalRow *row, int version)
{
    return (TerminalFacts){.name = row->name,
                           .multiplexer = row->multiplexer,
                           .truecolour = has_since(row->truecolour_since, version),
                           .sextants = has_since(row->sextants_since, version),
                           .octants = has_since(row->octants_since, version),
                           .garbles_keys = row->garbles_keys};
}

static bool matches_term(const TerminalRow *row, const TerminalIdentity *identity)
{
    return row->term != NULL && strstr(identity->term, row->term) != NULL;
}

static bool matches_da2(const TerminalRow *row, const TerminalIdentity *identity)
{
    return identity->has_da2 && row->da2.max_version > 0 && identity->da2_model == row->da2.model &&
           identity->da2_version >= row->da2.min_version &&
           identity->da2_version <= row->da2.max_version;
}

TerminalFacts terminal_table_find(const TerminalIdentity *identity)
{
    const TerminalRow *const end = rows + COUNT_OF(rows);

    for (const TerminalRow *row = rows; row < end; row++) {
        const char *prefix = row->version_prefix;

        if (prefix != NULL && strncmp(identity->version, prefix, strlen(prefix)) == 0)
            return facts_of(row, terminal_version_number(identity->version + strlen(prefix)));
    }

    /* A terminal that gave an unknown name may answer with another's DA2, so that is ignored. */
    for (const TerminalRow *row = rows; row < end && identity->version[0] == '\0'; row++) {
        if (matches_da2(row, identity))
            return facts_of(
                row, row->shares_da2 && !matches_term(row, identity) ? 0 : identity->da2_version);
    }
    for (const TerminalRow *row = rows; row < end; row++) {
        if (matches_term(row, identity))
            return facts_of(row, 0);
    }
    return (TerminalFacts){0};
}
