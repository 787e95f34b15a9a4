/* A game being played: the state that keys, menus and the display share, and one tick of it. */
#ifndef DIMHALL_APP_PLAY_H
#define DIMHALL_APP_PLAY_H

#include "audio/audio.h"
#include "campaign/high_scores.h"
#include "campaign/save_slots.h"
#include "config/settings.h"
#include "game/bot/bot.h"
#include "input/controls.h"
#include "render/renderer.h"
#include "room/client.h"
#include "ui/hud_messages.h"
#include "ui/multiplayer_hud.h"

/* Each but the first two has a panel. A player's own game runs only in the first. */
typedef enum {
    MODE_PLAYING,
    MODE_CHAT,
    MODE_PAUSED,
    MODE_HELP,
    MODE_MENU,
    MODE_QUITTING,
    MODE_TITLE,
    MODE_SKILL,
    MODE_SAVE,
    MODE_LOAD,
    MODE_SCORES,
    MODE_SETTINGS,
    MODE_KEYS,
    MODE_BINDING,
    MODE_ROOMS,
    MODE_LEVELS,
    MODE_NAME,
    MODE_NOTICE,
    MODE_TALLY,
    MODE_FALLEN,
    MODE_ENDING,
    MODE_COUNT,
} Mode;

/* Who plays. Only a player's game is saved or scored. */
typedef enum { ROLE_PLAYER, ROLE_BOT, ROLE_TITLE } Role;

typedef struct {
    Mode mode;
    int chosen; /* the line of its panel */
} Page;

/* The one mouse button being followed from press to release. */
typedef struct {
    bool down, moved;
    Button button;
    int col;
} Drag;

/* How play begins. */
typedef struct {
    const Paths *paths; /* both borrowed */
    const Settings *settings;
    Run *run; /* handed over */
    Role role;
    int slot;  /* that the quest was read from, or NO_SLOT */
    int skill; /* these two are for new games */
    uint64_t seed;
    const Client *client; /* handed over, if the quest is a room's; else NULL */
    int idle_seconds;     /* after which a hosted player is dropped; 0 unless it is hosted */
} Opening;

enum { PLAY_MAX_PAGES = 8, PLAY_MAX_LEVELS = 16, PLAY_MAX_TYPED = 60 };

typedef struct {
    const Paths *paths;
    Settings settings;
    Style style;    /* what the settings came to; the loop keeps it current */
    int cols, rows; /* of the window; likewise */

    Run *run; /* owned */
    Role role;
    int skill;
    uint64_t seed;
    int autosave; /* the quest's slot, or NO_SLOT */
    int lease;    /* on that slot, or -1 */
    int ticks_unsaved;
    bool finished; /* so there is nothing left to save */

    int idle_seconds; /* as in the Opening */
    Client client;
    Feed feed;

    Controls controls;
    Drag drag;
    Bot bot;
    RouteFollower follower; /* for travel by the map */
    HudMessages messages;
    Audio audio;

    Page page;
    Page trail[PLAY_MAX_PAGES]; /* those to go back to */
    int trail_length;
    Shelf shelf; /* these as of when their pages were opened */
    HighScores scores;
    RoomList rooms;
    char levels[PLAY_MAX_LEVELS][LEVEL_NAME_CAPACITY]; /* the host's, by their files' names */
    int level_count;
    wchar_t typed[PLAY_MAX_TYPED + 1];
    int typed_length;
    Error notice;
    Action rebinding;

    bool shows_map, shows_link, shows_scores;
    bool heard_key, unfocused;
    bool done;

    /* For the loop, which clears them. */
    bool settings_changed, text_changed, run_changed;
    bool wants_bell;
    Micros hit_stop;
} Play;

void play_init(Play *play, const Opening *opening);
void play_free(Play *play);

/* Opens a page over the present one, and goes back to the one before. */
void play_open(Play *play, Mode mode);
void play_back(Play *play);

/* Closes every page, leaving the game, or the page that its state calls for. */
void play_resume(Play *play);

void play_show_notice(Play *play, const Error *error);

static inline bool play_is_hosted(const Play *play)
{
    return play->idle_seconds > 0;
}

static inline bool play_is_shared(const Play *play)
{
    return play->run->game.mode != GAME_SOLO;
}

/* True for a player's own game that is under way, and has somewhere to go. */
bool play_can_be_saved(const Play *play);

/* True while the player is at the controls. Time passes only then, unless the game is shared. */
bool play_is_running(const Play *play);

/* True if nothing is held and nothing is under way, so that ticks may be run in batches. */
bool play_is_calm(const Play *play);

/* For a game that is not shared. */
void play_tick(Play *play);

/* What comes before a tick and after it, for one that is. */
Command play_next_command(Play *play);
void play_after_tick(Play *play, const Command *command, bool was_picking);

#endif
