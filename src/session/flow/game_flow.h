/*
 * Takes a session from floor to floor, with the saves and scores that go with each step. It knows
 * no screens: it tells a listener of each moment at which the player should be shown something.
 */
#ifndef DIMHALL_SESSION_FLOW_GAME_FLOW_H
#define DIMHALL_SESSION_FLOW_GAME_FLOW_H

#include "audio/audio.h"
#include "campaign/daily_rival.h"
#include "campaign/presence.h"
#include "campaign/scores/share_text.h"
#include "config/settings.h"
#include "formats/episode/episode.h"
#include "session/autosave.h"
#include "session/hud.h"
#include "session/sources/key_source.h"

/* From the command line, for as long as the program runs. */
typedef struct {
    int skill; /* of new games where the menu does not ask */
    uint64_t seed;
    bool has_seed;           /* it was given, so every descent has it */
    const char *record_path; /* of --record; or NULL */
    bool lacks_keyboard;     /* the screens are only being filmed */
    bool watches_all;        /* --watch was given, which on a host only the host can do */
    int idle_seconds;        /* after which a player on a host is dropped */
} PlayOptions;

/* What game_results keeps of the run in hand. */
typedef struct {
    int logged_ticks; /* the run's total, when it began or was last logged; or -1 */
    int place;        /* of a descent that is over, on its board; or 0 */
    char share_text[SHARE_TEXT_CAPACITY]; /* of the last descent to end; or empty */
    DailyRival rival;                     /* on the day that a menu last showed */
} GameResults;

typedef enum {
    FLOW_RESUMED,     /* whatever was open over the game no longer applies */
    FLOW_LOADED,      /* a save has been taken up, and should begin paused */
    FLOW_NO_AUTOSAVE, /* every automatic slot belongs to another run */
    FLOW_PAGE,        /* the episode has text before this floor, which is in `page` */
    FLOW_RELIT,       /* a campaign with lamps has been won */
    FLOW_TRIAL_OVER,
    FLOW_FAULT,         /* the text says what went wrong */
    FLOW_NOT_SAVED,     /* the text says why; game_switch_unsaved goes on even so */
    FLOW_WATCHING_OVER, /* the text says whose game it was */
    FLOW_ANNOUNCEMENT,  /* the text is for the player to read, whatever they are doing */
    FLOW_EXIT,
} FlowEvent;

typedef struct {
    void (*hear)(void *context, FlowEvent event, const char *text); /* `text` is lent, or NULL */
    void *context;
} FlowListener;

/* What the episode last had to tell: before a floor, or at its end. Each is printable or empty. */
typedef struct {
    char title[EPISODE_NAME_CAPACITY], author[EPISODE_NAME_CAPACITY];
    EpisodePage body;
} FlowPage;

typedef struct Destination Destination;

/* The game in hand, and all that follows it from run to run. It must not be moved. */
typedef struct GameFlow {
    const Paths *paths; /* these four are borrowed */
    Settings *settings;
    SaveSlots *slots;
    Audio *audio;
    PlayOptions options;
    FlowListener listener;

    Session session;
    Autosave autosave;
    Hud hud;
    KeySource keys;
    GameResults results;
    FlowPage page;
    OwnPresence presence;
    Presence watched;              /* with ROLE_WATCHER, whose game it is */
    char farewell[ERROR_CAPACITY]; /* printed once the program has ended; or empty */
    Destination *destination; /* owned; where the player was going at the last FLOW_NOT_SAVED */
} GameFlow;

typedef struct {
    Run *run; /* handed over */
    SessionRole role;
    bool is_trial;
    int slot;             /* that the run was loaded from, and locked if automatic; or NO_SLOT */
    bool keeps_autosave;  /* it goes back to a manual save of the run in hand, and keeps its slot */
    const Client *client; /* handed over, if the run is a room's; else NULL */
    CommandSource source; /* handed over, if the player only looks on; else zeroed */
    const Presence *watched; /* copied, with ROLE_WATCHER; else NULL */
} GameStart;

/* The caller has set the members down to `listener`, and zeroed the rest. */
void game_flow_init(GameFlow *flow, const Keymap *keymap);

/* Saves nothing, but logs the score of a descent. */
void game_flow_free(GameFlow *flow);

static inline void game_flow_tell(const GameFlow *flow, FlowEvent event, const char *text)
{
    flow->listener.hear(flow->listener.context, event, text);
}

/* Tells of any saves that have been set aside or skipped. */
void game_flow_report_saves(GameFlow *flow);

/* Ends the session, unsaved, and starts another. One that was loaded begins paused. */
void game_flow_start(GameFlow *flow, const GameStart *start);

/* After the tally: goes to the next floor, or to the ending. */
void game_flow_next_floor(GameFlow *flow);

/* After a death. */
void game_flow_retry(GameFlow *flow);

/* Call it after each tick of a solo game. It saves every minute, and deals with a floor's end. */
void game_flow_after_tick(GameFlow *flow);

/* Call it when the source has replaced the run. Whatever screen is open stays open. */
void game_flow_after_state(GameFlow *flow, bool is_new_round);

#endif
