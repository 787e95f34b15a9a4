/* Errors for a visitor, who must not learn the paths of the host. */
#include "support/runner.h"

#include "base/error.h"

static const struct {
    const char *hidden, *text, *shown;
} messages[] = {
    {"/srv/game", "/srv/game/levels/a.map:3:1: bad", "a.map:3:1: bad"},
    {"/srv/my game", "cannot write /srv/my game/players/1/save-1: full",
     "cannot write save-1: full"},
    {"/srv/game", "no such level in /usr/share/dimhall/maps", "no such level in maps"},
    {"/srv/my game", "the path of /srv/my game is long", "the path of . is long"},
    {"game/", "no art 'game/levels/x.xpm' in this game", "no art 'x.xpm' in this game"},
    {"game", "this game has game/rooms/hall.room and/or none",
     "this game has hall.room and/or none"},
    {"game", "ends in /", "ends in "},
};

START_TEST(no_directory_is_named)
{
    Error error;

    error_hide_paths(messages[_i].hidden);
    error_set(&error, "%s", messages[_i].text);
    ck_assert_str_eq(error.text, messages[_i].shown);
}
END_TEST

TEST_SUITE("error", cases)
{
    ADD_FOR_EACH(cases, no_directory_is_named, messages);
}
