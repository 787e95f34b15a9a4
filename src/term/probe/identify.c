#include "term/probe/identify.h"

#include "base/string_append.h"

#include <stdlib.h>
#include <string.h>

/* Older versions drop a character that the C library does not know. */
enum { TMUX_WITH_OCTANTS = 30600 };

void identify_take_answer(TerminalIdentity *identity, const Answer *answer)
{
    if (answer->kind == ANSWER_VERSION) {
        identity->version[0] = '\0';
        string_append(identity->version, sizeof identity->version, "%s", answer->text);
    } else {
        identity->has_da2 = true;
        identity->da2_model = answer->first;
        identity->da2_version = answer->second;
    }
}

static void set_name(Capabilities *capabilities, const char *terminal, const char *multiplexer)
{
    capabilities->name[0] = '\0';
    string_append(capabilities->name, sizeof capabilities->name, "%s", terminal);
    if (multiplexer != NULL)
        string_append(capabilities->name, sizeof capabilities->name, " in %s", multiplexer);
    for (char *at = capabilities->name; *at != '\0'; at++) {
        if (*at < ' ' || *at > '~')
            *at = '?';
    }
}

static bool environment_claims_truecolour(const char *term)
{
    const char *colorterm = getenv("COLORTERM");

    if (colorterm != NULL &&
        (strcmp(colorterm, "truecolor") == 0 || strcmp(colorterm, "24bit") == 0))
        return true;
    return strstr(term, "-direct") != NULL;
}

void identify_terminal(Capabilities *capabilities, const TerminalIdentity *identity,
                       const TerminalIdentity *outer, const TmuxState *tmux, bool palette_works)
{
    const TerminalFacts facts = terminal_table_find(identity);
    const TerminalFacts outer_facts = terminal_table_find(outer);
    const char *outer_name = outer_facts.name != NULL ? outer_facts.name : outer->term;

    set_name(capabilities, facts.name != NULL ? facts.name : identity->term, NULL);
    capabilities->multiplexer = facts.multiplexer;
    capabilities->has_256_colours = facts.name != NULL;
    capabilities->garbles_keys = facts.garbles_keys;
    if (facts.multiplexer == MULTIPLEXER_NONE) {
        capabilities->sextants = facts.sextants;
        capabilities->octants = facts.octants;
        capabilities->truecolour =
            facts.truecolour || environment_claims_truecolour(identity->term);
        capabilities->has_custom_palette = palette_works;
        return;
    }
    if (outer_name[0] != '\0')
        set_name(capabilities, outer_name, facts.name);
    capabilities->sextants = outer_facts.sextants;
    capabilities->octants = outer_facts.octants && tmux->version >= TMUX_WITH_OCTANTS;

    /* zellij passes 24-bit colour on as it is, and its panes inherit COLORTERM. */
    if (facts.multiplexer == MULTIPLEXER_ZELLIJ) {
        capabilities->truecolour = environment_claims_truecolour(identity->term);
        capabilities->has_custom_palette = false;
        return;
    }

    /* tmux has a palette for each pane, but without 24-bit colour shows the nearest stock one. */
    capabilities->truecolour = tmux->has_truecolour;
    capabilities->has_custom_palette = tmux->has_truecolour;
}
