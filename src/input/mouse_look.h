/*
 * Turning and firing by the mouse. A terminal cannot capture the pointer, so the view follows its
 * column, and goes on turning while it rests near the left or right edge.
 */
#ifndef DIMHALL_INPUT_MOUSE_LOOK_H
#define DIMHALL_INPUT_MOUSE_LOOK_H

#include "game/game.h"
#include "input/glide.h"
#include "term/input/event.h"

/* Starts zeroed, and at rest. */
typedef struct {
    bool has_col;
    int col; /* of the pointer */
    Glide turn;
    int64_t edge_turn; /* for each tick, clockwise */
    int edge_ticks_left;
    bool is_firing; /* the left button is down */
    bool was_fired; /* since the last tick, even if the button is up again */
    bool was_used;  /* another button has been pressed since the last tick */
    int wheel;      /* 1 for the next weapon and -1 for the one before, until the next tick */
    int wheel_rest_ticks;
} MouseLook;

/* `cols` is the window's width. `speed` is a value of the setting. */
void mouse_look_event(MouseLook *mouse, const MouseEvent *event, int cols, int speed);

/* Ends a turn at the edge, until the pointer moves again. */
void mouse_look_stop_edge_turn(MouseLook *mouse);

/* 1 while the pointer's rest at an edge turns right, -1 while it turns left, and otherwise 0. */
int mouse_look_edge_direction(const MouseLook *mouse);

/* The turn, fire, use and choice of weapon of the next tick. */
Command mouse_look_tick(MouseLook *mouse, const Inventory *inventory);

/* True if the next tick would do nothing. */
bool mouse_look_is_idle(const MouseLook *mouse);

#endif
