/* One of the host's commands as it was given, and those that have files of their own. */
#ifndef DIMHALL_HOST_ADMIN_REQUEST_H
#define DIMHALL_HOST_ADMIN_REQUEST_H

#include "campaign/paths.h"

typedef struct {
    const Paths *paths;
    char *const *arguments;
    FilePath text; /* the words after the arguments, if the command takes any */
    int detail;    /* of its row in the table of commands */
    char
        key[KEY_ID_CAPACITY]; /* of the player whom the first argument names, if it must name one */
    FilePath home;            /* of that player */
    Error *error;
} AdminRequest;

bool admin_events_add(const AdminRequest *request);
bool admin_events_close(const AdminRequest *request);
bool admin_events_list(const AdminRequest *request);

/* Sets `key` and `home`. `who` is a key's id or a name. With `follows`, a joined key is its player.
 */
bool admin_players_find(AdminRequest *request, const char *who, bool follows);

bool admin_players_list(const AdminRequest *request);
bool admin_players_end(const AdminRequest *request);
bool admin_players_end_all(const AdminRequest *request);
bool admin_players_impose(const AdminRequest *request); /* the Sanction in `detail` */
bool admin_players_lift(const AdminRequest *request);
bool admin_players_rename(const AdminRequest *request);
bool admin_players_join(const AdminRequest *request);
bool admin_players_part(const AdminRequest *request);
bool admin_players_forget(const AdminRequest *request);

#endif
