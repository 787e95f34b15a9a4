/* The modes of the terminal that the game chooses among. */
#ifndef DIMHALL_TERM_TERMINAL_MODES_H
#define DIMHALL_TERM_TERMINAL_MODES_H

/* What the mouse reports. Each includes those before it. */
typedef enum { MOUSE_MODE_OFF, MOUSE_MODE_CLICKS, MOUSE_MODE_DRAGS, MOUSE_MODE_MOTION } MouseMode;

#endif
