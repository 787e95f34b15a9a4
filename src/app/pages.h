/* The panel that each mode shows, and what each of its lines stands for. */
#ifndef DIMHALL_APP_PAGES_H
#define DIMHALL_APP_PAGES_H

#include "app/play.h"
#include "ui/panel.h"

typedef enum {
    VERB_NONE, /* the line cannot be chosen */
    VERB_BACK,
    VERB_RESUME,
    VERB_OPEN,     /* a Mode */
    VERB_NEW_GAME, /* a skill */
    VERB_SAVE,     /* a slot */
    VERB_LOAD,     /* a slot */
    VERB_ADJUST,   /* a Setting */
    VERB_BIND,     /* an Action */
    VERB_JOIN,     /* a room in the list */
    VERB_COOP,     /* these three: a level in the list */
    VERB_DEATHMATCH,
    VERB_LEVEL,
    VERB_RESET_KEYS,
    VERB_DESCEND,
    VERB_RETRY,
    VERB_TITLE,
    VERB_QUIT,
} Verb;

typedef struct {
    Verb verb;
    int argument;
} Choice;

typedef struct {
    Panel panel;
    Choice choices[PANEL_MAX_LINES];
} Menu;

/* False if the mode has no panel. The chosen line is one that can be chosen, if any can. */
bool pages_build(const Play *play, Menu *menu);

/* For the builders of pages. */
static inline void menu_add(Menu *menu, const char *label, const char *value, Choice choice)
{
    if (menu->panel.line_count < PANEL_MAX_LINES)
        menu->choices[menu->panel.line_count] = choice;
    panel_add(&menu->panel, label, value);
}

#endif
