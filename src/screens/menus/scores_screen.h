/* The boards of best scores, from which a run's recording can be watched. */
#ifndef DIMHALL_SCREENS_MENUS_SCORES_SCREEN_H
#define DIMHALL_SCREENS_MENUS_SCORES_SCREEN_H

#include "campaign/daily_rival.h"
#include "campaign/scores/boards.h"
#include "campaign/scores/daily_record.h"
#include "screens/screen.h"
#include "ui/panel.h"

/* It opens on the board of the run in hand, or else on today's daily, or else on the first. */
extern const ScreenDef scores_screen;

/* Opens it on the board of this name, if there is one. */
void scores_screen_open(const ScreenContext *context, const char *board);

/* A line of a board. `place` counts from 0. */
void scores_screen_describe_place(const Board *board, int place, char label[PANEL_TEXT_CAPACITY]);

/* How far the bot has got. */
void scores_screen_describe_rival(const DailyRival *rival, char text[PANEL_TEXT_CAPACITY]);

/* Adds a line with a player's streak and best, if they have ever tried. */
void scores_screen_add_record(Menu *menu, DailyRecord record);

#endif
