/* Where the game's files are. */
#ifndef DIMHALL_CAMPAIGN_PATHS_H
#define DIMHALL_CAMPAIGN_PATHS_H

#include "base/file.h"
#include "formats/question.h"
#include "net/room_directory.h"

enum { KEY_ID_CAPACITY = 17 };

/* What the command line says about reading levels. A run keeps the legend that it began with. */
typedef struct {
    FileData piped;             /* the level named "-"; its bytes are borrowed, or NULL */
    const char *legend;         /* of --legend and --grid; borrowed, or NULL */
    const MazeAnswers *answers; /* that the player has given on mazes; borrowed, or NULL */
    const char *replayed; /* the LEVEL in which a recording finds its art; borrowed, or NULL */
    bool is_only_viewed;  /* nobody will play, so a maze needs no exit */
} LevelInput;

typedef struct {
    char maps[PATH_CAPACITY];     /* the directory of the game's own maps */
    char art[PATH_CAPACITY];      /* the directory of the stock art */
    char settings[PATH_CAPACITY]; /* the settings file; empty if there is no home */
    char state[PATH_CAPACITY];    /* the directory of saves; empty if there is no home */
    char shared[PATH_CAPACITY]; /* of scores, recordings and presence; empty if there is no home */
    RoomDirectory room_directory; /* its path is empty if there is no home */
    char home[PATH_CAPACITY];     /* $HOME; empty if there is none, and on a host */
    char levels[PATH_CAPACITY];   /* a directory of further levels; empty except on a host */
    bool is_hosted; /* `shared` is a host's directory, and `state` a key's home in it */
    LevelInput input;
} Paths;

/*
 * The maps are in $DIMHALL_MAPS, or else near the executable, or else where `make install` put
 * them. The player's files follow the XDG variables. `program` is argv[0].
 */
void paths_find(Paths *paths, const char *program);

/* `name` in the shared directory; empty if there is none. */
FilePath paths_in_shared(const Paths *paths, const char *name);

/*
 * The form in which an absolute path is stored. One in the shared directory, the game's own maps or
 * the player's home begins with $shared, $maps or $home, so that it still holds once they have
 * moved.
 */
FilePath paths_abbreviate(const Paths *paths, const char *path);

/* The inverse. Any other path stays as it is. */
void paths_expand(const Paths *paths, const char *stored, char absolute[PATH_CAPACITY]);

/* The directory of a key on a host. With an empty `key`, the one that holds them all. */
FilePath paths_home_of_key(const Paths *paths, const char *key);

/* What a host calls the player's SSH key: the name of its home. Empty for anyone else. */
const char *paths_key_id(const Paths *paths);

/* The file of choices for each terminal, beside the settings file; empty if there is no home. */
void paths_terminals_file(const Paths *paths, char path[PATH_CAPACITY]);

#endif
